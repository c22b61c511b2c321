//! The trait that a rules file implements, and the search of its game. Rules files use this crate
//! through `referee::rules`. It reads no files. It is a separate crate so that it can be compiled
//! with optimisation while the referee is compiled without.

pub mod budget;
mod defaults;
mod draws;
pub mod game;
pub mod graphs;
mod input;
mod lists;
mod overridden;
pub mod search;
pub mod shortcuts;
pub mod value;
pub mod watchdog;

pub use input::{counted, counted_on_two_lines, spaced, Frame, Tokens};
pub use lists::{multisets, replaced};

use anyhow::Result;
use overridden::not_overridden;
use proptest::strategy::{Just, Strategy};
use std::hash::Hash;
use std::ops::RangeInclusive;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// A game, and the format in which a judge asks about it.
///
/// A *case* is the text of one test case, without a leading count of cases or a terminator.
///
/// Only `Position` and `moves` are required. A command that needs more says what to add.
///
/// # Example
///
/// This is a whole rules file. A move takes 1, 3 or 4 stones from one heap. The judge gives one
/// heap on each line, and expects `WIN` or `LOSE` for it.
///
/// ```
/// # mod referee { pub mod rules { pub mod prelude { pub use game_search::*; } } }
/// use referee::rules::prelude::*;
///
/// struct Take;
/// register!(Take);
///
/// impl Rules for Take {
///     type Position = u64;
///     const FRAME: Frame = Frame::ToTheEnd;
///     const CASES: &str = "{0..=1000}";
///     const ANSWERS: [&str; 2] = ["WIN", "LOSE"];
///
///     fn moves(&heap: &u64) -> impl IntoIterator<Item = u64> {
///         [1, 3, 4].into_iter().filter_map(move |taken| heap.checked_sub(taken))
///     }
/// }
/// # let game = registered_game();
/// # let mut search = game_search::search::Search::literal(game.play, 1000);
/// # let lost = (0..20).filter(|heap: &u64| {
/// #     let position = game.positions(&heap.to_string()).unwrap().remove(0);
/// #     search.value(&position).unwrap() == game_search::value::LOST
/// # });
/// # assert_eq!(spaced(lost), "0 2 7 9 14 16");
/// ```
///
/// Save it as `tests/rules/take.rs`. Then `just table take 19 --lost` lists the lost heaps
/// `0 2 7 9 14 16`, and `just test take` compares `src/bin/take.rs` with these rules.
pub trait Rules {
    /// A position holds everything that decides how play can go on. Sort or otherwise normalise it,
    /// so that each position has only one representation. The search solves each representation
    /// separately.
    type Position: Clone + Eq + Hash;

