//! `just test-workflow`: the recipes as a user meets them.

mod checkout;
mod judging;
mod pages;
mod recipes;
#[path = "../sandbox/mod.rs"]
mod sandbox;
mod silence;
