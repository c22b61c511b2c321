//! The problems of one run of the tests: building them, and caching their passes.

use super::jobs::{Job, Row};
use super::mixed_output::refuse_mixed_output;
use super::outcome::Outcome;
use super::rules_program::{self, Rules};
use crate::judging::builds::Builds;
use crate::judging::grader::Grader;
use crate::judging::largest::Largest;
use crate::project::cache::{Cache, Digest};
use crate::project::cargo::Build;
use crate::project::package::{Binary, Package};
use crate::project::rules_files::RulesFiles;
use crate::project::temporary;
use crate::{Problem, Workspace};
use anyhow::{anyhow, Result};
use itertools::{chain, Itertools};
use progress::Task;
use std::env;
use std::path::PathBuf;

pub struct Suite<'a> {
    pub workspace: &'a Workspace,
    /// Each problem's name, with its entry or the reason why it cannot be tested.
    problems: Vec<(String, Result<Entry>)>,
    /// Whether to ignore the cached passes.
    fresh: bool,
    /// Whether to show the compiler's warnings, and a line for each case.
    pub in_detail: bool,
    /// The hash of the runner's own binary. A new runner makes every cached pass invalid.
    runner: Digest,
}

/// A problem that is ready to be tested.
pub struct Entry {
    pub problem: Problem,
    pub builds: Builds,
    /// The solution's source files, without those of the libraries that it uses.
    pub own_sources: Vec<PathBuf>,
    pub grader: Grader,
    pub largest: Option<Largest>,
    /// The sources of the solution and the library, and the files in the folder of cases.
    files: Vec<PathBuf>,
    files_digest: Digest,
    rules: Option<Result<Rules>>,
}

impl<'a> Suite<'a> {
    pub fn build(
        workspace: &'a Workspace,
        problems: &[String],
        fresh: bool,
        in_detail: bool,
    ) -> Result<Self> {
        let _task = Task::new("preparing the solutions");
        // This removes what an interrupted `just bundle` has left.
        temporary::claim(&workspace.root.join("target"))?;
        let (builds, checked) = Builds::of(workspace, problems)?;
        let entry = |(name, builds): (&String, Result<Builds>)| {
            if in_detail {
                checked.warn(name);
            }
            (name.clone(), builds.and_then(|it| Entry::new(workspace, name, it, &checked)))
        };
        let runner = Digest::default().with_files(&[env::current_exe()?])?;
        Ok(Self {
            workspace,
            problems: problems.iter().zip(builds).map(entry).collect(),
            fresh,
            in_detail,
            runner,
        })
    }

    /// Builds every rules file with one call of cargo.
    pub fn build_rules(&mut self) -> Result<()> {
        let _task = Task::new("preparing the rules");
        let workspace = self.workspace;
        let mut targets: Vec<(&mut Entry, Result<Binary>)> = Vec::new();
        for entry in self.problems.iter_mut().flat_map(|(_, entry)| entry) {
            if let Some(name) = workspace.rules_of(&entry.problem.name) {
                targets.push((entry, RulesFiles(workspace).target(&name, "rules")));
            }
        }
        let binaries = targets.iter().flat_map(|(_, target)| target).unique_by(|it| &it.name);
        let build = match &binaries.collect_vec()[..] {
            [] => Build::default(),
            binaries => Package::new(workspace, binaries)?.build_all()?,
        };
        for (entry, target) in targets {
            target.iter().filter(|_| self.in_detail).for_each(|it| build.warn(&it.name));
            let rules = |it: Binary| Ok(Rules { program: it.program(&build)?, file: it.what });
            entry.rules = Some(target.and_then(rules));
        }
        Ok(())
    }

    pub fn entries(&self) -> impl Iterator<Item = (&String, Option<&Entry>)> {
        self.problems.iter().map(|(name, entry)| (name, entry.as_ref().ok()))
    }

