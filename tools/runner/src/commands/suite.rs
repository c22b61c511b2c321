//! Building some problems, and the checks of each on its cases and against its rules.

use super::jobs::{Group, Job};
use super::outcome::{Cells, Outcome};
use super::rules_program;
use crate::judging::judge::Judge;
use crate::judging::largest::Largest;
use crate::project::cache::{Cache, Digest};
use crate::project::cargo::{self, Build, Program, OWN_PROFILE};
use crate::project::cases::Cases;
use crate::project::package::{Binary, Package};
use crate::project::rules_files::RulesFiles;
use crate::Workspace;
use anyhow::{anyhow, ensure, Result};
use itertools::Itertools;
use std::env;
use std::path::PathBuf;

pub struct Suite<'a> {
    pub workspace: &'a Workspace,
    /// Each problem by its name, or why it cannot be tested.
    problems: Vec<(String, Result<Entry>)>,
    /// Whether to run what has passed before.
    pub fresh: bool,
    /// Whether to show warnings and each case.
    pub in_detail: bool,
    /// The hash of the runner's own binary. A new runner makes every cached pass invalid.
    runner: Digest,
}

/// A problem that is ready to be tested.
pub struct Entry {
    pub name: String,
    pub solution: Program,
    /// The solution's files, less those of the libraries.
    pub own_sources: Vec<PathBuf>,
    pub judge: Judge,
    pub largest: Option<Largest>,
    /// Of the solution, the folder of cases and the judge. `None` if that is not all that matters.
    pub digest: Option<Digest>,
    rules: Option<Result<Program>>,
}

impl<'a> Suite<'a> {
    pub fn build(
        workspace: &'a Workspace,
        problems: &[String],
        fresh: bool,
        in_detail: bool,
    ) -> Result<Self> {
        let building = || {
            let mut cargo = cargo::command(workspace, "build");
            cargo.args(OWN_PROFILE).args(["--keep-going", "--lib"]);
            cargo
        };
        if problems.len() > 1 {
            // Every problem would repeat an error in the library.
            let library = cargo::build(workspace, &mut building())?;
            ensure!(library.succeeded, "the library does not compile\n{}", library.messages());
        }
        let build =
            cargo::build(workspace, building().args(problems.iter().flat_map(|it| ["--bin", it])))?;
        let entry = |name: &String| (name.clone(), Entry::new(workspace, name, &build, in_detail));
        let runner = Digest::default().and_files(&[env::current_exe()?])?;
        Ok(Self {
            workspace,
            problems: problems.iter().map(entry).collect(),
            fresh,
            in_detail,
            runner,
        })
    }

    /// Builds every rules file in one call.
    pub fn build_rules(&mut self) -> Result<()> {
        let files = RulesFiles(self.workspace);
        let entries = self.problems.iter_mut().flat_map(|(_, entry)| entry);
        let entries = entries.filter(|entry| files.has(&entry.name)).collect_vec();
        let targets = entries.iter().map(|entry| files.target(&entry.name, "rules")).collect_vec();
        let build = match &targets.iter().flatten().collect_vec()[..] {
            [] => Build::default(),
            targets => Package::new(self.workspace, targets)?.build()?,
        };
        for (entry, target) in entries.into_iter().zip(targets) {
            target.iter().filter(|_| self.in_detail).for_each(|it: &Binary| build.warn(&it.name));
            entry.rules = Some(target.and_then(|target| target.program(&build)));
        }
        Ok(())
    }

    pub fn entries(&self) -> impl Iterator<Item = (&String, Option<&Entry>)> {
        self.problems.iter().map(|(name, entry)| (name, entry.as_ref().ok()))
    }

    /// The `checks` of each problem, or its failure to get so far.
    pub fn jobs<'s>(&'s self, checks: impl Fn(&'s Entry) -> Vec<Job<'s>>) -> Vec<Job<'s>> {
        let jobs = self.problems.iter().flat_map(|(name, entry)| match entry {
            Ok(entry) => checks(entry),
            Err(error) => {
                vec![Job::new(Group::Problem(name.clone()), move || Err(anyhow!("{error:#}")))]
            }
        });
        jobs.collect()
    }

    /// The cache for a pass of `check` on these contents. Without contents, nothing is cached.
    pub fn cache(&self, check: &str, contents: Option<Digest>) -> Option<Cache> {
        Some(Cache::of(&self.workspace.root, self.runner.and(check).with(contents?)))
    }

    /// The job that compares a solution with its rules.
    pub fn rules<'s>(&'s self, entry: &'s Entry) -> Job<'s> {
        let run = move |rules: &Result<Program>| {
            let rules = rules.as_ref().map_err(|error| anyhow!("{error:#}"))?;
            let cache = self.cache("rules", entry.digest.map(|it| it.with(rules.digest)));
            Outcome::cached(cache, self.fresh, || {
                rules_program::test(&entry.name, &rules.path, &entry.solution.path)
            })
        };
        let with_cell = |text: &str, outcome: Outcome| Outcome {
            cells: Cells { rules: text.to_owned(), ..Cells::default() },
            ..outcome
        };
        Job::new(entry.group(), move || {
            Ok(match entry.rules.as_ref().map(run) {
                None => with_cell("none", Outcome::default()),
                Some(Ok(outcome)) => outcome,
                Some(Err(error)) => with_cell("failed", Outcome::failed(error)),
            })
        })
    }
}

impl Entry {
    fn new(workspace: &Workspace, name: &str, build: &Build, warns: bool) -> Result<Self> {
        let solution = build.program(name, name)?;
        let mut judge = Judge::of(workspace, name)?;
        judge.measures = true;
        if warns {
            build.warn(name);
        }
        let cases = Cases::of(workspace, name)?;
        let largest = Largest::of(workspace, name, &cases.all)?;
        let files = solution.digest.and_files(&cases.files)?;
        let digest = judge.digest().map(|helpers| files.with(helpers));
        let libraries = build.artifacts.iter().filter(|it| it.executable.is_none());
        let shared = libraries.flat_map(|it| &it.sources).collect_vec();
        let own_sources =
            solution.sources.iter().filter(|it| !shared.contains(it)).cloned().collect();
        Ok(Self {
            name: name.to_owned(),
            solution,
            own_sources,
            judge,
            largest,
            digest,
            rules: None,
        })
    }

    pub fn group(&self) -> Group {
        Group::Problem(self.name.clone())
    }
}
