//! Tests of the checks and the commands, on small games whose values are well known.

use super::prelude::*;
use super::{check, explain, period, play, table};
use crate::Workspace;
use game_search::game::Game;
use game_search::watchdog::with_watchdog;
use runner::judging::stress::{Request, Stress};
use runner::Problem;
use std::fs;
use std::path::Path;
use test_kit::faulty::program;

macro_rules! game {
    ($rules:ty) => {{
        register!($rules);
        &registered_game()
    }};
}

mod draws;
mod honesty;

/// A move takes 1 or 2 stones, so the Grundy value of a heap is its size modulo 3. Each variant
/// differs from `Plain` in one way, which the name of its alias gives.
struct Take<const VARIANT: char>;
type Plain = Take<'-'>;
type Misere = Take<'m'>;
type Single = Take<'s'>;
type Endless = Take<'e'>;
type BadParts = Take<'p'>;
type Gridded = Take<'g'>;
type Listed = Take<'l'>;
type Exact = Take<'x'>;

/// The same game as [`Take`], with rules that use the default `read`, `show` and `answer`.
struct Short;

impl Rules for Short {
    type Position = u64;
    const CASES: &str = "{1..=500}";
    const ANSWERS: [&str; 2] = ["won", "lost"];

    fn moves(&n: &u64) -> impl IntoIterator<Item = u64> {
        n.saturating_sub(2)..n
    }
}

/// A position is `(most, n)`, and a move takes up to `most` of the n stones. These rules have only
/// the required items.
struct Bare;

impl Rules for Bare {
    type Position = (u64, u64);

    fn moves(&(most, n): &(u64, u64)) -> impl IntoIterator<Item = (u64, u64)> {
        (1..=most.min(n)).map(move |taken| (most, n - taken))
    }
}

impl<const VARIANT: char> Rules for Take<VARIANT> {
    type Position = u64;
    const PLAY: Play = if VARIANT == 'm' { Play::Misere } else { Play::Normal };
    const FRAME: Frame = if VARIANT == 's' { Frame::Single } else { Frame::ToTheEnd };
    const EXACT: bool = VARIANT == 'x';
    const TABLE: u64 = 9;

    fn moves(&n: &u64) -> impl IntoIterator<Item = u64> {
        (n.saturating_sub(2)..n).chain((VARIANT == 'e').then_some(n))
    }

    fn parts(&n: &u64) -> Vec<u64> {
        if VARIANT == 'p' && n == 4 {
            vec![2, 2]
        } else {
            vec![]
        }
    }

    fn read(input: &mut Tokens) -> Result<Vec<u64>> {
        Ok(vec![input.numbers::<u64>(if VARIANT == 'g' { 2 } else { 1 }, 0..)?.iter().sum()])
    }

    fn show(n: &u64) -> String {
        n.to_string()
    }

    fn answer(verdict: &Verdict<u64>) -> String {
        verdict.say("won", "lost")
    }

    fn small(range: u64) -> Small {
        match VARIANT {
            'g' => Small::Grid(0..=1, 1..=range),
            'l' => Small::list((0..=range).map(|n| n.to_string())),
            _ => Small::Row(1..=range),
        }
    }

    fn random() -> impl Strategy<Value = String> {
        (0..100u64).prop_map(|n| n.to_string())
    }
}

/// Returns the note about the cases that were compared, or else their number.
fn test(game: &Game, program: &Path) -> Result<String> {
    let problem = Problem::load(&Workspace { root: "nowhere".into() }, "game")?;
    let mut outcome = check::test(game, &problem, program)?;
    Ok(outcome.notes.pop().unwrap_or(outcome.rules))
}

fn tabulate(
    game: &Game,
    range: Option<u64>,
    pattern: Option<&str>,
    out: &mut Vec<u8>,
) -> Result<()> {
    table::table(game, &table::Request { range, pattern, ..Default::default() }, out)
}

fn failure<T: std::fmt::Debug>(result: Result<T>) -> String {
    format!("{:#}", result.unwrap_err())
}

#[test]
fn a_right_solution_passes() {
    test(game!(Plain), &program("right")).unwrap();
    test(game!(Short), &program("right")).unwrap();
    assert!(failure(test(game!(Short), &program("wrong"))).contains("input:\n  25\n"));
}

#[test]
fn blanks_at_the_end_count_only_for_exact_rules() {
    test(game!(Plain), &program("sloppy")).unwrap();
    assert!(failure(test(game!(Exact), &program("sloppy"))).contains("only in whitespace"));
}

