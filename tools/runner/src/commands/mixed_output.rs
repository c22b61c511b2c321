//! The check that a solution does not print both with `Judge::answer` and by itself.
//!
//! `answer` holds its lines back in a buffer, so other output would overtake them. The cases may
//! never take the branch that prints, so this check reads the source.

use super::entry::Entry;
use crate::project::{text_of, LIBRARY};
use anyhow::{bail, Result};
use fs_err as fs;
use itertools::Itertools;
use proc_macro2::{Delimiter, TokenStream, TokenTree};

const WAYS_TO_PRINT: [&str; 3] = [" print !", " println !", " stdout ("];

pub fn refuse_mixed_output(Entry { problem, builds, own_sources, .. }: &Entry) -> Result<()> {
    let read = |file| fs::read(file).map(|bytes| code_in(&text_of(&bytes)));
    let own: TokenStream = own_sources.iter().map(read).try_collect()?;
    let solution = spaced(own);
    if !calls_answer(&solution) {
        return Ok(());
    }
    for file in &builds.checked.sources {
        let caller = (!own_sources.contains(file)).then_some(&*solution);
        if let Some(line) = first_print(read(file)?, caller) {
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

/// Whether the [`spaced`] code of a `solution` calls the `answer` of the library's `Judge`.
pub(super) fn calls_answer(solution: &str) -> bool {
    let words = || solution.split(' ').filter(|it| !["=", ":", "&", "mut"].contains(it));
    if !(words().contains(LIBRARY) && words().contains("judge") && words().contains("Judge")) {
        return false;
    }
    // Where the solution has a method of its own with that name, the variable must be a `Judge`.
    let mut judges = words().tuple_windows().filter(|&(_, next)| next == "Judge");
    solution.contains(" Judge : : answer ")
        || (solution.contains(" . answer (") && !solution.contains(" fn answer "))
        || judges.any(|(name, _)| solution.contains(&format!(" {name} . answer (")))
}

/// Returns the number of the first line that prints. If `code` is a library, only the functions and
/// macros count that the [`spaced`] code of its `caller` calls.
pub(super) fn first_print(code: TokenStream, caller: Option<&str>) -> Option<usize> {
    let mut so_far = String::new();
    let mut is_called = false;
    outside_tests(code).find_map(|Token { text, line, inner }| {
        if so_far.ends_with(" fn") || so_far.ends_with(" macro_rules !") {
            let has = |mark: &str| caller.is_some_and(|it| it.contains(&format!(" {text} {mark}")));
            is_called = text != "main" && (has("(") || has("!"));
        }
        so_far += &format!(" {text}");
        if caller.is_none() && WAYS_TO_PRINT.iter().any(|way| so_far.ends_with(way)) {
            return Some(line);
        }
        let caller = caller.filter(|_| !is_called);
        is_called &= text != "{";
        first_print(inner, caller)
    })
}

/// A source that is not Rust, such as a file for `include_str!`, may have no code.
pub(super) fn code_in(source: &str) -> TokenStream {
    source.parse().unwrap_or_default()
}

/// Returns the texts of all tokens outside the tests, each after one space.
pub(super) fn spaced(code: TokenStream) -> String {
    outside_tests(code).map(|token| format!(" {}{}", token.text, spaced(token.inner))).collect()
}

/// A group in brackets is one token. Its `text` is `{` or else `(`, and `inner` is its content.
struct Token {
    text: String,
    line: usize,
    inner: TokenStream,
}

impl Token {
    fn new(tree: TokenTree) -> Self {
        let text = match &tree {
            TokenTree::Group(group) if group.delimiter() == Delimiter::Brace => "{".to_owned(),
            TokenTree::Group(_) => "(".to_owned(),
            // The words in a string are not code.
            TokenTree::Literal(_) => "0".to_owned(),
            _ => tree.to_string(),
        };
        let inner = if let TokenTree::Group(it) = &tree { it.stream() } else { TokenStream::new() };
        Self { text, line: tree.span().start().line, inner }
    }
}

fn outside_tests(code: TokenStream) -> impl Iterator<Item = Token> {
    let mut follows_hash = false;
    let mut is_in_a_test = false;
    code.into_iter().map(Token::new).filter(move |Token { text, inner, .. }| {
        let marks_a_test = || ["test", "cfg(test)"].contains(&&*inner.to_string().replace(' ', ""));
        let is_test = is_in_a_test || (follows_hash && marks_a_test());
        follows_hash = text == "#";
        is_in_a_test = is_test && text != "{" && text != ";";
        !is_test
    })
}
