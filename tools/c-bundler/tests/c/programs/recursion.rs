//! Recursion as deep as the input is long, in the shapes that solutions give it.

use std::hint::black_box;

fn pair(path: &[u64]) -> (u64, u64) {
    let Some((first, rest)) = path.split_first() else { return (0, 0) };
    let (without, with) = pair(rest);
    (without.max(with), without + first % 1000)
}

fn with_array(path: &[u64]) -> u64 {
    let Some((first, rest)) = path.split_first() else { return 0 };
    let bytes = black_box([first.to_le_bytes(); 5]);
    let below = with_array(rest);
    below.rotate_left(3) ^ u64::from(black_box(&bytes)[(below % 5) as usize][(below % 8) as usize])
}

#[inline(never)]
fn mine(path: &[u64], score: f64) -> f64 {
    path.split_first().map_or(score, |(first, rest)| yours(rest, *first as u8).0 as f64 + score)
}

#[inline(never)]
fn yours(path: &[u64], taken: u8) -> (u32, bool) {
    let value = black_box(mine(path, f64::from(taken) / 2.0)) as u32;
    (value % 1_000_003 + u32::from(taken), value % 2 == 0)
}

/// This function calls itself only through a closure and `collect`.
fn by_moves(path: &[u64]) -> u64 {
    let moves = [path.len().wrapping_sub(1), 0].into_iter().filter(|&left| left < path.len());
    let values: Vec<u64> = moves.map(|left| by_moves(&path[..left])).collect();
    values.iter().fold(path.last().map_or(0, |&it| it), |a, b| a.wrapping_mul(3) ^ b)
}

/// Each call needs more than a whole segment of the C file's stack.
fn with_table(depth: usize, seed: u64) -> u64 {
    let table = black_box([seed; 20_000]);
    let below = if depth == 0 { 0 } else { with_table(depth - 1, seed / 3) };
    black_box(&table)[(below % 20_000) as usize] ^ below
}

fn main() {
    proconio::input! { n: usize, numbers: [u64; n] }
    let work = move || {
        for path in [&numbers[..n / 100], &numbers[..], &numbers[n / 2..]] {
            println!("{:?} {} {}", pair(path), with_array(path), mine(path, 0.0) as u64);
            println!("{} {}", with_table(20, path.iter().fold(0, |a, b| a ^ b)), by_moves(path));
        }
    };
    std::thread::Builder::new().stack_size(1 << 30).spawn(work).unwrap().join().unwrap();
}
