//! No command misleads: not about wrong shortcuts, about what it has compared, or about what to do.

use super::super::advice::advised;
use super::super::cases::{random_cases, tested_cases};
use super::*;
use game_search::budget::TooLarge;
use game_search::search::Search;

/// Heaps, where a move takes one stone or splits a heap in two.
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
            if VARIANT != 'u' {
                next.sort();
            }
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

/// Wythoff's game, whose heaps are not independent. With 'v' it is Nim, whose second heap is said
/// to be worth two when it is 3.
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
    let work = || {
        let explained = |game: &Game, input| failure(explain::explain(game, input, &mut vec![]));
        for input in ["30 70", "300 700"] {
            assert!(explained(game!(Pair<'-'>), input).contains("changes who wins (1, 1)"));
        }
        let message = explained(game!(Pair<'v'>), "1 3");
        assert!(message.contains("the value of (1, 3) to 3: by its moves it is 2"), "{message}");
        Ok(())
    };
    with_watchdog(work).unwrap();
}

#[test]
fn advice_fits_the_search_that_gave_up() {
    let advice = |game: &Game| {
        let mut search = Search::splitting(game, 20_000);
        let error =
            (1..).find_map(|n| search.value(&game.positions(&format!("1 {n}")).unwrap()[0]).err());
        assert!(error.as_ref().unwrap().is::<TooLarge>());
        let text = advised(&search, error.unwrap(), "").to_string();
        (text.contains("sort"), text.contains("`fn parts`"))
    };
    assert_eq!(advice(game!(Heaps<'u'>)), (true, true));
    assert_eq!(advice(game!(Heaps<'-'>)), (false, true));
    assert_eq!(advice(game!(Heaps<'p'>)), (false, false));
}

#[test]
fn a_table_that_gives_up_prints_what_it_has() {
    let work = || {
        // The second heap is a million moves from the first, which is too deep.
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

/// Take 1 or 2 from a heap, which may not be 4 or 5.
struct Picky<const VARIANT: char>;

impl<const VARIANT: char> Rules for Picky<VARIANT> {
    type Position = u64;
    const FRAME: Frame = Frame::ToTheEnd;
    const ANSWERS: [&str; 2] = ["won", "lost"];

    fn moves(&n: &u64) -> impl IntoIterator<Item = u64> {
        n.saturating_sub(2)..n
    }

    fn read(input: &mut Tokens) -> Result<Vec<u64>> {
        let n = input.number(0..)?;
        ensure!(n != 4 && n != 5, "not that heap");
        Ok(vec![n])
    }

    fn random() -> impl Strategy<Value = String> {
        (if VARIANT == 'r' { 0..9u64 } else { 20..30 }).prop_map(|n| n.to_string())
    }
}

#[test]
fn refused_cases_are_counted_and_something_must_be_left() {
    let right = &program("right");
    let of = |cases| Game { cases, random: || None, ..*game!(Picky<'-'>) };
    assert_eq!(test(&of("{1..=9}"), right).unwrap(), "7 cases, 2 left out");
    assert!(failure(test(&of("{4..=5}"), right)).contains("is not one case: not that heap"));
    assert!(failure(test(&Game { cases: "{4..=5}", ..*game!(Picky<'-'>) }, right))
        .contains("refuse them"));
    let closed = Game { frame: Frame::ClosedBy("0"), cases: "0 {1..=50}", ..*game!(Bare) };
    assert!(failure(test(&closed, right)).contains("no case reached the solution"));
    // Only a pattern has that excuse.
    assert!(failure(test(game!(Picky<'r'>), right)).contains("not that heap"));
}

#[test]
fn random_alone_is_enough() {
    assert_eq!(test(game!(Picky<'-'>), &program("right")).unwrap(), "10 cases");
    assert!(failure(test(game!(Picky<'-'>), &program("wrong"))).contains("input:\n  25\n"));
}

#[test]
fn tests_stay_within_the_pattern() {
    let short = Game { cases: "{1..=20}", tested: 40, table: 30, ..*game!(Short) };
    let tally = test(&short, &program("wrong")).unwrap();
    assert_eq!(tally, "20 cases; CASES ends before 40, and so do the tests");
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
