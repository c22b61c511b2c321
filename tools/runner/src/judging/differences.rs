//! Showing how an output differs from the expected one.

use super::compare::{differs_in_a_whole_number, error_of, words, Comparison, Difference};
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

/// A key of `judge.toml`, what it lets differ, and how it changes a comparison.
type Key = (&'static str, &'static str, fn(&mut Comparison));

const KEYS: [Key; 3] = [
    ("`ignore_whitespace = true`", "whitespace", |how| how.ignore_whitespace = true),
    ("`ignore_case = true`", "upper and lower case", |how| how.ignore_case = true),
    ("`tolerance`", "how its numbers are written", |how| _ = how.tolerance.get_or_insert(1e-6)),
];

/// Returns the headline for an output that differs from the expected one. If some keys in
/// `judge.toml` would make the output pass, the text names the fewest such keys.
pub(super) fn how_it_differs(how: Comparison, expected: &[u8], printed: &[u8]) -> String {
    let would_pass = |keys: &Vec<&Key>| {
        let mut looser = how;
        keys.iter().for_each(|(_, _, set)| set(&mut looser));
        looser.accepts(expected, printed)
    };
    if let Some(keys) = KEYS.iter().powerset().skip(1).find(would_pass) {
        return format!(
            "the output differs only in {}\nIf the judge allows that, set {} in judge.toml.",
            keys.iter().map(|(_, what, _)| what).join(" and in "),
            keys.iter().map(|(key, _, _)| key).join(" and "),
        );
    }
    let advice = " in a whole number\n\
        Two whole numbers must be equal, whatever the `tolerance`. If the statement allows an \
        error here, write the expected number with a point: `7.0` allows one.";
    let is_whole = differs_in_a_whole_number(how, expected, printed);
    format!("the output differs{}", if is_whole { advice } else { "" })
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
    let unit = if how.ignore_whitespace { "word" } else { "line" };
    let mut text = match first.len() + all.count() {
        0 => return String::new(),
        1 => format!("1 {unit} differs (- {minus}, + {plus}):\n"),
        count => format!("{count} {unit}s differ (- {minus}, + {plus}):\n"),
    };
    for difference in first {
        text += &format!("  {unit} {}", difference.line);
        if let Some((line, at)) = difference.printed.filter(|&(_, at)| at > AROUND) {
            text +=
                &format!(", column {}", String::from_utf8_lossy(&line[..at]).chars().count() + 1);
        }
        text += &(number_at_fault(how, &difference).unwrap_or_default() + "\n");
        for (sign, side) in [('-', difference.expected), ('+', difference.printed)] {
            text.extend(side.map(|(line, at)| format!("  {sign}{}\n", excerpt(line, at))));
        }
    }
    text
}

/// If a line differs in a number that is outside the tolerance, this says which and by how much.
fn number_at_fault(how: Comparison, difference: &Difference) -> Option<String> {
    let tolerance = how.tolerance?;
    let ((expected, left), (printed, right)) = difference.expected.zip(difference.printed)?;
    let error = error_of(words(&expected[left..]).next()?, words(&printed[right..]).next()?)?;
    let word = words(&printed[..right]).count() + 1;
    let place = if how.ignore_whitespace { String::new() } else { format!(", word {word}") };
    (error > tolerance)
        .then(|| format!("{place}: the error is {error:.3e}, and the tolerance is {tolerance:e}"))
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
