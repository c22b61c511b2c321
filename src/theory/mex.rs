//! The minimum excluded value.

/// The least non-negative integer that is not among `values`.
///
/// A position's Grundy value is the mex of the values that its moves lead to.
///
/// ```
/// use poj_games::theory::mex;
///
/// assert_eq!(mex([1, 0, 4, 1]), 2);
/// assert_eq!(mex([]), 0);
/// ```
///
/// # Complexity
///
/// O(n) time and memory for n values, however large they are.
pub fn mex(values: impl IntoIterator<Item = u32>) -> u32 {
    let values: Vec<u32> = values.into_iter().collect();
    // The mex of n values is at most n, so only the values below n matter.
    let mut seen = vec![false; values.len()];
    for value in values {
        if let Some(seen) = seen.get_mut(value as usize) {
            *seen = true;
        }
    }
    seen.iter().position(|&seen| !seen).unwrap_or(seen.len()) as u32
}
