//! The input that the key `largest` of `judge.toml` names, and how a run is judged on it. This input
//! has no known answer.

use super::conditions::Conditions;
use super::grader::Grader;
use super::helper::Helper;
use super::judgement::{Fault, Judgement};
use super::process::Ending;
use super::trial::Trial;
use crate::project::cache::Digest;
use crate::project::settings::{LargestInput, FILE};
use crate::project::text_of;
use crate::text::tail;
use crate::{Case, Problem};
use anyhow::{ensure, Context, Result};
use fs_err as fs;
use itertools::Itertools;
use std::path::{Path, PathBuf};

/// testlib's exit status for a fault in the jury's answer.
const BAD_EXPECTED: i32 = 3;
const SILENT: &str = "the program printed nothing. Has it stopped early, or is the input not in \
    the problem's format? If an empty output can be right, add a case whose answer is empty";

pub struct Largest {
    /// What a report calls the input.
    pub title: String,
    /// The file that `judge.toml` names. For a command, no such file exists.
    pub(super) file: PathBuf,
    origin: Origin,
}

enum Origin {
    File(Vec<u8>),
    Program(Helper),
}

impl Largest {
    /// Returns `None` if the key is left out, or if it names the input of one of the cases.
    pub fn of(problem: &Problem) -> Result<Option<Self>> {
        let Problem { workspace, settings, cases, .. } = problem;
        let folder = workspace.root.join("cases").join(&problem.folder);
        let (mut title, file, origin) = match &settings.largest {
            None => return Ok(None),
            Some(LargestInput::File(name)) => {
                let title = format!("cases/{}/{name}", problem.folder);
                let file = folder.join(name);
                if cases.all.iter().any(|case| workspace.root.join(&case.input_file) == file) {
                    return Ok(None);
                }
                let input = fs::read(&file).with_context(|| {
                    format!("cannot read {title}, which {FILE} names as `largest`")
                })?;
                (title, file, Origin::File(input))
            }
            Some(LargestInput::Program(named)) => {
                let helper = Helper::new(problem, "largest", named)?;
                let file = folder.join(named.to_string());
                (format!("the largest input ({named})"), file, Origin::Program(helper))
            }
        };
        if settings.interactor.is_some() {
            title += ", for which the interactor gets no EXPECTED";
        }
        Ok(Some(Self { title, file, origin }))
    }

    /// The hash of all that the input depends on. Returns `None` if a command prints the input.
    pub fn digest(&self) -> Option<Digest> {
        match &self.origin {
            Origin::File(input) => Some(Digest::default().with_bytes(input)),
            Origin::Program(helper) => helper.digest(),
        }
    }

    pub fn trial(&self) -> Result<Trial> {
        let input = match &self.origin {
            Origin::File(input) => input.clone(),
            Origin::Program(helper) => helper.output(&[], &[])?,
        };
        ensure!(!input.trim_ascii().is_empty(), "{} is empty", self.title);
        Ok(Trial { input, expected: None, needs_no_answer: true })
    }
}

/// Judges the output of a `run` of `program` on the largest input, as far as that needs no answer.
pub(super) fn check_output(
    grader: &Grader,
    program: &Path,
    trial: &Trial,
    cases: &[Case],
    run: &mut Judgement,
) -> Result<()> {
    let output = &run.execution.stdout;
    let is_empty = |text: &Vec<u8>| text.trim_ascii().is_empty();
    let mut answers = cases.iter().filter_map(|case| case.output().ok()?);
    if is_empty(output) && !grader.is_interactive() && !answers.any(|it| is_empty(&it)) {
        run.fault = Some(Fault::Rejection(SILENT.to_owned()));
        return Ok(());
    }
    let Some(checker) = &grader.checker else { return Ok(()) };
    let checked = checker.run(&trial.input, output, output)?;
    let title = &checker.helper.title;
    match (checker.helper.reply(&checked), checked.ending) {
        (Ok(reply), _) if reply.rejection.is_none() => run.add(&checker.helper, reply)?,
        _ if !output_serves_as_expected(grader, program, cases) => {
            run.note = Some(format!("{title} needs an answer, so it judged only the cases"));
        }
        (_, Ending::Stopped(_)) => {
            run.note = Some(format!("{title} did not finish on the largest input"));
        }
        // A checker that complains about EXPECTED complains about the solution too.
        (Err(crash), Ending::Exited(status)) if status.code() != Some(BAD_EXPECTED) => {
            return Err(crash)
        }
        _ => {
            let said = tail("it says", &text_of(&[checked.stdout, checked.stderr].concat()));
            let why = format!(
                "{title} rejects the output. No answer is known, so it got that output as \
                 EXPECTED too\n{said}"
            );
            run.fault = Some(Fault::Rejection(why));
        }
    }
    Ok(())
}

/// Whether the checker accepts each passing case when it gets the output of `program` as EXPECTED.
/// Some checkers want another format there, and the two formats may agree on a trivial case.
fn output_serves_as_expected(grader: &Grader, program: &Path, cases: &[Case]) -> bool {
    let conditions = Conditions::of_a_judge(grader.limits).with_a_large_stack();
    let verdicts = cases.iter().flat_map(Case::trial).filter_map(|trial| {
        let run = grader.judge(program, &trial, conditions).ok().filter(|it| it.fault.is_none())?;
        let output = &run.execution.stdout;
        Some(grader.accepts(&trial.input, output, output).unwrap_or(false))
    });
    verdicts.dedup().eq([true])
}
