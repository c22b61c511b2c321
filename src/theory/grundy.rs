//! Grundy values of any finite impartial game, from its moves.

use super::{mex, nim_sum};
use std::collections::HashMap;
use std::hash::Hash;

/// In place of a value: a position not yet met, and one on the path being searched.
const UNSEEN: u32 = u32::MAX;
const OPEN: u32 = u32::MAX - 1;

/// A game and the Grundy values found so far.
///
/// ```
/// use poj_games::theory::Grundy;
///
/// // Grundy's game: split a heap into two unequal heaps.
/// let splits = |&heap: &usize| (1..heap.div_ceil(2)).map(move |part| [part, heap - part]);
/// let mut game = Grundy::new(splits, |&heap: &usize| heap);
///
/// assert_eq!(game.value(3), Ok(1)); // 3 = 1 + 2, and neither can be split.
/// assert_eq!(game.value(4), Ok(0)); // 4 = 1 + 3 is the only move.
/// ```
pub struct Grundy<M, S> {
    moves: M,
    slot: S,
    values: Vec<u32>,
}

/// Play can return to this position, so the game need not end and has no Grundy values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cycle<P>(pub P);

impl<M, S> Grundy<M, S> {
    /// `moves` lists the moves from a position, each as the positions that it leaves side by side:
    /// `[next]` for a plain move, `[left, right]` for a split.
    ///
    /// `slot` gives each position its own small index in the table of values. [`by_hash`] does
    /// that for positions with no natural number.
    pub fn new(moves: M, slot: S) -> Self {
        Self { moves, slot, values: Vec::new() }
    }

    /// The mex, over the moves from `start`, of the nim-sum of what each leaves. 0 means lost.
    ///
    /// # Errors
    ///
    /// [`Cycle`], if one can be reached from `start`.
    ///
    /// # Complexity
    ///
    /// Over all calls, the moves of each position reached are listed twice. The search keeps its
    /// path on the heap, so a long game cannot overflow the stack.
    pub fn value<P, Moves>(&mut self, start: P) -> Result<u32, Cycle<P>>
    where
        M: Fn(&P) -> Moves,
        S: FnMut(&P) -> usize,
        Moves: IntoIterator,
        Moves::Item: IntoIterator<Item = P>,
    {
        let Self { moves, slot, values } = self;
        let goal = slot(&start);
        // Each step of the path: a position, its slot, and the successors not yet looked at.
        let mut path = Vec::new();
        let mut unsolved = (stored(values, goal) == UNSEEN).then_some(start);
        loop {
            if let Some(position) = unsolved {
                let index = slot(&position);
                if stored(values, index) == OPEN {
                    path.iter().for_each(|&(_, open, _)| values[open] = UNSEEN);
                    return Err(Cycle(position));
                }
                values.resize(values.len().max(index + 1), UNSEEN);
                values[index] = OPEN;
                let successors = moves(&position).into_iter().flatten();
                path.push((position, index, successors));
            }
            let Some((position, index, successors)) = path.last_mut() else {
                return Ok(values[goal]);
            };
            unsolved = successors.find(|next| stored(values, slot(next)) >= OPEN);
            if unsolved.is_none() {
                let options = moves(position).into_iter();
                values[*index] =
                    mex(options
                        .map(|parts| nim_sum(parts.into_iter().map(|part| values[slot(&part)]))));
                path.pop();
            }
        }
    }
}

#[inline]
fn stored(values: &[u32], index: usize) -> u32 {
    values.get(index).copied().unwrap_or(UNSEEN)
}

/// Slots for [`Grundy::new`] that number positions of any kind in the order that they are met.
///
/// ```
/// use poj_games::theory::{by_hash, Grundy};
///
/// // A move takes a word's first letter or its first two.
/// let moves = |&word: &&'static str| (1..=word.len().min(2)).map(move |taken| [&word[taken..]]);
///
/// assert_eq!(Grundy::new(moves, by_hash()).value("nim"), Ok(0));
/// ```
pub fn by_hash<P: Clone + Eq + Hash>() -> impl FnMut(&P) -> usize {
    let mut slots: HashMap<P, usize> = HashMap::new();
    move |position| {
        let next = slots.len();
        *slots.entry(position.clone()).or_insert(next)
    }
}
