//! Games in which play can go on for ever.

use super::super::oracle::{Asked, RulesOracle};
use super::*;
use game_search::budget::MANY_STEPS;
use game_search::search::Search;
use game_search::value::{Value, LOST, WON};
use runner::judging::counterexample::Oracle;
use std::rc::Rc;

/// A token on a graph. A case is the token's vertex, and then each vertex's list of successors.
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

/// 0 and 3 are lost, 1 and 2 are won, and from 4 and 5 play goes on for ever.
const GRAPH: &str = "6  0  2 2 0  2 1 0  2 1 2  2 5 1  1 4";

/// By the definition: the player to move wins if some limit on the number of moves is enough.
fn forced(edges: &[Vec<usize>], misere: bool) -> Vec<Value> {
    let mut known = vec![Value::Drawn; edges.len()];
    for _ in 0..=edges.len() {
        let within_one_more = edges.iter().map(|next| match next {
            _ if next.is_empty() && misere => WON,
            _ if next.iter().any(|&it| known[it] == LOST) => WON,
            _ if next.iter().all(|&it| known[it] == WON) => LOST,
            _ => Value::Drawn,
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
        let mut search = match round % 4 < 2 {
            true => Search::literal(game.play, MANY_STEPS),
            false => Search::splitting(&game, MANY_STEPS),
        };
        let position =
            |at: usize| game.typed_positions(&format!("{at} {graph}")).unwrap().remove(0);
        for start in 0..count {
            let value = search.value(&position(start)).unwrap().outcome();
            assert_eq!(value, expected[start], "{start} {graph}");
            seen.push(value);
            // The computer against a random opponent.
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
    assert!([LOST, WON, Value::Drawn].iter().all(|it| seen
        .iter()
        .filter(|&seen| seen == it)
        .count()
        > 1000));
}

#[test]
fn table_explain_and_play_need_nothing_new() {
    let game = game!(Token<false>);
    let row = "n  0  1  2  3  4  5\n  [L] .  . [L] D  D\n\nNo apparent period in this range.\n";
    assert_eq!(printed_table(game, None, Some(&format!("{{0..=5}} {GRAPH}"))), row);

    let mut out = vec![];
    explain::explain(game, &format!("3 {GRAPH} 4 {GRAPH}"), &mut out).unwrap();
    let expected = "\
case 1: 3
  the player to move loses
  after a move to 1, reply with 0
  after a move to 2, reply with 0
case 2: 4
  the player to move draws: with the best play the game goes on for ever
  a move to 5 holds the draw
";
    assert_eq!(String::from_utf8(out).unwrap(), expected);

    let text = played(game, &format!("5 {GRAPH}"), "?\n1\n1\n");
    assert_eq!(text.matches("The computer moves to 5.").count(), 2, "{text}");
    assert!(text.contains("This one holds the draw:\n  1. 4\n"), "{text}");
}

/// A heap of 0 is lost, 1 is won, and 2 leads only to itself.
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
    let answer = |game: &Game| {
        let mut oracle = RulesOracle::new(game, Asked::TypedCases, true);
        oracle.answer(&["1".into(), "2".into()]).map(Option::unwrap)
    };
    assert_eq!(answer(game!(Worded<'D'>)).unwrap(), "won\nDraw\n");
    assert_eq!(answer(game!(Worded<'S'>)).unwrap(), "Case 1: won\nCase 2: Draw\n");
    assert_eq!(answer(game!(Worded<'W'>)).unwrap(), "true\nDraw\n");
    assert_eq!(answer(game!(Worded<'v'>)).unwrap(), "won\ntie\n");
    for game in [game!(Worded<'-'>), game!(Worded<'w'>)] {
        assert!(failure(answer(game)).contains("const DRAW"));
        let mut beside_a_checker = RulesOracle::new(game, Asked::TypedCases, false);
        assert!(failure(beside_a_checker.answer(&["2".into()])).contains("const DRAW"));
    }
}
