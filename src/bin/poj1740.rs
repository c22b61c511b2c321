//! # POJ 1740: A New Stone Game
//! <http://poj.org/problem?id=1740>
//!
//! A move picks a heap, discards at least one of its stones, and hands any of the rest to other
//! non-empty heaps. A player with no move loses.
//!
//! **Input.** n (1..=10) and n heaps (up to 100), closed by `0`. We take up to 100,000 heaps of any
//! `u64`, empty ones too.
//!
//! **Output.** `1` if the first player wins, else `0`.
//!
//! **Why.** A position is lost exactly when its non-empty heaps pair off into equal sizes.
//!
//! - From any other position one move makes them pair off. Set aside the pairs, and call the rest
//!   a₁ < a₂ < ... < aₙ. If n is odd, empty aₙ, and raise a₁ to a₂, a₃ to a₄, and so on. If n is
//!   even, lower aₙ to a₁, and raise a₂ to a₃, a₄ to a₅, and so on. Those gaps add up to less than
//!   aₙ gives, so there is a stone to discard.
//! - No move keeps them paired. Emptying a heap leaves an odd number of heaps. Otherwise, suppose
//!   that one did: the old and new pairs would chain up into rings of even length, and we could
//!   colour the heaps so that every pair has a red and a blue one. Red and blue would hold equally
//!   many stones both before and after. But the picked heap loses more than all the others gain.
//!
//! **Cost.** O(n log n), for the sort.
//!
//! **Trap.** Xor 0 is not enough: `1 2 3` is won.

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
