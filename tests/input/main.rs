//! How the binaries take input: sloppy, meaningless, and through pipes.

mod pipes;
mod refusals;
mod sloppy;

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
    PROBLEMS.split(' ').map(|number| sample(&format!("poj{number}"))).collect()
}

/// Named here, since a solution added later is free to read with plain proconio.
const PROBLEMS: &str = "1067 1082 1143 1704 1740 2068 2234 2311 2348 2425 \
                        2484 2505 2599 2960 2975 3480 3533 3537 3710 3922";
