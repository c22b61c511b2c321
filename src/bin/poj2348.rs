//! # POJ 2348: Euclid's Game
//! <http://poj.org/problem?id=2348>
//!
//! There are two positive integers. A move lowers the larger one by a positive multiple of the
//! smaller one, but not below 0. If they are equal, either counts as the larger. Stan starts, Ollie
//! moves next, and whoever makes a 0 wins.
//!
//! **Input.** Each line is one case. It has the two numbers, in either order. A line with `0 0`
//! ends the input. POJ gives no bound. In the cases here, the numbers are below 2^31.
//!
//! **Output.** One line per case: `Stan wins` or `Ollie wins`, for the player who can force a win.
//!
//! **Why.** Let large = q × small + r, as in Euclid's algorithm.
//!
//! - If r = 0, the player to move makes a 0 and wins.
//! - If q ≥ 2, the player to move chooses who must play from (r, small). If that position is lost,
//!   move there. If it is won, move to (small, small + r): the opponent's only move then leads to
//!   (r, small). So one of the two choices wins, and we do not need to know which.
//! - Otherwise q = 1. The only move is to (r, small), and it is the other player's turn.
//!
//! So the first player who has a choice, or can make a 0, wins. The ratio x = large / small tells
//! who that is. If x = 1 or x ≥ 2, it is the player to move. Between 1 and 2 the move is forced,
//! and it turns x into small / (large - small) = 1 / (x - 1), which is again above 1.
//!
//! The golden ratio φ ≈ 1.618 has 1 / (φ - 1) = φ. Two facts follow:
//!
//! - The ratio of two integers is never φ. If it were, every move would be forced and would keep
//!   x = φ. But the integers get smaller with each move, so play cannot go on for ever.
//! - A forced move takes x to the other side of φ, because 1 / (x - 1) falls as x rises. So x < φ
//!   gives 1 / (x - 1) > φ, and x > φ gives 1 / (x - 1) < φ.
//!
//! So during the forced moves, one player always has x > φ and the other has x < φ. These moves end
//! at x ≥ 2, which is above φ. So the player to move wins exactly when x > φ, or x = 1.
//!
//! **Example.** 25 / 16 is below φ, so Stan loses. Three moves are forced:
//!
//! ```text
//! Stan    25 = 1 × 16 + 9     x = 1.56     must move to (9, 16)
//! Ollie   16 = 1 ×  9 + 7     x = 1.78     must move to (7, 9)
//! Stan     9 = 1 ×  7 + 2     x = 1.29     must move to (2, 7)
//! Ollie    7 = 3 ×  2 + 1     x = 3.5      has a choice, and so wins
//! ```
//!
//! (1, 2) is won, so Ollie moves to (2, 3). Stan must move to (1, 2), and Ollie makes a 0.
//!
//! **Theory.** See "Euclid's game" in `docs/theory.md`.
//!
//! **Cost.** O(1). This program accepts any `u64`.
//!
//! **Trap.** The ratio of two large Fibonacci numbers is too close to φ for `f64`. So compare
//! integers: x > φ exactly when x(x - 1) > 1, that is, when large × (large - small) > small².

use poj_games::judge::{Int, Judge};
use proconio::input;

const NUMBER: Int<u64> = Int("a number", 0..=u64::MAX);

fn stan_wins(a: u64, b: u64) -> bool {
    let (small, large) = (u128::from(a.min(b)), u128::from(a.max(b)));
    let ratio_is_above_phi = large * (large - small) > small * small;
    ratio_is_above_phi || small == large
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
