//! Reading and writing the judge's input format, for rules files.

use anstream::eprintln;
use anyhow::{bail, Context, Result};
use itertools::Itertools;
use std::collections::VecDeque;
use std::fmt::{Debug, Display};
use std::ops::RangeBounds;
use std::str::FromStr;

/// An empty list on two lines. The space marks the second line, so that [`Frame::write`] can keep it.
const EMPTY_LIST: &str = "0\n ";

/// How an input marks where its cases end.
#[derive(Clone, Copy, PartialEq)]
pub enum Frame {
    /// Cases follow each other until the input ends.
    ToTheEnd,
    /// These tokens, the terminator, come after the last case.
    ClosedBy(&'static str),
    /// The input starts with the number of cases.
    Counted,
    /// An input is one case.
    Single,
}

impl Frame {
    /// Joins cases into a whole input, with its count or its terminator.
    #[doc(hidden)]
    pub fn write(self, cases: &[String]) -> String {
        let end = |case: &str| if case.ends_with(EMPTY_LIST) { "\n\n" } else { "\n" };
        let body: String = cases.iter().map(|it| it.trim_end().to_owned() + end(it)).collect();
        match self {
            Self::ToTheEnd | Self::Single => body,
            Self::ClosedBy(terminator) => format!("{body}{terminator}\n"),
            Self::Counted => format!("{}\n{body}", cases.len()),
        }
    }

    /// Whether a solution would mistake this case for the terminator.
    #[doc(hidden)]
    pub fn ends_at(self, case: &str) -> bool {
        matches!(self, Self::ClosedBy(terminator) if Tokens::new(case).closed_by(terminator))
    }

    /// Calls `read_case` for each case of a whole input. Its first argument is the number of the
    /// case, from 1.
    #[doc(hidden)]
    pub fn read(
        self,
        text: &str,
        mut read_case: impl FnMut(usize, &mut Tokens) -> Result<()>,
    ) -> Result<()> {
        let mut input = Tokens::new(text);
        let announced: usize = if self == Self::Counted {
            input.number(0..).context("the number of cases")?
        } else {
            1
        };
        for case in 1.. {
            let line = input.words.front().map(|&(line, _)| line);
            match self {
                Self::ClosedBy(terminator) if input.closed_by(terminator) => break,
                Self::ToTheEnd if line.is_none() => break,
                Self::Counted | Self::Single if case > announced => {
                    let Some(line) = line else { break };
                    // Under `Single` the judge gives one case, but a user may type several.
                    if self == Self::Counted || read_case(case, &mut input).is_err() {
                        eprintln!("warning: line {line}: ignored the text after the last case");
                        break;
                    }
                }
                Self::Counted if line.is_none() => bail!(
                    "the input ends too soon: its first number, {announced}, is the count of cases"
                ),
                _ => read_case(case, &mut input)?,
            }
        }
        Ok(())
    }
}

/// The words of an input that are still to be read.
pub struct Tokens {
    words: VecDeque<(usize, String)>,
    /// The line of the last word read.
    #[doc(hidden)]
    pub line: usize,
}

impl Tokens {
    #[doc(hidden)]
    pub fn new(text: &str) -> Self {
        let mut words = VecDeque::new();
        for (number, line) in (1..).zip(text.replace('\x1a', " ").split(['\n', '\r'])) {
            words.extend(line.split_whitespace().map(|word| (number, word.to_owned())));
        }
        Self { words, line: 1 }
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.words.is_empty()
    }

    /// Reads the next word, whatever it is.
    pub fn word(&mut self) -> Result<String> {
        let (line, word) = self.words.pop_front().context("the input ends too soon")?;
        self.line = line;
        Ok(word)
    }

    /// Reads a number within `range`.
    pub fn number<T: FromStr + PartialOrd>(
        &mut self,
        range: impl RangeBounds<T> + Debug,
    ) -> Result<T> {
        let word = self.word()?;
        match word.parse() {
            Ok(number) if range.contains(&number) => Ok(number),
            _ => {
                bail!("expected a number in {range:?}, found {:?}", word.chars().take(24).join(""))
            }
        }
    }

    /// Reads `count` numbers within `range`.
    pub fn numbers<T: FromStr + PartialOrd>(
        &mut self,
        count: usize,
        range: impl RangeBounds<T> + Debug + Clone,
    ) -> Result<Vec<T>> {
        (0..count).map(|_| self.number(range.clone())).collect()
    }

    /// Reads a count, and then that many numbers within `range`.
    pub fn list<T: FromStr + PartialOrd>(
        &mut self,
        range: impl RangeBounds<T> + Debug + Clone,
    ) -> Result<Vec<T>> {
        let count: usize = self.number(0..)?;
        self.numbers(count, range)
    }

    /// Reads `terminator` if it comes next, and returns whether it did. The end of input counts as
    /// a terminator too.
    pub fn closed_by(&mut self, terminator: &str) -> bool {
        let length = terminator.split(' ').count();
        let found = self.words.iter().take(length).map(|(_, word)| word).eq(terminator.split(' '));
        if found {
            self.words.drain(..length);
        }
        found || self.is_empty()
    }
}

/// Joins the items with spaces, as in `1 5 6`.
pub fn spaced(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().join(" ")
}

/// Writes the number of items and then the items, as in `3 1 5 6`.
pub fn counted(items: impl IntoIterator<Item = impl Display>) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    spaced([items.len().to_string()].iter().chain(&items))
}

/// Writes the number of items on one line, and the items on the next.
pub fn counted_on_two_lines(items: impl IntoIterator<Item = impl Display>) -> String {
    let one_line = counted(items);
    one_line.split_once(' ').map_or(EMPTY_LIST.into(), |(count, items)| format!("{count}\n{items}"))
}
