//! Ending a command whose rules never give their next move. Nothing can stop `(1..).filter(..)` from
//! the inside, so another thread watches it.

use crate::game::Position;
use anyhow::{bail, Result};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{iter, panic, thread};

/// Holds the deepest search.
const STACK_BYTES: usize = 1 << 29;
const TICK: Duration = Duration::from_millis(100);
/// Counted in ticks, so that a pause of the whole program is not taken for a hang.
const MOST_TICKS: usize = 30;

/// Goes up on the way into the rules' `moves` and on the way out, so it is odd inside.
static PULSE: AtomicUsize = AtomicUsize::new(0);

/// The position after each move, under watch.
pub fn moves(position: &Position) -> impl Iterator<Item = Position> + '_ {
    let mut moves = watched(|| position.next_positions());
    iter::from_fn(move || watched(|| moves.next()))
}

fn watched<T>(work: impl FnOnce() -> T) -> T {
    let pulse = PULSE.load(Relaxed);
    PULSE.store(pulse.wrapping_add(1), Relaxed);
    let result = work();
    PULSE.store(pulse.wrapping_add(2), Relaxed);
    result
}

/// Runs `work` on a thread with a deep stack. After an error that thread may still be running.
pub fn with_watchdog(work: impl FnOnce() -> Result<()> + Send + 'static) -> Result<()> {
    let (sender, receiver) = mpsc::channel();
    let builder = thread::Builder::new().name("rules".to_owned()).stack_size(STACK_BYTES);
    let worker = builder.spawn(move || drop(sender.send(work())))?;
    let (mut last, mut ticks) = (0, 0);
    while ticks < MOST_TICKS {
        match receiver.recv_timeout(TICK) {
            Ok(result) => return result,
            Err(RecvTimeoutError::Disconnected) => panic::resume_unwind(worker.join().unwrap_err()),
            Err(RecvTimeoutError::Timeout) => {
                let pulse = PULSE.load(Relaxed);
                (last, ticks) =
                    (pulse, if pulse == last && pulse % 2 == 1 { ticks + 1 } else { 0 });
            }
        }
    }
    bail!(
        "the rules' `moves` has given no move for {} seconds, and has not ended. A range without \
         an end, as in `(1..).filter(..)`, needs one, or `take_while`",
        (TICK * MOST_TICKS as u32).as_secs()
    )
}
