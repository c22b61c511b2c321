//! # POJ 2068: Nim
//! <http://poj.org/problem?id=2068>
//!
//! 2n seats move in a cycle. The odd seats are one team, and the even seats are the other. Seat i
//! takes from 1 to Mᵢ stones from one heap. The team that takes the last stone loses.
//!
//! **Input.** n (1..=10), the heap S (1..=8192) and 2n limits (1..=16), closed by `0`. This program
//! accepts n up to 100, S up to 100,000 and limits up to 10^9.
//!
//! **Output.** `1` if the first seat's team wins, else `0`.
//!
//! **Theory.** See "Won and lost positions" in `docs/theory.md`.
//!
//! **Why.** The teams take turns, so this is a game of two players. Its position is the heap and
//! the seat to move. An empty heap is won, since the other team took the last stone. Any other heap
//! is won when the seat can leave a heap that is lost for the next seat.
//!
//! Go through the heaps from 1 upwards. Of the smaller heaps that are lost for the next seat, the
//! largest is the easiest to reach. So it is enough to remember that one heap for each seat.
//!
//! **Cost.** O(nS) time and O(n) memory.
//!
//! **Trap.** The last stone loses, so a heap of 1 is lost for every seat.

use poj_games::judge::{Int, Judge, Repeat};
use proconio::input;

const TEAM: Int<usize> = Int("a team size", 0..=100);
const STONES: Int<u32> = Int("a heap size", 0..=100_000);
const LIMIT: Int<u32> = Int("a seat's limit", 1..=1_000_000_000);

fn first_team_wins(stones: u32, limits: &[u32]) -> bool {
    // For each seat, the largest heap so far that is lost for it.
    let mut largest_lost: Vec<u32> = vec![1; limits.len()];
    // The same before this heap. A move leaves a smaller heap, so only those count.
    let mut largest_lost_below = largest_lost.clone();
    for heap in 2..=stones {
        largest_lost_below.copy_from_slice(&largest_lost);
        for (seat, (&limit, largest)) in limits.iter().zip(&mut largest_lost).enumerate() {
            let next_seat = if seat + 1 < limits.len() { seat + 1 } else { 0 };
            let must_take = heap - largest_lost_below[next_seat];
            if must_take > limit {
                *largest = heap;
            }
        }
    }
    largest_lost[0] != stones
}

fn main() {
    let mut judge = Judge::open();
    while judge.has_input() {
        input! { from &mut judge, team: with TEAM }
        if team == 0 {
            break;
        }
        input! { from &mut judge, stones: with STONES, limits: with Repeat(2 * team, LIMIT) }
        judge.answer(if first_team_wins(stones, &limits) { "1" } else { "0" });
    }
}
