//! Putting a position into a sentence. A position may have several lines, as a board has.

use anstream::adapter::strip_str;
use itertools::Itertools;

/// Joins the parts from left to right. The lines of a part stay under each other.
pub(super) fn beside(parts: &[&str]) -> String {
    let width = |line: &String| strip_str(line).to_string().chars().count();
    let mut lines: Vec<String> = Vec::new();
    for part in parts {
        // A comma or a full stop after the first row of a board would look like one more cell.
        let is_words_after_a_board = lines.len() > 1 && part.lines().count() == 1;
        let part = if is_words_after_a_board { part.trim_start_matches([',', '.']) } else { part };
        let column = lines.iter().map(width).max().unwrap_or(0);
        lines.resize(lines.len().max(part.lines().count()), String::new());
        for (line, more) in lines.iter_mut().zip(part.lines()) {
            *line += &(" ".repeat(column - width(line)) + more);
        }
    }
    lines.iter().join("\n")
}
