//! Georgia and Bob: slide a piece left, not onto or over another.

use referee::rules::prelude::*;

struct Strip;
register!(Strip);

impl Rules for Strip {
    /// The pieces' cells, ascending.
    type Position = Vec<u64>;
    const FRAME: Frame = Frame::Counted;
    const ANSWERS: [&str; 2] = ["Georgia will win", "Bob will win"];
    const TABLE: u64 = 6;
    /// The tests put all these strips into one input, which may hold at most 20.
    const TESTED: u64 = 4;

    fn moves(cells: &Vec<u64>) -> impl IntoIterator<Item = Vec<u64>> {
        cells.iter().enumerate().flat_map(move |(i, &cell)| {
            let free = (1..cell).rev().take_while(|to| !cells.contains(to));
            free.map(move |to| replaced(cells, i, [to]))
        })
    }

    fn read(input: &mut Tokens) -> Result<Vec<Vec<u64>>> {
        let cells = input.list(1..)?.into_iter().sorted().collect_vec();
        ensure!(cells.iter().all_unique(), "two pieces stand on one cell");
        Ok(vec![cells])
    }

    fn show(cells: &Vec<u64>) -> String {
        spaced(cells)
    }

    fn small(range: u64) -> Small {
        Small::list((1..=range).powerset().skip(1).map(counted_on_two_lines))
    }

    fn random() -> impl Strategy<Value = String> {
        vec(1..=16u64, 1..=6).prop_map(|cells| counted_on_two_lines(cells.into_iter().unique()))
    }
}
