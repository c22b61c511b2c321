//! Running a program, safe from hangs, endless output and the processes that it leaves behind.
//!
//! Its streams are files, as on a judge. Unlike a pipe, a file keeps nobody waiting.

use super::group::Group;
use super::meter::{Meter, Usage};
use anyhow::{Context, Result};
use std::fmt;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};
use tempfile::tempfile;
use wait_timeout::ChildExt;

/// How long a check waits before it calls a run hung. Not a speed limit.
pub const TIMEOUT: Duration = Duration::from_secs(10);
pub const MOST_STDOUT: u64 = 64 << 20;
const MOST_STDERR: u64 = 1 << 30;
/// So much of the end of stderr is read.
const KEPT_STDERR: u64 = 1 << 20;
pub const TICK: Duration = Duration::from_millis(10);

/// What a program did.
#[derive(Debug, PartialEq)]
pub struct Run {
    /// `None` if it was killed: it hung, printed too much, or left a process behind.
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

/// Runs `program` with `input` on stdin. It is killed after 64 MB of output, or after two minutes:
/// so long that a busy machine fails no test.
pub fn run(program: &Path, input: &[u8]) -> Result<Run> {
    let launch = Launch::of(Command::new(program));
    Ok(launch.execute(input, Duration::from_secs(120), MOST_STDOUT)?.as_run())
}

/// The same as a [`Run`], to the byte.
pub struct Execution {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    pub usage: Usage,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Exited(ExitStatus),
    Hung,
    Flooded,
    LeftAProcess,
}

impl Ending {
    pub fn is_success(self) -> bool {
        matches!(self, Self::Exited(status) if status.success())
    }
}

impl fmt::Display for Ending {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Exited(status) => return write!(out, "failed ({status})"),
            Self::Hung => "hung, and was killed",
            Self::Flooded => {
                "flooded its output, and was stopped; does a loop print without reading?"
            }
            Self::LeftAProcess => "left another process running, which a judge does not allow",
        })
    }
}

impl Execution {
    pub fn as_run(&self) -> Run {
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).replace("\r\n", "\n");
        let status = if let Ending::Exited(status) = self.ending { Some(status) } else { None };
        Run { status, stdout: text(&self.stdout), stderr: text(&self.stderr) }
    }
}

/// A program that is ready to start.
pub struct Launch {
    command: Command,
    meter: Option<Meter>,
    /// Whether a process that it leaves behind is a fault. It is killed in any case.
    is_solution: bool,
}

impl Launch {
    pub fn of(command: Command) -> Self {
        Self { command, meter: None, is_solution: false }
    }

    pub fn solution(program: &Path, is_measured: bool) -> Self {
        let (command, meter) = is_measured.then(|| Meter::around(program)).flatten().unzip();
        Self { command: command.unwrap_or_else(|| Command::new(program)), meter, is_solution: true }
    }

    pub fn execute(self, input: &[u8], timeout: Duration, most_stdout: u64) -> Result<Execution> {
        let (mut stdin, stdout) = (tempfile()?, tempfile()?);
        stdin.write_all(input).and_then(|()| stdin.rewind())?;
        let mut process = self.start(stdin.into(), stdout.try_clone()?.into())?;
        let floods = || stdout.metadata().map(|file| file.len() > most_stdout);
        while process.ending(TICK)?.is_none() && !floods()? && process.age() < timeout {}
        let mut execution = process.finish()?;
        if floods()? {
            execution.ending = Ending::Flooded;
        }
        execution.stdout = read(&stdout, 0, most_stdout)?;
        Ok(execution)
    }

    pub fn start(mut self, stdin: Stdio, stdout: Stdio) -> Result<Process> {
        let stderr = tempfile()?;
        let command = self.command.env("RUST_BACKTRACE", "0");
        let started = Instant::now();
        let (child, group) =
            Group::start(command.stdin(stdin).stdout(stdout).stderr(stderr.try_clone()?))
                .with_context(|| format!("cannot run {}", command.get_program().display()))?;
        let (meter, is_solution) = (self.meter, self.is_solution);
        Ok(Process { child, group, stderr, started, meter, is_solution, ended: None })
    }
}

pub struct Process {
    pub child: Child,
    group: Group,
    stderr: File,
    started: Instant,
    meter: Option<Meter>,
    is_solution: bool,
    ended: Option<(Ending, Usage)>,
}

impl Process {
    pub fn age(&self) -> Duration {
        self.started.elapsed()
    }

    /// How it has ended, if it does so within `wait`.
    pub fn ending(&mut self, wait: Duration) -> Result<Option<Ending>> {
        if self.ended.is_none() {
            let status = self.child.wait_timeout(wait)?;
            let usage = Usage { time: self.age(), ..Usage::default() };
            if let Some(status) = status {
                let figures = self.meter.take().map(|it| it.read(&mut self.child, usage.time));
                let (status, usage) = figures.transpose()?.unwrap_or((status, usage));
                self.ended = Some((Ending::Exited(status), usage));
            } else if self.stderr.metadata()?.len() > MOST_STDERR {
                self.ended = Some((Ending::Flooded, usage));
            }
        }
        Ok(self.ended.map(|(ending, _)| ending))
    }

    /// Kills whatever still runs. The result has no stdout.
    pub fn finish(mut self) -> Result<Execution> {
        let hung = (Ending::Hung, Usage { time: self.age(), ..Usage::default() });
        let (mut ending, usage) = self.ended.unwrap_or(hung);
        if self.group.kill() && self.is_solution && ending.is_success() {
            ending = Ending::LeftAProcess;
        }
        self.child.kill().and_then(|()| self.child.wait())?;
        let from = self.stderr.metadata()?.len().saturating_sub(KEPT_STDERR);
        let stderr = read(&self.stderr, from, KEPT_STDERR)?;
        Ok(Execution { ending, stdout: Vec::new(), stderr, usage })
    }
}

fn read(mut file: &File, from: u64, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes: Vec<u8> = Vec::new();
    file.seek(SeekFrom::Start(from))?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}
