//! # POJ 2599: A funny game
//! <http://poj.org/problem?id=2599>
//!
//! Flights join N airports, and there is exactly one route between any two airports. Two players
//! travel together from airport K, and take turns. A move takes one flight, in either direction,
//! and destroys the airport that it leaves. A player with no flight to a remaining airport loses.
//!
//! **Input.** The input is one case. Its first line has `N K` (1 ≤ K ≤ N ≤ 1000). Each of the next
//! N - 1 lines has the two airports of one flight (1..=N). An airport has at most 20 flights.
//!
//! **Output.** One line. If the first player can force a win, print
//! `First player wins flying to airport L`, where L is the least airport that a winning first move
//! goes to. Otherwise print `First player loses`.
//!
//! **Why.** The airports form a tree. Make K its root, and imagine a token that marks where the
//! players are. The way back is always destroyed, so the token only goes down, and its airport is
//! the whole position. An airport is won when one of its children is lost. Go through the airports
//! from the bottom up, so that each comes after its children.
//!
//! **Example.** Start at 1, with the flights 1-5, 1-4, 1-2, 2-3, 4-6 and 6-7. Read the tree from
//! the bottom up:
//!
//! ```text
//!              1 won
//!       /        |        \
//!   5 lost     4 lost     2 won
//!                |          |
//!              6 won      3 lost
//!                |
//!              7 lost
//! ```
//!
//! 5, 7 and 3 have no child, so they are lost. That makes 6 and 2 won. The only child of 4 is won,
//! so 4 is lost. Flying to 5 or to 4 wins, and the answer is the lesser, 4.
//!
//! **Theory.** See "Won and lost positions" in `docs/theory.md`.
//!
//! **Cost.** O(N). This program accepts N up to 100,000, any number of flights at an airport, and
//! any number of trees. After the first tree, text that is not a tree gets a warning and is
//! ignored.
//!
//! **Trap.** The answer is the least winning neighbour, not the first one in the input.
//!
//! One report says that POJ's files hold several trees, and stray lines after them. That is
//! unconfirmed, but reading trees until the end does no harm.

use itertools::Itertools;
use poj_games::judge::{Int, Judge, Repeat};
use proconio::input;

const AIRPORTS: Int<usize> = Int("a number of airports", 1..=100_000);

/// Each flight as (parent, child), parents before their children. Airports that cannot be reached
/// from `start` are left out.
fn flights_down(airports: usize, start: usize, ends: &[usize]) -> Vec<(usize, usize)> {
    let mut neighbours: Vec<Vec<usize>> = vec![Vec::new(); airports + 1];
    for (&a, &b) in ends.iter().tuples() {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    let mut seen = vec![false; airports + 1];
    seen[start] = true;
    let mut flights = Vec::new();
    let mut waiting = vec![start];
    while let Some(parent) = waiting.pop() {
        for &child in &neighbours[parent] {
            if !seen[child] {
                seen[child] = true;
                flights.push((parent, child));
                waiting.push(child);
            }
        }
    }
    flights
}

fn least_winning_flight(start: usize, flights: &[(usize, usize)]) -> Option<usize> {
    let mut won = vec![false; flights.len() + 2];
    for &(parent, child) in flights.iter().rev() {
        won[parent] |= !won[child];
    }
    flights.iter().filter(|&&(from, to)| from == start && !won[to]).map(|&(_, to)| to).min()
}

fn main() {
    let mut judge = Judge::open();
    while judge.has_input() {
        input! {
            from &mut judge,
            n: with AIRPORTS,
            start: with Int("an airport", 1..=n),
            ends: with Repeat(2 * (n - 1), Int("an airport", 1..=n)),
        }
        let flights = flights_down(n, start, &ends);
        if flights.len() < n - 1 {
            judge.refuse("the graph that ends here is not a tree");
        }
        match least_winning_flight(start, &flights) {
            Some(to) => judge.answer(format!("First player wins flying to airport {to}")),
            None => judge.answer("First player loses"),
        }
        judge.forgive_the_rest();
    }
}
