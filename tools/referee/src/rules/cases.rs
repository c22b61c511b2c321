//! The cases that a game's rules offer, and their positions.

use super::game::{Game, Position};
use super::pattern::Pattern;
use super::search::TooLarge;
use super::{Frame, Small, Tokens, LACKING};
use anyhow::{ensure, Context, Result};
use proptest::strategy::{BoxedStrategy, Strategy, ValueTree};
use proptest::test_runner::TestRunner;

const MOST_CASES: usize = 100_000;
/// The range for `small`, in rules that give none.
const USUAL_RANGE: u64 = 20;
const NO_CASES: &str = "the rules offer no cases: add a line such as \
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
        let too_many = TooLarge(format!("the range holds over {MOST_CASES} cases"));
        ensure!(texts.len() <= MOST_CASES, too_many);
        ensure!(!texts.is_empty(), "the range holds no position; try a larger one");
        ensure!(texts[0] != LACKING, NO_CASES);
        Ok(Self { texts, pattern: None })
    }
}

impl Game {
    /// For a table of this range, or else of the rules' own.
    pub(super) fn table_cases(&self, range: Option<u64>) -> Result<Cases> {
        let is_row = self.cases.matches('{').count() == 1;
        self.small_cases(range.or(given(self.table)), if is_row { 100 } else { 21 * 21 })
    }

    pub(super) fn tested_cases(&self) -> Result<Cases> {
        // A case that needs an input of its own needs a run of the solution.
        let most = if self.frame == Frame::Single { 21 * 21 } else { 101 * 101 };
        self.small_cases(given(self.tested), most)
    }

    /// Without a range, the first `most` cases of the rules' pattern.
    fn small_cases(&self, range: Option<u64>, most: usize) -> Result<Cases> {
        match (self.pattern()?, range) {
            (Some(pattern), Some(range)) => Cases::of(pattern.up_to(range)),
            (Some(pattern), None) => Cases::of(pattern.cut_to(most)),
            (None, _) => match (self.small)(range.unwrap_or(USUAL_RANGE)) {
                Small::Row(numbers) => Cases::of(Pattern::of(&[numbers])),
                Small::Grid(rows, columns) => Cases::of(Pattern::of(&[rows, columns])),
                Small::List(cases) => Cases::listed(cases),
            },
        }
    }

    pub(super) fn random_case(&self) -> Result<BoxedStrategy<String>> {
        let own = (self.random)();
        let first = own.new_tree(&mut TestRunner::deterministic()).map_err(anyhow::Error::msg)?;
        Ok(match self.pattern()? {
            _ if first.current() != LACKING => own,
            Some(pattern) => pattern.random(),
            None => proptest::sample::select(self.tested_cases()?.texts).boxed(),
        })
    }

    fn pattern(&self) -> Result<Option<Pattern>> {
        (!self.cases.is_empty()).then(|| Pattern::parse(self.cases).context("CASES")).transpose()
    }

    /// The positions of a case that the rules themselves wrote.
    pub(super) fn positions(&self, case: &str) -> Result<Vec<Position>> {
        if !self.cases.is_empty() {
            return self.typed_positions(case).context("the rules cannot read their own cases");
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
            input.word().map_or(Ok(positions), |word| anyhow::bail!("{word:?} is left over"))
        };
        let positions = read(Frame::Single).or_else(|error| read(self.frame).map_err(|_| error));
        positions.with_context(|| format!("{case:?} is not one case"))
    }
}

fn given(range: u64) -> Option<u64> {
    (range > 0).then_some(range)
}
