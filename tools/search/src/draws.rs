//! Retrograde analysis, for games in which play can go on for ever. It labels each position as won,
//! lost or drawn, by working back from the positions that have no move.

use crate::budget::Budget;
use crate::game::Position;
use crate::value::{Value, LOST, WON};
use crate::watchdog::moves;
use crate::Play;
use anyhow::Result;
use rustc_hash::FxHashMap;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The outcome of a position, and the number of moves until the end under the best play.
type Label = (Value, u32);

pub struct Labels {
    play: Play,
    known: FxHashMap<Position, Label>,
}

struct Node {
    position: Position,
    label: Option<Label>,
    /// The indices of the nodes that have a move to this node.
    predecessors: Vec<usize>,
    /// How many moves from this node are not yet known to lead to a won position.
    open_moves: usize,
}

impl Labels {
    pub fn new(play: Play) -> Self {
        Self { play, known: FxHashMap::default() }
    }

    pub fn value(&mut self, position: &Position, budget: &mut Budget) -> Result<Value> {
        if !self.known.contains_key(position) {
            let mut nodes = self.reachable(position, budget)?;
            work_back(&mut nodes);
            // A position that still has no label is drawn: neither player can force a win.
            let labelled =
                nodes.into_iter().map(|it| (it.position, it.label.unwrap_or((Value::Drawn, 0))));
            self.known.extend(labelled);
        }
        Ok(self.known[position].0)
    }

    /// A sort key for the move to `position`, which must be solved already. The best move has the
    /// lowest key: a quick win comes first, then a draw, and then a slow loss.
    pub fn rank(&self, position: &Position) -> (u8, i64) {
        match self.known[position] {
            (LOST, length) => (0, length.into()),
            (Value::Drawn, _) => (1, 0),
            (_, length) => (2, -i64::from(length)),
        }
    }

    /// Builds the graph of the positions that play can reach from `start`. It does not follow the
    /// moves of a position that is already solved.
    fn reachable(&self, start: &Position, budget: &mut Budget) -> Result<Vec<Node>> {
        let node = |position: &Position| {
            let label = self.known.get(position).copied();
            Node { position: position.clone(), label, predecessors: Vec::new(), open_moves: 0 }
        };
        let mut nodes: Vec<Node> = vec![node(start)];
        let mut numbers: FxHashMap<Position, usize> = [(start.clone(), 0)].into_iter().collect();
        let mut at = 0;
        while let Some(Node { position, label, .. }) = nodes.get(at) {
            if label.is_none() {
                for next in moves(&position.clone()) {
                    budget.charge(&next)?;
                    let number = *numbers.entry(next).or_insert_with_key(|next| {
                        nodes.push(node(next));
                        nodes.len() - 1
                    });
                    nodes[number].predecessors.push(at);
                    nodes[at].open_moves += 1;
                }
                if nodes[at].open_moves == 0 {
                    nodes[at].label = Some((if self.play == Play::Misere { WON } else { LOST }, 0));
                }
            }
            at += 1;
        }
        Ok(nodes)
    }
}

/// Labels the won and lost nodes. A position is won as soon as one move leads to a lost position,
/// and lost once all its moves lead to won positions. The nodes nearest to the end of play are
/// handled first, so that each label gets the right number of moves.
fn work_back(nodes: &mut [Node]) {
    let settled = nodes.iter().enumerate().filter_map(|(at, node)| {
        let (value, length) = node.label.filter(|&(value, _)| value != Value::Drawn)?;
        Some((Reverse(length), at, value == LOST))
    });
    let mut queue: BinaryHeap<(Reverse<u32>, usize, bool)> = settled.collect();
    while let Some((Reverse(length), at, is_lost)) = queue.pop() {
        for earlier in std::mem::take(&mut nodes[at].predecessors) {
            let node = &mut nodes[earlier];
            node.open_moves -= 1;
            if node.label.is_none() && (is_lost || node.open_moves == 0) {
                node.label = Some((if is_lost { WON } else { LOST }, length + 1));
                queue.push((Reverse(length + 1), earlier, !is_lost));
            }
        }
    }
}
