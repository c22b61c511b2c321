//! # POJ 1067: Wythoff's game
//! <http://poj.org/problem?id=1067>
//!
//! From two heaps, a move takes any number from one, or the same number from both. Whoever takes
//! the last stone wins.
//!
//! **Input.** `a b` (0..=10^9) per line, until the end. We take heaps up to 10^18. POJ's memory
//! limit, 10000 KB, is unconfirmed.
//!
//! **Output.** `1` if the first player wins, else `0`.
//!
//! **Why.** With φ the golden ratio, the lost pairs are (⌊dφ⌋, ⌊dφ²⌋) for d = 0, 1, 2, ...: (0, 0),
//! (1, 2), (3, 5), (4, 7). As φ² = φ + 1, the pair for d has difference d, so each difference
//! occurs once.
//!
//! So does each positive number. Below N lie ⌊N/φ⌋ multiples of φ and ⌊N/φ²⌋ of φ². The two
//! quotients are irrational and add up to N, so that makes N - 1 multiples, and exactly one more
//! lies between N and N + 1.
//!
//! - A move keeps one heap or keeps the difference, so it cannot join two of these pairs.
//! - In any other position a ≤ b, find the pair that holds a. If a's partner is below b, lower b to
//!   it. Otherwise that pair has a difference above b - a, so the pair with difference b - a lies
//!   lower down, and taking from both heaps reaches it.
//!
//! **Cost.** O(1).
//!
//! **Trap.** Doubles misjudge ⌊dφ⌋ within the bounds, at `165580140 267914295` for one. φ is the
//! positive root of t² = t + 1, so x ≤ dφ exactly when x² ≤ d(x + d): compare integers.

use poj_games::judge::{Int, Judge};
use proconio::input;

const HEAP: Int<u64> = Int("a heap size", 0..=1_000_000_000_000_000_000);

fn first_player_wins(a: u64, b: u64) -> bool {
    let (small, d) = (u128::from(a.min(b)), u128::from(a.abs_diff(b)));
    let at_most_d_phi = |x: u128| x * x <= d * (x + d);
    let is_floor = at_most_d_phi(small) && !at_most_d_phi(small + 1);
    !is_floor
}

fn main() {
    let mut judge = Judge::open();
    while judge.has_input() {
        input! { from &mut judge, a: with HEAP, b: with HEAP }
        judge.answer(if first_player_wins(a, b) { "1" } else { "0" });
    }
}
