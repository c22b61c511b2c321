//! A rules file that has no `CASES`, and that `tests/rules/main.rs` lists as a module.

use super::poj2234::Nim;
use super::poj3710::{attached, Edges};
use referee::rules::prelude::*;

struct Game;
register!(Game);

impl Rules for Game {
    type Position = Vec<u64>;
    const PLAY: Play = Play::Normal;
    const FRAME: Frame = Frame::ToTheEnd;
    const SEPARATOR: &'static str = "\n";
    const TABLE: u64 = crate::helper::RANGE;
    const TESTED: u64 = super::TESTED + Nim::TESTED - Nim::TABLE;

    fn moves(heaps: &Vec<u64>) -> impl IntoIterator<Item = Vec<u64>> {
        Nim::moves(heaps)
    }

    fn parts(heaps: &Vec<u64>) -> Vec<Vec<u64>> {
        Nim::parts(heaps)
    }

    fn read(input: &mut Tokens) -> Result<Vec<Vec<u64>>> {
        ensure!(attached(1, &Edges::new()).is_empty(), "no edges");
        Nim::read(input)
    }

    fn show(heaps: &Vec<u64>) -> String {
        Nim::show(heaps)
    }

    fn answer(verdict: &Verdict<Vec<u64>>) -> String {
        Nim::answer(verdict)
    }

    fn small(range: u64) -> Small {
        Nim::small(range)
    }

    fn random() -> impl Strategy<Value = String> {
        proptest::prop_oneof![Nim::random(), Just("1 1".to_owned())]
    }
}
