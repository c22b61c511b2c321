//! The naive solver: the definitions, written as a memoised recursion.

use crate::budget::{Budget, TooLarge, FEW_STEPS, MANY_STEPS};
use crate::draws::Labels;
use crate::game::{Game, Position};
use crate::shortcuts::{add_up, agree};
use crate::value::{Value, LOST, WON};
use crate::watchdog::moves;
use crate::Play;
use anyhow::{bail, ensure, Result};
use itertools::{chain, Itertools};
use rustc_hash::FxHashMap;
use std::fmt;

const DEEPEST: usize = 200_000;
/// A search keeps so many values for its next question. More would fill memory in a long run.
const KEPT: usize = 1_000_000;
/// The steps for checking a shortcut, counted from the first check, and the most positions to start
/// from.
const AUDIT_STEPS: usize = 30_000;
const AUDITED: usize = 2_000;

/// The recursion has come back to a position on its own path.
#[derive(Debug)]
struct Cycle;

impl fmt::Display for Cycle {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("play can go on for ever")
    }
}

pub struct Search {
    play: Play,
    /// `None` while a position is being searched.
    values: FxHashMap<Position, Option<u32>>,
    /// Whether to find Grundy values, with the help of `parts`, or only who wins.
    finds_values: bool,
    skips_blunders: bool,
    /// From the first cycle on, these stand in place of the recursion.
    labels: Option<Labels>,
    pub budget: Budget,
    /// Each starts with the first use of its shortcut.
    audit_of_parts: Option<Audit>,
    audit_of_blunders: Option<Audit>,
    /// Whether this search is an audit's own.
    is_audit: bool,
}

/// A search without one shortcut, which starts from the first positions to use it. It checks the
/// shortcut on all that it solves, so it checks the smallest even if those first ones are too large.
struct Audit {
    waiting: Vec<(Position, u32)>,
    room: usize,
    literal: Box<Search>,
}

impl Search {
    /// Finds who wins, from the moves and nothing else. After an error a search is of no more use.
    pub fn literal(play: Play, most_steps: usize) -> Self {
        let (values, budget) = (FxHashMap::default(), Budget::of(most_steps));
        Self {
            play,
            values,
            finds_values: false,
            skips_blunders: false,
            labels: None,
            budget,
            audit_of_parts: None,
            audit_of_blunders: None,
            is_audit: false,
        }
    }

    /// Finds Grundy values where the game has them, with the help of `parts` and `is_blunder`.
    pub fn splitting(game: &Game, most_steps: usize) -> Self {
        let is_normal = game.play == Play::Normal;
        Self {
            finds_values: is_normal,
            skips_blunders: is_normal,
            ..Self::literal(game.play, most_steps)
        }
    }

    /// Starts to count steps again, for a new question.
    pub fn restart(&mut self) {
        self.budget.restart();
        if self.values.len() > KEPT {
            self.values.clear();
        }
    }

    /// For a game that has begun, which must not stop halfway.
    pub fn be_patient(&mut self) {
        self.budget = Budget::of(MANY_STEPS).quiet();
    }

    /// Whether play has been seen to return to a position.
    pub fn met_a_cycle(&self) -> bool {
        self.labels.is_some()
    }

    /// Whether the values so far are Grundy values.
    pub fn has_values(&self) -> bool {
        self.finds_values && !self.met_a_cycle()
    }

    pub fn value(&mut self, position: &Position) -> Result<Value> {
        let value = match &mut self.labels {
            Some(labels) => labels.value(position, &mut self.budget),
            None => self.value_without_cycles(position).map(Value::Of),
        };
        match value {
            Err(error) if error.is::<Cycle>() => {
                self.values.clear();
                self.labels = Some(Labels::new(self.play));
                self.value(position)
            }
            value => value,
        }
    }

    /// Whether any position met so far has parts or is a blunder.
    pub fn met_shortcuts(&self) -> bool {
        let has_parts = |it: &Position| matches!(it.sum_of_parts(&mut |_| Ok(0)), Ok(Some(_)));
        self.met().any(|position| has_parts(position) || position.is_blunder())
    }

    /// The positions that it remembers.
    pub fn met(&self) -> impl Iterator<Item = &Position> {
        self.values.keys()
    }

    /// Whether `parts` could be used, and has not been.
    pub fn lacks_parts(&self) -> bool {
        self.has_values() && self.audit_of_parts.is_none()
    }

    /// Where each move leads, in the rules' order.
    pub fn all_moves(&mut self, position: &Position) -> Result<Vec<Position>> {
        moves(position).map(|next| self.budget.charge(&next).map(|()| next)).collect()
    }

    /// The moves to positions of this value, in the rules' order.
    pub fn moves_to(&mut self, value: Value, position: &Position) -> Result<Vec<Position>> {
        let mut found: Vec<Position> = Vec::new();
        for next in moves(position) {
            if self.value(&next)? == value {
                found.push(next);
            }
        }
        Ok(found)
    }

