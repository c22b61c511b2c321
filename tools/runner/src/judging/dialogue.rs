//! Running a solution against an interactor, and finding out which of the two is at fault.

use super::helper::{Helper, Reply};
use super::process::{Ending, Execution, Launch, Process, TICK, TIMEOUT};
use super::relay::{Relay, Speaker};
use super::scratch;
use super::trial::Trial;
use super::watchdog::Alarm;
use crate::project::text_of;
use crate::text::{section, tail};
use anyhow::{anyhow, Context, Result};
use fs_err as fs;
use std::path::PathBuf;
use std::process::Stdio;
use std::time::Duration;
use tempfile::TempDir;

const NOT_FLUSHED: &str = "the dialogue stopped, and both programs wait for ever. One of them may \
    not have flushed its line: call `stdout().flush()` after each, in the interactor too, and do not \
    use #[fastout]. Or the solution waits for the end of its input, as `input_once!` and \
    `read_to_string` do\n";
const NOT_READ: &str = "the dialogue stopped, and both programs wait for ever: the interactor's \
    replies were not read. The solution must read each reply before it prints more\n";
const ENDLESS: &str = "the dialogue did not end, and was stopped while the interactor computed. \
    The solution asks without end, or the interactor has an endless loop or is far too slow\n";
const PRINTS_FOR_EVER: &str =
    "the solution prints for ever, and does not wait for the interactor's replies\n";

pub struct Dialogue {
    /// The solution's run. The `stdout` of this run is replaced by the contents of the file that
    /// the interactor wrote.
    pub solution: Execution,
    /// The interactor's verdict, or an error if it gave none. If the solution failed first, the
    /// reply has no rejection, since the solution's own ending explains the failure.
    pub reply: Result<Reply>,
    /// Whether both programs were stopped, since neither would have ended.
    pub is_stalled: bool,
    /// The last lines of the dialogue, formatted as a section of a report.
    pub last_lines: String,
    pub solutions_lines: Vec<u8>,
}

/// Makes the files of an interactor: INPUT, FILE_TO_WRITE, and EXPECTED unless that is empty.
fn files_for(trial: &Trial) -> Result<(TempDir, Vec<PathBuf>)> {
    let (folder, files) =
        scratch::folder([("input", &trial.input), ("written", b""), ("expected", trial.answer())])?;
    Ok((folder, files[..if trial.answer().is_empty() { 2 } else { 3 }].to_vec()))
}

/// Runs the interactor against a solution that prints these `lines`, whatever it is told. If the
/// interactor accepts them, the result is the file that it wrote.
pub fn accepted(helper: &Helper, trial: &Trial, lines: &[u8]) -> Result<Option<Vec<u8>>> {
    let (_folder, files) = files_for(trial)?;
    let reply = helper.reply(&helper.execute(&files, lines)?)?;
    Ok(reply.rejection.is_none().then(|| fs::read(&files[1])).transpose()?)
}

