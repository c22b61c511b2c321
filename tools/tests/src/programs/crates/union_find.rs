use petgraph::unionfind::UnionFind;

fn main() {
    let mut joined: UnionFind<usize> = UnionFind::new(3);
    joined.union(0, 1);
    println!("{} {}", joined.equiv(0, 1), joined.equiv(1, 2));
}
