//! Tests of the search: on games with draws, and on rules whose `parts` are wrong.

use anyhow::Result;
use game_search::budget::{FEW_STEPS, MANY_STEPS};
use game_search::game::{Found, Game};
use game_search::search::Search;
use game_search::value::{Value, LOST, WON};
use game_search::{counted, register, Play, Rules, Tokens, Verdict};
use itertools::{chain, Itertools};
use std::rc::Rc;

macro_rules! game {
    ($rules:ty) => {{
        register!($rules);
        &registered_game()
    }};
}

/// A token moves on a graph. A case gives the token's vertex, the number of vertices, and then each
/// vertex's list of successors.
struct Token<const MISERE: bool>;

impl<const MISERE: bool> Rules for Token<MISERE> {
    type Position = (usize, Rc<Vec<Vec<usize>>>);
    const PLAY: Play = if MISERE { Play::Misere } else { Play::Normal };

    fn moves((at, edges): &Self::Position) -> impl IntoIterator<Item = Self::Position> {
        edges[*at].iter().map(|&next| (next, edges.clone()))
    }

    fn read(input: &mut Tokens) -> Result<Vec<Self::Position>> {
        let (at, count): (usize, usize) = (input.number(0..)?, input.number(0..)?);
        Ok(vec![(at, Rc::new((0..count).map(|_| input.list(0..)).try_collect()?))])
    }

    fn show((at, _): &Self::Position) -> String {
        at.to_string()
    }
}

/// Labels each vertex straight from the definition: a player wins if that player can force a win
/// within some number of moves. Each round allows one more move.
fn forced(edges: &[Vec<usize>], misere: bool) -> Vec<Value> {
    let mut known = vec![Value::Drawn; edges.len()];
    for _ in 0..=edges.len() {
        let within_one_more = edges.iter().map(|next| {
            if (next.is_empty() && misere) || next.iter().any(|&it| known[it] == LOST) {
                WON
            } else if next.iter().all(|&it| known[it] == WON) {
                LOST
            } else {
                Value::Drawn
            }
        });
        known = within_one_more.collect();
    }
    known
}

#[test]
fn the_search_agrees_with_the_definition_on_random_graphs_and_wins_in_time() {
    let mut rng = fastrand::Rng::with_seed(0);
    let mut seen = Vec::new();
    for round in 0..3000 {
        let (count, misere) = (rng.usize(1..12), round % 2 == 0);
        let successors = |_| (0..rng.usize(0..4)).map(|_| rng.usize(..count)).collect_vec();
        let edges = (0..count).map(successors).collect_vec();
        let game = if misere { *game!(Token<true>) } else { *game!(Token<false>) };
        let graph = format!("{count} {}", edges.iter().map(counted).join(" "));
        let expected = forced(&edges, misere);
        let mut search = if round % 4 < 2 {
            Search::literal(game.play, MANY_STEPS)
        } else {
            Search::splitting(&game, MANY_STEPS)
        };
        let position =
            |at: usize| game.typed_positions(&format!("{at} {graph}")).unwrap().remove(0);
        for start in 0..count {
            let value = search.value(&position(start)).unwrap().outcome();
            assert_eq!(value, expected[start], "{start} {graph}");
            seen.push(value);
            // Play the search's best moves against a random opponent. A won game must end within
            // `count` turns.
            let mut at = start;
            for _ in (0..count).take_while(|_| value != LOST) {
                let Some(next) = search.best_move(&position(at)).unwrap() else { break };
                at = next.show().parse().unwrap();
                assert!(expected[at] == LOST || (expected[at] == Value::Drawn && value != WON));
                match rng.choice(&edges[at]) {
                    Some(&reply) => at = reply,
                    None => break,
                }
            }
            assert!(value != WON || edges[at].is_empty(), "no progress from {start} {graph}");
        }
    }
    for value in [LOST, WON, Value::Drawn] {
        assert!(seen.iter().filter(|&&it| it == value).count() > 1000, "{value:?} is rare");
    }
}

