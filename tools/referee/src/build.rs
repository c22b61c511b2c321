//! Having cargo build programs.

use crate::Workspace;
use anstream::eprint;
use anyhow::{bail, Context, Result};
use serde_json::Value;
use std::collections::BTreeMap;
use std::env;
use std::path::PathBuf;
use std::process::{Command, Stdio};

/// The outcome of building one program.
pub(crate) struct Built {
    /// What was built, in words.
    pub what: String,
    pub program: Option<PathBuf>,
    /// The compiler's warnings and errors.
    pub messages: String,
}

impl Built {
    /// The program, after the compiler's messages have gone to stderr.
    pub fn shown(self) -> Result<PathBuf> {
        eprint!("{}", self.messages);
        self.program.with_context(|| format!("{} does not compile", self.what))
    }

    /// The program, or an error that holds the compiler's messages.
    pub fn quietly(self) -> Result<PathBuf> {
        let Some(program) = self.program else {
            bail!("{} does not compile\n{}", self.what, self.messages)
        };
        Ok(program)
    }
}

impl Workspace {
    /// Cargo, at the top of the workspace.
    pub fn cargo(&self) -> Command {
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo.current_dir(&self.root).stdin(Stdio::null());
        cargo
    }

    /// Builds one problem with these further options of `cargo rustc`, and returns what it built.
    /// The compiler's messages go to stderr.
    pub fn build(&self, problem: &str, options: &[&str]) -> Result<PathBuf> {
        self.build_solution(problem, options)?.shown()
    }

    pub(crate) fn build_solution(&self, problem: &str, options: &[&str]) -> Result<Built> {
        let (mut programs, messages) =
            programs(self.building("rustc").args(["--bin", problem]).args(options))?;
        Ok(Built { what: problem.to_owned(), program: programs.remove(problem), messages })
    }

    /// The start of a command for [`programs`].
    pub(crate) fn building(&self, verb: &str) -> Command {
        let mut cargo = self.cargo();
        cargo.args([verb, "--quiet", "--message-format=json-render-diagnostics"]);
        // Printing takes the colours out again, unless it goes to a terminal.
        cargo.args(["--color=always", "--package", "poj-games"]);
        cargo
    }

    /// A solution's binary, as cargo built it for the running test or benchmark.
    pub fn binary(problem: &str) -> PathBuf {
        if let Some(path) = env::var_os(format!("CARGO_BIN_EXE_{problem}")) {
            return path.into();
        }
        // Only some versions of cargo set that variable, and only for some kinds of test.
        let test = env::current_exe().unwrap_or_default();
        let profile = test.ancestors().nth(2).unwrap_or(&test);
        profile.join(format!("{problem}{}", env::consts::EXE_SUFFIX))
    }
}

/// Runs cargo, and returns the programs that compiled, by name, and all that it said.
pub(crate) fn programs(cargo: &mut Command) -> Result<(BTreeMap<String, PathBuf>, String)> {
    let output = cargo.output().context("cannot run cargo")?;
    let program = |line: &str| {
        let message: Value = serde_json::from_str(line).ok()?;
        Some((message["target"]["name"].as_str()?.into(), message["executable"].as_str()?.into()))
    };
    let programs = String::from_utf8_lossy(&output.stdout).lines().filter_map(program).collect();
    Ok((programs, String::from_utf8_lossy(&output.stderr).into_owned()))
}
