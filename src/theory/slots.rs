//! Slots: the places of positions in the table of Grundy values.

use super::grundy::{stored, UNSEEN};
use super::mex;
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hash, Hasher};

/// Slots for [`Grundy::new`](super::Grundy::new) that number positions of any kind in the order that they are met.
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
    let mut slots: HashMap<P, usize, BuildHasherDefault<Multiplier>> = HashMap::default();
    move |position| {
        let next = slots.len();
        *slots.entry(position.clone()).or_insert(next)
    }
}

/// Hashes by multiplying. The usual hasher is slower, and takes more room in a C file.
#[derive(Default)]
struct Multiplier(u32);

impl Hasher for Multiplier {
    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.0 = (self.0.rotate_left(5) ^ u32::from(byte)).wrapping_mul(0x9E37_79B9);
        }
    }

    fn finish(&self) -> u64 {
        // The table uses the lowest bits and the highest, and only the highest are well mixed.
        u64::from(self.0 ^ (self.0 >> 16)) * 0x1_0000_0001
    }
}

/// Panics if a position's moves give another value than the one in its slot, `index`.
pub(super) fn check_slot<P>(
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
