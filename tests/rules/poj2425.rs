//! A Chess Game: move one token along one edge.

use referee::rules::prelude::*;
use std::rc::Rc;

struct Chess;
register!(Chess);

#[derive(Clone, PartialEq, Eq, Hash)]
struct Board {
    successors: Rc<Vec<Vec<u32>>>,
    tokens: Vec<u32>,
}

impl Board {
    fn with(&self, tokens: Vec<u32>) -> Self {
        Self { successors: self.successors.clone(), tokens }
    }
}

/// Every edge goes from an earlier vertex of `order` to a later one.
fn case(order: &[u64], edges: &[(usize, usize)], queries: &[Vec<u64>]) -> String {
    let mut successors = vec![vec![]; order.len()];
    let forwards = edges.iter().map(|&(a, b)| (a.min(b), a.max(b)));
    for (from, to) in forwards.filter(|(from, to)| from != to).unique() {
        successors[order[from] as usize].push(order[to]);
    }
    format!("{}\n{}\n0", order.len(), chain(&successors, queries).map(counted).join("\n"))
}

impl Rules for Chess {
    type Position = Board;
    const FRAME: Frame = Frame::ToTheEnd;
    const ANSWERS: [&str; 2] = ["WIN", "LOSE"];
    const TABLE: u64 = 3;
    const TESTED: u64 = 5;

    fn moves(board: &Board) -> impl IntoIterator<Item = Board> {
        board.tokens.iter().enumerate().flat_map(move |(i, &vertex)| {
            let edges = board.successors[vertex as usize].iter();
            edges.map(move |&next| board.with(replaced(&board.tokens, i, [next])))
        })
    }

    fn parts(board: &Board) -> Vec<Board> {
        board.tokens.iter().map(|&token| board.with(vec![token])).collect()
    }

    fn read(input: &mut Tokens) -> Result<Vec<Board>> {
        // A graph of no vertices is one closing 0 too many, and has no queries.
        let n: u32 = input.number(0..)?;
        let successors = Rc::new((0..n).map(|_| input.list(0..n)).collect::<Result<Vec<_>>>()?);
        let mut queries = vec![];
        while n > 0 && !input.closed_by("0") {
            queries.push(Board { successors: successors.clone(), tokens: input.list(0..n)? });
        }
        Ok(queries)
    }

    fn show(board: &Board) -> String {
        let edges = board.successors.iter().enumerate();
        let edges = edges.flat_map(|(from, to)| to.iter().map(move |to| format!("{from}>{to}")));
        let listed = match edges.take(13).collect_vec() {
            edges if edges.len() <= 12 => spaced(edges),
            _ => "...".to_owned(),
        };
        format!(
            "tokens {} on 0..{} with edges {{{listed}}}",
            spaced(&board.tokens),
            board.successors.len()
        )
    }

    /// Every acyclic graph up to renaming, with one or two tokens.
    fn small(range: u64) -> Small {
        Small::list((1..=range).flat_map(|n| {
            let order = (0..n).collect_vec();
            let queries = multisets(0..=n - 1, 2).collect_vec();
            let edges = iproduct!(0..n as usize, 0..n as usize).filter(|(a, b)| a < b);
            edges.powerset().map(move |edges| case(&order, &edges, &queries))
        }))
    }

    fn random() -> impl Strategy<Value = String> {
        let parts = (1..=9u64).prop_flat_map(|n| {
            let order = Just((0..n).collect_vec()).prop_shuffle();
            let edges = vec((0..n as usize, 0..n as usize), 0..=30);
            (order, edges, vec(vec(0..n, 1..=4), 1..=4))
        });
        parts.prop_map(|(order, edges, queries)| case(&order, &edges, &queries))
    }
}
