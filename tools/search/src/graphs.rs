//! Helpers for positions that are undirected graphs.

use crate::Tokens;
use anyhow::Result;
use itertools::Itertools;
use std::collections::HashSet;

/// A list of edges, each given as its two ends.
pub type Edges = Vec<[u32; 2]>;

/// Returns the edges that a path connects to `root`.
pub fn attached(root: u32, edges: &[[u32; 2]]) -> Edges {
    let neighbours = edges.iter().flat_map(|&[a, b]| [(a, b), (b, a)]).into_group_map();
    let mut reached = HashSet::from([root]);
    let mut stack = vec![root];
    while let Some(vertex) = stack.pop() {
        stack.extend(
            neighbours.get(&vertex).into_iter().flatten().filter(|&&next| reached.insert(next)),
        );
    }
    edges.iter().copied().filter(|[end, _]| reached.contains(end)).collect()
}

/// Reads `edges` pairs of vertices. The vertices are numbered from 1 to `vertices`.
pub fn read_edges(input: &mut Tokens, vertices: u32, edges: u32) -> Result<Edges> {
    (0..edges).map(|_| Ok([input.number(1..=vertices)?, input.number(1..=vertices)?])).collect()
}

/// Formats the edges as `{1-2 2-3}`.
pub fn show_edges(edges: &Edges) -> String {
    format!("{{{}}}", edges.iter().map(|[a, b]| format!("{a}-{b}")).join(" "))
}
