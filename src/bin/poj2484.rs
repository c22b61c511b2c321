//! # POJ 2484: A Funny Game
//! <http://poj.org/problem?id=2484>
//!
//! n coins lie in a ring. A move takes one coin, or two coins that touch. The coins do not move to
//! fill a gap. Alice starts, Bob moves next, and whoever takes the last coin wins.
//!
//! **Input.** Each line is one case, and has n (1..=10^6). A line with `0` ends the input.
//!
//! **Output.** One line per case: `Alice` or `Bob`, for the player who can force a win.
//!
//! **Why.** With one or two coins, Alice takes them all. With more, her first move leaves a single
//! row. Bob takes its middle coin, or its middle two if its length is even. That leaves two equal
//! rows, which may be empty.
//!
//! From then on, Bob mirrors Alice: whatever she does in one row, he does in the other. The rows
//! are equal again after each of his moves. So he always has a reply, and he takes the last coin.
//!
//! **Example.** Here is a game with 9 coins. `x` is a coin that has just been taken.
//!
//! ```text
//! Alice   x o o o o o o o o     opens the ring, and leaves a row of 8
//! Bob     . o o o x x o o o     leaves two rows of 3
//! Alice   . x o o . . o o o
//! Bob     . . o o . . o o x     mirrors her move
//! Alice   . . o o . . x x .
//! Bob     . . x x . . . . .     mirrors her move, and wins
//! ```
//!
//! **Theory.** See "Mirroring" in `docs/theory.md`.
//!
//! **Cost.** O(1). This program accepts any `u64`.
//!
//! **Trap.** Alice wins for n = 2, because the two coins touch.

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
