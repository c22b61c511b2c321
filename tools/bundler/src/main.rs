//! The program behind `just bundle`. It is separate from `xtask`, so that the user need not wait
//! for the C translator to compile.

use bundler::rust::{self, Bundler};
use bundler::submit::{parse, submit};
use std::process::ExitCode;

fn main() -> ExitCode {
    runner::judging::meter::serve_as_meter();
    let (_, given) = parse([rust::command()]);
    runner::conclude(submit(&given, Bundler::new))
}
