//! Measuring the CPU time and the peak memory of a run.
//!
//! On Unix, the peak memory that is reported for a child process starts at the memory of its
//! parent, and the runner uses far more memory than a solution does. So the runner starts a fresh
//! copy of itself, called the meter. The meter starts the solution, waits for it, and writes the
//! solution's exit status, CPU time and peak memory to a file.

#[cfg(not(unix))]
pub use elsewhere::{serve_as_meter, Meter};
#[cfg(unix)]
pub use unix::{serve_as_meter, Meter};

#[cfg(unix)]
mod unix {
    use crate::judging::scratch;
    use crate::judging::usage::Usage;
    use anyhow::{Context, Result};
    use fs_err as fs;
    use itertools::Itertools;
    use rustix::process::{getegid, getrlimit, setrlimit, Resource};
    use std::env;
    use std::fs::File;
    use std::io::Write;
    use std::os::unix::process::{CommandExt, ExitStatusExt};
    use std::path::{Path, PathBuf};
    use std::process::{self, Child, Command, ExitStatus};
    use std::sync::OnceLock;
    use std::time::Duration;
    use tempfile::NamedTempFile;
    use wait4::Wait4;

    /// If this environment variable is set, this program acts as the meter. Its value is the path
    /// of the file for the measurements.
    const FIGURES: &str = "POJ_GAMES_FIGURES";
    /// These variables hold the bytes of stack and of address space that the measured program gets.
    const CAPS: [(&str, Resource); 2] =
        [("POJ_GAMES_STACK", Resource::Stack), ("POJ_GAMES_ADDRESS_SPACE", Resource::As)];
    static OWN_PATH: OnceLock<PathBuf> = OnceLock::new();

    /// The file for the measurements of one run.
    pub struct Meter(NamedTempFile);

    /// A program that measures runs must call this first in its `main`. If the program was started
    /// as the meter, the call does the meter's work and never returns.
    pub fn serve_as_meter() {
        let Some(file) = env::var_os(FIGURES) else {
            return env::current_exe().into_iter().for_each(|path| drop(OWN_PATH.set(path)));
        };
        let mut command = Command::new(env::args_os().nth(1).unwrap_or_default());
        for (name, resource) in CAPS {
            if let Some(wanted) = env::var(name).ok().and_then(|it| it.parse::<u64>().ok()) {
                // The child inherits this limit. The system may allow less than we ask for.
                let mut limit = getrlimit(resource);
                limit.current = Some(wanted.min(limit.maximum.unwrap_or(u64::MAX)));
                let _ = setrlimit(resource, limit);
            }
            command.env_remove(name);
        }
        // Setting a group id makes std use `fork` and not `posix_spawn`, so the child's peak memory
        // starts from our small heap.
        command.env_remove(FIGURES).gid(getegid().as_raw());
        command.args(env::args_os().skip(2));
        let figures = command.spawn().and_then(|mut child| child.wait4()).map(|used| {
            let cpu = (used.rusage.utime + used.rusage.stime).as_micros();
            format!("{} {cpu} {}", used.status.into_raw(), used.rusage.maxrss / 1024)
        });
        let text = figures.unwrap_or_else(|error| error.to_string());
        let _ = File::options().write(true).open(file).and_then(|mut it| write!(it, "{text:128}"));
        process::exit(0)
    }

    impl Meter {
        /// Returns the command that runs `program` under a meter. The `caps` are its bytes of stack
        /// and of address space, and `None` leaves the usual amount.
        pub fn around(program: &Path, caps: [Option<u64>; 2]) -> Result<(Command, Self)> {
            let own_path = OWN_PATH.get().context("this program cannot measure a run")?;
            let mut command = Command::new(own_path);
            let mut file = scratch::explained(NamedTempFile::new())?;
            // Writing now reserves the disk space, so the meter can overwrite this text even if the
            // disk fills up during the run.
            scratch::explained(write!(file, "{:128}", "the meter was killed"))?;
            command.arg(program).env(FIGURES, file.path());
            let caps = CAPS.iter().zip(caps);
            command.envs(caps.filter_map(|((name, _), bytes)| Some((name, bytes?.to_string()))));
            Ok((command, Self(file)))
        }

        /// Returns the measured program's status and usage. The child must have ended.
        pub fn read(self, _: &mut Child) -> Result<(ExitStatus, Usage)> {
            let text = fs::read_to_string(self.0.path())?;
            let numbers =
                text.split(' ').map_while(|word| word.parse::<u64>().ok()).collect_tuple();
            let (status, cpu, kilobytes) =
                numbers.with_context(|| format!("cannot run the program: {}", text.trim_end()))?;
            let usage = Usage { cpu: Duration::from_micros(cpu), kilobytes };
            Ok((ExitStatus::from_raw(status.try_into()?), usage))
        }
    }
}

/// Windows records the peak memory of each process separately, so no meter process is needed
/// between the runner and the solution.
#[cfg(not(unix))]
mod elsewhere {
    use crate::judging::usage::Usage;
    use anyhow::Result;
    use std::path::Path;
    use std::process::{Child, Command, ExitStatus};
    use wait4::Wait4;

    pub struct Meter;

    /// Does nothing on this system.
    pub fn serve_as_meter() {}

    impl Meter {
        /// Returns the command that runs `program`. Here the linker decides the size of the stack.
        pub fn around(program: &Path, _caps: [Option<u64>; 2]) -> Result<(Command, Self)> {
            Ok((Command::new(program), Self))
        }

        /// Returns the measured program's status and usage. The child must have ended.
        pub fn read(self, child: &mut Child) -> Result<(ExitStatus, Usage)> {
            let used = child.wait4()?;
            let cpu = used.rusage.utime + used.rusage.stime;
            Ok((used.status, Usage { cpu, kilobytes: used.rusage.maxrss / 1024 }))
        }
    }
}
