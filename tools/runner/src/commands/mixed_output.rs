//! The check that a solution does not print both with `Judge::answer` and by itself.
//!
//! `answer` holds its lines back in a buffer, so other output would overtake them. The cases may
//! never take the branch that prints, so this check reads the source.

use super::entry::Entry;
use crate::project::{text_of, LIBRARY};
use anyhow::{bail, Result};
use fs_err as fs;
use itertools::Itertools;

const WAYS_TO_PRINT: [&str; 3] = ["print!", "println!", "stdout()"];

pub fn refuse_mixed_output(Entry { problem, builds, own_sources, .. }: &Entry) -> Result<()> {
    let read = |file| fs::read(file).map(|bytes| text_of(&bytes));
    let own: Vec<String> = own_sources.iter().map(read).try_collect()?;
    let solution = own.iter().flat_map(|text| code(text)).map(|(_, line)| line).join("\n");
    if !calls_answer(&solution) {
        return Ok(());
    }
    for file in &builds.checked.sources {
        let caller = (!own_sources.contains(file)).then_some(&*solution);
        if let Some(line) = first_print(&read(file)?, caller) {
            bail!(
                "{}, line {line}: this line prints by itself, and the solution also uses \
                 `Judge::answer`. The answers wait in a buffer, so this text can come out before \
                 them. Print all lines with `answer`, or none",
                problem.workspace.relative(file)
            );
        }
    }
    Ok(())
}

/// Whether `solution` calls the `answer` of the library's `Judge`.
pub(super) fn calls_answer(solution: &str) -> bool {
    let words = || solution.split(|c| !is_in_a_name(c)).filter(|it| !["", "mut"].contains(it));
    if !(words().contains(LIBRARY) && words().contains("judge") && words().contains("Judge")) {
        return false;
    }
    // Where the solution has a method of its own with that name, the variable must be a `Judge`.
    let mut judges = words().tuple_windows().filter(|&(_, next)| next == "Judge");
    solution.contains("Judge::answer")
        || (solution.contains(".answer(") && !solution.contains("fn answer("))
        || judges.any(|(name, _)| has_word(solution, &format!("{name}.answer(")))
}

/// Returns the number of the first line that prints. If `text` is a library, only the functions and
/// macros count that its `caller` names.
pub(super) fn first_print(text: &str, caller: Option<&str>) -> Option<usize> {
    let mut is_called = caller.is_none();
    for (number, line) in code(text) {
        let mut words =
            line.split(|c| !is_in_a_name(c)).filter(|it| !it.is_empty()).tuple_windows();
        let defined = words.find(|(word, _)| ["fn", "macro_rules"].contains(word));
        if let (Some((_, name)), Some(caller)) = (defined, caller) {
            is_called = name != "main"
                && ["(", "!"].iter().any(|it| has_word(caller, &format!("{name}{it}")));
        }
        if is_called && WAYS_TO_PRINT.iter().any(|way| has_word(&line, way)) {
            return Some(number);
        }
    }
    None
}

/// Returns the numbered lines of a source, without its comments and its tests.
fn code(text: &str) -> impl Iterator<Item = (usize, String)> + use<'_> {
    let mut is_in_a_comment = false;
    let mut is_in_a_test = false;
    (1..).zip(text.lines()).filter_map(move |(number, line)| {
        let line = if is_in_a_comment { line.split_once("*/")?.1 } else { line };
        let mut pieces = line.split("//").next().unwrap_or(line).split("/*");
        let mut line = pieces.next().unwrap_or_default().to_owned();
        is_in_a_comment = false;
        for piece in pieces {
            is_in_a_comment = !piece.contains("*/");
            line.extend(piece.split_once("*/").map(|(_, after)| after));
        }
        let is_test =
            is_in_a_test || line.starts_with("#[cfg(test)]") || line.starts_with("#[test]");
        let ends_an_item = line.trim_end().ends_with(['}', ';']) && !line.starts_with([' ', '\t']);
        is_in_a_test = is_test && !ends_an_item;
        (!is_test).then_some((number, line))
    })
}

/// Whether `code` has `word`, and not only as the end of a longer name.
fn has_word(code: &str, word: &str) -> bool {
    code.match_indices(word).any(|(at, _)| !code[..at].ends_with(is_in_a_name))
}

fn is_in_a_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}
