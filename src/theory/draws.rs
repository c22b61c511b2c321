//! Games on a graph with cycles, where play can go on for ever.

use std::collections::VecDeque;

/// What the best play brings to the player to move.
///
/// The numbers count the moves of both players until the end, when the winner hurries and the
/// loser delays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GraphOutcome {
    /// To win from `WonIn(n)`, move to `LostIn(n - 1)`. Moves to other lost vertices may go round
    /// a cycle for ever.
    WonIn(usize),
    /// Every move leads to a won vertex. `LostIn(0)` has no move.
    LostIn(usize),
    /// Neither player can force a win. To hold the draw, move to a drawn vertex.
    Drawn,
}

/// The outcome of each vertex, when a move takes a token from `v` to one of `successors[v]`.
///
/// It works back from the vertices with no move. A vertex is won as soon as one move is known to
/// lead to a lost vertex, and lost as soon as all are known to lead to won ones. The rest is drawn.
///
/// ```
/// use poj_games::theory::graph_outcomes;
/// use poj_games::theory::GraphOutcome::{Drawn, LostIn, WonIn};
///
/// // 0 ← 1 ⇄ 2 ← 3 → 4 ⇄ 5, and 4 → 1.
/// let successors = [vec![], vec![0, 2], vec![1], vec![2, 4], vec![1, 5], vec![4]];
///
/// let outcomes = graph_outcomes(&successors);
/// assert_eq!(outcomes, [LostIn(0), WonIn(1), LostIn(2), WonIn(3), Drawn, Drawn]);
/// ```
///
/// # Panics
///
/// If a successor is not below `successors.len()`. The vertices are numbered from 0.
///
/// # Complexity
///
/// O(vertices + edges).
pub fn graph_outcomes(successors: &[Vec<usize>]) -> Vec<GraphOutcome> {
    use GraphOutcome::{Drawn, LostIn, WonIn};

    let vertices = successors.len();
    let mut outcomes: Vec<GraphOutcome> = vec![Drawn; vertices];
    let mut predecessors: Vec<Vec<usize>> = vec![Vec::new(); vertices];
    // For each vertex, how many of its moves are not yet known to lead to a won vertex.
    let mut hopes: Vec<usize> = successors.iter().map(Vec::len).collect();
    // First in, first out: so the vertices are decided in the order of their numbers of moves.
    let mut decided: VecDeque<usize> = VecDeque::new();
    for (vertex, moves) in successors.iter().enumerate() {
        for &next in moves {
            assert!(next < vertices, "a move leads to {next}, but the vertices are 0..{vertices}");
            predecessors[next].push(vertex);
        }
        if moves.is_empty() {
            outcomes[vertex] = LostIn(0);
            decided.push_back(vertex);
        }
    }
    while let Some(vertex) = decided.pop_front() {
        for &before in &predecessors[vertex] {
            if outcomes[before] != Drawn {
                continue;
            }
            hopes[before] -= 1;
            outcomes[before] = match outcomes[vertex] {
                LostIn(moves) => WonIn(moves + 1),
                WonIn(moves) if hopes[before] == 0 => LostIn(moves + 1),
                _ => continue,
            };
            decided.push_back(before);
        }
    }
    outcomes
}
