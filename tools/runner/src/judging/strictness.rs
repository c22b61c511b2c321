//! Making sure that a check could have failed. A pass means nothing if rubbish or silence would
//! have passed too.

use super::dialogue;
use super::grader::{Grader, Trial};
use crate::project::text_of;
use anyhow::{bail, ensure, Result};
use itertools::Itertools;

const NO_VERDICT: &str = "This says nothing about the solution.";

/// An input, and an output that is right for it.
#[derive(Clone)]
pub struct Solved {
    pub trial: Trial,
    pub output: Vec<u8>,
}

impl Solved {
    pub fn has_an_answer(&self) -> bool {
        !self.output.trim_ascii().is_empty()
    }
}

impl Grader {
    /// Fails unless rubbish is rejected on one of these inputs, and silence is too. One input is
    /// enough, since on a trivial input even a right checker may not read the output. A helper that
    /// crashes has not accepted anything.
    pub fn require_strictness(&self, all: impl Iterator<Item = Solved> + Clone) -> Result<()> {
        let accepts = |Solved { trial, .. }: &Solved, output: &[u8]| {
            self.accepts(&trial.input, output, trial.answer()).unwrap_or(false)
        };
        if let Some(checker) = &self.checker {
            ensure!(
                !all.clone().all(|it| accepts(&it, &rubbish_like(&it.output))),
                "{} accepts rubbish on every input. {NO_VERDICT} A checker must exit with 1 for a \
                 wrong output, and where it decides alone, its EXPECTED is empty. If an interactor \
                 gives the whole verdict, remove the checker from judge.toml.",
                checker.helper.title
            );
        }
        if let Some(interactor) = &self.interactor {
            let accepts_silence = |it: Solved| {
                dialogue::accepted_silence(interactor, &it.trial)
                    .is_some_and(|written| accepts(&it, &written))
            };
            ensure!(
                !all.clone().all(accepts_silence),
                "{} accepts a solution that prints nothing. {NO_VERDICT} An interactor must exit \
                 with 1 if its input ends too early.",
                interactor.title
            );
            return Ok(());
        }
        let mut answered = all.filter(Solved::has_an_answer).peekable();
        match (&self.checker, answered.peek()) {
            (None, None) => bail!(
                "every expected output is empty, so a program that prints nothing would pass. Add \
                 an input that has an answer"
            ),
            (Some(checker), Some(_)) => ensure!(
                !answered.all(|it| accepts(&it, b"")),
                "{} accepts an empty output on every input that has an answer. {NO_VERDICT} A \
                 checker must exit with 1 if the output ends too early.",
                checker.helper.title
            ),
            _ => {}
        }
        Ok(())
    }
}

/// Returns a nonsense output, which is right for no problem. It has numbers where `output` has
/// numbers, so that a checker that does not validate the format can still parse it and give a
/// verdict.
fn rubbish_like(output: &[u8]) -> Vec<u8> {
    let spoilt = |word: &str| if word.parse::<f64>().is_ok() { "-987654321" } else { "rubbish" };
    let text = if output.trim_ascii().is_empty() { "0".to_owned() } else { text_of(output) };
    let lines = text.lines().map(|line| line.split_whitespace().map(spoilt).join(" ") + "\n");
    lines.collect::<String>().into_bytes()
}
