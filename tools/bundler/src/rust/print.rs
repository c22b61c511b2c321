//! Prints tokens as text, either readable or as short as possible. Literals are copied as they are.

use super::tokens::tokenize;
use anyhow::Result;
use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};

const LINE_LENGTH: usize = 400;

/// Formats the code for people to read. It indents with tabs, because spaces would be a third of
/// the file. The outermost module adds no indentation.
pub fn readable(stream: TokenStream) -> Result<String> {
    let spaced = prettyplease::unparse(&syn::parse2(stream)?);
    let tabbed = spaced.lines().map(|line| {
        let depth = (line.len() - line.trim_start_matches(' ').len()) / 4;
        format!("{}{}\n", "\t".repeat(depth.saturating_sub(1)), &line[4 * depth..])
    });
    let tabbed: String = tabbed.collect();
    // If a string literal has indented lines, the tabs have changed it. Then the spaces must stay.
    let is_same = tokenize(&tabbed)?.to_string() == tokenize(&spaced)?.to_string();
    Ok(if is_same { tabbed } else { spaced })
}

/// Prints the code with only the spaces that its tokens need.
pub fn minified(stream: TokenStream) -> String {
    let mut text = String::new();
    append(stream, &mut text);
    text + "\n"
}

fn append(stream: TokenStream, text: &mut String) {
    let mut previous: Option<TokenTree> = None;
    for token in stream {
        if previous.is_some_and(|previous| would_merge(&previous, &token)) {
            text.push(' ');
        }
        if let TokenTree::Group(group) = &token {
            let (open, close) = match group.delimiter() {
                Delimiter::Parenthesis => ("(", ")"),
                Delimiter::Brace => ("{", "}"),
                Delimiter::Bracket => ("[", "]"),
                Delimiter::None => (" ", " "),
            };
            *text += open;
            append(group.stream(), text);
            *text += close;
            if text.lines().next_back().is_some_and(|line| line.len() > LINE_LENGTH) {
                text.push('\n');
            }
        } else {
            *text += &token.to_string();
        }
        previous = Some(token);
    }
}

fn would_merge(left: &TokenTree, right: &TokenTree) -> bool {
    use TokenTree::{Ident, Literal, Punct};
    match (left, right) {
        (Ident(_) | Literal(_), Ident(_) | Literal(_)) => true,
        // Rust reserves `x'a` and `x#`, so these need a space. So does `1.` before a dot, which
        // would read as `1..`.
        (Ident(_), Punct(mark)) => matches!(mark.as_char(), '\'' | '#'),
        (Literal(number), Punct(_)) => number.to_string().ends_with('.'),
        (Punct(left), Punct(right)) => {
            let stands_alone = |mark: char| matches!(mark, ',' | ';');
            left.spacing() == Spacing::Alone
                && !stands_alone(left.as_char())
                && !stands_alone(right.as_char())
        }
        _ => false,
    }
}
