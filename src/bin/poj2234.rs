//! # POJ 2234: Matches Game
//! <http://poj.org/problem?id=2234>
//!
//! There are several heaps of matches, and two players take turns. A move takes any positive number
//! of matches from one heap. Whoever takes the last match wins.
//!
//! **Input.** Each line is one case, until the end. It has M (1..=20) and then the sizes of M heaps
//! (1..=10^7).
//!
//! **Output.** One line per case: `Yes` if the first player can force a win, else `No`.
//!
//! **Why.** This is Nim. Bouton's theorem says that the player to move loses exactly when the xor
//! of the heaps is 0.
//!
//! - If the xor is 0, every move makes it non-zero, because it changes exactly one heap.
//! - If the xor is k ≠ 0, some heap a has the highest bit of k set. Then a ^ k < a, and lowering a
//!   to a ^ k makes the xor 0.
//!
//! So a player who leaves xor 0 once can do so on every turn. The empty table has xor 0, so that
//! player takes the last match.
//!
//! **Example.** Write the heaps 3, 4 and 5 in binary. A bit of the xor is 1 when its column has an
//! odd number of ones.
//!
//! ```text
//!  start      you       opponent    you
//! 3  011     1  001     1  001     1  001
//! 4  100     4  100     4  100     3  011
//! 5  101     5  101     2  010     2  010
//!    ---        ---        ---        ---
//!    010        000        111        000
//! ```
//!
//! The xor is 2, so you win. Only the heap of 3 has that bit, so lower it to 3 ^ 2 = 1. Suppose
//! that the opponent lowers 5 to 2, which makes the xor 7. Its highest bit is in the heap of 4, so
//! lower that heap to 4 ^ 7 = 3.
//!
//! **Theory.** See "Nim" in `docs/theory.md`.
//!
//! **Cost.** O(M). This program accepts up to 1,000,000 heaps of any `u64`, empty ones too.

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
