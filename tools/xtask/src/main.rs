//! The commands behind `just bundle`, `just bundle-c` and `just new`.

mod c;
mod clipboard;
mod crates;
mod new;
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
    /// Write a solution as one C file, target/submit/NAME.c
    BundleC(submit::Options),
    /// Start a problem: its solution, its rules and its cases
    New {
        /// poj1234, 1234, or any plain identifier
        problem: String,
    },
}

fn main() -> ExitCode {
    let command = Command::parse();
    referee::conclude(Workspace::find().and_then(|workspace| match command {
        Command::Bundle(options) => submit::submit::<rust::Bundler>(&workspace, &options),
        Command::BundleC(options) => submit::submit::<c::Translator>(&workspace, &options),
        Command::New { problem } => new::new(&workspace, &problem),
    }))
}
