//! # POJ 2975: Nim
//! <http://poj.org/problem?id=2975>
//!
//! There are several heaps of stones, and two players take turns. A move takes any positive number
//! of stones from one heap, and whoever takes the last stone wins. Count the first moves after
//! which the first player can force a win.
//!
//! **Input.** Each case has two lines. The first has n (1..=1000), and the second has the sizes of
//! n heaps (1..=10^9). A line with `0` in place of n ends the input.
//!
//! **Output.** One line per case, with the count.
//!
//! **Why.** A move wins when it leaves a lost position. By Bouton's theorem, that is a position
//! whose heaps have xor 0. Let the xor be k now, and pick a heap a. The other heaps have xor a ^ k,
//! so a must become exactly a ^ k. A move can do that only if a ^ k < a. So each heap gives one
//! winning move or none. When k = 0, no heap gives one.
//!
//! **Example.** The heaps 1, 4, 6 and 7 have the xor k = 4, which is 100 in binary:
//!
//! ```text
//! a           a ^ k
//! 1 = 001     101 = 5     a heap cannot grow
//! 4 = 100     000 = 0     take 4
//! 6 = 110     010 = 2     take 4
//! 7 = 111     011 = 3     take 4
//! ```
//!
//! So the count is 3. These are exactly the heaps that have the highest bit of k.
//!
//! **Theory.** See "Nim" in `docs/theory.md`.
//!
//! **Cost.** O(n). This program accepts up to 1,000,000 heaps of any `u64`, empty ones too.
//!
//! **Trap.** The test is `<` and not `<=`. With k = 0, `<=` would count taking nothing as a move.

use poj_games::judge::{Int, Judge, List};
use poj_games::theory::winning_moves;
use proconio::input;

const HEAPS: Int<usize> = Int("a number of heaps", 0..=1_000_000);
const HEAP: Int<u64> = Int("a heap size", 0..=u64::MAX);

fn count_winning_moves(heaps: &[u64]) -> usize {
    winning_moves(heaps).count()
}

fn main() {
    let mut judge = Judge::open();
    while judge.has_input() {
        input! { from &mut judge, heaps: with List(HEAPS, HEAP) }
        if heaps.is_empty() {
            break;
        }
        judge.answer(count_winning_moves(&heaps).to_string());
    }
}