#[test]
fn a_pattern_must_fit_the_rules_and_may_hold_the_terminator() {
    let spare = Game { cases: "{0..=5} {0..=5}", ..*game!(Short) };
    assert!(failure(tabulate(&spare, None, None, &mut vec![])).contains("is left over"));
    let closed = Game { cases: "{0..=9}", frame: Frame::ClosedBy("0"), ..*game!(Short) };
    test(&closed, &program("closed")).unwrap();
}

#[test]
fn a_command_says_what_the_rules_lack() {
    struct Unreadable;
    impl Rules for Unreadable {
        type Position = String;
        const CASES: &str = "{1..=2}";
        fn moves(_: &String) -> impl IntoIterator<Item = String> {
            None
        }
    }
    let test = |game: &Game| failure(test(game, &program("right")));
    assert!(test(game!(Bare)).contains("const CASES"));
    assert!(test(&Game { cases: "2 {1..=5}", ..*game!(Bare) }).contains("const ANSWERS"));
    assert!(test(game!(Unreadable)).contains("need `fn read`"));
}

#[test]
fn a_difference_is_shrunk() {
    let both = "input:\n  7\n1 line differs (- the rules, + printed):\n  line 1\n  -won\n  +lost\n";
    assert!(failure(test(game!(Plain), &program("early"))).contains(both));
    assert!(failure(test(game!(Single), &program("early"))).contains(both));
    assert!(failure(test(game!(Plain), &program("wrong"))).contains("input:\n  25\n"));
    assert!(failure(test(game!(Plain), &program("crash"))).contains("input:\n  25\n"));
}

#[test]
fn state_that_leaks_between_cases_shows() {
    let report = failure(test(game!(Plain), &program("leaky")));
    assert!(report.contains("input:\n  1\n  2\n  3\n1 line") && report.contains("FRAME to Single"));
    test(game!(Single), &program("leaky")).unwrap();
}

#[test]
fn faulty_rules_are_named() {
    assert!(failure(test(game!(Endless), &program("right"))).contains("is drawn"));
    assert!(failure(test(game!(BadParts), &program("right"))).contains("changes who wins 4"));
}

fn table_of(game: &Game, range: Option<u64>) -> String {
    printed_table(game, range, None)
}

fn printed_table(game: &Game, range: Option<u64>, pattern: Option<&str>) -> String {
    let mut out = vec![];
    tabulate(game, range, pattern, &mut out).unwrap();
    let text = anstream::adapter::strip_str(std::str::from_utf8(&out).unwrap()).to_string();
    text.split_once("\n\n").unwrap().1.to_owned()
}

#[test]
fn a_table_has_the_shape_of_its_game() {
    let row =
        "n  1  2  3  4  5  6  7  8  9\n   1  2 [0] 1  2 [0] 1  2 [0]\n\nApparent period 3 from n = 1.\n";
    assert_eq!(table_of(game!(Plain), None), row);
    let short = "n  1  2  3  4\n  [L] .  . [L]\n\nNo apparent period in this range.\n";
    assert_eq!(table_of(game!(Misere), Some(4)), short);
    assert_eq!(table_of(game!(Gridded), Some(3)), "   1  2  3\n0  1  2 [0]\n1  2 [0] 1\n");
    assert_eq!(
        table_of(game!(Listed), Some(3)),
        "value  position\n   [0] 0\n    1  1\n    2  2\n   [0] 3\n"
    );
}

#[test]
fn a_range_too_small_or_too_large_is_refused() {
    assert!(failure(tabulate(game!(Plain), Some(0), None, &mut vec![])).contains("no position"));
    assert!(
        failure(tabulate(game!(Plain), Some(u64::MAX), None, &mut vec![])).contains("over 100000")
    );
}

#[test]
fn explain_goes_on_after_a_large_position_and_stops_at_a_bad_one() {
    let mut out = vec![];
    let result = std::thread::scope(|scope| {
        let work = || explain::explain(game!(Plain), "5\n1000000000\n3\nx", &mut out);
        std::thread::Builder::new().stack_size(1 << 29).spawn_scoped(scope, work).unwrap().join()
    });
    let expected = "\
case 1: 5
  the player to move wins, value 2; the judge expects \"won\"
  winning move to 3
case 2: 1000000000
  too large to search (the limit is 200000 moves deep). The search is for small positions, so try a \
  smaller one.
  If you wrote the rules: sort a position's numbers in `moves` and `read`, where their order makes no \
  difference. Where a position is several independent games, write `fn parts`
case 3: 3
  the player to move loses, value 0; the judge expects \"lost\"
  after a move to 1, reply with 0
  after a move to 2, reply with 0
";
    assert_eq!(String::from_utf8(out).unwrap(), expected);
    assert_eq!(failure(result.unwrap()), "line 4: expected a number in 0.., found \"x\"");
}

