//! The `main` functions of the `cases` and `rules` test targets, for plain `cargo test`.
//!
//! They take `--problem NAME`, and libtest's filters, `--exact`, `--skip` and `--list`. A test is
//! called `PROBLEM::CASE` or `PROBLEM::rules`.

use crate::build::Built;
use crate::suite::{layout, run_all, Group, Job};
use crate::{conclude, Workspace};
use anstream::println;
use anyhow::Result;
use std::env;
use std::process::ExitCode;

/// Runs each pair of files under `cases/`.
pub fn cases() -> ExitCode {
    harness(Kind::Cases).unwrap_or_else(|error| conclude(Err(error)))
}

/// Compares each solution that has rules with them.
pub fn rules() -> ExitCode {
    harness(Kind::Rules).unwrap_or_else(|error| conclude(Err(error)))
}

#[derive(Clone, Copy)]
enum Kind {
    Cases,
    Rules,
}

#[derive(Default)]
struct Options {
    problem: Option<String>,
    filters: Vec<String>,
    skipped: Vec<String>,
    flags: Vec<String>,
}

impl Options {
    fn parse() -> Self {
        let (mut options, mut words) = (Self::default(), env::args().skip(1));
        while let Some(word) = words.next() {
            match word.as_str() {
                "--problem" => options.problem = words.next(),
                "--skip" => options.skipped.extend(words.next()),
                "--format" | "--color" | "--test-threads" | "--logfile" | "-Z" => {
                    drop(words.next())
                }
                _ if word.starts_with('-') => options.flags.push(word),
                _ => options.filters.push(word),
            }
        }
        options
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
    let (options, workspace) = (&Options::parse(), &Workspace::find()?);
    let mut jobs: Vec<Job> = Vec::new();
    // Lists the wanted ones of a group's tests, or says whether there are any to run.
    let is_to_run = |group: &str, mut tests: Vec<String>| {
        tests.retain(|test| options.wants(group, test));
        if options.has("--list") {
            tests.drain(..).for_each(|test| println!("{group}::{test}: test"));
        }
        !tests.is_empty()
    };
    for problem in workspace.select(options.problem.as_deref())? {
        let tests = match kind {
            Kind::Cases => match workspace.cases(&problem) {
                Ok(cases) => cases.into_iter().map(|case| case.name).collect(),
                Err(_) => vec!["has_cases".to_owned()],
            },
            Kind::Rules => vec!["rules".to_owned()],
        };
        if is_to_run(&problem, tests) {
            jobs.push(Box::new(move || {
                let (mut group, binary) = (Group::new(&problem), Workspace::binary(&problem));
                match kind {
                    Kind::Cases => {
                        group.cases(workspace, &binary, &|it| options.wants(&problem, it))
                    }
                    Kind::Rules => group.rules(workspace, &binary, Built::quietly),
                }
                group
            }));
        }
    }
    if options.problem.is_none() && is_to_run("layout", vec!["nothing_lacks_a_solution".into()]) {
        jobs.push(Box::new(|| layout(workspace)));
    }
    Ok(if options.has("--list") { ExitCode::SUCCESS } else { run_all(jobs) })
}
