//! # POJ 2348: Euclid's Game
//! <http://poj.org/problem?id=2348>
//!
//! Of two positive integers, a move lowers the larger by a positive multiple of the smaller, but
//! not below 0. Stan starts, and whoever makes a 0 wins.
//!
//! **Input.** One pair per line, in either order, closed by `0 0`. The statement gives no bound.
//! We take any `u64`.
//!
//! **Output.** `Stan wins` or `Ollie wins`.
//!
//! **Why.** Let large = q × small + r, as in Euclid's algorithm.
//!
//! - If r = 0, the mover makes a 0 and wins.
//! - If q ≥ 2, the mover chooses who faces (r, small). Going there hands it to the opponent. Going
//!   to (small, small + r) leaves the opponent one move, which hands it back. That position is
//!   either lost or won, so one of the two choices wins, and we need not know which.
//! - Otherwise q = 1, the only move is to (r, small), and the question passes to the other player.
//!
//! So the first player who has a choice, or can make a 0, wins.
//!
//! **Cost.** O(log large): the forced moves are steps of Euclid's algorithm.
//!
//! **Trap.** Testing q ≥ 2 as `large >= 2 * small` overflows. Subtract instead.

use poj_games::judge::{Int, Judge};
use proconio::input;

const NUMBER: Int<u64> = Int("a number", 0..=u64::MAX);

fn stan_wins(a: u64, b: u64) -> bool {
    let (mut small, mut large) = (a.min(b), a.max(b));
    let mut stan_to_move = true;
    // The move is forced, and does not win, while q = 1 and r > 0.
    while (1..small).contains(&(large - small)) {
        (small, large) = (large - small, small);
        stan_to_move = !stan_to_move;
    }
    stan_to_move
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
