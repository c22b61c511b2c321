//! `progress run ...` and `progress bench ...` work like `cargo run --quiet ...` and
//! `cargo bench --quiet ...`, but a terminal gets a status line while the program compiles.
//!
//! The recipes start the tools through this program, because cargo alone does not suit them.
//! Without `--quiet`, cargo would add its own lines to every result. With `--quiet`, the first
//! command in a fresh clone would print nothing for a minute.

use progress::Task;
use std::env;
use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::process::{Command, ExitCode, Stdio};

fn main() -> ExitCode {
    let cargo = || Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    let verb = env::args_os().nth(1).unwrap_or_default();
    let arguments: Vec<OsString> = env::args_os().skip(2).collect();
    if io::stderr().is_terminal() {
        let _task = Task::new("preparing the tools");
        let mut build = cargo();
        build.args(if verb == "bench" { &["bench", "--no-run"][..] } else { &["build"] });
        build.args(["--quiet", "--message-format=json"]).stdin(Stdio::null());
        // If this build fails, the command below meets the same error and shows it.
        let _ = progress::cargo_output(build.args(arguments.iter().take_while(|it| *it != "--")));
    }
    hand_over(cargo().arg(verb).arg("--quiet").args(arguments)).unwrap_or_else(|error| {
        eprintln!("error: cannot run cargo: {error}");
        ExitCode::FAILURE
    })
}

/// Replaces this process, as cargo does, so that signals reach the tool itself.
#[cfg(unix)]
fn hand_over(command: &mut Command) -> io::Result<ExitCode> {
    Err(std::os::unix::process::CommandExt::exec(command))
}

#[cfg(not(unix))]
fn hand_over(command: &mut Command) -> io::Result<ExitCode> {
    Ok(command.status()?.code().and_then(|code| u8::try_from(code).ok()).unwrap_or(1).into())
}
