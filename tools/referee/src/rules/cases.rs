//! The cases that a game's rules offer, and their positions.

use super::budget::{Shortage, MOST_CASES};
use super::game::{Game, Position};
use super::{Frame, Small, Tokens};
use crate::judging::pattern::Pattern;
use crate::judging::source::{Drawn, Source, StillFails};
use anyhow::{bail, ensure, Context, Error, Result};
use fastrand::Rng;
use proptest::strategy::{BoxedStrategy, Strategy};
use proptest::test_runner::{Config, RngSeed, TestRunner};

/// The range for `small`, in rules that give none.
const USUAL_RANGE: u64 = 20;
pub(super) const NO_CASES: &str = "the rules offer no cases: add a line such as \
                                   `const CASES: &str = \"{0..=100}\";`";

pub(super) struct Cases {
    pub texts: Vec<String>,
    /// The pattern that they come from, if there is one.
    pub pattern: Option<Pattern>,
}

impl Cases {
    pub fn of(pattern: Pattern) -> Result<Self> {
        Ok(Self { pattern: Some(pattern.clone()), ..Self::listed(pattern.cases())? })
    }

    fn listed(cases: impl Iterator<Item = String>) -> Result<Self> {
        let texts: Vec<String> = cases.take(MOST_CASES + 1).collect();
        ensure!(texts.len() <= MOST_CASES, Shortage::Cases);
        ensure!(!texts.is_empty(), "the range holds no position; try a larger one");
        Ok(Self { texts, pattern: None })
    }
}

impl Game {
    /// For a table of this range, or else of the rules' own. A table may go past the ends of `CASES`.
    pub(super) fn table_cases(&self, range: Option<u64>) -> Result<Cases> {
        match (self.pattern()?, range.or(given(self.table))) {
            (Some(pattern), Some(range)) => Cases::of(pattern.up_to(range)),
            (Some(pattern), None) if pattern.ranges.len() == 1 => Cases::of(pattern.cut_to(100)),
            (Some(pattern), None) => Cases::of(pattern.cut_to(21 * 21)),
            (None, range) => self.listed_cases(range)?.context(NO_CASES),
        }
    }

    /// The small cases of the tests, which never leave `CASES`. `None` if there is only `random`.
    pub(super) fn tested_cases(&self) -> Result<Option<Cases>> {
        // A case that needs an input of its own needs a run of the solution.
        let most = if self.frame == Frame::Single { 21 * 21 } else { 101 * 101 };
        match (self.pattern()?, given(self.tested)) {
            (Some(pattern), Some(range)) => Cases::of(pattern.at_most(range)).map(Some),
            (Some(pattern), None) => Cases::of(pattern.cut_to(most)).map(Some),
            (None, range) => self.listed_cases(range),
        }
    }

    fn listed_cases(&self, range: Option<u64>) -> Result<Option<Cases>> {
        // No larger range can fit, and the rules' own arithmetic might overflow on it.
        ensure!(range.is_none_or(|range| range < 1 << 31), Shortage::Cases);
        let cases = (self.small)(range.unwrap_or(USUAL_RANGE)).map(|small| match small {
            Small::Row(numbers) => Cases::of(Pattern::of(&[numbers])),
            Small::Grid(rows, columns) => Cases::of(Pattern::of(&[rows, columns])),
            Small::List(cases) => Cases::listed(cases),
        });
        cases.transpose()
    }

    /// From `random`, or else from all of `CASES`, or else from the small cases.
    pub(super) fn random_cases<'a>(&self, seed: u64) -> Result<Source<'a>> {
        if let Some(strategy) = (self.random)() {
            return Ok(of_strategy(strategy, seed));
        }
        if let Some(pattern) = self.pattern()? {
            let more = "widen CASES in the rules, or give a pattern such as --case '{1..=1000}'";
            return Ok(Source::of_pattern(pattern, seed, more));
        }
        let (texts, mut rng) =
            (self.tested_cases()?.context(NO_CASES)?.texts, Rng::with_seed(seed));
        let count = Some(texts.len() as u64);
        let draw = move || {
            Ok(Drawn {
                text: texts[rng.usize(..texts.len())].clone(),
                shrink: Box::new(|_| Ok(())),
            })
        };
        let how_to_get_more = "raise TESTED in the rules, or write `fn random`";
        Ok(Source { draw: Box::new(draw), count, may_be_illegal: true, how_to_get_more })
    }

    pub(super) fn pattern(&self) -> Result<Option<Pattern>> {
        (!self.cases.is_empty()).then(|| Pattern::parse(self.cases).context("CASES")).transpose()
    }

    /// The positions of a case that the rules themselves wrote.
    pub(super) fn positions(&self, case: &str) -> Result<Vec<Position>> {
        if !self.cases.is_empty() {
            return self.typed_positions(case);
        }
        (self.read)(&mut Tokens::new(case))
            .with_context(|| format!("the rules cannot read {case:?}"))
    }

    /// The positions of a case that a user typed. It may have its count or its terminator.
    pub(super) fn typed_positions(&self, case: &str) -> Result<Vec<Position>> {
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

fn of_strategy<'a>(strategy: BoxedStrategy<String>, seed: u64) -> Source<'a> {
    let mut runner =
        TestRunner::new(Config { rng_seed: RngSeed::Fixed(seed), ..Config::default() });
    let draw = move || {
        let mut tree = strategy.new_tree(&mut runner).map_err(Error::msg)?;
        let text = tree.current();
        let shrink = move |fails: StillFails| {
            let mut more = tree.simplify();
            while more {
                more = if fails(&tree.current())? { tree.simplify() } else { tree.complicate() };
            }
            Ok(())
        };
        Ok(Drawn { text, shrink: Box::new(shrink) })
    };
    let how_to_get_more = "widen `fn random` in the rules";
    Source { draw: Box::new(draw), count: None, may_be_illegal: false, how_to_get_more }
}

fn given(range: u64) -> Option<u64> {
    (range > 0).then_some(range)
}
