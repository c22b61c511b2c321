//! `just test`.

use super::entry::Entry;
use super::jobs::{run_all, Job};
use super::orphans::orphans;
use super::rust_tests::{library, other_tests};
use super::suite::Suite;
use crate::Workspace;
use anyhow::Result;
use itertools::chain;
use progress::Task;
use std::process::ExitCode;

pub fn test(workspace: &Workspace, name: Option<&str>, fresh: bool) -> Result<ExitCode> {
    let mut suite = Suite::build(workspace, &workspace.select(name)?, fresh, name.is_some())?;
    suite.build_rules()?;
    let checks = |entry: &Entry| suite.test(entry);
    let mut jobs: Vec<Job> = suite.jobs(&checks);
    if name.is_none() {
        let _task = Task::new("preparing the library's tests");
        jobs.extend(chain!(
            library(&suite.passes, &suite.problems),
            other_tests(workspace),
            [orphans(workspace)]
        ));
    }
    Ok(run_all(jobs))
}
