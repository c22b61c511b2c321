//! Running a program that may never end, may print without end, or may leave processes behind.
//!
//! Except in a dialogue, the program's streams are files, as on a judge. A full pipe would make the
//! program wait, and a file never does.

use super::group::Group;
use super::meter::Meter;
use super::scratch;
use super::usage::Usage;
use super::watchdog::{Alarm, Bounds, Watchdog};
use anyhow::{Context, Result};
use std::fmt;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Duration;
use wait_timeout::ChildExt;

/// The watchdog's usual timeout. It is not the problem's time limit.
pub const TIMEOUT: Duration = Duration::from_secs(10);
pub const MOST_STDOUT: u64 = 64 << 20;
/// The memory of a program that is no solution, such as a brute force.
const MOST_KILOBYTES: u64 = 4 << 20;
const MOST_STDERR: u64 = 1 << 30;
/// Only this many bytes at the end of stderr are read.
const KEPT_STDERR: u64 = 1 << 20;
/// The interval at which a running program is polled.
pub const TICK: Duration = Duration::from_millis(10);

/// What a program did.
#[derive(Debug, PartialEq)]
pub struct Run {
    /// This is `None` if the program was killed, because it did not end or printed too much.
    pub status: Option<ExitStatus>,
    /// The program's stdout, with each CRLF replaced by LF.
    pub stdout: String,
    /// The program's stderr, with each CRLF replaced by LF.
    pub stderr: String,
}

impl Run {
    /// The exit status, if the program ended by itself.
    pub fn code(&self) -> Option<i32> {
        self.status?.code()
    }
}

/// Runs `program` with `input` on stdin. The program is killed after 64 MB of output, after two
/// minutes of CPU time or of waiting, or when it has taken 4 GB of memory.
pub fn run(program: &Path, input: &[u8]) -> Result<Run> {
    let launch = Launch::unmeasured(Command::new(program), Duration::from_secs(120));
    Ok(execute(launch, input, MOST_STDOUT)?.as_run())
}

/// A program that is ready to start, and how it is watched.
pub struct Launch {
    pub command: Command,
    pub meter: Option<Meter>,
    pub bounds: Bounds,
}

impl Launch {
    pub fn unmeasured(command: Command, timeout: Duration) -> Self {
        let bounds = Bounds { cpu: timeout, timeout, kilobytes: MOST_KILOBYTES };
        Self { command, meter: None, bounds }
    }
}

/// What a program did, in more detail than a [`Run`] and with the exact bytes.
pub struct Execution {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    pub usage: Usage,
    /// Whether a process that the program started was still running. That process is killed.
    pub left_a_process: bool,
}

/// How a run came to its end.
#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Exited(ExitStatus),
    Stopped(Alarm),
    /// The program printed more than this many bytes.
    Flooded(u64),
    LeftAProcess,
}

impl Ending {
    pub fn is_success(self) -> bool {
        matches!(self, Self::Exited(status) if status.success())
    }
}

/// The displayed text completes a sentence that starts with "the program".
impl fmt::Display for Ending {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Exited(status) => return write!(out, "failed ({status})"),
            Self::Stopped(Alarm::Loops) => {
                "has an endless loop or is too slow, and was stopped while it computed"
            }
            Self::Stopped(Alarm::Waits) => "waits for ever without using the CPU, and was stopped",
            Self::Stopped(Alarm::Grows) => "took too much memory, and was stopped",
            Self::Flooded(most) => {
                let cap = most >> 20;
                return write!(out, "flooded its output, and was stopped at the cap of {cap} MB");
            }
            Self::LeftAProcess => "left another process running, which a judge does not allow",
        })
    }
}

impl Execution {
    pub fn overflowed_its_stack(&self) -> bool {
        // This is part of std's message after a stack overflow, on every system.
        let says_so = || String::from_utf8_lossy(&self.stderr).contains("has overflowed its stack");
        matches!(self.ending, Ending::Exited(status) if !status.success()) && says_so()
    }

