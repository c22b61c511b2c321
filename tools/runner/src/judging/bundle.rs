//! Judging the program of a bundle, on the same inputs and in the same way as the solution.

use super::grader::{Fault, Grader, Judgement, Trial};
use super::largest::Largest;
use super::process::Ending;
use super::report::{differences, report};
use super::usage::Usage;
use super::watchdog::Alarm;
use crate::project::cargo::OWN_PROFILE;
use crate::project::text_of;
use crate::text::{plural, section, tail};
use crate::warning::Warning;
use crate::{Case, Problem, Run, Workspace};
use anyhow::{bail, ensure, Context, Result};
use std::path::{Path, PathBuf};

const OTHER_ANSWERS: &str = "If the answer is a float, or several answers are right, say so in a \
                             judge.toml: see docs/judging.md.";
const NEEDS_THE_WORKSPACE: &str = "the program is right only inside this workspace. A judge runs it \
    in an empty folder and without cargo's variables, so it must not need a file or such a variable. \
    There,";

/// How to check a bundle.
pub struct Options<'a> {
    /// Whether the expected outputs are ignored, and a run over a limit is only a warning.
    pub unchecked: bool,
    /// Whether the program was translated to another language, and so was not compiled by rustc.
    /// Such a program must agree with the solution's binary on every input.
    pub is_translated: bool,
    /// The limits of the usual judge for this kind of file.
    pub usual_limits: Usage,
    /// A function that gets a run in which the program behaved differently from the solution's
    /// binary, and returns a likely cause to show to the user.
    pub advice: &'a dyn Fn(&Run) -> &'static str,
}

/// Fails if `program` is not fit to submit. Otherwise returns a short summary of its runs.
pub fn check(
    workspace: &Workspace,
    name: &str,
    program: &Path,
    options: &Options,
    warnings: &mut Vec<Warning>,
) -> Result<String> {
    let result = Problem::load(workspace, name).and_then(|ref problem| {
        let mut grader = Grader::of(problem)?;
        (grader.measures, grader.isolates) = (true, true);
        let peak = Usage::default();
        Check { problem, program, options, grader, binary: None, peak, warnings }.all()
    });
    match result {
        // A Rust bundle contains the solution's own code, so `--unchecked` requires only that the
        // bundle compiles.
        Err(error) if options.unchecked && !options.is_translated => {
            let cause = format!("{error:#}");
            warnings.push(Warning::new(
                cause.lines().next().unwrap_or_default(),
                "Without --unchecked this is an error",
            ));
            Ok("UNCHECKED: it only compiles".to_owned())
        }
        result => result,
    }
}

struct Check<'a> {
    problem: &'a Problem,
    program: &'a Path,
    options: &'a Options<'a>,
    grader: Grader,
    /// The solution's binary. It is built when it is first needed.
    binary: Option<PathBuf>,
    /// The most time and the most memory of the runs so far.
    peak: Usage,
    warnings: &'a mut Vec<Warning>,
}

