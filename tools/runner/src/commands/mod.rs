//! The commands that the justfile's recipes call. A command that needs a game's rules is handed
//! over to the program that is compiled from the game's rules file.

mod cases;
pub mod cli;
mod columns;
pub mod entry;
pub mod harness;
mod jobs;
mod new;
mod orphans;
pub mod outcome;
mod passes;
pub mod rules_program;
mod rust_tests;
mod stress;
pub mod suite;
mod test;
#[cfg(test)]
mod tests;

use crate::judging::meter::serve_as_meter;
use crate::project::rules_files::RulesFiles;
use crate::Workspace;
use anstream::eprintln;
use anyhow::Result;
use cli::Command;
use itertools::{chain, Itertools};
use std::io;
use std::process::ExitCode;

/// The `main` of `just test`, `new`, `table`, `explain`, `play` and `stress`.
pub fn main() -> ExitCode {
    serve_as_meter();
    let (command, name) = cli::parse();
    perform(command, &name).unwrap_or_else(|error| conclude(Err(error)))
}

fn perform(command: Command, name: &str) -> Result<ExitCode> {
    let workspace = &Workspace::find()?;
    // A user may write the rules before the solution, so either file makes a name known.
    let problem = || {
        let known = chain(workspace.problems()?, RulesFiles(workspace).names()?);
        Workspace::choose(name, &known.sorted().dedup().collect_vec())
    };
    match command {
        Command::Test { fresh } => {
            test::test(workspace, Some(name).filter(|it| !it.is_empty()), fresh)
        }
        Command::New { plain } => new::new(workspace, name, plain).map(|()| ExitCode::SUCCESS),
        Command::Stress(request) => stress::stress(workspace, &problem()?, &request),
        Command::Table { .. } | Command::Explain { .. } | Command::Play { .. } => {
            rules_program::hand_over(workspace, &problem()?, None)
        }
    }
}

/// Ends a command: an error goes to stderr, with its causes and without a backtrace.
pub fn conclude(result: Result<()>) -> ExitCode {
    let Err(error) = result else {
        return ExitCode::SUCCESS;
    };
    match error.downcast_ref::<io::Error>() {
        Some(error) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        _ => {
            eprintln!("error: {}", format!("{error:#}").trim_end());
            ExitCode::FAILURE
        }
    }
}
