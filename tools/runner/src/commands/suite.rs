//! Building some problems, and the checks of each on its cases and against its rules.

use super::jobs::{Job, Outcome};
use super::rules_program;
use crate::judging::judge::Judge;
use crate::judging::report::{counted, ending};
use crate::project::cache::{Cache, Digest};
use crate::project::cargo::{self, Build, Program, OWN_PROFILE};
use crate::project::cases::Cases;
use crate::project::package::{Binary, Package};
use crate::project::rules_files::RulesFiles;
use crate::project::text_of;
use crate::{Case, Workspace};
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
    in_detail: bool,
    /// Of this program, which decides what passes.
    referee: Digest,
}

/// A problem that is ready to be tested.
pub struct Entry {
    pub name: String,
    pub solution: Program,
    /// The solution's files, less those of the libraries.
    pub own_sources: Vec<PathBuf>,
    judge: Judge,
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
        let referee = Digest::default().and_files(&[env::current_exe()?])?;
        Ok(Self {
            workspace,
            problems: problems.iter().map(entry).collect(),
            fresh,
            in_detail,
            referee,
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
            Err(error) => vec![Job::new(name, move || Err(anyhow!("{error:#}")))],
        });
        jobs.collect()
    }

    /// Where a pass of `check` on these contents is remembered.
    pub fn memory(&self, check: &str, contents: Option<Digest>) -> Option<Cache> {
        Some(Cache::of(&self.workspace.root, self.referee.and(check).with(contents?)))
    }

    pub fn cases<'s>(
        &'s self,
        entry: &'s Entry,
        is_wanted: impl Fn(&str) -> bool + Send + 's,
    ) -> Job<'s> {
        Job::new(&entry.name, move || {
            let found = Cases::of(self.workspace, &entry.name)?;
            let note = found.note();
            let outcome = found.at_least_one().and_then(|mut cases| {
                cases.retain(|case| is_wanted(&case.name));
                let names = cases.iter().map(|case| &case.input_file).join("\n");
                let memory = self.memory(&names, entry.digest);
                // The figures and the stderr of each case come only from a run.
                Outcome::recalled(memory, self.fresh || self.in_detail, || {
                    Ok(self.run(entry, &cases))
                })
            });
            let mut outcome = outcome.unwrap_or_else(Outcome::failed);
            outcome.notes.extend(note);
            Ok(outcome)
        })
    }

    fn run(&self, entry: &Entry, cases: &[Case]) -> Outcome {
        let mut outcome = Outcome::default();
        let mut runs = Vec::new();
        for case in cases {
            match case.judged(&entry.judge, &entry.solution.path) {
                Ok((verdict, report)) => {
                    runs.push((
                        &case.name,
                        verdict.execution.usage,
                        report.is_none().then_some(verdict.execution.stderr),
                    ));
                    outcome.passed += usize::from(report.is_none());
                    outcome.failures.extend(report.map(anyhow::Error::msg));
                }
                Err(error) => outcome.failures.push(error),
            }
        }
        let width = runs.iter().map(|(name, ..)| name.chars().count()).max().unwrap_or(0);
        for (name, usage, stderr) in runs.iter().filter(|_| self.in_detail) {
            let verdict = if stderr.is_some() { "ok" } else { "FAILED" };
            outcome.notes.push(format!("{verdict:6} {name:width$}  {usage}"));
            let said = stderr.iter().filter(|text| !text.is_empty());
            outcome.notes.extend(said.map(|text| ending("stderr", &text_of(text))));
        }
        let slowest = runs.iter().max_by_key(|(_, usage, _)| usage.time);
        let slowest = slowest.map(|(name, usage, _)| format!(" (slowest: {name}, {usage})"));
        outcome.summary = Some(counted(cases.len(), "case") + &slowest.unwrap_or_default());
        outcome
    }

    pub fn rules<'s>(&'s self, entry: &'s Entry) -> Job<'s> {
        Job::new(&entry.name, move || {
            let rules = match &entry.rules {
                None => return Ok(Outcome::of(0, "no rules")),
                Some(rules) => rules.as_ref().map_err(|error| anyhow!("{error:#}"))?,
            };
            let memory = self.memory("rules", entry.digest.map(|it| it.with(rules.digest)));
            Outcome::recalled(memory, self.fresh, || {
                let tally = rules_program::test(&entry.name, &rules.path, &entry.solution.path)?;
                Ok(Outcome::of(1, format!("the rules ({tally})")))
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
        let files = solution.digest.and_files(&Cases::of(workspace, name)?.files)?;
        let digest = judge.digest().map(|helpers| files.with(helpers));
        let libraries = build.artifacts.iter().filter(|it| it.executable.is_none());
        let shared = libraries.flat_map(|it| &it.sources).collect_vec();
        let own_sources =
            solution.sources.iter().filter(|it| !shared.contains(it)).cloned().collect();
        Ok(Self { name: name.to_owned(), solution, own_sources, judge, digest, rules: None })
    }
}
