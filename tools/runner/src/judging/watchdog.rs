//! Deciding that a running program will never end.
//!
//! The watchdog goes by CPU time. On a busy machine a right program needs more time on the clock,
//! but it needs no more CPU time, and it never stops using some.

use super::usage::Usage;
use std::collections::HashMap;
use std::time::{Duration, Instant};
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// The time between two readings. Most runs end before the first one, and so cost no reading.
const INTERVAL: Duration = Duration::from_millis(250);
/// A program is waiting if it uses a core for less than one part in so many of the timeout.
const IDLE_PARTS: u32 = 50;

/// Why a program must be stopped.
#[derive(Clone, Copy, PartialEq)]
pub enum Alarm {
    /// It has used more CPU time than the timeout.
    Loops,
    /// It has used almost no CPU time for as long as the timeout.
    Waits,
}

pub struct Watchdog {
    timeout: Duration,
    /// The milliseconds of CPU time of each watched process, including those that have ended.
    cpu: HashMap<Pid, u64>,
    /// The most memory that one of the processes had at any reading.
    kilobytes: u64,
    started: Instant,
    last_reading: Instant,
    /// When the processes were last seen at work, and their CPU time at that moment.
    last_work: (Instant, Duration),
}

impl Watchdog {
    /// Watches the process with this id, together with all that it starts.
    pub fn new(id: u32, timeout: Duration) -> Self {
        let now = Instant::now();
        let cpu = HashMap::from([(Pid::from_u32(id), 0)]);
        Self {
            timeout,
            cpu,
            kilobytes: 0,
            started: now,
            last_reading: now,
            last_work: (now, Duration::ZERO),
        }
    }

    /// What the processes had used by the last reading.
    pub fn usage(&self) -> Usage {
        Usage { cpu: self.cpu(), kilobytes: self.kilobytes }
    }

    fn cpu(&self) -> Duration {
        Duration::from_millis(self.cpu.values().sum())
    }

    /// The caller asks again and again while the program runs.
    pub fn alarm(&mut self) -> Option<Alarm> {
        if self.last_reading.elapsed() > INTERVAL {
            self.take_a_reading();
        }
        if self.cpu() > self.last_work.1 + self.timeout / IDLE_PARTS {
            self.last_work = (self.last_reading, self.cpu());
        }
        // A program with many threads also gets the whole timeout on the clock.
        if self.cpu().min(self.started.elapsed()) > self.timeout {
            return Some(Alarm::Loops);
        }
        (self.last_reading - self.last_work.0 > self.timeout).then_some(Alarm::Waits)
    }

    fn take_a_reading(&mut self) {
        self.last_reading = Instant::now();
        let (mut system, figures) =
            (System::new(), ProcessRefreshKind::nothing().with_cpu().with_memory());
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, figures.without_tasks());
        // Each reading finds at least one more generation of children.
        for (&id, process) in system.processes() {
            let is_watched = |id: Pid| self.cpu.contains_key(&id);
            if is_watched(id) || process.parent().is_some_and(is_watched) {
                let known = self.cpu.entry(id).or_default();
                *known = process.accumulated_cpu_time().max(*known);
                self.kilobytes = self.kilobytes.max(process.memory() / 1024);
            }
        }
    }
}
