//! # POJ 3537: Crosses and Crosses
//! <http://poj.org/problem?id=3537>
//!
//! A row has n empty cells, and two players take turns. A move puts a cross in an empty cell.
//! Whoever first makes three crosses side by side wins, no matter who put the other two.
//!
//! **Input.** The input is one line, which has n (3..=2000).
//!
//! **Output.** `1` if the first player can force a win, else `2`.
//!
//! **Why.** A cross within two cells of another cross lets the opponent make three. So forbid such
//! moves: a player who has no other move has lost. Now a cross uses up two cells on each side, and
//! the runs of cells that remain are independent games.
//!
//! Add one cell at each end of the row, and think of each cross as a block of three cells with the
//! cross in the middle. Two crosses are far enough apart exactly when their blocks do not overlap.
//! So a move takes three neighbours from anywhere in a row of n + 2. That is the octal game 0.007,
//! whose values are g(m) = mex { g(a) ^ g(b) : a + b = m - 3 }.
//!
//! **Example.** For n = 6, the longer row has m = 8 cells. Rows of 0, 1 or 2 have no room for a
//! block, so their value is 0. Rows of 3, 4 or 5 have room for just one, so their value is 1. The
//! first cross has three places, apart from their mirror images:
//!
//! ```text
//! cell   0  1  2  3  4  5  6  7      a  b     g(a) ^ g(b)
//!       [   x   ] .  .  .  .  .      0  5     0 ^ 1 = 1
//!        . [   x   ] .  .  .  .      1  4     0 ^ 1 = 1
//!        .  . [   x   ] .  .  .      2  3     0 ^ 1 = 1
//! ```
//!
//! So g(8) = mex {1} = 0, and the second player wins. In all three rows, a cross on cell 6 leaves
//! no room for another block. The next cross must then allow three.
//!
//! **Theory.** See "Take-and-break games" in `docs/theory.md`.
//!
//! **Cost.** O(n²). This program accepts any number of cases, each up to 20,000.
//!
//! **Trap.** The first three in a row end the whole game. So the runs are independent only after we
//! forbid the moves that allow three.

use poj_games::judge::{Int, Judge};
use poj_games::theory::octal_game;
use proconio::input;

const CELLS: Int<usize> = Int("a number of cells", 3..=20_000);

fn first_player_wins(mut row_value: impl FnMut(usize) -> u32, cells: usize) -> bool {
    row_value(cells + 2) != 0
}

fn main() {
    let mut judge = Judge::open();
    let mut take_three = octal_game(&[0, 0, 7]);
    while judge.has_input() {
        input! { from &mut judge, cells: with CELLS }
        judge.answer(if first_player_wins(&mut take_three, cells) { "1" } else { "2" });
    }
}
