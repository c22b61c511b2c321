//! How the binaries take input: sloppy, meaningless, and through pipes.

mod limits;
mod pipes;
mod refusals;
mod sloppy;

use crate::problems;
use referee::{Run, Workspace};

fn run(problem: &str, input: impl AsRef<[u8]>) -> Run {
    referee::run(&Workspace::binary(problem), input.as_ref()).unwrap()
}

/// Each problem with the input and output of its sample.
fn samples() -> Vec<(String, String, String)> {
    let workspace = Workspace::find().unwrap();
    let sample = |problem: &str| {
        let cases = workspace.cases(problem).unwrap();
        let case =
            cases.iter().find(|case| case.name == "sample" || case.name.starts_with("example"));
        let case = case.unwrap_or_else(|| panic!("{problem} has no sample"));
        (
            problem.to_owned(),
            String::from_utf8(case.input().unwrap()).unwrap(),
            case.expected().unwrap(),
        )
    };
    problems().map(|problem| sample(&problem)).collect()
}
