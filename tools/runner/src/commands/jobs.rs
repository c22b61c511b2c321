//! Running jobs on every core, and printing their results in order.

use super::columns::Columns;
use super::outcome::Outcome;
use crate::text::plural;
use crate::warning;
use anstream::{eprintln, println};
use anyhow::Result;
use itertools::Itertools;
use progress::{pause, Task};
use std::process::ExitCode;
use std::sync::mpsc::{self, Receiver};
use std::sync::Mutex;
use std::thread;
use std::time::Duration;

/// After waiting this long for a job, the runner prints a note and goes on waiting. It does not
/// stop the job, because rules and `#[test]` functions may take any amount of time. A solution that
/// never ends is stopped by the watchdog.
const LONG: Duration = Duration::from_secs(60);

/// A row of the report. Several jobs may share one.
#[derive(Clone, PartialEq)]
pub enum Row {
    Problem(String),
    Library,
    Layout,
}

/// Checks that run one after the other, such as all those of one problem.
pub struct Job<'a> {
    pub row: Row,
    pub work: Box<dyn FnOnce() -> Vec<Outcome> + Send + 'a>,
}

impl<'a> Job<'a> {
    /// Makes a job of one check.
    pub fn new(row: Row, work: impl FnOnce() -> Result<Outcome> + Send + 'a) -> Self {
        Self { row, work: Box::new(|| vec![work().unwrap_or_else(Outcome::failed)]) }
    }
}

impl Row {
    fn name(&self) -> &str {
        match self {
            Self::Problem(name) => name,
            Self::Library => "library",
            Self::Layout => "layout",
        }
    }

    /// Returns the text that the row shows in place of the columns, or `None` for a problem's row.
    /// `passed` is the number of the row's tests that have passed.
    fn words(&self, passed: usize) -> Option<String> {
        match self {
            Self::Problem(_) => None,
            Self::Library => Some(plural(passed, "test")),
            Self::Layout if passed == 0 => Some(String::new()),
            Self::Layout => Some("all cases and rules have a solution".to_owned()),
        }
    }
}

/// Runs the jobs in parallel and prints their rows in order. Jobs that share a row must be next to
/// each other in `jobs`.
pub fn run_all(jobs: Vec<Job>) -> ExitCode {
    let (senders, receivers): (Vec<_>, Vec<_>) = jobs.iter().map(|_| mpsc::channel()).unzip();
    let rows = jobs.iter().map(|job| job.row.clone()).zip(receivers).collect_vec();
    let task = Task::new("testing");
    let columns = Columns::start(rows.iter().map(|(row, _)| row.name()));
    let waiting = Mutex::new(jobs.into_iter().zip(senders));
    let next = || waiting.lock().expect("nothing panics with the lock").next();
    let mut all: Vec<Outcome> = Vec::new();
    let total = |outcomes: &[Outcome], of: fn(&Outcome) -> usize| outcomes.iter().map(of).sum();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                while let Some((job, sender)) = next() {
                    let _ = sender.send((job.work)());
                }
            });
        }
        for receivers in rows.chunk_by(|a, b| a.0 == b.0) {
            let row = &receivers[0].0;
            let name = row.name();
            task.set(format!("testing {name}"));
            let outcomes = receivers.iter().flat_map(|(_, it)| wait(it, name)).collect_vec();
            pause(|| columns.print(name, row.words(total(&outcomes, |it| it.passed)), &outcomes));
            all.extend(outcomes);
        }
    });
    drop(task);
    let failed: usize = total(&all, |it| it.failures.len());
    let warnings = match total(&all, |it| warning::lines(&it.warnings).len()) {
        0 => String::new(),
        count => format!(", {}", plural(count, "warning")),
    };
    println!("{} passed, {failed} failed{warnings}", total(&all, |it| it.passed));
    ExitCode::from(u8::from(failed > 0))
}

/// Waits for the outcomes of a job in the row `name`. A job that has panicked counts as failed.
fn wait(receiver: &Receiver<Vec<Outcome>>, name: &str) -> Vec<Outcome> {
    let received = receiver.recv_timeout(LONG).or_else(|_| {
        pause(|| eprintln!("note: still testing {name}"));
        receiver.recv()
    });
    received.unwrap_or_else(|error| vec![Outcome::failed(error.into())])
}
