//! The checks and commands, on games whose values are known by heart.

use super::prelude::*;
use super::{check, explain, stress, table, with_deep_stack, Stress};
use crate::testing::program;
use std::fs;
use std::time::Duration;

/// Take 1 or 2: a heap is worth its size modulo 3. The variants change one thing each.
struct Take<const VARIANT: char>;
type Plain = Take<'-'>;
type Misere = Take<'m'>;
type Single = Take<'s'>;
type Endless = Take<'e'>;
type BadParts = Take<'p'>;
type Gridded = Take<'g'>;
type Listed = Take<'l'>;

impl<const VARIANT: char> Rules for Take<VARIANT> {
    type Position = u64;
    const PLAY: Play = if VARIANT == 'm' { Play::Misere } else { Play::Normal };
    const FRAME: Frame = if VARIANT == 's' { Frame::Single } else { Frame::ToTheEnd };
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

fn failure(result: Result<()>) -> String {
    format!("{:#}", result.unwrap_err())
}

#[test]
fn a_right_solution_passes() {
    check::small::<Plain>(&program("right")).unwrap();
    check::random::<Plain>(&program("right")).unwrap();
}

#[test]
fn a_difference_is_shrunk() {
    let both = "input:\n  7\nthe rules say:\n  won\nthe solution says:\n  lost\n";
    assert!(failure(check::small::<Plain>(&program("early"))).contains(both));
    assert!(failure(check::small::<Single>(&program("early"))).contains(both));
    assert!(failure(check::random::<Plain>(&program("wrong"))).contains("input:\n  25\nthe"));
    assert!(failure(check::random::<Plain>(&program("crash"))).contains("input:\n  25\nthe"));
}

#[test]
fn state_that_leaks_between_cases_shows() {
    assert!(
        failure(check::random::<Plain>(&program("leaky"))).contains("input:\n  0\n  0\n  0\nthe")
    );
    check::random::<Single>(&program("leaky")).unwrap();
}

#[test]
fn faulty_rules_are_named() {
    assert!(failure(check::small::<Endless>(&program("right"))).contains("for ever"));
    assert!(failure(check::small::<BadParts>(&program("right"))).contains("changes who wins 4"));
}

fn table_of<R: Rules>(range: Option<u64>) -> String {
    let mut out = vec![];
    table::table::<R>(range, &mut out).unwrap();
    let text = anstream::adapter::strip_str(std::str::from_utf8(&out).unwrap()).to_string();
    text.split_once("\n\n").unwrap().1.to_owned()
}

#[test]
fn a_table_has_the_shape_of_its_game() {
    let row =
        "n  1  2  3  4  5  6  7  8  9\n   1  2 [0] 1  2 [0] 1  2 [0]\n\nApparent period 3 from n = 1.\n";
    assert_eq!(table_of::<Plain>(None), row);
    let short = "n  1  2  3  4\n  [L] .  . [L]\n\nNo apparent period in this range.\n";
    assert_eq!(table_of::<Misere>(Some(4)), short);
    assert_eq!(table_of::<Gridded>(Some(3)), "   1  2  3\n0  1  2 [0]\n1  2 [0] 1\n");
    assert_eq!(table_of::<Listed>(None), "[L] 0\n[L] 3\n[L] 6\n[L] 9\n");
}

#[test]
fn a_range_too_small_or_too_large_is_refused() {
    assert!(failure(table::table::<Plain>(Some(0), &mut vec![])).contains("no position"));
    assert!(failure(table::table::<Plain>(Some(u64::MAX), &mut vec![])).contains("over 100000"));
}

#[test]
fn explain_goes_on_after_a_large_position_and_stops_at_a_bad_one() {
    let mut out = vec![];
    let result = with_deep_stack(|| explain::explain::<Plain>("5\n1000000000\n3\nx", &mut out));
    let expected = "\
case 1: 5
  the player to move wins, value 2; the judge expects \"won\"
  winning move to 3
case 2: 1000000000
  too large to search (the limit is 200000 moves deep)
case 3: 3
  the player to move loses, value 0; the judge expects \"lost\"
";
    assert_eq!(String::from_utf8(out).unwrap(), expected);
    assert_eq!(failure(result), "line 4: expected a number in 0.., found \"x\"");
}

#[test]
fn stress_saves_a_difference_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let run = |fault, seconds| {
        let (binary, duration) = (&program(fault), Duration::from_secs(seconds));
        stress::stress::<Plain>(&Stress {
            binary,
            seed: 5,
            duration,
            root: folder.path(),
            cases: "c".into(),
        })
    };
    let saved = |name| fs::read_to_string(folder.path().join("c").join(name)).unwrap();
    run("right", 0).unwrap();
    assert!(!folder.path().join("c").exists());
    assert!(failure(run("wrong", 600)).contains("saved as c/stress-5.in"));
    assert!(failure(run("early", 600)).contains("saved as c/stress-5-again.in"));
    assert_eq!([saved("stress-5.in"), saved("stress-5.out")], ["25\n", "won\n"]);
    assert_eq!(saved("stress-5-again.in"), "7\n");
}
