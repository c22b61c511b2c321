//! Saying what is wrong with a run.

use super::compare::{words, Comparison};
use super::judge::{Fault, Judge, Trial, Verdict};
use super::process::Ending;
use crate::project::text_of;
use itertools::Itertools;

const MOST_LINES: usize = 30;
const MOST_COLUMNS: usize = 200;
const MOST_DIFFERENCES: usize = 8;
/// So many bytes of a line are shown on each side of its first difference.
const AROUND: usize = 40;
/// What std prints, on every system.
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

/// The fault, with all that helps to find it. `oracle_name` is who gave the expected output.
pub fn report(
    judge: &Judge,
    trial: &Trial,
    verdict: &Verdict,
    oracle_name: &str,
) -> Option<String> {
    let (printed, stderr) = (&verdict.execution.stdout, text_of(&verdict.execution.stderr));
    let expected = trial.expected.as_deref().unwrap_or_default();
    let fault = verdict.fault.as_ref()?;
    let headline = match (fault, verdict.execution.ending) {
        (Fault::Ending, Ending::Exited(_)) if stderr.contains(OVERFLOW) => {
            "the program overflowed its stack. If the recursion should be so deep, run it on a \
             thread with a big stack: docs/workflow.md shows how"
                .to_owned()
        }
        (Fault::Ending, ending) => format!("the program {ending}"),
        (Fault::Differs, _) if words(printed).eq(words(expected)) => {
            "the output differs only in whitespace".to_owned()
        }
        (Fault::Differs, _) => "the output differs".to_owned(),
        (Fault::NoAnswer, _) => "there is no answer to compare with".to_owned(),
        (Fault::Rejection(rejection), _) => rejection.trim_end().to_owned(),
    };
    let shown = || section("printed", &String::from_utf8_lossy(printed));
    let output = match &verdict.dialogue {
        Some(dialogue) => dialogue.clone(),
        None if trial.expected.is_none() || (judge.has_helper() && expected.is_empty()) => shown(),
        None if judge.has_helper() => shown() + &section(oracle_name, &text_of(expected)),
        None => differences(judge.comparison, expected, printed, oracle_name, "printed"),
    };
    let input = section("input", &text_of(&trial.input));
    Some(format!("{headline}\n{input}{output}{}", ending("stderr", &stderr)))
}

/// How many lines differ, and the first of them. `minus` and `plus` name the two sides.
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

/// The part of a line around the byte `at`, with names for what cannot be seen.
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

/// A title and the start of a text, indented.
pub fn section(title: &str, text: &str) -> String {
    let more = text.lines().skip(MOST_LINES).count();
    let rest = (more > 0).then(|| format!("... and {more} more lines"));
    indented(title, text.lines().take(MOST_LINES).chain(rest.as_deref()))
}

/// The same with the end of the text, where a panic is.
pub fn ending(title: &str, text: &str) -> String {
    let skipped = text.lines().count().saturating_sub(MOST_LINES);
    indented(title, (skipped > 0).then_some("...").into_iter().chain(text.lines().skip(skipped)))
}

fn indented<'a>(title: &str, lines: impl Iterator<Item = &'a str>) -> String {
    let cut = |line: &str| match line.char_indices().nth(MOST_COLUMNS) {
        Some((end, _)) => format!("  {} ...\n", &line[..end]),
        None => format!("  {line}\n"),
    };
    match lines.map(cut).collect::<String>() {
        lines if lines.is_empty() => format!("{title}: (empty)\n"),
        lines => format!("{title}:\n{lines}"),
    }
}

/// `1 case`, `2 cases`.
pub fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}
