//! # POJ 2975: Nim
//! <http://poj.org/problem?id=2975>
//!
//! In Nim, a move takes any positive number of stones from one heap, and whoever takes the last
//! stone wins. Count the winning moves of a position.
//!
//! **Input.** n (1..=1000) and n heaps (1..=10^9), closed by `0`. This program accepts up to
//! 1,000,000 heaps of any `u64`, empty ones too.
//!
//! **Output.** The count.
//!
//! **Theory.** See "Nim" in `docs/theory.md`.
//!
//! **Why.** A move wins when it leaves a lost position. By Bouton's theorem, that is a position
//! whose heaps have xor 0. Let the xor be k now, and pick a heap a. The other heaps have xor a ^ k,
//! so a must become exactly a ^ k. A move can do that only if a ^ k < a. So each heap gives one
//! winning move or none. When k = 0, no heap gives one.
//!
//! **Cost.** O(n).
//!
//! **Trap.** The test is `<` and not `<=`. With k = 0, `<=` would count taking nothing as a move.

use poj_games::judge::{Int, Judge, List};
use poj_games::theory::winning_moves;
use proconio::input;

const HEAPS: Int<usize> = Int("a number of heaps", 0..=1_000_000);
const HEAP: Int<u64> = Int("a heap size", 0..=u64::MAX);

fn count_winning_moves(heaps: &[u64]) -> usize {
    winning_moves(heaps).count()
}

fn main() {
    let mut judge = Judge::open();
    while judge.has_input() {
        input! { from &mut judge, heaps: with List(HEAPS, HEAP) }
        if heaps.is_empty() {
            break;
        }
        judge.answer(count_winning_moves(&heaps).to_string());
    }
}
