//! # POJ 1143: Number Game
//! <http://poj.org/problem?id=1143>
//!
//! The players name integers above 1. A number is barred when it is a sum of multiples of the
//! numbers named so far, and open otherwise. A player with no open number loses. List the winning
//! moves.
//!
//! **Input.** n (1..=20) and the n open numbers (2..=20, in any order), closed by `0`. This program
//! accepts n up to 1000, with repeats. It accepts numbers only up to 30, because the search grows
//! exponentially.
//!
//! **Output.** `Test Case #i`; then `The winning moves are:` and those moves in ascending order, or
//! `There's no winning move.`; then an empty line.
//!
//! **Theory.** See "Won and lost positions" and "Mex and Grundy values" in `docs/theory.md`.
//!
//! **Why.** No formula is known, so search. The set of open numbers is the whole position, because
//! every sum of barred numbers is barred already. Naming m bars b + m, b + 2m, ... for b = 0 and
//! for each barred b. A move wins when the set that it leaves is lost.
//!
//! Play cannot reach most sets, and many orders of play reach the same set. So the search is short
//! if it remembers each result. The library's `Grundy` does that, and gives a lost position the
//! value 0.
//!
//! **Cost.** O(P × 20²) over all cases. P is the number of sets reached, a few thousand.
//!
//! **Trap.** 1 is not open, but it is not barred either. So naming m does not bar 1 + m.

use itertools::Itertools;
use poj_games::judge::{Int, Judge, List};
use poj_games::theory::Grundy;
use proconio::input;

const LARGEST: u32 = 30;
const COUNT: Int<usize> = Int("a count of open numbers", 0..=1000);
const NUMBER: Int<u32> = Int("an open number", 2..=LARGEST);

/// Bit i is set when i is open.
type Open = u32;

fn members(open: Open) -> impl Iterator<Item = u32> {
    (2..=LARGEST).filter(move |number| (open >> number) & 1 == 1)
}

fn after_naming(open: Open, number: u32) -> Open {
    // Shifting a set left by s adds s to each of its numbers.
    let barred_or_0 = !open & !0b10;
    (1..=LARGEST / number).fold(open, |left, times| left & !(barred_or_0 << (times * number)))
}

fn winning_numbers(open: Open, mut is_lost: impl FnMut(Open) -> bool) -> Vec<u32> {
    members(open).filter(|&number| is_lost(after_naming(open, number))).collect()
}

fn main() {
    let mut judge = Judge::open();
    let moves = |&open: &Open| members(open).map(move |number| [after_naming(open, number)]);
    let mut game = Grundy::from_moves(moves);
    let mut case: u64 = 0;
    while judge.has_input() {
        input! { from &mut judge, numbers: with List(COUNT, NUMBER) }
        if numbers.is_empty() {
            break;
        }
        let open: Open = numbers.iter().fold(0, |set, number| set | (1 << number));
        if let Some(barred) = members(!open).find(|&barred| after_naming(open, barred) != open) {
            judge.refuse(format!("{barred} is barred, but its sum with a barred number is open"));
        }
        case += 1;
        judge.answer(format!("Test Case #{case}"));
        match winning_numbers(open, |left| game.value(left) == Ok(0)).as_slice() {
            [] => judge.answer("There's no winning move."),
            moves => judge.answer(format!("The winning moves are: {}", moves.iter().join(" "))),
        }
        judge.answer("");
    }
}
