//! Nim, asking how many moves win.

use super::poj2234::Nim;
use referee::rules::prelude::*;

struct CountingNim;
register!(CountingNim);

impl Rules for CountingNim {
    type Position = Vec<u64>;
    const FRAME: Frame = Frame::ClosedBy("0");
    const TABLE: u64 = Nim::TABLE;
    const TESTED: u64 = Nim::TESTED;

    fn moves(heaps: &Vec<u64>) -> impl IntoIterator<Item = Vec<u64>> {
        Nim::moves(heaps)
    }

    fn parts(heaps: &Vec<u64>) -> Vec<Vec<u64>> {
        Nim::parts(heaps)
    }

    fn read(input: &mut Tokens) -> Result<Vec<Vec<u64>>> {
        Nim::read(input)
    }

    fn show(heaps: &Vec<u64>) -> String {
        Nim::show(heaps)
    }

    fn answer(verdict: &Verdict<Vec<u64>>) -> String {
        verdict.winning_moves.len().to_string()
    }

    fn small(range: u64) -> Small {
        Nim::small(range)
    }

    fn random() -> impl Strategy<Value = String> {
        Nim::random()
    }
}
