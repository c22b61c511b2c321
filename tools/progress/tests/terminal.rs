//! Tests of the status line. Linux's `script` provides the terminal.

#![cfg(target_os = "linux")]

use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::process::{Command, Stdio};
use tempfile::TempDir;

const PROGRESS: &str = env!("CARGO_BIN_EXE_poj-games-progress");

/// Returns a command whose "cargo" is `sh`, and the folder with the scripts that `sh` then runs for
/// `cargo build` and `cargo run`. The build compiles one crate, and waits for the file `seen`.
fn with_slow_cargo(program: &str) -> (Command, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let wait = "for i in $(seq 1200); do [ -e seen ] || sleep 0.1; done";
    fs::write(folder.path().join("build"), format!("echo '{{\"fresh\":false}}'; {wait}")).unwrap();
    fs::write(folder.path().join("run"), "sleep 1; echo result").unwrap();
    let mut command = Command::new(program);
    command.current_dir(&folder).env("CARGO", "sh").stdin(Stdio::null());
    (command, folder)
}

#[test]
fn a_terminal_gets_a_line_that_is_erased_before_the_result() {
    let (mut script, folder) = with_slow_cargo("script");
    script.env("PROGRESS", PROGRESS).env("SHELL", "sh");
    script.args(["-qec", "\"$PROGRESS\" run", "/dev/null"]);
    let mut child = script.stdout(Stdio::piped()).spawn().unwrap();
    let mut screen = BufReader::new(child.stdout.take().unwrap());
    let is_shown = |line: &Vec<u8>| line.starts_with(b"preparing the tools: compiling, 1 done, ");
    let line = screen.by_ref().split(b'\r').map(Result::unwrap).find(is_shown).unwrap();
    fs::write(folder.path().join("seen"), "").unwrap();
    let rest = std::io::read_to_string(screen).unwrap();
    assert!(rest.ends_with(&format!("{}\rresult\r\n", " ".repeat(line.len()))), "{rest:?}");
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_pipe_gets_only_the_result() {
    let (mut progress, _folder) = with_slow_cargo(PROGRESS);
    let output = progress.arg("run").output().unwrap();
    assert_eq!((&output.stdout[..], &output.stderr[..]), (&b"result\n"[..], &b""[..]));
}
