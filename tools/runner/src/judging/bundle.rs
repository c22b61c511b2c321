//! Judging the program of a bundle, on the same cases and in the same way as the solution.

use super::judge::{Fault, Judge, Verdict};
use super::meter::Usage;
use super::report::{counted, differences, ending, section};
use crate::project::cargo::OWN_PROFILE;
use crate::project::cases::Cases;
use crate::project::text_of;
use crate::{Case, Run, Workspace};
use anstream::eprintln;
use anyhow::{bail, Result};
use std::path::{Path, PathBuf};

const OTHER_ANSWERS: &str =
    "If the answer is a float, or several answers are right, say so in a judge.toml: see docs/judging.md.";

/// How to check a bundle.
pub struct Checking<'a> {
    /// Whether to ignore the expected outputs.
    pub unchecked: bool,
    /// Whether another compiler made the program, which therefore must do as the binary does.
    pub is_translated: bool,
    /// Why the program may have done this, where the binary does something else.
    pub advice: &'a dyn Fn(&Run) -> &'static str,
}

/// Fails if `program` is not fit to submit, and otherwise says in a few words how it did.
pub fn check(
    workspace: &Workspace,
    problem: &str,
    program: &Path,
    how: &Checking,
) -> Result<String> {
    let found = Cases::of(workspace, problem)?;
    if how.unchecked && (!how.is_translated || found.all.is_empty()) {
        return Ok("UNCHECKED: it compiles, but no case was run".to_owned());
    }
    found.note().into_iter().for_each(|note| eprintln!("{note}"));
    let cases = found.at_least_one()?;
    let mut judge = Judge::of(workspace, problem)?;
    judge.measures = true;
    let mut binary: Option<PathBuf> = None;
    let mut slowest = Usage::default();
    for case in &cases {
        let (verdict, report) = match how.unchecked {
            true => (judge.verdict(program, &case.trial()?)?, None),
            false => case.judged(&judge, program)?,
        };
        slowest = std::cmp::max_by_key(slowest, verdict.execution.usage, |usage| usage.time);
        if verdict.fault.is_none() && !how.is_translated {
            continue;
        }
        let binary = match &binary {
            Some(binary) => binary,
            None => binary.insert(workspace.build(problem, OWN_PROFILE)?),
        };
        let own = judge.verdict(binary, &case.trial()?)?;
        match (disagreement(&judge, case, &own, &verdict)?, report) {
            (Some(text), _) if verdict.fault.is_none() => {
                eprintln!("warning: {text}The file is right on this case, and the binary is not.")
            }
            (Some(text), _) => {
                let other_answers = if own.fault.is_some() { OTHER_ANSWERS } else { "" };
                let advice = (how.advice)(&verdict.execution.as_run());
                bail!("{}", format!("{text}{advice}\n{other_answers}").trim_end())
            }
            (None, Some(report)) if matches!(verdict.fault, Some(Fault::Differs)) => {
                bail!("{report}\nThe solution itself prints the same. {OTHER_ANSWERS}")
            }
            (None, Some(report)) => bail!(report),
            (None, None) => {}
        }
    }
    let cases = counted(cases.len(), "case");
    Ok(match how.unchecked {
        true => format!("slowest {slowest}, UNCHECKED: it only agrees with the binary on {cases}"),
        false => format!("slowest {slowest}, {cases} passed"),
    })
}

/// How the bundle's verdict differs from the binary's `own`, if it does.
fn disagreement(
    judge: &Judge,
    case: &Case,
    own: &Verdict,
    bundle: &Verdict,
) -> Result<Option<String>> {
    let (ours, theirs) = (&own.execution, &bundle.execution);
    let endings = [ours.ending, theirs.ending];
    let agree = match (&own.fault, &bundle.fault) {
        (None, None) => true,
        (Some(_), Some(_)) => {
            endings[0].is_success() == endings[1].is_success()
                && judge.comparison.accepts(&ours.stdout, &theirs.stdout)
        }
        _ => false,
    };
    if agree {
        return Ok(None);
    }
    let mut text = format!("{}: the file differs from the solution's binary\n", case.input_file);
    for (who, verdict) in [("the binary", own), ("the file", bundle)] {
        match &verdict.fault {
            None => text += &format!("{who} passes this case\n"),
            Some(Fault::Ending) => text += &format!("{who} {}\n", verdict.execution.ending),
            Some(Fault::Rejection(rejection)) => text += &format!("{who}: {rejection}"),
            Some(Fault::Differs | Fault::NoAnswer) => {}
        }
    }
    text += &section("input", &text_of(&case.input()?));
    text += &differences(judge.comparison, &ours.stdout, &theirs.stdout, "the binary", "the file");
    text.extend(bundle.dialogue.as_deref());
    Ok(Some(text + &ending("the file's stderr", &text_of(&theirs.stderr))))
}
