//! The time and the memory that a run used, and how they compare with the limits.

use crate::project::limits::{Limits, USUAL_KILOBYTES};
use crate::warning::Warning;
use itertools::Itertools;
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
    /// The limits that most judges set.
    pub const USUAL_LIMITS: Self = Self { cpu: Duration::from_secs(2), kilobytes: USUAL_KILOBYTES };

    pub fn milliseconds(self) -> u64 {
        self.cpu.as_micros().div_ceil(1000) as u64
    }

    /// The greater time and the greater memory.
    pub fn max(self, other: Self) -> Self {
        Self { cpu: self.cpu.max(other.cpu), kilobytes: self.kilobytes.max(other.kilobytes) }
    }

    /// A line for each limit that the run exceeds.
    pub fn excess(self, limits: Limits) -> Vec<String> {
        let line = |name: &str, used: u64, limit: Option<u64>, unit: &str| {
            let limit = limit.filter(|&limit| used > limit)?;
            Some(format!("{name} limit exceeded: {used} {unit}, and the limit is {limit} {unit}"))
        };
        let time = line("time", self.milliseconds(), limits.milliseconds, "ms");
        time.into_iter().chain(line("memory", self.kilobytes, limits.kilobytes, "KB")).collect()
    }

    /// Returns a warning if the time or the memory exceeds the `usual` limit, and the problem sets
    /// no limit of its own for it.
    pub fn warning(self, limits: Limits, usual: Self) -> Option<Warning> {
        let over = |used: u64, limit: Option<u64>, usual: u64, unit: &str| {
            (limit.is_none() && used > usual)
                .then(|| format!("{used} {unit} is over the usual limit of {usual} {unit}"))
        };
        let time = over(self.milliseconds(), limits.milliseconds, usual.milliseconds(), "ms");
        let memory = over(self.kilobytes, limits.kilobytes, usual.kilobytes, "KB");
        let fact = time.into_iter().chain(memory).join(", and ");
        let advice = "Put the statement's `time_limit` and `memory_limit` into judge.toml";
        (!fact.is_empty()).then(|| Warning::new(fact, advice))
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
