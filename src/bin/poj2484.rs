//! # POJ 2484: A Funny Game
//! <http://poj.org/problem?id=2484>
//!
//! n coins lie in a ring, and a move takes one coin or two neighbours; a gap stays a gap. Alice
//! starts, and whoever takes the last coin wins.
//!
//! **Input.** One n (1..=10^6) per line, closed by `0`. We take any `u64`.
//!
//! **Output.** `Alice` or `Bob`.
//!
//! **Why.** With one or two coins Alice takes them all. With more, her first move leaves a single
//! row. Bob takes its middle coin, or its middle two if its length is even, which leaves two equal
//! rows, possibly empty. From then on, whatever Alice does in one row he mirrors in the other. The
//! rows are equal again after each of his moves, so he always has a reply, and takes the last coin.
//!
//! **Cost.** O(1).
//!
//! **Trap.** n = 2 is Alice's: the two coins are neighbours.

use poj_games::judge::{Int, Judge};
use proconio::input;

const COINS: Int<u64> = Int("a number of coins", 0..=u64::MAX);

fn alice_wins(coins: u64) -> bool {
    coins <= 2
}

fn main() {
    let mut judge = Judge::open();
    while judge.has_input() {
        input! { from &mut judge, coins: with COINS }
        if coins == 0 {
            break;
        }
        judge.answer(if alice_wins(coins) { "Alice" } else { "Bob" });
    }
}
