//! 50,000,000 zeros, of which one is used

pub fn main() {
    let mut zeros: Vec<u32> = std::hint::black_box(vec![0; 50_000_000]);
    zeros[25_000_000] += 1;
    println!("{}", std::hint::black_box(&zeros)[25_000_000]);
}
