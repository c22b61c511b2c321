//! Checks solutions from the outside: against the files under `cases/`, and against their games'
//! [`rules`]. It shares no code with the solutions, and knows no problem by name.

#![warn(missing_docs)]

mod case;
mod diff;
mod explore;
pub mod harness;
pub mod rules;
mod run;
#[cfg(test)]
mod testing;
mod workspace;

pub use case::Case;
pub use explore::explore;
pub use run::{output_of, run, Run};
pub use workspace::Workspace;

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
