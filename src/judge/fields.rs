//! What `input!` reads after `with`: fields that know their name and their range.

use super::{digits, report};
use proconio::source::{RuntimeReadable, Source};
use std::fmt::Display;
use std::io::BufRead;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// An integer: what to call it in an error, and the values that it may take.
#[derive(Clone)]
pub struct Int<T>(pub &'static str, pub RangeInclusive<T>);

/// A count, and then that many items.
#[derive(Clone)]
pub struct List<F>(pub Int<usize>, pub F);

/// A known number of items.
#[derive(Clone)]
pub struct Repeat<F>(pub usize, pub F);

impl<T: Copy + Display + FromStr + PartialOrd + TryFrom<u64>> RuntimeReadable for Int<T> {
    type Output = T;

    #[inline(always)]
    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> T {
        let name = self.0;
        let least = *self.1.start();
        let most = *self.1.end();
        let Some(token) = source.next_token() else { refuse(name, least, most, None) };
        let value = match digits::parse(token.as_bytes()) {
            Some(value) => T::try_from(value).ok(),
            None => parse_any(token),
        };
        match value {
            Some(value) if least <= value && value <= most => value,
            _ => refuse(name, least, most, Some(token)),
        }
    }
}

impl<F: RuntimeReadable + Clone> RuntimeReadable for List<F> {
    type Output = Vec<F::Output>;

    #[inline]
    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Self::Output {
        Repeat(self.0.read(source), self.1).read(source)
    }
}

impl<F: RuntimeReadable + Clone> RuntimeReadable for Repeat<F> {
    type Output = Vec<F::Output>;

    #[inline]
    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Self::Output {
        // The count is only a claim until the items arrive, so it reserves little.
        let mut items = Vec::with_capacity(self.0.min(1 << 12));
        for _ in 0..self.0 {
            items.push(self.1.clone().read(source));
        }
        items
    }
}

#[cold]
fn parse_any<T: FromStr>(token: &str) -> Option<T> {
    token.parse().ok()
}

/// Joins its text without `format!`, which would add 4 KB to every C file.
#[cold]
fn refuse<T: Display>(name: &str, least: T, most: T, token: Option<&str>) -> ! {
    let mut cause = String::new();
    for part in ["expected ", name, " in ", &least.to_string(), "..=", &most.to_string()] {
        cause += part;
    }
    report::refuse(&with_token(cause, token))
}

/// Adds the start of a token, with all but printable ASCII escaped: it may hold invisible
/// characters.
fn with_token(cause: String, token: Option<&str>) -> String {
    let Some(token) = token else { return cause + ", found the end of input" };
    let mut text = cause + ", found \"";
    let longest = text.len() + 23;
    for character in token.chars() {
        if text.len() > longest {
            return text + "\"...";
        }
        match character {
            '!'..='~' => text.push(character),
            _ => character.escape_unicode().for_each(|part| text.push(part)),
        }
    }
    text + "\""
}
