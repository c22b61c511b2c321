//! A game behind one type, whatever its positions are.
//!
//! Only this file is generic, and so compiled again after each edit to a rules file. The search and
//! the commands are compiled once.

use crate::overridden::if_overridden;
use crate::value::{Value, WON};
use crate::{Frame, Play, Rules, Small, Tokens, Verdict};
use anyhow::{bail, ensure, Context, Result};
use proptest::strategy::{BoxedStrategy, Strategy};
use rustc_hash::FxHasher;
use std::any::Any;
use std::borrow::Borrow;
use std::hash::{Hash, Hasher};
use std::rc::Rc;

/// An implementation of [`Rules`], as values.
#[derive(Clone, Copy)]
pub struct Game {
    pub play: Play,
    pub frame: Frame,
    pub separator: &'static str,
    pub exact: bool,
    pub cases: &'static str,
    pub table: u64,
    pub tested: u64,
    pub read: fn(&mut Tokens) -> Result<Vec<Position>>,
    pub small: fn(u64) -> Option<Small>,
    pub random: fn() -> Option<BoxedStrategy<String>>,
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
            read: |input| match if_overridden(|| G::Rules::read(input)) {
                Some(positions) => Ok(all_erased::<G>(positions?)),
                None => Ok(vec![erased::<G>(G::read(input)?)]),
            },
            small: |range| if_overridden(|| G::Rules::small(range)),
            random: || if_overridden(|| G::Rules::random().boxed()),
        }
    }

    /// The positions of a case that the rules themselves wrote.
    pub fn positions(&self, case: &str) -> Result<Vec<Position>> {
        if !self.cases.is_empty() {
            return self.typed_positions(case);
        }
        (self.read)(&mut Tokens::new(case))
            .with_context(|| format!("the rules cannot read {case:?}"))
    }

    /// The positions of a case that a user typed. It may have its count or its terminator.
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
            input.word().map_or(Ok(positions), |word| bail!("{word:?} is left over"))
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
    /// How much it hashes.
    pub bytes: usize,
}

/// A [`Verdict`] on a position of any game.
pub struct Found {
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

pub trait AnyPosition: Any {
    fn next_positions(&self) -> Box<dyn Iterator<Item = Position> + '_>;
    /// The xor of its parts' values, if it has two parts or more. They are only lent, since nearly
    /// all are solved already.
    fn sum_of_parts(
        &self,
        value: &mut dyn FnMut(&dyn AnyPosition) -> Result<u32>,
    ) -> Result<Option<u32>>;
    fn owned(&self) -> Position;
    fn is_blunder(&self) -> bool;
    fn show(&self) -> String;
    /// `None` if the rules give no answers at all. An error says what they need for this one.
    fn answer(&self, found: &Found) -> Result<Option<String>>;
    fn feed(&self, hasher: &mut CountingHasher);
    fn equals(&self, other: &dyn AnyPosition) -> bool;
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
    fn within(position: &dyn AnyPosition) -> &<G::Rules as Rules>::Position {
        let any: &dyn Any = position;
        &any.downcast_ref::<Self>().expect("a program has one game").0
    }
}

impl<G: Registered> AnyPosition for Of<G> {
    fn next_positions(&self) -> Box<dyn Iterator<Item = Position> + '_> {
        let mut moves = G::Rules::moves(&self.0).into_iter();
        Box::new(std::iter::from_fn(move || moves.next().map(erased::<G>)))
    }

    fn sum_of_parts(
        &self,
        value: &mut dyn FnMut(&dyn AnyPosition) -> Result<u32>,
    ) -> Result<Option<u32>> {
        let (parts, mut sum) = (G::Rules::parts(&self.0), 0);
        if parts.len() < 2 {
            return Ok(None);
        }
        for part in parts {
            sum ^= value(&Self(part))?;
        }
        Ok(Some(sum))
    }

    fn owned(&self) -> Position {
        erased::<G>(self.0.clone())
    }

    fn is_blunder(&self) -> bool {
        G::Rules::is_blunder(&self.0)
    }

    fn show(&self) -> String {
        if_overridden(|| G::Rules::show(&self.0)).unwrap_or_else(|| G::show(&self.0))
    }

    fn answer(&self, found: &Found) -> Result<Option<String>> {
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
            verdict.winning_moves.push(Self::within(&**next).clone());
        }
        let said = if_overridden(|| G::Rules::answer(&verdict));
        let ignores_a_draw = verdict.drawn && !verdict.minds_draws.into_inner();
        worded(said, ignores_a_draw, G::Rules::DRAW, &|| self.show())
    }

    fn feed(&self, hasher: &mut CountingHasher) {
        self.0.hash(hasher)
    }

    fn equals(&self, other: &dyn AnyPosition) -> bool {
        self.0 == *Self::within(other)
    }
}

impl Position {
    fn new(inner: Rc<dyn AnyPosition>) -> Self {
        let measure = CountingHasher::of(&*inner);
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
        self.hash == other.hash && self.equals(&**other)
    }
}

impl Eq for Position {}

impl Hash for Position {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.hash)
    }
}

/// With the next three, this lets a table of positions be asked about a lent one.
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

/// Hashes bytes, and counts them.
pub struct CountingHasher(FxHasher, usize);

impl CountingHasher {
    fn of(position: &dyn AnyPosition) -> Self {
        let mut measure = Self(FxHasher::default(), 0);
        position.feed(&mut measure);
        measure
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
