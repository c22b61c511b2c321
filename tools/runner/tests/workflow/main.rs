//! `just test-workflow`: the recipes as a user meets them.

mod checkout;
mod helpers;
mod judging;
mod limits;
mod pages;
mod recipes;
// A test copies this file. The line shows it to rustfmt.
#[cfg(any())]
mod released_rules;
#[path = "../sandbox/mod.rs"]
mod sandbox;
mod silence;
