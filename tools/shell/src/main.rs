//! The justfile's shell on Windows, where PowerShell would run a recipe's arguments as code.
//!
//! `just` passes this program a line of a recipe, the recipe's name and the recipe's arguments. A
//! line that ends in `"$@"` must consist of plain words, with no other shell syntax. Such a line is
//! run directly, with the recipe's arguments in place of `"$@"`, as under `sh`. Any other line goes
//! to PowerShell, without the arguments.

use std::env;
use std::process::{Command, ExitCode};

fn main() -> ExitCode {
    let line = env::args_os().nth(1).unwrap_or_default().to_string_lossy().into_owned();
    let mut command = Command::new("powershell.exe");
    command.args(["-NoLogo", "-NoProfile", "-Command", &line]);
    if let Some((program, words)) = line.strip_suffix("\"$@\"").and_then(|it| it.split_once(' ')) {
        command = Command::new(program);
        command.args(words.split_whitespace()).args(env::args_os().skip(3));
    }
    match command.status() {
        Ok(status) => status.code().and_then(|code| u8::try_from(code).ok()).unwrap_or(1).into(),
        Err(error) => {
            eprintln!("error: cannot run `{line}`: {error}");
            ExitCode::FAILURE
        }
    }
}