/// A heap of 0 is lost, 1 is won, and 2 is drawn, since it leads only to itself. `HOW` chooses the
/// way to write an answer. The variants in which `HOW` is a capital letter set `DRAW`.
struct Worded<const HOW: char>;

impl<const HOW: char> Rules for Worded<HOW> {
    type Position = u64;
    const DRAW: &str = if matches!(HOW, 'D' | 'S' | 'W') { "Draw" } else { "" };

    fn moves(&n: &u64) -> impl IntoIterator<Item = u64> {
        [None, Some(0), Some(2)][n as usize]
    }

    fn answer(verdict: &Verdict<u64>) -> String {
        match HOW {
            'v' if verdict.is_drawn() => "tie".to_owned(),
            'w' | 'W' => verdict.won.to_string(),
            'S' => format!("Case {}: {}", verdict.case, verdict.say("won", "lost")),
            _ => verdict.say("won", "lost"),
        }
    }
}

#[test]
fn a_draw_never_passes_for_a_loss() {
    // Case 1 is the won heap, and case 2 is the drawn heap.
    let answers = |game: &Game| -> Result<Vec<String>> {
        let answer = |case: usize| {
            let position = game.positions(&case.to_string())?.remove(0);
            let value = Search::literal(game.play, FEW_STEPS).value(&position)?;
            Ok(position.answer(&mut Found::new(case, value, Vec::new()))?.unwrap())
        };
        (1..=2).map(answer).collect()
    };
    assert_eq!(answers(game!(Worded<'D'>)).unwrap(), ["won", "Draw"]);
    assert_eq!(answers(game!(Worded<'S'>)).unwrap(), ["Case 1: won", "Case 2: Draw"]);
    assert_eq!(answers(game!(Worded<'W'>)).unwrap(), ["true", "Draw"]);
    assert_eq!(answers(game!(Worded<'v'>)).unwrap(), ["won", "tie"]);
    for game in [game!(Worded<'-'>), game!(Worded<'w'>)] {
        assert!(answers(game).unwrap_err().to_string().contains("const DRAW"));
    }
}

/// Two games with wrong `parts`. Variant '-' is Wythoff's game, whose heaps are not independent.
/// Variant 'v' is Nim, but its `parts` turns a second heap of 3 into a heap of 2.
struct Pair<const VARIANT: char>;

impl<const VARIANT: char> Rules for Pair<VARIANT> {
    type Position = (u64, u64);

    fn moves(&(a, b): &(u64, u64)) -> impl IntoIterator<Item = (u64, u64)> {
        let both = (1..=if VARIANT == 'v' { 0 } else { a.min(b) }).map(move |n| (a - n, b - n));
        chain!((0..a).rev().map(move |a| (a, b)), (0..b).rev().map(move |b| (a, b)), both)
    }

    fn parts(&(a, b): &(u64, u64)) -> Vec<(u64, u64)> {
        let second = if VARIANT == 'v' && b == 3 { 2 } else { b };
        if a > 0 && b > 0 {
            vec![(a, 0), (0, second)]
        } else {
            vec![]
        }
    }
}

#[test]
fn wrong_parts_are_found_below_a_large_position_and_where_the_winner_is_right() {
    let failure = |game: &Game, case: &str| {
        let position = game.positions(case).unwrap().remove(0);
        Search::splitting(game, FEW_STEPS).value(&position).unwrap_err().to_string()
    };
    for case in ["30 70", "300 700"] {
        assert!(failure(game!(Pair<'-'>), case).contains("changes who wins (1, 1)"));
    }
    let message = failure(game!(Pair<'v'>), "1 3");
    assert!(message.contains("the value of (1, 3) to 3: by its moves it is 2"), "{message}");
}

#[test]
fn a_list_keeps_its_own_line_even_if_it_is_empty() {
    use game_search::{counted_on_two_lines, Frame};
    let cases = [counted_on_two_lines([5, 10]), counted_on_two_lines([0; 0]), counted([7]) + " \n"];
    assert_eq!(Frame::Counted.write(&cases), "3\n2\n5 10\n0\n\n1 7\n");
}