    /// Returns a job for each problem, which runs `checks`. The job of a problem that cannot be
    /// tested fails with the reason.
    pub fn jobs<'s>(
        &'s self,
        checks: &'s (impl Fn(&Entry) -> Vec<Outcome> + Sync),
    ) -> Vec<Job<'s>> {
        let jobs = self.problems.iter().map(|(name, entry)| Job {
            row: Row::Problem(name.clone()),
            work: Box::new(move || match entry {
                Ok(entry) => checks(entry),
                Err(error) => vec![Outcome::failed(anyhow!("{error:#}"))],
            }),
        });
        jobs.collect()
    }

    /// Returns the cached outcome if the check has passed before. Otherwise calls `work` to run the
    /// check.
    ///
    /// The cache key is made of `check` and the problems in `entries`. So `check` must be a hash of
    /// everything else that the result depends on. If it is `None`, nothing is cached.
    pub fn cached(
        &self,
        check: Option<Digest>,
        entries: &[&Entry],
        work: impl FnOnce() -> Result<Outcome>,
    ) -> Result<Outcome> {
        let with_entry = |key: Digest, entry: &&Entry| Some(key.with_digest(entry.digest()?));
        let key =
            check.and_then(|it| entries.iter().try_fold(self.runner.with_digest(it), with_entry));
        let Some(cache) = key.map(|key| Cache::of(&self.workspace.root, key)) else {
            return work();
        };
        let known = cache.get().filter(|_| !self.fresh).and_then(|it| Outcome::from_json(&it));
        if let Some(known) = known {
            return Ok(Outcome { is_cached: true, ..known });
        }
        cache.remove();
        let outcome = work()?;
        // A pass is not cached if the user has edited the problem's files during the run. The check
        // may have read the new text, while the cache key was made from the old text.
        if outcome.failures.is_empty() && entries.iter().all(|entry| entry.is_unchanged()) {
            cache.put(&outcome.to_json())?;
        }
        Ok(outcome)
    }

    /// Compares a solution with its rules. That is skipped if a run of its cases `was_stopped`.
    pub fn rules(&self, entry: &Entry, was_stopped: bool) -> Outcome {
        let outcome = match &entry.rules {
            None => return Outcome { rules: "none".to_owned(), ..Outcome::default() },
            Some(_) if was_stopped => {
                return Outcome { rules: "-".to_owned(), ..Outcome::default() }
            }
            Some(Err(error)) => Err(anyhow!("{error:#}")),
            Some(Ok(rules)) => self.cached(Some(rules.program.digest), &[entry], || {
                rules_program::test(&entry.problem.name, rules, &entry.builds.checked.path)
            }),
        };
        outcome.unwrap_or_else(|it| Outcome { rules: "failed".to_owned(), ..Outcome::failed(it) })
    }
}

impl Entry {
    fn new(workspace: &Workspace, name: &str, builds: Builds, build: &Build) -> Result<Self> {
        let problem = Problem::load(workspace, name)?;
        let grader = Grader::of(&problem)?;
        let largest = Largest::of(&problem)?;
        let libraries = build.artifacts.iter().filter(|it| it.executable.is_none());
        let shared = libraries.flat_map(|it| &it.sources).collect_vec();
        let own_sources =
            builds.checked.sources.iter().filter(|it| !shared.contains(it)).cloned().collect_vec();
        refuse_mixed_output(workspace, &own_sources)?;
        let files = chain!(&builds.checked.sources, &builds.judges.sources, &problem.cases.files);
        let files = files.unique().cloned().collect_vec();
        let files_digest = Digest::default().with_files(&files)?;
        Ok(Self { problem, builds, own_sources, grader, largest, files, files_digest, rules: None })
    }

    /// The hash of all that a pass of this problem depends on, if that can be known.
    fn digest(&self) -> Option<Digest> {
        let programs = self.builds.checked.digest.with_digest(self.builds.judges.digest);
        Some(programs.with_digest(self.files_digest).with_digest(self.grader.digest()?))
    }

    /// Whether the files still have the text from which the hash was made.
    fn is_unchanged(&self) -> bool {
        Digest::default().with_files(&self.files).is_ok_and(|now| now == self.files_digest)
    }
}
