//! # POJ 2068: Nim
//! <http://poj.org/problem?id=2068>
//!
//! 2n seats move in a cycle, the odd seats as one team and the even as the other. From one heap,
//! seat i takes 1 to Mᵢ stones, and the team that takes the last stone loses.
//!
//! **Input.** n (1..=10), the heap S (1..=8192) and 2n limits (1..=16), closed by `0`. We take n up
//! to 100, S up to 100,000 and limits up to 10^9. POJ's memory limit, 30000 KB, is unconfirmed.
//!
//! **Output.** `1` if the first seat's team wins, else `0`.
//!
//! **Why.** The teams alternate, so this is a game of two players whose position is the heap and
//! the seat to move. Facing no stones is won, since the other team took the last. Any other position
//! is won when the seat can leave the next one a lost heap. Go through the heaps from 1 upwards: of
//! the next seat's lost heaps so far, the largest is the easiest to reach, so it is all that we need
//! to remember.
//!
//! **Cost.** O(nS) time and O(n) memory.
//!
//! **Trap.** The last stone loses: a heap of 1 is lost for every seat.

use poj_games::judge::{Int, Judge, Repeat};
use proconio::input;

const TEAM: Int<usize> = Int("a team size", 0..=100);
const STONES: Int<u32> = Int("a heap size", 0..=100_000);
const LIMIT: Int<u32> = Int("a seat's limit", 1..=1_000_000_000);

fn first_team_wins(stones: u32, limits: &[u32]) -> bool {
    let seats = limits.len();
    // Each seat's largest lost heap so far, and one more entry: the first seat again.
    let mut last_lost: Vec<u32> = vec![1; seats + 1];
    for heap in 2..=stones {
        last_lost[seats] = last_lost[0];
        for seat in 0..seats {
            let wins = heap - last_lost[seat + 1] <= limits[seat];
            last_lost[seat] = if wins { last_lost[seat] } else { heap };
        }
    }
    last_lost[0] != stones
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
