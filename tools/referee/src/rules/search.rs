//! The naive solver: the definitions, written as a memoised recursion.

use super::{Play, Rules, Verdict};
use anyhow::{bail, ensure, Result};
use std::collections::{HashMap, HashSet};
use std::hash::{Hash, Hasher};
use std::{panic, thread};

const DEEPEST: usize = 200_000;
const STACK_BYTES: usize = 1 << 29;

/// Runs `work` on a stack that holds the deepest search.
pub(crate) fn with_deep_stack<T: Send>(work: impl FnOnce() -> Result<T> + Send) -> Result<T> {
    thread::scope(|scope| {
        let worker = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work)?;
        worker.join().unwrap_or_else(|payload| panic::resume_unwind(payload))
    })
}

pub(super) struct Search<R: Rules> {
    /// `None` while a position is being searched.
    values: HashMap<R::Position, Option<u32>>,
    /// Whether to find Grundy values, with the rules' shortcuts, or only who wins.
    finds_values: bool,
    steps: usize,
    most_steps: usize,
}

impl<R: Rules> Search<R> {
    /// Finds who wins, from the moves and nothing else. After an error a search is of no more use.
    pub fn literal(most_steps: usize) -> Self {
        Self { values: HashMap::new(), finds_values: false, steps: 0, most_steps }
    }

    /// Finds Grundy values where the game has them, trusting `parts` and `is_blunder`.
    pub fn splitting(most_steps: usize) -> Self {
        Self { finds_values: R::PLAY == Play::Normal, ..Self::literal(most_steps) }
    }

    /// The Grundy value, or just 1 for won. 0 is lost.
    pub fn value(&mut self, position: &R::Position) -> Result<u32> {
        self.value_at(position, 0)
    }

    /// Whether any position met so far has parts or is a blunder.
    pub fn met_shortcuts(&self) -> bool {
        self.values.keys().any(|position| R::parts(position).len() > 1 || R::is_blunder(position))
    }

    pub fn verdict(&mut self, case: usize, position: R::Position) -> Result<Verdict<R::Position>> {
        let won = self.value(&position)? != 0;
        let mut winning_moves: Vec<R::Position> = Vec::new();
        for next in self.moves(&position) {
            if self.value(&next)? == 0 {
                winning_moves.push(next);
            }
        }
        Ok(Verdict { case, position, won, winning_moves })
    }

    fn moves<'a>(&self, position: &'a R::Position) -> impl Iterator<Item = R::Position> + 'a
    where
        R: 'a,
    {
        let skips_blunders = self.finds_values;
        R::moves(position).into_iter().filter(move |next| !(skips_blunders && R::is_blunder(next)))
    }

    fn value_at(&mut self, position: &R::Position, depth: usize) -> Result<u32> {
        self.steps += steps_for(position);
        let most = self.most_steps;
        ensure!(self.steps <= most, "too large to search (the limit is {most} steps)");
        ensure!(depth <= DEEPEST, "too large to search (the limit is {DEEPEST} moves deep)");
        match self.values.get(position) {
            Some(&Some(value)) => return Ok(value),
            Some(None) => bail!("play can go on for ever: it returns to {}", R::show(position)),
            None => self.values.insert(position.clone(), None),
        };
        let parts = if self.finds_values { R::parts(position) } else { Vec::new() };
        let value = if parts.len() > 1 {
            let mut values = parts.iter().map(|part| self.value_at(part, depth + 1));
            values.try_fold(0, |sum, value| value.map(|value| sum ^ value))?
        } else {
            self.value_by_moves(position, depth)?
        };
        self.values.insert(position.clone(), Some(value));
        Ok(value)
    }

    fn value_by_moves(&mut self, position: &R::Position, depth: usize) -> Result<u32> {
        let mut reached: HashSet<u32> = HashSet::new();
        for next in self.moves(position) {
            let value = self.value_at(&next, depth + 1)?;
            if value == 0 && !self.finds_values {
                return Ok(1);
            }
            reached.insert(value);
        }
        if reached.is_empty() && R::PLAY == Play::Misere {
            return Ok(1);
        }
        Ok((0..).take_while(|value| reached.contains(value)).count() as u32)
    }
}

/// Looking at a position costs a step, and one more per 32 bytes of it. So the limit on steps
/// bounds time and memory however large positions are.
fn steps_for(position: &impl Hash) -> usize {
    struct ByteCount(usize);
    impl Hasher for ByteCount {
        fn write(&mut self, bytes: &[u8]) {
            self.0 += bytes.len();
        }
        fn finish(&self) -> u64 {
            self.0 as u64
        }
    }
    let mut bytes = ByteCount(0);
    position.hash(&mut bytes);
    1 + bytes.0 / 32
}
