//! Behaviour towards whoever is at the other end of stdin and stdout.

use referee::Workspace;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Output, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

fn start(problem: &str, stdin: impl Into<Stdio>, stdout: impl Into<Stdio>) -> Child {
    let mut command = Command::new(Workspace::binary(problem));
    command.stdin(stdin).stdout(stdout).stderr(Stdio::piped()).spawn().unwrap()
}

fn unless_hung<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(work()));
    receiver.recv_timeout(Duration::from_secs(120)).expect("the program waits when it should not")
}

/// Types `text` and waits for the program to end, with stdin still open.
fn finish(mut child: Child, text: &str) -> Output {
    let mut stdin = child.stdin.take().unwrap();
    stdin.write_all(text.as_bytes()).unwrap();
    unless_hung(|| child.wait_with_output().unwrap())
}

of_each!(each_case_is_answered_before_the_next_is_typed: poj2348);
fn each_case_is_answered_before_the_next_is_typed(problem: &str) {
    let mut child = start(problem, Stdio::piped(), Stdio::piped());
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    let output = unless_hung(move || {
        for (case, answer) in [("34 12\n", "Stan wins"), ("15 24\r", "Ollie wins")] {
            child.stdin.as_ref().unwrap().write_all(case.as_bytes()).unwrap();
            assert_eq!(lines.next().unwrap().unwrap(), answer);
        }
        finish(child, "0 0\n")
    });
    assert!(output.status.success());
}

of_each!(neither_the_last_announced_case_nor_an_error_waits_for_more: poj1704);
fn neither_the_last_announced_case_nor_an_error_waits_for_more(problem: &str) {
    let output = finish(start(problem, Stdio::piped(), Stdio::piped()), "1\n1 1\n");
    assert_eq!((output.status.code(), &output.stdout[..]), (Some(0), &b"Bob will win\n"[..]));
    let output = finish(start(problem, Stdio::piped(), Stdio::piped()), "1\nx\n");
    assert_eq!(output.status.code(), Some(2));
}

of_each!(a_closed_stdout_ends_the_program_quietly: poj2484);
fn a_closed_stdout_ends_the_program_quietly(problem: &str) {
    let mut child = start(problem, Stdio::piped(), Stdio::piped());
    drop(child.stdout.take());
    // Another test's child may hold the pipe for a moment, so keep typing until the end.
    let output = unless_hung(move || {
        while child.stdin.as_ref().unwrap().write_all(b"1\n").is_ok() {}
        child.wait_with_output().unwrap()
    });
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
}

of_each!(#[cfg_attr(not(target_os = "linux"), ignore = "needs /dev/full")] a_full_disk_is_reported: poj2484);
fn a_full_disk_is_reported(problem: &str) {
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    let output = finish(start(problem, Stdio::piped(), full), "1\n0\n");
    assert_eq!(output.status.code(), Some(1));
    assert!(output.stderr.starts_with(b"error: cannot write the answers: No space left"));
}

of_each!(#[cfg_attr(not(unix), ignore = "needs a folder that opens as a file")] a_failed_read_is_reported: poj2484);
fn a_failed_read_is_reported(problem: &str) {
    let folder = std::fs::File::open(".").unwrap();
    let output = start(problem, folder, Stdio::piped()).wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(output.stderr.starts_with(b"error: cannot read the input: "));
}
