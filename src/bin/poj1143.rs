//! # POJ 1143: Number Game
//! <http://poj.org/problem?id=1143>
//!
//! Two players take turns to name an integer above 1. A number is *barred* when it is a sum of
//! multiples of the numbers named so far: after 3 and 5, these are 3, 5, 6, 8, 9, 10 and so on. The
//! other integers above 1 are *open*. A move must name an open number, and a player with no move
//! loses. List the moves after which the player who made them can force a win.
//!
//! **Input.** Each line is one case. It has n (1..=20) and then all the n open numbers (2..=20, in
//! any order). Each case is a position that play can reach. A line with `0` ends the input.
//!
//! **Output.** Three lines for case i, counted from 1. The first is `Test Case #i`. The second is
//! `There's no winning move.`, or has the winning moves in ascending order, as in
//! `The winning moves are: 4 5 6`. The third is empty, after the last case too.
//!
//! **Why.** No formula is known, so search. The set of open numbers is the whole position, because
//! every sum of barred numbers is barred already. Naming m bars b + m, b + 2m, ... for b = 0 and
//! for each barred b. A move wins when the set that it leaves is lost.
//!
//! Play cannot reach most sets, and many orders of play reach the same set. So the search is short
//! if it remembers each result. The library's `Grundy` does that, and gives a lost position the
//! value 0.
//!
//! **Example.** Let 2, 3 and 4 be open. Solve the small sets first:
//!
//! ```text
//! open         each move, and the set that it leaves
//! {}           none                                           lost
//! {2}          2: {}                                          won
//! {3}          3: {}                                          won
//! {2, 3}       2: {3}       3: {2}                            lost
//! {2, 4}       2: {}        4: {2}                            won
//! {2, 3, 4}    2: {3}       3: {2, 4}       4: {2, 3}         won
//! ```
//!
//! Only naming 4 leaves a lost set, so 4 is the only winning move.
//!
//! The barred numbers take part too. In {2, 5}, the number 3 is barred. So naming 2 also bars
//! 3 + 2 = 5, and wins at once.
//!
//! **Theory.** See "Won and lost positions" and "Mex and Grundy values" in `docs/theory.md`.
//!
//! **Cost.** O(P × 20²) over all cases. P is the number of sets reached, a few thousand. This
//! program accepts n up to 1000, with repeats. It accepts numbers only up to 30, because the search
//! grows exponentially.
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
