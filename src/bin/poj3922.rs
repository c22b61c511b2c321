//! # POJ 3922: A simple stone game
//! <http://poj.org/problem?id=3922>
//!
//! There is one heap of n stones, and two players take turns. The first move takes from 1 to n - 1
//! stones. Each later move takes at least one stone, and at most k times as many as the move
//! before. Whoever takes the last stone wins.
//!
//! **Input.** The first line has the number of cases T (1..=20). Each case is one line `n k`, with
//! n in 2..=10^8 and k in 1..=10^5.
//!
//! **Output.** One line for case i, counted from 1. It is `Case i: x` if the first player can force
//! a win, where x is the least number of stones that a winning first move takes. Otherwise it is
//! `Case i: lose`.
//!
//! **Why.** Build a sequence that starts with 1. The term after a is a + b, where b is the least
//! term with k × b ≥ a. For k = 1 these are the powers of 2, and for k = 2 the Fibonacci numbers.
//!
//! A sum of terms is *spaced* if each part is more than k times the next smaller part. For k = 2,
//! 13 + 5 + 2 is spaced, and 13 + 8 is not.
//!
//! Every heap has a spaced sum: always use the largest term that fits. If that is a, the rest is
//! below b, because the next term a + b does not fit. So the next part c has k × c < a.
//!
//! A heap has no other spaced sum. By induction, a spaced sum whose largest part is a stays below
//! a + b, so it must start with the largest term that fits.
//!
//! Let p be the least part of the heap's spaced sum. The player to move wins exactly when the rules
//! allow taking p:
//!
//! - Taking p leaves nothing, or a least part above k × p. The opponent may not take that many.
//! - Taking x < p leaves a least part of at most k × x, which the opponent may take. That part is
//!   the least part of p - x. If it were above k × x, it would be above k times each part of x. The
//!   parts of p - x and of x would then be a spaced sum for p. But p is a term, so its only spaced
//!   sum is p alone.
//!
//! So whoever takes the least part can do so on every turn, and wins. Whoever takes less gives that
//! plan to the opponent. The first move may take anything except the whole heap. If n is a term,
//! then taking p = n is not allowed, and n is lost. Otherwise p is the least winning move.
//!
//! **Example.** For k = 2 the terms are 1, 2, 3, 5, 8, 13, 21. Start from n = 20:
//!
//! ```text
//! 20 = 13 + 5 + 2     You take 2. The opponent may take at most 4, and so not 5.
//! 18 = 13 + 5         Suppose that the opponent takes 1.
//! 17 = 13 + 3 + 1     You may take the least part again.
//! ```
//!
//! **Theory.** See "Won and lost positions" in `docs/theory.md`.
//!
//! **Cost.** O(k log(n / k) + k) terms: about 750,000 at the statement's bounds. This program
//! accepts any T, n from 1 to 2^31 - 1, and k up to 10^6.
//!
//! **Trap.** k × b does not fit in 32 bits.

use poj_games::judge::{Int, Judge};
use proconio::input;

const CASES: Int<u64> = Int("a number of cases", 0..=u64::MAX);
const STONES: Int<u32> = Int("a heap size", 1..=(1 << 31) - 1);
const FACTOR: Int<u32> = Int("a factor", 1..=1_000_000);

/// The sequence, up to the first term that is at least `stones`.
fn lost_heaps(stones: u32, k: u32) -> Vec<u32> {
    let mut terms: Vec<u32> = vec![1];
    let mut a = 1;
    let mut index_of_b = 0;
    while a < stones {
        while u64::from(k) * u64::from(terms[index_of_b]) < u64::from(a) {
            index_of_b += 1;
        }
        a += terms[index_of_b];
        terms.push(a);
    }
    terms
}

fn least_winning_move(stones: u32, k: u32) -> Option<u32> {
    let terms = lost_heaps(stones, k);
    // Remove the largest term that fits, until the rest is a term. That is the least part.
    let mut rest = stones;
    while let Err(first_too_large) = terms.binary_search(&rest) {
        rest -= terms[first_too_large - 1];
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
