//! # POJ 2960: S-Nim
//! <http://poj.org/problem?id=2960>
//!
//! There are several heaps of stones and a set S of numbers. Two players take turns. A move takes
//! stones from one heap, and their number must be in S. A player with no move loses.
//!
//! **Input.** A line with `0` in place of k ends the input. Each case before it has these lines:
//!
//! - One line has k (1..=100), and then the k members of S (1..=10000, in any order).
//! - One line has the number of positions m (1..=100).
//! - Each position has one line: l (1..=100), and then the sizes of l heaps (0..=10000).
//!
//! **Output.** One line per case, with a letter for each position and no spaces: `W` if the player
//! to move can force a win, else `L`.
//!
//! **Why.** Give a single heap the value g(n) = mex { g(n - s) : s in S, s ≤ n }. By the meaning of
//! mex, a move can reach every smaller value and never the same value, just as from a Nim heap of
//! size g(n). A move may also reach a larger value, but then the opponent can move back to the
//! value g(n). So the heaps play like Nim heaps of their values. The player to move wins when the
//! xor of the values is not 0.
//!
//! **Example.** The sample starts with S = {2, 5}. Each value is the mex of the values 2 and 5
//! places to its left:
//!
//! ```text
//! n           0  1  2  3  4  5  6  7  8  9 10 11 12
//! g(n - 2)          0  0  1  1  0  2  1  0  0  1  1
//! g(n - 5)                   0  0  1  1  0  2  1  0
//! g(n)        0  0  1  1  0  2  1  0  0  1  1  0  2
//! ```
//!
//! The heaps 5 and 12 have the xor 2 ^ 2 = 0, so their letter is `L`. The heaps 2, 4 and 7 have
//! 1 ^ 0 ^ 0 = 1, so their letter is `W`. Emptying the heap of 2 wins. So does lowering 4 to 2,
//! which raises a value and leaves 1 ^ 1 ^ 0 = 0.
//!
//! **Theory.** See "Mex and Grundy values" and "Sums" in `docs/theory.md`.
//!
//! **Cost.** O(k × the largest heap) per set, and O(l) per position. This program accepts k up to
//! 1000, members up to 10^9 with repeats, m and l up to 1,000,000, and heaps up to 100,000.
//!
//! **Trap.** S is not sorted in the input. Each new set needs new values.

use itertools::Itertools;
use poj_games::judge::{Int, Judge, List};
use poj_games::theory::{mex, nim_sum};
use proconio::input;

const STEPS: Int<usize> = Int("a size of S", 0..=1000);
const STEP: Int<usize> = Int("a member of S", 1..=1_000_000_000);
const POSITIONS: Int<usize> = Int("a number of positions", 0..=1_000_000);
const HEAPS: Int<usize> = Int("a number of heaps", 0..=1_000_000);
const HEAP: Int<usize> = Int("a heap size", 0..=100_000);

/// `steps` is S, ascending. `g` holds the values known so far, and grows to hold these heaps.
fn mover_wins(steps: &[usize], g: &mut Vec<u32>, heaps: &[usize]) -> bool {
    let largest = heaps.iter().copied().max().unwrap_or(0);
    for n in g.len()..=largest {
        let heaps_left = steps.iter().map_while(|&step| n.checked_sub(step));
        g.push(mex(heaps_left.map(|left| g[left])));
    }
    nim_sum(heaps.iter().map(|&heap| g[heap])) != 0
}

fn main() {
    let mut judge = Judge::open();
    while judge.has_input() {
        input! { from &mut judge, steps: with List(STEPS, STEP) }
        if steps.is_empty() {
            break;
        }
        let steps = steps.into_iter().sorted_unstable().collect_vec();
        let mut values = Vec::new();
        let mut letters = String::new();
        input! { from &mut judge, positions: with POSITIONS }
        for _ in 0..positions {
            input! { from &mut judge, heaps: with List(HEAPS, HEAP) }
            letters.push(if mover_wins(&steps, &mut values, &heaps) { 'W' } else { 'L' });
        }
        judge.answer(letters);
    }
}
