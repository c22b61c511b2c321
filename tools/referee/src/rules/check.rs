//! Comparing a binary with the rules.

use super::search::Search;
use super::{Frame, Rules, Small, Tokens};
use crate::diff::section;
use crate::run::{run_within, Run, PATIENCE};
use anyhow::{bail, ensure, Context, Result};
use itertools::{iproduct, Itertools};
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::{Config, RngSeed, TestRunner};
use std::path::Path;
use std::time::{Duration, Instant};

/// The search's limit for one table or one input.
pub(super) const MOST_STEPS: usize = 25_000_000;
const MOST_SMALL_CASES: usize = 100_000;
const MOST_CASES_PER_INPUT: usize = 8;
const RANDOM_INPUTS: usize = 64;
const SHRINKING_TIME: Duration = Duration::from_secs(15);

/// The test on every small position.
pub(super) fn small<R: Rules>(binary: &Path) -> Result<()> {
    let mut comparison = Comparison::<R>::new(binary, PATIENCE);
    if let Some(difference) = comparison.on_small_cases()? {
        bail!(difference.report());
    }
    if comparison.search.met_shortcuts() {
        shortcuts_agree_with(&mut comparison.search)?;
    }
    Ok(())
}

fn shortcuts_agree_with<R: Rules>(literal: &mut Search<R>) -> Result<()> {
    let mut splitting = Search::<R>::splitting(MOST_STEPS);
    for position in small_positions::<R>(R::TESTED)? {
        let agree = splitting.value(&position)?.min(1) == literal.value(&position)?;
        ensure!(agree, "`parts` or `is_blunder` changes who wins {}", R::show(&position));
    }
    Ok(())
}

/// The test on random positions: the same ones every time.
pub(super) fn random<R: Rules>(binary: &Path) -> Result<()> {
    let mut comparison = Comparison::<R>::new(binary, PATIENCE);
    match comparison.on_random_cases(0, |inputs, _| inputs < RANDOM_INPUTS)? {
        Some(difference) => bail!(difference.report()),
        None => Ok(()),
    }
}

impl Small {
    fn cases(self) -> Result<Vec<String>> {
        let cases: Box<dyn Iterator<Item = String>> = match self {
            Self::Row(numbers) => Box::new(numbers.map(|n| n.to_string())),
            Self::Grid(rows, columns) => {
                Box::new(iproduct!(rows, columns).map(|(row, column)| format!("{row} {column}")))
            }
            Self::List(cases) => cases,
        };
        let mut found: Vec<String> = Vec::new();
        for case in cases {
            ensure!(
                found.len() < MOST_SMALL_CASES,
                "the range holds over {MOST_SMALL_CASES} cases"
            );
            found.push(case);
        }
        ensure!(!found.is_empty(), "the range holds no position");
        Ok(found)
    }
}

/// The positions of every small case, in order.
pub(super) fn small_positions<R: Rules>(range: u64) -> Result<Vec<R::Position>> {
    R::small(range).cases()?.iter().map(|case| positions::<R>(case)).flatten_ok().collect()
}

/// The positions of a case that the rules themselves wrote.
fn positions<R: Rules>(case: &str) -> Result<Vec<R::Position>> {
    R::read(&mut Tokens::new(case)).with_context(|| format!("the rules cannot read {case:?}"))
}

/// An input on which the binary does not do what the rules say.
pub(super) struct Difference {
    pub input: String,
    pub expected: String,
    run: Run,
}

impl Difference {
    pub fn report(&self) -> String {
        format!(
            "{}\n{}{}{}{}",
            self.run.fault(&self.expected).unwrap_or_default(),
            section("input", &self.input),
            section("the rules say", &self.expected),
            section("the solution says", &self.run.stdout),
            section("stderr", &self.run.stderr),
        )
    }
}

pub(super) struct Comparison<'a, R: Rules> {
    binary: &'a Path,
    patience: Duration,
    search: Search<R>,
}

