//! A longer row at each step, up to 500,000

pub fn main() {
    let mut row: Vec<u64> = vec![1];
    for step in 0..100 {
        row = (0..row.len() + 5000).map(|at| row[at % row.len()] + step).collect();
    }
    println!("{}", row[row.len() - 1]);
}
