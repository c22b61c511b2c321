//! The pairs of files under `cases/`.

use crate::diff::{decode, Expected};
use crate::run::{run_within, PATIENCE};
use crate::Workspace;
use anyhow::{bail, ensure, Context, Result};
use itertools::Itertools;
use std::fs;
use std::path::{Path, PathBuf};

/// `NAME.in` and `NAME.out` or `NAME.ans` in a problem's folder. Either may be missing; then the
/// check fails.
pub struct Case {
    /// `NAME`.
    pub name: String,
    root: PathBuf,
    /// `cases/PROBLEM/NAME`.
    stem: String,
}

impl Workspace {
    /// A problem's cases. To have none is an error. Files with other extensions are ignored.
    pub fn cases(&self, problem: &str) -> Result<Vec<Case>> {
        let folder = format!("cases/{problem}");
        let files = self.entries_if_any(&folder)?;
        let names = files.iter().filter_map(|file| file.rsplit_once('.'));
        let names = names.filter(|(_, extension)| ["in", "out", "ans"].contains(extension));
        let case = |name: &str| Case {
            name: name.to_owned(),
            root: self.root.clone(),
            stem: format!("{folder}/{name}"),
        };
        let cases: Vec<Case> = names.map(|(name, _)| name).unique().map(case).collect();
        ensure!(
            !cases.is_empty(),
            "no cases to check against: add {folder}/sample.in and sample.out"
        );
        Ok(cases)
    }
}

impl Case {
    /// The bytes of `NAME.in`.
    pub fn input(&self) -> Result<Vec<u8>> {
        self.read("in")
    }

    /// The text of `NAME.out` or `NAME.ans`, with LF for CRLF.
    pub fn expected(&self) -> Result<String> {
        if !self.path("ans").exists() {
            return Ok(decode(&self.read("out")?));
        }
        let answer = decode(&self.read("ans")?);
        // An empty one is what `just new` leaves.
        let other = self.read("out").map_or(String::new(), |bytes| decode(&bytes));
        ensure!(
            other.is_empty() || Expected::loosely(&answer).accepts(&other),
            "{0}.out and {0}.ans differ: keep the right one",
            self.stem
        );
        Ok(answer)
    }

    /// Fails unless `program` prints the expected output and exits with 0. As on a judge, blanks at
    /// the end of a line or of the output make no difference.
    pub fn check(&self, program: &Path) -> Result<()> {
        let (input, expected, stem) = (self.input()?, self.expected()?, &self.stem);
        let advice = format!("paste the statement's sample into {stem}.in and {stem}.out");
        ensure!(self.name != "sample" || !(input.is_empty() && expected.is_empty()), advice);
        let lacks_half = self.name == "sample" && (input.is_empty() || expected.is_empty());
        let expected = Expected::loosely(&expected);
        let run = run_within(program, &input, PATIENCE, expected.most_bytes())?;
        match run.report(&decode(&input), expected) {
            Some(report) if lacks_half => bail!("{stem}.in: {report}{advice}\n"),
            Some(report) => bail!("{stem}.in: {report}"),
            None => Ok(()),
        }
    }

    fn path(&self, extension: &str) -> PathBuf {
        self.root.join(format!("{}.{extension}", self.stem))
    }

    fn read(&self, extension: &str) -> Result<Vec<u8>> {
        let file = format!("{}.{extension}", self.stem);
        ensure!(self.path(extension).exists(), "{file} is missing: a case needs both files");
        fs::read(self.path(extension)).with_context(|| format!("cannot read {file}"))
    }
}

#[cfg(test)]
mod tests;
