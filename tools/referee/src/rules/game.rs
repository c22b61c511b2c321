//! A game behind one type, whatever its positions are.
//!
//! Only this file is generic, and so compiled again after each edit to a rules file. The search and
//! the commands are compiled once.

use super::{Frame, Play, Rules, Small, Tokens, Verdict, LACKING};
use anyhow::Result;
use proptest::strategy::{BoxedStrategy, Strategy};
use rustc_hash::FxHasher;
use std::any::Any;
use std::hash::{Hash, Hasher};
use std::rc::Rc;

/// An implementation of [`Rules`], as values.
#[derive(Clone, Copy)]
pub struct Game {
    pub(super) play: Play,
    pub(super) frame: Frame,
    pub(super) separator: &'static str,
    pub(super) exact: bool,
    pub(super) cases: &'static str,
    pub(super) table: u64,
    pub(super) tested: u64,
    pub(super) read: fn(&mut Tokens) -> Result<Vec<Position>>,
    pub(super) small: fn(u64) -> Small,
    pub(super) random: fn() -> BoxedStrategy<String>,
}

/// What `register!` adds to the rules: ways to read and show a position that its type alone gives.
pub trait Registered: 'static {
    /// The rules themselves.
    type Rules: Rules;
    /// For rules without `read`.
    fn read(input: &mut Tokens) -> Result<<Self::Rules as Rules>::Position>;
    /// For rules without `show`.
    fn show(position: &<Self::Rules as Rules>::Position) -> String;
}

impl Game {
    /// For `register!`.
    pub fn new<G: Registered>() -> Self {
        Self {
            play: G::Rules::PLAY,
            frame: G::Rules::FRAME,
            separator: G::Rules::SEPARATOR,
            exact: G::Rules::EXACT,
            cases: G::Rules::CASES,
            table: G::Rules::TABLE,
            tested: G::Rules::TESTED,
            read: |input| match G::Rules::read(input) {
                Err(error) if error.to_string() == LACKING => {
                    Ok(vec![erased::<G>(G::read(input)?)])
                }
                positions => Ok(all_erased::<G>(positions?)),
            },
            small: G::Rules::small,
            random: || G::Rules::random().boxed(),
        }
    }
}

/// A position of any game.
#[derive(Clone)]
pub(super) struct Position {
    inner: Rc<dyn AnyPosition>,
    hash: u64,
    /// How much it hashes.
    pub bytes: usize,
}

pub(super) trait AnyPosition: Any {
    fn next_positions(&self) -> Box<dyn Iterator<Item = Position> + '_>;
    fn parts(&self) -> Vec<Position>;
    fn is_blunder(&self) -> bool;
    fn show(&self) -> String;
    /// `None` if the rules do not say how to answer.
    fn answer(&self, case: usize, won: bool, winning_moves: &[Position]) -> Option<String>;
    fn feed(&self, hasher: &mut Measure);
    fn equals(&self, other: &Position) -> bool;
}

struct Of<G: Registered>(<G::Rules as Rules>::Position);

fn erased<G: Registered>(position: <G::Rules as Rules>::Position) -> Position {
    Position::new(Rc::new(Of::<G>(position)))
}

fn all_erased<G: Registered>(positions: Vec<<G::Rules as Rules>::Position>) -> Vec<Position> {
    collected(&mut positions.into_iter().map(erased::<G>))
}

/// Through `dyn`, so that each game compiles none of `collect`.
fn collected(positions: &mut dyn Iterator<Item = Position>) -> Vec<Position> {
    positions.collect()
}

impl<G: Registered> Of<G> {
    fn within(position: &Position) -> &<G::Rules as Rules>::Position {
        let any: &dyn Any = &*position.inner;
        &any.downcast_ref::<Self>().expect("a program has one game").0
    }
}

impl<G: Registered> AnyPosition for Of<G> {
    fn next_positions(&self) -> Box<dyn Iterator<Item = Position> + '_> {
        let mut moves = G::Rules::moves(&self.0).into_iter();
        Box::new(std::iter::from_fn(move || moves.next().map(erased::<G>)))
    }

    fn parts(&self) -> Vec<Position> {
        all_erased::<G>(G::Rules::parts(&self.0))
    }

    fn is_blunder(&self) -> bool {
        G::Rules::is_blunder(&self.0)
    }

    fn show(&self) -> String {
        Some(G::Rules::show(&self.0)).filter(|it| it != LACKING).unwrap_or_else(|| G::show(&self.0))
    }

    fn answer(&self, case: usize, won: bool, moves: &[Position]) -> Option<String> {
        let mut verdict =
            Verdict { case, position: self.0.clone(), won, winning_moves: Vec::new() };
        for next in moves {
            verdict.winning_moves.push(Self::within(next).clone());
        }
        Some(G::Rules::answer(&verdict)).filter(|answer| answer != LACKING)
    }

    fn feed(&self, hasher: &mut Measure) {
        self.0.hash(hasher)
    }

    fn equals(&self, other: &Position) -> bool {
        self.0 == *Self::within(other)
    }
}

impl Position {
    fn new(inner: Rc<dyn AnyPosition>) -> Self {
        let mut measure = Measure(FxHasher::default(), 0);
        inner.feed(&mut measure);
        Self { inner, hash: measure.finish(), bytes: measure.1 }
    }
}

impl std::ops::Deref for Position {
    type Target = dyn AnyPosition;
    fn deref(&self) -> &Self::Target {
        &*self.inner
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        self.hash == other.hash && self.equals(other)
    }
}

impl Eq for Position {}

impl Hash for Position {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.hash)
    }
}

/// Hashes bytes, and counts them.
pub(super) struct Measure(FxHasher, usize);

impl Hasher for Measure {
    fn write(&mut self, bytes: &[u8]) {
        self.0.write(bytes);
        self.1 += bytes.len();
    }

    fn finish(&self) -> u64 {
        self.0.finish()
    }
}
