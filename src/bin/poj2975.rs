//! # POJ 2975: Nim
//! <http://poj.org/problem?id=2975>
//!
//! In Nim a move takes any positive number of stones from one heap, and taking the last stone wins.
//! Count the winning moves of a position.
//!
//! **Input.** n (1..=1000) and n heaps (1..=10^9), closed by `0`. We take up to 1,000,000 heaps of
//! any `u64`, empty ones too. POJ's time and memory limits are unconfirmed.
//!
//! **Output.** The count.
//!
//! **Why.** A move wins when it leaves a lost position, which by Bouton's theorem is one whose
//! heaps have xor 0. Let the xor be k now. The heaps other than a have xor a ^ k, so that is the
//! one size to which a must go, and a move can take it there only if a ^ k < a. Each heap thus
//! gives one winning move or none; when k = 0, none does.
//!
//! **Cost.** O(n).
//!
//! **Trap.** The test is strict: with k = 0, a ^ k ≤ a would count taking nothing as a move.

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
