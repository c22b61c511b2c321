//! The input that the key `largest` of `judge.toml` names. This input has no known answer, so it
//! tests only that the solution exits successfully and stays within the limits.

use super::helper::Helper;
use super::trial::Trial;
use crate::project::cache::Digest;
use crate::project::settings::{LargestInput, FILE};
use crate::Problem;
use anyhow::{ensure, Context, Result};
use fs_err as fs;
use std::path::PathBuf;

pub struct Largest {
    /// What a report calls the input.
    pub title: String,
    /// The file that `judge.toml` names. For a command, no such file exists.
    pub(super) file: PathBuf,
    origin: Origin,
}

enum Origin {
    File(Vec<u8>),
    Program(Helper),
}

impl Largest {
    /// Returns `None` if the key is left out, or if it names the input of one of the cases.
    pub fn of(problem: &Problem) -> Result<Option<Self>> {
        let Problem { workspace, settings, cases, .. } = problem;
        let folder = workspace.root.join("cases").join(&problem.folder);
        let (mut title, file, origin) = match &settings.largest {
            None => return Ok(None),
            Some(LargestInput::File(name)) => {
                let title = format!("cases/{}/{name}", problem.folder);
                let file = folder.join(name);
                if cases.all.iter().any(|case| workspace.root.join(&case.input_file) == file) {
                    return Ok(None);
                }
                let input = fs::read(&file).with_context(|| {
                    format!("cannot read {title}, which {FILE} names as `largest`")
                })?;
                (title, file, Origin::File(input))
            }
            Some(LargestInput::Program(named)) => {
                let helper = Helper::new(problem, "largest", named)?;
                let file = folder.join(named.to_string());
                (format!("the largest input ({named})"), file, Origin::Program(helper))
            }
        };
        if settings.interactor.is_some() {
            title += ", for which the interactor gets no EXPECTED";
        }
        Ok(Some(Self { title, file, origin }))
    }

    /// The hash of all that the input depends on. Returns `None` if a command prints the input.
    pub fn digest(&self) -> Option<Digest> {
        match &self.origin {
            Origin::File(input) => Some(Digest::default().with_bytes(input)),
            Origin::Program(helper) => helper.digest(),
        }
    }

    pub fn trial(&self) -> Result<Trial> {
        let input = match &self.origin {
            Origin::File(input) => input.clone(),
            Origin::Program(helper) => helper.output(&[], &[])?,
        };
        ensure!(!input.trim_ascii().is_empty(), "{} is empty", self.title);
        Ok(Trial { input, expected: None, needs_no_answer: true })
    }
}
