//! The `main` functions of the `cases` and `rules` test targets.
//!
//! Both take libtest's arguments, after an optional `--problem NAME`.

use crate::rules::{with_deep_stack, Game};
use crate::{conclude, Case, Workspace};
use anyhow::{ensure, Result};
use libtest_mimic::{Arguments, Trial};
use std::env;
use std::process::ExitCode;

/// One test for each pair of files under `cases/`.
pub fn cases() -> ExitCode {
    harness(case_trials, ("cases", |workspace| workspace.entries("cases")))
}

/// Two tests for each solution: against its rules on every small position, and on random ones.
pub fn rules() -> ExitCode {
    harness(rule_trials, ("tests/rules", |_| Ok(Game::names())))
}

fn case_trials(workspace: &Workspace, problem: &str) -> Vec<Trial> {
    let of_case = |case: Case| {
        let binary = Workspace::binary(problem);
        trial(problem, &case.name.clone(), move || case.check(&binary))
    };
    match workspace.cases(problem) {
        Ok(cases) => cases.into_iter().map(of_case).collect(),
        Err(error) => vec![trial(problem, "has_cases", || Err(error))],
    }
}

fn rule_trials(_: &Workspace, problem: &str) -> Vec<Trial> {
    let game = match Game::named(problem) {
        Ok(game) => game,
        Err(error) => return vec![trial(problem, "has_rules", || Err(error))],
    };
    let checks = [("small_positions", game.check_small), ("random_positions", game.check_random)];
    let trials = checks.map(|(name, check)| {
        let binary = Workspace::binary(problem);
        trial(problem, name, move || with_deep_stack(|| check(&binary)))
    });
    trials.into()
}

/// A folder that has something for each problem, and the way to list those problems.
type Folder = (&'static str, fn(&Workspace) -> Result<Vec<String>>);

fn harness(trials_of: fn(&Workspace, &str) -> Vec<Trial>, (folder, list): Folder) -> ExitCode {
    let mut arguments: Vec<String> = env::args().collect();
    let named: Option<String> = match arguments.as_slice() {
        [_, flag, _, ..] if flag == "--problem" => arguments.drain(1..3).next_back(),
        _ => None,
    };
    let collect = || -> Result<Vec<Trial>> {
        let workspace = Workspace::find()?;
        let problems = workspace.select(named.as_deref())?;
        let mut trials: Vec<Trial> =
            problems.iter().flat_map(|problem| trials_of(&workspace, problem)).collect();
        if named.is_none() {
            trials.push(trial("layout", "nothing_lacks_a_solution", move || {
                for name in list(&workspace)? {
                    ensure!(problems.contains(&name), "{folder} has {name}, but src/bin does not");
                }
                Ok(())
            }));
        }
        Ok(trials)
    };
    match collect() {
        Ok(trials) => libtest_mimic::run(&Arguments::from_iter(arguments), trials).exit_code(),
        Err(error) => conclude(Err(error)),
    }
}

fn trial(group: &str, name: &str, test: impl FnOnce() -> Result<()> + Send + 'static) -> Trial {
    Trial::test(format!("{group}::{name}"), || test().map_err(|error| format!("{error:#}").into()))
}
