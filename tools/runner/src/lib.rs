//! This crate checks solutions by running them as separate programs. It shares no code with them,
//! and knows no problem by name.
//!
//! Each module in this list uses only the modules that are listed before it:
//!
//! - [`project`] finds the problems and their files, and has cargo build them.
//! - [`judging`] runs a program, and decides whether it is right.
//! - [`commands`] are what the recipes call.
//!
//! This library serves the other tools, and any release may change it. The crate `referee`
//! re-exports the items that users can rely on. `docs/internals.md` shows how the tools fit together.

pub mod commands;
pub mod judging;
pub mod project;
pub mod text;
pub mod warning;

pub use commands::conclude;
pub use judging::process::{run, Run};
pub use project::cargo::output_of;
pub use project::cases::Case;
pub use project::problem::Problem;
pub use project::Workspace;
