//! The program behind `just bundle-c`. It also has the commands `bundle` and `new`, because they
//! were released as commands of `cargo xtask`.

mod c;

use bundler::rust::{self, Bundler};
use bundler::submit::{command, parse, submit};
use clap::arg;
use std::process::ExitCode;

fn main() -> ExitCode {
    runner::judging::meter::serve_as_meter();
    if std::env::args_os().nth(1).is_some_and(|command| command == "new") {
        return runner::commands::explore();
    }
    let bits = arg!(--bits <BITS> "The width of usize; 64 if left out, where Rust can build it");
    let bundle_c = command("bundle-c", "Write a solution as one C file, target/submit/NAME.c");
    let (name, given) = parse([rust::command(), bundle_c.arg(bits.value_parser(["32", "64"]))]);
    runner::conclude(match name.as_str() {
        "bundle" => submit(&given, Bundler::new),
        _ => submit(&given, |workspace| {
            let bits = given.get_one::<String>("bits").map(|bits| bits.parse()).transpose()?;
            c::Translator::new(workspace, bits)
        }),
    })
}
