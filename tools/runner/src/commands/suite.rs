//! The problems of one run of the tests: building them, and choosing their checks.

use super::cases::cases;
use super::entry::Entry;
use super::jobs::{Job, Row};
use super::outcome::Outcome;
use super::passes::Passes;
use super::rules_program::{self, Rules};
use super::rust_tests::own_tests;
use crate::judging::builds::Builds;
use crate::project::cargo::Build;
use crate::project::package::{Binary, Package};
use crate::project::rules_files::RulesFiles;
use crate::project::temporary;
use crate::Workspace;
use anyhow::{anyhow, Result};
use itertools::{chain, Itertools};
use progress::Task;

pub struct Suite<'a> {
    pub passes: Passes<'a>,
    /// Each problem's name, with its entry or the reason why it cannot be tested.
    pub(super) problems: Vec<(String, Result<Entry>)>,
    /// Whether to show the compiler's warnings, and a line for each case.
    in_detail: bool,
}

impl<'a> Suite<'a> {
    pub fn build(
        workspace: &'a Workspace,
        problems: &[String],
        fresh: bool,
        in_detail: bool,
    ) -> Result<Self> {
        let _task = Task::new("preparing the solutions");
        let passes = Passes::open(workspace, fresh)?;
        // This removes what an interrupted `just bundle` has left.
        temporary::claim(&workspace.root.join("target"))?;
        let (builds, checked) = Builds::of(workspace, problems)?;
        let entry = |(name, builds): (&String, Result<Builds>)| {
            if in_detail {
                checked.warn(name);
            }
            (name.clone(), builds.and_then(|it| Entry::new(workspace, name, it, &checked)))
        };
        Ok(Self { passes, problems: problems.iter().zip(builds).map(entry).collect(), in_detail })
    }

    /// Builds every rules file with one call of cargo.
    pub fn build_rules(&mut self) -> Result<()> {
        let _task = Task::new("preparing the rules");
        let workspace = self.passes.workspace;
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
        let cases = cases(&self.passes, entry, self.in_detail, |_| true);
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

    /// Compares a solution with its rules. That is skipped if a run of its cases `was_stopped`.
    pub fn rules(&self, entry: &Entry, was_stopped: bool) -> Outcome {
        let outcome = match &entry.rules {
            None => return Outcome { rules: "none".to_owned(), ..Outcome::default() },
            Some(_) if was_stopped => {
                return Outcome { rules: "-".to_owned(), ..Outcome::default() }
            }
            Some(Err(error)) => Err(anyhow!("{error:#}")),
            Some(Ok(rules)) => {
                self.passes.cached(Some(rules.program.digest), &[entry], false, || {
                    rules_program::test(&entry.problem.name, rules, &entry.builds.checked.path)
                })
            }
        };
        outcome.unwrap_or_else(|it| Outcome { rules: "failed".to_owned(), ..Outcome::failed(it) })
    }
}
