//! # POJ 2311: Cutting Game
//! <http://poj.org/problem?id=2311>
//!
//! Play starts with a W × H sheet. A move cuts any one piece in two along a grid line. Whoever
//! first cuts out a 1 × 1 piece wins.
//!
//! **Input.** `W H` (2..=200) per line, until the end. This program accepts sides up to 2000, but
//! a sheet of 2000 × 2000 takes seconds.
//!
//! **Output.** `WIN` or `LOSE`, for the first player.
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
//! Turning a piece changes nothing, so g(h, w) = g(w, h), and the code computes only h ≤ w. The
//! first player wins when g(W, H) is not 0.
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
//! **Cost.** O(W H (W + H)) for one sheet. A later sheet pays only for the pieces that are new.
//!
//! **Trap.** It is wrong to allow every cut and to call 1 × 1 a lost position. The first 1 × 1 ends
//! the whole game and not just one piece, so the pieces would not be independent.

use poj_games::judge::{Int, Judge};
use poj_games::theory::mex;
use proconio::input;

const SIDE: Int<usize> = Int("a side", 2..=2000);

/// The value of each cut that splits a side of length n. `row` holds the values for the shorter
/// lengths 0 to n - 1.
fn cuts(row: &[u32]) -> impl Iterator<Item = u32> + '_ {
    let n = row.len();
    (2..n / 2 + 1).map(move |x| row[x] ^ row[n - x])
}

/// Grows the table `g` until it holds every piece that fits in a sheet of `long` × `short`.
fn grow(g: &mut Vec<Vec<u32>>, long: usize, short: usize) {
    g.resize(g.len().max(long + 1), Vec::new());
    // A row's length is the index of its first missing value, so both loops skip the known pieces.
    for w in g[short].len()..=long {
        for h in g[w].len()..=short.min(w) {
            // Row h ends just before g[h][w], and row w ends just before g[w][h].
            let value = mex(cuts(&g[h]).chain(cuts(&g[w])));
            g[w].push(value);
            if h != w {
                g[h].push(value);
            }
        }
    }
}

/// `g` keeps its values from one case to the next.
fn first_player_wins(g: &mut Vec<Vec<u32>>, width: usize, height: usize) -> bool {
    grow(g, width.max(height), width.min(height));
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
