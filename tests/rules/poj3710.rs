//! Christmas Game: delete an edge, and all that it cuts off from the root.

pub use referee::rules::graphs::{attached, read_edges, show_edges, Edges};
use referee::rules::prelude::*;

struct Hackenbush;
register!(Hackenbush);

/// A tree as the statement has it: cycles hang from its trunk, and nothing hangs from a cycle.
#[derive(Clone)]
struct Tree {
    trunk: Vec<u32>,
    edges: Edges,
}

impl Tree {
    fn root() -> Self {
        Self { trunk: vec![1], edges: vec![] }
    }

    /// Adds `length` edges at `foot`. One edge extends the trunk, and more edges make a cycle.
    fn grown(mut self, foot: u32, length: u32) -> Self {
        let new = vertices(&self.edges) + 1;
        if length == 1 {
            self.trunk.push(new);
            self.edges.push([foot, new]);
        } else {
            let cycle = chain!([foot], new..new + length - 1, [foot]);
            self.edges.extend(cycle.tuple_windows().map(|(a, b)| [a, b]));
        }
        self
    }
}

fn trees_with(edges: u32) -> Box<dyn Iterator<Item = Tree>> {
    if edges == 0 {
        return Box::new([Tree::root()].into_iter());
    }
    Box::new((1..=edges).flat_map(move |length| {
        trees_with(edges - length).flat_map(move |tree| {
            tree.trunk.clone().into_iter().map(move |foot| tree.clone().grown(foot, length))
        })
    }))
}

/// A tree of at most `most` edges, which come in any order and in either direction.
fn random_tree(most: usize) -> impl Strategy<Value = Edges> {
    let lengths = proptest::sample::select(vec![1, 1, 1, 2, 3, 4, 5]);
    let edges = vec((0..100usize, lengths), 0..=most).prop_map(move |steps| {
        let mut tree = Tree::root();
        for (pick, length) in steps {
            if tree.edges.len() + length as usize <= most {
                let foot = tree.trunk[pick % tree.trunk.len()];
                tree = tree.grown(foot, length);
            }
        }
        tree.edges
    });
    edges.prop_shuffle().prop_map(|mut edges| {
        edges.iter_mut().step_by(2).for_each(|ends| ends.reverse());
        edges
    })
}

fn vertices(edges: &Edges) -> u32 {
    edges.iter().flatten().copied().max().unwrap_or(1)
}

fn case(trees: Vec<Edges>) -> String {
    let tree = |edges: &Edges| {
        chain([format!("{} {}", vertices(edges), edges.len())], edges.iter().map(spaced)).join("\n")
    };
    chain([trees.len().to_string()], trees.iter().map(tree)).join("\n")
}

impl Rules for Hackenbush {
    type Position = Vec<Edges>;
    const FRAME: Frame = Frame::ToTheEnd;
    const ANSWERS: [&str; 2] = ["Sally", "Harry"];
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
            let vertices = input.number(1..)?;
            let edges = input.number(0..)?;
            Ok(attached(1, &read_edges(input, vertices, edges)?))
        });
        Ok(vec![trees.collect::<Result<_>>()?])
    }

    fn show(trees: &Vec<Edges>) -> String {
        trees.iter().map(show_edges).join(" + ")
    }

    /// Every tree with up to `range` edges.
    fn small(range: u64) -> Small {
        Small::list((1..=range as u32).flat_map(trees_with).map(|tree| case(vec![tree.edges])))
    }

    fn random() -> impl Strategy<Value = String> {
        (random_tree(7), vec(random_tree(3), 0..=2))
            .prop_map(|(large, small)| case([vec![large], small].concat()))
    }
}
