//! All that a program says: answers on stdout, errors and warnings on stderr.
//!
//! proconio hands a field nothing but tokens. A field that refuses one must still name the line
//! and print the earlier answers, so both are kept here, beside the source.

use super::platform::{self, Stream, WriteError};
use std::cell::{Cell, RefCell};

const FLUSH_AT: usize = 1 << 16;

thread_local! {
    static ANSWERS: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static LINE: Cell<u64> = const { Cell::new(1) };
    static FORGIVING: Cell<bool> = const { Cell::new(false) };
}

#[inline]
pub fn set_line(line: u64) {
    LINE.with(|current| current.set(line));
}

pub fn forgive() {
    FORGIVING.set(true);
}

#[inline]
pub fn answer(line: &str) {
    let waiting = ANSWERS.with_borrow_mut(|answers| {
        answers.extend_from_slice(line.as_bytes());
        answers.push(b'\n');
        answers.len()
    });
    if waiting >= FLUSH_AT {
        flush();
    }
}

pub fn flush() {
    let written = ANSWERS.with_borrow_mut(|answers| {
        let written = platform::write(Stream::Stdout, answers);
        answers.clear();
        written
    });
    match written {
        Ok(()) => {}
        Err(WriteError::Closed) => platform::exit(0),
        Err(WriteError::Other(cause)) => fail("write the answers", &cause),
    }
}

pub fn warn(cause: &str) {
    remark("warning", cause, "");
}

/// Ends the program over bad input.
#[cold]
pub fn refuse(cause: &str) -> ! {
    if FORGIVING.get() {
        remark("warning", cause, "; ignored the rest");
        platform::exit(0)
    }
    remark("error", cause, "");
    platform::exit(2)
}

/// Ends the program over a failed read or write.
#[cold]
pub fn fail(action: &str, cause: &str) -> ! {
    to_stderr(&format!("error: cannot {action}: {cause}\n"));
    platform::exit(1)
}

fn remark(kind: &str, cause: &str, outcome: &str) {
    flush();
    to_stderr(&format!("{kind}: line {}: {cause}{outcome}\n", LINE.get()));
}

fn to_stderr(text: &str) {
    // If stderr fails there is nowhere left to say so.
    let _ = platform::write(Stream::Stderr, text.as_bytes());
}
