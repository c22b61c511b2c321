//! The time and the peak memory of a run.
//!
//! On Unix a child's peak starts from that of its parent, and ours is far above a solution's. So a
//! fresh copy of this program, the meter, starts the solution and writes down its figures.

use std::fmt;
use std::time::Duration;

#[derive(Clone, Copy, Default)]
pub struct Usage {
    /// From its start to its end.
    pub time: Duration,
    /// User and system time.
    pub cpu: Duration,
    pub kilobytes: Option<u64>,
}

impl fmt::Display for Usage {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} ms", self.time.as_micros().div_ceil(1000))?;
        self.kilobytes.map_or(Ok(()), |kilobytes| write!(out, ", {kilobytes} KB"))
    }
}

#[cfg(not(unix))]
pub use elsewhere::{serve_as_meter, Meter};
#[cfg(unix)]
pub use unix::{serve_as_meter, Meter};

#[cfg(unix)]
mod unix {
    use super::Usage;
    use anyhow::{Context, Result};
    use itertools::Itertools;
    use std::os::unix::process::{CommandExt, ExitStatusExt};
    use std::path::{Path, PathBuf};
    use std::process::{self, Child, Command, ExitStatus};
    use std::sync::OnceLock;
    use std::time::{Duration, Instant};
    use std::{env, fs};
    use tempfile::NamedTempFile;
    use wait4::Wait4;

    /// The variable that makes this program the meter, and names the file for its figures.
    const FIGURES: &str = "POJ_GAMES_FIGURES";
    static OURSELVES: OnceLock<PathBuf> = OnceLock::new();

    /// The figures of one run.
    pub struct Meter(NamedTempFile);

    /// The first call in the `main` of a program that measures runs. As the meter, it never returns.
    pub fn serve_as_meter() {
        let Some(file) = env::var_os(FIGURES) else {
            return env::current_exe().into_iter().for_each(|path| drop(OURSELVES.set(path)));
        };
        let mut command = Command::new(env::args_os().nth(1).unwrap_or_default());
        // With a group to set, even our own, the child gets a copy of only our small heap.
        command.env_remove(FIGURES).gid(rustix::process::getegid().as_raw());
        command.args(env::args_os().skip(2));
        let started = Instant::now();
        let figures = command.spawn().and_then(|mut child| child.wait4()).map(|used| {
            let (status, time) = (used.status.into_raw(), started.elapsed().as_micros());
            let cpu = (used.rusage.utime + used.rusage.stime).as_micros();
            format!("{status} {time} {cpu} {}", used.rusage.maxrss / 1024)
        });
        let _ = fs::write(file, figures.unwrap_or_else(|error| error.to_string()));
        process::exit(0)
    }

    impl Meter {
        /// The command that runs `program` under a meter, if this program can be one.
        pub fn around(program: &Path) -> Option<(Command, Self)> {
            let (mut command, file) = (Command::new(OURSELVES.get()?), NamedTempFile::new().ok()?);
            command.arg(program).env(FIGURES, file.path());
            Some((command, Self(file)))
        }

        /// Once the child has ended: the program's own status, and what it used.
        pub fn read(self, _: &mut Child, _: Duration) -> Result<(ExitStatus, Usage)> {
            let text = fs::read_to_string(self.0.path())?;
            let numbers =
                text.split(' ').map_while(|word| word.parse::<u64>().ok()).collect_tuple();
            let (status, time, cpu, kilobytes) =
                numbers.with_context(|| format!("cannot run the program: {text}"))?;
            let [time, cpu] = [time, cpu].map(Duration::from_micros);
            let usage = Usage { time, cpu, kilobytes: Some(kilobytes) };
            Ok((ExitStatus::from_raw(status.try_into()?), usage))
        }
    }
}

/// Here the system keeps each process's own peak.
#[cfg(not(unix))]
mod elsewhere {
    use super::Usage;
    use std::path::Path;
    use std::process::{Child, Command, ExitStatus};
    use std::time::Duration;
    use wait4::Wait4;

    /// The figures of one run.
    pub struct Meter;

    /// Does nothing.
    pub fn serve_as_meter() {}

    impl Meter {
        /// The command that runs `program`.
        pub fn around(program: &Path) -> Option<(Command, Self)> {
            Some((Command::new(program), Self))
        }

        /// Once the child has ended, after `time`: its status, and what it used.
        pub fn read(
            self,
            child: &mut Child,
            time: Duration,
        ) -> anyhow::Result<(ExitStatus, Usage)> {
            let used = child.wait4()?;
            let cpu = used.rusage.utime + used.rusage.stime;
            Ok((used.status, Usage { time, cpu, kilobytes: Some(used.rusage.maxrss / 1024) }))
        }
    }
}
