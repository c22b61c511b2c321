//! Showing how an output differs from the expected one.

use super::compare::{differs_in_a_whole_number, words, Comparison};
use itertools::Itertools;

const MOST_DIFFERENCES: usize = 8;
/// This many bytes of a line are shown on each side of the line's first difference.
const AROUND: usize = 40;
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

/// Returns the headline for an output that differs from the expected one. If a setting in
/// `judge.toml` would make the output pass, the text names that setting.
pub(super) fn how_it_differs(how: Comparison, expected: &[u8], printed: &[u8]) -> &'static str {
    let would_pass = |tolerance: Option<f64>, ignore_case: bool| {
        Comparison { tolerance, ignore_case, ..how }.accepts(expected, printed)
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
    } else if differs_in_a_whole_number(how, expected, printed) {
        "the output differs in a whole number\n\
         Two whole numbers must be equal, whatever the `tolerance`. If the statement allows an \
         error here, write the expected number with a point: `7.0` allows one."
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
    if end < line.len() {
        return text + " ...";
    }
    text.strip_suffix(' ').map(|rest| format!("{rest}<space>")).unwrap_or(text)
}

fn visible(character: char) -> String {
    let code = u32::from(character);
    match NAMES.iter().find(|(named, _)| *named == character) {
        Some((_, name)) => format!("<U+{code:04X} {name}>"),
        None if character.escape_debug().len() > 2 => format!("<U+{code:04X}>"),
        None => character.to_string(),
    }
}
