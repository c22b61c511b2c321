//! `just bench`: CPU time and peak memory at the statements' bounds. `docs/performance.md` has the
//! method and the current figures.

mod contenders;
// Compiled on its own for the measurements; named here so that rustfmt and clippy see it.
#[allow(dead_code)]
#[path = "baselines/floor.rs"]
mod floor;
mod measure;
mod report;
mod workloads;

use anstream::eprintln;
use anyhow::{ensure, Context, Result};
use clap::{arg, value_parser, Command};
use contenders::Contenders;
use measure::{measure, Job};
use referee::Workspace;
use report::Row;
use std::fs;
use std::process::ExitCode;
use workloads::{Workload, WORKLOADS};

fn main() -> ExitCode {
    let runs = arg!(--runs <N> "How many times to run each program").default_value("15");
    let arguments = [
        arg!([PROBLEM] "poj2348, or 2348; every problem if left out"),
        runs.value_parser(value_parser!(u16).range(1..)),
        arg!(--bench "What cargo passes to every benchmark").hide(true),
    ];
    let given = Command::new("bench").bin_name("just bench").args(arguments).get_matches();
    let runs: u16 = *given.get_one("runs").expect("it has a default");
    referee::conclude(bench(given.get_one::<String>("PROBLEM").map(String::as_str), runs))
}

fn bench(problem: Option<&str>, runs: u16) -> Result<()> {
    let workspace = Workspace::find()?;
    let problems = workspace.select(problem)?;
    let contenders = Contenders::new(&workspace)?;
    let mut rows: Vec<Row> = Vec::new();
    for problem in &problems {
        match WORKLOADS.iter().find(|workload| workload.problem == problem) {
            Some(workload) => {
                eprintln!("measuring {problem}");
                rows.push(row(workload, &contenders, runs).context(workload.problem)?);
            }
            None => eprintln!("{problem} is not measured: add it to benches/limits/workloads.rs"),
        }
    }
    ensure!(!rows.is_empty(), "nothing was measured");
    report::print(&rows, runs);
    Ok(())
}

fn row(workload: &'static Workload, contenders: &Contenders, runs: u16) -> Result<Row> {
    let problem = workload.problem;
    let file = |extension: &str| contenders.folder.join(format!("{problem}.{extension}"));
    let (input, tenfold, output) = (file("in"), file("tenfold.in"), file("out"));
    workload.write(&input, 1)?;
    workload.write(&tenfold, 10)?;

    let release = Job::new("release", Workspace::binary(problem), &input);
    let answers = release.fingerprint(&output)?;
    let written = fs::metadata(&output)?.len();
    let mut jobs: Vec<Job> = vec![release];
    for (label, program) in contenders.of(problem)? {
        let job = Job::new(&label, program, &input);
        ensure!(job.fingerprint(&output)? == answers, "{label} gives other answers");
        jobs.push(job);
    }
    jobs.push(Job {
        argument: Some(written.to_string()),
        ..Job::new("floor", contenders.floor.clone(), &input)
    });
    jobs.push(Job::new("tenfold", Workspace::binary(problem), &tenfold));

    let figures = measure(&jobs, &output, runs)?;
    fs::remove_file(tenfold)?;
    fs::remove_file(output)?;
    Ok(Row { workload, c_bytes: contenders.c_bytes(problem), figures })
}
