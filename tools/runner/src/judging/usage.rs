//! The time and the memory that a run used, and how they compare with the limits.

use crate::project::limits::{Limit, Limits};
use std::fmt;
use std::time::Duration;

/// The CPU time and the memory of a run. A field is 0 if it was not measured.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    /// The sum of user time and system time. Unlike wall-clock time, it does not count the time
    /// that the program waits for its turn.
    pub cpu: Duration,
    /// The peak of the resident memory.
    pub kilobytes: u64,
}

impl Usage {
    pub fn milliseconds(self) -> u64 {
        self.cpu.as_micros().div_ceil(1000) as u64
    }

    /// The greater time and the greater memory.
    pub fn max(self, other: Self) -> Self {
        Self { cpu: self.cpu.max(other.cpu), kilobytes: self.kilobytes.max(other.kilobytes) }
    }

    /// Returns a message for each limit that the run exceeds.
    pub fn excess(self, limits: Limits) -> Vec<String> {
        let line = |name: &str, used: u64, Limit { amount, is_usual }: Limit, unit: &str| {
            let mut line =
                format!("{name} limit exceeded: {used} {unit}, and the limit is {amount} {unit}");
            if is_usual {
                line += &format!(
                    "\nThat is the usual limit. `{name}_limit` in judge.toml sets another."
                );
            }
            (used > amount).then_some(line)
        };
        let time = line("time", self.milliseconds(), limits.milliseconds, "ms");
        time.into_iter().chain(line("memory", self.kilobytes, limits.kilobytes, "KB")).collect()
    }
}

impl fmt::Display for Usage {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} ms", self.milliseconds())?;
        if self.kilobytes > 0 {
            write!(out, ", {} KB", self.kilobytes)?;
        }
        Ok(())
    }
}