impl Check<'_> {
    fn all(mut self) -> Result<String> {
        let found = &self.problem.cases;
        self.warnings.extend(found.warning());
        let largest = Largest::of(self.problem)?;
        let cases = if self.options.unchecked { &found.all } else { found.at_least_one()? };
        if cases.is_empty() && largest.is_none() {
            return Ok("UNCHECKED: it compiles, but no case was run".to_owned());
        }
        self.warnings.extend(self.grader.warning_about(cases));
        cases.iter().try_for_each(|case| self.on_case(case))?;
        largest.iter().try_for_each(|largest| self.on_largest(largest))?;
        self.warnings.extend(self.peak.warning(self.grader.limits, self.options.usual_limits));
        let and_largest = if largest.is_some() { " and the largest input" } else { "" };
        let (peak, inputs) = (self.peak, plural(cases.len(), "case") + and_largest);
        Ok(match self.options.unchecked {
            true => {
                format!("slowest {peak}, UNCHECKED: it only agrees with the binary on {inputs}")
            }
            false => format!("slowest {peak}, {inputs} passed"),
        })
    }

    fn on_case(&mut self, case: &Case) -> Result<()> {
        let (title, trial) = (&case.input_file, case.trial()?);
        let (file, report) = match self.options.unchecked {
            true => (self.grader.judge(self.program, &trial)?, None),
            false => case.judged(&self.grader, self.program)?,
        };
        self.record(title, &file)?;
        if file.fault.is_none() && !self.options.is_translated {
            return Ok(());
        }
        self.require_no_workspace(title, &trial, &file, Grader::judge)?;
        let binary = self.binary()?;
        let own = self.grader.judge(&binary, &trial)?;
        match (self.agree(&own, &file), report) {
            (false, _) if file.fault.is_none() => {
                let fact = "the file is right, and the solution's binary is not";
                let advice =
                    format!("`just test {}` shows what the binary does", self.problem.name);
                self.warnings.push(Warning::new(fact, advice).on(title));
                Ok(())
            }
            (false, _) => bail!(self.disagreement(title, &trial, &own, &file)),
            (true, Some(report)) if matches!(file.fault, Some(Fault::Differs)) => {
                bail!("{report}\nThe solution itself prints the same. {OTHER_ANSWERS}")
            }
            (true, Some(report)) => bail!(report),
            (true, None) => Ok(()),
        }
    }

    /// Checks the bundle on the largest input. That input has no known answer, so the output of the
    /// solution's binary serves as the expected output.
    fn on_largest(&mut self, largest: &Largest) -> Result<()> {
        let (title, mut trial) = (&largest.title, largest.trial()?);
        let mut file = self.grader.run(self.program, &trial).with_context(|| title.clone())?;
        self.require_no_workspace(title, &trial, &file, Grader::run)?;
        let binary = self.binary()?;
        let own = self.grader.run(&binary, &trial).with_context(|| title.clone())?;
        if own.fault.is_some() {
            self.record(title, &file)?;
            let report = report(&self.grader, &trial, &own, "expected").unwrap_or_default();
            let failure = format!("{title}: the solution's binary fails: {report}");
            ensure!(self.options.unchecked && self.agree(&own, &file), failure);
            let fact = failure.lines().next().unwrap_or_default();
            self.warnings.push(Warning::new(fact, "The file fails in the same way"));
            return Ok(());
        }
        if file.fault.is_none() && file.execution.stdout != own.execution.stdout {
            trial.expected = Some(own.execution.stdout.clone());
            let checked = self.grader.check_output(&trial, &mut file);
            checked.with_context(|| format!("{title}, with the binary's output"))?;
        }
        self.record(title, &file)?;
        ensure!(self.agree(&own, &file), self.disagreement(title, &trial, &own, &file));
        Ok(())
    }

    /// Returns an error if the bundle is right only when it runs inside the workspace. `file` is
    /// the judgement of the bundle's run in an empty folder. If that run failed, `again` is called
    /// to repeat the run, both inside the workspace and in an empty folder.
    fn require_no_workspace(
        &mut self,
        title: &str,
        trial: &Trial,
        file: &Judgement,
        again: fn(&Grader, &Path, &Trial) -> Result<Judgement>,
    ) -> Result<()> {
        if file.fault.is_none() || !file.excess.is_empty() {
            return Ok(());
        }
        // The runs alternate between the workspace and an empty folder, four times in each. A
        // program that fails at random is unlikely to pass every run in the workspace and fail all
        // the others.
        let depends_on_the_place = [false, true].repeat(4).into_iter().all(|isolates| {
            self.grader.isolates = isolates;
            again(&self.grader, self.program, trial).is_ok_and(|it| it.fault.is_some() == isolates)
        });
        self.grader.isolates = true;
        if depends_on_the_place {
            let report = report(&self.grader, trial, file, "expected").unwrap_or_default();
            bail!("{title}: {NEEDS_THE_WORKSPACE} {report}");
        }
        Ok(())
    }

    /// Records the time, the memory and the warnings of a run. A run that exceeds a limit is an
    /// error, or only a warning with `--unchecked`.
    fn record(&mut self, title: &str, file: &Judgement) -> Result<()> {
        self.warnings.extend(file.warnings.iter().map(|warning| warning.clone().on(title)));
        self.peak = self.peak.max(file.execution.usage);
        if !file.excess.is_empty() {
            let excess = file.excess.join("; ");
            ensure!(self.options.unchecked, "{title}: {excess}");
            self.warnings.push(Warning::new(excess, "A judge would reject the file").on(title));
        }
        Ok(())
    }

    fn binary(&mut self) -> Result<PathBuf> {
        match &self.binary {
            Some(binary) => Ok(binary.clone()),
            None => Ok(self
                .binary
                .insert(self.problem.workspace.build(&self.problem.name, OWN_PROFILE)?)
                .clone()),
        }
    }

    /// Returns whether two runs are both right, or both wrong in the same way. `own` is the run of
    /// the solution's binary, and `file` is the run of the bundle.
    fn agree(&self, own: &Judgement, file: &Judgement) -> bool {
        let (ours, theirs) = (&own.execution, &file.execution);
        match (&own.fault, &file.fault) {
            // The watchdog stopped the bundle after it had exceeded a limit, and `record` has
            // already reported that.
            _ if theirs.ending == Ending::Stopped(Alarm::Loops) && !file.excess.is_empty() => true,
            (None, None) => true,
            (Some(_), Some(_)) => {
                ours.ending.is_success() == theirs.ending.is_success()
                    && self.grader.comparison.accepts(&ours.stdout, &theirs.stdout)
            }
            _ => false,
        }
    }

    /// Returns the report for an input on which the bundle's run, `file`, differs from the run of
    /// the solution's binary, `own`.
    fn disagreement(
        &self,
        title: &str,
        trial: &Trial,
        own: &Judgement,
        file: &Judgement,
    ) -> String {
        let (ours, theirs) = (&own.execution, &file.execution);
        let mut text = format!("{title}: the file differs from the solution's binary\n");
        for (who, judgement) in [("the binary", own), ("the file", file)] {
            match &judgement.fault {
                None => text += &format!("{who} passes this case\n"),
                Some(Fault::Ending) => text += &format!("{who} {}\n", judgement.execution.ending),
                Some(Fault::Rejection(rejection)) => text += &format!("{who}: {rejection}"),
                Some(Fault::Differs | Fault::NoAnswer) => {}
            }
        }
        text += &section("input", &text_of(&trial.input));
        let comparison = self.grader.comparison;
        text += &differences(comparison, &ours.stdout, &theirs.stdout, "the binary", "the file");
        text.extend(file.dialogue.as_deref());
        text += &tail("the file's stderr", &text_of(&theirs.stderr));
        let other_answers = if own.fault.is_some() { OTHER_ANSWERS } else { "" };
        text += &format!("{}\n{other_answers}", (self.options.advice)(&theirs.as_run()));
        text.trim_end().to_owned()
    }
}
