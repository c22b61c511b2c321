//! The two builds of a solution, and the rule that makes one verdict of their runs.
//!
//! The *checked build* has overflow checks and debug assertions, so it finds bugs. It can only fail
//! a solution. The *judge's build* has neither kind of check. It is the program that a judge runs,
//! and it gives the verdict, the time and the memory.

use super::conditions::Conditions;
use super::differences::differences;
use super::grader::Grader;
use super::judgement::{Fault, Judgement};
use super::largest;
use super::process::Ending;
use super::trial::Trial;
use super::watchdog::Alarm;
use crate::project::cargo::{self, Build};
use crate::project::package::Binary;
use crate::project::program::Program;
use crate::project::{freshness, judges_build, LIBRARY};
use crate::warning::Kind;
use crate::{Case, Workspace};
use anyhow::{ensure, Result};
use fs_err as fs;
use itertools::Itertools;

/// These are parts of the symbols of std's `io::stdio::_print`, which `print!` calls, and of the
/// library's `judge::report::answer`. rustc has two ways to write a name that starts with `_`.
const PRINT: &[&str] = &["2io5stdio6_print", "2io5stdio6__print"];
const ANSWER: &[&str] = &["5judge6report6answer"];

pub struct Builds {
    pub checked: Program,
    pub judges: Program,
}

impl Builds {
    /// Compiles both builds of each problem. The second result has what cargo said about the
    /// checked builds.
    pub fn of(workspace: &Workspace, problems: &[String]) -> Result<(Vec<Result<Self>>, Build)> {
        let (mut all, checked) = Self::compile(workspace, problems)?;
        let compiled = problems.iter().zip(&all).filter(|(_, builds)| builds.is_ok());
        let compiled = compiled.map(|(name, _)| name.clone()).collect_vec();
        // Cargo lists the sources of its programs only if all of them compile. So the call is
        // repeated without those that do not.
        if !compiled.is_empty() && compiled.len() < problems.len() {
            let (again, _) = Self::compile(workspace, &compiled)?;
            all.iter_mut().filter(|it| it.is_ok()).zip(again).for_each(|(old, new)| *old = new);
        }
        Ok((all, checked))
    }

    fn compile(workspace: &Workspace, problems: &[String]) -> Result<(Vec<Result<Self>>, Build)> {
        let mut checked = cargo::command(workspace, "build");
        checked.args(["--keep-going", "--lib"]);
        checked.args(problems.iter().flat_map(|it| ["--bin", it]));
        let binaries = problems.iter().map(|it| judges_build::binary(workspace, it)).collect_vec();
        let (mut judges, _lock) = judges_build::command(workspace, &binaries)?;
        let [checked, judges] = freshness::build_together(workspace, [&mut checked, &mut judges])?;
        // Without this test, an error in the library would be reported again for every problem.
        let has_library = checked.artifacts.iter().any(|it| it.name == LIBRARY);
        ensure!(has_library, "the library does not compile\n{}", checked.errors());
        let keep = |(name, binary): (&String, &Binary)| {
            let checked = Program::keep(&checked, name, name)?;
            Ok(Self { checked, judges: binary.program(&judges)? })
        };
        Ok((problems.iter().zip(&binaries).map(keep).collect(), checked))
    }

    /// Fails if the solution prints both with `Judge::answer` and by itself. The cases may never take
    /// the branch that prints, so this asks the linker, which keeps only what a program can call.
    pub fn refuse_mixed_output(&self) -> Result<()> {
        let has = |program: &Program, symbols: &[&str]| -> Result<bool> {
            let bytes = fs::read(&program.path)?;
            let text = String::from_utf8_lossy(&bytes);
            Ok(symbols.iter().any(|symbol| text.contains(symbol)))
        };
        // The checked build's debug information always names `_print`, and the judge's build inlines
        // `answer`. So each build can tell of only one of the two.
        ensure!(
            !(has(&self.judges, PRINT)? && has(&self.checked, ANSWER)?),
            "the solution uses `Judge::answer`, and it or a library that it calls also uses \
             `print!` or `println!`. The answers wait in a buffer, so the other text can come out \
             before them. Print all lines with `answer`, or none"
        );
        Ok(())
    }

    /// Judges the solution on one input. The problem's `cases` help to judge the largest input.
    pub fn judge(&self, grader: &Grader, trial: &Trial, cases: &[Case]) -> Result<Judgement> {
        let ample = Conditions::for_finding_bugs(grader.limits);
        let mut checked = grader.judge(&self.checked.path, trial, ample)?;
        if has_found_a_bug(&checked) {
            return Ok(checked);
        }

        let conditions = Conditions::of_a_judge(grader.limits);
        let mut verdict = grader.judge_with_any_stack(&self.judges.path, trial, conditions)?;
        verdict.is_of_judges_build = true;
        // Overflow checks can make a loop several times slower. The checked build gets its long run
        // only now, so that a solution that is simply too slow does not wait for it.
        let is_within_limits = verdict.excess.is_empty() && !verdict.was_stopped;
        if is_within_limits && checked.execution.ending == Ending::Stopped(Alarm::Loops) {
            checked = grader.judge(&self.checked.path, trial, ample.with_more_time())?;
            if has_found_a_bug(&checked) {
                return Ok(checked);
            }
        }
        if trial.needs_no_answer && verdict.fault.is_none() {
            largest::check_output(grader, &self.judges.path, trial, cases, &mut verdict)?;
        }
        if checked.fault.is_some() {
            verdict.warnings.push(Kind::Unfinished.warning(
                "the checked build did not finish, so nothing looked for overflows on this input",
            ));
        } else if trial.needs_no_answer {
            // Nobody knows the answer to the largest input. But if the two builds give different
            // answers, one of them is wrong.
            let answer = &checked.execution.stdout;
            grader.compare(trial, answer, &mut verdict)?;
            if let Some(Fault::Differs) = verdict.fault {
                let printed = &verdict.execution.stdout;
                let [first, second] = ["the checked build", "the judge's build"];
                let lines = differences(grader.comparison, answer, printed, first, second);
                verdict.fault = Some(Fault::Rejection(format!("the two builds disagree\n{lines}")));
            }
        }
        Ok(verdict)
    }
}

/// Whether a run of the checked build has a fault, other than that it could not finish.
fn has_found_a_bug(run: &Judgement) -> bool {
    match run.fault {
        Some(Fault::Ending) => !run.was_stopped && !run.execution.overflowed_its_stack(),
        _ => run.fault.is_some(),
    }
}
