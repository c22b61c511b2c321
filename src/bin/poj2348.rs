//! # POJ 2348: Euclid's Game
//! <http://poj.org/problem?id=2348>
//!
//! There are two positive integers. A move lowers the larger one by a positive multiple of the
//! smaller one, but not below 0. Stan starts, and whoever makes a 0 wins.
//!
//! **Input.** One pair per line, in either order, closed by `0 0`. The statement gives no bound.
//! This program accepts any `u64`.
//!
//! **Output.** `Stan wins` or `Ollie wins`.
//!
//! **Why.** Let large = q × small + r, as in Euclid's algorithm.
//!
//! - If r = 0, the player to move makes a 0 and wins.
//! - If q ≥ 2, the player to move chooses who must play from (r, small). If that position is lost,
//!   move there. If it is won, move to (small, small + r): the opponent's only move then leads to
//!   (r, small). So one of the two choices wins, and we do not need to know which.
//! - Otherwise q = 1. The only move is to (r, small), and it is the other player's turn.
//!
//! So the first player who has a choice, or can make a 0, wins.
//!
//! **Example.** From `25 16`, three moves are forced:
//!
//! ```text
//! Stan    25 = 1 × 16 + 9     must move to (9, 16)
//! Ollie   16 = 1 ×  9 + 7     must move to (7, 9)
//! Stan     9 = 1 ×  7 + 2     must move to (2, 7)
//! Ollie    7 = 3 ×  2 + 1     has a choice, and so wins
//! ```
//!
//! (1, 2) is won, so Ollie moves to (2, 3). Stan must move to (1, 2), and Ollie makes a 0.
//!
//! **Cost.** O(log large), since the forced moves are steps of Euclid's algorithm.
//!
//! **Trap.** The numbers may be large, so testing q ≥ 2 as `large >= 2 * small` can overflow.

use poj_games::judge::{Int, Judge};
use proconio::input;

const NUMBER: Int<u64> = Int("a number", 0..=u64::MAX);

fn stan_wins(a: u64, b: u64) -> bool {
    let (mut small, mut large) = (a.min(b), a.max(b));
    let mut stan_to_move = true;
    loop {
        let (q, r) = (large / small, large % small);
        if r == 0 || q >= 2 {
            return stan_to_move;
        }
        (small, large) = (r, small);
        stan_to_move = !stan_to_move;
    }
}

fn main() {
    let mut judge = Judge::open();
    while judge.has_input() {
        input! { from &mut judge, a: with NUMBER, b: with NUMBER }
        match (a, b) {
            (0, 0) => break,
            (0, _) | (_, 0) => judge.refuse("a pair has a single 0; only \"0 0\" ends the input"),
            _ => judge.answer(if stan_wins(a, b) { "Stan wins" } else { "Ollie wins" }),
        }
    }
}
