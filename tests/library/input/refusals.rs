//! Input with no meaning gets the earlier answers, one line on stderr, and exit status 2.

use super::{run, sample};
use crate::rows_of;

#[track_caller]
pub fn refuses(problem: &str, input: impl AsRef<[u8]>, answers: &str, line: u64, cause: &str) {
    let run = run(problem, input);
    assert_eq!((run.code(), run.stdout.as_str()), (Some(2), answers), "{problem}: {run:?}");
    let message = run.stderr.strip_prefix(&format!("error: line {line}: "));
    assert!(message.is_some_and(|message| message.contains(cause)), "{problem}: {run:?}");
    assert!(run.stderr.lines().count() == 1 && run.stderr.len() < 160, "{problem}: {run:?}");
}

of_each!(the_message_names_the_line_the_field_and_the_token: poj2311);
fn the_message_names_the_line_the_field_and_the_token(problem: &str) {
    let message = "error: line 2: expected a side in 2..=2000, found \"x\"\n";
    assert_eq!(run(problem, "2 2\n3 x\n").stderr, message);
}

of_each!(a_word_in_place_of_any_token);
fn a_word_in_place_of_any_token(problem: &str) {
    let (text, expected) = sample(problem);
    for (line, row) in (1..).zip(text.lines()) {
        for word in row.split_whitespace() {
            let at = word.as_ptr() as usize - text.as_ptr() as usize;
            let run = run(problem, format!("{}x{}", &text[..at], &text[at + word.len()..]));
            let named = run.stderr.starts_with(&format!("error: line {line}: expected "));
            assert!(named && run.stderr.ends_with("found \"x\"\n"), "{problem}: {run:?}");
            assert!(run.code() == Some(2) && expected.starts_with(&run.stdout));
        }
    }
}

