//! Running checks on every core, and printing them in order: a line for each group, and one total.

use crate::judging::report::counted;
use crate::project::cache::Cache;
use anstream::{eprintln, println};
use anyhow::{Error, Result};
use itertools::Itertools;
use std::process::ExitCode;
use std::sync::{mpsc, Mutex};
use std::thread;
use std::time::Duration;

/// A solution that hangs is killed. Rules and tests may take any time, so the user is only told.
const LONG: Duration = Duration::from_secs(60);

/// One check. Those of a group stand side by side.
pub struct Job<'a> {
    group: String,
    work: Box<dyn FnOnce() -> Result<Outcome> + Send + 'a>,
}

#[derive(Default)]
pub struct Outcome {
    /// What was tested, in words. A group without any shows how many tests passed.
    pub summary: Option<String>,
    /// Lines to show below the group's own.
    pub notes: Vec<String>,
    pub passed: usize,
    pub failures: Vec<Error>,
    pub is_cached: bool,
}

impl<'a> Job<'a> {
    pub fn new(group: &str, work: impl FnOnce() -> Result<Outcome> + Send + 'a) -> Self {
        Self { group: group.to_owned(), work: Box::new(work) }
    }
}

impl Outcome {
    pub fn of(passed: usize, summary: impl Into<String>) -> Self {
        Self { passed, summary: Some(summary.into()), ..Self::default() }
    }

    pub fn failed(error: Error) -> Self {
        Self { failures: vec![error], ..Self::default() }
    }

    /// The pass in `memory`, unless it has to be `fresh`. Otherwise what `work` finds, which is
    /// remembered only if it passes.
    pub fn recalled(
        memory: Option<Cache>,
        fresh: bool,
        work: impl FnOnce() -> Result<Self>,
    ) -> Result<Self> {
        let Some(memory) = memory else { return work() };
        let known = memory.get().filter(|_| !fresh).and_then(|text| jzon::parse(&text).ok());
        if let Some((known, passed)) = known.as_ref().and_then(|it| Some((it, it[0].as_usize()?))) {
            let summary = known[1].as_str().map(String::from);
            return Ok(Self { passed, summary, is_cached: true, ..Self::default() });
        }
        memory.remove();
        let outcome = work()?;
        if outcome.failures.is_empty() {
            memory.put(&jzon::array![outcome.passed, outcome.summary.clone()].dump())?;
        }
        Ok(outcome)
    }
}

pub fn run_all(jobs: Vec<Job>) -> ExitCode {
    let (senders, receivers): (Vec<_>, Vec<_>) = jobs.iter().map(|_| mpsc::channel()).unzip();
    let groups = jobs.iter().map(|job| job.group.clone()).zip(receivers).collect_vec();
    let waiting = Mutex::new(jobs.into_iter().zip(senders));
    let next = || waiting.lock().expect("nothing panics with the lock").next();
    let (mut passed, mut failed) = (0, 0);
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                while let Some((job, sender)) = next() {
                    let _ = sender.send((job.work)());
                }
            });
        }
        for group in groups.chunk_by(|a, b| a.0 == b.0) {
            let results = group.iter().map(|(name, receiver)| {
                receiver.recv_timeout(LONG).or_else(|_| {
                    eprintln!("note: still waiting for {name}. Do its rules or its tests loop?");
                    receiver.recv()
                })?
            });
            let outcomes =
                results.map(|result| result.unwrap_or_else(Outcome::failed)).collect_vec();
            print(&group[0].0, &outcomes);
            passed += outcomes.iter().map(|it| it.passed).sum::<usize>();
            failed += outcomes.iter().map(|it| it.failures.len()).sum::<usize>();
        }
    });
    println!("{passed} passed, {failed} failed");
    ExitCode::from(u8::from(failed > 0))
}

fn print(group: &str, outcomes: &[Outcome]) {
    let failures = outcomes.iter().flat_map(|it| &it.failures).collect_vec();
    let summary = match outcomes.iter().flat_map(|it| &it.summary).join(", ") {
        words if words.is_empty() => counted(outcomes.iter().map(|it| it.passed).sum(), "test"),
        words => words,
    };
    let ran = || outcomes.iter().filter(|it| it.passed > 0 || !it.failures.is_empty());
    let cached = match ran().filter(|it| it.is_cached).count() {
        0 => "",
        count if count == ran().count() => " (cached)",
        _ => " (partly cached)",
    };
    println!("{:6} {group:8} {summary}{cached}", if failures.is_empty() { "ok" } else { "FAILED" });
    let notes = outcomes.iter().flat_map(|it| &it.notes).flat_map(|note| note.lines());
    notes.for_each(|line| println!("       {line}"));
    failures.iter().for_each(|failure| println!("\n{}\n", format!("{failure:#}").trim_end()));
}
