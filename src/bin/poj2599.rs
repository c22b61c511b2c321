//! # POJ 2599: A funny game
//! <http://poj.org/problem?id=2599>
//!
//! A token stands on a tree of airports. A move flies it to a neighbour, and destroys the airport
//! that it left. A player with no move loses.
//!
//! **Input.** `N K` (N ≤ 1000, start K) and N - 1 edges, with airports numbered from 1. This
//! program accepts N up to 100,000. The statement has one tree, but the judge's files are reported
//! to hold several trees and some stray lines. So this program answers trees until the end. After
//! the first tree, text that is not a tree gets a warning and is ignored.
//!
//! **Output.** `First player wins flying to airport L` with the least winning L, or
//! `First player loses`.
//!
//! **Theory.** See "Won and lost positions" in `docs/theory.md`.
//!
//! **Why.** Make K the root of the tree. The way back is always destroyed, so the token only goes
//! down, and its airport is the whole position. An airport is won when one of its children is lost.
//! Go through the airports from the bottom up, so that each comes after its children.
//!
//! **Cost.** O(N).
//!
//! **Trap.** The answer is the least winning neighbour, not the first one in the input.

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
    let (mut flights, mut waiting) = (Vec::new(), vec![start]);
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
