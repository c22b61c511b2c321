//! The problems of one run of the tests: building them, and caching their passes.

use super::cases::cases;
use super::entry::Entry;
use super::jobs::{Job, Row};
use super::mixed_output::personal_crates;
use super::outcome::Outcome;
use super::rules_program::{self, Rules};
use super::rust_tests::own_tests;
use crate::judging::builds::Builds;
use crate::project::cache::{Cache, Digest};
use crate::project::cargo::Build;
use crate::project::package::{Binary, Package};
use crate::project::rules_files::RulesFiles;
use crate::project::{files_in, temporary};
use crate::Workspace;
use anyhow::{anyhow, bail, ensure, Result};
use itertools::{chain, Itertools};
use progress::Task;
use std::time::SystemTime;

const RUNNER: &str = "tools/runner/src";

pub struct Suite<'a> {
    pub workspace: &'a Workspace,
    /// Each problem's name, with its entry or the reason why it cannot be tested.
    problems: Vec<(String, Result<Entry>)>,
    /// Whether to ignore the cached passes.
    fresh: bool,
    /// Whether to show the compiler's warnings, and a line for each case.
    pub in_detail: bool,
    /// The names by which a solution can use a local crate.
    pub(super) personal_crates: Vec<String>,
    /// The hash of the runner's sources, so that a new runner makes every cached pass invalid. The
    /// bundles share the cache, so this cannot be the hash of the running program.
    runner: Digest,
    started: SystemTime,
}

impl<'a> Suite<'a> {
    pub fn build(
        workspace: &'a Workspace,
        problems: &[String],
        fresh: bool,
        in_detail: bool,
    ) -> Result<Self> {
        let _task = Task::new("preparing the solutions");
        let started = SystemTime::now();
        // This removes what an interrupted `just bundle` has left.
        temporary::claim(&workspace.root.join("target"))?;
        let (builds, checked) = Builds::of(workspace, problems)?;
        let entry = |(name, builds): (&String, Result<Builds>)| {
            if in_detail {
                checked.warn(name);
            }
            (name.clone(), builds.and_then(|it| Entry::new(workspace, name, it, &checked)))
        };
        let runner = files_in(&workspace.root.join(RUNNER), &[]).unwrap_or_default();
        Ok(Self {
            workspace,
            problems: problems.iter().zip(builds).map(entry).collect(),
            fresh,
            in_detail,
            personal_crates: personal_crates(workspace, &checked)?,
            runner: Digest::default().with_files(&runner)?,
            started,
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

    /// Returns each problem's name, with its entry or the reason why it cannot be tested.
    pub fn entries(&self) -> impl Iterator<Item = (&String, Result<&Entry>)> {
        let entries = self.problems.iter();
        entries.map(|(name, entry)| (name, entry.as_ref().map_err(|error| anyhow!("{error:#}"))))
    }

    /// Runs all that `just test NAME` checks.
    pub fn test(&self, entry: &Entry) -> Vec<Outcome> {
        let cases = cases(self, entry, |_| true);
        let rules = self.rules(entry, cases.was_stopped);
        chain([cases, rules], own_tests(entry)).collect()
    }

    /// Returns a job for each problem, which runs `checks`. The job of a problem that cannot be
    /// tested fails with the reason.
    pub(super) fn jobs<'s>(
        &'s self,
        checks: &'s (impl Fn(&Entry) -> Vec<Outcome> + Sync),
    ) -> Vec<Job<'s>> {
        let jobs = self.entries().map(|(name, entry)| Job {
            row: Row::Problem(name.clone()),
            work: Box::new(move || entry.map_or_else(|it| vec![Outcome::failed(it)], checks)),
        });
        jobs.collect()
    }

    /// Returns the cached outcome if the check has passed before. Otherwise calls `work` to run the
    /// check.
    ///
    /// The cache key is made of `check` and the problems in `entries`. So `check` must be a hash of
    /// everything else that the result depends on. If it is `None`, nothing is cached. With
    /// `must_run` the check runs in any case, and its pass is cached for later.
    pub fn cached(
        &self,
        check: Option<Digest>,
        entries: &[&Entry],
        must_run: bool,
        work: impl FnOnce() -> Result<Outcome>,
    ) -> Result<Outcome> {
        let with_entry = |key: Digest, entry: &&Entry| Some(key.with_digest(entry.digest()?));
        let key =
            check.and_then(|it| entries.iter().try_fold(self.runner.with_digest(it), with_entry));
        let Some(cache) = key.map(|key| Cache::of(&self.workspace.root, key)) else {
            return work();
        };
        let known =
            cache.get().filter(|_| !self.fresh && !must_run).and_then(|it| Outcome::from_json(&it));
        if let Some(known) = known {
            return Ok(Outcome { is_cached: true, ..known });
        }
        cache.remove();
        let outcome = work()?;
        // A pass is not cached if the user has edited the problem's files during the run. The check
        // may have read the new text, while the cache key was made from the old text.
        let is_unchanged =
            |it: &&Entry| it.folder.is_current() && self.require_unchanged(it).is_ok();
        if outcome.failures.is_empty() && entries.iter().all(is_unchanged) {
            cache.put(&outcome.to_json())?;
        }
        Ok(outcome)
    }

    /// Fails if a source of the solution has changed since the suite began to build.
    pub fn require_unchanged(&self, entry: &Entry) -> Result<()> {
        const AGAIN: &str = "has changed while the command ran. Run the command again";
        // The hash is made after the build, so only a time stamp shows a save during the build.
        let generated = self.workspace.root.join("target");
        for file in entry.sources.files.iter().filter(|file| !file.starts_with(&generated)) {
            let saved = file.metadata().and_then(|it| it.modified());
            if saved.is_ok_and(|time| (self.started..SystemTime::now()).contains(&time)) {
                bail!("{} {AGAIN}", self.workspace.relative(file));
            }
        }
        ensure!(entry.sources.is_current(), "a source {AGAIN}");
        Ok(())
    }

    /// Compares a solution with its rules. That is skipped if a run of its cases `was_stopped`.
    pub fn rules(&self, entry: &Entry, was_stopped: bool) -> Outcome {
        let outcome = match &entry.rules {
            None => return Outcome { rules: "none".to_owned(), ..Outcome::default() },
            Some(_) if was_stopped => {
                return Outcome { rules: "-".to_owned(), ..Outcome::default() }
            }
            Some(Err(error)) => Err(anyhow!("{error:#}")),
            Some(Ok(rules)) => self.cached(Some(rules.program.digest), &[entry], false, || {
                rules_program::test(&entry.problem.name, rules, &entry.builds.checked.path)
            }),
        };
        outcome.unwrap_or_else(|it| Outcome { rules: "failed".to_owned(), ..Outcome::failed(it) })
    }
}
