//! A watchdog that ends a command when the rules' `moves` hangs. An iterator such as
//! `(1..).filter(..)` may never return from `next`, and the search cannot interrupt it. So a second
//! thread watches the search.

use crate::game::Position;
use anyhow::{bail, Result};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{iter, panic, thread};

/// The size of the search thread's stack. It is enough for the deepest recursion that is allowed.
const STACK_BYTES: usize = 1 << 29;
const TICK: Duration = Duration::from_millis(100);
/// The timeout is counted in ticks and not by the clock. So a pause of the whole program, as after
/// Ctrl-Z, is not taken for a hang.
const MOST_TICKS: usize = 30;

/// This counter goes up by one when the search enters the rules' `moves`, and again when it leaves.
/// So a value that is odd and does not change means that `moves` hangs.
static HEARTBEAT: AtomicUsize = AtomicUsize::new(0);

/// Returns the position after each move. Each call into the rules updates `HEARTBEAT`, so that the
/// watchdog can detect a call that hangs.
pub fn moves(position: &Position) -> impl Iterator<Item = Position> + '_ {
    let mut moves = watched(|| position.next_positions());
    iter::from_fn(move || watched(|| moves.next()))
}

fn watched<T>(work: impl FnOnce() -> T) -> T {
    let beat = HEARTBEAT.load(Relaxed);
    HEARTBEAT.store(beat.wrapping_add(1), Relaxed);
    let result = work();
    HEARTBEAT.store(beat.wrapping_add(2), Relaxed);
    result
}

/// Runs `work` on a thread with a large stack, and fails if `moves` hangs there. That thread cannot
/// be stopped, so it may still be running after the error.
pub fn with_watchdog(work: impl FnOnce() -> Result<()> + Send + 'static) -> Result<()> {
    let (sender, receiver) = mpsc::channel();
    let builder = thread::Builder::new().name("rules".to_owned()).stack_size(STACK_BYTES);
    let worker = builder.spawn(move || drop(sender.send(work())))?;
    let mut last = 0;
    let mut ticks = 0;
    while ticks < MOST_TICKS {
        match receiver.recv_timeout(TICK) {
            Ok(result) => return result,
            Err(RecvTimeoutError::Disconnected) => panic::resume_unwind(worker.join().unwrap_err()),
            Err(RecvTimeoutError::Timeout) => {
                let beat = HEARTBEAT.load(Relaxed);
                (last, ticks) = (beat, if beat == last && beat % 2 == 1 { ticks + 1 } else { 0 });
            }
        }
    }
    bail!(
        "the rules' `moves` has given no move for {} seconds, and has not ended. A range without \
         an end, as in `(1..).filter(..)`, needs one, or `take_while`",
        (TICK * MOST_TICKS as u32).as_secs()
    )
}
