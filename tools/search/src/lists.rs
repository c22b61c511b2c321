//! Helpers for positions that are lists.

use itertools::Itertools;
use std::ops::RangeInclusive;

/// Returns a copy of `items` in which the item at `index` is replaced by all the items of `by`.
pub fn replaced<T: Clone>(items: &[T], index: usize, by: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut new: Vec<T> = Vec::with_capacity(items.len() + 1);
    new.extend_from_slice(&items[..index]);
    by.into_iter().for_each(|item| new.push(item));
    new.extend_from_slice(&items[index + 1..]);
    new
}

/// Returns every ascending list of 1 to `longest` numbers from `values`. A number may repeat. The
/// shorter lists come first.
pub fn multisets(values: RangeInclusive<u64>, longest: usize) -> impl Iterator<Item = Vec<u64>> {
    (1..=longest).flat_map(move |length| values.clone().combinations_with_replacement(length))
}
