//! The commands behind `just bundle` and `just bundle-c`.

mod c;
mod clipboard;
mod crates;
mod rust;
mod submit;

use clap::Parser;
use referee::Workspace;
use std::process::ExitCode;

/// Turns solutions into files for a judge.
#[derive(Parser)]
#[command(bin_name = "just")]
enum Command {
    /// Write a solution as one Rust file, target/submit/NAME.rs
    Bundle(submit::Options),
    /// Write a solution as one C file, target/submit/NAME.c
    BundleC(submit::Options),
}

fn main() -> ExitCode {
    // `cargo xtask new` is a released command, which the referee carries out.
    if std::env::args_os().nth(1).is_some_and(|command| command == "new") {
        return referee::explore();
    }
    let command = Command::parse();
    referee::conclude(Workspace::find().and_then(|workspace| match command {
        Command::Bundle(options) => submit::submit::<rust::Bundler>(&workspace, &options),
        Command::BundleC(options) => submit::submit::<c::Translator>(&workspace, &options),
    }))
}
