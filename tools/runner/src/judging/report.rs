//! Saying what is wrong with a run.

use super::differences::{differences, how_it_differs};
use super::grader::Grader;
use super::judgement::{Fault, Judgement};
use super::trial::Trial;
use crate::project::text_of;
use crate::text::{section, tail};

const STACK: &str =
    "the program overflowed its stack. Look for an endless recursion, or a large local array";
const THREAD: &str = ". If the recursion should be so deep, run it on a thread with a big enough \
                      stack: docs/workflow.md shows how";
const WRAPS: &str = "A judge does not check for overflows, so there the number wraps in silence. \
    Use a wider type, or if it should wrap, write `wrapping_add`, `wrapping_sub`, `wrapping_mul` or \
    another `wrapping_` method.\n";
const JUDGES_BUILD: &str =
    "This run is of the judge's build, which has no overflow checks and no debug assertions. As on \
    a judge, it runs in an empty folder and without cargo's variables.\n";

/// Returns the report on a failed run, with all that helps to find the fault, or `None` for a pass.
/// `oracle_name` says who gave the expected output.
pub fn report(
    grader: &Grader,
    trial: &Trial,
    judgement: &Judgement,
    oracle_name: &str,
) -> Option<String> {
    let Judgement { fault, excess, execution, dialogue, .. } = judgement;
    let excess: String = excess.iter().map(|line| format!("{line}\n")).collect();
    let build = if judgement.is_of_judges_build { JUDGES_BUILD } else { "" };
    let Some(fault) = fault else {
        return (!excess.is_empty()).then(|| excess + build);
    };
    let printed = &execution.stdout;
    let stderr = text_of(&execution.stderr);
    let expected = trial.answer();
    let headline = match fault {
        Fault::Ending if execution.overflowed_its_stack() => {
            // No thread can help a program that is over its memory limit.
            format!("{STACK}{}", if excess.is_empty() { THREAD } else { "" })
        }
        Fault::Ending => format!("the program {}", execution.ending),
        Fault::Differs => how_it_differs(grader.comparison, expected, printed),
        Fault::NoAnswer => "there is no answer to compare with".to_owned(),
        Fault::Rejection(rejection) => rejection.trim_end().to_owned(),
    };
    let shown = || section("printed", &String::from_utf8_lossy(printed));
    let output = match dialogue {
        Some(dialogue) => dialogue.clone(),
        None if trial.expected.is_none() || (grader.has_helper() && expected.is_empty()) => shown(),
        None if grader.has_helper() => shown() + &section(oracle_name, &text_of(expected)),
        None => differences(grader.comparison, expected, printed, oracle_name, "printed"),
    };
    let input = section("input", &text_of(&trial.input));
    let wraps = if stderr.lines().any(tells_of_an_overflow) { WRAPS } else { "" };
    Some(format!("{excess}{headline}\n{build}{input}{output}{}{wraps}", tail("stderr", &stderr)))
}

/// Whether a line is the message of an overflow check. A division that overflows is left out, since
/// it panics on a judge too.
fn tells_of_an_overflow(line: &str) -> bool {
    let verb = line.strip_prefix("attempt to ").and_then(|it| it.strip_suffix(" with overflow"));
    verb.is_some_and(|verb| verb != "divide" && !verb.ends_with("remainder"))
}
