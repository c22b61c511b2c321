//! `just bench`: CPU time and peak memory at the statements' bounds. `docs/performance.md` has the
//! method and the current figures.

mod contenders;
// Compiled on its own for the measurements; named here so that rustfmt and clippy see it.
#[allow(dead_code)]
#[path = "baselines/floor.rs"]
mod floor;
mod measure;
mod programs;
mod report;
mod workloads;

use anstream::eprintln;
use anyhow::{ensure, Context, Result};
use clap::{arg, value_parser, ArgMatches, Command};
use contenders::Contenders;
use measure::{measure, Job};
use referee::Workspace;
use report::Row;
use runner::Problem;
use std::fs;
use std::process::ExitCode;
use workloads::{Workload, WORKLOADS};

fn main() -> ExitCode {
    runner::judging::meter::serve_as_meter();
    let runs = arg!(--runs <N> "How many times to run each program").default_value("15");
    let arguments = [
        arg!([PROBLEM] "poj2348, or 2348; every problem if left out"),
        runs.value_parser(value_parser!(u16).range(1..)),
        arg!(--bits <BITS> "The width of usize in the C files").value_parser(["32", "64"]),
        arg!(--memory "Measure ordinary ways to use memory, and no problem")
            .conflicts_with("PROBLEM"),
        arg!(--bench "What cargo passes to every benchmark").hide(true),
    ];
    let given = Command::new("bench").bin_name("just bench").args(arguments).get_matches();
    runner::conclude(bench(&given))
}

fn bench(given: &ArgMatches) -> Result<()> {
    let text = |id: &str| given.get_one::<String>(id).map(String::as_str);
    let runs: u16 = *given.get_one("runs").expect("it has a default");
    let workspace = Workspace::find()?;
    let problems = workspace.select(text("PROBLEM"))?;
    let contenders = Contenders::new(&workspace, text("bits"))?;
    if given.get_flag("memory") {
        report::print_memory(&programs::rows(&workspace, &contenders, "memory", runs)?, runs);
        return Ok(());
    }
    let mut rows: Vec<Row> = Vec::new();
    for problem in &problems {
        match WORKLOADS.iter().find(|workload| workload.problem == problem) {
            Some(workload) => {
                eprintln!("measuring {problem}");
                rows.push(row(&workspace, workload, &contenders, runs).context(workload.problem)?);
            }
            None => eprintln!("{problem} is not measured: add it to benches/limits/workloads.rs"),
        }
    }
    ensure!(!rows.is_empty(), "nothing was measured");
    report::print(&rows, runs);
    if text("PROBLEM").is_none() {
        report::print_floats(&programs::rows(&workspace, &contenders, "floats", runs)?);
    }
    Ok(())
}

fn row(
    workspace: &Workspace,
    workload: &'static Workload,
    contenders: &Contenders,
    runs: u16,
) -> Result<Row> {
    let problem = workload.problem;
    let file = |extension: &str| contenders.folder.join(format!("{problem}.{extension}"));
    let input = file("in");
    let tenfold = file("tenfold.in");
    let output = file("out");
    workload.write(&input, 1)?;
    workload.write(&tenfold, 10)?;

    let release = Job::new("release", Workspace::binary(problem), &input);
    let answers = release.fingerprint(&output)?;
    let written = fs::metadata(&output)?.len();
    let mut jobs: Vec<Job> = vec![release];
    jobs.extend(jobs[0].rivals(contenders.of(problem)?, answers, &output)?);
    jobs.push(Job {
        argument: Some(written.to_string()),
        ..Job::new("floor", contenders.floor.clone(), &input)
    });
    jobs.push(Job::new("tenfold", Workspace::binary(problem), &tenfold));

    let figures = measure(&jobs, &output, runs)?;
    fs::remove_file(tenfold)?;
    fs::remove_file(output)?;
    let limits = Problem::load(workspace, problem)?.settings.limits;
    Ok(Row { workload, limits, c_bytes: contenders.c_bytes(problem), figures })
}
