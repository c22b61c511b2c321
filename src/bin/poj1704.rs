//! # POJ 1704: Georgia and Bob
//! <http://poj.org/problem?id=1704>
//!
//! Pieces stand on distinct cells 1, 2, ... of a strip, and a move slides one to the left, not onto
//! or over another. Georgia starts, and a player with no move loses.
//!
//! **Input.** T (1..=20); per case N (1..=1000) and N cells (1..=10000). We take any T, up to
//! 100,000 pieces, and cells up to any `u64`.
//!
//! **Output.** `Georgia will win` or `Bob will win`. The game always ends with a winner, so the
//! statement's `Not sure` never applies.
//!
//! **Why.** This is staircase Nim. Pair the pieces from the right; a piece left over pairs with the
//! wall, cell 0. Call the empty cells inside each pair a heap.
//!
//! - Sliding a pair's right piece lowers its heap by any amount: a move of Nim.
//! - Sliding its left piece raises the heap, but the other player can slide the right piece just as
//!   far, and the heaps are as before. Pieces only go left, so this cannot go on for ever.
//!
//! Whoever wins the Nim game plays it, and undoes each raise. By Bouton's theorem that is Georgia
//! exactly when the xor of the heaps is not 0.
//!
//! **Cost.** O(N log N), for the sort.
//!
//! **Trap.** The cells do not come sorted.

use itertools::Itertools;
use poj_games::judge::{Int, Judge, List};
use poj_games::theory::nim_sum;
use proconio::input;

const CASES: Int<u64> = Int("a number of cases", 0..=u64::MAX);
const PIECES: Int<usize> = Int("a number of pieces", 0..=100_000);
const CELL: Int<u64> = Int("a cell", 1..=u64::MAX);

/// `cells` is ascending.
fn georgia_wins(cells: &[u64]) -> bool {
    let pairs = cells.iter().rev().chain(&[0]).tuples();
    nim_sum(pairs.map(|(right, left)| right - left - 1)) != 0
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
