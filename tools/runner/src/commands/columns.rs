//! The lines that `just test` prints. They fit 80 columns.

use super::outcome::Outcome;
use crate::judging::usage::Usage;
use crate::project::limits::Limits;
use crate::text::plural;
use crate::warning;
use anstream::println;
use itertools::{chain, Itertools};

/// The greatest width of the column of names. A longer name gets a line of its own, so that it does
/// not push the other columns to the right.
const WIDEST_NAME: usize = 16;
/// Each check shows the reports of only this many failures, and counts the others.
const MOST_REPORTS: usize = 8;
const HEADER: &str = "cases  rules    ms/limit      KB/limit";

pub struct Columns {
    name_width: usize,
}

impl Columns {
    /// Prints the header for the rows with these names.
    pub fn start<'a>(names: impl Iterator<Item = &'a str>) -> Self {
        let widths = names.map(|name| name.chars().count()).filter(|&it| it <= WIDEST_NAME);
        let columns = Self { name_width: widths.fold("problem".len(), usize::max) };
        columns.line("", "problem", HEADER);
        columns
    }

    /// Prints a row, and under it the notes, the warnings and the failures. A row that is not a
    /// problem, such as the library's row, shows the text `words` in place of the columns.
    pub fn print(&self, name: &str, words: Option<String>, outcomes: &[Outcome]) {
        let cell = |of: fn(&Outcome) -> &String| outcomes.iter().map(of).join("");
        let cases = cell(|it| &it.cases);
        let rules = cell(|it| &it.rules);
        let usage = cell(|it| &it.usage);
        let ran = || outcomes.iter().filter(|it| it.passed > 0 || !it.failures.is_empty());
        let cached = match ran().filter(|it| it.is_cached).count() {
            0 => "",
            count if count == ran().count() => " (cached)",
            _ => " (partly cached)",
        };
        let has_passed = outcomes.iter().all(|it| it.failures.is_empty());
        let text = words.unwrap_or_else(|| format!("{cases:>5} {rules:>6} {usage:27}")) + cached;
        self.line(if has_passed { "ok" } else { "FAILED" }, name, &text);
        let notes = outcomes.iter().flat_map(|it| chain(&it.details, &it.notes));
        let notes = notes.flat_map(|note| note.lines());
        let warnings = outcomes.iter().flat_map(|it| warning::lines(&it.warnings));
        chain(notes.map(String::from), warnings).for_each(|line| println!("       {line}"));
        for Outcome { failures, .. } in outcomes {
            for failure in failures.iter().take(MOST_REPORTS) {
                println!("\n{}\n", format!("{failure:#}").trim_end());
            }
            if failures.len() > MOST_REPORTS {
                println!("... and {}\n", plural(failures.len() - MOST_REPORTS, "more failure"));
            }
        }
    }

    fn line(&self, verdict: &str, name: &str, text: &str) {
        let width = self.name_width;
        if name.chars().count() > width {
            println!("{verdict:6} {name}");
            return self.line("", "", text);
        }
        println!("{}", format!("{verdict:6} {name:width$} {text}").trim_end());
    }
}

/// The cell for a problem's time and memory, each with its limit.
pub fn usage_cell(usage: Usage, limits: Limits) -> String {
    let shown = |figure: u64| if figure > 0 { figure.to_string() } else { "-".to_owned() };
    let time = shown(usage.milliseconds());
    let memory = shown(usage.kilobytes);
    format!(
        "{time:>5}/{:<5} {memory:>7}/{:<7}",
        limits.milliseconds.amount, limits.kilobytes.amount
    )
}
