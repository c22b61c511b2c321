//! Tests of the commands on games in which play can go on for ever.

use super::super::oracle::{Asked, RulesOracle};
use super::*;
use runner::judging::counterexample::Oracle;

/// A token moves on a graph of six vertices. Vertices 0 and 3 are lost, 1 and 2 are won, and from
/// 4 and 5 play goes on for ever.
struct Token;

impl Rules for Token {
    type Position = usize;

    fn moves(&at: &usize) -> impl IntoIterator<Item = usize> {
        const SUCCESSORS: [&[usize]; 6] = [&[], &[2, 0], &[1, 0], &[1, 2], &[5, 1], &[4]];
        SUCCESSORS[at].to_vec()
    }
}

#[test]
fn table_explain_and_play_need_nothing_new() {
    let game = game!(Token);
    let row = "n  0  1  2  3  4  5\n  [L] .  . [L] D  D\n\nNo apparent period in this range.\n";
    assert_eq!(printed_table(game, None, Some("{0..=5}")), row);

    let mut out = vec![];
    explain::explain(game, "3 4", &mut out).unwrap();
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

    let text = played(game, "5", "?\n1\n1\n");
    assert_eq!(text.matches("The computer moves to 5.").count(), 2, "{text}");
    assert!(text.contains("This one holds the draw:\n  1. 4\n"), "{text}");
}

#[test]
fn a_draw_needs_its_word_even_beside_a_checker() {
    let game = game!(Endless);
    for needs_words in [true, false] {
        let mut oracle = RulesOracle::new(game, Asked::TypedCases, needs_words);
        assert!(failure(oracle.answer(&["2".into()])).contains("const DRAW"));
    }
}

#[test]
fn rules_that_name_a_draw_must_reach_one() {
    struct Asks;
    impl Rules for Asks {
        type Position = u64;
        const CASES: &str = "{1..=9}";
        fn moves(heap: &u64) -> impl IntoIterator<Item = u64> {
            Short::moves(heap)
        }
        fn answer(verdict: &Verdict<u64>) -> String {
            verdict.say("won", if verdict.is_drawn() { "drawn" } else { "lost" })
        }
    }
    let named = Game { draw: "drawn", cases: "{1..=9}", ..*game!(Short) };
    for game in [&named, game!(Asks)] {
        assert!(failure(test(game, &program("right"))).contains("moves to itself"));
    }
    let token = Game { draw: "drawn", ..*game!(Token) };
    let mut oracle = RulesOracle::new(&token, Asked::TypedCases, false);
    for (case, is_drawn) in [("3", false), ("4", true)] {
        oracle.answer(&[case.into()]).unwrap();
        assert_eq!(oracle.require_a_draw_if_expected().is_ok(), is_drawn);
    }
}
