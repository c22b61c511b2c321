//! The naive solver: the definitions, written as a memoised recursion.

use super::game::{Game, Position};
use super::watch::moves;
use super::Play;
use anstream::eprintln;
use anyhow::{bail, ensure, Error, Result};
use rustc_hash::{FxHashMap, FxHashSet};
use std::fmt;
use std::time::{Duration, Instant};

/// The limits on steps: for one table or one input of a test, and for a user who waits.
pub(super) const MANY_STEPS: usize = 25_000_000;
pub(super) const FEW_STEPS: usize = 2_000_000;
const DEEPEST: usize = 200_000;
/// A search keeps so many values for its next question. More would fill memory in a long run.
const KEPT: usize = 1_000_000;
const LONG: Duration = Duration::from_secs(5);
const NORMALISE: &str = "If one position can be written in several ways, as with heaps in another \
                         order, sort or otherwise normalise it in `moves` and `read`";

/// An error that a smaller case or range would not have.
#[derive(Debug)]
pub(super) struct TooLarge(pub String);

impl TooLarge {
    /// Puts `advice` before an error of this kind, and leaves any other as it is.
    pub fn advise(error: Error, advice: &str) -> Error {
        match error.is::<Self>() {
            true => error.context(advice.to_owned()),
            false => error,
        }
    }
}

impl fmt::Display for TooLarge {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

pub(super) struct Search {
    play: Play,
    /// `None` while a position is being searched.
    values: FxHashMap<Position, Option<u32>>,
    /// Whether to find Grundy values, with the rules' shortcuts, or only who wins.
    finds_values: bool,
    steps: usize,
    most_steps: usize,
    /// `None` once the user has been told that it takes long.
    started: Option<Instant>,
}

impl Search {
    /// Finds who wins, from the moves and nothing else. After an error a search is of no more use.
    pub fn literal(game: &Game, most_steps: usize) -> Self {
        let (values, started) = (FxHashMap::default(), Some(Instant::now()));
        Self { play: game.play, values, finds_values: false, steps: 0, most_steps, started }
    }

    /// Finds Grundy values where the game has them, trusting `parts` and `is_blunder`.
    pub fn splitting(game: &Game, most_steps: usize) -> Self {
        Self { finds_values: game.play == Play::Normal, ..Self::literal(game, most_steps) }
    }

    /// Starts to count steps again, for a new question.
    pub fn restart(&mut self) {
        self.steps = 0;
        if self.values.len() > KEPT {
            self.values.clear();
        }
    }

    /// For a game that has begun, which must not stop halfway. The user's own thinking takes long
    /// too, so there is no note about that.
    pub fn be_patient(&mut self) {
        (self.most_steps, self.started) = (MANY_STEPS, None);
    }

    /// The Grundy value, or just 1 for won. 0 is lost.
    pub fn value(&mut self, position: &Position) -> Result<u32> {
        if self.finds_values && position.is_blunder() {
            // The mover ends the whole game, unless that has just happened.
            self.charge(position)?;
            return Ok(moves(position).next().is_some().into());
        }
        self.value_at(position, 0)
    }

    /// Whether any position met so far has parts or is a blunder.
    pub fn met_shortcuts(&self) -> bool {
        self.values.keys().any(|position| position.parts().len() > 1 || position.is_blunder())
    }

    /// Where each move leads, in the rules' order.
    pub fn all_moves(&mut self, position: &Position) -> Result<Vec<Position>> {
        moves(position).map(|next| self.charge(&next).map(|()| next)).collect()
    }

    pub fn winning_moves(&mut self, position: &Position) -> Result<Vec<Position>> {
        self.each_winning_move(position).collect()
    }

    pub fn first_winning_move(&mut self, position: &Position) -> Result<Option<Position>> {
        self.each_winning_move(position).next().transpose()
    }

    /// Searches a move only when it is asked for the next one.
    fn each_winning_move<'a>(
        &'a mut self,
        position: &'a Position,
    ) -> impl Iterator<Item = Result<Position>> + 'a {
        moves(position).filter_map(|next| match self.value(&next) {
            Ok(value) => (value == 0).then_some(Ok(next)),
            Err(error) => Some(Err(error)),
        })
    }

    fn value_at(&mut self, position: &Position, depth: usize) -> Result<u32> {
        self.charge(position)?;
        if depth > DEEPEST {
            bail!(TooLarge(format!("too large to search (the limit is {DEEPEST} moves deep)")));
        }
        match self.values.get(position) {
            Some(&Some(value)) => return Ok(value),
            Some(None) => bail!("play can go on for ever: it returns to {}", position.show()),
            None => {}
        }
        let parts = if self.finds_values { position.parts() } else { Vec::new() };
        let mut moves = (parts.len() < 2).then(|| moves(position).peekable());
        // The ends of play may be half of all positions, and are not worth remembering.
        if moves.as_mut().is_some_and(|moves| moves.peek().is_none()) {
            return Ok((self.play == Play::Misere).into());
        }
        self.values.insert(position.clone(), None);
        let value = match moves {
            Some(moves) => self.value_by_moves(moves, depth)?,
            None => {
                let mut values = parts.iter().map(|part| self.value_at(part, depth + 1));
                values.try_fold(0, |sum, value| value.map(|value| sum ^ value))?
            }
        };
        self.values.insert(position.clone(), Some(value));
        Ok(value)
    }

    fn value_by_moves(
        &mut self,
        moves: impl Iterator<Item = Position>,
        depth: usize,
    ) -> Result<u32> {
        let mut reached: FxHashSet<u32> = FxHashSet::default();
        for next in moves {
            if !self.finds_values {
                if self.value_at(&next, depth + 1)? == 0 {
                    return Ok(1);
                }
            } else if next.is_blunder() {
                self.charge(&next)?;
            } else {
                reached.insert(self.value_at(&next, depth + 1)?);
            }
        }
        Ok((0..).take_while(|value| reached.contains(value)).count() as u32)
    }

    /// Looking at a position costs a step, and one more per 32 bytes of it. So the limit on steps
    /// bounds time and memory however large positions are.
    fn charge(&mut self, position: &Position) -> Result<()> {
        let (before, most) = (self.steps, self.most_steps);
        self.steps += 1 + position.bytes / 32;
        ensure!(
            self.steps <= most,
            TooLarge(format!("too large to search (the limit is {most} steps). {NORMALISE}"))
        );
        if before >> 16 != self.steps >> 16
            && self.started.take_if(|it| it.elapsed() > LONG).is_some()
        {
            eprintln!("note: the search is taking long. {NORMALISE}.");
        }
        Ok(())
    }
}
