//! A game's rules as an oracle: they give the right answers in `just test` and in `just stress`.

use super::advice::advised;
use super::{Frame, Tokens};
use anyhow::{ensure, Context, Result};
use game_search::budget::{FEW_STEPS, MANY_STEPS};
use game_search::game::{Found, Game, Position};
use game_search::search::Search;
use game_search::value::{Value, LOST};
use itertools::Itertools;
use runner::judging::counterexample::Oracle;

const MOST_CASES_PER_INPUT: usize = 8;
const NO_WORDS: &str = "the rules do not say what the judge expects: add a line such as \
                        `const ANSWERS: [&str; 2] = [\"WIN\", \"LOSE\"];`, or write `fn answer`";
const NO_DRAW: &str = "the rules name a draw, but none of their tested cases is drawn. A position \
    with no move is lost or won, so write a game that ends in a draw with a last position that moves \
    to itself: docs/rules.md shows how. Otherwise widen the cases, or remove the draw from the rules";

/// The origin of the cases that the rules must answer.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Asked {
    TheirOwnCases,
    /// The cases come from the pattern that the user typed.
    TypedCases,
    /// Each case is a whole input, which a generator printed.
    WholeInputs,
}

pub(super) struct RulesOracle<'a> {
    game: &'a Game,
    asked: Asked,
    /// Whether the rules must give the text of each answer. They need not if a checker or an
    /// interactor decides.
    needs_words: bool,
    pub search: Search,
    /// Whether the rules have a `DRAW`, or have asked whether a position is drawn.
    expects_a_draw: bool,
    has_met_a_draw: bool,
}

impl<'a> RulesOracle<'a> {
    pub fn new(game: &'a Game, asked: Asked, needs_words: bool) -> Self {
        let search = Search::literal(game.play, MANY_STEPS);
        let expects_a_draw = !game.draw.is_empty();
        Self { game, asked, needs_words, search, expects_a_draw, has_met_a_draw: false }
    }

    /// Fails if the rules have an answer for a draw, and no case so far has needed it.
    pub fn require_a_draw_if_expected(&self) -> Result<()> {
        ensure!(self.has_met_a_draw || !self.expects_a_draw, NO_DRAW);
        Ok(())
    }

    fn positions(&self, case: &str) -> Result<Vec<Position>> {
        match self.asked {
            Asked::TheirOwnCases => self.game.positions(case),
            // This case goes into an input unchanged, so it is read with no count before it and no
            // terminator after it.
            _ => Game { frame: Frame::Single, ..*self.game }.typed_positions(case),
        }
    }

    /// Reads a whole input, and returns the positions of each of its cases.
    fn read_whole(&self, input: &str) -> Result<Vec<Vec<Position>>> {
        let mut cases: Vec<Vec<Position>> = Vec::new();
        let read = |_, tokens: &mut Tokens| (self.game.read)(tokens).map(|case| cases.push(case));
        self.game
            .frame
            .read(input, read)
            .with_context(|| format!("the rules cannot read {input:?}"))?;
        Ok(cases)
    }

    /// Returns the output that the judge expects for these cases, if the rules give its text.
    fn words(&mut self, cases: Vec<Vec<Position>>) -> Result<Option<String>> {
        self.search.restart();
        let mut text = String::new();
        for (case, positions) in (1..).zip(cases) {
            let mut answers: Vec<String> = Vec::new();
            for position in positions {
                let mut found = self.found(case, &position).map_err(|error| {
                    let then =
                        ". Tests do not use `parts`: keep `CASES`, `random` and `TESTED` small";
                    advised(&self.search, error, then)
                        .context(format!("the rules cannot answer {}", position.show()))
                })?;
                let answer = position.answer(&mut found)?;
                self.expects_a_draw |= found.draw_was_checked;
                self.has_met_a_draw |= found.value == Value::Drawn;
                match answer {
                    None if !self.needs_words => return Ok(None),
                    answer => answers.push(answer.context(NO_WORDS)?),
                }
            }
            text += &(answers.iter().join(self.game.separator) + "\n");
        }
        Ok(Some(text))
    }

    fn found(&mut self, case: usize, position: &Position) -> Result<Found> {
        let value = self.search.value(position)?;
        Ok(Found::new(case, value, self.search.moves_to(LOST, position)?))
    }
}

impl Oracle for RulesOracle<'_> {
    fn most_cases(&self) -> usize {
        let is_single = self.asked == Asked::WholeInputs || self.game.frame == Frame::Single;
        if is_single {
            1
        } else {
            MOST_CASES_PER_INPUT
        }
    }

    fn admits(&self, case: &str) -> Result<bool> {
        if self.asked == Asked::WholeInputs {
            return Ok(true);
        }
        if self.game.frame.ends_at(case) {
            return Ok(false);
        }
        self.positions(case).map(|_| true)
    }

    fn input(&self, cases: &[String]) -> String {
        if self.asked == Asked::WholeInputs { Frame::Single } else { self.game.frame }.write(cases)
    }

    fn answer(&mut self, cases: &[String]) -> Result<Option<String>> {
        self.words(match self.asked {
            Asked::WholeInputs => self.read_whole(&cases.concat())?,
            _ => cases.iter().map(|case| self.positions(case)).try_collect()?,
        })
    }

    fn quick_answer(&self, input: &str) -> Option<String> {
        let mut quick = Self { search: Search::splitting(self.game, FEW_STEPS), ..*self };
        quick.words(self.read_whole(input).ok()?).ok()?
    }
}
