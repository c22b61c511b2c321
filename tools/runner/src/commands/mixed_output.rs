//! The check that a solution does not print both with `Judge::answer` and by itself.
//!
//! `answer` holds its lines back in a buffer, so other output would overtake them. The cases may
//! never take the branch that prints, so this check reads the source.

use crate::project::text_of;
use crate::Workspace;
use anyhow::{bail, Result};
use fs_err as fs;
use std::path::PathBuf;

const WAYS_TO_PRINT: [&str; 3] = ["print!", "println!", "stdout()"];

pub fn refuse_mixed_output(workspace: &Workspace, sources: &[PathBuf]) -> Result<()> {
    let mut texts: Vec<String> = Vec::new();
    for file in sources {
        texts.push(text_of(&fs::read(file)?));
    }
    if let Some((file, line)) = first_mixed_line(&texts) {
        bail!(
            "{}, line {line}: this line prints by itself, and the solution also uses \
             `Judge::answer`. The answers wait in a buffer, so this text can come out before \
             them. Print all lines with `answer`, or none",
            workspace.relative(&sources[file])
        );
    }
    Ok(())
}

/// If the `texts` call `Judge::answer`, this finds the first place that prints in another way.
/// Returns the index of its text, and the number of its line.
pub(super) fn first_mixed_line(texts: &[String]) -> Option<(usize, usize)> {
    let has =
        |part: &str| texts.iter().flat_map(|it| code(it)).any(|(_, line)| line.contains(part));
    // The solution may have a method of its own with the same name.
    let call = if has("fn answer(&") { "judge.answer(" } else { ".answer(" };
    if !(has("Judge") && (has(call) || has("Judge::answer"))) {
        return None;
    }
    let is_in_a_name = |c: char| c.is_alphanumeric() || c == '_';
    let prints = |line: &str| {
        let mut found = WAYS_TO_PRINT.iter().flat_map(|way| line.match_indices(way));
        found.any(|(at, _)| !line[..at].ends_with(is_in_a_name))
    };
    let first = |text: &String| Some(code(text).find(|(_, line)| prints(line))?.0);
    texts.iter().enumerate().find_map(|(index, text)| Some((index, first(text)?)))
}

/// Returns the numbered lines of a source, without its `//` comments and its tests.
fn code(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut is_in_a_test = false;
    let lines = text.lines().map(|line| line.split("//").next().unwrap_or(line).trim_end());
    (1..).zip(lines).filter(move |(_, line)| {
        let is_test =
            is_in_a_test || line.starts_with("#[cfg(test)]") || line.starts_with("#[test]");
        let ends_an_item = line.ends_with(['}', ';']) && !line.starts_with(char::is_whitespace);
        is_in_a_test = is_test && !ends_an_item;
        !is_test
    })
}
