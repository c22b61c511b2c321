//! # POJ 1704: Georgia and Bob
//! <http://poj.org/problem?id=1704>
//!
//! Pieces stand on different cells 1, 2, ... of a strip, and cell 1 is at the left end. A move
//! slides one piece one or more cells to the left, but not onto or over another piece. Georgia
//! starts, Bob moves next, and a player with no move loses.
//!
//! **Input.** The first line has the number of cases T (1..=20). Each case has two lines. The first
//! has N (1..=1000), and the second has the cells of the N pieces (1..=10000, in any order).
//!
//! **Output.** One line per case: `Georgia will win` or `Bob will win`, for the player who can
//! force a win, or `Not sure` if neither can.
//!
//! **Why.** This is staircase Nim. Pair the pieces from the right. If one piece is left over, pair
//! it with the wall, cell 0. Call the empty cells inside each pair a heap.
//!
//! - Sliding the right piece of a pair lowers its heap by any amount. That is a move of Nim.
//! - Sliding the left piece raises the heap. But the other player can slide the right piece just as
//!   far, and then the heaps are as before. Pieces only go left, so this cannot go on for ever.
//!
//! The player who wins the Nim game plays it, and undoes each raise. By Bouton's theorem, that
//! player is Georgia exactly when the xor of the heaps is not 0.
//!
//! **Example.** The second case of the sample is `1 5 6 7 9 12 14 17`:
//!
//! ```text
//! cell    1  2  3  4  5  6  7  8  9 10 11 12 13 14 15 16 17
//! piece   o  .  .  .  o  o  o  .  o  .  .  o  .  o  .  .  o
//! pair    [-----------]  [--]     [--------]     [--------]
//! heap          3         0           2              2
//! ```
//!
//! The xor is 3 ^ 0 ^ 2 ^ 2 = 3, so Georgia wins. She can slide the piece on 5 to 2. That leaves
//! the heaps 0, 0, 2 and 2, whose xor is 0.
//!
//! **Theory.** See "Staircase Nim" in `docs/theory.md`.
//!
//! **Cost.** O(N log N), for the sort. This program accepts any T, up to 100,000 pieces, and any
//! `u64` as a cell.
//!
//! **Trap.** The cells in the input are not sorted. The game always has a winner, so `Not sure` is
//! never printed.

use itertools::Itertools;
use poj_games::judge::{Int, Judge, List};
use poj_games::theory::nim_sum;
use proconio::input;

const CASES: Int<u64> = Int("a number of cases", 0..=u64::MAX);
const PIECES: Int<usize> = Int("a number of pieces", 0..=100_000);
const CELL: Int<u64> = Int("a cell", 1..=u64::MAX);

/// `cells` is ascending.
fn georgia_wins(cells: &[u64]) -> bool {
    // With an even number of pieces the wall has no partner, and `tuples` drops it.
    let pairs = cells.iter().rev().chain(&[0]).tuples();
    let heaps = pairs.map(|(right, left)| right - left - 1);
    nim_sum(heaps) != 0
}

fn main() {
    let mut judge = Judge::open();
    input! { from &mut judge, cases: with CASES }
    for _ in 0..cases {
        input! { from &mut judge, mut cells: with List(PIECES, CELL) }
        cells.sort_unstable();
        if let Some(pair) = cells.windows(2).find(|pair| pair[0] == pair[1]) {
            judge.refuse(format!("two pieces stand on cell {}", pair[0]));
        }
        judge.answer(if georgia_wins(&cells) { "Georgia will win" } else { "Bob will win" });
    }
    judge.warn_of_more_cases();
}
