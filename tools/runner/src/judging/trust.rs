//! Detecting a counterexample in which the expected answer may be wrong or missing, so that the
//! solution may not be at fault.
//!
//! Such a counterexample must not be saved, since a right solution could never pass it.

use super::compare::Comparison;
use super::conditions::Conditions;
use super::grader::Grader;
use super::trial::Trial;
use crate::project::text_of;
use crate::text::section;
use crate::Case;
use std::path::Path;

const NEEDS_ANSWERS: &str =
    "Nobody knows the answer to this input, so EXPECTED was empty, and the \
    verdict depends on it. So the checker or the interactor is wrong, or it needs answers: name a \
    `brute` force in judge.toml, or write the rules.\n";

/// Examines a failing `input` that has no expected output. `rejected` is the output that was
/// rejected on it. Returns an explanation if the checker or the interactor seems to need an answer.
pub fn needs_answers(
    grader: &Grader,
    program: &Path,
    conditions: Conditions,
    input: &[u8],
    rejected: Option<&[u8]>,
    cases: &[Case],
) -> Option<String> {
    let accepts = |input: &[u8], output: &[u8], expected: &[u8]| {
        grader.accepts(input, output, expected).unwrap_or(false)
    };
    // If the checker only compares the output with the expected output, it accepts the rejected
    // output when that same text is also given as the expected output.
    let only_compares =
        grader.checks_output() && rejected.is_some_and(|output| accepts(input, output, output));
    let passes =
        |trial: &Trial| grader.judge(program, trial, conditions).is_ok_and(|it| it.fault.is_none());
    let fails_without_its_answer = |trial: Trial| {
        if grader.is_interactive() {
            return passes(&trial) && !passes(&Trial { expected: None, ..trial });
        }
        !accepts(&trial.input, trial.answer(), &[])
    };
    let mut known = cases.iter().flat_map(Case::trial).filter(|it| !it.answer().is_empty());
    (only_compares || known.any(fails_without_its_answer)).then(|| NEEDS_ANSWERS.to_owned())
}

/// Looks for a sample on which the function `answer` is wrong, and returns both outputs as text for
/// a report. A sample for which `answer` returns `None` proves nothing, and is skipped.
pub fn wrong_sample(
    grader: &Grader,
    cases: &[Case],
    answer: impl Fn(&[u8]) -> Option<Vec<u8>>,
    oracle_name: &str,
) -> Option<String> {
    let loosely = Comparison { exact: false, ..grader.comparison };
    let mut samples = cases.iter().filter(|case| case.is_sample() && !grader.is_interactive());
    samples.find_map(|sample| {
        let trial = sample.trial().ok().filter(|trial| !trial.answer().is_empty())?;
        let expected = trial.answer();
        let given = answer(&trial.input)?;
        if loosely.accepts(expected, &given)
            || grader.accepts(&trial.input, &given, expected).ok()?
        {
            return None;
        }
        let expected = section(&format!("the output of {}", sample.name), &text_of(expected));
        Some(expected + &section(oracle_name, &text_of(&given)))
    })
}
