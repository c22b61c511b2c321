//! Making sure that the program of a bundle does what the judge's build of the solution does.

use crate::language::Language;
use anyhow::{bail, Context, Result};
use runner::commands::entry::Entry;
use runner::judging::conditions::Conditions;
use runner::judging::input::Input;
use runner::judging::report::report;
use runner::judging::trial::Trial;
use runner::judging::usage::Usage;
use runner::text::plural;
use std::path::Path;

/// What the runs of a file have shown, if none of them gave a wrong answer.
#[derive(Default)]
pub struct Findings {
    /// The most time and the most memory of a run.
    pub peak: Usage,
    /// The inputs on which the file was right, such as `3 cases and the largest input`.
    pub inputs: String,
    /// The report on the first run that was over a limit.
    pub excess: Option<String>,
    pub is_too_slow: bool,
}

/// Runs `program` on the problem's inputs, and fails if an answer is wrong. The runs end at the
/// first one that is over a limit. With `unchecked` they go on, and the outputs of the judge's build
/// take the place of the expected outputs.
pub fn check<L: Language>(
    language: &L,
    entry: &Entry,
    program: &Path,
    unchecked: bool,
) -> Result<Findings> {
    let Entry { problem, grader, builds, largest, .. } = entry;
    let limits = grader.limits.or(L::USUAL_LIMITS);
    let mut conditions = Conditions::of_a_judge(limits);
    conditions.stack = L::STACK.filter(|_| !unchecked);
    let address_space = L::ADDRESS_SPACE.filter(|_| !unchecked);
    conditions.address_space = address_space.map(|it| it.max(2 * 1024 * limits.kilobytes.amount));
    let mut findings = Findings::default();
    let mut cases: usize = 0;
    let mut and_largest = "";
    for input in Input::all(&problem.cases.all, largest.as_ref()) {
        let title = input.title();
        let mut trial: Trial = input.read()?;
        trial.needs_no_answer |= unchecked;
        let mut answer: Option<Vec<u8>> = None;
        if trial.needs_no_answer {
            let ample = Conditions::for_finding_bugs(grader.limits);
            let binary = grader.judge(&builds.judges.path, &trial, ample)?;
            match report(grader, &trial, &binary, "expected") {
                None => answer = Some(binary.execution.stdout),
                Some(_) if unchecked => continue,
                Some(report) => bail!("{title}: the judge's build fails this time: {report}"),
            }
        }
        let mut file =
            grader.judge_with_any_stack(program, &trial, conditions).context(title.to_owned())?;
        if let Some(answer) = &answer {
            grader.compare(&trial, answer, &mut file).context(title.to_owned())?;
        }
        findings.peak = findings.peak.max(file.execution.usage);
        let is_stopped_by_a_limit = file.was_stopped && !file.excess.is_empty();
        if file.fault.is_some() && !is_stopped_by_a_limit {
            let advice = language.advice(&file.execution.as_run());
            trial.expected = answer.or(trial.expected);
            let report = report(grader, &trial, &file, "expected").unwrap_or_default();
            bail!("{title}: the file differs from the judge's build: {report}{advice}");
        }
        match input {
            _ if is_stopped_by_a_limit => {}
            Input::Case(_) => cases += 1,
            Input::Largest(_) => and_largest = " and the largest input",
        }
        if !file.excess.is_empty() && findings.excess.is_none() {
            findings.excess = Some(format!("{title}: {}", file.excess.join("\n")));
            findings.is_too_slow = file.execution.usage.milliseconds() > limits.milliseconds.amount;
            if !unchecked {
                break;
            }
        }
    }
    let is_second = problem.name != problem.owner;
    let whose = if is_second { format!(" of {}", problem.owner) } else { String::new() };
    Ok(Findings { inputs: plural(cases, "case") + &whose + and_largest, ..findings })
}
