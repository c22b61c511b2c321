//! `just table`, `just explain` and `just stress`.
//!
//! Cargo builds every solution before a test, and none before an example. From here the rules can
//! be explored while a solution does not compile.

#[allow(dead_code)] // Its `main` runs the tests.
#[path = "../tests/rules/main.rs"]
mod rules;

fn main() -> std::process::ExitCode {
    referee::explore()
}
