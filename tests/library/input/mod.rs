//! How the binaries take input: sloppy, meaningless, and through pipes.

mod limits;
mod pipes;
mod refusals;
mod sloppy;
mod unstated;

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
