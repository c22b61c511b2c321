//! All that a program says: answers on stdout, errors and warnings on stderr.
//!
//! proconio hands a field nothing but tokens. A field that refuses one must still name the line
//! and print the earlier answers, so both are kept here, for all threads together.

use std::io::{self, BufWriter, ErrorKind, Stdout, Write};
use std::process::exit;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

static ANSWERS: Mutex<Option<BufWriter<Stdout>>> = Mutex::new(None);
static LINE: AtomicU64 = AtomicU64::new(1);
static FORGIVING: AtomicBool = AtomicBool::new(false);

/// Prints the waiting answers when its thread ends. `process::exit` drops no local variable, but
/// it does drop the thread-local values of the thread that calls it.
struct LastFlush;

thread_local! {
    static LAST_FLUSH: LastFlush = const { LastFlush };
}

impl Drop for LastFlush {
    fn drop(&mut self) {
        // The program may be inside `exit` already, so this must not call it again.
        if let Err(error) = with_answers(BufWriter::flush) {
            tell_of_lost_answers(&error);
        }
    }
}

#[inline]
pub fn flush_when_this_thread_ends() {
    // A thread-local value exists, and so is dropped, only on the threads that have used it.
    let _ = LAST_FLUSH.try_with(|_| ());
}

#[inline]
pub fn set_line(line: u64) {
    LINE.store(line, Relaxed);
}

pub fn forgive() {
    FORGIVING.store(true, Relaxed);
}

/// `just test` looks for this function's name in a debug build. So there it must not be inlined,
/// and it is generic so that only a program that calls it has it.
#[cfg_attr(debug_assertions, inline(never))]
#[cfg_attr(not(debug_assertions), inline)]
pub fn answer(line: impl AsRef<str>) {
    let line = line.as_ref().as_bytes();
    write(|answers| answers.write_all(line).and_then(|()| answers.write_all(b"\n")));
}

pub fn flush() {
    write(BufWriter::flush);
}

#[inline]
fn write(action: impl FnOnce(&mut BufWriter<Stdout>) -> io::Result<()>) {
    flush_when_this_thread_ends();
    if let Err(error) = with_answers(action) {
        exit(tell_of_lost_answers(&error));
    }
}

/// After a failure the waiting answers are given up, so that it is reported once.
#[inline]
fn with_answers(action: impl FnOnce(&mut BufWriter<Stdout>) -> io::Result<()>) -> io::Result<()> {
    let mut answers = ANSWERS.lock().unwrap_or_else(PoisonError::into_inner);
    let new_buffer = || BufWriter::with_capacity(1 << 16, io::stdout());
    let result = action(answers.get_or_insert_with(new_buffer));
    if result.is_err() {
        *answers = None;
    }
    result
}

/// Returns the exit status. It is no error when nobody reads any more, as after `| head`.
#[cold]
fn tell_of_lost_answers(error: &io::Error) -> i32 {
    if error.kind() == ErrorKind::BrokenPipe {
        return 0;
    }
    to_stderr(&["error: cannot write the answers: ", &error.to_string(), "\n"]);
    1
}

#[cold]
pub fn cannot_read(error: &io::Error) -> ! {
    to_stderr(&["error: cannot read the input: ", &error.to_string(), "\n"]);
    exit(1)
}

pub fn warn(cause: &str) {
    remark("warning", cause, "\n");
}

/// Ends the program over bad input.
#[cold]
pub fn refuse(cause: &str) -> ! {
    if FORGIVING.load(Relaxed) {
        remark("warning", cause, "; ignored the rest\n");
        exit(0)
    }
    remark("error", cause, "\n");
    exit(2)
}

fn remark(kind: &str, cause: &str, ending: &str) {
    flush();
    to_stderr(&[kind, ": line ", &LINE.load(Relaxed).to_string(), ": ", cause, ending]);
}

fn to_stderr(parts: &[&str]) {
    for part in parts {
        // If stderr fails there is nowhere left to say so.
        let _ = io::stderr().write_all(part.as_bytes());
    }
}
