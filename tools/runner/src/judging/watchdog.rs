//! Deciding that a running program will never end.
//!
//! The watchdog bases its decision on CPU time. On a busy machine a correct program needs more
//! wall-clock time, but it needs no more CPU time, and its CPU time never stops growing.

use super::usage::Usage;
use std::collections::HashMap;
use std::time::{Duration, Instant};
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// The interval between two readings of the processes' CPU time and memory. Most runs end before
/// the first reading, so watching them costs nothing.
const INTERVAL: Duration = Duration::from_millis(250);
/// A program counts as waiting if, during a whole timeout, it uses less CPU time than the timeout
/// divided by this number.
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
    /// When the processes were last seen to use the CPU, and their total CPU time at that moment.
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

    /// Returns the reason to stop the program, if there is one. The caller must call this
    /// repeatedly while the program runs.
    pub fn alarm(&mut self) -> Option<Alarm> {
        if self.last_reading.elapsed() > INTERVAL {
            self.take_a_reading();
        }
        if self.cpu() > self.last_work.1 + self.timeout / IDLE_PARTS {
            self.last_work = (self.last_reading, self.cpu());
        }
        // A program with many threads uses CPU time faster than wall-clock time passes. So a
        // program is stopped only when both times exceed the timeout.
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
