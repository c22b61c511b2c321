//! Nim, asking how many moves win.

use referee::rules::prelude::*;

struct CountingNim;
register!(CountingNim);

impl Rules for CountingNim {
    type Position = Vec<u64>;
    const FRAME: Frame = Frame::ClosedBy("0");
    const TABLE: u64 = 7;
    const TESTED: u64 = 9;

    fn moves(heaps: &Vec<u64>) -> impl IntoIterator<Item = Vec<u64>> {
        let lowered = move |i| (0..heaps[i]).map(move |left| replaced(heaps, i, [left]));
        (0..heaps.len()).flat_map(lowered)
    }

    fn parts(heaps: &Vec<u64>) -> Vec<Vec<u64>> {
        heaps.iter().map(|&heap| vec![heap]).collect()
    }

    fn show(heaps: &Vec<u64>) -> String {
        if heaps.is_empty() {
            "no heaps".to_owned()
        } else {
            spaced(heaps)
        }
    }

    fn answer(verdict: &Verdict<Vec<u64>>) -> String {
        verdict.winning_moves.len().to_string()
    }

    fn small(range: u64) -> Small {
        Small::list(multisets(1..=range, 4).map(counted_on_two_lines))
    }

    fn random() -> impl Strategy<Value = String> {
        vec(1..=7u64, 1..=5).prop_map(counted_on_two_lines)
    }
}
