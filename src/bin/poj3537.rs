//! # POJ 3537: Crosses and Crosses
//! <http://poj.org/problem?id=3537>
//!
//! Both players put crosses in the empty cells of a row of n. Whoever makes three in a row wins.
//!
//! **Input.** One n (3..=2000). This program accepts any number of cases, each up to 20,000.
//!
//! **Output.** `1` or `2`, the winner.
//!
//! **Theory.** See "Take-and-break games" in `docs/theory.md`.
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
//! **Cost.** O(n²).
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
