//! The one way in which a problem's programs are judged: in tests, in `stress` and as bundles.

use super::compare::Comparison;
use super::dialogue;
use super::helper::Helper;
use super::process::{Execution, Launch, MOST_STDOUT, TIMEOUT};
use super::report::section;
use crate::project::cache::Digest;
use crate::project::settings::Settings;
use crate::project::text_of;
use crate::Workspace;
use anyhow::{anyhow, bail, Result};
use std::fs;
use std::path::Path;
use std::time::Duration;

pub struct Judge {
    pub comparison: Comparison,
    checker: Option<Helper>,
    interactor: Option<Helper>,
    pub timeout: Duration,
    /// Whether to find a run's peak memory, which takes one more process.
    pub measures: bool,
}

/// An input, and its answer if anyone knows that.
pub struct Trial {
    pub input: Vec<u8>,
    pub expected: Option<Vec<u8>>,
}

pub struct Verdict {
    /// `None` if the program is right.
    pub fault: Option<Fault>,
    pub execution: Execution,
    /// The last lines of a dialogue, which stand for the output in a report.
    pub dialogue: Option<String>,
}

pub enum Fault {
    /// The program did not end well. Its execution says how.
    Ending,
    Differs,
    /// There is nothing to compare the output with.
    NoAnswer,
    /// What a checker or an interactor has against it.
    Rejection(String),
}

impl Judge {
    pub fn of(workspace: &Workspace, problem: &str) -> Result<Self> {
        let Settings { tolerance, ignore_case, checker, interactor, .. } =
            Settings::of(workspace, problem)?;
        Ok(Self {
            comparison: Comparison { exact: false, tolerance, ignore_case },
            checker: Helper::of(workspace, problem, "checker", checker)?,
            interactor: Helper::of(workspace, problem, "interactor", interactor)?,
            timeout: TIMEOUT,
            measures: false,
        })
    }

    /// Whether a program decides, and not the text of an answer.
    pub fn has_helper(&self) -> bool {
        self.checker.is_some() || self.is_interactive()
    }

    pub fn is_interactive(&self) -> bool {
        self.interactor.is_some()
    }

    /// An interactor is never shown the answer.
    pub fn reads_answers(&self) -> bool {
        self.checker.is_some() || !self.is_interactive()
    }

    /// Of its programs; `None` if one is a command.
    pub fn digest(&self) -> Option<Digest> {
        let mut helpers = self.checker.iter().chain(&self.interactor);
        helpers.try_fold(Digest::default(), |digest, helper| Some(digest.with(helper.digest?)))
    }

    /// An error is never the fault of `program`.
    pub fn verdict(&self, program: &Path, trial: &Trial) -> Result<Verdict> {
        let launch = Launch::solution(program, self.measures);
        let Some(interactor) = &self.interactor else {
            let execution = launch.execute(&trial.input, self.timeout, self.most_bytes(trial))?;
            let fault = match execution.ending.is_success() {
                true => self.fault(trial, &execution.stdout)?,
                false => Some(Fault::Ending),
            };
            return Ok(Verdict { fault, execution, dialogue: None });
        };
        let folder = tempfile::tempdir()?;
        let [input, written] = ["input", "written"].map(|name| folder.path().join(name));
        fs::write(&input, &trial.input).and_then(|()| fs::write(&written, ""))?;
        let held = dialogue::hold(launch, interactor, &[&input, &written], self.timeout)?;
        let fault = match (held.rejection, &self.checker) {
            (Some(rejection), _) => Some(Fault::Rejection(rejection)),
            _ if !held.solution.ending.is_success() => Some(Fault::Ending),
            // As in testlib, a checker reads what the interactor wrote.
            (None, Some(checker)) => {
                rejection(checker, trial, &fs::read(written)?)?.map(Fault::Rejection)
            }
            (None, None) => None,
        };
        Ok(Verdict { fault, execution: held.solution, dialogue: Some(held.last_lines) })
    }

    /// What is wrong with `output` as an answer.
    pub fn fault(&self, trial: &Trial, output: &[u8]) -> Result<Option<Fault>> {
        let Some(expected) = &trial.expected else {
            return Ok(Some(Fault::NoAnswer));
        };
        let Some(checker) = &self.checker else {
            return Ok((!self.comparison.accepts(expected, output)).then_some(Fault::Differs));
        };
        let Some(found) = rejection(checker, trial, output)? else {
            return Ok(None);
        };
        // A checker that is broken rejects everything.
        if let Some(again) = rejection(checker, trial, expected)?.filter(|_| !expected.is_empty()) {
            bail!(
                "the checker rejects the expected output too, so one of the two is wrong. This says \
                 nothing about the solution.\n{again}{}{}",
                section("input", &text_of(&trial.input)),
                section("expected", &text_of(expected)),
            );
        }
        Ok(Some(Fault::Rejection(found)))
    }

    /// A program that prints more than this cannot be right, and is stopped.
    fn most_bytes(&self, trial: &Trial) -> u64 {
        let has_one_answer = self.checker.is_none() && self.comparison.tolerance.is_none();
        let expected = trial.expected.as_ref().map_or(0, |it| it.len() as u64);
        2 * expected
            + if has_one_answer && trial.expected.is_some() { 4 << 20 } else { MOST_STDOUT }
    }
}

fn rejection(checker: &Helper, trial: &Trial, output: &[u8]) -> Result<Option<String>> {
    let folder = tempfile::tempdir()?;
    let files = ["input", "output", "expected"].map(|name| folder.path().join(name));
    let texts = [&trial.input[..], output, trial.expected.as_deref().unwrap_or_default()];
    files.iter().zip(texts).try_for_each(|(file, text)| fs::write(file, text))?;
    checker.rejection(&checker.execute(&files, &[])?).map_err(|error| {
        let (input, output) = (text_of(&trial.input), text_of(output));
        anyhow!("{error:#}{}{}", section("input", &input), section("the output to check", &output))
    })
}
