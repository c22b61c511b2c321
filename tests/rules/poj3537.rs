//! Crosses and Crosses: put a cross in an empty cell; three in a row win.

use referee::rules::prelude::*;

struct Crosses;
register!(Crosses);

/// The number of cells, and those with a cross, ascending and counted from 1.
type Row = (u32, Vec<u32>);

fn has_three(crosses: &[u32]) -> bool {
    crosses.windows(3).any(|three| three[0] + 2 == three[2])
}

impl Rules for Crosses {
    type Position = Row;
    const FRAME: Frame = Frame::ToTheEnd;
    const TABLE: u64 = 62;
    const TESTED: u64 = 26;

    /// Moves that make three come first, which keeps the search short.
    fn moves((cells, crosses): &Row) -> impl IntoIterator<Item = Row> {
        let put = move |cell: u32| {
            let legal = (1..=*cells).contains(&cell) && !crosses.contains(&cell);
            legal.then(|| crosses.iter().copied().merge([cell]).collect_vec())
        };
        let close = crosses.windows(2).filter(|two| two[1] - two[0] <= 2);
        let threes = close
            .flat_map(|two| two[0] - 1..=two[1] + 1)
            .filter_map(put)
            .filter(|row| has_three(row));
        let others = (1..=*cells).filter_map(put).filter(|row| !has_three(row));
        let moves = (!has_three(crosses)).then(|| chain(threes, others));
        moves.into_iter().flatten().map(|crosses| (*cells, crosses))
    }

    /// The runs of cells that are more than two away from every cross.
    fn parts((cells, crosses): &Row) -> Vec<Row> {
        let firsts = chain([1], crosses.iter().map(|cross| cross + 3));
        let lasts = chain(crosses.iter().map(|cross| cross.saturating_sub(3)), [*cells]);
        firsts.zip(lasts).map(|(first, last)| ((last + 1).saturating_sub(first), vec![])).collect()
    }

    fn is_blunder((_, crosses): &Row) -> bool {
        crosses.windows(2).any(|two| two[1] - two[0] <= 2)
    }

    fn read(input: &mut Tokens) -> Result<Vec<Row>> {
        Ok(vec![(input.number(3..=1_000_000_000)?, vec![])])
    }

    fn show((cells, crosses): &Row) -> String {
        format!("{cells} cells with crosses at {{{}}}", spaced(crosses))
    }

    fn answer(verdict: &Verdict<Row>) -> String {
        verdict.say("1", "2")
    }

    fn small(range: u64) -> Small {
        Small::Row(3..=range)
    }

    fn random() -> impl Strategy<Value = String> {
        (3..=16u64).prop_map(|n| n.to_string())
    }
}
