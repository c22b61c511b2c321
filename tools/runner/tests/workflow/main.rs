//! `just test-workflow`: the recipes as a user meets them.

mod builds;
mod checkout;
mod helpers;
mod judging;
mod limits;
mod pages;
mod practice;
mod recipes;
// A test copies `released_rules.rs` into a workspace. The module is never compiled here, and is
// declared only so that rustfmt formats the file.
#[cfg(any())]
mod released_rules;
mod silence;
