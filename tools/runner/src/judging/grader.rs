//! The grader, which judges all runs of a problem's solution: in tests, in `stress` and as a
//! bundle.

use super::checker::Checker;
use super::compare::Comparison;
use super::conditions::Conditions;
use super::dialogue;
use super::helper::{Helper, Reply};
use super::process::{execute, Ending, Execution, MOST_STDOUT};
use super::report::differences;
use super::scratch;
use crate::project::cache::Digest;
use crate::project::limits::Limits;
use crate::project::settings::Settings;
use crate::text::tail;
use crate::warning::Warning;
use crate::Problem;
use anyhow::{ensure, Result};
use std::path::Path;

pub const SMALL_STACK: &str = "A judge with a small stack needs the thread from docs/workflow.md";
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

/// An input, and its expected output if that is known.
#[derive(Clone)]
pub struct Trial {
    pub input: Vec<u8>,
    pub expected: Option<Vec<u8>>,
    /// Whether this is the largest input, which needs no expected output.
    pub is_largest: bool,
}

/// What the grader found in one run.
pub struct Judgement {
    /// What was wrong with the run, or `None` if the program exited successfully and its output is
    /// right.
    pub fault: Option<Fault>,
    /// A message for each limit that the run exceeded.
    pub excess: Vec<String>,
    /// Whether the program did not end, and had to be stopped.
    pub was_stopped: bool,
    /// Whether the program was the judge's build of the solution.
    pub is_of_judges_build: bool,
    /// The program's run. For an interactive problem, the `stdout` of this run holds the file that
    /// the interactor wrote, as in testlib.
    pub execution: Execution,
    /// The last lines of a dialogue. A report shows them in place of the output.
    pub dialogue: Option<String>,
    /// What a checker or an interactor said when it accepted the solution.
    pub remarks: String,
    pub warnings: Vec<Warning>,
}

pub enum Fault {
    /// The program did not exit successfully. The execution's `ending` says how it ended.
    Ending,
    Differs,
    /// There is no expected output to compare with.
    NoAnswer,
    /// The solution is rejected for this reason, as by a checker or an interactor.
    Rejection(String),
}

impl Grader {
    pub fn of(problem: &Problem) -> Result<Self> {
        let Settings { tolerance, ignore_case, limits, ref checker, ref interactor, .. } =
            problem.settings;
        let checker = Helper::of(problem, "checker", checker)?
            .map(|helper| Checker { helper, follows_dialogue: interactor.is_some() });
        Ok(Self {
            comparison: Comparison { exact: false, tolerance, ignore_case },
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
        if !trial.is_largest {
            self.check_output(trial, &mut judgement)?;
        } else if judgement.execution.has_panicked() {
            // `main` may ignore the panic of a thread, and this input has no answer to show that.
            judgement.fault = Some(Fault::Rejection("a thread of the program panicked".to_owned()));
        } else if judgement.execution.stdout.trim_ascii().is_empty() && !self.is_interactive() {
            let advice = "Has it stopped early, or is the input not in the problem's format?";
            judgement.warnings.push(Warning::new("the program printed nothing", advice));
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
            .push(Warning::new("the program passes only with a large stack", SMALL_STACK));
        Ok(second)
    }

    /// Judges a run on the largest input by the output of another run, which serves as the answer.
    pub fn compare(&self, trial: &Trial, answer: &[u8], judgement: &mut Judgement) -> Result<()> {
        let is_same = judgement.execution.stdout == answer;
        if judgement.fault.is_some() || is_same || !self.checks_output() {
            return Ok(());
        }
        let expected = Some(answer.to_vec());
        let answered = Trial { input: trial.input.clone(), expected, is_largest: false };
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

impl Trial {
    /// The expected output, or no bytes if it is not known.
    pub fn answer(&self) -> &[u8] {
        self.expected.as_deref().unwrap_or_default()
    }
}

impl Judgement {
    /// Judges only how a run ended, and how much time and memory it used.
    fn by_ending(mut execution: Execution, conditions: Conditions) -> Self {
        if execution.left_a_process {
            execution.ending = Ending::LeftAProcess;
        }
        Self {
            fault: (!execution.ending.is_success()).then_some(Fault::Ending),
            excess: conditions.limits.map_or(Vec::new(), |limits| execution.usage.excess(limits)),
            was_stopped: matches!(execution.ending, Ending::Stopped(_) | Ending::Flooded(_)),
            is_of_judges_build: false,
            execution,
            dialogue: None,
            remarks: String::new(),
            warnings: Vec::new(),
        }
    }

    /// Adds the reply of a checker or an interactor.
    fn add(&mut self, helper: &Helper, Reply { rejection, said }: Reply) -> Result<()> {
        if let Some(rejection) = rejection {
            self.fault = Some(Fault::Rejection(rejection));
        } else if !said.is_empty() {
            self.remarks += &tail(&format!("{} says", helper.title), &said);
            let says_wrong = |line: &str| {
                line.split([' ', ':']).next() == Some("WA")
                    || line.to_lowercase().starts_with("wrong answer")
            };
            ensure!(
                !said.lines().any(says_wrong),
                "{}But it exits with 0, which means right. It must exit with 1 for a wrong answer",
                self.remarks
            );
        }
        Ok(())
    }
}
