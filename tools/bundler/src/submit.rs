//! The code that `just bundle` and `just bundle-c` share. It parses the options, checks the
//! generated file, and prints the report.

use crate::clipboard;
use anstream::{eprintln, println};
use anyhow::{bail, ensure, Context, Result};
use clap::{arg, value_parser, ArgMatches};
use progress::Task;
use runner::judging::bundle::{self, Bundle};
use runner::judging::usage::Usage;
use runner::project::temporary;
use runner::warning::{self, Warning};
use runner::{Run, Workspace};
use std::path::Path;
use std::process::{Command, ExitCode};
use std::{env, fs};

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

struct Options {
    problem: Option<String>,
    /// The size above which a file is refused, if the user gave one.
    limit: Option<usize>,
    copy: bool,
    unchecked: bool,
}

/// A generated file.
pub struct Source {
    pub text: String,
    /// What the result line says after the file's size.
    pub note: &'static str,
}

/// A way to turn a solution into one file.
pub trait Language {
    const EXTENSION: &'static str;

    /// The greatest size of a source file, in bytes, on the judge that usually gets such files.
    const LIMIT: usize = 64_000;

    /// If this is `Some`, a file over [`Self::LIMIT`] is still written, with a warning. The string
    /// is the part of the warning that follows the file's size. If this is `None`, the file is
    /// refused.
    const OVER_LIMIT: Option<&'static str> = None;

    /// The limits of time and memory on the judge that usually gets such files.
    const USUAL_LIMITS: Usage = Usage::USUAL_LIMITS;

    /// Returns advice for the user when the program that is compiled from the file behaves
    /// differently from the solution's native binary. `run` is the run of the file's program.
    fn advice(&self, run: &Run) -> &'static str;

    /// Returns the file for `problem`. It has at most `limit` bytes if that is possible.
    fn source(&mut self, problem: &str, limit: usize) -> Result<Source>;

    /// Returns advice for the user when the file is too large all the same.
    fn how_to_shrink(&self) -> &'static str {
        "See docs/submitting.md"
    }

    /// If this machine cannot compile the generated files, returns the reason.
    fn unchecked(&self) -> Option<&str> {
        None
    }

    /// Compiles a generated file as its judge would. `option` is a further option of the compiler.
    fn compile(&self, source: &Path, program: &Path, option: Option<&str>) -> Result<()>;
}

/// The size that a judge sees: browsers send line ends as CRLF.
pub fn size(text: &str) -> usize {
    text.len() + text.matches('\n').count() - text.matches("\r\n").count()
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
    runner::conclude(write_files(given, |workspace| language(workspace, given)))
}

fn write_files<L: Language>(
    given: &ArgMatches,
    language: impl FnOnce(&Workspace) -> Result<L>,
) -> Result<()> {
    let workspace = &Workspace::find()?;
    let options = &Options {
        problem: given.get_one("PROBLEM").cloned(),
        limit: given.get_one("limit").copied(),
        copy: given.get_flag("copy"),
        unchecked: given.get_flag("unchecked"),
    };
    let limit = options.limit.unwrap_or(L::LIMIT);
    let problems = workspace.select(options.problem.as_deref())?;
    let file = |problem: &str| format!("target/submit/{problem}.{}", L::EXTENSION);
    fs::create_dir_all(workspace.root.join("target/submit"))?;
    // Whatever fails from here on, no older file is left to be pasted by mistake.
    for stale in problems.iter().map(|problem| workspace.root.join(file(problem))) {
        if stale.exists() {
            fs::remove_file(&stale)
                .with_context(|| format!("cannot remove {}", stale.display()))?;
        }
    }

    let mut language = language(workspace)?;
    let mut failed: Vec<&str> = Vec::new();
    for problem in &problems {
        let mut warnings: Vec<Warning> = Vec::new();
        let (Source { text, note }, outcome) =
            match checked(&mut language, workspace, problem, options, &mut warnings) {
                Ok(checked) => checked,
                Err(error) if problems.len() == 1 => return Err(error.context(problem.clone())),
                Err(error) => {
                    eprintln!("error: {problem}: {error:#}");
                    failed.push(problem);
                    continue;
                }
            };
        let path = workspace.root.join(file(problem));
        fs::write(&path, &text).with_context(|| format!("cannot write {}", file(problem)))?;
        let copied = options.copy.then(|| clipboard::copy(&path));
        let ending = if matches!(copied, Some(Ok(()))) { ", copied" } else { "" };
        println!("{}: {} of {limit} bytes{note}, {outcome}{ending}", file(problem), size(&text));
        warning::lines(&warnings).iter().for_each(|line| eprintln!("{line}"));
        copied.transpose().context("the file is written, but not copied")?;
    }
    ensure!(failed.is_empty(), "no file for {}", failed.join(", "));
    Ok(())
}

/// Generates and checks the file for `problem`. Returns the file, and a short description of
/// the result of the check.
fn checked<L: Language>(
    language: &mut L,
    workspace: &Workspace,
    problem: &str,
    &Options { limit, unchecked, .. }: &Options,
    warnings: &mut Vec<Warning>,
) -> Result<(Source, String)> {
    let _task = Task::new(format!("bundling {problem}"));
    let (warning, limit) = (L::OVER_LIMIT.filter(|_| limit.is_none()), limit.unwrap_or(L::LIMIT));
    let file = language.source(problem, limit)?;
    let (bytes, advice) = (size(&file.text), language.how_to_shrink());
    if bytes > limit {
        let Some(warning) = warning else {
            bail!("{bytes} bytes is over the limit of {limit}; --limit sets another. {advice}");
        };
        warnings.push(Warning::new(format!("{problem} has {bytes} bytes, {warning}"), advice));
    }
    if let Some(reason) = language.unchecked() {
        return Ok((file, format!("UNCHECKED: {reason}")));
    }
    let folder = temporary::folder_in(&workspace.root.join("target"))?;
    let source = folder.path().join(format!("{problem}.{}", L::EXTENSION));
    fs::write(&source, &file.text)?;
    let compile = |name: &str, option: Option<&str>| {
        let program = folder.path().join(format!("{problem}{name}{}", env::consts::EXE_SUFFIX));
        language.compile(&source, &program, option).map(|()| program)
    };
    let bundle = Bundle {
        program: &compile("", None)?,
        compile_with: &|option| compile("-again", Some(option)),
        unchecked,
        is_c: L::EXTENSION == "c",
        usual_limits: L::USUAL_LIMITS,
        advice: &|run| language.advice(run),
    };
    Ok((file, bundle::check(workspace, problem, &bundle, warnings)?))
}

/// The compiler that cargo uses.
pub fn rustc() -> Command {
    Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()))
}
