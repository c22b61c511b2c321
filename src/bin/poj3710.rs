//! # POJ 3710: Christmas Game
//! <http://poj.org/problem?id=3710>
//!
//! Green Hackenbush, on rooted trees with cycles hanging from them: a move deletes an edge, and all
//! that this cuts off from its root. Sally starts, and a player with no move loses.
//!
//! **Input.** Until the end: the number of trees (< 100); per tree `m k` (m < 100 vertices, k < 500
//! edges) and k edges; the root is 1. We take any number of trees, m up to 1000, k up to 100,000,
//! and any graph; what is not joined to the root has already fallen. POJ's time and memory limits
//! are unconfirmed.
//!
//! **Output.** `Sally` or `Harry`.
//!
//! **Why.** Branches that meet at a vertex are independent games, and so are the trees: xor them.
//!
//! - An edge that carries a branch of value g is worth g + 1. Cutting it leaves 0, and by induction
//!   the moves in the branch leave 1, ..., g and never g + 1.
//! - Cutting a hanging cycle leaves two paths, each worth its length. In an even cycle one is odd
//!   and one even, so their xor is never 0, and the cycle is worth 0. In an odd cycle their xor is
//!   even, and 0 for the middle cut, so the cycle is worth 1.
//!
//! So each edge on a cycle counts as a xor with 1. The fusion principle, not proved here, says that
//! this holds in any graph.
//!
//! **Cost.** O(m + k) per tree.
//!
//! **Trap.** A doubled edge is a cycle of two, so tell edges apart by number and not by their ends.

use itertools::Itertools;
use poj_games::judge::{Int, Judge, Repeat};
use proconio::input;

const TREES: Int<u64> = Int("a number of trees", 0..=u64::MAX);
const VERTICES: Int<usize> = Int("a number of vertices", 1..=1000);
const EDGES: Int<usize> = Int("a number of edges", 0..=100_000);

/// For each vertex, the number and the other end of each edge that touches it.
type Edges = [Vec<(usize, usize)>];

/// The value of all that stands on `vertex`, reached by the edge `stem`, and the least height to
/// which it has an edge. `height` is 0 for a vertex not yet reached.
fn branch(edges: &Edges, height: &mut [usize], vertex: usize, stem: usize) -> (u32, usize) {
    let (mut value, mut lowest) = (0, height[vertex]);
    for &(edge, next) in &edges[vertex] {
        if height[next] == 0 {
            height[next] = height[vertex] + 1;
            let (above, reaches) = branch(edges, height, next, edge);
            let on_cycle = reaches <= height[vertex];
            value ^= if on_cycle { above ^ 1 } else { above + 1 };
            lowest = lowest.min(reaches);
        } else if edge != stem && height[next] <= height[vertex] {
            value ^= 1; // This edge closes a cycle.
            lowest = lowest.min(height[next]);
        }
    }
    (value, lowest)
}

fn tree_value(vertices: usize, ends: &[usize]) -> u32 {
    let mut edges = vec![Vec::new(); vertices + 1];
    for (edge, (&a, &b)) in (1..).zip(ends.iter().tuples()) {
        edges[a].push((edge, b));
        if a != b {
            edges[b].push((edge, a));
        }
    }
    let mut height = vec![0; vertices + 1];
    height[1] = 1;
    branch(&edges, &mut height, 1, 0).0
}

fn main() {
    let mut judge = Judge::open();
    while judge.has_input() {
        input! { from &mut judge, trees: with TREES }
        let mut sum: u32 = 0;
        for _ in 0..trees {
            input! {
                from &mut judge,
                m: with VERTICES,
                k: with EDGES,
                ends: with Repeat(2 * k, Int("a vertex", 1..=m)),
            }
            sum ^= tree_value(m, &ends);
        }
        judge.answer(if sum != 0 { "Sally" } else { "Harry" });
    }
}
