//! The job that runs a solution on its cases and on its largest input.

use super::columns::usage_cell;
use super::jobs::Job;
use super::outcome::Outcome;
use super::suite::{Entry, Suite};
use crate::judging::grader::Judgement;
use crate::judging::largest::Largest;
use crate::judging::report::report;
use crate::judging::usage::Usage;
use crate::project::cache::Digest;
use crate::project::text_of;
use crate::text::tail;
use crate::warning::{self, Warning};
use crate::Case;
use anyhow::{Context, Error, Result};
use itertools::{chain, Itertools};
use std::cell::LazyCell;
use std::path::Path;
use std::time::Duration;

/// The name under which the largest input is listed among a problem's cases.
pub const LARGEST: &str = "(largest)";
/// A run that is quicker than this is never timed again, since that takes one more compilation.
const WORTH_TIMING: Duration = Duration::from_millis(100);

/// The judgement of a run, and the report if the run fails.
type Judged = (Judgement, Option<String>);

/// The job runs only the cases for whose names `is_wanted` is true.
pub fn cases<'s>(
    suite: &'s Suite,
    entry: &'s Entry,
    is_wanted: impl Fn(&str) -> bool + Send + 's,
) -> Job<'s> {
    Job::new(entry.row(), move || {
        let found = &entry.problem.cases;
        let not_run = warning::lines(found.warning().as_slice());
        let outcome = found.at_least_one().and_then(|cases| {
            let cases = cases.iter().filter(|case| is_wanted(&case.name)).cloned().collect_vec();
            let largest = entry.largest.as_ref().filter(|_| is_wanted(LARGEST));
            let names = cases.iter().map(|case| &case.input_file).join("\n");
            let check = largest.map_or(Some(Digest::default()), Largest::digest);
            // A detailed report has a line for each case, so it always needs a run.
            let check = check.filter(|_| !suite.in_detail).map(|digest| digest.with_bytes(names));
            suite.cached(check, &[entry], || Ok(run(suite, entry, &cases, largest)))
        });
        let mut outcome = outcome.unwrap_or_else(Outcome::failed);
        outcome.warnings.extend(not_run);
        Ok(outcome)
    })
}

/// Runs the solution on `cases` and on the largest input. In a detailed report, the outcome's
/// notes hold each case's verdict, time and memory. For a case that passed, they also hold the
/// solution's stderr and the remarks of the checker or the interactor.
fn run(suite: &Suite, entry: &Entry, cases: &[Case], largest: Option<&Largest>) -> Outcome {
    let Entry { grader, solution, .. } = entry;
    let without_assertions = LazyCell::new(|| suite.without_assertions(entry));
    // Debug assertions find faults, but they cost time, and a judge runs without them. So a right
    // run that is the slowest so far is repeated without them, for its time. If that does not work,
    // the first run counts.
    let timed = |peak: Usage, judge: &dyn Fn(&Path) -> Result<Judged>| -> Result<Judged> {
        let first = judge(&solution.path)?;
        if first.0.fault.is_some() || first.0.execution.usage.cpu < peak.cpu.max(WORTH_TIMING) {
            return Ok(first);
        }
        let second = without_assertions.as_ref().ok().and_then(|it| judge(&it.path).ok());
        Ok(second.filter(|(judgement, _)| judgement.fault.is_none()).unwrap_or(first))
    };
    let on_largest = |peak: Usage, largest: &Largest| -> Result<Judged> {
        let (title, trial) = (&largest.title, largest.trial()?);
        timed(peak, &|program| {
            let judgement = grader.run(program, &trial).with_context(|| title.clone())?;
            let report = report(grader, &trial, &judgement, "expected");
            Ok((judgement, report.map(|report| format!("{title}: {report}"))))
        })
    };
    let names = chain(cases.iter().map(|it| &*it.name), largest.map(|_| LARGEST)).collect_vec();
    let width = names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
    let (mut outcome, mut peak) = (Outcome::default(), Usage::default());
    let mut warnings: Vec<Warning> = Vec::new();
    let mut details: Vec<String> = Vec::new();
    for (at, name) in names.iter().enumerate() {
        let result = match largest.filter(|_| at == cases.len()) {
            Some(largest) => on_largest(peak, largest),
            None => timed(peak, &|program| cases[at].judged(grader, program)),
        };
        let (Judgement { execution, remarks, warnings: own, .. }, report) = match result {
            Ok(judged) => judged,
            Err(error) => {
                outcome.failures.push(error);
                continue;
            }
        };
        peak = peak.max(execution.usage);
        let verdict = if report.is_none() { "ok" } else { "FAILED" };
        details.push(format!("{verdict:6} {name:width$}  {}", execution.usage));
        if let Some(report) = report {
            outcome.failures.push(Error::msg(report));
            continue;
        }
        outcome.passed += 1;
        warnings.extend(own.into_iter().map(|warning| warning.on(name)));
        details.push(remarks);
        if !execution.stderr.is_empty() {
            details.push(tail("stderr", &text_of(&execution.stderr)));
        }
    }
    warnings.extend(grader.warning_about(cases).filter(|_| outcome.failures.is_empty()));
    warnings.extend(peak.warning(grader.limits, Usage::USUAL_LIMITS));
    outcome.notes = if suite.in_detail { details } else { Vec::new() };
    outcome.warnings = warning::lines(&warnings);
    outcome.cells.cases = names.len().to_string();
    outcome.cells.usage = usage_cell(peak, grader.limits);
    outcome
}
