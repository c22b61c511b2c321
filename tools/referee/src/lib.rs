//! Checks solutions from the outside: against the files under `cases/`, and against their games'
//! [`rules`]. It shares no code with the solutions, and knows no problem by name.
//!
//! [`rules`] uses the other modules, and none of them uses it. They compile one rules file into a
//! program of its own, and run that.

#![warn(missing_docs)]

mod build;
mod case;
mod cli;
mod commands;
mod diff;
pub mod harness;
mod new;
pub mod rules;
mod rules_file;
mod run;
mod suite;
#[cfg(test)]
mod testing;
mod workspace;

pub use case::Case;
pub use commands::explore;
pub use run::{output_of, run, Run};
pub use workspace::Workspace;

use anstream::eprintln;
use std::process::ExitCode;

/// Ends a command: an error goes to stderr, with its causes and without a backtrace.
pub fn conclude(result: anyhow::Result<()>) -> ExitCode {
    let Err(error) = result else {
        return ExitCode::SUCCESS;
    };
    match error.downcast_ref::<std::io::Error>() {
        Some(error) if error.kind() == std::io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        _ => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
