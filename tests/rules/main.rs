//! Each game by its literal rules, compared with the solution's binary.
//!
//! `NAME.rs` in this folder belongs to `src/bin/NAME.rs`, and is compiled without the others.

// A `mod` line here is not needed, and is no fault either.
#![allow(clippy::duplicate_mod)]

/// Only for clippy and for editors, which look at nothing but the modules of a crate.
#[cfg(any(clippy, rust_analyzer))]
#[path = "."]
mod every_file {
    automod::dir!("tests/rules");
}

fn main() -> std::process::ExitCode {
    referee::harness::rules()
}