/// Runs the solution against the interactor `helper`.
pub fn run(launch: Launch, helper: &Helper, trial: &Trial) -> Result<Dialogue> {
    let (_folder, files) = files_for(trial)?;
    let start = |launch: Launch| Process::start(launch, Stdio::piped(), Stdio::piped());
    let interactor = helper.launch(&files, launch.bounds.timeout);
    let mut interactor = start(interactor).with_context(|| helper.title.clone())?;
    let mut solution = start(launch)?;
    let relay = Relay::default();
    relay.connect(Speaker::Solution, &mut solution, &mut interactor);
    relay.connect(Speaker::Interactor, &mut interactor, &mut solution);
    let conclusion = wait(&mut solution, &mut interactor, &relay)?;

    let is_stalled = matches!(conclusion, Conclusion::Stalled(_));
    // A solution that prints faster than the interactor reads has to wait. Without the interactor
    // it can go on, and that shows whether it would ever end.
    let mut prints_for_ever = false;
    if is_stalled && relay.log().is_blocked == [true, false] {
        interactor.give_up(Alarm::Waits);
        interactor.kill()?;
        prints_for_ever = solution.ending(TIMEOUT / 2)?.is_none();
    }
    let mut solution = solution.finish()?;
    // An interactor that was only waiting now reads the end of its input, and ends.
    let interactor_ends = matches!(interactor.ending(TIMEOUT / 2)?, Some(Ending::Exited(_)));
    let interactor = interactor.finish()?;
    solution.stdout = fs::read(&files[1])?;
    let last_lines =
        tail("the dialogue (> is the solution, < the interactor)", &relay.log().text());
    let rejected = |why: &str| Ok(Reply { rejection: Some(why.to_owned()), ..Reply::default() });
    let reply = match conclusion {
        Conclusion::Stalled(_) if prints_for_ever => rejected(PRINTS_FOR_EVER),
        Conclusion::Stalled(why) if interactor_ends => rejected(why),
        Conclusion::SolutionFirst if !solution.ending.is_success() => Ok(Reply::default()),
        Conclusion::SolutionFirst => helper.reply(&interactor).map_err(|_| {
            anyhow!(
                "the solution ended first, and then {} {}. Either the solution stopped before \
                 the dialogue was over, or the interactor has a bug.\n{}",
                helper.title,
                interactor.ending,
                tail("the interactor's stderr", &text_of(&interactor.stderr))
            )
        }),
        _ => helper.reply(&interactor),
    };
    let input = || section("input", &text_of(&trial.input));
    let reply = reply.map_err(|error| anyhow!("{error:#}{}{last_lines}", input()));
    let solutions_lines = std::mem::take(&mut relay.log().solutions_lines);
    Ok(Dialogue { solution, reply, is_stalled, last_lines, solutions_lines })
}

/// How a dialogue came to its end.
enum Conclusion {
    /// The solution ended or was stopped while the interactor was still running.
    SolutionFirst,
    InteractorFirst,
    /// Neither program would have ended. The text says what the cause may be.
    Stalled(&'static str),
}

fn wait(solution: &mut Process, interactor: &mut Process, relay: &Relay) -> Result<Conclusion> {
    loop {
        let solution_end = solution.ending(TICK)?;
        let interactor_end =
            interactor.ending(if solution_end.is_some() { TICK } else { Duration::ZERO })?;
        let was_first = relay.log().first_to_end == Some(Speaker::Solution);
        let by_order =
            if was_first { Conclusion::SolutionFirst } else { Conclusion::InteractorFirst };
        // After a rejection there is no need to wait for the solution.
        if interactor_end
            .is_some_and(|it| solution_end.is_some() || !(it.is_success() || was_first))
        {
            return Ok(by_order);
        }
        let both_run = solution_end.is_none() && interactor_end.is_none();
        // It is normal for one program to wait while the other computes. So `Alarm::Waits` ends the
        // dialogue only if both watchdogs give it.
        match [solution.watchdog.alarm(), interactor.watchdog.alarm()] {
            [Some(alarm @ (Alarm::Loops | Alarm::Grows)), _] => {
                solution.give_up(alarm);
                return Ok(Conclusion::SolutionFirst);
            }
            [_, Some(Alarm::Loops)] if both_run => return Ok(Conclusion::Stalled(ENDLESS)),
            [_, Some(alarm @ (Alarm::Loops | Alarm::Grows))] => {
                interactor.give_up(alarm);
                return Ok(by_order);
            }
            [Some(Alarm::Waits), Some(Alarm::Waits)] if both_run => {
                let is_unread = relay.log().is_blocked[Speaker::Interactor as usize];
                return Ok(Conclusion::Stalled(if is_unread { NOT_READ } else { NOT_FLUSHED }));
            }
            [Some(Alarm::Waits), Some(Alarm::Waits)] => return Ok(by_order),
            _ => {}
        }
    }
}
