//! The `#[test]` functions: the library's, a solution's own, and any others under `tests`.

use super::jobs::{Group, Job};
use super::outcome::Outcome;
use super::suite::{Entry, Suite};
use crate::project::binary_variable;
use crate::project::cache::Digest;
use crate::project::cargo::{self, output_of, Program};
use crate::project::package::{Binary, Package, ASSERTIONS};
use crate::text::plural;
use crate::Workspace;
use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use std::fs;
use std::process::Command;

const TESTS: &str = "tests/library/main.rs";

pub fn library<'s>(suite: &'s Suite) -> Vec<Job<'s>> {
    library_jobs(suite).unwrap_or_else(|error| vec![Job::new(Group::Library, || Err(error))])
}

/// A test that has a problem's name in its own depends on that problem alone. The others may
/// depend on them all.
fn library_jobs<'s>(suite: &'s Suite) -> Result<Vec<Job<'s>>> {
    let workspace = suite.workspace;
    let target = Binary::new("library", "tests", workspace.root.join(TESTS), TESTS.to_owned());
    let package = Package::new(workspace, &[&target])?;
    let build = package.built("test", &["--no-run", "--lib", "--bins"])?;
    let (tests, units) = (target.program(&build)?, build.program("poj_games", "src/lib.rs")?);
    let job = |program: &Program, names: Vec<String>, contents: Option<Digest>| {
        let mut command = test_program(workspace, program);
        for entry in suite.entries().flat_map(|(_, entry)| entry) {
            command.env(binary_variable(&entry.name), &entry.solution.path);
        }
        command.arg("--exact").args(&names);
        let cache = suite.cache(&names.join(" "), contents.map(|it| it.with(program.digest)));
        Job::new(Group::Library, move || {
            Outcome::cached(cache, suite.fresh, || passed(&mut command))
        })
    };

    let docs = suite.cache("doc tests", Some(units.digest.and_files(&units.sources)?));
    let mut jobs: Vec<Job> = vec![Job::new(Group::Library, move || {
        Outcome::cached(docs, suite.fresh, || {
            passed(&mut Package::new(workspace, &[])?.doc_tests())
        })
    })];
    jobs.push(job(&units, Vec::new(), Some(Digest::default())));
    let listed = output_of(test_program(workspace, &tests).arg("--list"))?;
    let mut names = listed
        .lines()
        .filter_map(|line| line.strip_suffix(": test"))
        .map(String::from)
        .collect_vec();
    for (problem, entry) in suite.entries() {
        let own =
            names.extract_if(.., |name| name.split("::").contains(problem.as_str())).collect_vec();
        match entry {
            _ if own.is_empty() => {}
            Some(entry) => jobs.push(job(&tests, own, entry.digest)),
            None => {
                let notes = vec![format!("not run: {} of {problem}", plural(own.len(), "test"))];
                jobs.push(Job::new(Group::Library, || Ok(Outcome { notes, ..Outcome::default() })));
            }
        }
    }
    let mut entries = suite.entries().flat_map(|(_, entry)| entry);
    let all = entries.try_fold(Digest::default(), |all, entry| Some(all.with(entry.digest?)));
    jobs.extend((!names.is_empty()).then(|| job(&tests, names, all)));
    Ok(jobs)
}

/// Ours have none, since they get pasted. A user's tests may read any file, so they always run.
pub fn own_tests<'s>(workspace: &'s Workspace, entry: &'s Entry) -> Option<Job<'s>> {
    let source = workspace.source(&entry.name);
    let mut texts = entry.own_sources.iter().flat_map(fs::read_to_string);
    // Every way to write a test has this word. If it means something else, no test is found.
    let is_test = |line: &str| !line.trim_start().starts_with("//") && line.contains("test");
    texts.any(|text| text.lines().any(is_test)).then(|| {
        Job::new(entry.group(), move || {
            let target =
                Binary::new(&entry.name, "tests", source, format!("a test of {}", entry.name));
            let tests = target.optimised(workspace, &["--profile=test"], ASSERTIONS)?;
            let outcome = passed(&mut test_program(workspace, &tests))?;
            let note = format!("{} of its own", plural(outcome.passed, "test"));
            Ok(Outcome { notes: Vec::from_iter((outcome.passed > 0).then_some(note)), ..outcome })
        })
    })
}

/// The test targets that the user has added.
pub fn other_tests(workspace: &Workspace) -> impl Iterator<Item = Job<'_>> {
    let entries = workspace.entries_if_any("tests").unwrap_or_default().into_iter();
    let names = entries.filter_map(|entry| {
        let is_folder = workspace.root.join(format!("tests/{entry}/main.rs")).is_file();
        entry.strip_suffix(".rs").or(is_folder.then_some(&entry)).map(String::from)
    });
    names.filter(|name| !["cases", "rules", "library"].contains(&name.as_str())).map(|name| {
        // Cargo may replace the solutions' binaries here, so it runs before any job does.
        let build = cargo::build(
            workspace,
            cargo::command(workspace, "test").args(["--no-run", "--test", &name]),
        );
        let outcome = build
            .and_then(|_| passed(workspace.cargo().args(["test", "--quiet", "--test", &name])));
        Job::new(Group::Library, || outcome)
    })
}

fn test_program(workspace: &Workspace, program: &Program) -> Command {
    let mut command = Command::new(&program.path);
    command.current_dir(&workspace.root).env("CARGO_MANIFEST_DIR", &workspace.root).arg("--quiet");
    command
}

/// Runs tests. They pass by their exit status, unless one of them has ended the run with `exit(0)`.
fn passed(command: &mut Command) -> Result<Outcome> {
    let output = command.output().context("cannot run the tests")?;
    let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    ensure!(output.status.success(), "a test failed ({})\n{}", output.status, text.trim());
    let has_begun = text.lines().any(|line| line.starts_with("running ") && line.contains(" test"));
    ensure!(
        !has_begun || text.contains("test result:"),
        "a test ended the whole run, as `process::exit` does, so the others are not known to pass"
    );
    let words = text
        .lines()
        .filter(|line| line.starts_with("test result:"))
        .flat_map(|line| line.split(' '));
    let counts = words.tuple_windows().filter(|(_, word)| *word == "passed;");
    Ok(Outcome {
        passed: counts.flat_map(|(count, _)| count.parse::<usize>()).sum(),
        ..Outcome::default()
    })
}
