//! # POJ 1740: A New Stone Game
//! <http://poj.org/problem?id=1740>
//!
//! There are several heaps of stones, and two players take turns. A move picks a heap and throws
//! away at least one of its stones. It may then share out any of that heap's other stones among the
//! other non-empty heaps. A player with no move loses.
//!
//! **Input.** Each case has two lines. The first has n (1..=10), and the second has the sizes of n
//! heaps (1..=100). A line with `0` in place of n ends the input.
//!
//! **Output.** One line per case: `1` if the first player can force a win, else `0`.
//!
//! **Why.** Call a position paired when its non-empty heaps form pairs of equal size. The paired
//! positions are exactly the lost ones, for two reasons.
//!
//! First, from any other position one move makes it paired. Ignore the pairs that exist, and call
//! the other heaps a₁ < a₂ < ... < aₘ.
//!
//! - If m is odd, empty aₘ. Use its stones to raise a₁ to a₂, a₃ to a₄, and so on.
//! - If m is even, lower aₘ to a₁. Use its stones to raise a₂ to a₃, a₄ to a₅, and so on.
//!
//! The raises need fewer stones than aₘ gives up, so at least one is left to throw away.
//!
//! Second, no move keeps a position paired. A move that empties a heap leaves an odd number of
//! heaps. For any other move, suppose that the heaps are paired both before and after it. Join each
//! heap to its old partner and to its new partner. These links form rings of even length, so we can
//! colour the heaps red and blue in turn. Each old pair and each new pair has one heap of each
//! colour. So red and blue hold equally many stones, both before and after the move. But the picked
//! heap loses more stones than all the others gain, so its colour falls behind. That is a
//! contradiction.
//!
//! **Example.** In `1 2 2 3 4 6`, ignore the pair of 2s. Four heaps are left, so m is even:
//!
//! ```text
//! before   1   3   4   6     6 goes down to 1, and gives up five stones.
//! after    1   4   4   1     One of them raises 3 to 4. Four are thrown away.
//! ```
//!
//! Now the heaps are `1 1 2 2 4 4`, and the opponent is in a lost position.
//!
//! **Theory.** See "Won and lost positions" in `docs/theory.md`.
//!
//! **Cost.** O(n log n), for the sort. This program accepts up to 100,000 heaps of any `u64`, empty
//! ones too.
//!
//! **Trap.** This is not Nim: `1 2 3` has xor 0, but it is won.

use poj_games::judge::{Int, Judge, List};
use proconio::input;

const HEAPS: Int<usize> = Int("a number of heaps", 0..=100_000);
const HEAP: Int<u64> = Int("a heap size", 0..=u64::MAX);

fn first_player_wins(mut heaps: Vec<u64>) -> bool {
    heaps.retain(|&heap| heap > 0);
    heaps.sort_unstable();
    !heaps.chunks(2).all(|pair| matches!(pair, [a, b] if a == b))
}

fn main() {
    let mut judge = Judge::open();
    while judge.has_input() {
        input! { from &mut judge, heaps: with List(HEAPS, HEAP) }
        if heaps.is_empty() {
            break;
        }
        judge.answer(if first_player_wins(heaps) { "1" } else { "0" });
    }
}
