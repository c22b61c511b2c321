//! The commands behind `just bundle` and `just bundle-c`.

mod c;
mod clipboard;
mod crates;
mod rust;
mod submit;

use clap::{arg, value_parser, Command};
use referee::Workspace;
use std::process::ExitCode;
use submit::{submit, Options};

fn main() -> ExitCode {
    referee::bundles::serve_as_meter();
    // `cargo xtask new` is a released command, which the referee carries out.
    if std::env::args_os().nth(1).is_some_and(|command| command == "new") {
        return referee::explore();
    }
    let matches = definition().get_matches();
    let (name, given) = matches.subcommand().expect("a subcommand is required");
    let options = Options {
        problem: given.get_one("PROBLEM").cloned(),
        limit: given.get_one("limit").copied(),
        copy: given.get_flag("copy"),
        unchecked: given.get_flag("unchecked"),
    };
    referee::conclude(Workspace::find().and_then(|workspace| {
        if name == "bundle" {
            return submit(&workspace, &options, rust::Bundler::new);
        }
        let bits = given.get_one::<String>("bits").map(|bits| bits.parse()).transpose()?;
        submit(&workspace, &options, |workspace| c::Translator::new(workspace, bits))
    }))
}

fn definition() -> Command {
    let command = |name: &'static str, about: &'static str| {
        Command::new(name).about(about).args([
            arg!([PROBLEM] "poj2348, or 2348; every problem if left out"),
            arg!(--limit <BYTES> "Refuse a larger file; sizes count CRLF line ends")
                .value_parser(value_parser!(usize)),
            arg!(--copy "Also put the file on the clipboard").requires("PROBLEM"),
            arg!(--unchecked "Ignore the expected outputs"),
        ])
    };
    let bits = arg!(--bits <BITS> "The width of usize; 64 if left out, where Rust can build it");
    Command::new("just")
        .bin_name("just")
        .about("Turns solutions into files for a judge")
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands([
            command("bundle", "Write a solution as one Rust file, target/submit/NAME.rs"),
            command("bundle-c", "Write a solution as one C file, target/submit/NAME.c")
                .arg(bits.value_parser(["32", "64"])),
        ])
}
