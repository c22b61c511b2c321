//! # POJ 2311: Cutting Game
//! <http://poj.org/problem?id=2311>
//!
//! From a W × H sheet, a move cuts any one piece in two along a grid line. Whoever first cuts out a
//! 1 × 1 piece wins.
//!
//! **Input.** `W H` (2..=200) per line, until the end. We take sides up to 2000.
//!
//! **Output.** `WIN` or `LOSE`, for the first player.
//!
//! **Why.** A 1 × 1 can only come from a strip of width 1, and whoever leaves such a strip loses on
//! the next move. So forbid those cuts: a player who has no other has lost. Now the game ends the
//! usual way, and its pieces are independent games. By Sprague-Grundy, a cut is worth the xor of
//! the two parts that it leaves, and a piece is worth the mex of its cuts, in both directions:
//!
//! ```text
//! g(w, h) = mex { g(x, h) ^ g(w - x, h) for 2 ≤ x ≤ w - 2,
//!                 g(w, y) ^ g(w, h - y) for 2 ≤ y ≤ h - 2 }
//! ```
//!
//! The first player wins when g(W, H) is not 0.
//!
//! **Cost.** O(S³) once, where S is the longest side in the input; then O(1) per sheet.
//!
//! **Trap.** Making 1 × 1 a lost position and allowing every cut is wrong. The first 1 × 1 ends the
//! whole game, not one piece of it, so the pieces would not be independent.

use poj_games::judge::{Int, Judge};
use poj_games::theory::mex;
use proconio::input;
use std::iter::zip;

const SIDE: Int<usize> = Int("a side", 2..=2000);

/// The values of the cuts across a side of this length. `row[x]` is the value of a part x long.
fn cuts(row: &[u32], length: usize) -> impl Iterator<Item = u32> + '_ {
    // Pair x with length - x. A cut beyond the middle leaves the same parts as one before it.
    let other_parts = row[..length - 1].iter().rev();
    zip(&row[2..length / 2 + 1], other_parts).map(|(part, other)| part ^ other)
}

/// `g` is the square table of the values known so far, and grows to hold this sheet.
fn first_player_wins(g: &mut Vec<Vec<u32>>, width: usize, height: usize) -> bool {
    for w in g.len()..=width.max(height) {
        g.push(Vec::new());
        g.iter_mut().for_each(|row| row.resize(w + 1, 0));
        for h in 2..=w {
            g[w][h] = mex(cuts(&g[h], w).chain(cuts(&g[w], h)));
            g[h][w] = g[w][h];
        }
    }
    g[width][height] != 0
}

fn main() {
    let mut judge = Judge::open();
    let mut values: Vec<Vec<u32>> = Vec::new();
    while judge.has_input() {
        input! { from &mut judge, width: with SIDE, height: with SIDE }
        judge.answer(if first_player_wins(&mut values, width, height) { "WIN" } else { "LOSE" });
    }
}
