//! `just test`: a line for each problem, the failures in full, and one total.

use crate::build::{programs, Built};
use crate::cli::SOLUTION;
use crate::rules_file::FOLDER;
use crate::{output_of, Workspace};
use anstream::{eprintln, println};
use anyhow::{anyhow, ensure, Context, Result};
use itertools::Itertools;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use std::sync::Mutex;
use std::{fs, thread};

/// The tests of one problem, or of the library.
pub struct Group {
    name: String,
    /// What was tested, in words.
    parts: Vec<String>,
    passed: usize,
    failures: Vec<anyhow::Error>,
}

pub type Job<'a> = Box<dyn FnOnce() -> Group + Send + 'a>;

pub fn test(workspace: &Workspace, name: Option<&str>) -> Result<ExitCode> {
    let problems = workspace.select(name)?;
    // One call builds the solutions side by side. A call for one of them gives its own messages.
    let built = match name {
        Some(_) => Default::default(),
        None => {
            // Every problem would repeat an error in the library.
            output_of(workspace.cargo().args(["build", "--quiet", "--lib"]))?;
            programs(workspace.building("build").args(["--bins", "--keep-going"]))?.0
        }
    };
    let result_of = if name.is_some() { Built::shown } else { Built::quietly };
    let of_problem = |problem: &String| {
        let mut group = Group::new(problem);
        let alone = || result_of(workspace.build_solution(problem, &[])?);
        match built.get(problem).cloned().map_or_else(alone, Ok) {
            Ok(binary) => {
                group.cases(workspace, &binary, &|_| true);
                group.rules(workspace, &binary, result_of);
                group.own_tests(workspace);
            }
            Err(error) => group.failures.push(error),
        }
        group
    };
    let mut jobs = problems.iter().map(|it| Box::new(|| of_problem(it)) as Job).collect_vec();
    if name.is_none() {
        jobs.push(Box::new(|| library(workspace)));
        jobs.push(Box::new(|| layout(workspace)));
    }
    Ok(run_all(jobs))
}

/// Runs the jobs on every core, and reports on each when it ends.
pub fn run_all(jobs: Vec<Job>) -> ExitCode {
    let (jobs, total) = (Mutex::new(jobs.into_iter()), Mutex::new((0, 0)));
    let next_job = || jobs.lock().expect("nothing panics with the lock").next();
    let work = || {
        while let Some(job) = next_job() {
            let group = job();
            let mut total = total.lock().expect("nothing panics with the lock");
            *total = (total.0 + group.passed, total.1 + group.failures.len());
            group.print();
        }
    };
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(work);
        }
    });
    let (passed, failed) = total.into_inner().expect("nothing panics with the lock");
    println!("{passed} passed, {failed} failed");
    ExitCode::from(u8::from(failed > 0))
}

/// The library's tests, and any others under `tests`.
fn library(workspace: &Workspace) -> Group {
    let mut group = Group::new("library");
    group.cargo_test(workspace, &["--lib", "--example", "library"]);
    group.cargo_test(workspace, &["--doc"]);
    for entry in workspace.entries("tests").unwrap_or_default() {
        let is_folder = workspace.root.join(format!("tests/{entry}/main.rs")).is_file();
        match entry.strip_suffix(".rs").or(is_folder.then_some(&entry)) {
            None | Some("cases" | "rules") => {}
            Some(name) => group.cargo_test(workspace, &["--test", name]),
        }
    }
    group.parts.push(counted(group.passed, "test"));
    group
}

/// Cases and rules without a solution would never run.
pub fn layout(workspace: &Workspace) -> Group {
    let check = || {
        let problems = workspace.problems()?;
        for name in workspace.entries_if_any("cases")? {
            let is_folder = workspace.root.join("cases").join(&name).is_dir();
            ensure!(
                !is_folder || problems.contains(&name),
                "cases has {name}, but src/bin does not"
            );
        }
        let (own, others): (Vec<String>, Vec<String>) =
            workspace.rules_files()?.into_iter().partition(|name| problems.contains(name));
        let used: Vec<String> =
            own.iter().map(|name| workspace.with_imports(name)).flatten_ok().try_collect()?;
        for name in others {
            let is_helper = used.contains(&name) && !workspace.registers_rules(&name)?;
            ensure!(is_helper, "{FOLDER} has {name}, but src/bin does not");
        }
        Ok(())
    };
    let mut group = Group::new("layout");
    group.record(check());
    group.parts.push("all cases and rules need a solution".to_owned());
    group
}

