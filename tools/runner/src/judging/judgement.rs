//! The verdict on one run.

use super::conditions::Conditions;
use super::helper::{Helper, Reply};
use super::process::{Ending, Execution};
use crate::text::tail;
use crate::warning::Warning;
use anyhow::{bail, Result};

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
    /// All that the solution printed in a dialogue.
    pub solutions_lines: Vec<u8>,
    /// What a checker or an interactor said when it accepted the solution.
    pub remarks: String,
    /// What could not be checked, if the report must say that.
    pub note: Option<String>,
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

impl Judgement {
    /// Judges only how a run ended, and how much time and memory it used.
    pub(super) fn by_ending(mut execution: Execution, conditions: Conditions) -> Self {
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
            solutions_lines: Vec::new(),
            remarks: String::new(),
            note: None,
            warnings: Vec::new(),
        }
    }

    /// Adds the reply of a checker or an interactor.
    pub(super) fn add(&mut self, helper: &Helper, Reply { rejection, said }: Reply) -> Result<()> {
        if let Some(rejection) = rejection {
            self.fault = Some(Fault::Rejection(rejection));
            return Ok(());
        }
        let says_wrong = |line: &&str| {
            line.split([' ', ':']).next() == Some("WA")
                || line.to_lowercase().starts_with("wrong answer")
        };
        // An interactor may tell its verdict to the solution, in the last line of the dialogue.
        let dialogue = self.dialogue.as_ref().filter(|_| self.fault.is_none());
        let last_reply = dialogue.and_then(|it| it.lines().last()?.trim().strip_prefix("< "));
        let says = format!("{} says", helper.title);
        if let Some(line) = said.lines().chain(last_reply).find(says_wrong) {
            let said = tail(&says, line);
            bail!("{said}But it exits with 0, which means right. It must exit with 1 for a wrong answer");
        }
        if !said.is_empty() {
            self.remarks += &tail(&says, &said);
        }
        Ok(())
    }
}
