//! Type erasure: [`Game`] and [`Position`] stand for any game and any of its positions.
//!
//! Generic code is compiled again after each edit to a rules file, so it is kept in this file. The
//! search and the commands use only the erased types, and are compiled once.

use crate::overridden::if_overridden;
use crate::value::{Value, WON};
use crate::{Frame, Play, Rules, Small, Tokens, Verdict};
use anyhow::{ensure, Context, Result};
use proptest::strategy::{BoxedStrategy, Strategy};
use rustc_hash::FxHasher;
use std::any::Any;
use std::borrow::Borrow;
use std::hash::{Hash, Hasher};
use std::rc::Rc;

/// The constants and functions of one implementation of [`Rules`], as plain values.
#[derive(Clone, Copy)]
pub struct Game {
    pub play: Play,
    pub frame: Frame,
    pub separator: &'static str,
    pub exact: bool,
    pub draw: &'static str,
    pub cases: &'static str,
    pub table: u64,
    pub tested: u64,
    pub read: fn(&mut Tokens) -> Result<Vec<Position>>,
    pub small: fn(u64) -> Option<Small>,
    pub random: fn() -> Option<BoxedStrategy<String>>,
}

/// `register!` implements this trait. It joins the rules with the default ways to read and show
/// their type of position.
pub trait Registered: 'static {
    /// The type that implements [`Rules`].
    type Rules: Rules;
    /// Reads a position, if the rules have no `read` of their own.
    fn read(input: &mut Tokens) -> Result<<Self::Rules as Rules>::Position>;
    /// Shows a position, if the rules have no `show` of their own.
    fn show(position: &<Self::Rules as Rules>::Position) -> String;
}

impl Game {
    /// Erases the type of the rules. Only `register!` calls this.
    pub fn new<G: Registered>() -> Self {
        Self {
            play: G::Rules::PLAY,
            frame: G::Rules::FRAME,
            separator: G::Rules::SEPARATOR,
            exact: G::Rules::EXACT,
            draw: G::Rules::DRAW,
            cases: G::Rules::CASES,
            table: G::Rules::TABLE,
            tested: G::Rules::TESTED,
            read: |input| match if_overridden(|| G::Rules::read(input)) {
                Some(positions) => Ok(all_erased::<G>(positions?)),
                None => Ok(vec![erased::<G>(G::read(input)?)]),
            },
            small: |range| if_overridden(|| G::Rules::small(range)),
            random: || if_overridden(|| G::Rules::random().boxed()),
        }
    }

    /// Reads the positions of a case that comes from the rules' own `CASES`, `small` or `random`.
    pub fn positions(&self, case: &str) -> Result<Vec<Position>> {
        if !self.cases.is_empty() {
            return self.typed_positions(case);
        }
        (self.read)(&mut Tokens::new(case))
            .with_context(|| format!("the rules cannot read {case:?}"))
    }

    /// Reads the positions of a case that a user typed. The user may put a count of 1 before the
    /// case, or the terminator after it, as in a whole input.
    pub fn typed_positions(&self, case: &str) -> Result<Vec<Position>> {
        let read = |frame: Frame| {
            let mut input = Tokens::new(case);
            if frame == Frame::Counted {
                input.number::<u8>(1..=1)?;
            }
            let positions = (self.read)(&mut input)?;
            if let Frame::ClosedBy(terminator) = self.frame {
                input.closed_by(terminator);
            }
            ensure!(input.is_empty(), "{:?} is left over", input.word()?);
            Ok(positions)
        };
        let positions = read(Frame::Single).or_else(|error| read(self.frame).map_err(|_| error));
        positions.with_context(|| format!("{case:?} is not one case"))
    }
}

/// A position of any game.
#[derive(Clone)]
pub struct Position {
    inner: Rc<dyn AnyPosition>,
    hash: u64,
    /// The number of bytes that the position gives to a hasher. It serves as the position's size.
    pub bytes: usize,
}

/// What the search found out about a position. It becomes a [`Verdict`] for the rules.
pub struct Found {
    pub case: usize,
    pub value: Value,
    pub winning_moves: Vec<Position>,
    /// `answer` sets this if the rules ask whether the position is drawn.
    pub draw_was_checked: bool,
}

impl Found {
    pub fn new(case: usize, value: Value, winning_moves: Vec<Position>) -> Self {
        Self { case, value, winning_moves, draw_was_checked: false }
    }
}

/// Decides what the judge expects for a position. `said` is what the rules' `answer` returned, or
/// `None` if the rules give no answers. `ignores_a_draw` is true if the position is drawn and
/// `answer` did not check for a draw. In that case `said` is the text for a loss, so the text
/// `draw` is returned in its place, and it is an error if `draw` is empty.
fn expected_answer(
    said: Option<String>,
    ignores_a_draw: bool,
    draw: &str,
    shown: &dyn Fn() -> String,
) -> Result<Option<String>> {
    let Some(said) = said else { return Ok(None) };
    ensure!(
        !(ignores_a_draw && draw.is_empty()),
        "{} is drawn, and the rules do not say what the judge expects then: add a line such as \
         `const DRAW: &str = \"DRAW\";`, or ask `verdict.is_drawn()` in `fn answer`",
        shown()
    );
    Ok(Some(if ignores_a_draw { draw.to_owned() } else { said }))
}

