//! The two builds of a solution, and the rule that says whose run is the verdict.
//!
//! The *checked build* has overflow checks, debug assertions and the machine's usual stack, so it
//! finds bugs. The *judge's build* has neither kind of check, and a stack as large as the memory
//! limit. It is the program that a judge runs.

use super::grader::{needs_a_large_stack, Fault, Grader, Judgement, Trial};
use super::report::differences;
use crate::project::judges_build;
use crate::project::program::Program;
use crate::warning::Warning;
use crate::Problem;
use anyhow::{anyhow, Result};
use std::path::PathBuf;
use std::sync::OnceLock;
use std::time::Duration;

/// A run that takes longer than this is slow.
const QUICK: Duration = Duration::from_millis(100);

pub struct Builds {
    checked: PathBuf,
    /// The judge's build is compiled when it is first needed.
    pub judges: OnceLock<Result<Program>>,
}

impl Builds {
    pub fn new(checked: PathBuf) -> Self {
        Self { checked, judges: OnceLock::new() }
    }

    /// Judges the solution on one input. The checked run decides if it is wrong or panics, and if
    /// it is right, quick and within the limits. After any other run, the judge's build decides.
    pub fn judge(&self, problem: &Problem, grader: &Grader, trial: &Trial) -> Result<Judgement> {
        let checked = grader.judge(&self.checked, trial)?;
        let overflowed = checked.execution.overflowed_its_stack();
        let decides = match checked.fault {
            None => checked.execution.usage.cpu <= QUICK && checked.excess.is_empty(),
            Some(Fault::Ending) => !checked.was_stopped && !overflowed,
            Some(_) => true,
        };
        if decides {
            // The limits are not for this build, so they add nothing to the report of a fault.
            return Ok(Judgement { excess: Vec::new(), ..checked });
        }

        let program = self.judges.get_or_init(|| judges_build::compile(problem));
        let program = program.as_ref().map_err(|error| anyhow!("{error:#}"))?;
        let mut verdict =
            grader.judge_with_any_stack(&program.path, trial, || Ok(program.path.clone()))?;
        verdict.is_of_judges_build = true;
        if checked.fault.is_some() {
            verdict.warnings.push(unfinished());
            // On Windows this build always has its large stack, so only the checked run can tell.
            verdict.warnings.extend((cfg!(windows) && overflowed).then(needs_a_large_stack));
        } else if trial.is_largest {
            require_agreement(grader, trial, &checked.execution.stdout, &mut verdict)?;
        }
        Ok(verdict)
    }
}

/// Nobody knows the answer to the largest input. But if the two builds give different answers, one
/// of them is wrong.
fn require_agreement(
    grader: &Grader,
    trial: &Trial,
    checked: &[u8],
    verdict: &mut Judgement,
) -> Result<()> {
    grader.compare(trial, checked, verdict)?;
    if let Some(Fault::Differs) = verdict.fault {
        let (how, printed) = (grader.comparison, &verdict.execution.stdout);
        let lines = differences(how, checked, printed, "the checked build", "the judge's build");
        verdict.fault = Some(Fault::Rejection(format!("the two builds disagree\n{lines}")));
    }
    Ok(())
}

pub fn unfinished() -> Warning {
    let fact = "the checked build did not finish, so nothing looked for overflows on this input";
    Warning::new(fact, "The verdict is that of the judge's build: see docs/judging.md")
}
