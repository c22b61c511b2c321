//! John: Nim in which the last move loses.

use super::poj2234::Nim;
use referee::rules::prelude::*;

struct MisereNim;
register!(MisereNim);

impl Rules for MisereNim {
    type Position = Vec<u64>;
    const PLAY: Play = Play::Misere;
    const FRAME: Frame = Frame::Counted;
    const TABLE: u64 = Nim::TABLE;
    const TESTED: u64 = Nim::TESTED;

    fn moves(heaps: &Vec<u64>) -> impl IntoIterator<Item = Vec<u64>> {
        Nim::moves(heaps)
    }

    fn read(input: &mut Tokens) -> Result<Vec<Vec<u64>>> {
        Nim::read(input)
    }

    fn show(heaps: &Vec<u64>) -> String {
        Nim::show(heaps)
    }

    fn answer(verdict: &Verdict<Vec<u64>>) -> String {
        verdict.say("John", "Brother")
    }

    fn small(range: u64) -> Small {
        Nim::small(range)
    }

    /// Heaps of 1 are where misère play differs.
    fn random() -> impl Strategy<Value = String> {
        let heaps = (vec(0..=1u64, 1..=5), vec(0..=7u64, 0..=3));
        heaps.prop_map(|(ones, others)| [ones, others].concat()).prop_shuffle().prop_map(counted)
    }
}
