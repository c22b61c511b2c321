//! Passing what one program of a dialogue prints to the other, and keeping a log of it.

use super::process::{Process, MOST_STDOUT};
use std::collections::VecDeque;
use std::io::{Read, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

/// The log keeps at most this many pieces, and drops the oldest. A piece is the bytes of one `read`
/// call.
const KEPT_PIECES: usize = 200;

#[derive(Clone, Copy, PartialEq)]
pub enum Speaker {
    Solution,
    Interactor,
}

#[derive(Default)]
pub struct Log {
    pieces: VecDeque<(Speaker, Vec<u8>)>,
    /// All that the solution has printed, up to the usual cap on an output.
    pub solutions_lines: Vec<u8>,
    /// The program that closed its stdout first. When one program ends, the other often fails for
    /// lack of input, so the program that ended first is the cause.
    pub first_to_end: Option<Speaker>,
    /// Whether some text of each [`Speaker`] is waiting for room in the other one's stdin.
    pub is_blocked: [bool; 2],
}

#[derive(Clone, Default)]
pub struct Relay(Arc<Mutex<Log>>);

impl Relay {
    pub fn log(&self) -> MutexGuard<'_, Log> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Starts a thread that copies the speaker's stdout to the listener's stdin. The thread closes
    /// that stdin when the speaker ends.
    pub fn connect(&self, speaker: Speaker, from: &mut Process, to: &mut Process) {
        let mut from = from.child.stdout.take().expect("stdout is piped");
        let mut to = to.child.stdin.take().expect("stdin is piped");
        let relay = self.clone();
        thread::spawn(move || {
            let mut buffer = [0; 1 << 12];
            while let Ok(length @ 1..) = from.read(&mut buffer) {
                let mut log = relay.log();
                if log.pieces.len() == KEPT_PIECES {
                    log.pieces.pop_front();
                }
                log.pieces.push_back((speaker, buffer[..length].to_vec()));
                if speaker == Speaker::Solution && (log.solutions_lines.len() as u64) < MOST_STDOUT
                {
                    log.solutions_lines.extend_from_slice(&buffer[..length]);
                }
                log.is_blocked[speaker as usize] = true;
                drop(log);
                // The write fails if the listener has ended, and that is no error here.
                let _ = to.write_all(&buffer[..length]);
                relay.log().is_blocked[speaker as usize] = false;
            }
            relay.log().first_to_end.get_or_insert(speaker);
        });
    }
}

impl Log {
    /// The last lines of the dialogue, each marked with its speaker.
    pub fn text(&self) -> String {
        let mut text = String::new();
        let mut last = None;
        for (speaker, piece) in &self.pieces {
            for part in String::from_utf8_lossy(piece).split_inclusive('\n') {
                if last != Some(speaker) || text.ends_with('\n') {
                    text += if text.is_empty() || text.ends_with('\n') { "" } else { "\n" };
                    text += if *speaker == Speaker::Solution { "> " } else { "< " };
                }
                text += part;
                last = Some(speaker);
            }
        }
        text
    }
}
