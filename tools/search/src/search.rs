//! The brute-force solver: a memoised recursion that follows the definitions of won, lost and the
//! Grundy value.
//!
//! The rules may offer two *shortcuts*, `parts` and `is_blunder`. A *literal* search ignores them.
//! A *splitting* search uses them, and cross-checks each on small positions.

use crate::budget::{Budget, TooLarge, FEW_STEPS};
use crate::draws::Labels;
use crate::game::{Game, Position};
use crate::shortcuts::{agree, check_sum};
use crate::value::{Value, LOST, WON};
use crate::watchdog::moves;
use crate::Play;
use anyhow::{bail, ensure, Result};
use itertools::chain;
use rustc_hash::FxHashMap;
use std::fmt;

const DEEPEST: usize = 200_000;
/// `Search::restart` clears the cache of values if the cache has more entries than this. Otherwise
/// a long run would fill the memory.
const MOST_CACHED: usize = 1_000_000;
/// A cross-check may take this many more steps after it has first compared a shortcut with the
/// moves.
const CROSS_CHECK_STEPS: usize = 30_000;
/// A cross-check starts from at most this many positions.
const CROSS_CHECK_STARTS: usize = 2_000;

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
    /// The cache of values. An entry is `None` while its position is being searched.
    values: FxHashMap<Position, Option<u32>>,
    /// If this is true, the search finds Grundy values, and leaves out the moves that are blunders.
    /// If not, it finds only who wins.
    finds_values: bool,
    /// Once the search has met a cycle, it uses this retrograde analysis in place of the recursion.
    labels: Option<Labels>,
    pub budget: Budget,
    /// Each of the two cross-checks is created when its shortcut is first used.
    parts_check: Option<CrossCheck>,
    blunders_check: Option<CrossCheck>,
    /// Whether this is the inner search of a [`CrossCheck`].
    is_cross_check: bool,
}

/// Checks one shortcut against a second search that does not use it.
///
/// The second search starts from the first positions on which the shortcut was used, and checks the
/// shortcut on every position that it solves on the way. So the small positions are checked even if
/// those first positions are too large to finish.
struct CrossCheck {
    /// The positions to start from, each with the value that the shortcut gave it.
    queue: Vec<(Position, u32)>,
    /// How many more positions may be queued.
    starts_left: usize,
    literal: Box<Search>,
}

impl Search {
    /// Makes a search that finds who wins, from the moves and nothing else. A search must not be
    /// used again after it has returned an error.
    pub fn literal(play: Play, most_steps: usize) -> Self {
        let values = FxHashMap::default();
        let budget = Budget::of(most_steps);
        Self {
            play,
            values,
            finds_values: false,
            labels: None,
            budget,
            parts_check: None,
            blunders_check: None,
            is_cross_check: false,
        }
    }

    /// Makes a search that uses `parts` and `is_blunder`, and finds Grundy values if the game has
    /// them.
    pub fn splitting(game: &Game, most_steps: usize) -> Self {
        Self { finds_values: game.play == Play::Normal, ..Self::literal(game.play, most_steps) }
    }

    /// Resets the count of steps, so that the next position or input gets the whole budget. It also
    /// clears the cache of values if that has grown too large.
    pub fn restart(&mut self) {
        self.budget.restart();
        if self.values.len() > MOST_CACHED {
            self.values.clear();
        }
    }

