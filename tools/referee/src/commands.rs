//! Carrying out a command: here, or in the program of the problem's rules file.

use crate::cli::{self, Command, SOLUTION};
use crate::{conclude, new, suite, Workspace};
use anyhow::{ensure, Context, Result};
use itertools::{chain, Itertools};
use std::env;
use std::process::{self, ExitCode};

/// The `main` of `just test`, `new`, `table`, `explain`, `play` and `stress`.
pub fn explore() -> ExitCode {
    let (command, name) = cli::parse();
    perform(command, &name).unwrap_or_else(|error| conclude(Err(error)))
}

fn perform(command: Command, name: &str) -> Result<ExitCode> {
    let workspace = Workspace::find()?;
    match command {
        Command::Test => suite::test(&workspace, Some(name).filter(|name| !name.is_empty())),
        Command::New { plain } => new::new(&workspace, name, plain).map(|()| ExitCode::SUCCESS),
        _ => {
            // Rules may come before their solution.
            let known = chain(workspace.problems()?, workspace.rules_files()?).sorted().dedup();
            let problem = Workspace::choose(name, &known.collect_vec())?;
            let mut rules = process::Command::new(workspace.build_rules(&problem)?.shown()?);
            if let Command::Stress { .. } = command {
                let advice = format!("{problem} has no solution; `just new {problem}` starts one");
                ensure!(workspace.source(&problem).is_file(), advice);
                rules.env(SOLUTION, workspace.build(&problem, &[])?);
            }
            let status = rules.args(env::args_os().skip(1)).status();
            let status = status.context("cannot run the rules")?;
            let code = status.code().with_context(|| format!("the rules failed ({status})"))?;
            Ok(ExitCode::from(u8::try_from(code).unwrap_or(1)))
        }
    }
}
