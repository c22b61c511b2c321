//! Turns a solution into one C file. This is not in `bundler`, so that `just bundle` need not
//! wait for the translator to compile.

mod c;

use bundler::submit::{command, submit};
use clap::arg;
use std::process::ExitCode;

pub fn main() -> ExitCode {
    let bits = arg!(--bits <BITS> "The width of usize").value_parser(["32", "64"]);
    let bundle_c = command("bundle-c", "Write a solution as one C file, target/submit/NAME.c");
    submit(bundle_c.arg(bits.default_value("64")), |workspace, given| {
        let bits = given.get_one::<String>("bits").expect("it has a default").parse()?;
        c::Translator::new(workspace, bits, given.get_flag("unchecked"))
    })
}
