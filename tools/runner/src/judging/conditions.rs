//! The conditions of a solution's run: its limits, its stack, and when it is stopped.

use super::meter::Meter;
use super::process::{Launch, TIMEOUT};
use super::watchdog::Bounds;
use crate::project::cargo::remove_variables;
use crate::project::limits::Limits;
use anyhow::Result;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

/// A run whose memory is no verdict may take this much, even if the limit is lower.
const AMPLE_KILOBYTES: u64 = 1 << 20;

#[derive(Clone, Copy)]
pub struct Conditions {
    /// The limits that the run is measured against, or `None` if its time and memory are no verdict.
    pub limits: Option<Limits>,
    bounds: Bounds,
    /// The bytes of stack, or `None` for the machine's usual stack. On Windows the linker decides.
    pub stack: Option<u64>,
    /// The most bytes that the program may reserve, where the system can enforce that.
    pub address_space: Option<u64>,
}

impl Conditions {
    /// These are the conditions of a run that gives the verdict. It has an empty folder, and none of
    /// cargo's variables. It is stopped at twice the time limit, and soon after the memory limit.
    pub fn of_a_judge(limits: Limits) -> Self {
        let cpu = Duration::from_millis(2 * limits.milliseconds.amount);
        let bounds = Bounds { cpu, timeout: TIMEOUT.max(cpu), kilobytes: limits.kilobytes.amount };
        Self { limits: Some(limits), bounds, stack: None, address_space: None }
    }

    /// These are the conditions of the checked build. It gets ample memory and a large stack, so
    /// that it can reach a bug.
    pub fn for_finding_bugs(limits: Limits) -> Self {
        let mut conditions = Self { limits: None, ..Self::of_a_judge(limits) };
        conditions.bounds.kilobytes = conditions.bounds.kilobytes.max(AMPLE_KILOBYTES);
        conditions.with_a_large_stack()
    }

    /// These are the conditions of the many short runs of `stress` and the rules. A run is stopped
    /// after `timeout` or twice the time limit, whichever is longer.
    pub fn for_small_inputs(limits: Limits, timeout: Duration) -> Self {
        let Bounds { cpu, kilobytes, .. } = Self::for_finding_bugs(limits).bounds;
        let bounds = Bounds { cpu: timeout.max(cpu), timeout: timeout.max(cpu), kilobytes };
        Self { limits: None, bounds, stack: None, address_space: None }
    }

    /// Lets a run take ten times the time limit, in place of twice.
    pub fn with_more_time(mut self) -> Self {
        self.bounds.cpu *= 5;
        self.bounds.timeout = self.bounds.timeout.max(self.bounds.cpu);
        self
    }

    /// Lets the stack take all of the memory, as many judges do.
    pub fn with_a_large_stack(self) -> Self {
        Self { stack: Some(self.bounds.kilobytes << 10), ..self }
    }

    /// Prepares a run of `program`. A run that gives the verdict has the `empty_folder`.
    pub(super) fn launch(self, program: &Path, empty_folder: Option<&Path>) -> Result<Launch> {
        let mut launch =
            Launch { command: Command::new(program), meter: None, bounds: self.bounds };
        // The meter measures a run, and also gives it its stack. On Unix it takes one more process.
        if self.limits.is_some() || self.stack.is_some() {
            let (command, meter) = Meter::around(program, [self.stack, self.address_space])?;
            launch.command = command;
            launch.meter = Some(meter);
        }
        if let Some(folder) = empty_folder {
            remove_variables(launch.command.current_dir(folder));
        }
        Ok(launch)
    }
}
