//! # POJ 2234: Matches Game
//! <http://poj.org/problem?id=2234>
//!
//! This is Nim: a move takes any positive number of matches from one heap. Whoever takes the last
//! match wins.
//!
//! **Input.** Until the end: M (1..=20) and M heaps (1..=10^7). This program accepts up to
//! 1,000,000 heaps of any `u64`, empty ones too.
//!
//! **Output.** `Yes` if the first player wins, else `No`.
//!
//! **Theory.** See "Nim" in `docs/theory.md`.
//!
//! **Why.** Bouton's theorem says that the player to move loses exactly when the xor of the heaps
//! is 0.
//!
//! - If the xor is 0, every move makes it non-zero, because it changes exactly one heap.
//! - If the xor is k ≠ 0, some heap a has the highest bit of k set. Then a ^ k < a, and lowering a
//!   to a ^ k makes the xor 0.
//!
//! So a player who leaves xor 0 once can do so on every turn. The empty table has xor 0, so that
//! player takes the last match.
//!
//! **Cost.** O(M).

use poj_games::judge::{Int, Judge, List};
use poj_games::theory::nim_sum;
use proconio::input;

const HEAPS: Int<usize> = Int("a number of heaps", 0..=1_000_000);
const HEAP: Int<u64> = Int("a heap size", 0..=u64::MAX);

fn first_player_wins(heaps: &[u64]) -> bool {
    nim_sum(heaps.iter().copied()) != 0
}

fn main() {
    let mut judge = Judge::open();
    while judge.has_input() {
        input! { from &mut judge, heaps: with List(HEAPS, HEAP) }
        judge.answer(if first_player_wins(&heaps) { "Yes" } else { "No" });
    }
}
