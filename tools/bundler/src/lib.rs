//! Turns a solution into one file for a judge.
//!
//! [`rust`] makes the file of `just bundle`. [`submit`] checks and writes a file in any language,
//! and [`crates`] knows the solution's dependencies. `tools/xtask` uses all three for `just
//! bundle-c`.

mod clipboard;
pub mod crates;
pub mod rust;
pub mod submit;
