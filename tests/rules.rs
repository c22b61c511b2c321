//! Each game by its literal rules, compared with the solution's binary.
//!
//! `rules/NAME.rs` belongs to `src/bin/NAME.rs`, and is compiled without the others.

/// Only for clippy and for editors, which look at nothing but the modules of a crate.
#[cfg(any(clippy, rust_analyzer))]
#[path = "rules"]
#[allow(non_snake_case)]
mod every_file {
    automod::dir!("tests/rules");
}

fn main() -> std::process::ExitCode {
    referee::harness::rules()
}
