//! Pieces of text for the reports.

const MOST_LINES: usize = 30;
const MOST_COLUMNS: usize = 200;

/// A title, and the first lines of a text indented under it.
pub fn section(title: &str, text: &str) -> String {
    let more = text.lines().skip(MOST_LINES).count();
    let rest = (more > 0).then(|| format!("... and {more} more lines"));
    indented(title, text.lines().take(MOST_LINES).chain(rest.as_deref()))
}

/// Returns a title, with the last lines of a text indented under it. The last lines suit a
/// program's stderr, where the message of a panic is at the end.
pub fn tail(title: &str, text: &str) -> String {
    let skipped = text.lines().count().saturating_sub(MOST_LINES);
    indented(title, (skipped > 0).then_some("...").into_iter().chain(text.lines().skip(skipped)))
}

fn indented<'a>(title: &str, lines: impl Iterator<Item = &'a str>) -> String {
    let indent = |line: &str| format!("  {}\n", shortened(line, MOST_COLUMNS));
    match lines.map(indent).collect::<String>() {
        lines if lines.is_empty() => format!("{title}: (empty)\n"),
        lines => format!("{title}:\n{lines}"),
    }
}

/// Cuts a line after `most` characters, and marks the cut.
pub fn shortened(line: &str, most: usize) -> String {
    match line.char_indices().nth(most) {
        Some((end, _)) => format!("{} ...", &line[..end]),
        None => line.to_owned(),
    }
}

/// A count with its noun: `1 case`, `2 cases`.
pub fn plural(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
