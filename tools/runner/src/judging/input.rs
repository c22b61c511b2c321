//! A problem's own inputs, which are its cases and its largest input.

use super::conditions::Conditions;
use super::grader::Grader;
use super::judgement::Judgement;
use super::largest::Largest;
use super::process::TIMEOUT;
use super::report::report;
use super::trial::Trial;
use crate::project::text_of;
use crate::{Case, Problem};
use anyhow::{ensure, Context, Error, Result};
use fs_err as fs;
use itertools::Itertools;
use std::path::Path;

/// The name under which the largest input is listed among a problem's cases.
pub const LARGEST: &str = "(largest)";

#[derive(Clone, Copy)]
pub enum Input<'a> {
    Case(&'a Case),
    Largest(&'a Largest),
}

impl<'a> Input<'a> {
    pub fn all(cases: &'a [Case], largest: Option<&'a Largest>) -> Vec<Self> {
        cases.iter().map(Self::Case).chain(largest.map(Self::Largest)).collect()
    }

    /// What a list of cases calls the input.
    pub fn name(self) -> &'a str {
        match self {
            Self::Case(case) => &case.name,
            Self::Largest(_) => LARGEST,
        }
    }

    /// What a report calls the input.
    pub fn title(self) -> &'a str {
        match self {
            Self::Case(case) => &case.input_file,
            Self::Largest(largest) => &largest.title,
        }
    }

    /// Reads or makes the input.
    pub fn read(self) -> Result<Trial> {
        match self {
            Self::Case(case) => case.trial(),
            Self::Largest(largest) => largest.trial(),
        }
    }

    /// Works like [`Self::read`], but fails for a sample that is as empty as `just new` left it.
    pub fn trial(self) -> Result<Trial> {
        let trial = self.read()?;
        ensure!(self.empty_sample_files(&trial) < 2, self.paste());
        Ok(trial)
    }

    /// Returns the report on a run that has failed on this input, or `None` for a pass.
    pub(crate) fn report(
        self,
        grader: &Grader,
        trial: &Trial,
        judgement: &Judgement,
    ) -> Option<String> {
        let mut report = report(grader, trial, judgement, "expected")?;
        if let (Self::Case(case), false) = (self, grader.is_interactive()) {
            if trial.expected.is_none() {
                report += &case.lacks_output();
                report += ". If nobody knows the answer, name the input as `largest` in judge.toml";
            } else if self.empty_sample_files(trial) > 0 {
                report += &self.paste();
            }
        }
        let hint = self.hint().map_or(String::new(), |hint| format!("\nhint:\n{hint}"));
        Some(format!("{}: {}{hint}", self.title(), report.trim_end()))
    }

    /// Reads the hint that lies beside the input, and indents it. As in a Kattis package, its name
    /// has `.hint` in place of the input's extension. `.hint` may also follow the whole name.
    fn hint(self) -> Option<String> {
        let file = match self {
            Self::Case(case) => case.workspace.root.join(&case.input_file),
            Self::Largest(largest) => largest.file.clone(),
        };
        let names = [file.with_added_extension("hint"), file.with_extension("hint")];
        let hint = names.iter().find_map(|name| fs::read(name).ok())?;
        Some(text_of(&hint).lines().map(|line| format!("  {line}")).join("\n"))
    }

    fn empty_sample_files(self, trial: &Trial) -> usize {
        let texts = [Some(&trial.input), trial.expected.as_ref()].into_iter().flatten();
        texts.filter(|text| self.name() == "sample" && text.is_empty()).count()
    }

    fn paste(self) -> String {
        format!("paste the statement's sample into {} and sample.out", self.title())
    }
}

impl Case {
    /// Fails unless `program` exits with 0 and its output is right, as `just test` would judge it.
    /// The run is not measured, so the limits of time and memory do not apply.
    pub fn check(&self, program: &Path) -> Result<()> {
        let grader = Grader::of(&Problem::load(&self.workspace, &self.solution)?)?;
        let input = Input::Case(self);
        let trial = input.trial()?;
        let conditions = Conditions::for_small_inputs(grader.limits, TIMEOUT);
        let judgement =
            grader.judge(program, &trial, conditions).context(self.input_file.clone())?;
        input.report(&grader, &trial, &judgement).map_or(Ok(()), |report| Err(Error::msg(report)))
    }

    pub(crate) fn trial(&self) -> Result<Trial> {
        Ok(Trial { input: self.input()?, expected: self.output()?, needs_no_answer: false })
    }
}
