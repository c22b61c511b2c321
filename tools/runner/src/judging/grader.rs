//! The grader, which judges all runs of a problem's solution: in tests, in `stress` and as a
//! bundle.

use super::checker::Checker;
use super::compare::{different_whole_numbers, Comparison};
use super::dialogue;
use super::helper::{Helper, Reply};
use super::meter::Meter;
use super::process::{execute, Ending, Execution, Launch, MOST_STDOUT, TIMEOUT};
use super::scratch;
use crate::project::cache::Digest;
use crate::project::cargo::remove_variables;
use crate::project::limits::Limits;
use crate::project::settings::Settings;
use crate::text::tail;
use crate::warning::Warning;
use crate::{Case, Problem};
use anyhow::Result;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

/// A problem's way to decide whether a run is right.
pub struct Grader {
    pub comparison: Comparison,
    pub limits: Limits,
    checker: Option<Checker>,
    interactor: Option<Helper>,
    /// The watchdog's timeout, unless the time limit needs a longer one.
    pub timeout: Duration,
    /// Whether the time and the memory of each run are measured and checked against the limits. On
    /// Unix, measuring takes one more process.
    pub measures: bool,
    /// Whether the program runs as on a judge: in an empty folder, and without cargo's variables.
    pub isolates: bool,
}

