//! The code that `just bundle` and `just bundle-c` share. It parses the options, checks the
//! generated file, and prints the report.

use crate::language::{size, Language};
use crate::{check, clipboard};
use anstream::{eprintln, println};
use anyhow::{ensure, Context, Result};
use clap::{arg, value_parser, ArgMatches};
use progress::Task;
use runner::warning::{self, Warning};
use runner::Workspace;
use std::fs;
use std::process::ExitCode;

/// The command line of a command that writes one file for each problem.
pub fn command(name: &'static str, about: &'static str) -> clap::Command {
    clap::Command::new(name).about(about).args([
        arg!([PROBLEM] "poj2348, or 2348; every problem if left out"),
        arg!(--limit <BYTES> "Refuse a larger file; sizes count CRLF line ends")
            .value_parser(value_parser!(usize)),
        arg!(--copy "Also put the file on the clipboard").requires("PROBLEM"),
        arg!(--unchecked "Ignore the expected outputs, and only warn of a run over a limit"),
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
            fs::remove_file(&stale)
                .with_context(|| format!("cannot remove {}", stale.display()))?;
        }
    }

    let mut language = language(workspace, given)?;
    let mut failed: Vec<&str> = Vec::new();
    for problem in &problems {
        match write_file(&mut language, workspace, problem, given) {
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
    format!("target/submit/{problem}.{}", if L::IS_C { "c" } else { "rs" })
}

/// Generates and checks the file for `problem`. Only then does it write the file, and report.
fn write_file<L: Language>(
    language: &mut L,
    workspace: &Workspace,
    problem: &str,
    given: &ArgMatches,
) -> Result<()> {
    let task = Task::new(format!("bundling {problem}"));
    let limit: usize = given.get_one("limit").copied().unwrap_or(L::LIMIT);
    let (source, file) = (language.source(problem, limit)?, file_of::<L>(problem));
    let (bytes, advice, path) =
        (size(&source.text), source.how_to_shrink, workspace.root.join(&file));
    let mut warnings: Vec<Warning> = Vec::new();
    if bytes > limit {
        // POJ's limit is not known exactly, so it gives only a warning.
        ensure!(
            L::IS_C && !given.contains_id("limit"),
            "{bytes} bytes is over the limit of {limit}; --limit sets another. {advice}"
        );
        let fact = format!("{problem} has {bytes} bytes, and POJ takes about {limit}");
        warnings.push(Warning::new(fact, advice));
    }
    let unchecked = given.get_flag("unchecked");
    let outcome = match language.unchecked() {
        Some(reason) => format!("UNCHECKED: {reason}"),
        None => check::check(language, workspace, &path, &source.text, unchecked, &mut warnings)?,
    };
    drop(task);

    fs::write(&path, &source.text).with_context(|| format!("cannot write {file}"))?;
    let copied = given.get_flag("copy").then(|| clipboard::copy(&path));
    let ending = if matches!(copied, Some(Ok(()))) { ", copied" } else { "" };
    println!("{file}: {bytes} of {limit} bytes{}, {outcome}{ending}", source.note);
    warning::lines(&warnings).iter().for_each(|line| eprintln!("{line}"));
    copied.unwrap_or(Ok(())).context("the file is written, but not copied")
}
