//! Each limit that a solution states: an answer at the limit, and a refusal one past it. The
//! answers come from small arguments, given beside them where they are not plain.

use super::refusals::refuses;
use super::run;
use crate::rows_of;

const ANY: u128 = u64::MAX as u128;
const MILLION: u128 = 1_000_000;
const E18: u128 = 10u128.pow(18);

/// In a template, `#` is the number, and `[text]` is so many copies of the text.
const LIMITS: &[(&str, (&str, u128, &str))] = &[
    ("poj1067", ("# #", E18, "1")),
    ("poj1082", ("1 # 11 4", 2001, "NO")),
    ("poj1082", ("1 2000 # 1", 12, "NO")),
    ("poj1082", ("1 2000 2 #", 29, "NO")),
    ("poj1143", ("# [2]", 1000, "Test Case #1\nThe winning moves are: 2\n")),
    // With the numbers 2 to 15 and 30 open, 16 to 29 are barred and no sum of them is 30. The answer
    // is that of the literal rules, which `just explain 1143` searches.
    (
        "poj1143",
        ("15 2 3 4 5 6 7 8 9 10 11 12 13 14 # 15", 30, "Test Case #1\nThe winning moves are: 30\n"),
    ),
    ("poj1704", ("1 # [@]", 100_000, "Bob will win")),
    ("poj1704", ("1 1 #", ANY, "Georgia will win")),
    ("poj1740", ("# [1]", 100_000, "0")),
    ("poj1740", ("2 # #", ANY, "0")),
    // With limits of 1, an even heap is won.
    ("poj2068", ("# 2 [1 1]", 100, "1")),
    ("poj2068", ("1 # 1 1", 100_000, "1")),
    ("poj2068", ("1 9 # 1", 1_000_000_000, "1")),
    ("poj2234", ("# [1]", MILLION, "No")),
    ("poj2234", ("1 #", ANY, "Yes")),
    // Cut an even side in the middle, and mirror.
    ("poj2311", ("2 #", 2000, "WIN")),
    ("poj2348", ("# 1", ANY, "Stan wins")),
    ("poj2425", ("# [0] 1 0 0", MILLION, "LOSE")),
    ("poj2425", ("2 # [1] 0 1 0 0", MILLION, "WIN")),
    ("poj2425", ("2 1 1 0 # [0] 0", MILLION, "LOSE")),
    ("poj2484", ("#", ANY, "Bob")),
    // 18^14 < 10^18 ≤ 9 × 18^14.
    ("poj2505", ("#", E18, "Stan wins.")),
    ("poj2960", ("# [1] 1 1 1", 1000, "W")),
    ("poj2960", ("1 # 1 1 5", 1_000_000_000, "L")),
    ("poj2960", ("1 1 1 # [1]", MILLION, "L")),
    ("poj2960", ("1 1 1 1 #", 100_000, "L")),
    ("poj2975", ("# [1]", MILLION, "0")),
    ("poj2975", ("1 #", ANY, "1")),
    ("poj3480", ("1 # [1]", MILLION, "John")),
    ("poj3480", ("1 1 #", ANY, "John")),
    ("poj3533", ("# [1 1 1]", MILLION, "Yes")),
    ("poj3533", ("1 # 1 1", 65535, "No")),
    // The recurrence of `second_opinions::on_every_row`, run up to this row, gives it the value 68.
    ("poj3537", ("#", 20_000, "1")),
    ("poj3710", ("1 # 1 1 2", 1000, "Sally")),
    ("poj3710", ("1 2 # [1 2]", 100_000, "Harry")),
    // For k = 1 the least winning move is the lowest bit.
    ("poj3922", ("1 # 1", (1 << 31) - 1, "Case 1: 1")),
    // Up to k + 1 stones, the opponent takes all the rest.
    ("poj3922", ("1 1000001 #", MILLION, "Case 1: lose")),
];

/// Within the copies, `@` counts from 1.
fn filled(template: &str, number: u128) -> String {
    let text = template.replace('#', &number.to_string());
    let Some((before, rest)) = text.split_once('[') else { return text };
    let (item, after) = rest.split_once(']').unwrap();
    let copies = match item {
        "@" => (1..=number).map(|at| at.to_string() + " ").collect(),
        _ => format!("{item} ").repeat(number as usize),
    };
    format!("{before}{copies}{after}")
}

#[track_caller]
fn holds(problem: &str, limit: u128, answer: &str, input: impl Fn(u128) -> String) {
    let at_limit = run(problem, input(limit));
    assert_eq!((at_limit.code(), at_limit.stderr.as_str()), (Some(0), ""), "{problem} at {limit}");
    assert_eq!(at_limit.stdout, format!("{answer}\n"), "{problem} at {limit}");
    refuses(problem, input(limit + 1), "", 1, &format!("..={limit}, found \"{}\"", limit + 1));
}

of_each!(at_each_limit_and_one_past_it);
fn at_each_limit_and_one_past_it(problem: &str) {
    for &(template, limit, answer) in
        rows_of(problem, at_each_limit_and_one_past_it::PROBLEMS, LIMITS)
    {
        holds(problem, limit, answer, |number| filled(template, number));
    }
    // A star, from its middle: every leaf wins.
    let star =
        |n| format!("{n} 1 ") + &(2..=n).map(|leaf| format!("1 {leaf} ")).collect::<String>();
    match problem {
        // A position with no heap has no move.
        "poj2960" => {
            holds(problem, MILLION, &"L".repeat(MILLION as usize), |m| filled("1 1 # [0]", m))
        }
        "poj2599" => holds(problem, 100_000, "First player wins flying to airport 2", star),
        _ => {}
    }
}
