//! The check that every folder of cases and every rules file has a solution. Cases and rules that
//! have no solution would never be run.

use super::jobs::{Job, Row};
use super::outcome::Outcome;
use crate::project::cases::{belongs_to_a_case, not_run};
use crate::project::require_no_dangling;
use crate::project::rules_files::{RulesFiles, FOLDER};
use crate::Workspace;
use anyhow::ensure;
use itertools::Itertools;

pub fn orphans(workspace: &Workspace) -> Job<'_> {
    Job::new(Row::Layout, || {
        for folder in ["src/bin", "cases", FOLDER] {
            let mut names = workspace.entries_if_any(folder)?.into_iter();
            names.try_for_each(|it| require_no_dangling(&workspace.root.join(folder).join(it)))?;
        }
        let problems = workspace.problems()?;
        let rules = RulesFiles(workspace);
        let is_folder = |name: &String| workspace.root.join("cases").join(name).is_dir();
        let (folders, files): (Vec<String>, Vec<String>) =
            workspace.entries_if_any("cases")?.into_iter().partition(is_folder);
        let used_cases = problems.iter().flat_map(|name| workspace.folders_of(name)).collect_vec();
        let used_rules = problems.iter().flat_map(|name| workspace.rules_of(name)).collect_vec();
        for name in folders {
            let is_used = used_cases.contains(&name) || problems.contains(&name);
            ensure!(is_used, "cases has {name}, but src/bin does not");
        }
        for name in &files {
            ensure!(
                !belongs_to_a_case(name),
                "cases/{name} is never run: move it to cases/PROBLEM"
            );
        }
        let (own, others): (Vec<String>, Vec<String>) =
            rules.names()?.into_iter().partition(|name| used_rules.contains(name));
        let used: Vec<String> =
            own.iter().map(|name| rules.with_imports(name)).flatten_ok().try_collect()?;
        for name in others {
            let is_helper = used.contains(&name) && !rules.registers(&name)?;
            ensure!(is_helper, "{FOLDER} has {name}, but src/bin does not");
        }
        let warnings = Vec::from_iter(not_run("cases", &files));
        Ok(Outcome { passed: 1, warnings, ..Outcome::default() })
    })
}
