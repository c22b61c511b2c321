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
/// O(n) for n values, however large they are.
#[inline]
pub fn mex(values: impl IntoIterator<Item = u32>) -> u32 {
    // Grundy values are nearly always small: tick those off without allocating.
    const SMALL: usize = 128;
    let mut seen = [false; SMALL];
    let mut large: Vec<u32> = Vec::new();
    values.into_iter().for_each(|value| match seen.get_mut(value as usize) {
        Some(seen) => *seen = true,
        None => large.push(value),
    });
    if first_gap(&seen) < SMALL {
        return first_gap(&seen) as u32;
    }

    // n more values cannot cover more than the next n numbers.
    let mut seen = vec![false; large.len()];
    for value in large {
        if let Some(seen) = seen.get_mut(value as usize - SMALL) {
            *seen = true;
        }
    }
    (SMALL + first_gap(&seen)) as u32
}

#[inline]
fn first_gap(seen: &[bool]) -> usize {
    seen.iter().take_while(|&&seen| seen).count()
}
