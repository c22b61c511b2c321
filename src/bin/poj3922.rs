//! # POJ 3922: A simple stone game
//! <http://poj.org/problem?id=3922>
//!
//! From one heap of n, the first move takes 1 to n - 1 stones, and each later move at most k times
//! the one before. Whoever takes the last stone wins.
//!
//! **Input.** t (≤ 20); per case `n k` (n in 2..=10^8, k in 1..=10^5). We take any t, n in 1..=10^9
//! and k up to 10^6.
//!
//! **Output.** `Case i: lose`, or `Case i: x` with the least winning first move.
//!
//! **Why.** Build a sequence from 1: the term after a is a + b, where b is the least term with kb ≥
//! a. For k = 1 these are the powers of 2, and for k = 2 the Fibonacci numbers.
//!
//! Write a heap as a sum of terms, always taking the largest that fits. After taking a, less than
//! its b remains, so the next part c has kc < a: call such a sum spaced. By induction a spaced sum
//! whose largest part is a stays below a + b, so a heap has no spaced sum but this one. The mover
//! wins exactly when allowed to take its least part, t:
//!
//! - Taking t leaves nothing, or a least part above kt, out of the opponent's reach.
//! - Taking x < t leaves a least part of at most kx, within reach. Otherwise the parts of t - x and
//!   of x together would be a second spaced sum for t.
//!
//! The first move may take anything but the whole heap. So n is lost when it is itself a term, and
//! otherwise its least part is the least winning move.
//!
//! **Cost.** O(k log(n / k) + k) terms: about 750,000 at the bounds.
//!
//! **Trap.** kb passes 32 bits.

use poj_games::judge::{Int, Judge};
use proconio::input;

const CASES: Int<u64> = Int("a number of cases", 0..=u64::MAX);
const STONES: Int<u32> = Int("a heap size", 1..=1_000_000_000);
const FACTOR: Int<u32> = Int("a factor", 1..=1_000_000);

/// The sequence, up to the first term that is at least `stones`.
fn lost_heaps(stones: u32, k: u32) -> Vec<u32> {
    let mut terms: Vec<u32> = vec![1];
    let (mut last, mut b) = (1, 0);
    while last < stones {
        while u64::from(k) * u64::from(terms[b]) < u64::from(last) {
            b += 1;
        }
        last += terms[b];
        terms.push(last);
    }
    terms
}

fn least_winning_move(stones: u32, k: u32) -> Option<u32> {
    let terms = lost_heaps(stones, k);
    let mut rest = stones;
    while let Err(above) = terms.binary_search(&rest) {
        rest -= terms[above - 1];
    }
    (rest < stones).then_some(rest)
}

fn main() {
    let mut judge = Judge::open();
    input! { from &mut judge, cases: with CASES }
    for case in 1..=cases {
        input! { from &mut judge, stones: with STONES, k: with FACTOR }
        match least_winning_move(stones, k) {
            Some(take) => judge.answer(format!("Case {case}: {take}")),
            None => judge.answer(format!("Case {case}: lose")),
        }
    }
    judge.warn_of_more_cases();
}
