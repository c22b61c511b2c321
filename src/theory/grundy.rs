//! Grundy values of any finite impartial game, from its moves.

use super::{by_hash, mex, nim_sum};
use std::hash::Hash;
use std::iter::Flatten;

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
/// let mut game = Grundy::from_moves(splits);
///
/// assert_eq!(game.value(3), Ok(1)); // 3 = 1 + 2, and neither can be split.
/// assert_eq!(game.value(4), Ok(0)); // 4 = 1 + 3 is the only move.
/// ```
pub struct Grundy<M, S> {
    moves: M,
    slot: S,
    values: Vec<u32>,
    /// How many more stored values a debug build may check. Each solved position adds one, so the
    /// checks never cost much more than the search.
    checks_left: usize,
}

/// A position that the search has entered and not yet settled, like an unfinished recursive call.
struct Call<P, Parts> {
    position: P,
    /// The position's slot.
    index: usize,
    /// The parts that its moves leave, and that the search has not yet looked at.
    parts: Parts,
}

/// Play can return to this position, so the game need not end and has no Grundy values.
/// [`graph_outcomes`](super::graph_outcomes) solves such games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cycle<P>(pub P);

impl<M> Grundy<M, ()> {
    /// `moves` lists the moves from a position. It gives each move as the positions that it leaves
    /// side by side: `[next]` for a plain move, and `[left, right]` for a split.
    pub fn from_moves<P, Moves>(moves: M) -> Grundy<M, impl FnMut(&P) -> usize>
    where
        M: Fn(&P) -> Moves,
        P: Clone + Eq + Hash,
    {
        Grundy::new(moves, by_hash())
    }
}

impl<M, S> Grundy<M, S> {
    /// As [`from_moves`](Grundy::from_moves), but faster when the positions can be numbered 0, 1,
    /// 2, and so on. `slot` gives a position's index in the table of values.
    ///
    /// # Constraints
    ///
    /// - Different positions need different slots, or the values are wrong. For a pair below `n`,
    ///   `a * n + b` is right and `a + b` is not.
    /// - A position must get the same slot every time.
    /// - The table takes four bytes for each index up to the largest slot.
    pub fn new(moves: M, slot: S) -> Self {
        Self { moves, slot, values: Vec::new(), checks_left: 0 }
    }

