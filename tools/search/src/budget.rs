//! Limits on the work that a search may do.

use crate::game::Position;
use anstream::eprintln;
use anyhow::{ensure, Result};
use std::fmt;
use std::time::{Duration, Instant};

/// The limit on steps for one table, or for one input of a test.
pub const MANY_STEPS: usize = 25_000_000;
/// The limit on steps for one position, when a user is waiting for the answer.
pub const FEW_STEPS: usize = 2_000_000;
pub const MOST_CASES: usize = 100_000;
const NOTE_AFTER: Duration = Duration::from_secs(5);

/// The error when a case or a range exceeds a limit. A smaller case or range may succeed.
#[derive(Debug)]
pub enum TooLarge {
    Steps(usize),
    Depth(usize),
    Cases,
}

/// The search has passed its deadline.
#[derive(Debug)]
pub struct PastDeadline;

impl fmt::Display for TooLarge {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Steps(most) => write!(out, "too large to search (the limit is {most} steps)"),
            Self::Depth(most) => {
                write!(out, "too large to search (the limit is {most} moves deep)")
            }
            Self::Cases => {
                write!(out, "the range holds over {MOST_CASES} cases; try a smaller range")
            }
        }
    }
}

impl fmt::Display for PastDeadline {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("the search is late")
    }
}

pub struct Budget {
    steps: usize,
    most_steps: usize,
    /// When the search started. It is `None` if no note about a long wait is wanted, or if that
    /// note has been printed.
    started: Option<Instant>,
    pub deadline: Option<Instant>,
}

impl Budget {
    pub fn of(most_steps: usize) -> Self {
        Self { steps: 0, most_steps, started: Some(Instant::now()), deadline: None }
    }

    /// Turns off the note about a long wait. In `just play`, most of the time that passes is the
    /// user's own thinking.
    pub fn quiet(self) -> Self {
        Self { started: None, ..self }
    }

    /// Allows at most `steps` more steps. This never raises the limit.
    pub fn leave_at_most(&mut self, steps: usize) {
        self.most_steps = self.most_steps.min(self.steps + steps);
    }

    pub fn restart(&mut self) {
        self.steps = 0;
        self.started = self.started.map(|_| Instant::now());
    }

    /// Counts the steps for visiting a position: one step, and one more for every 32 bytes of the
    /// position. So the limit on steps bounds time and memory, however large the positions are.
    pub fn charge(&mut self, position: &Position) -> Result<()> {
        let before = self.steps;
        self.steps += 1 + position.bytes / 32;
        ensure!(self.steps <= self.most_steps, TooLarge::Steps(self.most_steps));
        // Reading the clock is slow, so it is done only once in 2^15 steps.
        if before >> 15 != self.steps >> 15 {
            ensure!(self.deadline.is_none_or(|deadline| Instant::now() < deadline), PastDeadline);
            if self.started.take_if(|started| started.elapsed() > NOTE_AFTER).is_some() {
                let percent = 100 * self.steps as u64 / self.most_steps as u64;
                eprintln!("note: the search is taking long. It has used {percent}% of its steps.");
            }
        }
        Ok(())
    }
}
