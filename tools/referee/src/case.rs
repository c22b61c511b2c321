//! The pairs of files under `cases/`.

use crate::diff::decode;
use crate::{run, Workspace};
use anyhow::{bail, ensure, Context, Result};
use itertools::Itertools;
use std::fs;
use std::path::{Path, PathBuf};

/// `NAME.in` and `NAME.out` in a problem's folder. Either may be missing; then the check fails.
pub struct Case {
    /// `NAME`.
    pub name: String,
    root: PathBuf,
    /// `cases/PROBLEM/NAME`.
    stem: String,
}

impl Workspace {
    /// A problem's cases. To have none is an error, and so is a file that belongs to none.
    pub fn cases(&self, problem: &str) -> Result<Vec<Case>> {
        let folder = format!("cases/{problem}");
        let files = if self.root.join(&folder).is_dir() { self.entries(&folder)? } else { vec![] };
        ensure!(
            !files.is_empty(),
            "no cases to check against: add {folder}/sample.in and sample.out"
        );
        let name = |file: &String| -> Result<String> {
            let name = file.strip_suffix(".in").or(file.strip_suffix(".out"));
            Ok(name.with_context(|| format!("{folder}/{file} is neither .in nor .out"))?.to_owned())
        };
        let names: Vec<String> = files.iter().map(name).try_collect()?;
        let case =
            |name: String| Case { stem: format!("{folder}/{name}"), name, root: self.root.clone() };
        Ok(names.into_iter().unique().map(case).collect())
    }
}

impl Case {
    /// The bytes of `NAME.in`.
    pub fn input(&self) -> Result<Vec<u8>> {
        self.read("in")
    }

    /// The text of `NAME.out`, with LF for CRLF.
    pub fn expected(&self) -> Result<String> {
        Ok(decode(&self.read("out")?))
    }

    /// Fails unless `program` prints exactly the expected output and exits with 0.
    pub fn check(&self, program: &Path) -> Result<()> {
        let (input, expected, stem) = (self.input()?, self.expected()?, &self.stem);
        if self.name == "sample" && (input.is_empty() || expected.is_empty()) {
            bail!("paste the statement's sample into {stem}.in and {stem}.out");
        }
        match run(program, &input)?.report(&decode(&input), &expected) {
            Some(report) => bail!("{stem}.in: {report}"),
            None => Ok(()),
        }
    }

    fn read(&self, extension: &str) -> Result<Vec<u8>> {
        let file = format!("{}.{extension}", self.stem);
        ensure!(self.root.join(&file).exists(), "{file} is missing: a case needs both files");
        fs::read(self.root.join(&file)).with_context(|| format!("cannot read {file}"))
    }
}

#[cfg(test)]
mod tests;
