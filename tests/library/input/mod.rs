//! How the binaries take input: sloppy, meaningless, and through pipes.

mod limits;
mod pipes;
mod refusals;
mod sloppy;
mod unstated;

use itertools::Itertools;
use referee::{Run, Workspace};

fn run(problem: &str, input: impl AsRef<[u8]>) -> Run {
    referee::run(&Workspace::binary(problem), input.as_ref()).unwrap()
}

/// The input and the output of a problem's sample.
fn sample(problem: &str) -> (String, String) {
    let cases = Workspace::find().unwrap().cases(problem).unwrap();
    let case = cases.iter().find(|case| case.name == "sample" || case.name.starts_with("example"));
    let case = case.unwrap_or_else(|| panic!("{problem} has no sample"));
    (String::from_utf8(case.input().unwrap()).unwrap(), case.expected().unwrap())
}

// A judge ignores blanks at the end of a line, and so do the rules. Our solutions print none.
of_each!(the_answers_are_right_to_the_byte);
fn the_answers_are_right_to_the_byte(problem: &str) {
    let cases = Workspace::find().unwrap().cases(problem).unwrap();
    for case in &cases {
        // A case that a user has added may be untidy, so the expected output is tidied here.
        let printed = run(problem, case.input().unwrap()).stdout;
        let end = if problem == "poj1143" { "\n\n" } else { "\n" };
        let tidy = case.expected().unwrap().trim_end().lines().map(str::trim_end).join("\n") + end;
        assert!(printed == tidy || (printed.is_empty() && tidy == end), "{}", case.name);
    }
}
