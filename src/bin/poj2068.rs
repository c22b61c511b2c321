//! # POJ 2068: Nim
//! <http://poj.org/problem?id=2068>
//!
//! Players sit in the seats 1 to 2n. The odd seats are one team, and the even seats are the other.
//! The seats move in order, and seat 1 follows seat 2n. There is one heap of stones, and seat i
//! takes from 1 to Mᵢ of them. The team that takes the last stone loses.
//!
//! **Input.** Each line is one case. It has n (1..=10), the size S of the heap (1..=8192), and the
//! 2n limits Mᵢ (1..=16). A line with `0` ends the input.
//!
//! **Output.** One line per case: `1` if the team of seat 1, which starts, can force a win, else
//! `0`.
//!
//! **Why.** The teams take turns, so this is a game of two players. Its position is the heap and
//! the seat to move. An empty heap is won, since the other team took the last stone. Any other heap
//! is won when the seat can leave a heap that is lost for the next seat.
//!
//! Go through the heaps from 1 upwards. Of the smaller heaps that are lost for the next seat, the
//! largest is the easiest to reach. So it is enough to remember that one heap for each seat.
//!
//! **Example.** The case `2 5 1 2 2 1` has 5 stones and four seats. Fill the table column by
//! column. `L` marks a heap that is lost for the seat to move, and `.` one that is won.
//!
//! ```text
//! heap                  1  2  3  4  5
//! seat 1, limit 1       L  .  L  L  .
//! seat 2, limit 2       L  .  .  L  L
//! seat 3, limit 2       L  .  .  .  .
//! seat 4, limit 1       L  .  L  .  .
//! ```
//!
//! A heap of 4 is lost for seat 2. The nearest `L` to its left in the row of seat 3 is at 1, which
//! is three stones away, and seat 2 may take only two.
//!
//! So seat 1 wins from 5 by leaving 4. Seat 2 leaves 3 or 2, seat 3 leaves 1, and seat 4 must take
//! the last stone.
//!
//! **Theory.** See "Won and lost positions" in `docs/theory.md`.
//!
//! **Cost.** O(nS) time and O(n) memory. This program accepts n up to 100, S up to 100,000 and
//! limits up to 10^9.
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
