//! Take-and-break games: a move takes neighbours out of a row, and may break the row in two.

use super::Grundy;

/// The Grundy value of a row of any length in the octal game `0.d₁d₂…`, memoised.
///
/// The k-th digit says when a move may take k counters. It is the sum of 1 if they may be the whole
/// row, 2 if they may be one end of it, and 4 if they may leave a row on either side.
///
/// ```
/// use poj_games::theory::octal_game;
///
/// // Kayles, 0.77: knock down one pin or two neighbours, anywhere.
/// let kayles = octal_game(&[7, 7]);
/// assert!((0..8).map(kayles).eq([0, 1, 2, 3, 1, 4, 3, 2]));
/// ```
///
/// # Panics
///
/// If a digit is above 7. Write 0.77 as `&[7, 7]`, not as `&[77]`.
///
/// # Complexity
///
/// O(n² × digits) over all calls, for rows up to n.
pub fn octal_game(digits: &[u8]) -> impl FnMut(usize) -> u32 + '_ {
    if let Some(digit) = digits.iter().find(|&&digit| digit > 7) {
        panic!("{digit} is not an octal digit: give each digit by itself, as in &[7, 7] for 0.77");
    }
    let moves = move |&row: &usize| {
        (1..=row).zip(digits).flat_map(move |(taken, &digit)| {
            let rest = row - taken;
            // The shorter of the two rows left is empty unless the move breaks the row.
            let without_break = if rest == 0 { digit & 1 } else { digit & 2 };
            let least = if without_break != 0 { 0 } else { 1 };
            let most = if digit & 4 != 0 { rest / 2 } else { 0 };
            (least..most + 1).map(move |shorter| [shorter, rest - shorter])
        })
    };
    let mut game = Grundy::new(moves, |&row: &usize| row);
    move |row| game.value(row).expect("every move shortens the row")
}
