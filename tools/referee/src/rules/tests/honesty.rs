//! Tests that no command misleads the user. A command must stop at a wrong `parts` or `is_blunder`,
//! say truly how many cases it compared, and give advice that fits.

use super::super::advice::advised;
use super::super::cases::{random_cases, tested_cases};
use super::*;
use game_search::budget::TooLarge;
use game_search::search::Search;

/// A move takes one stone from a heap, or splits a heap in two. The variants are:
///
/// - '-': there are no shortcuts.
/// - 'p': `parts` is right.
/// - 'w': `parts` wrongly drops the heaps of 1.
/// - 'b': `is_blunder` is wrong.
struct Heaps<const VARIANT: char>;

impl<const VARIANT: char> Rules for Heaps<VARIANT> {
    type Position = Vec<u64>;
    const CASES: &str = "1 {1..=9}";

    fn moves(heaps: &Vec<u64>) -> impl IntoIterator<Item = Vec<u64>> {
        let of_one = move |(i, &n): (usize, &u64)| {
            let splits = (1..n).map(move |left| replaced(heaps, i, [left, n - left]));
            chain((n > 0).then(|| replaced(heaps, i, [n - 1])), splits)
        };
        heaps.iter().enumerate().flat_map(of_one).map(|mut next| {
            next.retain(|&n| n > 0);
            next.sort();
            next
        })
    }

    fn parts(heaps: &Vec<u64>) -> Vec<Vec<u64>> {
        let kept = heaps.iter().filter(|&&n| VARIANT == 'p' || (VARIANT == 'w' && n > 1));
        kept.map(|&n| vec![n]).collect()
    }

    fn is_blunder(heaps: &Vec<u64>) -> bool {
        VARIANT == 'b' && heaps.len() == 2
    }
}

#[test]
fn wrong_shortcuts_stop_table_explain_and_play() {
    for game in [game!(Heaps<'w'>), game!(Heaps<'b'>)] {
        let mut out = vec![];
        for result in [
            tabulate(game, None, None, &mut out),
            explain::explain(game, "1 14", &mut out),
            play::play(game, "1 14", &mut &b""[..], true, &mut out),
        ] {
            assert!(failure(result).starts_with("`parts` or `is_blunder` changes who wins ["));
        }
        assert_eq!(String::from_utf8(out).unwrap(), "case 1: [14]\n");
    }
    assert_eq!(table_of(game!(Heaps<'p'>), None), table_of(game!(Heaps<'-'>), None));
}

#[test]
fn a_search_that_gives_up_gets_advice() {
    let game = game!(Heaps<'-'>);
    let advice = |mut search: Search| {
        let error =
            (1..).find_map(|n| search.value(&game.positions(&format!("1 {n}")).unwrap()[0]).err());
        assert!(error.as_ref().unwrap().is::<TooLarge>());
        let text = advised(&search, error.unwrap(), "").to_string();
        (text.contains("sort"), text.contains("`fn parts`"))
    };
    assert_eq!(advice(Search::splitting(game, 20_000)), (true, true));
    assert_eq!(advice(Search::literal(game.play, 20_000)), (true, false));
}

#[test]
fn a_table_that_gives_up_prints_what_it_has() {
    let work = || {
        // The pattern gives heaps of 2, 1000002 and so on. A move takes one stone, so the second
        // case is too deep to search.
        let mut out = vec![];
        let message = failure(tabulate(game!(Bare), None, Some("1 {0..=3}000002"), &mut out));
        assert!(
            message.starts_with("the table stops before \"1 1000002\": too large"),
            "{message}"
        );
        let text = String::from_utf8(anstream::adapter::strip_bytes(&out).into_vec())?;
        assert!(text.contains("\nn  0\n  [0]\n"), "{text}");
        Ok(())
    };
    with_watchdog(work).unwrap();
}

