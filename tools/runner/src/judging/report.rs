//! Saying what is wrong with a run.

use super::compare::{different_whole_numbers, words, Comparison};
use super::grader::{Fault, Grader, Judgement, Trial};
use super::process::Ending;
use crate::project::text_of;
use crate::text::{section, tail};
use itertools::Itertools;

const MOST_DIFFERENCES: usize = 8;
/// This many bytes of a line are shown on each side of the line's first difference.
const AROUND: usize = 40;
/// This is part of std's message after a stack overflow, on every system.
const OVERFLOW: &str = "has overflowed its stack";
const NAMES: [(char, &str); 12] = [
    ('\0', "NUL"),
    ('\t', "tab"),
    ('\r', "carriage return"),
    ('\x1a', "Ctrl-Z"),
    ('\x1b', "escape"),
    ('\u{a0}', "no-break space"),
    ('\u{ad}', "soft hyphen"),
    ('\u{2009}', "thin space"),
    ('\u{200b}', "zero-width space"),
    ('\u{202f}', "narrow no-break space"),
    ('\u{3000}', "ideographic space"),
    ('\u{feff}', "byte order mark"),
];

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
    let Some(fault) = fault else {
        return (!excess.is_empty()).then_some(excess);
    };
    let (printed, stderr) = (&execution.stdout, text_of(&execution.stderr));
    let expected = trial.answer();
    let headline = match (fault, execution.ending) {
        (Fault::Ending, Ending::Exited(_)) if stderr.contains(OVERFLOW) => {
            "the program overflowed its stack. If the recursion should be so deep, run it on a \
             thread with a big stack: docs/workflow.md shows how"
                .to_owned()
        }
        (Fault::Ending, ending) => format!("the program {ending}"),
        (Fault::Differs, _) => how_it_differs(grader.comparison, expected, printed).to_owned(),
        (Fault::NoAnswer, _) => "there is no answer to compare with".to_owned(),
        (Fault::Rejection(rejection), _) => rejection.trim_end().to_owned(),
    };
    let shown = || section("printed", &String::from_utf8_lossy(printed));
    let output = match dialogue {
        Some(dialogue) => dialogue.clone(),
        None if trial.expected.is_none() || (grader.has_helper() && expected.is_empty()) => shown(),
        None if grader.has_helper() => shown() + &section(oracle_name, &text_of(expected)),
        None => differences(grader.comparison, expected, printed, oracle_name, "printed"),
    };
    let input = section("input", &text_of(&trial.input));
    Some(format!("{excess}{headline}\n{input}{output}{}", tail("stderr", &stderr)))
}

/// Returns the headline for an output that differs from the expected one. If a setting in
/// `judge.toml` would make the output pass, the text names that setting.
pub(super) fn how_it_differs(how: Comparison, expected: &[u8], printed: &[u8]) -> &'static str {
    let would_pass = |tolerance: Option<f64>, ignore_case: bool| {
        Comparison { tolerance, ignore_case, ..how }.accepts(expected, printed)
            && different_whole_numbers(expected, printed).is_none()
    };
    let usual_tolerance = how.tolerance.or(Some(1e-6));
    if words(printed).eq(words(expected)) {
        "the output differs only in whitespace"
    } else if would_pass(how.tolerance, true) {
        "the output differs only in upper and lower case\n\
         If the statement allows that, set `ignore_case = true` in judge.toml."
    } else if would_pass(usual_tolerance, how.ignore_case) {
        "the output differs only in how its numbers are written\n\
         If the statement allows an error, set `tolerance` in judge.toml."
    } else if would_pass(usual_tolerance, true) {
        "the output differs only in letter case and in how its numbers are written\n\
         If the statement allows that, set `ignore_case` and `tolerance` in judge.toml."
    } else {
        "the output differs"
    }
}

/// Says how many lines differ, and shows the first few. `minus` and `plus` name the two sides.
pub fn differences(
    how: Comparison,
    expected: &[u8],
    printed: &[u8],
    minus: &str,
    plus: &str,
) -> String {
    let mut all = how.differences(expected, printed);
    let first = all.by_ref().take(MOST_DIFFERENCES).collect_vec();
    let mut text = match first.len() + all.count() {
        0 => return String::new(),
        1 => format!("1 line differs (- {minus}, + {plus}):\n"),
        count => format!("{count} lines differ (- {minus}, + {plus}):\n"),
    };
    for difference in first {
        text += &format!("  line {}", difference.line);
        if let Some((line, at)) = difference.printed.filter(|&(_, at)| at > AROUND) {
            text +=
                &format!(", column {}", String::from_utf8_lossy(&line[..at]).chars().count() + 1);
        }
        text += "\n";
        for (sign, side) in [('-', difference.expected), ('+', difference.printed)] {
            text.extend(side.map(|(line, at)| format!("  {sign}{}\n", excerpt(line, at))));
        }
    }
    text
}

/// Returns the part of a line around the byte `at`. Invisible characters are replaced by their
/// names.
fn excerpt(line: &[u8], at: usize) -> String {
    let is_inside_a_character = |at: &usize| line.get(*at).is_some_and(|byte| byte >> 6 == 0b10);
    let boundary = |at: usize| at + (at..at + 3).take_while(is_inside_a_character).count();
    let start = if at > AROUND { boundary(at - AROUND) } else { 0 };
    let end = boundary(line.len().min(start + 2 * AROUND));
    let mut text = String::from(if start > 0 { "... " } else { "" });
    for chunk in line[start..end].utf8_chunks() {
        text.extend(chunk.valid().chars().map(visible));
        text.extend(chunk.invalid().iter().map(|byte| format!("<byte 0x{byte:02X}>")));
    }
    match text.strip_suffix(' ') {
        _ if end < line.len() => text + " ...",
        Some(rest) => format!("{rest}<space>"),
        None => text,
    }
}

fn visible(character: char) -> String {
    let code = u32::from(character);
    match NAMES.iter().find(|(named, _)| *named == character) {
        Some((_, name)) => format!("<U+{code:04X} {name}>"),
        None if character.escape_debug().len() > 2 => format!("<U+{code:04X}>"),
        None => character.to_string(),
    }
}
