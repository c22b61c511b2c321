//! Nim for two teams: each seat has its own limit, and the last stone loses.

use referee::rules::prelude::*;

struct Teams;
register!(Teams);

/// The heap, and the seats' limits in the order in which they will move.
type Table = (u64, Vec<u32>);

fn case(stones: u64, limits: &[u64]) -> String {
    format!("{} {stones} {}", limits.len() / 2, spaced(limits))
}

impl Rules for Teams {
    type Position = Table;
    const PLAY: Play = Play::Misere;
    const FRAME: Frame = Frame::ClosedBy("0");
    const ANSWERS: [&str; 2] = ["1", "0"];
    const TABLE: u64 = 2;
    const TESTED: u64 = 5;

    fn moves((stones, limits): &Table) -> impl IntoIterator<Item = Table> {
        let next = [&limits[1..], &limits[..1]].concat();
        (1..=u64::from(limits[0]).min(*stones)).map(move |taken| (stones - taken, next.clone()))
    }

    fn read(input: &mut Tokens) -> Result<Vec<Table>> {
        let team: usize = input.number(1..=1_000_000)?;
        Ok(vec![(input.number(0..)?, input.numbers(2 * team, 1..)?)])
    }

    fn show((stones, limits): &Table) -> String {
        format!("a heap of {stones}, limits {}", spaced(limits))
    }

    /// Two or four seats with limits within the range, and heaps of up to four times the range.
    fn small(range: u64) -> Small {
        let limits = [2, 4]
            .into_iter()
            .flat_map(move |seats| vec![1..=range; seats].into_iter().multi_cartesian_product());
        Small::list(limits.flat_map(move |limits| {
            (1..=range.saturating_mul(4)).map(move |stones| case(stones, &limits))
        }))
    }

    fn random() -> impl Strategy<Value = String> {
        let seats = vec([1..=16u64, 1..=16u64], 1..=10);
        (1..=200u64, seats).prop_map(|(stones, seats)| case(stones, &seats.concat()))
    }
}
