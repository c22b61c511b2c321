//! Recursion 100,000 deep, with a `stack_size` of 256 MB

fn best(left: u64) -> (u64, u64) {
    let (without, with) = if left == 0 { (0, 0) } else { std::hint::black_box(best(left - 1)) };
    (without.max(with), without + left % 7)
}

pub fn main() {
    let thread = std::thread::Builder::new().stack_size(256 << 20);
    let (without, with) = thread.spawn(|| best(100_000)).unwrap().join().unwrap();
    println!("{}", without.max(with));
}
