//! # POJ 1143: Number Game
//! <http://poj.org/problem?id=1143>
//!
//! Players name integers above 1, but any sum of multiples of the numbers named so far is barred.
//! A player with no number left loses. List the winning moves.
//!
//! **Input.** n (1..=20) and the n numbers still open (2..=20, in any order), closed by `0`. We
//! take numbers up to 30, since the search grows exponentially, and up to 1000 of them with repeats.
//!
//! **Output.** `Test Case #i`; then `The winning moves are:` and those moves in ascending order, or
//! `There's no winning move.`; then an empty line.
//!
//! **Why.** No formula is known, so search. A position is the set of open numbers, because the
//! barred ones already hold all their own sums: naming m only adds b + m, b + 2m, ... for b = 0 and
//! for each barred b. A move wins when the set that it leaves is lost. Play cannot reach most sets,
//! and many orders of play reach the same one, so remembering each result makes the search short.
//! The library's `Grundy` does that; it gives a lost position the value 0 (see `docs/theory.md`).
//!
//! **Cost.** O(P × 20²) over all cases, where P, the number of sets reached, is a few thousand.
//!
//! **Trap.** 1 is not open, but it is not barred either: nothing may be added to it.

use itertools::Itertools;
use poj_games::judge::{Int, Judge, List};
use poj_games::theory::{by_hash, Grundy};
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
    let barred_or_0 = !open & !0b10;
    (1..=LARGEST / number).fold(open, |left, times| left & !(barred_or_0 << (times * number)))
}

fn winning_numbers(open: Open, mut is_lost: impl FnMut(Open) -> bool) -> Vec<u32> {
    members(open).filter(|&number| is_lost(after_naming(open, number))).collect()
}

fn main() {
    let mut judge = Judge::open();
    let moves = |&open: &Open| members(open).map(move |number| [after_naming(open, number)]);
    let mut game = Grundy::new(moves, by_hash());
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
