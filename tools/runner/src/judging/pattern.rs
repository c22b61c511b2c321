//! A pattern describes many cases in one line. For example, `3 5 {0..=7} {0..=7}` stands for 64
//! cases.

use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use std::ops::RangeInclusive;

#[derive(Clone)]
pub struct Pattern {
    /// The text before each range, and after the last.
    texts: Vec<String>,
    pub ranges: Vec<RangeInclusive<i128>>,
}

impl Pattern {
    pub fn parse(text: &str) -> Result<Self> {
        Self::parts(text).with_context(|| format!("the pattern {text:?} is malformed"))
    }

    fn parts(text: &str) -> Result<Self> {
        let mut pieces = text.split('{');
        let mut texts: Vec<String> = pieces.next().into_iter().map(String::from).collect();
        let mut ranges: Vec<RangeInclusive<i128>> = Vec::new();
        for piece in pieces {
            let (inside, after) = piece.split_once('}').context("a { lacks its }")?;
            let number = |text: &str| {
                text.trim().parse::<i128>().ok().filter(|n| n.unsigned_abs() >> 64 == 0)
            };
            let range = inside.split_once("..=").and_then(|(a, b)| Some(number(a)?..=number(b)?));
            let range =
                range.with_context(|| format!("{{{inside}}} is not a range such as {{0..=40}}"))?;
            ensure!(!range.is_empty(), "{{{inside}}} is empty");
            ranges.push(range);
            texts.push(after.to_owned());
        }
        ensure!(!texts.concat().contains('}'), "a }} lacks its {{");
        Ok(Self { texts, ranges })
    }

    /// Makes the pattern whose cases are one or two numbers and nothing else.
    pub fn of(ranges: &[RangeInclusive<u64>]) -> Self {
        let texts = (0..=ranges.len()).map(|at| if at % ranges.len() == 0 { "" } else { " " });
        let ranges = ranges.iter().map(|range| (*range.start()).into()..=(*range.end()).into());
        Self { texts: texts.map(String::from).collect(), ranges: ranges.collect() }
    }

    /// Makes every range end at `end`.
    pub fn up_to(mut self, end: u64) -> Self {
        self.ranges.iter_mut().for_each(|range| *range = *range.start()..=end.into());
        self
    }

    /// Cuts every range so that it ends at `end` at the latest. A range that starts after `end`
    /// keeps its first number.
    pub fn at_most(mut self, end: u64) -> Self {
        for range in &mut self.ranges {
            *range = *range.start()..=i128::from(end).clamp(*range.start(), *range.end());
        }
        self
    }

    /// Cuts the longest ranges until there are at most `most` cases.
    pub fn cut_to(self, most: usize) -> Self {
        let cut = |length: i128| {
            let cut =
                |it: &RangeInclusive<i128>| *it.start()..=(it.start() + length - 1).min(*it.end());
            Self { texts: self.texts.clone(), ranges: self.ranges.iter().map(cut).collect() }
        };
        let longer = (2..=most as i128).map(cut).take_while(|it| it.count() <= most as u64);
        longer.last().unwrap_or_else(|| cut(1))
    }

    /// The number of cases, or `u64::MAX` if there are more.
    pub fn count(&self) -> u64 {
        let length =
            |it: &RangeInclusive<i128>| (it.end() - it.start() + 1).clamp(0, u64::MAX.into());
        self.ranges.iter().map(|range| length(range) as u64).fold(1, u64::saturating_mul)
    }

    /// Returns every case. The last range changes fastest.
    pub fn cases(&self) -> impl Iterator<Item = String> + '_ {
        self.ranges.iter().cloned().multi_cartesian_product().map(|numbers| self.filled(&numbers))
    }

    /// The case with these numbers in place of the ranges.
    pub fn filled(&self, numbers: &[i128]) -> String {
        self.texts.iter().cloned().interleave(numbers.iter().map(i128::to_string)).collect()
    }
}
