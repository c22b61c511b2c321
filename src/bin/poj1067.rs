//! # POJ 1067: Taking stones (取石子游戏)
//! <http://poj.org/problem?id=1067>
//!
//! There are two heaps of stones, and two players take turns. A move takes any positive number of
//! stones from one heap, or the same number from both. Whoever takes the last stone wins.
//!
//! **Input.** Each line is one case, until the end. It has the heaps `a b` (0..=10^9). `0 0` is a
//! position too: the first player has no move there, and loses.
//!
//! **Output.** One line per case: `1` if the first player can force a win, else `0`.
//!
//! **Why.** This is Wythoff's game. Let φ ≈ 1.618 be the golden ratio. The lost positions are the
//! pairs (⌊dφ⌋, ⌊dφ²⌋) for d = 0, 1, 2, ...: (0, 0), (1, 2), (3, 5), (4, 7), and so on. Two facts
//! about these pairs give the proof.
//!
//! First, each difference occurs in exactly one pair. Since φ² = φ + 1, pair d has the difference
//! d.
//!
//! Second, each positive integer occurs in exactly one pair. Below N there are ⌊N/φ⌋ positive
//! multiples of φ, and ⌊N/φ²⌋ of φ². N/φ and N/φ² are irrational and add up to N, so there are
//! N - 1 multiples in all. Below N + 1 there are N of them. So exactly one lies between N and
//! N + 1.
//!
//! - A move keeps one heap or keeps the difference. So no move leads from one pair to another.
//! - From any other position a ≤ b, some move leads to a pair. Find the pair that holds a. If its
//!   other number is below b, lower b to that number. If not, that pair has a difference above
//!   b - a. Then the pair with the difference b - a is smaller, and taking from both heaps reaches
//!   it.
//!
//! **Example.** These are the first lost pairs:
//!
//! ```text
//! d       0        1        2        3        4
//! dφ      0        1.62     3.24     4.85     6.47
//! pair    (0, 0)   (1, 2)   (3, 5)   (4, 7)   (6, 10)
//! ```
//!
//! `7 11` has the difference 4, but that pair starts with 6. So `7 11` is won. The pair that holds
//! 7 is (4, 7), and lowering 11 to 4 reaches it.
//!
//! `4 6` is won too. The pair that holds 4 is again (4, 7), but 6 cannot go up to 7. So keep the
//! difference 2, and take one stone from both heaps. That leaves (3, 5).
//!
//! **Theory.** See "Wythoff's game" in `docs/theory.md`.
//!
//! **Cost.** O(1). This program accepts heaps up to 10^18.
//!
//! **Trap.** `f64` gets ⌊dφ⌋ wrong within the bounds, for example at `165580140 267914295`. So
//! compare integers: φ² = φ + 1 gives that x ≤ dφ exactly when x² ≤ d(x + d).

use poj_games::judge::{Int, Judge};
use proconio::input;

const HEAP: Int<u64> = Int("a heap size", 0..=1_000_000_000_000_000_000);

fn first_player_wins(a: u64, b: u64) -> bool {
    let small = u128::from(a.min(b));
    let d = u128::from(a.abs_diff(b));
    let at_most_d_phi = |x: u128| x * x <= d * (x + d);
    let small_is_floor_of_d_phi = at_most_d_phi(small) && !at_most_d_phi(small + 1);
    !small_is_floor_of_d_phi
}

fn main() {
    let mut judge = Judge::open();
    while judge.has_input() {
        input! { from &mut judge, a: with HEAP, b: with HEAP }
        judge.answer(if first_player_wins(a, b) { "1" } else { "0" });
    }
}
