//! # POJ 1082: Calendar Game
//! <http://poj.org/problem?id=1082>
//!
//! Two players take turns to move a date of the Gregorian calendar. A move goes to the next day, or
//! to the same day of the next month if that day exists. Whoever reaches 4 November 2001 wins, and
//! whoever passes it loses.
//!
//! **Input.** The first line has the number of cases T. Each case is one line with the first date,
//! `year month day`, from 1900-01-01 to 2001-11-04.
//!
//! **Output.** One line per case: `YES` if the first player can force a win, else `NO`. A first
//! player who starts on 2001-11-04 must pass it, and loses.
//!
//! **Why.** Call a date even or odd by month + day. The goal, 11 + 4, is odd, and it is lost for
//! the player who faces it. A move to the next month always changes even to odd and odd to even. A
//! move to the next day does the same, except at the end of a month. Check those twelve days one by
//! one, and you find:
//!
//! - From an odd date every move gives an even date, with two exceptions. The days after 30
//!   September and 30 November are odd, so these two dates are won.
//! - From an even date some move gives an odd date that is not an exception. Usually that is the
//!   move to the next day, which never passes the goal. From 28 February, 30 April, 30 June, 29
//!   September and 29 November, move to the next month.
//!
//! So the player to move wins on even dates and on the two exceptions.
//!
//! **Example.** Work back from the goal. All these dates are in 2001:
//!
//! ```text
//! date     month + day    next day        next month
//! 4 Nov    15, odd        too late        too late        lost
//! 3 Nov    14, even       4 Nov, lost     too late        won
//! 2 Nov    13, odd        3 Nov, won      too late        lost
//! 1 Nov    12, even       2 Nov, lost     too late        won
//! ...
//! 1 Oct    11, odd        2 Oct, won      1 Nov, won      lost
//! 30 Sep   39, odd        1 Oct, lost     30 Oct, won     won: an exception
//! 29 Sep   38, even       30 Sep, won     29 Oct, lost    won
//! ```
//!
//! **Theory.** See "Won and lost positions" in `docs/theory.md`.
//!
//! **Cost.** O(1). This program accepts Gregorian dates from the year 1.
//!
//! **Trap.** Do not forget the two exceptions. No date of the sample shows them.

use poj_games::judge::{Int, Judge};
use proconio::input;

const CASES: Int<u64> = Int("a number of cases", 0..=u64::MAX);
const YEAR: Int<u32> = Int("a year", 1..=2001);
const MONTH: Int<u32> = Int("a month", 1..=12);

fn first_player_wins(month: u32, day: u32) -> bool {
    (month + day) % 2 == 0 || matches!((month, day), (9 | 11, 30))
}

fn days_in(year: u32, month: u32) -> u32 {
    match month {
        2 if year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) => 29,
        2 => 28,
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

fn main() {
    let mut judge = Judge::open();
    input! { from &mut judge, cases: with CASES }
    for _ in 0..cases {
        input! {
            from &mut judge,
            year: with YEAR,
            month: with MONTH,
            day: with Int("a day of that month", 1..=days_in(year, month)),
        }
        if (year, month, day) > (2001, 11, 4) {
            judge.refuse("the date is after 2001-11-04, when the game ends");
        }
        judge.answer(if first_player_wins(month, day) { "YES" } else { "NO" });
    }
    judge.warn_of_more_cases();
}
