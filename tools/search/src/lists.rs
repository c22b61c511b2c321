//! Help with positions that are lists.

use itertools::Itertools;
use std::ops::RangeInclusive;

/// `items` with the one at `index` replaced by any number of others.
pub fn replaced<T: Clone>(items: &[T], index: usize, by: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut new: Vec<T> = Vec::with_capacity(items.len() + 1);
    new.extend_from_slice(&items[..index]);
    by.into_iter().for_each(|item| new.push(item));
    new.extend_from_slice(&items[index + 1..]);
    new
}

/// Every ascending list of 1 to `longest` of `values`, repeats allowed, the shorter lists first.
pub fn multisets(values: RangeInclusive<u64>, longest: usize) -> impl Iterator<Item = Vec<u64>> {
    (1..=longest).flat_map(move |length| values.clone().combinations_with_replacement(length))
}