/// An input, and its expected output if that is known.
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
    /// A line for each limit that the run exceeded.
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
            .map(|helper| Checker::new(helper, interactor.is_some(), problem.cases.all.clone()));
        Ok(Self {
            comparison: Comparison { exact: false, tolerance, ignore_case },
            limits,
            checker,
            interactor: Helper::of(problem, "interactor", interactor)?,
            timeout: TIMEOUT,
            measures: false,
            isolates: false,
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
    pub fn judge(&self, program: &Path, trial: &Trial) -> Result<Judgement> {
        self.judge_with_stack(program, trial, 0)
    }

    /// Works like [`Self::judge`], but a run that overflows the usual stack is repeated with a stack
    /// as large as the memory limit, as far as the system allows. `relinked` gives the program for
    /// that second run.
    pub fn judge_with_any_stack(
        &self,
        program: &Path,
        trial: &Trial,
        relinked: impl FnOnce() -> Result<PathBuf>,
    ) -> Result<Judgement> {
        let first = self.judge(program, trial)?;
        if !first.execution.overflowed_its_stack() {
            return Ok(first);
        }
        let mut second = self.judge_with_stack(&relinked()?, trial, self.limits.stack())?;
        second.warnings.extend(second.fault.is_none().then(needs_a_large_stack));
        Ok(second)
    }

    fn judge_with_stack(&self, program: &Path, trial: &Trial, stack: u64) -> Result<Judgement> {
        let mut judgement = self.run(program, trial, stack)?;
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

    /// Judges a run on the largest input by the output of another run, which serves as the answer.
    pub fn compare(&self, trial: &Trial, answer: &[u8], judgement: &mut Judgement) -> Result<()> {
        if judgement.fault.is_some() || judgement.execution.stdout == answer {
            return Ok(());
        }
        let (input, expected) = (trial.input.clone(), Some(answer.to_vec()));
        self.check_output(&Trial { input, expected, is_largest: false }, judgement)
    }

    /// Runs `program`, and does not check its output. An interactor still gives its verdict.
    fn run(&self, program: &Path, trial: &Trial, stack: u64) -> Result<Judgement> {
        let empty = self.isolates.then(|| scratch::folder([])).transpose()?;
        let launch = || self.launch(program, stack, empty.as_ref().map(|(it, _)| it.path()));
        let Some(interactor) = &self.interactor else {
            return Ok(self.by_ending(execute(launch()?, &trial.input, self.most_bytes(trial))?));
        };
        let talk = |expected: &[u8]| dialogue::run(launch()?, interactor, &trial.input, expected);
        let (mut dialogue, mut warnings) = (talk(trial.answer())?, Vec::<Warning>::new());
        // Some interactors require exactly two arguments, and fail before they print anything if
        // they get a third. So the dialogue is tried again without the third argument, which is the
        // expected output.
        if !trial.answer().is_empty() && !dialogue.is_accepted() && !dialogue.interactor_spoke {
            let again = talk(&[])?;
            if again.is_accepted() || again.interactor_spoke {
                dialogue = again;
                let fact = format!("{} fails at once with three arguments", interactor.title);
                warnings.push(Warning::new(fact, "So it was run without EXPECTED"));
            }
        }
        if dialogue.is_accepted() && !dialogue.solution_spoke {
            let advice = "An interactor must exit with 1 if its input ends too early";
            warnings.push(Warning::new("the solution printed nothing, and was accepted", advice));
        }
        let mut judgement = self.by_ending(dialogue.solution);
        judgement.dialogue = Some(dialogue.last_lines);
        judgement.add(interactor, dialogue.reply?, warnings);
        if matches!(judgement.fault, Some(Fault::Rejection(_))) {
            judgement.was_stopped = dialogue.is_stalled;
        }
        Ok(judgement)
    }

    /// A measured run is stopped at twice its time limit, and soon after its memory limit. Any
    /// other run gets at least as much room, since no judge's build can correct its verdict.
    fn launch(&self, program: &Path, stack: u64, isolated_in: Option<&Path>) -> Result<Launch> {
        let twice = self.limits.milliseconds.map(|limit| Duration::from_millis(2 * limit));
        let timeout = self.timeout.max(twice.unwrap_or_default());
        let mut launch = Launch::unmeasured(Command::new(program), timeout);
        launch.bounds.kilobytes = self.limits.with_ample_memory().kilobytes;
        if self.measures {
            launch.bounds.cpu = twice.unwrap_or(timeout);
            launch.bounds.kilobytes = self.limits.kilobytes;
        }
        // It is the meter that gives a program its stack.
        if self.measures || stack > 0 {
            let (command, meter) = Meter::around(program, stack)?;
            (launch.command, launch.meter) = (command, Some(meter));
        }
        if let Some(folder) = isolated_in {
            remove_variables(launch.command.current_dir(folder));
        }
        Ok(launch)
    }

    /// Judges only how a run ended, and how much time and memory it used.
    fn by_ending(&self, mut execution: Execution) -> Judgement {
        if execution.left_a_process {
            execution.ending = Ending::LeftAProcess;
        }
        Judgement {
            fault: (!execution.ending.is_success()).then_some(Fault::Ending),
            excess: if self.measures { execution.usage.excess(self.limits) } else { Vec::new() },
            was_stopped: matches!(execution.ending, Ending::Stopped(_) | Ending::Flooded(_)),
            is_of_judges_build: false,
            execution,
            dialogue: None,
            remarks: String::new(),
            warnings: Vec::new(),
        }
    }

    /// Adds the verdict on the output to a judgement that has no fault so far.
    fn check_output(&self, trial: &Trial, judgement: &mut Judgement) -> Result<()> {
        let (output, expected) = (&judgement.execution.stdout, trial.answer());
        // A case of an interactive problem needs no expected output.
        if trial.expected.is_none() && !self.is_interactive() {
            judgement.fault = Some(Fault::NoAnswer);
        } else if let Some(checker) = &self.checker {
            let (reply, warning) = checker.check(&trial.input, output, expected)?;
            judgement.add(&checker.helper, reply, warning);
        } else if self.is_interactive() {
            let has_both = !output.is_empty() && !expected.is_empty();
            if has_both && !self.comparison.accepts(expected, output) {
                let fact = "the interactor's file differs from the expected output";
                let advice = "Nothing checks that file: name a `checker` in judge.toml";
                judgement.warnings.push(Warning::new(fact, advice));
            }
        } else if !self.comparison.accepts(expected, output) {
            judgement.fault = Some(Fault::Differs);
        } else if self.comparison.tolerance.is_some() {
            judgement.warnings.extend(different_whole_numbers(expected, output).map(|[a, b]| {
                let advice = "If the statement wants that number exactly, the output is wrong";
                Warning::new(format!("{b} passes for {a} only by the `tolerance`"), advice)
            }));
        }
        Ok(())
    }

    /// Whether `output` is right for `input`, when `expected` is the known answer.
    pub fn accepts(&self, input: &[u8], output: &[u8], expected: &[u8]) -> Result<bool> {
        Ok(match &self.checker {
            Some(checker) => checker.ask(input, output, expected)?.rejection.is_none(),
            None => self.comparison.accepts(expected, output),
        })
    }

    /// Warns if a program that prints nothing would pass all of these cases.
    pub fn warning_about(&self, cases: &[Case]) -> Option<Warning> {
        let is_empty = |case: &Case| case.expected().is_ok_and(|text| text.trim().is_empty());
        let advice = "A program that prints nothing passes: add a case that has an answer";
        (!self.has_helper() && !cases.is_empty() && cases.iter().all(is_empty))
            .then(|| Warning::new("every expected output is empty", advice))
    }

    /// Returns the limit on the size of the output. A program that prints more bytes cannot be
    /// right, and is stopped.
    fn most_bytes(&self, trial: &Trial) -> u64 {
        let has_one_answer = self.checker.is_none() && self.comparison.tolerance.is_none();
        2 * trial.answer().len() as u64
            + if has_one_answer && trial.expected.is_some() { 4 << 20 } else { MOST_STDOUT }
    }
}

pub(super) fn needs_a_large_stack() -> Warning {
    let advice = "A judge with a small stack needs the thread from docs/workflow.md";
    Warning::new("the program passes only with a large stack", advice)
}

impl Trial {
    /// The expected output, or no bytes if it is not known.
    pub fn answer(&self) -> &[u8] {
        self.expected.as_deref().unwrap_or_default()
    }
}

impl Judgement {
    /// Adds the reply of a checker or an interactor.
    fn add(&mut self, helper: &Helper, reply: Reply, warnings: impl IntoIterator<Item = Warning>) {
        if let Some(rejection) = reply.rejection {
            self.fault = Some(Fault::Rejection(rejection));
        } else if !reply.said.is_empty() {
            self.remarks += &tail(&format!("{} says", helper.title), &reply.said);
        }
        self.warnings.extend(warnings);
    }
}
