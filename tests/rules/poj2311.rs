//! Cutting Game: cut any piece along any grid line; the first 1 × 1 wins.

use referee::rules::prelude::*;

struct Cutting;
register!(Cutting);

/// Each piece with its shorter side first, ascending. A strip, if there is one, is cut first, which
/// keeps the search short.
type Pieces = Vec<(u64, u64)>;

fn tidy(pieces: Pieces) -> Pieces {
    pieces.into_iter().map(|(w, h)| (w.min(h), w.max(h))).sorted().collect()
}

impl Rules for Cutting {
    type Position = Pieces;
    const FRAME: Frame = Frame::ToTheEnd;
    const ANSWERS: [&str; 2] = ["WIN", "LOSE"];
    const TABLE: u64 = 24;
    const TESTED: u64 = 9;

    fn moves(pieces: &Pieces) -> impl IntoIterator<Item = Pieces> {
        let in_play = if pieces.contains(&(1, 1)) { &[] } else { pieces.as_slice() };
        in_play.iter().enumerate().flat_map(move |(i, &(w, h))| {
            let across = (1..w).map(move |x| [(x, h), (w - x, h)]);
            let along = (1..h).map(move |y| [(w, y), (w, h - y)]);
            chain(across, along).map(move |parts| tidy(replaced(pieces, i, parts)))
        })
    }

    fn parts(pieces: &Pieces) -> Vec<Pieces> {
        pieces.iter().map(|&piece| vec![piece]).collect()
    }

    fn is_blunder(pieces: &Pieces) -> bool {
        pieces.iter().any(|&(shorter, _)| shorter == 1)
    }

    fn read(input: &mut Tokens) -> Result<Vec<Pieces>> {
        Ok(vec![tidy(vec![(input.number(2..)?, input.number(2..)?)])])
    }

    fn show(pieces: &Pieces) -> String {
        pieces.iter().map(|(w, h)| format!("{w}x{h}")).join(" + ")
    }

    fn small(range: u64) -> Small {
        Small::Grid(2..=range, 2..=range)
    }

    fn random() -> impl Strategy<Value = String> {
        (2..=4u64, 2..=12u64, 0..2)
            .prop_map(|(w, h, turn)| spaced(if turn == 0 { [w, h] } else { [h, w] }))
    }
}
