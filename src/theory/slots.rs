//! Slots: the places of positions in the table of Grundy values.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hash, Hasher};

/// Slots for [`Grundy::new`](super::Grundy::new) that number positions of any kind in the order
/// that they are met.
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
