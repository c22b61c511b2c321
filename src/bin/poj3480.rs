//! # POJ 3480: John
//! <http://poj.org/problem?id=3480>
//!
//! There are several heaps of sweets. A move takes any positive number of sweets from one heap.
//! John starts, his brother moves next, and whoever takes the last sweet loses.
//!
//! **Input.** The first line has the number of cases T (1..=474). Each case has two lines. The
//! first has N (1..=47), and the second has the sizes of N heaps (1..=4747).
//!
//! **Output.** One line per case: `John` or `Brother`, for the player who can force a win.
//!
//! **Why.** This is misère Nim. Call a heap large if it has more than 1 sweet.
//!
//! - With no large heap, every move takes a whole heap. The player to move wins when the number of
//!   non-empty heaps is even. That is when the xor is 0, the opposite of Nim.
//! - With one large heap, the xor is not 0, and the player to move wins. Lower that heap to 0 or to
//!   1, so that an odd number of non-empty heaps is left.
//! - With more large heaps, play as in Nim. A move changes only one heap, so someone must leave
//!   exactly one large heap, and lose. A player who always leaves xor 0 never does that.
//!
//! So if some heap is large, the player to move wins exactly when the xor is not 0.
//!
//! **Example.** The sample starts with `3 5 1`. It has large heaps and the xor 7, so John wins:
//!
//! ```text
//!            3  5  1
//! John       3  2  1     leaves xor 0, as in Nim
//! Brother    1  2  1     leaves exactly one large heap
//! John       1  1  1     leaves three ones, where Nim would leave two
//! Brother    0  1  1
//! John       0  0  1     leaves the last sweet to his brother
//! ```
//!
//! **Theory.** See "Misère Nim" in `docs/theory.md`.
//!
//! **Cost.** O(N). This program accepts any T, and up to 1,000,000 heaps of any `u64`, empty ones
//! too.
//!
//! **Trap.** Misère play does not simply swap the winner. It does so only when no heap is large.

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
