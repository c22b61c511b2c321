// This attempt is too slow: it finds the Grundy value of every row, which takes O(n²) steps.

use proconio::input;

fn main() {
    let mut row_values: Vec<usize> = vec![0];
    loop {
        input! { n: usize }
        if n == 0 {
            break;
        }
        for row in row_values.len()..n {
            let mut seen = [false; 32];
            for rest in row.saturating_sub(2)..row {
                for left in 0..=rest {
                    seen[row_values[left] ^ row_values[rest - left]] = true;
                }
            }
            row_values.push(seen.iter().position(|&seen| !seen).unwrap());
        }
        let alice_wins = row_values[n - 1] == 0 || row_values[n - 2] == 0;
        println!("{}", if alice_wins { "Alice" } else { "Bob" });
    }
}
