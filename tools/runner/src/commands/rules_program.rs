//! Starting the program that is compiled from a rules file, and reading its result.

use super::outcome::Outcome;
use crate::project::binary_variable;
use crate::project::package::Package;
use crate::project::program::Program;
use crate::project::rules_files::RulesFiles;
use crate::Workspace;
use anyhow::{bail, ensure, Context, Result};
use progress::Task;
use std::env;
use std::path::Path;
use std::process::{Command, ExitCode, ExitStatus, Stdio};

/// This variable tells the rules' program the name of the solution. Several may share the rules.
pub const SOLUTION: &str = "POJ_GAMES_SOLUTION";
/// This variable tells the rules' program that it was compiled without optimisation.
pub const UNOPTIMISED: &str = "POJ_GAMES_UNOPTIMISED";

/// The program of a rules file.
pub(super) struct Rules {
    pub file: String,
    pub program: Program,
}

/// The exit statuses of the rules' program. Success is not 0, because the user's own rules could
/// call `exit(0)` before the work is done.
#[derive(Clone, Copy, PartialEq)]
pub enum Exit {
    Done = 70,
    /// The program has printed the cause of the failure.
    Failed,
    /// The program has printed nothing. It must be compiled with optimisation and run again.
    Slow,
}

impl Exit {
    fn of(status: ExitStatus) -> Result<Self> {
        let mut exits = [Self::Done, Self::Failed, Self::Slow].into_iter();
        let exit = exits.find(|&exit| status.code() == Some(exit as i32));
        exit.with_context(|| format!("the rules ended before their work was done ({status})"))
    }
}

/// Compiles the problem's rules and runs the resulting program. That program gets the arguments,
/// stdin, stdout and stderr of this process.
pub fn hand_over(
    workspace: &Workspace,
    problem: &str,
    solution: Option<&Path>,
) -> Result<ExitCode> {
    let run = |rules: Program, marks: &[(&str, &str)]| {
        let mut command = Command::new(&rules.path);
        command.args(env::args_os().skip(1)).env(SOLUTION, problem).envs(marks.iter().copied());
        command.envs(solution.map(|path| (binary_variable(problem), path)));
        Exit::of(command.status().context("cannot run the rules")?)
    };
    let name = workspace.rules_of(problem).unwrap_or_else(|| workspace.problem_of(problem));
    let target = |role: &str| RulesFiles(workspace).target(&name, role);
    let quick = target("rules")?;
    let task = Task::new("preparing the rules");
    let build = Package::new(workspace, &[&quick])?.build_all()?;
    drop(task);
    build.warn(&quick.name);
    let mut exit = run(quick.program(&build)?, &[(UNOPTIMISED, "1")])?;
    if exit == Exit::Slow {
        exit = run(target("optimised-rules")?.optimised(workspace, &[], &[])?, &[])?;
    }
    Ok(if exit == Exit::Done { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Runs the program of the `rules`, which compares the solution with them. The program prints its
/// outcome as the last line, after anything that the user's own code has printed.
pub(super) fn test(problem: &str, rules: &Rules, solution: &Path) -> Result<Outcome> {
    let mut command = Command::new(&rules.program.path);
    command.arg("test").env(SOLUTION, problem).env(binary_variable(problem), solution);
    command.stdin(Stdio::null());
    let output = command.output().context("cannot run the rules")?;
    let said = String::from_utf8_lossy(&output.stderr);
    match Exit::of(output.status) {
        Ok(exit) => ensure!(exit == Exit::Done, "{}: {said}", rules.file),
        Err(error) => bail!("{}: {error}\n{}", rules.file, said.trim_start()),
    }
    let printed = String::from_utf8_lossy(&output.stdout);
    printed.lines().last().and_then(Outcome::from_json).context("the rules gave no result")
}
