//! Helpers for lists of tokens. The bundler works on tokens more than on syntax trees, because
//! tokens also cover the bodies of macros.

use anyhow::{anyhow, Result};
use proc_macro2::{Delimiter, Group, Ident, Spacing, TokenStream, TokenTree};
use std::ops::Range;

/// A range of a text, and what to put there.
pub type Edit = (Range<usize>, String);

/// A position in a list of tokens, from which the neighbouring tokens can be examined.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub tokens: &'a [TokenTree],
    pub index: usize,
}

impl<'a> Cursor<'a> {
    pub fn each(tokens: &'a [TokenTree]) -> impl Iterator<Item = Self> {
        (0..tokens.len()).map(move |index| Self { tokens, index })
    }

    pub fn token(self) -> &'a TokenTree {
        &self.tokens[self.index]
    }

    pub fn get(self, offset: isize) -> Option<&'a TokenTree> {
        self.tokens.get(self.index.checked_add_signed(offset)?)
    }

    /// Whether the token at `offset` is this identifier, keyword or punctuation mark.
    pub fn is(self, offset: isize, text: &str) -> bool {
        match self.get(offset) {
            Some(TokenTree::Ident(ident)) => ident == text,
            Some(TokenTree::Punct(mark)) => text.chars().eq([mark.as_char()]),
            _ => false,
        }
    }

    /// Whether `::` starts at `offset`.
    pub fn is_separator(self, offset: isize) -> bool {
        let joint = matches!(self.get(offset), Some(TokenTree::Punct(mark)) if mark.spacing() == Spacing::Joint);
        joint && self.is(offset, ":") && self.is(offset + 1, ":")
    }

    /// Whether this identifier is the first segment of a longer path.
    pub fn starts_path(self) -> bool {
        self.is_separator(1) && !self.is_separator(-2) && !self.is_member()
    }

    /// Whether this identifier names a crate after a leading `::`.
    pub fn starts_global_path(self) -> bool {
        let is_segment = |ident: &Ident| {
            syn::parse_str::<Ident>(&ident.to_string()).is_ok()
                || ["crate", "self", "Self", "super"].iter().any(|keyword| ident == keyword)
        };
        self.is_separator(-2)
            && !matches!(self.get(-3), Some(TokenTree::Ident(ident)) if is_segment(ident))
    }

    /// Whether this identifier is a field or method: after a dot, but not after `..`.
    pub fn is_member(self) -> bool {
        self.is(-1, ".") && !self.is(-2, ".")
    }

    /// Whether the token at `offset` is a group in braces.
    pub fn is_block(self, offset: isize) -> bool {
        matches!(self.get(offset), Some(TokenTree::Group(it)) if it.delimiter() == Delimiter::Brace)
    }

    /// This token and those after it.
    pub fn onward(self) -> impl Iterator<Item = Self> {
        Self::each(self.tokens).skip(self.index)
    }

    /// Whether this identifier is the name in a macro call.
    pub fn calls_macro(self) -> bool {
        self.is(1, "!") && matches!(self.get(2), Some(TokenTree::Group(_)))
    }
}

pub fn tokenize(text: &str) -> Result<TokenStream> {
    text.parse().map_err(|error: proc_macro2::LexError| {
        anyhow!("line {} has an unmatched bracket or quote", error.span().start().line)
    })
}

pub fn edited(mut text: String, mut edits: Vec<Edit>) -> String {
    edits.sort_by_key(|(range, _)| range.start);
    for (range, replacement) in edits.into_iter().rev() {
        text.replace_range(range, &replacement);
    }
    text
}

/// Returns the edit that deletes `range`. If nothing else is on its lines, they are deleted too.
pub fn deletion(text: &str, range: Range<usize>) -> Edit {
    let before = text[..range.start].trim_end_matches([' ', '\t']);
    let starts_line = before.is_empty() || before.ends_with('\n');
    let has_own_lines = starts_line && text[range.end..].starts_with('\n');
    (if has_own_lines { before.len()..range.end + 1 } else { range }, String::new())
}

/// The tokens at every depth, without the brackets.
pub fn flattened(stream: TokenStream) -> Vec<TokenTree> {
    let parts = stream.into_iter().flat_map(|token| match token {
        TokenTree::Group(group) => flattened(group.stream()),
        other => vec![other],
    });
    parts.collect()
}

pub fn listed(stream: TokenStream) -> Vec<TokenTree> {
    stream.into_iter().collect()
}

/// Returns a group with the brackets of `group` and the contents `stream`.
pub fn with_contents(group: &Group, stream: TokenStream) -> TokenTree {
    Group::new(group.delimiter(), stream).into()
}

/// The modules that these tokens declare, and the names that their `extern crate`s give. Such a
/// name hides a dependency of the same name.
pub fn modules_in(tokens: &[TokenTree]) -> Vec<String> {
    let crates = extern_crates_in(tokens).map(|at| at.token().to_string());
    top_modules_in(tokens).into_iter().chain(crates).collect()
}

/// Like [`modules_in`], for the top of a crate. The name that an `extern crate` gives there hides
/// nothing, since it has the same meaning in every module.
pub fn top_modules_in(tokens: &[TokenTree]) -> Vec<String> {
    Cursor::each(tokens).filter(|at| at.is(-1, "mod")).map(|at| at.token().to_string()).collect()
}

/// The name that each `extern crate` among these tokens gives to its crate.
pub fn extern_crates_in(tokens: &[TokenTree]) -> impl Iterator<Item = Cursor<'_>> {
    let starts = |at: &Cursor, offset: isize| at.is(offset, "extern") && at.is(offset + 1, "crate");
    Cursor::each(tokens).filter(move |at| at.is(1, ";") && (starts(at, -2) || starts(at, -4)))
}
