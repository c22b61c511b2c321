//! The commands behind `just bundle`, `just bundle-c` and `just new`.

mod clipboard;
mod crates;
mod rust;
mod submit;

use clap::Parser;
use referee::Workspace;
use std::process::ExitCode;

/// Turns solutions into files for a judge, and starts new ones.
#[derive(Parser)]
#[command(bin_name = "just")]
enum Command {
    /// Write a solution as one Rust file, target/submit/NAME.rs
    Bundle(submit::Options),
}

fn main() -> ExitCode {
    let command = Command::parse();
    referee::conclude(Workspace::find().and_then(|workspace| match command {
        Command::Bundle(options) => submit::submit::<rust::Bundler>(&workspace, &options),
    }))
}