    /// Whether the search has found a sequence of moves that returns to an earlier position.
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
        self.values.keys().any(|position| has_parts(position) || position.is_blunder())
    }

    /// Returns the position after each move, in the order in which the rules' `moves` gives them.
    pub fn all_moves(&mut self, position: &Position) -> Result<Vec<Position>> {
        moves(position).map(|next| self.budget.charge(&next).map(|()| next)).collect()
    }

    /// Returns the positions that are one move away and have this `value`, in the order in which
    /// the rules' `moves` gives them.
    pub fn moves_to(&mut self, value: Value, position: &Position) -> Result<Vec<Position>> {
        let mut found: Vec<Position> = Vec::new();
        for next in moves(position) {
            if self.value(&next)? == value {
                found.push(next);
            }
        }
        Ok(found)
    }

    /// Returns a winning move if there is one, or else a move that holds the draw, or else any
    /// move. Where play can return to a position, the winner takes the shortest way to the end, and
    /// the loser the longest.
    pub fn best_move(&mut self, position: &Position) -> Result<Option<Position>> {
        let mut all: Vec<Position> = Vec::new();
        for next in moves(position) {
            if self.value(&next)? == LOST && !self.met_a_cycle() {
                return Ok(Some(next));
            }
            all.push(next);
        }
        if self.met_a_cycle() {
            // The moves that were solved before the cycle was met have no label yet.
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
            // After a blunder the player to move wins at once. But if there is no move, the game
            // has already ended, and that player has lost.
            moves(position).next().is_some().into()
        } else {
            self.value_at(position, 0)?
        };
        // The cross-check of `is_blunder` compares who wins, so the position is queued here and not
        // in the recursion. Inside the recursion, a position may be only one part of a real
        // position.
        self.blunders_check.iter_mut().for_each(|check| check.add(position, value));
        chain(&mut self.parts_check, &mut self.blunders_check).try_for_each(CrossCheck::run)?;
        Ok(value)
    }

    /// The recursion itself. The caller has already charged the budget for `position`.
    fn value_at(&mut self, position: &Position, depth: usize) -> Result<u32> {
        match self.values.get(position) {
            Some(&Some(value)) => return Ok(value),
            Some(None) => bail!(Cycle),
            None => ensure!(depth <= DEEPEST, TooLarge::Depth(DEEPEST)),
        }
        // A position with several parts is not cached. There are many such positions, and the xor
        // of their parts is quick to find again.
        if self.takes_shortcuts() {
            if let Some(sum) = self.sum_of_parts(position, depth)? {
                self.parts_check.get_or_insert_with(|| CrossCheck::new(true)).add(position, sum);
                return Ok(sum);
            }
        }
        let mut moves = moves(position).peekable();
        // A position with no move is not cached, because half of all positions may be of this kind.
        if moves.peek().is_none() {
            return Ok((self.play == Play::Misere).into());
        }
        self.values.insert(position.clone(), None);
        let value = self.value_by_moves(moves, depth)?;
        self.values.insert(position.clone(), Some(value));
        if self.is_cross_check {
            self.check_shortcut(position, value, depth)?;
        }
        Ok(value)
    }

    /// Compares a shortcut with `value`, which was found from the moves. The cross-check that finds
    /// Grundy values checks `parts`, and the other one checks `is_blunder`.
    fn check_shortcut(&mut self, position: &Position, value: u32, depth: usize) -> Result<()> {
        if self.finds_values {
            let Some(sum) = self.sum_of_parts(position, depth)? else { return Ok(()) };
            check_sum(position, sum, value)?;
        } else if position.is_blunder() {
            agree(position, WON, Value::Of(value))?;
        }
        self.budget.leave_at_most(CROSS_CHECK_STEPS);
        Ok(())
    }

    fn takes_shortcuts(&self) -> bool {
        self.finds_values && !self.is_cross_check
    }

    fn sum_of_parts(&mut self, position: &Position, depth: usize) -> Result<Option<u32>> {
        position.sum_of_parts(&mut |part| {
            if let Some(&Some(value)) = self.values.get(part) {
                return Ok(value);
            }
            ensure!(!position.equals(part), "`parts` gives {} as a part of itself", part.show());
            self.value_at(&part.to_position(), depth + 1)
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
            if self.finds_values && next.is_blunder() {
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

    /// Queues a position after a blunder for the cross-check. The player to move must win there,
    /// unless the game has already ended.
    fn note_blunder(&mut self, position: &Position) {
        if self.takes_shortcuts() {
            let check = self.blunders_check.get_or_insert_with(|| CrossCheck::new(false));
            if check.starts_left > 0 && moves(position).next().is_some() {
                check.add(position, 1);
            }
        }
    }
}

impl CrossCheck {
    fn new(is_of_parts: bool) -> Self {
        let literal = Box::new(Search {
            finds_values: is_of_parts,
            is_cross_check: true,
            budget: Budget::of(FEW_STEPS).quiet(),
            ..Search::literal(Play::Normal, 0)
        });
        Self { queue: Vec::new(), starts_left: CROSS_CHECK_STARTS, literal }
    }

    fn add(&mut self, position: &Position, value: u32) {
        if self.starts_left > 0 {
            self.starts_left -= 1;
            self.queue.push((position.clone(), value));
        }
    }

    fn run(&mut self) -> Result<()> {
        for (position, value) in std::mem::take(&mut self.queue) {
            match self.literal.value(&position) {
                Ok(literal) => agree(&position, Value::Of(value), literal)?,
                Err(error) if error.is::<TooLarge>() => {
                    self.starts_left = 0;
                    break;
                }
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }
}
