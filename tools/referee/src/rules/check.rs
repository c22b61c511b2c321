//! Comparing a binary with the rules: `just test`, and `just stress`.

use super::cases::{example, pattern_of, random_cases, tested_cases};
use super::oracle::{Asked, RulesOracle};
use anyhow::{bail, Result};
use game_search::budget::MANY_STEPS;
use game_search::game::Game;
use game_search::search::Search;
use game_search::shortcuts::agree;
use runner::commands::outcome::Outcome;
use runner::judging::counterexample::{End, Tester};
use runner::judging::grader::Grader;
use runner::judging::helper::Helper;
use runner::judging::process::TIMEOUT;
use runner::judging::source::Source;
use runner::judging::stress::{Inputs, Stress};
use runner::text::plural;
use runner::Problem;
use std::path::Path;

const RANDOM_INPUTS: usize = 64;

/// Compares the binary with the rules on every small case, and on random ones. The random ones are
/// the same every time.
pub(super) fn test(game: &Game, problem: &Problem, binary: &Path) -> Result<Outcome> {
    let mut grader = Grader::of(problem)?;
    grader.comparison.exact = game.exact;
    let small = tested_cases(game)?;
    let has_own_cases = small.is_some() || (game.random)().is_some();
    let generator = if has_own_cases { &None } else { &problem.settings.generator };
    let generator = Helper::of(problem, "generator", generator)?;
    let (mut random, asked) = match &generator {
        Some(generator) => (Source::of_generator(generator, 0), Asked::WholeInputs),
        None => (random_cases(game, 0)?, Asked::TheirOwnCases),
    };
    let mut oracle = RulesOracle::new(game, asked, !grader.has_helper());
    let mut tester = Tester::new(&grader, binary, TIMEOUT, &mut oracle, None);
    let mut found = None;
    if let Some(small) = &small {
        found = tester.on_all(&small.texts, small.pattern.is_some())?;
        if (game.random)().is_some() {
            tester.require_a_case()?;
        }
    }
    if found.is_none() {
        // Each input from a generator costs a run of the generator, so a repeated input also counts
        // towards `RANDOM_INPUTS`.
        let mut draws = 0..RANDOM_INPUTS;
        let go_on = |_: &Tester, inputs: usize| {
            inputs < RANDOM_INPUTS && (generator.is_none() || draws.next().is_some())
        };
        if let End::Found(random) = tester.on_random(&mut random, 0, go_on)? {
            found = Some(random);
        }
    }
    if let Some(found) = found {
        let doubt = tester.check_the_oracle(&found, &problem.cases.all);
        bail!("{}\n{}", found.report, doubt.unwrap_or_default());
    }
    tester.require_a_real_check()?;
    let count = tester.count();
    let mut tally = tester.tally("case");
    let warnings = std::mem::take(&mut tester.warnings);
    oracle.require_a_draw_if_expected()?;
    if let Some(small) = small.filter(|_| oracle.search.met_shortcuts()) {
        shortcuts_agree_on(&small.texts, game, &mut oracle.search)?;
    }
    if pattern_of(game)?.is_some_and(|it| it.ranges.iter().all(|it| *it.end() < game.tested.into()))
    {
        tally += &format!("; CASES ends before {}, and so do the tests", game.tested);
    }
    let rules = count.to_string();
    let note = (tally != plural(count, "case")).then(|| format!("the rules: {tally}"));
    Ok(Outcome { rules, notes: Vec::from_iter(note), warnings, passed: 1, ..Outcome::default() })
}

fn shortcuts_agree_on(cases: &[String], game: &Game, literal: &mut Search) -> Result<()> {
    let mut splitting = Search::splitting(game, MANY_STEPS);
    literal.restart();
    for position in cases.iter().flat_map(|case| game.positions(case)).flatten() {
        agree(&position, splitting.value(&position)?, literal.value(&position)?)?;
    }
    Ok(())
}

pub(super) fn stress(game: &Game, mut stress: Stress, binary: &Path) -> Result<()> {
    stress.grader.comparison.exact = game.exact;
    // A saved case with other lines than the judge's would fail each solution that reads by lines.
    let is_one_line = |case: &str| !case.trim().contains('\n');
    if stress.pattern.iter().any(|it| it.cases().next().is_some_and(|it| is_one_line(&it))) {
        stress.doubt = example(game).filter(|case| !is_one_line(case)).map(|case| {
            format!(
                "The pattern has one line, and the rules write a case on several, such as \
                 {case:?}. Write \\n in the pattern for each line break.\n"
            )
        });
    }
    let (inputs, asked) = match stress.inputs() {
        Some(inputs) if stress.generator.is_some() => (inputs, Asked::WholeInputs),
        Some(inputs) => (inputs, Asked::TypedCases),
        None => {
            let smallest = tested_cases(game).ok().flatten().map_or(Vec::new(), |it| it.texts);
            (Inputs { source: random_cases(game, stress.seed)?, smallest }, Asked::TheirOwnCases)
        }
    };
    stress.run(binary, &mut RulesOracle::new(game, asked, !stress.grader.has_helper()), inputs)
}
