//! A table for each case, up to 1000 by 1000

pub fn main() {
    for side in (50..=1000).step_by(50) {
        let table: Vec<Vec<u32>> = vec![vec![1; side]; side];
        println!("{}", std::hint::black_box(&table)[side - 1][side - 1]);
    }
}
