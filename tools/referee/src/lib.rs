//! The library that rules files and tests use. It shares no code with the solutions, and knows no
//! problem by name.
//!
//! - [`rules`] is what a file under `tests/rules` implements, and the commands that explore its game.
//! - The other items let a test find, build and run a solution.

#![warn(missing_docs)]

pub mod rules;

pub use game_search::register;
pub use runner::commands::harness;
pub use runner::{run, Run, Workspace};
