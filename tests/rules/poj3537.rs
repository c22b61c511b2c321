//! Crosses and Crosses: put a cross in an empty cell; three in a row win.

use referee::rules::prelude::*;

struct Crosses;
register!(Crosses);

/// The number of cells, and those with a cross, ascending and counted from 1.
type Row = (u32, Vec<u32>);

fn has_three(crosses: &[u32]) -> bool {
    (2..crosses.len()).any(|at| crosses[at - 2] + 2 == crosses[at])
}

impl Rules for Crosses {
    type Position = Row;
    const FRAME: Frame = Frame::Single;
    const ANSWERS: [&str; 2] = ["1", "2"];
    const TABLE: u64 = 62;
    const TESTED: u64 = 26;

    /// Moves that make three come first, which keeps the search short.
    fn moves((cells, crosses): &Row) -> impl IntoIterator<Item = Row> {
        let put = move |cell: u32| {
            let at = crosses.binary_search(&cell).err().filter(|_| 1 <= cell && cell <= *cells)?;
            let mut next = crosses.clone();
            next.insert(at, cell);
            Some((*cells, next))
        };
        let mut first = vec![];
        for at in 1..crosses.len() {
            match (crosses[at - 1], crosses[at]) {
                (left, right) if left + 1 == right => first.extend([left - 1, right + 1]),
                (left, right) if left + 2 == right => first.push(left + 1),
                _ => {}
            }
        }
        let is_over = has_three(crosses);
        let others = if is_over { 0..0 } else { 1..cells + 1 };
        let threes = if is_over { vec![] } else { first.clone() };
        chain(threes, others.filter(move |cell| !first.contains(cell))).filter_map(put)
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

    fn small(range: u64) -> Small {
        Small::Row(3..=range)
    }

    fn random() -> impl Strategy<Value = String> {
        (3..=16u64).prop_map(|n| n.to_string())
    }
}
