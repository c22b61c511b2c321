//! The check that runs a solution on its cases and on its largest input.

use super::columns::usage_cell;
use super::entry::Entry;
use super::outcome::Outcome;
use super::passes::Passes;
use crate::judging::input::Input;
use crate::judging::judgement::Judgement;
use crate::judging::largest::Largest;
use crate::judging::strictness::Solved;
use crate::judging::usage::Usage;
use crate::project::cache::Digest;
use crate::project::text_of;
use crate::text::{plural, tail};
use crate::Problem;
use anyhow::{Context, Error, Result};
use itertools::Itertools;
use std::collections::HashMap;

const MOST_LISTED_FAILURES: usize = 50;

/// Runs only the inputs for whose names `is_wanted` is true.
pub fn cases(
    passes: &Passes,
    entry: &Entry,
    in_detail: bool,
    is_wanted: impl Fn(&str) -> bool,
) -> Outcome {
    let outcome = entry.problem.cases.at_least_one().and_then(|cases| {
        let mut inputs = Input::all(cases, entry.largest.as_ref());
        inputs.retain(|input| is_wanted(input.name()));
        let titles = inputs.iter().map(|input| input.title()).join("\n");
        let check = entry.largest.as_ref().map_or(Some(Digest::default()), Largest::digest);
        let check = check.map(|it| it.with_bytes(titles));
        // A detailed report has a line for each case, so it always needs a run.
        passes.cached(check, &[entry], in_detail, || {
            entry.builds.refuse_mixed_output()?;
            Ok(run(entry, &inputs, in_detail))
        })
    });
    let mut outcome = outcome.unwrap_or_else(Outcome::failed);
    let Problem { name, owner, cases, .. } = &entry.problem;
    outcome.notes.extend((name != owner).then(|| format!("uses the cases of {owner}")));
    outcome.warnings.extend(cases.warnings.clone());
    outcome
}

/// Runs the solution on the inputs. In a detailed report, the outcome's details hold each input's
/// verdict, time and memory. For one that passed, they also hold the solution's stderr and the
/// remarks of the checker or the interactor.
fn run(entry: &Entry, inputs: &[Input], in_detail: bool) -> Outcome {
    let width = inputs.iter().map(|input| input.name().chars().count()).max().unwrap_or(0);
    let mut outcome = Outcome::default();
    let mut peak = Usage::default();
    let mut details: Vec<String> = Vec::new();
    let mut dialogues: HashMap<&str, Vec<u8>> = HashMap::new();
    let mut waiting = inputs.iter();
    for &input in &mut waiting {
        let (judgement, report) = match judged(entry, input) {
            Ok(judged) => judged,
            Err(error) => {
                outcome.failures.push(error);
                continue;
            }
        };
        let name = input.name();
        let execution = judgement.execution;
        peak = peak.max(execution.usage);
        let verdict = if report.is_none() { "ok" } else { "FAILED" };
        if report.is_none() || outcome.failures.len() < MOST_LISTED_FAILURES {
            details.push(format!("{verdict:6} {name:width$}  {}", execution.usage));
        }
        if let Some(report) = report {
            outcome.failures.push(Error::msg(report));
            // The verdict is known, and each further input could take as long as this one.
            if judgement.was_stopped {
                outcome.was_stopped = true;
                break;
            }
            continue;
        }
        outcome.passed += 1;
        dialogues.insert(name, judgement.solutions_lines);
        let warnings = judgement.warnings.iter();
        outcome.warnings.extend(warnings.map(|it| it.kind.warning(format!("{name}: {}", it.fact))));
        outcome.notes.extend(judgement.note);
        details.push(judgement.remarks);
        if !execution.stderr.is_empty() {
            details.push(tail("stderr", &text_of(&execution.stderr)));
        }
    }
    let Entry { grader, problem, .. } = entry;
    if outcome.failures.is_empty() {
        let solved = problem.cases.all.iter().filter_map(|case| {
            let trial = case.trial().ok()?;
            let solutions_lines = dialogues.get(&*case.name).cloned();
            Some(Solved { output: trial.answer().to_vec(), trial, solutions_lines })
        });
        outcome.failures.extend(grader.require_strictness(solved).err());
    }
    outcome.details = if in_detail { details } else { Vec::new() };
    if waiting.len() > 0 {
        outcome
            .notes
            .push(format!("not run after that failure: {}", plural(waiting.len(), "case")));
    }
    outcome.cases = inputs.len().to_string();
    outcome.usage = usage_cell(peak, grader.limits);
    outcome
}

/// Returns the judgement of a run, and the report if the run fails.
fn judged(entry: &Entry, input: Input) -> Result<(Judgement, Option<String>)> {
    let Entry { grader, builds, problem, .. } = entry;
    let trial = input.trial()?;
    let judgement =
        builds.judge(grader, &trial, &problem.cases.all).context(input.title().to_owned())?;
    let report = input.report(grader, &trial, &judgement);
    Ok((judgement, report))
}
