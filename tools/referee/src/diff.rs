//! Saying what is wrong with a run.

use crate::Run;
use itertools::Itertools;
use std::fmt::Write;

const MOST_LINES: usize = 30;
const MOST_COLUMNS: usize = 200;

/// What a program should print.
#[derive(Clone, Copy)]
pub(crate) struct Expected<'a> {
    pub text: &'a str,
    /// Whether blanks count at the end of a line and of the output. On a judge they do not.
    pub exact: bool,
}

impl<'a> Expected<'a> {
    pub fn loosely(text: &'a str) -> Self {
        Self { text, exact: false }
    }

    pub fn accepts(self, printed: &str) -> bool {
        self.compared(printed) == self.compared(self.text)
    }

    /// A program that prints more than this cannot be right, and is stopped.
    pub fn most_bytes(self) -> usize {
        2 * self.text.len() + (4 << 20)
    }

    /// A text less what makes no difference.
    fn compared(self, text: &str) -> String {
        match self.exact {
            true => text.to_owned(),
            false => text.trim_end().lines().flat_map(|line| [line.trim_end(), "\n"]).collect(),
        }
    }
}

impl Run {
    /// Why this run is not a success that printed `expected`, in a few words.
    pub(crate) fn fault(&self, expected: Expected) -> Option<String> {
        let words = |text| str::split_whitespace(text);
        Some(match self.status {
            None if self.stdout.len() > expected.most_bytes() => format!(
                "the program flooded stdout, and was stopped after {} MB; \
                 does a loop print without reading?",
                expected.most_bytes() >> 20
            ),
            None => "the program hung, and was killed".to_owned(),
            Some(_) if self.stderr.contains("has overflowed its stack") => {
                "the program overflowed its stack. If the recursion should be so deep, run it on \
                 a thread with a big stack: docs/workflow.md shows how"
                    .to_owned()
            }
            Some(status) if !status.success() => format!("the program failed ({status})"),
            _ if expected.accepts(&self.stdout) => return None,
            _ if words(&self.stdout).eq(words(expected.text)) => {
                "the output differs only in whitespace".to_owned()
            }
            _ => "the output differs".to_owned(),
        })
    }

    /// The fault, if there is one, with the input, the lines that differ and stderr.
    pub(crate) fn report(&self, input: &str, expected: Expected) -> Option<String> {
        let fault = self.fault(expected)?;
        let (wanted, printed) = (expected.compared(expected.text), expected.compared(&self.stdout));
        // Answers stand line for line, so the n-th is compared with the n-th.
        let pairs = (1..).zip(wanted.lines().zip_longest(printed.lines()));
        let mut diff = String::new();
        for (number, pair) in pairs
            .filter(|(_, it)| it.as_ref().both().is_none_or(|(a, b)| a != b))
            .take(MOST_LINES / 3)
        {
            let (wanted, printed) =
                pair.map_any(|it| format!("-{it}\n"), |it| format!("+{it}\n")).or_default();
            diff += &format!("line {number}\n{wanted}{printed}");
        }
        Some(format!(
            "{fault}\n{}{}{}",
            section("input", input),
            section("first differences (- expected, + printed)", &diff),
            section("stderr", &self.stderr),
        ))
    }
}

/// A title and the start of a text, indented.
pub(crate) fn section(title: &str, text: &str) -> String {
    if text.is_empty() {
        return format!("{title}: (empty)\n");
    }
    let mut section = format!("{title}:\n");
    for line in text.lines().take(MOST_LINES) {
        let start: String = line.chars().take(MOST_COLUMNS).collect();
        let _ =
            writeln!(section, "  {start}{}", if start.len() < line.len() { " ..." } else { "" });
    }
    if let more @ 1.. = text.lines().skip(MOST_LINES).count() {
        let _ = writeln!(section, "  ... and {more} more lines");
    }
    section
}

/// A file's text, whichever way an editor or PowerShell saved it.
pub(crate) fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.replace("\r\n", "\n")
}