of_each!(tokens_that_are_no_numbers: poj2348);
fn tokens_that_are_no_numbers(problem: &str) {
    for token in ["-3", "1.5", "1e3", "34,12", "0x10", "12345678x", "+", "18446744073709551616"] {
        let cause = format!("found \"{token}\"");
        refuses(problem, format!("34 12\n{token} 5\n"), "Stan wins\n", 2, &cause);
    }
    refuses(problem, "34 12\n３ 5\n", "Stan wins\n", 2, r#"found "\u{ff13}""#);
    refuses(problem, "3\x004\x00 \x00", "", 1, r#"found "3\u{0}4\u{0}""#);
    refuses(problem, "7".repeat(1000), "", 1, "77\"...");
}

of_each!(text_that_cannot_be_read: poj2348);
fn text_that_cannot_be_read(problem: &str) {
    refuses(problem, b"34 12\n\n\xff 5\n", "Stan wins\n", 3, "invalid UTF-8");
    refuses(problem, b"34 12\n5 1\xff\n", "Stan wins\n", 2, "invalid UTF-8");
}

of_each!(more_text_that_cannot_be_read: poj2484);
fn more_text_that_cannot_be_read(problem: &str) {
    refuses(problem, b"\xff\xfe1\x00\n\x002", "Alice\n", 2, "invalid UTF-16");
    refuses(problem, format!("1\n{}", "7".repeat(20_000_000)), "Alice\n", 2, "longer than 1 MiB");
}

of_each!(lines_are_counted_under_every_ending: poj2484);
fn lines_are_counted_under_every_ending(problem: &str) {
    for ending in ["\n", "\r\n", "\r"] {
        let input = format!("3{ending}").repeat(50_000) + "x";
        refuses(problem, input, &"Bob\n".repeat(50_000), 50_001, "found \"x\"");
    }
}

of_each!(cases_cut_short: poj1704 poj2234 poj2311 poj2348 poj2425 poj2599 poj2960 poj2975 poj3710);
fn cases_cut_short(problem: &str) {
    let end = "found the end of input";
    let rows = [
        ("poj2348", ("34 12\n15\n\n", "Stan wins\n", 2, end)),
        ("poj2348", ("34 12\n0\n", "Stan wins\n", 2, end)),
        ("poj1704", ("", "", 1, end)),
        ("poj1704", ("3\n1 1\n", "Bob will win\n", 2, end)),
        ("poj2234", ("1 1\n3 1 2\n", "Yes\n", 2, end)),
        ("poj2311", ("2", "", 1, end)),
        ("poj2425", ("2\n1 1\n", "", 2, end)),
        ("poj2960", ("1 1\n2\n1 1\n", "", 3, end)),
        ("poj2599", ("3 1\n1 2\n", "", 2, end)),
        ("poj2975", ("1000000 1", "", 1, end)),
        ("poj3710", ("2\n1 0\n", "", 2, end)),
    ];
    for &(input, answers, line, cause) in rows_of(problem, cases_cut_short::PROBLEMS, &rows) {
        refuses(problem, input, answers, line, cause);
    }
}

of_each!(positions_with_no_meaning: poj1082 poj1143 poj1704 poj2068 poj2311 poj2348 poj2425 poj2505 poj2599 poj2960 poj3537 poj3710 poj3922);
fn positions_with_no_meaning(problem: &str) {
    let rows = [
        ("poj1082", ("1\n1900 2 29\n", "", 2, "a day of that month in 1..=28")),
        ("poj1082", ("1\n2000 4 31\n", "", 2, "a day of that month in 1..=30")),
        ("poj1082", ("1\n2000 13 1\n", "", 2, "a month in 1..=12")),
        ("poj1082", ("2\n2001 11 4\n2001 11 5\n", "NO\n", 3, "after 2001-11-04")),
        ("poj1143", ("1 1\n", "", 1, "an open number in 2..=")),
        ("poj1143", ("1 5\n", "", 1, "2 is barred, but")),
        ("poj1704", ("2\n1 1\n3 5 2 5\n", "Bob will win\n", 3, "two pieces stand on cell 5")),
        ("poj1704", ("1\n2\n0 4\n", "", 3, "expected a cell in 1..=")),
        ("poj2311", ("4 2\n1 5\n", "WIN\n", 2, "expected a side in 2..=")),
        ("poj2348", ("0 5\n", "", 1, "a single 0")),
        ("poj2348", ("5 0\n", "", 1, "a single 0")),
        ("poj2425", ("2\n1 2\n0\n", "", 2, "expected a vertex in 0..=1, found \"2\"")),
        ("poj2425", ("2\n1 1\n0\n1 0\n1 2\n", "WIN\n", 5, "expected a vertex in 0..=1")),
        ("poj2425", ("3\n0\n1 2\n1 1\n1 0\n0\n", "", 4, "a cycle through vertex 1")),
        ("poj2425", ("1\n1 0\n", "", 2, "a cycle through vertex 0")),
        ("poj2960", ("2 1 0\n", "", 1, "expected a member of S in 1..=")),
        ("poj2068", ("1 5 1 0\n", "", 1, "a seat's limit in 1..=")),
        ("poj2505", ("1\n", "", 1, "a goal in 2..=")),
        ("poj2599", ("4 1\n1 2\n2 3\n3 1\n", "", 4, "not a tree")),
        ("poj2599", ("3 1\n1 2\n2 1\n", "", 3, "not a tree")),
        ("poj2599", ("2 3\n1 2\n", "", 1, "an airport in 1..=2")),
        ("poj3537", ("2\n", "", 1, "a number of cells in 3..=")),
        ("poj3710", ("1\n2 1\n1 3\n", "", 3, "a vertex in 1..=2")),
        ("poj3922", ("1\n5 0\n", "", 2, "a factor in 1..=")),
    ];
    for &(input, answers, line, cause) in
        rows_of(problem, positions_with_no_meaning::PROBLEMS, &rows)
    {
        refuses(problem, input, answers, line, cause);
    }
}
