//! The cases that a game's rules offer: for a table, for the tests, and at random.

use super::{spaced, Frame, Small};
use anyhow::{anyhow, ensure, Context, Error, Result};
use fastrand::Rng;
use game_search::budget::{TooLarge, MOST_CASES};
use game_search::game::{Game, Position};
use proptest::strategy::{BoxedStrategy, Strategy};
use proptest::test_runner::{Config, RngSeed, TestRunner};
use runner::judging::pattern::Pattern;
use runner::judging::source::{Drawn, Source, StillFails};

/// The range that `small` gets if the rules set no `TABLE` or `TESTED`.
const USUAL_RANGE: u64 = 20;
pub(super) const NO_CASES: &str = "the rules offer no cases: add a line such as \
                                   `const CASES: &str = \"{0..=100}\";`";

pub(super) struct CaseList {
    pub texts: Vec<String>,
    /// The pattern that the cases come from, if there is one.
    pub pattern: Option<Pattern>,
}

impl CaseList {
    pub fn of(pattern: Pattern) -> Result<Self> {
        Ok(Self { pattern: Some(pattern.clone()), ..Self::listed(pattern.cases())? })
    }

    fn listed(cases: impl Iterator<Item = String>) -> Result<Self> {
        let texts: Vec<String> = cases.take(MOST_CASES + 1).collect();
        ensure!(texts.len() <= MOST_CASES, TooLarge::Cases);
        ensure!(!texts.is_empty(), "the range holds no position; try a larger one");
        Ok(Self { texts, pattern: None })
    }
}

/// Returns the cases of a table that goes up to `range`. If `range` is `None`, the rules' `TABLE`
/// or a default is used. A table may go past the ends of the ranges in `CASES`.
pub(super) fn table_cases(game: &Game, range: Option<u64>) -> Result<CaseList> {
    match (pattern_of(game)?, range.or(given(game.table))) {
        (Some(pattern), Some(range)) => CaseList::of(pattern.up_to(range)),
        (Some(pattern), None) if pattern.ranges.len() == 1 => CaseList::of(pattern.cut_to(100)),
        (Some(pattern), None) => CaseList::of(pattern.cut_to(21 * 21)),
        (None, range) => listed_cases(game, range)?.context(NO_CASES),
    }
}

/// Returns the small cases for the tests, which always stay inside `CASES`. The result is `None` if
/// the rules offer no small cases.
pub(super) fn tested_cases(game: &Game) -> Result<Option<CaseList>> {
    // If an input holds only one case, each case costs a run of the solution. So fewer are tested.
    let most = if game.frame == Frame::Single { 21 * 21 } else { 101 * 101 };
    match (pattern_of(game)?, given(game.tested)) {
        (Some(pattern), Some(range)) => CaseList::of(pattern.at_most(range)).map(Some),
        (Some(pattern), None) => CaseList::of(pattern.cut_to(most)).map(Some),
        (None, range) => listed_cases(game, range),
    }
}

fn listed_cases(game: &Game, range: Option<u64>) -> Result<Option<CaseList>> {
    // A range of 2^31 or more would always give too many cases, and the rules' own arithmetic might
    // overflow on it.
    ensure!(range.is_none_or(|range| range < 1 << 31), TooLarge::Cases);
    let cases = (game.small)(range.unwrap_or(USUAL_RANGE)).map(|small| match small {
        Small::Row(numbers) => CaseList::of(Pattern::of(&[numbers])),
        Small::Grid(rows, columns) => CaseList::of(Pattern::of(&[rows, columns])),
        Small::List(cases) => CaseList::listed(cases),
    });
    cases.transpose()
}

/// Returns the source of random cases, which is the rules' `fn random`. If the rules have no such
/// function, the cases are drawn from all of `CASES`, or else from the small cases.
pub(super) fn random_cases<'a>(game: &Game, seed: u64) -> Result<Source<'a>> {
    if let Some(strategy) = (game.random)() {
        return Ok(of_strategy(strategy, seed));
    }
    if let Some(pattern) = pattern_of(game)? {
        let more = "widen CASES in the rules, or give a pattern such as --case '{1..=1000}'";
        return Ok(Source::of_pattern(pattern, seed, more));
    }
    let texts = tested_cases(game)?.context(NO_CASES)?.texts;
    let mut rng = Rng::with_seed(seed);
    let count = Some(texts.len() as u64);
    let draw = move || {
        Ok(Drawn { text: texts[rng.usize(..texts.len())].clone(), shrink: Box::new(|_| {}) })
    };
    let how_to_get_more = "raise TESTED in the rules, or write `fn random`";
    Ok(Source { draw: Box::new(draw), count, how_to_get_more })
}

/// Reads the case that a user gave as arguments. An error shows how a case is written.
pub(super) fn typed_case(game: &Game, case: &str) -> Result<Vec<Position>> {
    let example = || example(game).map(|case| spaced(case.split_whitespace()));
    game.typed_positions(case).map_err(|error| match example() {
        Some(case) => anyhow!("{error:#}\nWrite one case as the judge does, such as: {case}"),
        None => error,
    })
}

/// Returns a legal case, to show a user how cases are written. It comes from the middle of the
/// table, since the cases at its ends are often trivial.
pub(super) fn example(game: &Game) -> Option<String> {
    let table = table_cases(game, None).map_or(Vec::new(), |it| it.texts);
    let mut source = random_cases(game, 0).ok()?;
    let random = (0..100).map_while(|_| Some((source.draw)().ok()?.text));
    let mut cases = table[table.len() / 2..].iter().cloned().chain(random);
    cases.find(|case| game.typed_positions(case).is_ok())
}

pub(super) fn pattern_of(game: &Game) -> Result<Option<Pattern>> {
    (!game.cases.is_empty()).then(|| Pattern::parse(game.cases).context("CASES")).transpose()
}

fn of_strategy<'a>(strategy: BoxedStrategy<String>, seed: u64) -> Source<'a> {
    let mut runner =
        TestRunner::new(Config { rng_seed: RngSeed::Fixed(seed), ..Config::default() });
    let draw = move || {
        let mut tree = strategy.new_tree(&mut runner).map_err(Error::msg)?;
        let text = tree.current();
        let shrink = move |fails: StillFails| {
            let mut more = tree.simplify();
            while more {
                more = if fails(&tree.current()) { tree.simplify() } else { tree.complicate() };
            }
        };
        Ok(Drawn { text, shrink: Box::new(shrink) })
    };
    let how_to_get_more = "widen `fn random` in the rules";
    Source { draw: Box::new(draw), count: None, how_to_get_more }
}

fn given(range: u64) -> Option<u64> {
    (range > 0).then_some(range)
}
