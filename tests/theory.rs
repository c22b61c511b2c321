//! The library against its definitions and against published values.

use poj_games::theory::{by_hash, mex, winning_moves, Cycle, Grundy};
use proptest::prelude::*;

/// The values from heap 0 of a game in which a move takes `taken` neighbours out of a row.
fn row_values(taken: &[usize], rows: usize) -> Vec<u32> {
    let moves = |&row: &usize| {
        let rests = taken.iter().filter_map(move |&taken| row.checked_sub(taken));
        rests.flat_map(|rest| (0..=rest).map(move |left| [left, rest - left]))
    };
    let mut game = Grundy::new(moves, |&row: &usize| row);
    // From the top, so that the search has to go deep.
    let mut values: Vec<u32> = (0..rows).rev().map(|row| game.value(row).unwrap()).collect();
    values.reverse();
    values
}

fn assert_period(values: &[u32], period: usize, start: usize) {
    assert_eq!(values[start..values.len() - period], values[start + period..]);
    assert_ne!(values[start - 1], values[start - 1 + period]);
}

/// OEIS A002186.
#[test]
fn kayles() {
    let values = row_values(&[1, 2], 300);
    let published = [0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6, 4, 1, 2, 7, 1, 4, 3, 2, 1, 4, 6, 7];
    assert_eq!(values[..24], published);
    assert_period(&values, 12, 71);
}

/// OEIS A002187. Dawson's Kayles, 0.07, is this delayed by one.
#[test]
fn dawsons_chess() {
    let values = &row_values(&[2], 300)[1..];
    assert_eq!(values[..20], [0, 1, 1, 2, 0, 3, 1, 1, 0, 3, 3, 2, 2, 4, 0, 5, 2, 2, 3, 3]);
    assert_period(values, 34, 52);
}

/// OEIS A071426, shifted by 2.
#[test]
fn treblecross() {
    assert_eq!(row_values(&[3], 20), [0, 0, 0, 1, 1, 1, 2, 2, 0, 3, 3, 1, 1, 1, 0, 4, 3, 3, 3, 2]);
}

/// OEIS A000201.
#[test]
fn wythoff() {
    let moves = |&(a, b): &(u32, u32)| {
        let one = (0..a).map(move |a| (a, b)).chain((0..b).map(move |b| (a, b)));
        one.chain((1..=a.min(b)).map(move |k| (a - k, b - k))).map(|next| [next])
    };
    let mut game = Grundy::new(moves, by_hash());
    let lost = (0..=25).filter(|&a| (a..50).any(|b| game.value((a, b)) == Ok(0)));
    assert!(lost.eq([0, 1, 3, 4, 6, 8, 9, 11, 12, 14, 16, 17, 19, 21, 22, 24, 25]));
}

#[test]
fn a_long_game_needs_no_deep_stack() {
    let mut game = Grundy::new(|&n: &usize| n.checked_sub(1).map(|n| [n]), |&n: &usize| n);
    assert_eq!(game.value(1_000_001), Ok(1));
}

#[test]
fn a_cycle_is_an_error_and_spoils_nothing_else() {
    let graph = [vec![4, 1], vec![2], vec![1], vec![3], vec![5], vec![]];
    let mut game = Grundy::new(|&v: &usize| graph[v].iter().map(|&w| [w]), |&v: &usize| v);
    assert_eq!(game.value(0), Err(Cycle(1)));
    assert_eq!(game.value(0), Err(Cycle(1)));
    assert_eq!(game.value(2), Err(Cycle(2)));
    assert_eq!(game.value(3), Err(Cycle(3)));
    assert_eq!(game.value(4), Ok(1));
}

#[test]
fn mex_finds_a_gap_anywhere() {
    for gap in 0..600 {
        assert_eq!(mex(0..gap), gap);
        assert_eq!(mex((0..600).rev().filter(|&value| value != gap).chain([u32::MAX, 600])), gap);
    }
}

proptest! {
    #[test]
    fn winning_moves_are_those_that_leave_xor_zero(heaps in prop::collection::vec(0..40u64, 0..6)) {
        let mut expected = vec![];
        for (index, &heap) in heaps.iter().enumerate() {
            for left in 0..heap {
                let mut after = heaps.clone();
                after[index] = left;
                if after.iter().fold(0, |sum, heap| sum ^ heap) == 0 {
                    expected.push((index, left));
                }
            }
        }
        prop_assert_eq!(winning_moves(&heaps).collect::<Vec<_>>(), expected);
    }
}
