//! A game by its literal rules. One implementation of [`Rules`] gives a problem its tests against
//! brute force, and `just table`, `just explain` and `just stress`.

mod check;
mod explain;
mod game;
mod input;
mod lists;
mod search;
mod stress;
mod table;
#[cfg(test)]
mod tests;

pub use input::{counted, spaced, Frame, Tokens};
pub use lists::{multisets, replaced};
pub(crate) use {game::Game, search::with_deep_stack, stress::Stress};

use anyhow::Result;
use proptest::strategy::Strategy;
use std::hash::Hash;
use std::ops::RangeInclusive;

/// All that a rules file needs: `use referee::rules::prelude::*`.
pub mod prelude {
    pub use super::{counted, multisets, replaced, spaced};
    pub use super::{Frame, Play, Rules, Small, Tokens, Verdict};
    pub use crate::register;
    pub use anyhow::{ensure, Result};
    pub use itertools::{chain, iproduct, Itertools};
    pub use proptest::collection::vec;
    pub use proptest::strategy::{Just, Strategy};
}

/// A game, and the format in which a judge asks about it.
///
/// A *case* is the text of one test case, without a leading count of cases or a terminator.
pub trait Rules {
    /// All that decides how play can go on.
    type Position: Clone + Eq + Hash;

    /// How the game ends.
    const PLAY: Play = Play::Normal;
    /// How an input marks where its cases end.
    const FRAME: Frame;
    /// What stands between the answers to the positions of one case.
    const SEPARATOR: &'static str = "\n";
    /// The range that `just table` gives to [`small`](Self::small) unless told otherwise.
    const TABLE: u64;
    /// The range that the tests give to [`small`](Self::small).
    const TESTED: u64 = Self::TABLE;

    /// The position after each legal move. Where there can be millions, return a lazy iterator, so
    /// that the search can give up in time.
    fn moves(position: &Self::Position) -> impl IntoIterator<Item = Self::Position>;

    /// Optional, under [`Play::Normal`]: the independent games that make up a position, if there
    /// are several. `just table` and `just explain` then reach further by xoring their values. The
    /// solution is still tested against the search that does not split.
    fn parts(_position: &Self::Position) -> Vec<Self::Position> {
        Vec::new()
    }

    /// Optional, for a game that one move can end on the whole board: whether the player to move
    /// can do so here. Without the moves to such positions the winner is the same, and the
    /// [`parts`](Self::parts) are independent, so `just table` and `just explain` leave them out.
    fn is_blunder(_position: &Self::Position) -> bool {
        false
    }

    /// Reads one case, and returns the positions that it asks about: usually one.
    fn read(input: &mut Tokens) -> Result<Vec<Self::Position>>;

    /// A position on one line, for people.
    fn show(position: &Self::Position) -> String;

    /// What the judge expects for a position, without the last newline.
    fn answer(verdict: &Verdict<Self::Position>) -> String;

    /// Every case up to some size.
    fn small(range: u64) -> Small;

    /// A random case, small enough to search.
    fn random() -> impl Strategy<Value = String>;
}

/// How a game ends.
#[derive(Clone, Copy, PartialEq)]
pub enum Play {
    /// A player with no move loses. Positions have Grundy values.
    Normal,
    /// A player with no move wins. Positions are only won or lost.
    Misere,
}

/// The small cases of a game, in the shape of their table.
pub enum Small {
    /// A case is one number.
    Row(RangeInclusive<u64>),
    /// A case is two numbers: one for the row, one for the column.
    Grid(RangeInclusive<u64>, RangeInclusive<u64>),
    /// Any other cases.
    List(Box<dyn Iterator<Item = String>>),
}

impl Small {
    /// A [`Small::List`].
    pub fn list(cases: impl Iterator<Item = String> + 'static) -> Self {
        Self::List(Box::new(cases))
    }
}

/// What the search found out about a position.
#[non_exhaustive]
pub struct Verdict<P> {
    /// The number of its case in the input, from 1.
    pub case: usize,
    /// The position.
    pub position: P,
    /// Whether the player to move wins.
    pub won: bool,
    /// Where the winning moves lead, in the order of [`Rules::moves`].
    pub winning_moves: Vec<P>,
}

impl<P> Verdict<P> {
    /// The judge's words, where there is one phrase for won and one for lost.
    pub fn say(&self, won: &str, lost: &str) -> String {
        if self.won { won } else { lost }.to_owned()
    }
}

#[doc(hidden)]
pub mod macro_support {
    pub use super::game::Game;
    pub use inventory::submit;
}

/// Makes a type that implements [`Rules`] the rules of the problem that its module is named for.
#[macro_export]
macro_rules! register {
    ($rules:ty) => {
        $crate::rules::macro_support::submit! {
            $crate::rules::macro_support::Game::new::<$rules>(module_path!())
        }
    };
}
