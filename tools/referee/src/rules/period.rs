//! The period that a row of values seems to have.

use itertools::Itertools;

/// The earliest start, and then the shortest period, of a repeating tail that is at least three
/// periods long and covers a third of the row.
pub(super) fn apparent_period<T: PartialEq>(values: &[Option<T>]) -> Option<(usize, usize)> {
    // The prefix function of Knuth, Morris and Pratt, on the row read backwards: the shortest
    // period of a tail is its length less `border`, its longest start that is also its end.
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
    let (length, period) = periods.find(|&(length, period)| length >= 3 * period)?;
    Some((values.len() - length, period))
}
