//! A solution and an interactor, each reading what the other prints.

use super::helper::Helper;
use super::meter::Meter;
use super::process::{Execution, Process, TICK, TIMEOUT};
use super::watchdog::{Alarm, Watchdog};
use crate::text::tail;
use anyhow::{anyhow, Context, Result};
use std::collections::VecDeque;
use std::fs;
use std::io::{Read, Write};
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

const KEPT_PIECES: usize = 200;
const STALLED: &str = "the dialogue stopped, and both programs wait for ever. One of them may not \
    have flushed its line: call `stdout().flush()` after each, in the interactor too, and do not use \
    #[fastout]. Or the solution waits for the end of its input, as `input_once!` and \
    `read_to_string` do\n";

pub struct Dialogue {
    pub solution: Execution,
    /// Why the solution is wrong, unless its own ending says so.
    pub rejection: Option<String>,
    /// The last lines, as a section of a report.
    pub last_lines: String,
}

#[derive(Clone, Copy, PartialEq)]
enum Speaker {
    Solution,
    Interactor,
}

#[derive(Default)]
struct Log {
    pieces: VecDeque<(Speaker, Vec<u8>)>,
    /// When one program ends, the other often fails for lack of input. The first is the cause.
    first_to_end: Option<Speaker>,
}

#[derive(Clone, Default)]
struct SharedLog(Arc<Mutex<Log>>);

/// Runs the solution's `command` against the interactor `helper`, which gets `input` as a file.
pub fn hold(
    command: Command,
    meter: Option<Meter>,
    helper: &Helper,
    input: &[u8],
    timeout: Duration,
) -> Result<Dialogue> {
    let folder = tempfile::tempdir()?;
    let files = ["input", "written"].map(|name| folder.path().join(name));
    fs::write(&files[0], input).and_then(|()| fs::write(&files[1], ""))?;
    let start = |command, meter| Process::start(command, meter, Stdio::piped(), Stdio::piped());
    let mut interactor =
        start(helper.command(&files), None).with_context(|| helper.title.clone())?;
    let mut solution = start(command, meter)?;
    let log = SharedLog::default();
    log.relay(Speaker::Solution, &mut solution, &mut interactor);
    log.relay(Speaker::Interactor, &mut interactor, &mut solution);
    let mut watchdogs = [&solution, &interactor].map(|it| Watchdog::new(it.child.id(), timeout));
    let (stalled, solution_was_first) = loop {
        let ours = solution.ending(TICK)?;
        let theirs = interactor.ending(if ours.is_some() { TICK } else { Duration::ZERO })?;
        let was_first = log.lock().first_to_end == Some(Speaker::Solution);
        if theirs.is_some_and(|it| ours.is_some() || !(it.is_success() || was_first)) {
            break (false, was_first);
        }
        // One program may rightly wait while the other computes.
        match watchdogs.each_mut().map(Watchdog::alarm) {
            [Some(Alarm::Loops), _] => {
                solution.give_up(Alarm::Loops, watchdogs[0].cpu());
                break (false, true);
            }
            [_, Some(Alarm::Loops)] => {
                interactor.give_up(Alarm::Loops, watchdogs[1].cpu());
                break (false, false);
            }
            [Some(Alarm::Waits), Some(Alarm::Waits)] => {
                break (ours.is_none() && theirs.is_none(), was_first)
            }
            _ => {}
        }
    };
    let mut solution = solution.finish()?;
    // An interactor that was only waiting now reads the end of its input, and ends.
    let interactor_ends = interactor.ending(TIMEOUT / 2)?.is_some();
    let interactor = interactor.finish()?;
    let last_lines = tail("the dialogue (> is the solution, < the interactor)", &log.text());
    let rejection = match interactor_ends {
        true if stalled => Some(STALLED.to_owned()),
        true if solution_was_first && !solution.ending.is_success() => None,
        _ => helper.rejection(&interactor).map_err(|error| anyhow!("{error:#}{last_lines}"))?,
    };
    solution.stdout = fs::read(&files[1])?;
    Ok(Dialogue { solution, rejection, last_lines })
}

impl SharedLog {
    fn lock(&self) -> MutexGuard<'_, Log> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The thread ends with the speaker, and then closes the listener's input.
    fn relay(&self, speaker: Speaker, from: &mut Process, to: &mut Process) {
        let mut from = from.child.stdout.take().expect("stdout is piped");
        let mut to = to.child.stdin.take().expect("stdin is piped");
        let shared = self.clone();
        thread::spawn(move || {
            let mut buffer = [0; 1 << 12];
            while let Ok(length @ 1..) = from.read(&mut buffer) {
                let mut log = shared.lock();
                if log.pieces.len() == KEPT_PIECES {
                    log.pieces.pop_front();
                }
                log.pieces.push_back((speaker, buffer[..length].to_vec()));
                drop(log);
                // The listener may have ended.
                let _ = to.write_all(&buffer[..length]);
            }
            shared.lock().first_to_end.get_or_insert(speaker);
        });
    }

    fn text(&self) -> String {
        let (mut text, mut last) = (String::new(), None);
        for (speaker, piece) in &self.lock().pieces {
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
