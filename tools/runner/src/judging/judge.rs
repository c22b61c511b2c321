//! The one way in which a problem's programs are judged: in tests, in `stress` and as bundles.

use super::compare::Comparison;
use super::dialogue;
use super::helper::Helper;
use super::meter::Meter;
use super::process::{execute, Ending, Execution, MOST_STDOUT, TIMEOUT};
use crate::project::cache::Digest;
use crate::project::limits::Limits;
use crate::project::settings::Settings;
use crate::project::text_of;
use crate::text::section;
use crate::Workspace;
use anyhow::{anyhow, bail, Result};
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

/// A program may run this much past its time limit before the watchdog stops it.
const GRACE: Duration = Duration::from_secs(1);

/// A problem's way to decide whether a run is right.
pub struct Judge {
    pub comparison: Comparison,
    pub limits: Limits,
    checker: Option<Helper>,
    interactor: Option<Helper>,
    /// The watchdog's timeout, unless the time limit needs a longer one.
    pub timeout: Duration,
    /// Whether runs are measured, and so held to the limits. Measuring takes one more process.
    pub measures: bool,
}

/// An input, and its answer if anyone knows that.
pub struct Trial {
    pub input: Vec<u8>,
    pub expected: Option<Vec<u8>>,
}

/// What the judge found in one run.
pub struct Judgement {
    /// `None` if the program ended well and its output is right.
    pub fault: Option<Fault>,
    /// A line for each limit that the run exceeded.
    pub excess: Vec<String>,
    /// After a dialogue, its `stdout` is the file that the interactor wrote, as in testlib.
    pub execution: Execution,
    /// The last lines of a dialogue. A report shows them in place of the output.
    pub dialogue: Option<String>,
}

pub enum Fault {
    /// The program did not end well. The execution's `ending` says how it ended.
    Ending,
    Differs,
    /// There is no expected output to compare with.
    NoAnswer,
    /// A checker or an interactor rejects the solution, for this reason.
    Rejection(String),
}

impl Judge {
    pub fn of(workspace: &Workspace, problem: &str) -> Result<Self> {
        let Settings { tolerance, ignore_case, limits, checker, interactor, .. } =
            Settings::of(workspace, problem)?;
        Ok(Self {
            comparison: Comparison { exact: false, tolerance, ignore_case },
            limits,
            checker: Helper::of(workspace, problem, "checker", checker)?,
            interactor: Helper::of(workspace, problem, "interactor", interactor)?,
            timeout: TIMEOUT,
            measures: false,
        })
    }

    /// Whether a checker or an interactor decides, in place of a comparison of texts.
    pub fn has_helper(&self) -> bool {
        self.checker.is_some() || self.is_interactive()
    }

    pub fn is_interactive(&self) -> bool {
        self.interactor.is_some()
    }

    /// Whether the output is checked against an answer after the run.
    pub fn checks_output(&self) -> bool {
        self.checker.is_some() || !self.is_interactive()
    }

    /// The hash of the checker and the interactor. Returns `None` if one of them is a command.
    pub fn digest(&self) -> Option<Digest> {
        let mut helpers = self.checker.iter().chain(&self.interactor);
        helpers.try_fold(Digest::default(), |digest, helper| Some(digest.with(helper.digest?)))
    }

    /// Runs `program` and checks its output. An `Err` is never the fault of `program`.
    pub fn judge(&self, program: &Path, trial: &Trial) -> Result<Judgement> {
        let mut judgement = self.run(program, trial)?;
        if judgement.fault.is_none() {
            judgement.fault = self.fault(trial, &judgement.execution.stdout)?;
        }
        Ok(judgement)
    }

    /// Runs `program`, and does not check its output. An interactor still gives its verdict.
    pub fn run(&self, program: &Path, trial: &Trial) -> Result<Judgement> {
        let (command, meter) = match self.measures {
            true => Meter::around(program).map(|(command, meter)| (command, Some(meter)))?,
            false => (Command::new(program), None),
        };
        let limit = Duration::from_millis(self.limits.milliseconds.unwrap_or(0));
        let timeout = self.timeout.max(limit + GRACE);
        let (mut execution, rejection, dialogue) = match &self.interactor {
            None => (
                execute(command, meter, &trial.input, timeout, self.most_bytes(trial))?,
                None,
                None,
            ),
            Some(interactor) => {
                let held = dialogue::hold(command, meter, interactor, &trial.input, timeout)?;
                (held.solution, held.rejection, Some(held.last_lines))
            }
        };
        if execution.left_a_process && execution.ending.is_success() {
            execution.ending = Ending::LeftAProcess;
        }
        let bad_ending = (!execution.ending.is_success()).then_some(Fault::Ending);
        let fault = rejection.map(Fault::Rejection).or(bad_ending);
        Ok(Judgement { fault, excess: execution.usage.excess(self.limits), execution, dialogue })
    }

    /// Says what is wrong with `output` as an answer, if anything is.
    pub fn fault(&self, trial: &Trial, output: &[u8]) -> Result<Option<Fault>> {
        let expected = match &trial.expected {
            _ if !self.checks_output() => return Ok(None),
            // A case of an interactive problem needs no expected output.
            None if self.is_interactive() => &[][..],
            None => return Ok(Some(Fault::NoAnswer)),
            Some(expected) => expected,
        };
        let Some(checker) = &self.checker else {
            return Ok((!self.comparison.accepts(expected, output)).then_some(Fault::Differs));
        };
        let Some(found) = rejection(checker, trial, output)? else {
            return Ok(None);
        };
        // A broken checker may reject every output. An interactor's file need not have the form of
        // the expected output, so this test cannot be made after a dialogue.
        if !expected.is_empty() && !self.is_interactive() {
            if let Some(again) = rejection(checker, trial, expected)? {
                bail!(
                    "the checker rejects the expected output too, so one of the two is wrong. This \
                     says nothing about the solution.\n{again}{}{}",
                    section("input", &text_of(&trial.input)),
                    section("expected", &text_of(expected)),
                );
            }
        }
        Ok(Some(Fault::Rejection(found)))
    }

    /// A program that prints more bytes than this cannot be right, and is stopped.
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
