//! # POJ 2425: A Chess Game
//! <http://poj.org/problem?id=2425>
//!
//! Tokens stand on the vertices of a directed graph with no cycle, and two players take turns. A
//! move takes one token along one edge. Tokens may share a vertex, and a player with no move loses.
//!
//! **Input.** Graphs follow each other until the end. Each graph has these lines:
//!
//! - One line has the number of vertices N (1..=1000).
//! - Each vertex, from 0 to N - 1, has one line: its number of edges, and then the vertices that
//!   they lead to.
//! - Each query has one line: M (1..=10), and then the vertices of M tokens.
//! - A line with `0` ends the queries of that graph.
//!
//! **Output.** One line per query: `WIN` if the first player can force a win, else `LOSE`.
//!
//! **Why.** This is the Sprague-Grundy theorem in its plainest form: every finite impartial game is
//! a token on such a graph. The value of a vertex is the mex of the values of its successors. So a
//! token can move to every smaller value and never to the same value, like a Nim heap of that size.
//! It may also move to a larger value, but then the opponent can move it back to the old value.
//!
//! Tokens do not block each other, so together they play like Nim. The player to move wins when the
//! xor of their values is not 0.
//!
//! **Example.** This is the first graph of the sample. Start at the vertices with no move:
//!
//! ```text
//! 0 ---> 2 ---> 3        g(1) = g(3) = mex {}           = 0
//! |                      g(2) = mex {g(3)}              = 1
//! v                      g(0) = mex {g(1), g(2)}        = 2
//! 1
//! ```
//!
//! Tokens on 0 and 2 have the xor 2 ^ 1 = 3, so the first player wins. The winning move takes the
//! token from 0 to 2, which leaves 1 ^ 1 = 0. Then each player has exactly one more move.
//!
//! Won and lost would not be enough here. A single token wins from 0 and also from 2. Yet tokens on
//! 0 and 2 are won, and tokens on 2 and 2 are lost.
//!
//! **Theory.** See "Mex and Grundy values" and "Sums" in `docs/theory.md`.
//!
//! **Cost.** O(N + edges) per graph, and O(M) per query. This program accepts N, M and the number
//! of edges from one vertex up to 1,000,000.
//!
//! **Trap.** The `0` closes the queries of one graph, not the file. An edge may lead to a higher or
//! a lower vertex, so one pass over the vertices cannot find the values. A search can.

use poj_games::judge::{Int, Judge, List, Repeat};
use poj_games::theory::{nim_sum, Cycle, Grundy};
use proconio::input;

const VERTICES: Int<u32> = Int("a number of vertices", 0..=1_000_000);
const DEGREE: Int<usize> = Int("an out-degree", 0..=1_000_000);
const TOKENS: Int<usize> = Int("a number of tokens", 0..=1_000_000);

fn vertex_values(successors: &[Vec<u32>]) -> Result<Vec<u32>, Cycle<usize>> {
    let moves = |&vertex: &usize| successors[vertex].iter().map(|&next| [next as usize]);
    // A vertex is its own place in the table, which is faster than `Grundy::from_moves`.
    let mut game = Grundy::new(moves, |&vertex: &usize| vertex);
    (0..successors.len()).map(|vertex| game.value(vertex)).collect()
}

fn first_player_wins(values: &[u32], tokens: &[u32]) -> bool {
    nim_sum(tokens.iter().map(|&vertex| values[vertex as usize])) != 0
}

fn main() {
    let mut judge = Judge::open();
    while judge.has_input() {
        input! { from &mut judge, n: with VERTICES }
        if n == 0 {
            continue; // The last graph had a second closing 0.
        }
        let vertex = || Int("a vertex", 0..=n - 1);
        input! { from &mut judge, successors: with Repeat(n as usize, List(DEGREE, vertex())) }
        let values = vertex_values(&successors).unwrap_or_else(|Cycle(vertex)| {
            judge.refuse(format!("the graph that ends here has a cycle through vertex {vertex}"))
        });
        while judge.has_input() {
            input! { from &mut judge, tokens: with List(TOKENS, vertex()) }
            if tokens.is_empty() {
                break;
            }
            judge.answer(if first_player_wins(&values, &tokens) { "WIN" } else { "LOSE" });
        }
    }
}
