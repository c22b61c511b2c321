//! The input that the key `largest` of `judge.toml` names. This input has no known answer, so it
//! tests only that the solution exits successfully and stays within the limits.

use super::grader::Trial;
use super::helper::Helper;
use crate::project::cache::Digest;
use crate::project::settings::{LargestInput, FILE};
use crate::Problem;
use anyhow::{ensure, Context, Result};
use fs_err as fs;

pub struct Largest {
    /// What a report calls the input.
    pub title: String,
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
        let (mut title, origin) = match &settings.largest {
            None => return Ok(None),
            Some(LargestInput::File(name)) => {
                let file = format!("cases/{}/{name}", problem.folder);
                let path = workspace.root.join(&file);
                if cases.all.iter().any(|case| workspace.root.join(&case.input_file) == path) {
                    return Ok(None);
                }
                let input = fs::read(path).with_context(|| {
                    format!("cannot read {file}, which {FILE} names as `largest`")
                })?;
                (file, Origin::File(input))
            }
            Some(LargestInput::Program(named)) => {
                let helper = Helper::new(problem, "largest", named)?;
                (format!("the largest input ({named})"), Origin::Program(helper))
            }
        };
        if settings.interactor.is_some() {
            title += ", for which the interactor gets no EXPECTED";
        }
        Ok(Some(Self { title, origin }))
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
        Ok(Trial { input, expected: None, is_largest: true })
    }
}
