use proconio::{input, is_stdin_empty};

fn main() {
    let mut g = vec![[0; 201]; 201];
    for w in 2..=200 {
        for h in 2..=200 {
            let mut seen = [false; 512];
            for x in 2..=w / 2 {
                seen[g[x][h] ^ g[w - x][h]] = true;
            }
            for y in 2..=h / 2 {
                seen[g[w][y] ^ g[w][h - y]] = true;
            }
            g[w][h] = seen.iter().position(|&seen| !seen).unwrap();
        }
    }
    while !is_stdin_empty() {
        input! { w: usize, h: usize }
        println!("{}", if g[w][h] != 0 { "WIN" } else { "LOSE" });
    }
}
