//! A problem with its compiled programs, and the hash of all that a pass depends on.

use super::rules_program::Rules;
use crate::judging::builds::Builds;
use crate::judging::grader::Grader;
use crate::judging::largest::Largest;
use crate::project::cache::Digest;
use crate::project::cargo::Build;
use crate::{Problem, Workspace};
use anyhow::Result;
use itertools::{chain, Itertools};
use std::path::PathBuf;

/// A problem that is ready to be tested.
pub struct Entry {
    pub problem: Problem,
    pub builds: Builds,
    /// The solution's source files, without those of the libraries that it uses.
    pub own_sources: Vec<PathBuf>,
    pub grader: Grader,
    pub largest: Option<Largest>,
    /// The sources of both builds, with those of the libraries.
    pub(super) sources: Snapshot,
    /// All files in the folder of cases. A helper may write its own files there.
    pub(super) folder: Snapshot,
    pub(super) rules: Option<Result<Rules>>,
}

/// Some files, and the hash that they had when the entry was made.
pub(super) struct Snapshot {
    pub(super) files: Vec<PathBuf>,
    digest: Digest,
}

impl Snapshot {
    fn of(files: Vec<PathBuf>) -> Result<Self> {
        Ok(Self { digest: Digest::default().with_files(&files)?, files })
    }

    pub(super) fn is_current(&self) -> bool {
        Digest::default().with_files(&self.files).is_ok_and(|now| now == self.digest)
    }
}

impl Entry {
    pub(super) fn new(
        workspace: &Workspace,
        name: &str,
        builds: Builds,
        build: &Build,
    ) -> Result<Self> {
        let problem = Problem::load(workspace, name)?;
        let grader = Grader::of(&problem)?;
        let largest = Largest::of(&problem)?;
        let libraries = build.artifacts.iter().filter(|it| it.executable.is_none());
        let shared = libraries.flat_map(|it| &it.sources).collect_vec();
        let own_sources =
            builds.checked.sources.iter().filter(|it| !shared.contains(it)).cloned().collect_vec();
        let sources = chain(&builds.checked.sources, &builds.judges.sources);
        let sources = Snapshot::of(sources.unique().cloned().collect())?;
        let folder = Snapshot::of(problem.cases.files.clone())?;
        Ok(Self { problem, builds, own_sources, grader, largest, sources, folder, rules: None })
    }

    /// The hash of all that a pass of this problem depends on, if that can be known.
    pub(super) fn digest(&self) -> Option<Digest> {
        let programs = self.builds.checked.digest.with_digest(self.builds.judges.digest);
        let files = self.sources.digest.with_digest(self.folder.digest);
        Some(programs.with_digest(files).with_digest(self.grader.digest()?))
    }
}
