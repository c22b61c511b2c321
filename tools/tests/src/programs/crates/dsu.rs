fn main() {
    proconio::input! { islands: usize, bridges: [(usize, usize)] }
    let mut joined = ac_library::Dsu::new(islands);
    for (from, to) in bridges {
        joined.merge(from, to);
    }
    println!("{}", joined.groups().len());
}
