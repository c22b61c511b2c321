//! `just stress`. If the problem has rules, the command is handed over to the program that is
//! compiled from them.

use super::rules_program::hand_over;
use crate::judging::counterexample::NoRules;
use crate::judging::stress::{Request, Stress};
use crate::{Problem, Workspace};
use anyhow::{ensure, Context, Result};
use std::process::ExitCode;

pub fn stress(workspace: &Workspace, problem: &str, request: &Request) -> Result<ExitCode> {
    let advice = format!("{problem} has no solution; `just new {problem}` starts one");
    ensure!(workspace.source(problem).is_file(), advice);
    let solution = workspace.build(problem, &[])?;
    if workspace.rules_of(problem).is_some() {
        return hand_over(workspace, problem, Some(&solution));
    }
    let loaded = Problem::load(workspace, problem)?;
    let Problem { folder, owner, .. } = &loaded;
    let stress = Stress::new(&loaded, request)?;
    ensure!(
        stress.brute.is_some() || stress.grader.has_helper(),
        "{problem} has no rules, and nothing else knows its answers. Name a `brute` or a `checker` \
         in cases/{folder}/judge.toml (see docs/judging.md), or start the rules with \
         `just new {owner}`"
    );
    let inputs = stress.inputs().with_context(|| {
        format!(
            "there are no inputs to try. Name a `generator` in cases/{folder}/judge.toml, or give \
             a pattern such as --case '{{1..=100}}'"
        )
    })?;
    stress.run(&solution, &mut NoRules, inputs).map(|()| ExitCode::SUCCESS)
}