    /// Whether stderr has std's message about a panic.
    pub fn has_panicked(&self) -> bool {
        let stderr = String::from_utf8_lossy(&self.stderr);
        stderr.lines().any(|line| line.starts_with("thread '") && line.contains(" panicked at "))
    }

    pub fn as_run(&self) -> Run {
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).replace("\r\n", "\n");
        let status = if let Ending::Exited(status) = self.ending { Some(status) } else { None };
        Run { status, stdout: text(&self.stdout), stderr: text(&self.stderr) }
    }
}

/// Runs a command with `input` on stdin, until it ends or must be stopped.
pub fn execute(launch: Launch, input: &[u8], most_stdout: u64) -> Result<Execution> {
    let stdin = scratch::file(input)?;
    let stdout = scratch::file(&[])?;
    let mut process = Process::start(launch, stdin.into(), stdout.try_clone()?.into())?;
    let floods = || stdout.metadata().map(|file| file.len() > most_stdout);
    while process.ending(TICK)?.is_none() && !floods()? {
        if let Some(alarm) = process.watchdog.alarm() {
            process.give_up(alarm);
        }
    }
    let mut execution = process.finish()?;
    if floods()? {
        execution.ending = Ending::Flooded(most_stdout);
    }
    execution.stdout = read(&stdout, 0, most_stdout)?;
    Ok(execution)
}

/// A program that has been started.
pub struct Process {
    pub child: Child,
    pub watchdog: Watchdog,
    group: Group,
    stderr: File,
    meter: Option<Meter>,
    ended: Option<(Ending, Usage)>,
}

impl Process {
    pub fn start(launch: Launch, stdin: Stdio, stdout: Stdio) -> Result<Self> {
        let Launch { mut command, meter, bounds } = launch;
        let stderr = scratch::file(&[])?;
        command.env("RUST_BACKTRACE", "0").stdin(stdin).stdout(stdout).stderr(stderr.try_clone()?);
        let (child, group) = Group::start(&mut command)
            .with_context(|| format!("cannot run {}", command.get_program().display()))?;
        let watchdog = Watchdog::new(child.id(), cfg!(unix) && meter.is_some(), bounds);
        Ok(Self { child, watchdog, group, stderr, meter, ended: None })
    }

    /// Waits at most `wait` for the program's end. Returns `None` if it still runs.
    pub fn ending(&mut self, wait: Duration) -> Result<Option<Ending>> {
        if self.ended.is_none() {
            if let Some(status) = self.child.wait_timeout(wait)? {
                let figures = self.meter.take().map(|meter| meter.read(&mut self.child));
                let (status, usage) = figures.transpose()?.unwrap_or((status, Usage::default()));
                self.ended = Some((Ending::Exited(status), usage));
            } else if self.stderr.metadata()?.len() > MOST_STDERR {
                self.ended = Some((Ending::Flooded(MOST_STDERR), Usage::default()));
            }
        }
        Ok(self.ended.map(|(ending, _)| ending))
    }

    /// Records why a program that still runs will be killed, and what it has used so far.
    pub fn give_up(&mut self, alarm: Alarm) {
        self.ended.get_or_insert((Ending::Stopped(alarm), self.watchdog.usage));
    }

    /// Kills the program and all that it has started. Returns whether any of them still ran.
    pub fn kill(&mut self) -> Result<bool> {
        let has_run = self.group.kill();
        self.child.kill().and_then(|()| self.child.wait())?;
        Ok(has_run)
    }

    /// Kills whatever still runs. The caller fills in the result's stdout.
    pub fn finish(mut self) -> Result<Execution> {
        let (ending, usage) =
            self.ended.unwrap_or((Ending::Stopped(Alarm::Waits), Usage::default()));
        let left_a_process = self.kill()? && ending.is_success();
        scratch::require_room()?;
        let from = self.stderr.metadata()?.len().saturating_sub(KEPT_STDERR);
        let stderr = read(&self.stderr, from, KEPT_STDERR)?;
        Ok(Execution { ending, stdout: Vec::new(), stderr, usage, left_a_process })
    }
}

fn read(mut file: &File, from: u64, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes: Vec<u8> = Vec::new();
    file.seek(SeekFrom::Start(from))?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}
