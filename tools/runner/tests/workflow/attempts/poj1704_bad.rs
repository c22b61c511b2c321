// This attempt is wrong: it does not sort the cells.

use proconio::input;

fn main() {
    input! { cases: i32 }
    for _ in 0..cases {
        input! { n: usize, mut cells: [i32; n] }
        if n % 2 == 1 {
            cells.insert(0, 0);
        }
        let sum = cells.chunks(2).fold(0, |sum, pair| sum ^ (pair[1] - pair[0] - 1));
        println!("{} will win", if sum != 0 { "Georgia" } else { "Bob" });
    }
}
