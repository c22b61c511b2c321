//! The tokens of a Rust source, without its comments and its tests.

use itertools::{chain, Itertools};
use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// A group in brackets is one token. Its `text` is `{` or else `(`, and `inner` is its content.
pub struct Token {
    pub text: String,
    line: usize,
    pub inner: Vec<Token>,
}

impl Token {
    fn new(tree: TokenTree) -> Self {
        let (text, inner) = match &tree {
            TokenTree::Group(group) => {
                let text = if group.delimiter() == Delimiter::Brace { "{" } else { "(" };
                (text.to_owned(), outside_tests(group.stream()))
            }
            // The words in a string are not code.
            TokenTree::Literal(_) => ("0".to_owned(), Vec::new()),
            _ => (tree.to_string(), Vec::new()),
        };
        Self { text, line: tree.span().start().line, inner }
    }

    /// Whether this token is the last one of an item or a statement.
    pub fn ends_an_item(&self) -> bool {
        self.text == "{" || self.text == ";"
    }
}

/// A source that is not Rust, such as a file for `include_str!`, may have no code.
pub fn code_in(source: &str) -> Vec<Token> {
    outside_tests(source.parse().unwrap_or_default())
}

fn outside_tests(code: TokenStream) -> Vec<Token> {
    let mut kept: Vec<Token> = Vec::new();
    let mut is_in_a_test = false;
    for token in code.into_iter().map(Token::new) {
        let last = kept.last_mut();
        if is_in_a_test {
            is_in_a_test = !token.ends_an_item();
        } else if last.as_ref().is_some_and(|it| it.text == "#") && marks_a_test(&token.inner) {
            is_in_a_test = true;
        } else if let Some(colon) = last.filter(|it| it.text == ":" && token.text == ":") {
            colon.text.push(':');
        } else {
            kept.push(token);
        }
    }
    kept
}

fn marks_a_test(attribute: &[Token]) -> bool {
    matches!(words_in(attribute)[..], ["test"] | ["cfg", "(", "test"])
}

/// Returns all tokens in their order, with those in brackets.
fn flatten(code: &[Token]) -> Vec<&Token> {
    code.iter().flat_map(|token| chain([token], flatten(&token.inner))).collect()
}

/// Returns the texts of all tokens in their order, with those in brackets.
pub fn words_in(code: &[Token]) -> Vec<&str> {
    flatten(code).into_iter().map(|token| token.text.as_str()).collect()
}

/// Returns the number of the first line that prints.
pub fn first_print(code: &[Token]) -> Option<usize> {
    flatten(code).into_iter().tuple_windows().find_map(|(name, next)| {
        matches!((&*name.text, &*next.text), ("print" | "println", "!") | ("stdout", "("))
            .then_some(name.line)
    })
}