/// What the search can do with a position, without knowing its type.
pub trait AnyPosition: Any {
    fn next_positions(&self) -> Box<dyn Iterator<Item = Position> + '_>;
    /// Returns the xor of the values of the position's parts, or `None` if it has fewer than two.
    /// `value` gets each part by reference: nearly all parts are already solved, and looking one up
    /// then needs no allocation.
    fn sum_of_parts(
        &self,
        value: &mut dyn FnMut(&dyn AnyPosition) -> Result<u32>,
    ) -> Result<Option<u32>>;
    fn to_position(&self) -> Position;
    fn is_blunder(&self) -> bool;
    fn show(&self) -> String;
    /// Returns what the judge expects, or `None` if the rules have neither `ANSWERS` nor `answer`.
    /// It fails if the position is drawn and the rules have no word for a draw.
    fn answer(&self, found: &mut Found) -> Result<Option<String>>;
    fn hash_into(&self, hasher: &mut CountingHasher);
    fn equals(&self, other: &dyn AnyPosition) -> bool;
}

/// A position of the game `G`, wrapped so that it can implement [`AnyPosition`].
struct Typed<G: Registered>(<G::Rules as Rules>::Position);

fn erased<G: Registered>(position: <G::Rules as Rules>::Position) -> Position {
    Position::new(Rc::new(Typed::<G>(position)))
}

fn all_erased<G: Registered>(positions: Vec<<G::Rules as Rules>::Position>) -> Vec<Position> {
    collected(&mut positions.into_iter().map(erased::<G>))
}

/// This takes a `dyn Iterator`, so that `collect` is compiled once and not again for each game.
fn collected(positions: &mut dyn Iterator<Item = Position>) -> Vec<Position> {
    positions.collect()
}

impl<G: Registered> Typed<G> {
    fn downcast(position: &dyn AnyPosition) -> &<G::Rules as Rules>::Position {
        let any: &dyn Any = position;
        &any.downcast_ref::<Self>().expect("a program has one game").0
    }
}

impl<G: Registered> AnyPosition for Typed<G> {
    fn next_positions(&self) -> Box<dyn Iterator<Item = Position> + '_> {
        let mut moves = G::Rules::moves(&self.0).into_iter();
        Box::new(std::iter::from_fn(move || moves.next().map(erased::<G>)))
    }

    fn sum_of_parts(
        &self,
        value: &mut dyn FnMut(&dyn AnyPosition) -> Result<u32>,
    ) -> Result<Option<u32>> {
        let parts = G::Rules::parts(&self.0);
        let mut sum = 0;
        if parts.len() < 2 {
            return Ok(None);
        }
        for part in parts {
            sum ^= value(&Self(part))?;
        }
        Ok(Some(sum))
    }

    fn to_position(&self) -> Position {
        erased::<G>(self.0.clone())
    }

    fn is_blunder(&self) -> bool {
        G::Rules::is_blunder(&self.0)
    }

    fn show(&self) -> String {
        if_overridden(|| G::Rules::show(&self.0)).unwrap_or_else(|| G::show(&self.0))
    }

    fn answer(&self, found: &mut Found) -> Result<Option<String>> {
        let mut verdict = Verdict {
            case: found.case,
            position: self.0.clone(),
            won: found.value.outcome() == WON,
            winning_moves: Vec::new(),
            drawn: found.value == Value::Drawn,
            draw_word: G::Rules::DRAW,
            draw_was_checked: false.into(),
        };
        for next in &found.winning_moves {
            verdict.winning_moves.push(Self::downcast(&**next).clone());
        }
        let said = if_overridden(|| G::Rules::answer(&verdict));
        found.draw_was_checked = verdict.draw_was_checked.into_inner();
        let ignores_a_draw = verdict.drawn && !found.draw_was_checked;
        expected_answer(said, ignores_a_draw, G::Rules::DRAW, &|| self.show())
    }

    fn hash_into(&self, hasher: &mut CountingHasher) {
        self.0.hash(hasher)
    }

    fn equals(&self, other: &dyn AnyPosition) -> bool {
        self.0 == *Self::downcast(other)
    }
}

impl Position {
    fn new(inner: Rc<dyn AnyPosition>) -> Self {
        let hasher = CountingHasher::of(&*inner);
        Self { inner, hash: hasher.finish(), bytes: hasher.1 }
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
        self.hash == other.hash && self.equals(&**other)
    }
}

impl Eq for Position {}

impl Hash for Position {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.hash)
    }
}

/// This impl and the three below it let a hash map with [`Position`] keys be searched with a
/// `&dyn AnyPosition`.
impl Borrow<dyn AnyPosition> for Position {
    fn borrow(&self) -> &dyn AnyPosition {
        &*self.inner
    }
}

impl PartialEq for dyn AnyPosition {
    fn eq(&self, other: &Self) -> bool {
        self.equals(other)
    }
}

impl Eq for dyn AnyPosition {}

impl Hash for dyn AnyPosition {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(CountingHasher::of(self).finish())
    }
}

/// A hasher that also counts the bytes that it is given.
pub struct CountingHasher(FxHasher, usize);

impl CountingHasher {
    fn of(position: &dyn AnyPosition) -> Self {
        let mut hasher = Self(FxHasher::default(), 0);
        position.hash_into(&mut hasher);
        hasher
    }
}

impl Hasher for CountingHasher {
    fn write(&mut self, bytes: &[u8]) {
        self.0.write(bytes);
        self.1 += bytes.len();
    }

    fn write_usize(&mut self, number: usize) {
        self.0.write_usize(number);
        self.1 += size_of::<usize>();
    }

    fn finish(&self) -> u64 {
        self.0.finish()
    }
}
