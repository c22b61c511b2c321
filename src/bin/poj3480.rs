//! # POJ 3480: John
//! <http://poj.org/problem?id=3480>
//!
//! Misère Nim: a move takes any positive number of sweets from one heap. John starts, and whoever
//! takes the last sweet loses.
//!
//! **Input.** T (1..=474); per case N (1..=47) and N heaps (1..=4747). We take any T, and up to
//! 1,000,000 heaps of any `u64`, empty ones too. POJ's time and memory limits are unconfirmed.
//!
//! **Output.** `John` or `Brother`.
//!
//! **Why.** Call a heap large if it is above 1.
//!
//! - With no large heap every move takes a whole heap, so the mover wins when their number is even:
//!   when the xor is 0, the reverse of Nim.
//! - With one large heap the xor is not 0, and the mover wins by lowering it to 0 or to 1, whichever
//!   leaves an odd number of heaps.
//! - With more, play as in Nim. The player who keeps leaving xor 0 never leaves just one large heap,
//!   so is the one who will face it.
//!
//! **Cost.** O(N).
//!
//! **Trap.** Misère play does not simply swap the winner: it does so only when no heap is large.

use poj_games::judge::{Int, Judge, List};
use poj_games::theory::nim_sum;
use proconio::input;

const CASES: Int<u64> = Int("a number of cases", 0..=u64::MAX);
const HEAPS: Int<usize> = Int("a number of heaps", 0..=1_000_000);
const HEAP: Int<u64> = Int("a heap size", 0..=u64::MAX);

fn john_wins(heaps: &[u64]) -> bool {
    let sum = nim_sum(heaps.iter().copied());
    if heaps.iter().any(|&heap| heap > 1) {
        sum != 0
    } else {
        sum == 0
    }
}

fn main() {
    let mut judge = Judge::open();
    input! { from &mut judge, cases: with CASES }
    for _ in 0..cases {
        input! { from &mut judge, heaps: with List(HEAPS, HEAP) }
        judge.answer(if john_wins(&heaps) { "John" } else { "Brother" });
    }
    judge.warn_of_more_cases();
}
