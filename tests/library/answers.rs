//! Running a solution on input that it must answer.

use itertools::Itertools;
use referee::rules::Frame;
use referee::Workspace;

fn output(problem: &str, input: &str) -> String {
    let run = referee::run(&Workspace::binary(problem), input.as_bytes()).unwrap();
    assert_eq!((run.code(), run.stderr.as_str()), (Some(0), ""));
    run.stdout
}

pub fn answers(problem: &str, input: &str) -> Vec<String> {
    output(problem, input).lines().map(str::to_owned).collect()
}

/// Puts all the cases into one input. Each must get its answer, on one line.
pub fn assert_answers<A: ToString>(
    problem: &str,
    frame: Frame,
    cases: impl IntoIterator<Item = (String, A)>,
) {
    let (cases, answers): (Vec<String>, Vec<A>) = cases.into_iter().unzip();
    let printed = output(problem, &frame.write(&cases));
    for ((case, answer), line) in cases.iter().zip(answers).zip_eq(printed.split_inclusive('\n')) {
        assert_eq!(line, answer.to_string() + "\n", "{problem} on {case}");
    }
}
