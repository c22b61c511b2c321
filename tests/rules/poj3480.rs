//! John: Nim in which the last move loses.

use referee::rules::prelude::*;

struct MisereNim;
register!(MisereNim);

fn tidy(mut heaps: Vec<u64>) -> Vec<u64> {
    heaps.retain(|&heap| heap > 0);
    heaps.sort_unstable();
    heaps
}

impl Rules for MisereNim {
    /// The non-empty heaps, ascending.
    type Position = Vec<u64>;
    const PLAY: Play = Play::Misere;
    const FRAME: Frame = Frame::Counted;
    const ANSWERS: [&str; 2] = ["John", "Brother"];
    const TABLE: u64 = 7;
    /// The tests put all these games into one input, which may hold at most 474.
    const TESTED: u64 = 7;

    fn moves(heaps: &Vec<u64>) -> impl IntoIterator<Item = Vec<u64>> {
        let lowered = move |i| (0..heaps[i]).map(move |left| tidy(replaced(heaps, i, [left])));
        (0..heaps.len()).flat_map(lowered)
    }

    fn read(input: &mut Tokens) -> Result<Vec<Vec<u64>>> {
        Ok(vec![tidy(input.list(0..)?)])
    }

    fn show(heaps: &Vec<u64>) -> String {
        if heaps.is_empty() {
            "no heaps".to_owned()
        } else {
            spaced(heaps)
        }
    }

    fn small(range: u64) -> Small {
        Small::list(multisets(1..=range, 4).map(counted_on_two_lines))
    }

    /// Heaps of 1 are where misère play differs.
    fn random() -> impl Strategy<Value = String> {
        let heaps = (vec(Just(1), 1..=5), vec(1..=7u64, 0..=3));
        heaps
            .prop_map(|(ones, others)| [ones, others].concat())
            .prop_shuffle()
            .prop_map(counted_on_two_lines)
    }
}
