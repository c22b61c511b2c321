//! The grader, which judges all runs of a problem's solution: in tests, in `stress` and as a
//! bundle.

use super::checker::Checker;
use super::compare::Comparison;
use super::conditions::Conditions;
use super::dialogue;
use super::differences::differences;
use super::helper::Helper;
use super::judgement::{Fault, Judgement};
use super::process::{execute, MOST_STDOUT};
use super::scratch;
use super::trial::Trial;
use crate::project::cache::Digest;
use crate::project::limits::Limits;
use crate::project::settings::Settings;
use crate::warning::Kind;
use crate::Problem;
use anyhow::Result;
use std::path::Path;

const UNCHECKED_FILE: &str =
    "the interactor's file differs from the expected output. If that file \
    needs no such comparison, delete the expected output, or name a `checker` in judge.toml";

/// A problem's way to decide whether a run is right.
pub struct Grader {
    pub comparison: Comparison,
    pub limits: Limits,
    pub(super) checker: Option<Checker>,
    pub(super) interactor: Option<Helper>,
}

impl Grader {
    pub fn of(problem: &Problem) -> Result<Self> {
        let Settings { tolerance, ignore_case, ignore_whitespace, limits, .. } = problem.settings;
        let Settings { checker, interactor, .. } = &problem.settings;
        let checker = Helper::of(problem, "checker", checker)?
            .map(|helper| Checker { helper, follows_dialogue: interactor.is_some() });
        Ok(Self {
            comparison: Comparison { exact: false, tolerance, ignore_case, ignore_whitespace },
            limits,
            checker,
            interactor: Helper::of(problem, "interactor", interactor)?,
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

    /// Returns the hash of the checker and the interactor. Returns `None` if `judge.toml` gives one
    /// of them as a command and not as a Rust file, since a command may depend on anything.
    pub fn digest(&self) -> Option<Digest> {
        let mut helpers = self.checker.iter().map(|it| &it.helper).chain(&self.interactor);
        helpers.try_fold(Digest::default(), |digest, helper| {
            Some(digest.with_digest(helper.digest()?))
        })
    }

    /// Runs `program` and checks its output. An `Err` means that there is no verdict.
    pub fn judge(
        &self,
        program: &Path,
        trial: &Trial,
        conditions: Conditions,
    ) -> Result<Judgement> {
        let mut judgement = self.run(program, trial, conditions)?;
        if judgement.fault.is_some() {
            return Ok(judgement);
        }
        if !trial.needs_no_answer {
            self.check_output(trial, &mut judgement)?;
        } else if judgement.execution.has_panicked() {
            // `main` may ignore the panic of a thread, and this input has no answer to show that.
            judgement.fault = Some(Fault::Rejection("a thread of the program panicked".to_owned()));
        }
        Ok(judgement)
    }

    /// Works like [`Self::judge`], but a run that overflows the usual stack is repeated with a large
    /// stack, as far as the system allows.
    pub fn judge_with_any_stack(
        &self,
        program: &Path,
        trial: &Trial,
        conditions: Conditions,
    ) -> Result<Judgement> {
        let first = self.judge(program, trial, conditions)?;
        if !first.execution.overflowed_its_stack() {
            return Ok(first);
        }
        let mut second = self.judge(program, trial, conditions.with_a_large_stack())?;
        second
            .warnings
            .push(Kind::LargeStack.warning("the program passes only with a large stack"));
        Ok(second)
    }

    /// Judges a run on the largest input by the output of another run, which serves as the answer.
    pub fn compare(&self, trial: &Trial, answer: &[u8], judgement: &mut Judgement) -> Result<()> {
        let is_same = judgement.execution.stdout == answer;
        if judgement.fault.is_some() || is_same || !self.checks_output() {
            return Ok(());
        }
        let expected = Some(answer.to_vec());
        let answered = Trial { input: trial.input.clone(), expected, needs_no_answer: false };
        self.check_output(&answered, judgement)
    }

    /// Runs `program`, and does not check its output. An interactor still gives its verdict.
    fn run(&self, program: &Path, trial: &Trial, conditions: Conditions) -> Result<Judgement> {
        let empty = conditions.limits.is_some().then(|| scratch::folder([])).transpose()?;
        let launch = conditions.launch(program, empty.as_ref().map(|(it, _)| it.path()))?;
        let Some(interactor) = &self.interactor else {
            let execution = execute(launch, &trial.input, self.most_bytes(trial))?;
            return Ok(Judgement::by_ending(execution, conditions));
        };
        let dialogue = dialogue::run(launch, interactor, trial)?;
        let mut judgement = Judgement::by_ending(dialogue.solution, conditions);
        judgement.dialogue = Some(dialogue.last_lines);
        judgement.solutions_lines = dialogue.solutions_lines;
        judgement.add(interactor, dialogue.reply?)?;
        if matches!(judgement.fault, Some(Fault::Rejection(_))) {
            judgement.was_stopped = dialogue.is_stalled;
        }
        Ok(judgement)
    }

    /// Adds the verdict on the output to a judgement that has no fault so far.
    fn check_output(&self, trial: &Trial, judgement: &mut Judgement) -> Result<()> {
        let output = &judgement.execution.stdout;
        let expected = trial.answer();
        // A case of an interactive problem needs no expected output.
        if trial.expected.is_none() && !self.is_interactive() {
            judgement.fault = Some(Fault::NoAnswer);
        } else if let Some(checker) = &self.checker {
            judgement.add(&checker.helper, checker.check(&trial.input, output, expected)?)?;
        } else if self.is_interactive() {
            if !self.accepts_file(output, expected) {
                let lines = differences(self.comparison, expected, output, "expected", "written");
                judgement.fault = Some(Fault::Rejection(format!("{UNCHECKED_FILE}\n{lines}")));
            }
        } else if !self.comparison.accepts(expected, output) {
            judgement.fault = Some(Fault::Differs);
        }
        Ok(())
    }

    /// Whether `output` is right for `input`, when `expected` is the known answer.
    pub fn accepts(&self, input: &[u8], output: &[u8], expected: &[u8]) -> Result<bool> {
        Ok(match &self.checker {
            Some(checker) => checker.ask(input, output, expected)?.rejection.is_none(),
            None if self.is_interactive() => self.accepts_file(output, expected),
            None => self.comparison.accepts(expected, output),
        })
    }

    /// Whether the file that an interactor has `written` is right, where there is no checker. An
    /// interactor need not write one, and a case need not have an expected output.
    fn accepts_file(&self, written: &[u8], expected: &[u8]) -> bool {
        written.is_empty() || expected.is_empty() || self.comparison.accepts(expected, written)
    }

    /// Returns the limit on the size of the output. A program that prints more bytes cannot be
    /// right, and is stopped.
    fn most_bytes(&self, trial: &Trial) -> u64 {
        let has_one_answer = self.checker.is_none() && self.comparison.tolerance.is_none();
        2 * trial.answer().len() as u64
            + if has_one_answer && trial.expected.is_some() { 4 << 20 } else { MOST_STDOUT }
    }
}
