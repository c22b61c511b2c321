//! The library against its definitions and against published values.

use itertools::{iproduct, Itertools};
use poj_games::theory::GraphOutcome::{self, Drawn, LostIn, WonIn};
use poj_games::theory::{by_hash, graph_outcomes, mex, nim_product, octal_game, winning_moves};
use poj_games::theory::{Cycle, Grundy};
use proptest::collection::vec;
use proptest::prelude::*;
use std::collections::HashMap;

/// The values of an octal game from row 0, asked for from the top so that the search goes deep.
fn row_values(digits: &[u8], rows: usize) -> Vec<u32> {
    let mut values: Vec<u32> = (0..rows).rev().map(octal_game(digits)).collect();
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
    let values = row_values(&[7, 7], 300);
    let published = [0, 1, 2, 3, 1, 4, 3, 2, 1, 4, 2, 6, 4, 1, 2, 7, 1, 4, 3, 2, 1, 4, 6, 7];
    assert_eq!(values[..24], published);
    assert_period(&values, 12, 71);
}

/// OEIS A002187. Dawson's Kayles, 0.07, is this delayed by one.
#[test]
fn dawsons_chess() {
    let values = &row_values(&[1, 3, 7], 300)[..];
    assert_eq!(values, &row_values(&[0, 7], 301)[1..]);
    assert_eq!(values[..20], [0, 1, 1, 2, 0, 3, 1, 1, 0, 3, 3, 2, 2, 4, 0, 5, 2, 2, 3, 3]);
    assert_period(values, 34, 52);
}

/// OEIS A071426, shifted by 2.
#[test]
fn treblecross() {
    assert_eq!(
        row_values(&[0, 0, 7], 20),
        [0, 0, 0, 1, 1, 1, 2, 2, 0, 3, 3, 1, 1, 1, 0, 4, 3, 3, 3, 2]
    );
}

fn wythoff_moves(&(a, b): &(usize, usize)) -> impl Iterator<Item = [(usize, usize); 1]> {
    let one = (0..a).map(move |a| (a, b)).chain((0..b).map(move |b| (a, b)));
    one.chain((1..=a.min(b)).map(move |k| (a - k, b - k))).map(|next| [next])
}

#[test]
#[cfg_attr(not(debug_assertions), ignore = "only a debug build checks slots")]
#[should_panic(expected = "two different positions share the slot")]
fn a_slot_that_collides_is_noticed() {
    let mut game = Grundy::new(wythoff_moves, |&(a, b): &(usize, usize)| a + b);
    assert!(iproduct!(0..11, 0..11).all(|position| game.value(position).is_ok()));
}

#[test]
fn slots_that_only_join_equal_values_are_accepted() {
    let either_way = |&(a, b): &(usize, usize)| 11 * a.min(b) + a.max(b);
    let mut folded = Grundy::new(wythoff_moves, either_way);
    let mut hashed = Grundy::new(wythoff_moves, by_hash());
    for position in iproduct!(0..11, 0..11) {
        assert_eq!(folded.value(position), hashed.value(position));
    }
}

#[test]
#[should_panic(expected = "8 is not an octal digit")]
fn an_octal_code_has_octal_digits() {
    drop(octal_game(&[7, 8, 77]));
}

/// OEIS A000201.
#[test]
fn wythoff() {
    let mut game = Grundy::from_moves(wythoff_moves);
    let lost = (0..=25).filter(|&a| (a..50).any(|b| game.value((a, b)) == Ok(0)));
    assert!(lost.eq([0, 1, 3, 4, 6, 8, 9, 11, 12, 14, 16, 17, 19, 21, 22, 24, 25]));
}

/// OEIS A051775.
#[test]
fn four_times() {
    let published = [0, 4, 8, 12, 6, 2, 14, 10, 11, 15, 3, 7, 13, 9, 5, 1];
    assert!((0..16).map(|n| nim_product(4, n)).eq(published));
}

#[test]
fn nim_products_meet_their_definition() {
    let beyond_the_table = [(256, 256), (257, 300), (1000, 999), (65535, 3), (2, 40000)];
    for (a, b) in iproduct!(0..40, 0..40).chain(beyond_the_table) {
        let corners = |(x, y)| nim_product(x, b) ^ nim_product(a, y) ^ nim_product(x, y);
        let options = iproduct!(0..a, 0..b).map(corners).map(u32::from);
        assert_eq!(u32::from(nim_product(a, b)), mex(options), "{a} and {b}");
    }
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
    assert_eq!(game.winning_moves_in_sum(&[4, 3]), Err(Cycle(3)));
    assert_eq!(game.value(4), Ok(1));
}