#[test]
fn stress_saves_a_difference_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let workspace = &Workspace { root: folder.path().to_owned() };
    let run = |fault, seconds| {
        let request = Request { seconds, seed: Some(5), pattern: None };
        let problem = Problem::load(workspace, "c")?;
        check::stress(game!(Plain), Stress::new(&problem, &request)?, &program(fault))
    };
    let saved = |name| fs::read_to_string(folder.path().join("cases/c").join(name)).unwrap();
    run("right", 0).unwrap();
    assert!(!folder.path().join("cases/c").exists());
    assert!(failure(run("wrong", 600)).contains("saved as cases/c/stress-5.in"));
    assert!(failure(run("early", 600)).contains("saved as cases/c/stress-5-again.in"));
    assert_eq!([saved("stress-5.in"), saved("stress-5.out")], ["25\n", "won\n"]);
    assert_eq!(saved("stress-5-again.in"), "7\n");

    // An edited answer is kept, with its input or without it.
    fs::write(folder.path().join("cases/c/stress-5.out"), "mine").unwrap();
    assert!(failure(run("wrong", 600)).contains("stress-5.in has this input already"));
    fs::remove_file(folder.path().join("cases/c/stress-5.in")).unwrap();
    assert!(failure(run("wrong", 600)).contains("saved as cases/c/stress-5-again-again.in"));
    assert_eq!(saved("stress-5.out"), "mine");

    // This sample starts with a count of cases, which the rules wrongly read as the size of a heap.
    fs::write(folder.path().join("cases/c/sample.in"), "2\n1\n3\n").unwrap();
    fs::write(folder.path().join("cases/c/sample.out"), "won\nlost\n").unwrap();
    assert!(failure(run("leaky", 600)).contains("The rules themselves get the sample wrong"));
    assert_eq!(fs::read_dir(folder.path().join("cases/c")).unwrap().count(), 7);
}

#[test]
fn a_pattern_gives_a_row_or_a_grid_with_periods() {
    let row = "n  2  3  4\n   2 [0] 1\n\nNo apparent period in this range.\n";
    assert_eq!(printed_table(game!(Bare), None, Some("2 {2..=4}")), row);
    let grid = "   0  1  2  3  4  5\n1 [0] 1 [0] 1 [0] 1\n2 [0] 1  2 [0] 1  2\n\n\
                Row 1: apparent period 2 from 0.\n";
    assert_eq!(printed_table(game!(Bare), None, Some("{1..=2} {0..=5}")), grid);
    assert!(printed_table(game!(Bare), None, Some("2 {-1..=1}")).contains("\n   - [0] 1\n"));
    assert!(table_of(game!(Short), None).contains(" 100\n"));
}

#[test]
fn a_list_counts_the_cases_that_it_leaves_out() {
    struct Triple;
    impl Rules for Triple {
        type Position = (u8, u8, u8);
        fn moves(_: &(u8, u8, u8)) -> impl IntoIterator<Item = (u8, u8, u8)> {
            None
        }
    }
    let mut out = vec![];
    tabulate(game!(Triple), None, Some("{-1..=1} {0..=1} {0..=1}"), &mut out).unwrap();
    let text = String::from_utf8(out).unwrap();
    assert!(text.contains(" Cases that cannot occur are left out: 4.\n"), "{text}");
}

