//! Five Vecs that grow in turn, to 300,000 each

pub fn main() {
    let mut vectors: [Vec<u32>; 5] = Default::default();
    for number in 0..1_500_000 {
        vectors[number as usize % 5].push(number);
    }
    println!("{}", std::hint::black_box(&vectors)[4][299_999]);
}
