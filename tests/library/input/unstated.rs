//! Inputs that no statement allows, and that our solutions still answer. They are not under `cases`,
//! because a learner's solution must pass everything there.

use super::run;
use crate::rows_of;

/// Each row is an input and its output. `MAX` stands for `u64::MAX`.
const CASES: &[(&str, (&str, &str))] = &[
    // These numbers are outside the statement's bounds.
    ("poj1067", ("999999999999999997 618033988749894846\n", "0\n")),
    ("poj1067", ("999999999999999996 618033988749894845\n", "1\n")),
    ("poj1067", ("1000000000000000000 1000000000000000000\n", "1\n")),
    ("poj1082", ("1\n1 1 2\n", "NO\n")),
    ("poj1704", ("1\n2\nMAX 18446744073709551614\n", "Bob will win\n")),
    ("poj1740", ("4\nMAX MAX MAX MAX\n0\n", "0\n")),
    ("poj2068", ("1 100000 1000000000 1\n0\n", "1\n")),
    ("poj2234", ("2 MAX MAX\n2 4294967296 0\n", "No\nYes\n")),
    ("poj2348", ("4294967295 4294967294\n0 0\n", "Ollie wins\n")),
    ("poj2348", ("MAX 18446744073709551614\nMAX 1\n0 0\n", "Ollie wins\nStan wins\n")),
    ("poj2484", ("MAX\n0\n", "Bob\n")),
    ("poj2505", ("5509980288\n5509980289\n", "Stan wins.\nOllie wins.\n")),
    ("poj2505", ("1000000000000000000\n", "Stan wins.\n")),
    ("poj2960", ("1 10000\n2\n1 9999\n1 10000\n1 1\n2\n1 99999\n1 100000\n0\n", "LW\nWL\n")),
    ("poj2975", ("3\nMAX MAX MAX\n2\n4294967296 0\n0\n", "3\n1\n")),
    ("poj3480", ("1\n2\nMAX MAX\n", "Brother\n")),
    ("poj3922", ("2\n1073741824 1\n1002365544 1\n", "Case 1: lose\nCase 2: 8\n")),
    ("poj3922", ("1\n2147483647 1\n", "Case 1: 1\n")),
    // The ratios of these Fibonacci numbers are very close to the golden ratio.
    ("poj2348", ("1836311903 2971215073\n0 0\n", "Stan wins\n")),
    ("poj2348", ("4660046610375530309 7540113804746346429\n0 0\n", "Ollie wins\n")),
    ("poj2348", ("7540113804746346429 12200160415121876738\n0 0\n", "Stan wins\n")),
    // A heap or a list is empty.
    ("poj1740", ("3\n0 4 4\n2\n0 4\n1\n0\n0\n", "0\n1\n0\n")),
    ("poj2068", ("1 0 3 3\n1 0 1 16\n3 0 8 7 6 5 4 3\n0\n", "1\n1\n1\n")),
    ("poj2234", ("1 0\n3 0 5 5\n2 0 1\n0\n", "No\nNo\nYes\nNo\n")),
    ("poj2425", ("1\n0\n0\n2\n1 1\n0\n1 0\n0\n", "WIN\n")),
    ("poj3480", ("1\n3\n1 0 1\n", "John\n")),
    ("poj3533", ("0\n1\n1 1 1\n", "Yes\nNo\n")),
    // A member of a set is named twice, or a light is off the grid.
    ("poj2960", ("4 2 1 2 1\n4\n1 0\n1 1\n1 3\n2 4 7\n0\n", "LWLL\n")),
    ("poj3533", ("2\n65535 3 4\n65535 3 4\n1\n0 5 5\n", "Yes\nYes\n")),
    // The terminator is missing, or text follows it.
    ("poj2348", ("34 12\n0 0\nthe end\n15 24\n", "Stan wins\n")),
    ("poj2425", ("2\n1 1\n0\n1 1\n", "LOSE\n")),
    ("poj2425", ("1\n0\n1 0\n0\n0\n", "LOSE\n")),
    ("poj2484", ("3\n2\n", "Bob\nAlice\n")),
    ("poj2960", ("2 2 5\n3\n2 5 12\n3 2 4 7\n4 2 3 7 12\n", "LWW\n")),
    // POJ's files are reported to hold several trees, and stray lines after them.
    (
        "poj2599",
        (
            "2 2\n1 2\n3 1\n1 2\n2 3\n",
            "First player wins flying to airport 1\nFirst player loses\n",
        ),
    ),
    ("poj2599", ("2 1\n1 2\n7 3\n0 0\n", "First player wins flying to airport 2\n")),
    // One input has several rows. The answers follow from OEIS A071426.
    ("poj3537", ("3 4 5 6 7 8 9 10\n", "1\n1\n1\n2\n1\n1\n1\n1\n")),
    ("poj3537", ("17 12 16 11 6 15 13 14 12\n", "1\n2\n1\n1\n2\n1\n1\n1\n2\n")),
];

of_each!(is_answered: poj1067 poj1082 poj1704 poj1740 poj2068 poj2234 poj2348 poj2425 poj2484
                      poj2505 poj2599 poj2960 poj2975 poj3480 poj3533 poj3537 poj3922);
fn is_answered(problem: &str) {
    for &(input, output) in rows_of(problem, is_answered::PROBLEMS, CASES) {
        let run = run(problem, input.replace("MAX", &u64::MAX.to_string()));
        assert_eq!((run.code(), run.stdout.as_str()), (Some(0), output), "{problem} on {input:?}");
    }
}
