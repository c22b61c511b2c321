//! Judging a program on the files of a case.

use super::grader::{Grader, Judgement, Trial};
use super::report::report;
use crate::{Case, Problem};
use anyhow::{ensure, Context, Result};
use std::path::Path;

impl Case {
    /// Fails unless `program` exits with 0 and its output is right, as `just test` would judge it.
    /// The run is not measured, so the limits of time and memory do not apply.
    pub fn check(&self, program: &Path) -> Result<()> {
        let grader = Grader::of(&Problem::load(&self.workspace, &self.problem)?)?;
        self.judged(&grader, program)?.1.map_or(Ok(()), |report| Err(anyhow::Error::msg(report)))
    }

    pub(crate) fn trial(&self) -> Result<Trial> {
        Ok(Trial { input: self.input()?, expected: self.output()? })
    }

    /// Returns the judgement, and the report if the program fails.
    pub(crate) fn judged(
        &self,
        grader: &Grader,
        program: &Path,
    ) -> Result<(Judgement, Option<String>)> {
        let (trial, file) = (self.trial()?, &self.input_file);
        // `just new` leaves both files of the sample empty.
        let texts = [Some(&trial.input), trial.expected.as_ref()].into_iter().flatten();
        let empty_files = texts.filter(|text| self.name == "sample" && text.is_empty()).count();
        let paste = format!("paste the statement's sample into {file} and sample.out");
        ensure!(empty_files < 2, paste);
        let judgement = grader.judge(program, &trial).with_context(|| file.clone())?;
        let advice = match trial.expected {
            _ if grader.is_interactive() => String::new(),
            None => format!(
                "{}. If nobody knows the answer, name the input as `largest` in judge.toml",
                self.lacks_output()
            ),
            Some(_) if empty_files > 0 => paste,
            Some(_) => String::new(),
        };
        let report = report(grader, &trial, &judgement, "expected");
        Ok((
            judgement,
            report.map(|report| format!("{file}: {report}{advice}").trim_end().to_owned()),
        ))
    }
}
