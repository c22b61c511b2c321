//! # POJ 3710: Christmas Game
//! <http://poj.org/problem?id=3710>
//!
//! There are several trees, each with a root. Simple cycles may hang from a tree: each cycle
//! touches its tree at exactly one vertex, and no edge is in two cycles. Several cycles may hang
//! from one vertex. A move deletes one edge of one tree, and also everything that is no longer
//! joined to its root. Sally starts, Harry moves next, and a player with no move loses.
//!
//! **Input.** Cases follow each other until the end. The first line of a case has the number of
//! trees (< 100). Each tree starts with a line `m k`, for m < 100 vertices and k < 500 edges. Each
//! of the next k lines has the two ends of one edge (1..=m, in either order). The root is 1. Two
//! edges may join the same two vertices.
//!
//! **Output.** One line per case: `Sally` or `Harry`, for the player who can force a win.
//!
//! **Why.** This is Green Hackenbush. The trees are independent games, and so are the branches that
//! meet at a vertex. So xor their values.
//!
//! - An edge that carries a branch of value g has the value g + 1. Cutting the edge leaves 0. By
//!   induction, the moves in the branch leave each of 1, ..., g, and never g + 1.
//! - Cutting a hanging cycle leaves two paths, and the value of a path is its length. In an even
//!   cycle one length is odd and one is even. Their xor is never 0, so the cycle has the value 0.
//!   In an odd cycle their xor is even, and it is 0 for the middle cut. So the cycle has the value
//!   1.
//!
//! So a cycle has the same value as its edges would have if each stood alone on the vertex. One
//! edge has the value 1, and the xor of these ones is 1 for an odd cycle and 0 for an even cycle.
//! The program therefore xors 1 into the value for each edge on a cycle. The fusion principle,
//! which is not proved here, says that this is right in any graph.
//!
//! **Example.** The sample has two trees:
//!
//! ```text
//!             3---4
//!              \ /      The odd cycle has the value 1.
//!   2           2
//!   |           |       The edge below it makes that 1 + 1 = 2.
//!   1           1
//! value 1     value 2
//! ```
//!
//! 1 ^ 2 = 3, so Sally wins. She cuts the edge 3-4. The two edges above vertex 2 then cancel, and
//! both trees have the value 1.
//!
//! **Finding the cycles.** A depth-first search gives each vertex a depth. The *low link* of a
//! vertex is the least depth that its branch reaches by an edge that the search did not follow. The
//! edge from a vertex to its child is on a cycle exactly when the child's low link is at most the
//! depth of that vertex. This is the usual search for bridges.
//!
//! **Theory.** See "Games on trees" in `docs/theory.md`.
//!
//! **Cost.** O(m + k) per tree. This program accepts any number of trees, m up to 1000, k up to
//! 100,000, and any graph. It ignores what is not joined to the root.
//!
//! **Trap.** A doubled edge is a cycle of two. So the search knows an edge by its number, not by
//! its ends.

use itertools::Itertools;
use poj_games::judge::{Int, Judge, Repeat};
use proconio::input;

const TREES: Int<u64> = Int("a number of trees", 0..=u64::MAX);
const VERTICES: Int<usize> = Int("a number of vertices", 1..=1000);
const EDGES: Int<usize> = Int("a number of edges", 0..=100_000);

/// For each vertex, the number and the other end of each edge that touches it.
type Edges = [Vec<(usize, usize)>];

/// Searches the branch on `vertex`, which was reached by the edge `stem`. Returns its value and its
/// low link. `depth` is 0 for a vertex that has not been reached yet.
fn branch(edges: &Edges, depth: &mut [usize], vertex: usize, stem: usize) -> (u32, usize) {
    let mut value = 0;
    let mut low_link = depth[vertex];
    for &(edge, next) in &edges[vertex] {
        if depth[next] == 0 {
            depth[next] = depth[vertex] + 1;
            let (child_value, child_low_link) = branch(edges, depth, next, edge);
            let is_on_cycle = child_low_link <= depth[vertex];
            value ^= if is_on_cycle { child_value ^ 1 } else { child_value + 1 };
            low_link = low_link.min(child_low_link);
        } else if edge != stem && depth[next] <= depth[vertex] {
            value ^= 1; // This edge leads back, so it closes a cycle.
            low_link = low_link.min(depth[next]);
        }
    }
    (value, low_link)
}

fn tree_value(vertices: usize, ends: &[usize]) -> u32 {
    let mut edges = vec![Vec::new(); vertices + 1];
    for (edge, (&a, &b)) in (1..).zip(ends.iter().tuples()) {
        edges[a].push((edge, b));
        if a != b {
            edges[b].push((edge, a));
        }
    }
    let mut depth = vec![0; vertices + 1];
    depth[1] = 1;
    // The edges are numbered from 1, so the root gets the stem 0.
    branch(&edges, &mut depth, 1, 0).0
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