#[test]
fn a_faulty_pattern_is_named() {
    for (pattern, cause) in [
        ("2 {0..9}", "{0..9} is not a range"),
        ("2 {0..=x}", "{0..=x} is not a range"),
        ("2 {5..=1}", "{5..=1} is empty"),
        ("2 {0..=9", "lacks its }"),
        ("2 0..=9}", "lacks its {"),
        ("{0..=9}", "the input ends too soon"),
        ("2 2 {0..=9}", "is left over"),
        ("{0..=999} {0..=999}", "try a smaller range"),
    ] {
        let message = failure(tabulate(game!(Bare), None, Some(pattern), &mut vec![]));
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn the_period_is_the_one_of_its_definition() {
    for length in 1..=13usize {
        for row in vec![[Some(0), Some(1)]; length].into_iter().multi_cartesian_product() {
            let defined = iproduct!(0..length, 1..=length).find(|&(start, period)| {
                let tail = &row[start..];
                let is_long = tail.len() >= (3 * period).max(length.div_ceil(3));
                let is_short_run = tail.iter().all_equal() && 2 * tail.len() < length;
                is_long && !is_short_run && tail[period..] == tail[..tail.len() - period]
            });
            assert_eq!(period::apparent_period(&row), defined, "{row:?}");
        }
    }
}

fn played(game: &Game, case: &str, typed: &str) -> String {
    let mut out = vec![];
    play::play(game, case, &mut typed.as_bytes(), true, &mut out).unwrap();
    String::from_utf8(out).unwrap()
}

#[test]
fn a_game_with_a_hint_and_slips() {
    let expected = "\
You move first. A player with no move loses.

Position: 4
  1. 2
  2. 3
Your move (1-2, or ? for a hint): 3
Type the number of a move.
Your move (1-2, or ? for a hint): 0
Type the number of a move.
Your move (1-2, or ? for a hint): ?
This move wins:
  2. 3
Your move (1-2, or ? for a hint): 2
You move to 3.
The computer moves to 1.

Position: 1
  1. 0
Your move (1-1, or ? for a hint): 1
You move to 0.
The computer has no move.
You win.
";
    assert_eq!(played(game!(Short), "4", "3\n0\n?\r\n 2\n1"), expected);
    assert!(played(game!(Short), "4", "x\n").ends_with("for a hint): \n"));
}

/// Tries every way to play. The user must win only from a won heap, and only by leaving a lost heap
/// on every turn.
#[test]
fn the_computer_makes_no_mistake() {
    for (game, lost) in [(*game!(Plain), 0), (*game!(Misere), 1)] {
        for heap in 0..9 {
            let ways = vec![["1", "2"]; 4].into_iter().multi_cartesian_product();
            let mut wins = 0;
            for way in ways {
                let text = played(&game, &heap.to_string(), &(way.join("\n") + &"\n1".repeat(9)));
                let mut left = text.lines().filter_map(|line| line.strip_prefix("You move to "));
                let is_perfect = heap % 3 != lost
                    && left
                        .all(|left| left.trim_end_matches('.').parse::<u64>().unwrap() % 3 == lost);
                assert!(
                    text.ends_with(if is_perfect { "You win.\n" } else { "You lose.\n" }),
                    "{text}"
                );
                wins += usize::from(is_perfect);
            }
            assert_eq!(wins > 0, heap % 3 != lost);
        }
    }
}

#[test]
fn a_move_that_the_list_hides_can_be_chosen() {
    let text = played(game!(Bare), "50 40", "30\n");
    assert!(text.contains(" 15. (50, 25)\n     ... 22 more") && text.contains(" 38. (50, 2)\n"));
    assert!(
        !text.contains(" 30. ") && played(game!(Bare), "50 40", "all").contains(" 30. (50, 10)\n")
    );
    assert!(text.contains("You move to (50, 10).") && text.ends_with("You lose.\n"), "{text}");
}

#[test]
fn play_shows_a_legal_case_after_one_that_is_not() {
    let message = failure(play::play(game!(Gridded), "1 5 6", &mut &b""[..], true, &mut vec![]));
    let (cause, example) = message.split_once("as the judge does, such as: ").expect(&message);
    assert!(cause.contains("is left over") && played(game!(Gridded), example, "").contains("1."));
}

#[test]
fn play_refuses_a_position_too_large() {
    let work = || play::play(game!(Bare), "9000 9000", &mut &b""[..], true, &mut vec![]);
    let message = failure(with_watchdog(work));
    assert!(message.starts_with("too large to search"), "{message}");
    assert!(message.contains("; try a smaller position."), "{message}");
}

#[test]
fn explain_takes_one_case_as_arguments() {
    let counted = Game { frame: Frame::Counted, ..*game!(Short) };
    let mut out = vec![];
    explain::explain_one(&counted, "5", &mut out).unwrap();
    assert!(String::from_utf8(out).unwrap().ends_with("\"won\"\n  winning move to 3\n"));
    assert!(failure(explain::explain_one(&counted, "5 6", &mut vec![])).contains("such as: "));
}

#[test]
fn a_board_stays_aligned() {
    struct Board;
    impl Rules for Board {
        type Position = u64;
        fn moves(heap: &u64) -> impl IntoIterator<Item = u64> {
            heap.checked_sub(1)
        }
        fn show(heap: &u64) -> String {
            format!(".{heap}\n{heap}.\n")
        }
    }
    let mut out = vec![];
    explain::explain_one(game!(Board), "2", &mut out).unwrap();
    let expected = "\
case 1: .2
        2.
  the player to move loses, value 0
  after a move to .1 reply with .0
                  1.            0.
";
    assert_eq!(String::from_utf8(out).unwrap(), expected);
    let text = played(game!(Board), "2", "1");
    assert!(text.contains("Position: .2\n          2.\n  1. .1\n     1.\n"), "{text}");
    assert!(text.contains("You move to .1\n            1.\n"), "{text}");
    let table = printed_table(game!(Board), None, Some("0"));
    assert_eq!(table, "value  position\n   [0] .0\n       0.\n");
}
