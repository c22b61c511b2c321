use ac_library::{convolution, floor_sum, z_algorithm, MfGraph, ModInt998244353, SccGraph};

fn main() {
    let mut flow = MfGraph::new(3);
    flow.add_edge(0, 1, 5);
    flow.add_edge(1, 2, 3);
    let mut cycles = SccGraph::new(3);
    cycles.add_edge(0, 1);
    cycles.add_edge(1, 0);
    let one_plus_x = [ModInt998244353::new(1); 2];
    let square = convolution(&one_plus_x, &one_plus_x);
    println!("{} {} {square:?}", flow.flow(0, 2), cycles.scc().len());
    println!("{} {:?}", floor_sum(4, 2, 1, 0), z_algorithm("aab"));
}
