//! The minimum excluded value.

/// The least non-negative integer that is not among `values`.
///
/// A position's Grundy value is the mex of the values that its moves lead to. This function is a
/// faster form of the definition, which takes three lines:
///
/// ```
/// fn plain_mex(values: &[u32]) -> u32 {
///     (0..).find(|number| !values.contains(number)).unwrap()
/// }
///
/// use poj_games::theory::mex;
///
/// assert_eq!(plain_mex(&[1, 0, 4, 1]), 2);
/// assert_eq!(mex([1, 0, 4, 1]), 2);
/// assert_eq!(mex([]), 0);
/// ```
///
/// # Complexity
///
/// O(n) for n values, however large they are.
#[inline]
pub fn mex(values: impl IntoIterator<Item = u32>) -> u32 {
    // Grundy values are nearly always small: mark those in an array, which needs no allocation.
    const SMALL: usize = 128;
    let mut seen = [false; SMALL];
    let mut large: Vec<u32> = Vec::new();
    values.into_iter().for_each(|value| match seen.get_mut(value as usize) {
        Some(seen) => *seen = true,
        None => set_aside(&mut large, value),
    });
    match first_gap(&seen) {
        SMALL => mex_from(SMALL as u32, &large),
        gap => gap as u32,
    }
}

/// Out of line, so that the loop around it keeps its registers.
#[cold]
#[inline(never)]
fn set_aside(large: &mut Vec<u32>, value: u32) {
    large.push(value);
}

/// The least integer from `least` on that is not among `values`, none of which is smaller.
fn mex_from(least: u32, values: &[u32]) -> u32 {
    // n values cannot cover more than the next n numbers.
    let mut seen = vec![false; values.len()];
    for &value in values {
        if let Some(seen) = seen.get_mut((value - least) as usize) {
            *seen = true;
        }
    }
    least + first_gap(&seen) as u32
}

#[inline]
fn first_gap(seen: &[bool]) -> usize {
    seen.iter().position(|&seen| !seen).unwrap_or(seen.len())
}