#[test]
fn mex_finds_a_gap_anywhere() {
    for gap in 0..600 {
        assert_eq!(mex(0..gap), gap);
        assert_eq!(mex((0..600).rev().filter(|&value| value != gap).chain([u32::MAX, 600])), gap);
    }
}

/// For each position, its moves. A move is the smaller positions that it leaves.
type Splits = Vec<Vec<Vec<usize>>>;

fn random_splits() -> impl Strategy<Value = Splits> {
    let moves = |position| match position {
        0 => Just(vec![]).boxed(),
        _ => vec(vec(0..position, 0..=2), 0..=4).boxed(),
    };
    (0..7usize).map(moves).collect_vec()
}

/// The moves that leave the opponent none that wins, by playing out the whole sum with no values.
fn played_out(
    game: &Splits,
    parts: &[usize],
    is_lost: &mut HashMap<Vec<usize>, bool>,
) -> Vec<(usize, Vec<usize>)> {
    let mut winning = vec![];
    for (index, &part) in parts.iter().enumerate() {
        for left in &game[part] {
            let mut after = [&parts[..index], left, &parts[index + 1..]].concat();
            after.retain(|&part| !game[part].is_empty());
            after.sort();
            if !is_lost.contains_key(&after) {
                let replies = played_out(game, &after, is_lost);
                is_lost.insert(after.clone(), replies.is_empty());
            }
            if is_lost[&after] {
                winning.push((index, left.clone()));
            }
        }
    }
    winning
}

/// Looks forward from `vertex`, and calls the game drawn if it is not over after `limit` moves.
/// Returns whether the player to move wins.
fn wins_within(graph: &[Vec<usize>], vertex: usize, limit: usize) -> Option<bool> {
    if limit == 0 {
        return graph[vertex].is_empty().then_some(false);
    }
    let replies: Vec<Option<bool>> =
        graph[vertex].iter().map(|&next| wins_within(graph, next, limit - 1)).collect();
    if replies.contains(&Some(false)) {
        Some(true)
    } else if replies.contains(&None) {
        None
    } else {
        Some(false)
    }
}

/// A player who can force a win needs no vertex twice, so a longer look would decide nothing more.
fn by_looking_forward(graph: &[Vec<usize>], vertex: usize) -> GraphOutcome {
    let outcome = |limit| {
        let wins = wins_within(graph, vertex, limit)?;
        Some(if wins { WonIn(limit) } else { LostIn(limit) })
    };
    (0..graph.len()).find_map(outcome).unwrap_or(Drawn)
}

#[test]
#[should_panic(expected = "a move leads to 2, but the vertices are 0..2")]
fn a_move_stays_in_the_graph() {
    graph_outcomes(&[vec![2], vec![]]);
}

proptest! {
    #[test]
    fn winning_moves_in_a_sum_are_those_that_play_finds(
        game in random_splits(),
        parts in vec(0..7usize, 0..=3),
    ) {
        let found = Grundy::from_moves(|&part: &usize| game[part].clone()).winning_moves_in_sum(&parts);
        prop_assert_eq!(found, Ok(played_out(&game, &parts, &mut HashMap::new())));
    }

    /// The graphs have loops and doubled edges too.
    #[test]
    fn working_back_agrees_with_looking_forward(
        graph in (1..=12usize).prop_flat_map(|n| vec(vec(0..n, 0..=3), n)),
    ) {
        let expected = (0..graph.len()).map(|vertex| by_looking_forward(&graph, vertex));
        prop_assert_eq!(graph_outcomes(&graph), expected.collect_vec());
    }

    #[test]
    fn nimbers_obey_the_laws_of_a_field(a: u16, b: u16, c: u16) {
        prop_assert_eq!(nim_product(a, 1), a);
        prop_assert_eq!(nim_product(a, b), nim_product(b, a));
        prop_assert_eq!(nim_product(nim_product(a, b), c), nim_product(a, nim_product(b, c)));
        prop_assert_eq!(nim_product(a, b ^ c), nim_product(a, b) ^ nim_product(a, c));
        // The non-zero elements are a group of order 2^16 - 1.
        prop_assert_eq!((0..16).fold(a, |power, _| nim_product(power, power)), a);
    }

    #[test]
    fn winning_moves_are_those_that_leave_xor_zero(heaps in vec(0..40u64, 0..6)) {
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
