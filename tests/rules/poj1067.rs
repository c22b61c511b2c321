//! Wythoff's game: take from one heap, or equally from both.

use referee::rules::prelude::*;

struct Wythoff;
register!(Wythoff);

impl Rules for Wythoff {
    type Position = (u64, u64);
    const FRAME: Frame = Frame::ToTheEnd;
    const ANSWERS: [&str; 2] = ["1", "0"];
    const CASES: &str = "{0..=100} {0..=100}";

    fn moves(&(a, b): &(u64, u64)) -> impl IntoIterator<Item = (u64, u64)> {
        chain!(
            (0..a).map(move |left| (left, b)),
            (0..b).map(move |left| (a, left)),
            (1..=a.min(b)).map(move |taken| (a - taken, b - taken)),
        )
    }

    fn show((a, b): &(u64, u64)) -> String {
        format!("{a} {b}")
    }
}
