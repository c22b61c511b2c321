//! Comparing a binary with the rules.

use super::game::{Game, Position};
use super::search::{Search, TooLarge, FEW_STEPS, MANY_STEPS};
use super::Frame;
use crate::diff::{decode, section, Expected};
use crate::run::{run_within, Run, PATIENCE};
use crate::Workspace;
use anyhow::{bail, ensure, Context, Result};
use itertools::Itertools;
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::{Config, RngSeed, TestRunner};
use std::path::Path;
use std::time::{Duration, Instant};

const MOST_CASES_PER_INPUT: usize = 8;
const RANDOM_INPUTS: usize = 64;
const SHRINKING_TIME: Duration = Duration::from_secs(15);
const NO_ANSWER: &str = "the rules do not say what the judge expects: add a line such as \
                         `const ANSWERS: [&str; 2] = [\"WIN\", \"LOSE\"];`, or write `fn answer`";

/// The test on every small case, and on random ones: the same ones every time.
pub(super) fn test(game: &Game, binary: &Path) -> Result<()> {
    let mut comparison = Comparison::new(game, binary, PATIENCE);
    if let Some(difference) = comparison.on_small_cases()? {
        bail!(difference.report());
    }
    if comparison.search.met_shortcuts() {
        shortcuts_agree_with(game, &mut comparison.search)?;
    }
    match comparison.on_random_cases(0, |inputs, _| inputs < RANDOM_INPUTS)? {
        Some(difference) => bail!(difference.report()),
        None => Ok(()),
    }
}

fn shortcuts_agree_with(game: &Game, literal: &mut Search) -> Result<()> {
    let mut splitting = Search::splitting(game, MANY_STEPS);
    for case in game.tested_cases()?.texts {
        for position in game.positions(&case)? {
            let agree = splitting.value(&position)?.min(1) == literal.value(&position)?;
            ensure!(agree, "`parts` or `is_blunder` changes who wins {}", position.show());
        }
    }
    Ok(())
}

/// An input on which the binary does not do what the rules say.
pub(super) struct Difference {
    pub input: String,
    pub expected: String,
    cases: usize,
    fault: String,
    run: Run,
}

impl Difference {
    pub fn report(&self) -> String {
        let advice = "This input has several cases. If the problem has one case to an input, set \
                      FRAME to Single in the rules.\n";
        format!(
            "{}\n{}{}{}{}{}",
            self.fault,
            section("input", &self.input),
            section("the rules say", &self.expected),
            section("the solution says", &self.run.stdout),
            section("stderr", &self.run.stderr),
            if self.cases > 1 { advice } else { "" },
        )
    }
}

pub(super) struct Comparison<'a> {
    game: &'a Game,
    binary: &'a Path,
    patience: Duration,
    search: Search,
}

impl<'a> Comparison<'a> {
    pub fn new(game: &'a Game, binary: &'a Path, patience: Duration) -> Self {
        Self { game, binary, patience, search: Search::literal(game, MANY_STEPS) }
    }

    /// Runs all the small cases in one input. A difference is narrowed to the first case that shows
    /// it, and to those before it if it needs them.
    pub fn on_small_cases(&mut self) -> Result<Option<Difference>> {
        let cases = self.game.tested_cases()?.texts;
        if self.game.frame == Frame::Single {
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
        let most = if self.game.frame == Frame::Single { 1 } else { MOST_CASES_PER_INPUT };
        let strategy = proptest::collection::vec(self.game.random_case()?, 1..=most);
        let mut runner =
            TestRunner::new(Config { rng_seed: RngSeed::Fixed(seed), ..Config::default() });
        let (mut inputs, mut cases) = (0, 0);
        while go_on(inputs, cases) {
            let tree = strategy.new_tree(&mut runner).map_err(anyhow::Error::msg)?;
            let input = tree.current();
            if let Some(difference) = self.on(&input)? {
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
            more = match self.on(&tree.current())? {
                Some(smaller) => {
                    smallest = smaller;
                    tree.simplify()
                }
                None => tree.complicate(),
            };
        }
        Ok(smallest)
    }

    fn on(&mut self, cases: &[String]) -> Result<Option<Difference>> {
        // A case that reads as the terminator cannot be asked.
        let cases =
            cases.iter().filter(|case| !self.game.frame.ends_at(case)).cloned().collect_vec();
        if cases.is_empty() {
            return Ok(None);
        }
        self.search.restart();
        let mut text = String::new();
        for (number, case) in (1..).zip(&cases) {
            let positions = self.game.positions(case)?;
            text += &answers(self.game, &mut self.search, number, positions).map_err(|error| {
                let advice = "tests do not use `parts`: keep `CASES`, `random` and `TESTED` small";
                TooLarge::advise(error, &format!("the rules cannot answer {case:?} ({advice})"))
            })?;
        }
        let (input, expected) =
            (self.game.frame.write(&cases), Expected { text: &text, exact: self.game.exact });
        let run = run_within(self.binary, input.as_bytes(), self.patience, expected.most_bytes())?;
        let (fault, cases) = (run.fault(expected), cases.len());
        Ok(fault.map(|fault| Difference { input, expected: text, cases, fault, run }))
    }
}

/// What the judge expects for the positions of one case.
fn answers(
    game: &Game,
    search: &mut Search,
    case: usize,
    positions: Vec<Position>,
) -> Result<String> {
    let mut answers: Vec<String> = Vec::new();
    for position in positions {
        let (won, winning) = (search.value(&position)? != 0, search.winning_moves(&position)?);
        answers.push(position.answer(case, won, &winning).context(NO_ANSWER)?);
    }
    Ok(answers.iter().join(game.separator) + "\n")
}

/// After a difference: a report if the rules get the problem's sample wrong, and so are the more
/// likely to be at fault. A sample that they cannot read or search says nothing.
pub(super) fn doubt(game: &Game, workspace: &Workspace, problem: &str) -> Option<String> {
    let cases = workspace.cases(problem).ok()?;
    let sample = cases.iter().find(|case| case.name == "sample")?;
    let (input, expected) = (decode(&sample.input().ok()?), sample.expected().ok()?);
    let (mut search, mut text) = (Search::splitting(game, FEW_STEPS), String::new());
    let read = game.frame.read(&input, |case, tokens| {
        text += &answers(game, &mut search, case, (game.read)(tokens)?)?;
        Ok(())
    });
    let is_wrong =
        read.is_ok() && !expected.is_empty() && !Expected::loosely(&expected).accepts(&text);
    is_wrong.then(|| {
        format!(
            "The rules themselves get the sample wrong. Check their FRAME, ANSWERS and moves.\n{}{}",
            section("the sample's output", &expected),
            section("the rules say", &text),
        )
    })
}
