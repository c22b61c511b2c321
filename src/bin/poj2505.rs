//! # POJ 2505: A multiplication game
//! <http://poj.org/problem?id=2505>
//!
//! A product starts at 1, and a move multiplies it by a number from 2 to 9. Stan starts, and
//! whoever makes it n or more wins.
//!
//! **Input.** One n (2..=4294967294) per line, until the end. We take n up to 10^18.
//!
//! **Output.** `Stan wins.` or `Ollie wins.`
//!
//! **Why.** Work back from n in bands. A product of n/9 or more is won. One from n/18 up to there
//! is lost: every move at least doubles it, into the won band, and none reaches n.
//!
//! The lost band now acts as a new goal, for whoever can reach n/18 can also stop inside it. Take
//! the least multiplier that gets there. One less (perhaps 1) falls short, and it is at most twice
//! that, so the product stays below n/9. So the bands repeat, with factors of 9 and 2.
//!
//! Stan faces 1. He wins for n up to 9, loses up to 18, wins up to 162, loses up to 324, and so on.
//!
//! **Cost.** O(log n).
//!
//! **Trap.** The answers end in a full stop, and the bands' ends pass 32 bits.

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