    /// A move that wins, or else holds the draw, or else any. Where play can return to a position,
    /// the winner takes the shortest way to the end, and the loser the longest.
    pub fn best_move(&mut self, position: &Position) -> Result<Option<Position>> {
        let mut all: Vec<Position> = Vec::new();
        for next in moves(position) {
            if self.value(&next)? == LOST && !self.met_a_cycle() {
                return Ok(Some(next));
            }
            all.push(next);
        }
        if self.met_a_cycle() {
            // Some were solved before the cycle was met.
            all.iter().try_for_each(|next| self.value(next).map(drop))?;
        }
        Ok(match &self.labels {
            Some(labels) => all.into_iter().min_by_key(|next| labels.rank(next)),
            None => all.into_iter().next(),
        })
    }

    fn value_without_cycles(&mut self, position: &Position) -> Result<u32> {
        self.budget.charge(position)?;
        let value = if self.takes_shortcuts() && position.is_blunder() {
            // The mover ends the whole game, unless that has just happened.
            moves(position).next().is_some().into()
        } else {
            self.value_at(position, 0)?
        };
        // Only here is it sure that a position is a real one, and not a part that stands for one.
        self.audit_of_blunders.iter_mut().for_each(|audit| audit.add(position, value));
        chain(&mut self.audit_of_parts, &mut self.audit_of_blunders).try_for_each(Audit::run)?;
        Ok(value)
    }

    /// The caller has paid for looking at `position`.
    fn value_at(&mut self, position: &Position, depth: usize) -> Result<u32> {
        match self.values.get(position) {
            Some(&Some(value)) => return Ok(value),
            Some(None) => bail!(Cycle),
            None => ensure!(depth <= DEEPEST, TooLarge::Depth(DEEPEST)),
        }
        // Sums are many and quick to add up again, so they are not remembered.
        if let Some(sum) =
            if self.takes_shortcuts() { self.sum_of_parts(position, depth)? } else { None }
        {
            self.audit_of_parts.get_or_insert_with(|| Audit::new(true)).add(position, sum);
            return Ok(sum);
        }
        let mut moves = moves(position).peekable();
        // The ends of play may be half of all positions, and are not worth remembering.
        if moves.peek().is_none() {
            return Ok((self.play == Play::Misere).into());
        }
        self.values.insert(position.clone(), None);
        let value = self.value_by_moves(moves, depth)?;
        self.values.insert(position.clone(), Some(value));
        if self.is_audit {
            self.check_shortcut(position, value, depth)?;
        }
        Ok(value)
    }

    /// An audit that finds values checks `parts`, and the other checks `is_blunder`.
    fn check_shortcut(&mut self, position: &Position, value: u32, depth: usize) -> Result<()> {
        if self.finds_values {
            let Some(sum) = self.sum_of_parts(position, depth)? else { return Ok(()) };
            add_up(position, sum, value)?;
        } else if position.is_blunder() {
            agree(position, WON, Value::Of(value))?;
        }
        self.budget.leave_at_most(AUDIT_STEPS);
        Ok(())
    }

    fn takes_shortcuts(&self) -> bool {
        self.finds_values && !self.is_audit
    }

    fn sum_of_parts(&mut self, position: &Position, depth: usize) -> Result<Option<u32>> {
        position.sum_of_parts(&mut |part| match self.values.get(part) {
            Some(&Some(value)) => Ok(value),
            _ if position.equals(part) => {
                bail!("`parts` gives {} as a part of itself", part.show())
            }
            _ => self.value_at(&part.owned(), depth + 1),
        })
    }

    fn value_by_moves(
        &mut self,
        moves: impl Iterator<Item = Position>,
        depth: usize,
    ) -> Result<u32> {
        let mut reached: Vec<bool> = Vec::new();
        for next in moves {
            self.budget.charge(&next)?;
            if self.skips_blunders && next.is_blunder() {
                self.note_blunder(&next);
                continue;
            }
            let value = self.value_at(&next, depth + 1)? as usize;
            if !self.finds_values && value == 0 {
                return Ok(1);
            } else if self.finds_values {
                if value >= reached.len() {
                    reached.resize(value + 1, false);
                }
                reached[value] = true;
            }
        }
        Ok(reached.iter().take_while(|&&is_reached| is_reached).count() as u32)
    }

    /// A blunder must be won for the next player, unless it has ended the game.
    fn note_blunder(&mut self, position: &Position) {
        if self.takes_shortcuts() {
            let audit = self.audit_of_blunders.get_or_insert_with(|| Audit::new(false));
            if audit.room > 0 && moves(position).next().is_some() {
                audit.add(position, 1);
            }
        }
    }
}

impl Audit {
    fn new(is_of_parts: bool) -> Self {
        let literal = Box::new(Search {
            finds_values: is_of_parts,
            skips_blunders: is_of_parts,
            is_audit: true,
            budget: Budget::of(FEW_STEPS).quiet(),
            ..Search::literal(Play::Normal, 0)
        });
        Self { waiting: Vec::new(), room: AUDITED, literal }
    }

    fn add(&mut self, position: &Position, value: u32) {
        if self.room > 0 {
            self.room -= 1;
            self.waiting.push((position.clone(), value));
        }
    }

    fn run(&mut self) -> Result<()> {
        for (position, value) in self.waiting.drain(..).collect_vec() {
            match self.literal.value(&position) {
                Ok(literal) => agree(&position, Value::Of(value), literal)?,
                Err(error) if error.is::<TooLarge>() => {
                    self.room = 0;
                    break;
                }
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }
}