impl Group {
    pub fn new(name: &str) -> Self {
        Self { name: name.to_owned(), parts: Vec::new(), passed: 0, failures: Vec::new() }
    }

    pub fn cases(&mut self, workspace: &Workspace, binary: &Path, wanted: &dyn Fn(&str) -> bool) {
        match workspace.cases(&self.name) {
            Ok(mut cases) => {
                cases.retain(|case| wanted(&case.name));
                cases.iter().for_each(|case| self.record(case.check(binary)));
                self.parts.push(counted(cases.len(), "case"));
            }
            Err(error) => self.failures.push(error),
        }
    }

    pub fn rules(
        &mut self,
        workspace: &Workspace,
        binary: &Path,
        result_of: fn(Built) -> Result<PathBuf>,
    ) {
        if !workspace.has_rules(&self.name) {
            return self.parts.push("no rules".to_owned());
        }
        let program = workspace.build_rules(&self.name).and_then(result_of);
        self.record(program.and_then(|program| compare(&self.name, &program, binary)));
        self.parts.push("the rules".to_owned());
    }

    /// Ours have none, since they get pasted. A user's solution may.
    fn own_tests(&mut self, workspace: &Workspace) {
        let (source, problem) = (workspace.source(&self.name), self.name.clone());
        let text = fs::read_to_string(source).unwrap_or_default();
        if text.contains("#[test]") || text.contains("#[cfg(test)]") {
            self.cargo_test(workspace, &["--bin", &problem]);
            self.parts.push("its own tests".to_owned());
        }
    }

    fn cargo_test(&mut self, workspace: &Workspace, targets: &[&str]) {
        let mut cargo = workspace.cargo();
        cargo.args(["test", "--quiet", "--no-fail-fast", "--package", "poj-games"]).args(targets);
        let output = match cargo.output().context("cannot run cargo") {
            Ok(output) => output,
            Err(error) => return self.failures.push(error),
        };
        let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
        let results = text.lines().filter_map(|line| line.strip_prefix("test result: "));
        let counts = results.filter_map(|line| line.split(' ').nth(1)?.parse::<usize>().ok());
        self.passed += counts.sum::<usize>();
        if !output.status.success() {
            self.failures.push(anyhow!("cargo test {} failed\n{}", targets.join(" "), text.trim()));
        }
    }

    fn record(&mut self, result: Result<()>) {
        match result {
            Ok(()) => self.passed += 1,
            Err(error) => self.failures.push(error),
        }
    }

    fn print(&self) {
        let outcome = if self.failures.is_empty() { "ok" } else { "FAILED" };
        let line = format!("{outcome:6} {:8} {}", self.name, self.parts.join(", "));
        println!("{}", line.trim_end());
        for failure in &self.failures {
            println!("\n{}\n", format!("{failure:#}").trim_end());
        }
    }
}

/// Has a rules file's program compare a solution with the rules.
fn compare(problem: &str, rules: &Path, binary: &Path) -> Result<()> {
    let mut command = Command::new(rules);
    command.args(["test", problem]).env(SOLUTION, binary).stdin(Stdio::null());
    let mut child = command.stderr(Stdio::piped()).spawn().context("cannot run the rules")?;
    let mut report = String::new();
    for line in BufReader::new(child.stderr.take().expect("stderr is piped")).split(b'\n') {
        let line = String::from_utf8_lossy(&line?).into_owned();
        // A note is about a long wait, so it cannot wait for the end.
        match line.strip_prefix("note: the search") {
            Some(rest) => eprintln!("note: {problem}: the search{rest}"),
            None => report += &format!("{}\n", line.trim_start_matches("error: ")),
        }
    }
    let status = child.wait()?;
    let report = if report.is_empty() { status.to_string() } else { report };
    ensure!(status.success(), "{FOLDER}/{problem}.rs: {}", report.trim_start());
    Ok(())
}

fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}
