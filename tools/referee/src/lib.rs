//! Checks solutions from the outside: against the files under `cases/`, and against their games'
//! [`rules`]. It shares no code with the solutions, and knows no problem by name.
//!
//! Each folder uses only those above it:
//!
//! - `project` finds the problems and their files, and has cargo build them.
//! - `judging` runs a program, and decides whether it is right.
//! - `commands` are what the recipes call.
//! - [`rules`] explores a game. It runs in a program of its own, one for each rules file.

#![warn(missing_docs)]
// Some of `judging` serves only the rules.
#![cfg_attr(not(feature = "rules"), allow(dead_code))]

mod commands;
mod judging;
mod project;
#[cfg(feature = "rules")]
pub mod rules;
#[cfg(test)]
mod testing;

pub use commands::{conclude, explore, harness};
#[cfg(feature = "rules")]
pub use game_search::register;
pub use judging::process::{run, Run};
pub use project::cargo::output_of;
pub use project::cases::Case;
pub use project::Workspace;

/// For the bundler and the benchmark, and no promise to anyone else.
#[doc(hidden)]
pub mod bundles {
    pub use crate::judging::bundle::{check, Checking};
    pub use crate::judging::meter::{serve_as_meter, Meter};
    pub use crate::project::generated::{locked, quoted, Generated};
}
