//! Running a program, and deciding whether it is right.
//!
//! Every check has the same three parts: an input, its answer, and the problem's
//! [`Grader`](grader::Grader), which accepts or rejects a run. For a case, the input and the answer
//! are files. In [`counterexample`], the inputs come from a [`source`], and the answers come from
//! the rules or a brute force.

pub mod builds;
mod checker;
mod compare;
pub mod conditions;
pub mod counterexample;
mod dialogue;
mod differences;
pub mod grader;
mod group;
pub mod helper;
pub mod input;
pub mod judgement;
pub mod largest;
pub mod meter;
pub mod pattern;
pub mod process;
mod relay;
pub mod report;
mod scratch;
pub mod source;
pub mod stress;
pub mod strictness;
#[cfg(test)]
mod tests;
pub mod trial;
mod trust;
pub mod usage;
mod watchdog;
