//! Saying what is wrong with a run.

use crate::Run;
use similar::TextDiff;
use std::fmt::Write;
use std::time::Duration;

const MOST_LINES: usize = 30;
const MOST_COLUMNS: usize = 200;

impl Run {
    /// Why this run is not a success that printed `expected`, in a few words.
    pub(crate) fn fault(&self, expected: &str) -> Option<String> {
        Some(match self.status {
            None => "the program hung, and was killed".to_owned(),
            Some(status) if !status.success() => format!("the program failed ({status})"),
            _ if self.stdout == expected => return None,
            _ if self.stdout.split_whitespace().eq(expected.split_whitespace()) => {
                "the output differs only in whitespace".to_owned()
            }
            _ => "the output differs".to_owned(),
        })
    }

    /// The fault, if there is one, with the input, a line diff and stderr.
    pub(crate) fn report(&self, input: &str, expected: &str) -> Option<String> {
        let fault = self.fault(expected)?;
        let diff = TextDiff::configure()
            .timeout(Duration::from_secs(1))
            .diff_lines(expected, self.stdout.as_str())
            .unified_diff()
            .to_string();
        // Blanks at the end of a line would not show.
        let diff = diff.lines().map(|line| match line.starts_with(['+', '-']) {
            true if line.ends_with(char::is_whitespace) => format!("{line}$\n"),
            _ => format!("{line}\n"),
        });
        Some(format!(
            "{fault}\n{}{}{}",
            section("input", input),
            section("diff (- expected, + printed)", &diff.collect::<String>()),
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
