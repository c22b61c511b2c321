//! Wythoff's game: take from one heap, or equally from both.

use referee::rules::prelude::*;

struct Wythoff;
register!(Wythoff);

impl Rules for Wythoff {
    type Position = (u64, u64);
    const FRAME: Frame = Frame::ToTheEnd;
    const TABLE: u64 = 20;
    const TESTED: u64 = 100;

    fn moves(&(a, b): &(u64, u64)) -> impl IntoIterator<Item = (u64, u64)> {
        chain!(
            (0..a).map(move |left| (left, b)),
            (0..b).map(move |left| (a, left)),
            (1..=a.min(b)).map(move |taken| (a - taken, b - taken)),
        )
    }

    fn read(input: &mut Tokens) -> Result<Vec<(u64, u64)>> {
        Ok(vec![(input.number(0..)?, input.number(0..)?)])
    }

    fn show((a, b): &(u64, u64)) -> String {
        format!("{a} {b}")
    }

    fn answer(verdict: &Verdict<(u64, u64)>) -> String {
        verdict.say("1", "0")
    }

    fn small(range: u64) -> Small {
        Small::Grid(0..=range, 0..=range)
    }

    fn random() -> impl Strategy<Value = String> {
        vec(0..=30u64, 2).prop_map(spaced)
    }
}
