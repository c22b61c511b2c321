//! The code that `just bundle` and `just bundle-c` share. It parses the options, tests the solution,
//! checks the generated file, and prints the report.

use crate::check::{check, Findings};
use crate::clipboard;
use crate::language::{size, Language, Source};
use anstream::{eprintln, println};
use anyhow::{bail, ensure, Context, Result};
use clap::{arg, value_parser, ArgMatches};
use fs_err as fs;
use itertools::Itertools;
use progress::Task;
use runner::commands::entry::Entry;
use runner::commands::suite::Suite;
use runner::warning::{self, Kind, Warning};
use runner::Workspace;
use std::process::ExitCode;

/// A file that is fit to submit.
struct Bundle {
    source: Source,
    /// What the result line says about the file's runs.
    runs: String,
    warnings: Vec<String>,
}

/// The command line of a command that writes one file for each problem.
pub fn command(name: &'static str, about: &'static str) -> clap::Command {
    clap::Command::new(name).about(about).args([
        arg!([PROBLEM] "poj2348, or 2348; every problem if left out"),
        arg!(--limit <BYTES> "Refuse a larger file; sizes count CRLF line ends")
            .value_parser(value_parser!(usize)),
        arg!(--copy "Also put the file on the clipboard").requires("PROBLEM"),
        arg!(--unchecked "Write the file even if the solution fails its test, or a judge may refuse it"),
    ])
}

/// Reads the arguments of a [`command`], and carries it out.
pub fn submit<L: Language>(
    command: clap::Command,
    language: impl FnOnce(&Workspace, &ArgMatches) -> Result<L>,
) -> ExitCode {
    runner::judging::meter::serve_as_meter();
    let just = clap::Command::new("just").bin_name("just").subcommand(command);
    let matches = just.subcommand_required(true).arg_required_else_help(true).get_matches();
    let (_, given) = matches.subcommand().expect("a subcommand is required");
    runner::conclude(write_files(given, language))
}

fn write_files<L: Language>(
    given: &ArgMatches,
    language: impl FnOnce(&Workspace, &ArgMatches) -> Result<L>,
) -> Result<()> {
    let workspace = &Workspace::find()?;
    let problems = workspace.select(given.get_one("PROBLEM").map(String::as_str))?;
    fs::create_dir_all(workspace.root.join("target/submit"))?;
    // Whatever fails from here on, no older file is left to be pasted by mistake.
    for stale in problems.iter().map(|problem| workspace.root.join(file_of::<L>(problem))) {
        if stale.exists() {
            fs::remove_file(&stale)?;
        }
    }

    let mut language = language(workspace, given)?;
    let mut suite = Suite::build(workspace, &problems, false, false)?;
    if !given.get_flag("unchecked") {
        suite.build_rules()?;
    }
    let mut failed: Vec<&str> = Vec::new();
    for (problem, entry) in suite.entries() {
        match entry.and_then(|entry| write_file(&mut language, &suite, entry, given)) {
            Ok(()) => {}
            Err(error) if problems.len() == 1 => return Err(error.context(problem.clone())),
            Err(error) => {
                eprintln!("error: {problem}: {error:#}");
                failed.push(problem);
            }
        }
    }
    ensure!(failed.is_empty(), "no file for {}", failed.join(", "));
    Ok(())
}

fn file_of<L: Language>(problem: &str) -> String {
    format!("target/submit/{problem}.{}", L::EXTENSION)
}

/// Makes and checks the file of one problem. Only then does it write the file, and report.
fn write_file<L: Language>(
    language: &mut L,
    suite: &Suite,
    entry: &Entry,
    given: &ArgMatches,
) -> Result<()> {
    let task = Task::new(format!("bundling {}", entry.problem.name));
    let limit: usize = given.get_one("limit").copied().unwrap_or(L::LIMIT);
    let bundle = if given.get_flag("unchecked") {
        make(language, entry, limit, true)
    } else {
        require_a_pass::<L>(suite, entry)
            .and_then(|warnings| Ok(Bundle { warnings, ..make(language, entry, limit, false)? }))
    };
    // A change would explain any other error, so it is reported first.
    suite.passes.require_unchanged(entry)?;
    let Bundle { source, runs, warnings } = bundle?;
    drop(task);

    let file = file_of::<L>(&entry.problem.name);
    let path = entry.problem.workspace.root.join(&file);
    fs::write(&path, &source.text)?;
    let copied = given.get_flag("copy").then(|| clipboard::copy(&path));
    let ending = if matches!(copied, Some(Ok(()))) { ", copied" } else { "" };
    println!("{file}: {} of {limit} bytes{}, {runs}{ending}", size(&source.text), source.note);
    warnings.iter().for_each(|line| eprintln!("{line}"));
    copied.unwrap_or(Ok(())).context("the file is written, but not copied")
}

/// Fails unless the solution passes `just test NAME`. Returns the warnings of that test.
fn require_a_pass<L: Language>(suite: &Suite, entry: &Entry) -> Result<Vec<String>> {
    let outcomes = suite.test(entry);
    if let Some(failure) = outcomes.iter().flat_map(|it| &it.failures).next() {
        let name = &entry.problem.name;
        bail!(
            "the solution fails `just test {name}`, so it gets no file. --unchecked writes one \
             without the test\n{failure:#}"
        );
    }
    // A file that is checked with its judge's stack needs no warning about the stack.
    let is_open = |it: &Warning| L::STACK.is_none() || it.kind != Kind::LargeStack;
    let warnings = outcomes.into_iter().flat_map(|it| it.warnings).filter(is_open);
    Ok(warning::lines(&warnings.collect_vec()))
}

fn make<L: Language>(
    language: &mut L,
    entry: &Entry,
    limit: usize,
    unchecked: bool,
) -> Result<Bundle> {
    let mut source = language.source(&entry.problem.name, limit)?;
    let Findings { peak, inputs, excess, .. } = loop {
        let bytes = size(&source.text);
        ensure!(
            bytes <= limit,
            "{bytes} bytes is over the limit of {limit}; --limit sets another. {}",
            source.how_to_shrink
        );
        let program = language.program(&source)?;
        let Some(program) = program.filter(|_| !unchecked || L::MUST_AGREE) else {
            let runs = "UNCHECKED: it was not run".to_owned();
            return Ok(Bundle { source, runs, warnings: Vec::new() });
        };
        let findings = check(language, entry, &program, unchecked)?;
        match language.faster(&source).filter(|_| findings.is_too_slow) {
            Some(faster) => source = faster,
            None => break findings,
        }
    };
    if let Some(excess) = excess.as_ref().filter(|_| !unchecked) {
        let note = source.note;
        bail!("{excess}\nThe solution is within its limits, but the file{note} is not. docs/submitting.md says what to try");
    }
    let result = match unchecked {
        true => format!("UNCHECKED: it only agrees with the solution on {inputs}"),
        false => format!("{inputs} passed"),
    };
    let runs = format!("slowest {peak}, {result}{}", language.timing());
    let warnings = excess.iter().map(|it| format!("warning: {}", it.lines().join(". "))).collect();
    Ok(Bundle { source, runs, warnings })
}
