//! # POJ 2505: A multiplication game
//! <http://poj.org/problem?id=2505>
//!
//! A product starts at 1, and a move multiplies it by an integer from 2 to 9. Stan starts, Ollie
//! moves next, and whoever makes the product n or more wins.
//!
//! **Input.** Each line is one case, until the end. It has n (2..=4294967294).
//!
//! **Output.** One line per case: `Stan wins.` or `Ollie wins.`, for the player who can force a
//! win.
//!
//! **Why.** Work back from n, in bands of products.
//!
//! - A product of n/9 or more is won: multiply it by 9.
//! - A product p with n/18 ≤ p < n/9 is lost. Every move at least doubles it, which reaches the won
//!   band, and no move reaches n.
//!
//! Now the lost band is a new goal, because a player who can reach n/18 can also stop inside the
//! band. Use the least multiplier m that reaches n/18. Then m - 1 does not reach it, and m is at
//! most twice m - 1, so the product stays below n/9. So the two bands repeat, with n/18 in place of
//! n.
//!
//! Stan starts from 1. He wins for n up to 9, loses up to 18, wins up to 162, loses up to 324, and
//! so on.
//!
//! **Example.** For n = 100, the bands end at 100/9 = 11.1 and at 100/18 = 5.6:
//!
//! ```text
//! 12 to 99    won     multiplying by 9 gives 108 or more
//!  6 to 11    lost    every move gives a product from 12 to 99
//!  1 to  5    won     some move gives a product from 6 to 11
//! ```
//!
//! So Stan wins, for example by multiplying 1 by 6. Ollie must then leave a product from 12 to 54,
//! and Stan multiplies it by 9.
//!
//! **Theory.** See "Won and lost positions" in `docs/theory.md`.
//!
//! **Cost.** O(log n). This program accepts n up to 10^18.
//!
//! **Trap.** The answers end in a full stop. The ends of the bands do not fit in 32 bits.

use poj_games::judge::{Int, Judge};
use proconio::input;

const GOAL: Int<u64> = Int("a goal", 2..=1_000_000_000_000_000_000);

fn stan_wins(goal: u64) -> bool {
    let mut power: u64 = 1;
    while power * 18 < goal {
        power *= 18;
    }
    goal <= power * 9
}

fn main() {
    let mut judge = Judge::open();
    while judge.has_input() {
        input! { from &mut judge, goal: with GOAL }
        judge.answer(if stan_wins(goal) { "Stan wins." } else { "Ollie wins." });
    }
}
