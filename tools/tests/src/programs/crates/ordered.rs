fn main() {
    let mut map = indexmap::IndexMap::new();
    map.insert(3, 4);
    map.insert(1, 2);
    println!("{:?} {}", map.keys().collect::<Vec<_>>(), map[&1]);
}
