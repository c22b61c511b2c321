//! Deciding that a running program must be stopped.
//!
//! The watchdog goes by CPU time. On a busy machine a correct program needs far more wall-clock
//! time, but its CPU time changes little, and never stops growing.

use super::usage::Usage;
use std::collections::HashMap;
use std::time::{Duration, Instant};
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// The interval between two readings of the processes' CPU time and memory. Most runs end before
/// the first reading, so watching them costs nothing.
const INTERVAL: Duration = Duration::from_millis(25);
/// The longest interval between two searches for new processes. A search reads every process of
/// the machine, so only a young program gets more of them.
const SEARCH_INTERVAL: Duration = Duration::from_millis(250);
/// A program counts as waiting if, during a whole timeout, it uses less CPU time than the timeout
/// divided by this number.
const IDLE_PARTS: u32 = 50;

/// Why a program must be stopped.
#[derive(Clone, Copy, PartialEq)]
pub enum Alarm {
    /// It has used too much CPU time.
    Loops,
    /// It has taken too much memory.
    Grows,
    /// It has used almost no CPU time for as long as the timeout.
    Waits,
}

/// What a program may use before it is stopped.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub cpu: Duration,
    /// How long the program may wait.
    pub timeout: Duration,
    pub kilobytes: u64,
}

pub struct Watchdog {
    bounds: Bounds,
    /// The process of the meter, if there is one. Its memory is not the program's.
    meter: Option<Pid>,
    /// The milliseconds of CPU time of each watched process that still runs.
    running: HashMap<Pid, u64>,
    /// The CPU time of all the processes together, and the most memory that one of them had.
    pub usage: Usage,
    started: Instant,
    last_reading: Instant,
    last_search: Instant,
    /// When the processes were last seen to use the CPU, and their total CPU time at that moment.
    last_work: (Instant, Duration),
}

impl Watchdog {
    /// Watches the process with this id, together with all that it starts.
    pub fn new(id: u32, is_meter: bool, bounds: Bounds) -> Self {
        let id = Pid::from_u32(id);
        let now = Instant::now();
        Self {
            bounds,
            meter: is_meter.then_some(id),
            running: HashMap::from([(id, 0)]),
            usage: Usage::default(),
            started: now,
            last_reading: now,
            last_search: now,
            last_work: (now, Duration::ZERO),
        }
    }

    /// Returns the reason to stop the program, if there is one. The caller must call this
    /// repeatedly while the program runs.
    pub fn alarm(&mut self) -> Option<Alarm> {
        let Bounds { cpu, timeout, kilobytes } = self.bounds;
        if self.last_reading.elapsed() > INTERVAL {
            self.take_a_reading();
        }
        if self.usage.cpu > self.last_work.1 + timeout / IDLE_PARTS {
            self.last_work = (self.last_reading, self.usage.cpu);
        }
        if self.usage.kilobytes > kilobytes {
            return Some(Alarm::Grows);
        }
        // A program with many threads uses CPU time faster than wall-clock time passes. So a
        // program is stopped only when both times exceed the bound.
        if self.usage.cpu.min(self.started.elapsed()) > cpu {
            return Some(Alarm::Loops);
        }
        (self.last_reading - self.last_work.0 > timeout).then_some(Alarm::Waits)
    }

    fn take_a_reading(&mut self) {
        self.last_reading = Instant::now();
        let known: Vec<Pid> = self.running.keys().copied().collect();
        let mut wanted = ProcessesToUpdate::Some(&known);
        if self.last_search.elapsed() > SEARCH_INTERVAL.min(self.started.elapsed() / 3) {
            (wanted, self.last_search) = (ProcessesToUpdate::All, self.last_reading);
        }
        let figures = ProcessRefreshKind::nothing().with_cpu().with_memory().without_tasks();
        let mut system = System::new();
        system.refresh_processes_specifics(wanted, true, figures);
        // A process that has ended is forgotten, since a stranger may get its id.
        self.running.retain(|&id, _| system.process(id).is_some());
        let start_of = |id: Pid| system.process(id).map(|it| it.start_time());
        // Each search finds at least one more generation of children.
        for (&id, process) in system.processes() {
            if is_watched(&self.running, id, process.parent(), start_of) {
                let before = self.running.entry(id).or_default();
                let more = process.accumulated_cpu_time().saturating_sub(*before);
                *before += more;
                self.usage.cpu += Duration::from_millis(more);
                let bytes = if Some(id) == self.meter { 0 } else { process.memory() };
                self.usage.kilobytes = self.usage.kilobytes.max(bytes / 1024);
            }
        }
    }
}

/// Whether the process `id` is among the `running`, or is a child of one of them. On Windows a
/// process keeps the id of a parent that has ended, and a new process may get that id. So a process
/// that is older than its supposed parent is no child of it.
pub(super) fn is_watched(
    running: &HashMap<Pid, u64>,
    id: Pid,
    parent: Option<Pid>,
    start_of: impl Fn(Pid) -> Option<u64>,
) -> bool {
    running.contains_key(&id)
        || parent.is_some_and(|it| running.contains_key(&it) && start_of(it) <= start_of(id))
}