    /// The Grundy value of `start`. 0 means lost. The definition is recursive:
    ///
    /// ```text
    /// value(position) = mex { value(part 1) ^ value(part 2) ^ ... for each move from position }
    /// ```
    ///
    /// The search follows this definition in two steps. It *enters* a position, and goes on to each
    /// part that has no value yet. When all the parts have values, it *settles* the position with
    /// their mex. A position that is met again between these steps lies on a cycle.
    ///
    /// # Errors
    ///
    /// [`Cycle`], if one can be reached from `start`.
    ///
    /// # Panics
    ///
    /// In a debug build, if it notices that `start` shares its slot with a position of another
    /// value. It cannot notice every such fault.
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
        let goal = (self.slot)(&start);
        if stored(&self.values, goal) != UNSEEN {
            if cfg!(debug_assertions) && self.checks_left > 0 {
                self.checks_left -= 1;
                check_slot(goal, &self.values, (self.moves)(&start), &mut self.slot);
            }
            return Ok(self.values[goal]);
        }
        let mut path = vec![self.enter(start)];
        while let Some(call) = path.last_mut() {
            let Some(part) = call.parts.next() else {
                self.settle(&call.position, call.index);
                path.pop();
                continue;
            };
            match stored(&self.values, (self.slot)(&part)) {
                UNSEEN => path.push(self.enter(part)),
                OPEN => {
                    path.iter().for_each(|call| self.values[call.index] = UNSEEN);
                    return Err(Cycle(part));
                }
                _ => {} // This part has its value already.
            }
        }
        Ok(self.values[goal])
    }

    /// Marks `position` as open, and lists the parts whose values it needs.
    fn enter<P, Moves>(&mut self, position: P) -> Call<P, Flatten<Moves::IntoIter>>
    where
        M: Fn(&P) -> Moves,
        S: FnMut(&P) -> usize,
        Moves: IntoIterator,
        Moves::Item: IntoIterator<Item = P>,
    {
        let index = (self.slot)(&position);
        self.values.resize(self.values.len().max(index + 1), UNSEEN);
        self.values[index] = OPEN;
        let parts = (self.moves)(&position).into_iter().flatten();
        Call { position, index, parts }
    }

    /// Stores the value of `position` in its slot, `index`. All its parts have their values by now.
    fn settle<P, Moves>(&mut self, position: &P, index: usize)
    where
        M: Fn(&P) -> Moves,
        S: FnMut(&P) -> usize,
        Moves: IntoIterator,
        Moves::Item: IntoIterator<Item = P>,
    {
        let options = (self.moves)(position).into_iter();
        let mut value_of = |part: P| self.values[(self.slot)(&part)];
        let value = mex(options.map(|parts| nim_sum(parts.into_iter().map(&mut value_of))));
        self.values[index] = value;
        self.checks_left += usize::from(cfg!(debug_assertions));
    }

    /// The winning moves when `parts` are played side by side, each as the index of a part and the
    /// move to make there. There are none exactly when the sum is lost.
    ///
    /// A move wins when it changes its part's value g to `g ^ sum`, which makes the nim-sum 0. The
    /// moves come in the order of `parts`, and within a part in the order of the game's `moves`.
    ///
    /// ```
    /// use poj_games::theory::Grundy;
    ///
    /// // A move takes 1 or 2 stones from one heap.
    /// let moves = |&heap: &u32| (1..=heap.min(2)).map(move |taken| [heap - taken]);
    /// let mut game = Grundy::from_moves(moves);
    ///
    /// // Lower the 4 to 2, or the 5 to 4.
    /// assert_eq!(game.winning_moves_in_sum(&[3, 4, 5]), Ok(vec![(1, [2]), (2, [4])]));
    /// assert_eq!(game.winning_moves_in_sum(&[3, 4, 4]), Ok(vec![]));
    /// ```
    ///
    /// # Errors
    ///
    /// [`Cycle`], if one can be reached from a part.
    ///
    /// # Complexity
    ///
    /// That of [`value`](Grundy::value) for each part, and one more look at each part's moves.
    pub fn winning_moves_in_sum<P, Moves, Move>(
        &mut self,
        parts: &[P],
    ) -> Result<Vec<(usize, Move)>, Cycle<P>>
    where
        M: Fn(&P) -> Moves,
        S: FnMut(&P) -> usize,
        P: Clone,
        Moves: IntoIterator<Item = Move>,
        Move: IntoIterator<Item = P> + Clone,
    {
        let sum = parts.iter().try_fold(0, |sum, part| Ok(sum ^ self.value(part.clone())?))?;
        let mut winning: Vec<(usize, Move)> = Vec::new();
        for (index, part) in parts.iter().enumerate() {
            let wanted = self.value(part.clone())? ^ sum;
            for option in (self.moves)(part) {
                let mut left = option.clone().into_iter();
                if left.try_fold(0, |sum, piece| Ok(sum ^ self.value(piece)?))? == wanted {
                    winning.push((index, option));
                }
            }
        }
        Ok(winning)
    }
}

#[inline]
fn stored(values: &[u32], index: usize) -> u32 {
    values.get(index).copied().unwrap_or(UNSEEN)
}

/// Panics if a position's moves give another value than the one in its slot, `index`.
fn check_slot<P>(
    index: usize,
    values: &[u32],
    moves: impl IntoIterator<Item = impl IntoIterator<Item = P>>,
    mut slot: impl FnMut(&P) -> usize,
) {
    let mut known = |part: P| Some(stored(values, slot(&part))).filter(|&value| value != UNSEEN);
    let options = moves
        .into_iter()
        .map(|parts| parts.into_iter().try_fold(0, |sum, part| Some(sum ^ known(part)?)));
    let value = options.collect::<Option<Vec<u32>>>().map(mex);
    assert!(
        value.is_none() || value == Some(values[index]),
        "two different positions share the slot {index}: give each its own, or use from_moves"
    );
}
