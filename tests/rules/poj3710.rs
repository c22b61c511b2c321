//! Christmas Game: delete an edge, and all that it cuts off from the root.

pub use referee::rules::graphs::{attached, read_edges, show_edges, Edges};
use referee::rules::prelude::*;

struct Hackenbush;
register!(Hackenbush);

fn case(trees: Vec<Edges>) -> String {
    let tree = |edges: &Edges| {
        let vertices = edges.iter().flatten().max().unwrap_or(&1);
        chain([format!("{vertices} {}", edges.len())], edges.iter().map(spaced)).join("\n")
    };
    chain([trees.len().to_string()], trees.iter().map(tree)).join("\n")
}

impl Rules for Hackenbush {
    type Position = Vec<Edges>;
    const FRAME: Frame = Frame::ToTheEnd;
    const ANSWERS: [&str; 2] = ["Sally", "Harry"];
    const EXACT: bool = true;
    const TABLE: u64 = 3;
    const TESTED: u64 = 5;

    fn moves(trees: &Vec<Edges>) -> impl IntoIterator<Item = Vec<Edges>> {
        trees.iter().enumerate().flat_map(move |(i, edges)| {
            (0..edges.len())
                .map(move |cut| replaced(trees, i, [attached(1, &replaced(edges, cut, []))]))
        })
    }

    fn parts(trees: &Vec<Edges>) -> Vec<Vec<Edges>> {
        trees.iter().map(|edges| vec![edges.clone()]).collect()
    }

    fn read(input: &mut Tokens) -> Result<Vec<Vec<Edges>>> {
        let trees = (0..input.number::<usize>(0..)?).map(|_| {
            let (vertices, edges) = (input.number(1..)?, input.number(0..)?);
            Ok(attached(1, &read_edges(input, vertices, edges)?))
        });
        Ok(vec![trees.collect::<Result<_>>()?])
    }

    fn show(trees: &Vec<Edges>) -> String {
        trees.iter().map(show_edges).join(" + ")
    }

    /// Every connected graph on five vertices with up to `range` edges, doubled ones too.
    fn small(range: u64) -> Small {
        let pairs = iproduct!(1..=5, 1..=5).filter(|(a, b)| a < b).map(<[u32; 2]>::from);
        let graphs =
            (1..=range as usize).flat_map(move |k| pairs.clone().combinations_with_replacement(k));
        Small::list(
            graphs.filter(|edges| attached(1, edges) == *edges).map(|edges| case(vec![edges])),
        )
    }

    fn random() -> impl Strategy<Value = String> {
        let edges = |most| vec([1..=5u32, 1..=5u32], 0..=most);
        (edges(7), vec(edges(3), 0..=2))
            .prop_map(|(large, small)| case([vec![large], small].concat()))
    }
}
