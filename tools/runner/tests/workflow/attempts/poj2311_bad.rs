// This attempt is too slow: it does not remember the values that it has found.

use proconio::{input, is_stdin_empty};

fn value(w: usize, h: usize) -> usize {
    let mut seen = [false; 512];
    for x in 2..=w / 2 {
        seen[value(x, h) ^ value(w - x, h)] = true;
    }
    for y in 2..=h / 2 {
        seen[value(w, y) ^ value(w, h - y)] = true;
    }
    seen.iter().position(|&seen| !seen).unwrap()
}

fn main() {
    while !is_stdin_empty() {
        input! { w: usize, h: usize }
        println!("{}", if value(w, h) != 0 { "WIN" } else { "LOSE" });
    }
}
