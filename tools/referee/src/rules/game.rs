//! A game behind one type, whatever its positions are.
//!
//! Only this file is generic, and so compiled again after each edit to a rules file. The search and
//! the commands are compiled once.

use super::lacking::given;
use super::value::{Value, WON};
use super::{Frame, Play, Rules, Small, Tokens, Verdict};
use anyhow::{ensure, Context, Result};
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
    pub(super) small: fn(u64) -> Option<Small>,
    pub(super) random: fn() -> Option<BoxedStrategy<String>>,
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
            read: |input| match given(|| G::Rules::read(input)) {
                Some(positions) => Ok(all_erased::<G>(positions?)),
                None => Ok(vec![erased::<G>(G::read(input)?)]),
            },
            small: |range| given(|| G::Rules::small(range)),
            random: || given(|| G::Rules::random().boxed()),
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

/// A [`Verdict`] on a position of any game.
pub(super) struct Found {
    pub case: usize,
    pub value: Value,
    pub winning_moves: Vec<Position>,
}

/// The answer to a position, from what the rules `said`, if they did, and their word for a `draw`.
fn worded(
    said: Option<String>,
    ignores_a_draw: bool,
    draw: &str,
    shown: &dyn Fn() -> String,
) -> Result<String> {
    let said = said.context(
        "the rules do not say what the judge expects: add a line such as \
         `const ANSWERS: [&str; 2] = [\"WIN\", \"LOSE\"];`, or write `fn answer`",
    )?;
    ensure!(
        !(ignores_a_draw && draw.is_empty()),
        "{} is drawn, and the rules do not say what the judge expects then: add a line such as \
         `const DRAW: &str = \"DRAW\";`, or ask `verdict.is_drawn()` in `fn answer`",
        shown()
    );
    Ok(if ignores_a_draw { draw.to_owned() } else { said })
}

pub(super) trait AnyPosition: Any {
    fn next_positions(&self) -> Box<dyn Iterator<Item = Position> + '_>;
    fn parts(&self) -> Vec<Position>;
    fn is_blunder(&self) -> bool;
    fn show(&self) -> String;
    /// An error says what the rules need in order to answer.
    fn answer(&self, found: &Found) -> Result<String>;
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
        given(|| G::Rules::show(&self.0)).unwrap_or_else(|| G::show(&self.0))
    }

    fn answer(&self, found: &Found) -> Result<String> {
        let mut verdict = Verdict {
            case: found.case,
            position: self.0.clone(),
            won: found.value.outcome() == WON,
            winning_moves: Vec::new(),
            drawn: found.value == Value::Drawn,
            draw_word: G::Rules::DRAW,
            minds_draws: false.into(),
        };
        for next in &found.winning_moves {
            verdict.winning_moves.push(Self::within(next).clone());
        }
        let said = given(|| G::Rules::answer(&verdict));
        let ignores_a_draw = verdict.drawn && !verdict.minds_draws.into_inner();
        worded(said, ignores_a_draw, G::Rules::DRAW, &|| self.show())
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
