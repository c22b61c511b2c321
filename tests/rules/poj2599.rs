//! A funny game: fly to a neighbouring airport, destroying the one left.

use referee::rules::graphs::{attached, read_edges, show_edges, Edges};
use referee::rules::prelude::*;

struct Airports;
register!(Airports);

/// The token's airport, and the flights that it may yet take.
type Trip = (u32, Edges);

/// The i-th of `parents` joins the next airport to an earlier one; `names` numbers the airports.
fn case(names: &[usize], start: usize, parents: &[usize]) -> String {
    let flights =
        (1..).zip(parents).map(|(i, &parent)| format!("\n{} {}", names[i], names[parent]));
    format!("{} {start}{}", names.len(), flights.collect::<String>())
}

impl Rules for Airports {
    type Position = Trip;
    const FRAME: Frame = Frame::Single;
    const TABLE: u64 = 5;

    fn moves((at, flights): &Trip) -> impl IntoIterator<Item = Trip> {
        let (from_here, others): (Edges, Edges) =
            flights.iter().partition(|ends| ends.contains(at));
        let neighbours = from_here.into_iter().flatten().filter(move |end| end != at);
        neighbours.map(move |next| (next, attached(next, &others)))
    }

    fn read(input: &mut Tokens) -> Result<Vec<Trip>> {
        let n: u32 = input.number(1..)?;
        let start = input.number(1..=n)?;
        let flights = attached(start, &read_edges(input, n, n - 1)?);
        let reached = chain([&start], flights.iter().flatten()).unique().count();
        ensure!(reached == n as usize, "the graph is not a tree");
        Ok(vec![(start, flights)])
    }

    fn show((at, flights): &Trip) -> String {
        format!("airport {at} with flights {}", show_edges(flights))
    }

    fn answer(verdict: &Verdict<Trip>) -> String {
        match verdict.winning_moves.iter().map(|(airport, _)| airport).min() {
            Some(airport) => format!("First player wins flying to airport {airport}"),
            None => "First player loses".to_owned(),
        }
    }

    /// Every tree up to renaming, from every airport.
    fn small(range: u64) -> Small {
        Small::list((1..=range as usize).flat_map(|n| {
            let trees = (1..n).map(|i| 0..i).multi_cartesian_product();
            iproduct!(trees, 1..=n)
                .map(move |(tree, start)| case(&(1..=n).collect_vec(), start, &tree))
        }))
    }

    /// An airport may have at most 20 flights, so a tree has at most 21 airports.
    fn random() -> impl Strategy<Value = String> {
        let parts = (1..=21usize).prop_flat_map(|n| {
            let names = Just((1..=n).collect_vec()).prop_shuffle();
            (names, 1..=n, (1..n).map(|i| 0..i).collect_vec())
        });
        parts.prop_map(|(names, start, parents)| case(&names, start, &parents))
    }
}