impl<'a, R: Rules> Comparison<'a, R> {
    pub fn new(binary: &'a Path, patience: Duration) -> Self {
        Self { binary, patience, search: Search::literal(MOST_STEPS) }
    }

    /// Runs all the small cases in one input. A difference is narrowed to the first case that shows
    /// it, and to those before it if it needs them.
    pub fn on_small_cases(&mut self) -> Result<Option<Difference>> {
        let cases = R::small(R::TESTED).cases()?;
        if R::FRAME == Frame::Single {
            return cases.chunks(1).find_map(|case| self.on(case).transpose()).transpose();
        }
        let Some(mut difference) = self.on(&cases)? else {
            return Ok(None);
        };
        let started = Instant::now();
        let (mut passing, mut failing) = (0, cases.len());
        while passing + 1 < failing && started.elapsed() < SHRINKING_TIME {
            let middle = (passing + failing) / 2;
            match self.on(&cases[..middle])? {
                Some(smaller) => (failing, difference) = (middle, smaller),
                None => passing = middle,
            }
        }
        for length in (0..).map(|power| 1 << power).take_while(|&length| length < failing) {
            if let Some(smaller) = self.on(&cases[failing - length..failing])? {
                return Ok(Some(smaller));
            }
        }
        Ok(Some(difference))
    }

    /// Runs random inputs while `go_on`, given the inputs and cases so far, says so. A difference
    /// is shrunk.
    pub fn on_random_cases(
        &mut self,
        seed: u64,
        mut go_on: impl FnMut(usize, usize) -> bool,
    ) -> Result<Option<Difference>> {
        let most = if R::FRAME == Frame::Single { 1 } else { MOST_CASES_PER_INPUT };
        let strategy = proptest::collection::vec(R::random(), 1..=most);
        let mut runner =
            TestRunner::new(Config { rng_seed: RngSeed::Fixed(seed), ..Config::default() });
        let (mut inputs, mut cases) = (0, 0);
        while go_on(inputs, cases) {
            let tree = strategy.new_tree(&mut runner).map_err(anyhow::Error::msg)?;
            let input = tree.current();
            if let Some(difference) = self.afresh(&input)? {
                return self.shrink(tree, difference).map(Some);
            }
            (inputs, cases) = (inputs + 1, cases + input.len());
        }
        Ok(None)
    }

    fn shrink(
        &mut self,
        mut tree: impl ValueTree<Value = Vec<String>>,
        mut smallest: Difference,
    ) -> Result<Difference> {
        let started = Instant::now();
        let mut more = tree.simplify();
        while more && started.elapsed() < SHRINKING_TIME {
            more = match self.afresh(&tree.current())? {
                Some(smaller) => {
                    smallest = smaller;
                    tree.simplify()
                }
                None => tree.complicate(),
            };
        }
        Ok(smallest)
    }

    /// With a new search, so that a long run does not fill memory with values.
    fn afresh(&mut self, cases: &[String]) -> Result<Option<Difference>> {
        self.search = Search::literal(MOST_STEPS);
        self.on(cases)
    }

    fn on(&mut self, cases: &[String]) -> Result<Option<Difference>> {
        let mut expected = String::new();
        for (number, case) in (1..).zip(cases) {
            let verdicts =
                positions::<R>(case)?.into_iter().map(|at| self.search.verdict(number, at));
            let answers = verdicts.map_ok(|verdict| R::answer(&verdict));
            let advice = "tests do not use `parts`: keep `random` and `TESTED` small";
            let answers: Vec<String> = answers
                .try_collect()
                .with_context(|| format!("the rules cannot answer {case:?} ({advice})"))?;
            expected += &(answers.join(R::SEPARATOR) + "\n");
        }
        let input = R::FRAME.write(cases);
        let run = run_within(self.binary, input.as_bytes(), self.patience)?;
        Ok(run.fault(&expected).map(|_| Difference { input, expected, run }))
    }
}