#[test]
fn only_the_lost_positions_of_any_shape() {
    let lost = |game: &Game, range| {
        let mut out = vec![];
        let request = table::Request { range: Some(range), only_lost: true, ..Default::default() };
        table::table(game, &request, &mut out).unwrap();
        String::from_utf8(out).unwrap().replace("Lost for the player to move: ", "")
    };
    assert_eq!(lost(game!(Plain), 10), "3 of 10 positions.\n3 6 9\n");
    assert_eq!(lost(game!(Gridded), 3), "2 of 6 positions.\n(0 3) (1 2)\n");
    assert_eq!(lost(game!(Listed), 4), "2 of 5 positions.\n0\n3\n");
    assert!(lost(game!(Plain), 999).lines().all(|line| line.len() <= 100));
}

/// The game of [`Short`], with rules that refuse the heaps 4 and 5. They have no `CASES`, and their
/// random heaps are 20 to 29.
fn picky() -> Game {
    let read = |input: &mut Tokens| {
        let heaps = (game!(Short).read)(input)?;
        ensure!(!["4", "5"].contains(&&*heaps[0].show()), "not that heap");
        Ok(heaps)
    };
    let random = || Some((20..30u64).prop_map(|n| n.to_string()).boxed());
    Game { frame: Frame::ToTheEnd, cases: "", read, random, ..*game!(Short) }
}

#[test]
fn refused_cases_are_counted_and_something_must_be_left() {
    let right = &program("right");
    let of = |cases| Game { cases, random: || None, ..picky() };
    assert_eq!(test(&of("{1..=9}"), right).unwrap(), "the rules: 7 cases, 2 left out");
    assert!(failure(test(&of("{4..=5}"), right)).contains("is not one case: not that heap"));
    assert!(failure(test(&Game { cases: "{4..=5}", ..picky() }, right)).contains("refuse them"));
    let closed = Game { frame: Frame::ClosedBy("0"), cases: "0 {1..=50}", ..*game!(Bare) };
    assert!(failure(test(&closed, right)).contains("no case reached the solution"));
    let random = || Some((0..9u64).prop_map(|n| n.to_string()).boxed());
    assert_eq!(test(&Game { random, ..picky() }, right).unwrap(), "the rules: 7 cases, 2 left out");
    // Legal small cases do not make up for a `random` that gives none.
    let random = || Some((4..=5u64).prop_map(|n| n.to_string()).boxed());
    for cases in ["", "{1..=9}"] {
        let message = failure(test(&Game { random, cases, ..picky() }, right));
        assert!(message.starts_with("no random case") && message.contains("not that heap"));
    }
}

#[test]
fn random_alone_is_enough() {
    assert_eq!(test(&picky(), &program("right")).unwrap(), "10");
    assert!(failure(test(&picky(), &program("wrong"))).contains("input:\n  25\n"));
}

#[test]
fn tests_stay_within_the_pattern() {
    let short = Game { cases: "{1..=20}", tested: 40, table: 30, ..*game!(Short) };
    let tally = test(&short, &program("wrong")).unwrap();
    assert_eq!(tally, "the rules: 20 cases; CASES ends before 40, and so do the tests");
    assert!(table_of(&short, None).contains(" 30\n"));
}

#[test]
fn no_range_is_a_panic() {
    let huge = ["{-18446744073709551615..=18446744073709551615}", "{0..=18446744073709551615}"];
    for cases in huge {
        let game = Game { cases, ..*game!(Short) };
        assert!(failure(tabulate(&game, None, Some(cases), &mut vec![])).contains("over 100000"));
        assert!(tested_cases(&game).is_ok() && (random_cases(&game, 0).unwrap().draw)().is_ok());
    }
    let least = "{-170141183460469231731687303715884105728..=0}";
    assert!(
        failure(tabulate(game!(Short), None, Some(least), &mut vec![])).contains("is not a range")
    );
    assert!(
        failure(tabulate(game!(Listed), Some(u64::MAX), None, &mut vec![])).contains("over 100000")
    );
}
