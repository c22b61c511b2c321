//! The checks that run `#[test]` functions: the library's, a solution's own, and any others under
//! `tests`.

use super::entry::Entry;
use super::jobs::{Job, Row};
use super::outcome::Outcome;
use super::passes::Passes;
use crate::project::cargo::{self, output_of};
use crate::project::package::{Binary, Package, ASSERTIONS};
use crate::project::program::Program;
use crate::project::{binary_variable, freshness, LIBRARY};
use crate::text::plural;
use crate::{Problem, Workspace};
use anyhow::{ensure, Context, Result};
use fs_err as fs;
use itertools::Itertools;
use progress::Task;
use std::process::Command;
use std::sync::Arc;

const TESTS: &str = "tests/library/main.rs";
/// libtest cannot skip a test that has already begun, so a test that returns early counts as
/// passed. To be counted as skipped, such a test prints a line with this prefix, followed by the
/// reason.
const SKIPPED: &str = "skipped a test: ";

pub fn library<'s>(passes: &'s Passes, problems: &'s [(String, Result<Entry>)]) -> Vec<Job<'s>> {
    library_jobs(passes, problems)
        .unwrap_or_else(|error| vec![Job::new(Row::Library, || Err(error))])
}

/// Makes the jobs for the library's doc tests, its unit tests and `tests/library`. For the cache, a
/// test in `tests/library` whose path ends in a problem's name depends on that problem alone. Any
/// other test there may depend on every problem.
fn library_jobs<'s>(
    passes: &'s Passes,
    problems: &'s [(String, Result<Entry>)],
) -> Result<Vec<Job<'s>>> {
    let workspace = passes.workspace;
    let target = Binary::new("library", "tests", workspace.root.join(TESTS), TESTS.to_owned());
    // The user may have deleted `tests/library`.
    let target = Some(&target).filter(|it| it.source.is_file());
    let build = Package::new(workspace, target.as_slice())?
        .run_cargo("test", &["--no-run", "--lib", "--bins"])?;
    let units = Arc::new(Program::keep(&build, LIBRARY, "src/lib.rs")?);
    let tests = target.map(|it| it.program(&build).map(Arc::new)).transpose()?;
    let all = || problems.iter().flat_map(|(_, entry)| entry);
    let job = |program: &Arc<Program>, names: Vec<String>, entries: Vec<&'s Entry>| {
        let program = Arc::clone(program);
        let binaries = all().map(|it| (binary_variable(&it.problem.name), &it.builds.checked.path));
        Job::new(Row::Library, move || {
            let mut command = test_program(workspace, &program);
            command.envs(binaries).arg("--exact").args(&names);
            passes.cached(Some(program.digest.with_bytes(names.join(" "))), &entries, false, || {
                passed(&mut command)
            })
        })
    };

    let docs = units.digest.with_files(&units.sources)?;
    let doc_tests = || passed(&mut Package::new(workspace, &[])?.doc_tests());
    let mut jobs: Vec<Job> = vec![
        Job::new(Row::Library, move || passes.cached(Some(docs), &[], false, doc_tests)),
        job(&units, Vec::new(), Vec::new()),
    ];
    let Some(tests) = tests else { return Ok(jobs) };
    let listed = output_of(test_program(workspace, &tests).arg("--list"))?;
    let names = listed.lines().filter_map(|line| line.strip_suffix(": test"));
    let mut names = names.map(String::from).collect_vec();
    for (problem, entry) in problems {
        let own =
            names.extract_if(.., |name| name.ends_with(&format!("::{problem}"))).collect_vec();
        if own.is_empty() {
            continue;
        }
        match entry {
            Ok(entry) => jobs.push(job(&tests, own, vec![entry])),
            Err(_) => {
                let notes = vec![format!("not run: {} of {problem}", plural(own.len(), "test"))];
                jobs.push(Job::new(Row::Library, || Ok(Outcome { notes, ..Outcome::default() })));
            }
        }
    }
    jobs.extend((!names.is_empty()).then(|| job(&tests, names, all().collect())));
    Ok(jobs)
}

/// Runs a solution's own tests, if it may have any. Such tests may read any file, so they are never
/// cached.
pub fn own_tests(entry: &Entry) -> Option<Outcome> {
    let Problem { workspace, name, .. } = &entry.problem;
    let target = Binary::new(name, "tests", workspace.source(name), format!("a test of {name}"));
    let run = || {
        let tests = target.optimised(workspace, &["--profile=test"], ASSERTIONS)?;
        let mut outcome = passed(&mut test_program(workspace, &tests))?;
        let note = format!("{} of its own", plural(outcome.passed, "test"));
        outcome.notes.extend((outcome.passed > 0).then_some(note));
        Ok(outcome)
    };
    let mut texts = entry.own_sources.iter().flat_map(fs::read_to_string);
    texts.any(|text| may_have_tests(&text)).then(|| run().unwrap_or_else(Outcome::failed))
}

/// Looks for "test" in an attribute, as in `#[test]` and `#[cfg(test)]`, or in the name of a macro,
/// as in `proptest!`. A false positive is harmless: it costs only a build that finds no test.
pub fn may_have_tests(source: &str) -> bool {
    let code = source.lines().filter(|line| !line.trim_start().starts_with("//")).join("\n");
    let attributes = code.split('#').skip(1).filter_map(|rest| {
        rest.trim_start_matches(['!', ' ']).strip_prefix('[')?.split(']').next()
    });
    let is_in_a_name = |c: char| c.is_alphanumeric() || c == '_';
    let macros = code.split('!').filter_map(|before| before.rsplit(|c| !is_in_a_name(c)).next());
    attributes.chain(macros).any(|text| text.contains("test"))
}

/// The jobs for the test files that the user has added under `tests`.
pub fn other_tests(workspace: &Workspace) -> impl Iterator<Item = Job<'_>> {
    let entries = workspace.entries_if_any("tests").unwrap_or_default().into_iter();
    let names = entries.filter_map(|entry| {
        let is_folder = workspace.root.join(format!("tests/{entry}/main.rs")).is_file();
        entry.strip_suffix(".rs").or(is_folder.then_some(&entry)).map(String::from)
    });
    names.filter(|name| !["cases", "rules", "library"].contains(&name.as_str())).map(|name| {
        // This build may replace the solutions' binaries, so it is done now and not while other
        // jobs run.
        let mut cargo = cargo::command(workspace, "test");
        let build = freshness::build(workspace, cargo.args(["--no-run", "--test", &name]));
        let outcome = build
            .and_then(|_| passed(workspace.cargo().args(["test", "--quiet", "--test", &name])));
        Job::new(Row::Library, || outcome)
    })
}

fn test_program(workspace: &Workspace, program: &Program) -> Command {
    let mut command = Command::new(&program.path);
    command.current_dir(&workspace.root).env("CARGO_MANIFEST_DIR", &workspace.root).arg("--quiet");
    command
}

/// Runs a test program, and counts the tests that passed. The exit status alone is not enough,
/// since a test may end the whole run with `exit(0)`.
fn passed(command: &mut Command) -> Result<Outcome> {
    let _task = Task::new("running #[test] functions");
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
    let count: usize = counts.flat_map(|(count, _)| count.parse::<usize>()).sum();
    let reasons = text.lines().filter_map(|line| line.strip_prefix(SKIPPED)).sorted().collect_vec();
    let notes = reasons.iter().dedup_with_count();
    Ok(Outcome {
        passed: count.saturating_sub(reasons.len()),
        notes: notes
            .map(|(count, why)| format!("skipped {}: {why}", plural(count, "test")))
            .collect(),
        ..Outcome::default()
    })
}
