//! Running a program on an input, safe from hangs and endless output.

use anyhow::{ensure, Context, Result};
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};
use wait_timeout::ChildExt;

/// How long a test waits before it calls a run hung. Not a speed limit.
pub(crate) const PATIENCE: Duration = Duration::from_secs(10);
const MOST_STDOUT: usize = 64 << 20;
/// A solution may say much on stderr, so the rest is read and dropped.
const KEPT_STDERR: usize = 1 << 20;

/// What a program did.
#[derive(Debug, PartialEq)]
pub struct Run {
    /// `None` if it was killed: it hung, or printed too much.
    pub status: Option<ExitStatus>,
    /// What it printed, with LF for CRLF.
    pub stdout: String,
    /// Likewise.
    pub stderr: String,
}

impl Run {
    /// The exit status, if the program ended by itself.
    pub fn code(&self) -> Option<i32> {
        self.status?.code()
    }
}

/// Runs `program` with `input` on stdin, and kills it after ten seconds or 64 MB of output.
pub fn run(program: &Path, input: &[u8]) -> Result<Run> {
    run_within(program, input, PATIENCE, MOST_STDOUT)
}

pub(crate) fn run_within(
    program: &Path,
    input: &[u8],
    patience: Duration,
    most_stdout: usize,
) -> Result<Run> {
    let mut child = Command::new(program)
        .env("RUST_BACKTRACE", "0")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .with_context(|| format!("cannot run {}", program.display()))?;
    let mut stdin = child.stdin.take().expect("stdin is piped");
    let stdout = child.stdout.take().expect("stdout is piped");
    let stderr = child.stderr.take().expect("stderr is piped");
    let (started, floods) = (Instant::now(), AtomicBool::new(false));
    thread::scope(|scope| {
        // A program may stop reading early, so a failed write is no error.
        scope.spawn(move || stdin.write_all(input));
        let stdout = scope.spawn(|| drain(stdout, most_stdout, || floods.store(true, Relaxed)));
        let stderr = scope.spawn(|| drain(stderr, KEPT_STDERR, || ()));
        let mut status = None;
        while status.is_none() && !floods.load(Relaxed) && started.elapsed() < patience {
            status = child.wait_timeout(Duration::from_millis(20))?;
        }
        if status.is_none() {
            child.kill()?;
            child.wait()?;
        }
        let stdout = stdout.join().expect("reading does not panic")?;
        let stderr = stderr.join().expect("reading does not panic")?;
        Ok(Run { status: status.filter(|_| !floods.load(Relaxed)), stdout, stderr })
    })
}

/// Runs a tool and returns its stdout. A failure carries its message.
pub fn output_of(command: &mut Command) -> Result<String> {
    let program = Path::new(command.get_program());
    let name = program.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let output = command.output().with_context(|| format!("cannot run {name}"))?;
    let message = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{name} failed:\n{}", message.trim_end());
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

/// Reads to the end. Keeps the start of the text, and calls `overflow` if it has over `most` bytes.
fn drain(mut pipe: impl Read, most: usize, overflow: impl Fn()) -> io::Result<String> {
    let mut bytes: Vec<u8> = Vec::new();
    // Twice as many bytes are enough even if all are CRLF.
    pipe.by_ref().take(2 * most as u64 + 2).read_to_end(&mut bytes)?;
    let text = String::from_utf8_lossy(&bytes).replace("\r\n", "\n");
    if text.len() > most {
        overflow();
    }
    io::copy(&mut pipe, &mut io::sink())?;
    Ok(text)
}
