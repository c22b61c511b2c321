//! # POJ 2311: Cutting Game
//! <http://poj.org/problem?id=2311>
//!
//! Play starts with a sheet of W × H squares, and two players take turns. A move cuts any one piece
//! in two, straight along a grid line. Both parts stay in play. Whoever first cuts out a 1 × 1
//! piece wins.
//!
//! **Input.** Each line is one case, until the end. It has `W H` (2..=200).
//!
//! **Output.** One line per case: `WIN` if the first player can force a win, else `LOSE`.
//!
//! **Why.** A 1 × 1 piece can only come from a strip of width 1. Whoever leaves such a strip loses
//! on the next move. So forbid those cuts: a player who has no other cut has lost. Now the game
//! ends in the usual way, and its pieces are independent games.
//!
//! By the Sprague-Grundy theorem, a cut leads to the xor of the values of its two parts. The value
//! of a piece is the mex over its cuts, in both directions. The cut at w - x leaves the same parts
//! as the cut at x, so it is enough to go to the middle:
//!
//! ```text
//! g(w, h) = mex { g(x, h) ^ g(w - x, h) for 2 ≤ x ≤ w / 2,
//!                 g(w, y) ^ g(w, h - y) for 2 ≤ y ≤ h / 2 }
//! ```
//!
//! The formula needs only smaller pieces, so the code fills a table from small to large. The first
//! player wins when g(W, H) is not 0.
//!
//! **Example.** 2 × 3 and 3 × 3 have no allowed cut, so their value is 0. 4 × 3 has one cut, into
//! two pieces of 2 × 3, so its value is mex {0 ^ 0} = 1. 6 × 3 has two cuts:
//!
//! ```text
//! # # | # # # #        # # # | # # #
//! # # | # # # #        # # # | # # #
//! # # | # # # #        # # # | # # #
//!  0  ^    1  = 1        0   ^   0  = 0
//! ```
//!
//! So g(6, 3) = mex {1, 0} = 2. The first player wins with the second cut, which leaves 0.
//!
//! **Theory.** See "Mex and Grundy values" and "Sums" in `docs/theory.md`.
//!
//! **Cost.** O(W H (W + H)) for one sheet. A later sheet pays only for the pieces that are new.
//! This program accepts sides up to 2000, but a sheet of 2000 × 2000 takes about 20 seconds.
//!
//! **Trap.** It is wrong to allow every cut and to call 1 × 1 a lost position. The first 1 × 1 ends
//! the whole game and not just one piece, so the pieces would not be independent.

use poj_games::judge::{Int, Judge};
use poj_games::theory::mex;
use proconio::input;

const SIDE: Int<usize> = Int("a side", 2..=2000);

/// Grows the table `g` until it holds every piece that fits in a sheet of `width` × `height`.
fn grow(g: &mut Vec<Vec<u32>>, width: usize, height: usize) {
    // No piece has a side of 0 or 1, so a new row starts with two values that are never read.
    g.resize(g.len().max(width + 1), vec![0, 0]);
    for w in 2..=width {
        // Row w keeps its values from earlier sheets, so h starts at the first missing value.
        for h in g[w].len()..=height {
            let width_cuts = (2..=w / 2).map(|x| g[x][h] ^ g[w - x][h]);
            let height_cuts = (2..=h / 2).map(|y| g[w][y] ^ g[w][h - y]);
            let value = mex(width_cuts.chain(height_cuts));
            g[w].push(value);
        }
    }
}

/// `g` keeps its values from one case to the next.
fn first_player_wins(g: &mut Vec<Vec<u32>>, width: usize, height: usize) -> bool {
    let is_known = width < g.len() && height < g[width].len();
    if !is_known {
        grow(g, width, height);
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
