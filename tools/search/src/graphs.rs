//! Help with positions that are undirected graphs.

use crate::Tokens;
use anyhow::Result;
use itertools::Itertools;
use std::collections::HashSet;

/// Each edge as its two ends.
pub type Edges = Vec<[u32; 2]>;

/// The edges that are joined to `root`.
pub fn attached(root: u32, edges: &[[u32; 2]]) -> Edges {
    let ways = edges.iter().flat_map(|&[a, b]| [(a, b), (b, a)]).into_group_map();
    let (mut reached, mut waiting) = (HashSet::from([root]), vec![root]);
    while let Some(vertex) = waiting.pop() {
        waiting
            .extend(ways.get(&vertex).into_iter().flatten().filter(|&&next| reached.insert(next)));
    }
    edges.iter().copied().filter(|[end, _]| reached.contains(end)).collect()
}

/// Reads so many `edges`, between vertices that are numbered from 1.
pub fn read_edges(input: &mut Tokens, vertices: u32, edges: u32) -> Result<Edges> {
    (0..edges).map(|_| Ok([input.number(1..=vertices)?, input.number(1..=vertices)?])).collect()
}

/// `{1-2 2-3}`.
pub fn show_edges(edges: &Edges) -> String {
    format!("{{{}}}", edges.iter().map(|[a, b]| format!("{a}-{b}")).join(" "))
}
