//! The period that a row of values seems to have.

use itertools::Itertools;

/// Finds a repeating tail of the row, and returns its start and its period. The tail must be at
/// least three periods long, and must cover a third of the row. A constant tail must cover half of
/// it, since values that change slowly have long runs too. If several tails qualify, the one that
/// starts earliest is chosen, with its shortest period.
pub(super) fn apparent_period<T: PartialEq>(values: &[Option<T>]) -> Option<(usize, usize)> {
    // This is the prefix function of Knuth, Morris and Pratt, on the reversed row. `border` is the
    // length of the longest proper prefix of a tail that is also its suffix. The tail's shortest
    // period is its length minus `border`.
    let backwards = values.iter().rev().take_while(|value| value.is_some()).collect_vec();
    let mut border: Vec<usize> = vec![0; backwards.len() + 1];
    for length in 2..=backwards.len() {
        let mut known = border[length - 1];
        while known > 0 && backwards[known] != backwards[length - 1] {
            known = border[known];
        }
        border[length] = known + usize::from(backwards[known] == backwards[length - 1]);
    }
    let tails = (values.len().div_ceil(3).max(1)..=backwards.len()).rev();
    let mut periods = tails.map(|length| (length, length - border[length]));
    let (length, period) = periods.find(|&(length, period)| {
        length >= 3 * period && (period > 1 || 2 * length >= values.len())
    })?;
    Some((values.len() - length, period))
}
