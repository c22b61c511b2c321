//! Nim: a move lowers one heap by any amount.

use std::ops::BitXor;

/// The xor of `values`: the value of Nim heaps, or of any games played side by side.
///
/// The player to move loses exactly when it is 0 (Bouton's theorem).
///
/// ```
/// use poj_games::theory::nim_sum;
///
/// assert_eq!(nim_sum([1, 2, 3]), 0);
/// assert_eq!(nim_sum([3, 6, 9]), 12);
/// ```
#[inline]
pub fn nim_sum<T: BitXor<Output = T> + Default>(values: impl IntoIterator<Item = T>) -> T {
    values.into_iter().fold(T::default(), T::bitxor)
}

/// The winning moves of a Nim position, each as the index of a heap and the size to leave it.
///
/// Only `heap ^ sum` in place of `heap` makes the nim-sum 0, and a move can leave that only if it
/// is smaller.
///
/// ```
/// use poj_games::theory::winning_moves;
///
/// assert_eq!(winning_moves(&[3, 6, 9]).collect::<Vec<_>>(), [(2, 5)]);
/// assert_eq!(winning_moves(&[1, 2, 3]).count(), 0);
/// ```
#[inline]
pub fn winning_moves(heaps: &[u64]) -> impl Iterator<Item = (usize, u64)> + '_ {
    let sum = nim_sum(heaps.iter().copied());
    let lowered = heaps.iter().enumerate().filter(move |&(_, &heap)| heap ^ sum < heap);
    lowered.map(move |(index, &heap)| (index, heap ^ sum))
}