    /// How the game ends.
    const PLAY: Play = Play::Normal;
    /// How an input marks where its cases end.
    const FRAME: Frame = Frame::Single;
    /// The cases as a pattern, such as `"{1..=100} {1..=100}"`. Tables and tests use the cases with
    /// the smallest numbers, and random cases are drawn from the whole pattern. If a pattern is
    /// given, [`small`](Self::small) is not used.
    const CASES: &'static str = "";
    /// What the judge expects for a won position, and for a lost one.
    const ANSWERS: [&'static str; 2] = [""; 2];
    /// What the judge expects for a drawn position, where play can go on for ever.
    const DRAW: &'static str = "";
    /// The text between the answers, when one case asks about several positions.
    const SEPARATOR: &'static str = "\n";
    /// Whether the solution's output must have exactly the expected blanks and empty lines. If not,
    /// blanks at the end of a line are ignored, as judges ignore them. CRLF always equals LF.
    const EXACT: bool = false;
    /// The range of `just table` when the user gives none. With 0, the command chooses a range.
    const TABLE: u64 = 0;
    /// The range of the tests on small cases. The tests never go beyond the ends of the ranges in
    /// [`CASES`](Self::CASES).
    const TESTED: u64 = Self::TABLE;

    /// Returns the position after each legal move. Where there can be millions, return a lazy
    /// iterator, so that the search can give up in time.
    fn moves(position: &Self::Position) -> impl IntoIterator<Item = Self::Position>;

    /// Returns the independent games that make up a position, if there are several. It is optional,
    /// and used only under [`Play::Normal`]. `just table`, `explain` and `play` xor the values of
    /// the parts, and so can solve larger positions. The solution is still tested against the
    /// search that does not split.
    fn parts(_position: &Self::Position) -> Vec<Self::Position> {
        Vec::new()
    }

    /// Returns whether the player to move can end the whole game at once, so that the move to this
    /// position was a blunder. It is optional, and meant for games in which one move can win on the
    /// whole board. The search of `just table`, `explain` and `play` leaves out the moves to such
    /// positions. That does not change the winner, and it makes the [`parts`](Self::parts)
    /// independent.
    fn is_blunder(_position: &Self::Position) -> bool {
        false
    }

    /// Reads one case, and returns the positions that it asks about: usually one. It may be left
    /// out when a case is just the position: an integer, or a tuple, array or `Vec` of them.
    fn read(_input: &mut Tokens) -> Result<Vec<Self::Position>> {
        not_overridden(Ok(Vec::new()))
    }

    /// Shows a position for people, on one line or several. If it is left out, `Debug` is used.
    fn show(_position: &Self::Position) -> String {
        not_overridden(String::new())
    }

    /// Returns what the judge expects for a position, without the last newline. The text may have
    /// several lines.
    fn answer(verdict: &Verdict<Self::Position>) -> String {
        let [won, lost] = Self::ANSWERS;
        if won.is_empty() && lost.is_empty() {
            return not_overridden(String::new());
        }
        verdict.say(won, lost)
    }

    /// Returns every case up to the size `range`. Write it when no pattern in
    /// [`CASES`](Self::CASES) can describe the cases.
    fn small(_range: u64) -> Small {
        not_overridden(Small::Row(0..=0))
    }

    /// Returns a strategy for a random case that is small enough to search. If it is left out,
    /// random cases are drawn from [`CASES`](Self::CASES) or [`small`](Self::small).
    fn random() -> impl Strategy<Value = String> {
        not_overridden(Just(String::new()))
    }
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
    /// Makes a [`Small::List`] from an iterator.
    pub fn list(cases: impl Iterator<Item = String> + 'static) -> Self {
        Self::List(Box::new(cases))
    }
}

/// What the search found out about a position.
#[non_exhaustive]
pub struct Verdict<P> {
    /// The number of the position's case in the input, from 1.
    pub case: usize,
    /// The position.
    pub position: P,
    /// Whether the player to move wins. If not, that player loses or [draws](Self::is_drawn).
    pub won: bool,
    /// Where the winning moves lead, in the order of [`Rules::moves`].
    pub winning_moves: Vec<P>,
    drawn: bool,
    draw_word: &'static str,
    /// Whether the rules' `answer` has called `is_drawn`. An `answer` that has not called it treats
    /// a draw as a loss.
    draw_was_checked: AtomicBool,
}

impl<P> Verdict<P> {
    /// Returns `won` if the player to move wins, and `lost` if that player loses. For a drawn
    /// position it returns [`Rules::DRAW`], or `lost` if the rules have no `DRAW`.
    pub fn say(&self, won: &str, lost: &str) -> String {
        let is_drawn = !self.draw_word.is_empty() && self.is_drawn();
        if is_drawn {
            self.draw_word
        } else if self.won {
            won
        } else {
            lost
        }
        .to_owned()
    }

    /// Whether neither player can force a win, so that play goes on for ever.
    pub fn is_drawn(&self) -> bool {
        self.draw_was_checked.store(true, Relaxed);
        self.drawn
    }
}

#[doc(hidden)]
pub mod macro_support {
    pub use super::defaults::{Defaults, Fallback};
    pub use super::game::{Game, Registered};
    pub use anyhow::Result;
}

/// Registers a type that implements [`Rules`]. The name of the file says which problem the rules
/// belong to.
#[macro_export]
macro_rules! register {
    ($rules:ty) => {
        #[allow(dead_code, unused_imports)]
        pub fn registered_game() -> $crate::macro_support::Game {
            use $crate::macro_support::{self as support, Fallback as _};
            type ItsPosition = <$rules as $crate::Rules>::Position;
            struct ThisFile;
            impl support::Registered for ThisFile {
                type Rules = $rules;
                fn read(input: &mut $crate::Tokens) -> support::Result<ItsPosition> {
                    support::Defaults::<ItsPosition>::read(input)
                }
                fn show(position: &ItsPosition) -> String {
                    support::Defaults::<ItsPosition>::show(position)
                }
            }
            support::Game::new::<ThisFile>()
        }
    };
}
