//! A New Stone Game: discard from a heap, then hand any of the rest to other heaps.

use referee::rules::prelude::*;

struct Stones;
register!(Stones);

fn tidy(heaps: impl IntoIterator<Item = u64>) -> Vec<u64> {
    heaps.into_iter().filter(|&heap| heap > 0).sorted().collect()
}

/// Every way to add at most `stones` to the heaps from `first` on.
fn handouts(heaps: Vec<u64>, first: usize, stones: u64) -> Box<dyn Iterator<Item = Vec<u64>>> {
    if first == heaps.len() || stones == 0 {
        return Box::new([heaps].into_iter());
    }
    Box::new((0..=stones).flat_map(move |given| {
        handouts(replaced(&heaps, first, [heaps[first] + given]), first + 1, stones - given)
    }))
}

impl Rules for Stones {
    /// The non-empty heaps, ascending.
    type Position = Vec<u64>;
    const FRAME: Frame = Frame::ClosedBy("0");
    const ANSWERS: [&str; 2] = ["1", "0"];
    const TABLE: u64 = 5;

    fn moves(heaps: &Vec<u64>) -> impl IntoIterator<Item = Vec<u64>> {
        heaps.iter().enumerate().flat_map(move |(i, &heap)| {
            (0..heap).flat_map(move |kept| {
                let others = handouts(replaced(heaps, i, []), 0, heap - kept - 1);
                others.map(move |others| tidy(chain(others, [kept])))
            })
        })
    }

    fn read(input: &mut Tokens) -> Result<Vec<Vec<u64>>> {
        Ok(vec![tidy(input.list(0..=1_000_000_000_000)?)])
    }

    fn show(heaps: &Vec<u64>) -> String {
        if heaps.is_empty() {
            "no stones".to_owned()
        } else {
            spaced(heaps)
        }
    }

    fn small(range: u64) -> Small {
        Small::list(multisets(1..=range, 4).map(counted_on_two_lines))
    }

    fn random() -> impl Strategy<Value = String> {
        vec(1..=3u64, 1..=6).prop_map(counted_on_two_lines)
    }
}
