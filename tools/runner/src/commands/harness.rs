//! The `main` functions of the `cases` and `rules` test targets, for plain `cargo test`.
//!
//! They take libtest's filters, `--exact`, `--skip` and `--list`. A test is
//! called `PROBLEM::CASE` or `PROBLEM::rules`. Every test runs, whether it has passed before or not.

use super::conclude;
use super::entry::Entry;
use super::jobs::{run_all, Job};
use super::orphans::orphans;
use super::suite::Suite;
use crate::judging::input::LARGEST;
use crate::judging::meter::serve_as_meter;
use crate::{Problem, Workspace};
use anstream::println;
use anyhow::{Context, Result};
use std::env;
use std::process::ExitCode;

/// Runs each pair of files under `cases/`.
pub fn cases() -> ExitCode {
    harness(Kind::Cases).unwrap_or_else(|error| conclude(Err(error)))
}

/// Compares each solution with its rules, if it has any.
pub fn rules() -> ExitCode {
    harness(Kind::Rules).unwrap_or_else(|error| conclude(Err(error)))
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Cases,
    Rules,
}

#[derive(Default)]
struct Options {
    filters: Vec<String>,
    skipped: Vec<String>,
    flags: Vec<String>,
}

impl Options {
    fn parse() -> Result<Self> {
        let mut options = Self::default();
        let mut words = env::args().skip(1);
        while let Some(word) = words.next() {
            // A value follows its option after `=`, or as the next word.
            let (option, attached) =
                word.split_once('=').map_or((&*word, None), |(a, b)| (a, Some(b)));
            let mut value = || {
                let value = attached.map(String::from).or_else(|| words.next());
                value.with_context(|| format!("{option} needs a value"))
            };
            match option {
                "--skip" => options.skipped.push(value()?),
                "--format" | "--color" | "--test-threads" | "--logfile" | "--shuffle-seed"
                | "-Z" => drop(value()?),
                _ if word.starts_with('-') => options.flags.push(word),
                _ => options.filters.push(word),
            }
        }
        Ok(options)
    }

    fn has(&self, flag: &str) -> bool {
        self.flags.iter().any(|it| it == flag)
    }

    fn wants(&self, group: &str, test: &str) -> bool {
        let name = format!("{group}::{test}");
        let matches = |it: &String| name == *it || (!self.has("--exact") && name.contains(it));
        let is_chosen = self.filters.is_empty() || self.filters.iter().any(matches);
        is_chosen && !self.skipped.iter().any(matches) && !self.has("--ignored")
    }
}

fn harness(kind: Kind) -> Result<ExitCode> {
    serve_as_meter();
    let options = &Options::parse()?;
    let workspace = &Workspace::find()?;
    // This closure returns whether any test of a group must run. A group is a problem or `layout`.
    // With `--list`, the closure prints the names of the selected tests and returns false.
    let is_to_run = |group: &str, mut tests: Vec<String>| {
        tests.retain(|test| options.wants(group, test));
        if options.has("--list") {
            tests.drain(..).for_each(|test| println!("{group}::{test}: test"));
        }
        !tests.is_empty()
    };
    let mut problems = workspace.problems()?;
    problems.retain(|problem| {
        let tests = match kind {
            Kind::Cases => case_names(workspace, problem).unwrap_or(vec!["has_cases".to_owned()]),
            Kind::Rules => vec!["rules".to_owned()],
        };
        is_to_run(problem, tests)
    });
    let checks_layout = is_to_run("layout", vec!["nothing_lacks_a_solution".into()]);
    if options.has("--list") {
        return Ok(ExitCode::SUCCESS);
    }
    let mut suite = Suite::build(workspace, &problems, true, false)?;
    if kind == Kind::Rules {
        suite.build_rules()?;
    }
    let checks = |entry: &Entry| {
        let is_wanted = |case: &str| options.wants(&entry.problem.name, case);
        match kind {
            Kind::Cases => vec![super::cases::cases(&suite.passes, entry, false, is_wanted)],
            Kind::Rules => vec![suite.rules(entry, false)],
        }
    };
    let mut jobs: Vec<Job> = suite.jobs(&checks);
    jobs.extend(checks_layout.then(|| orphans(workspace)));
    Ok(run_all(jobs))
}

fn case_names(workspace: &Workspace, problem: &str) -> Result<Vec<String>> {
    let Problem { cases, settings, .. } = Problem::load(workspace, problem)?;
    let names = cases.at_least_one()?.iter().map(|case| case.name.clone());
    Ok(names.chain(settings.largest.map(|_| LARGEST.to_owned())).collect())
}
