//! `just stress`: a binary against the rules, on fresh random inputs.

use super::check::{doubt, Comparison};
use super::game::Game;
use crate::Workspace;
use anstream::println;
use anyhow::{bail, Result};
use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

/// Random inputs are tiny, and shrinking a hang waits this long again and again.
const PATIENCE: Duration = Duration::from_secs(2);

pub(super) struct Stress<'a> {
    pub binary: &'a Path,
    pub seed: u64,
    pub duration: Duration,
    pub workspace: &'a Workspace,
    pub problem: &'a str,
}

pub(super) fn stress(game: &Game, job: &Stress) -> Result<()> {
    let &Stress { seed, workspace, problem, .. } = job;
    let folder = format!("cases/{problem}");
    println!("seed {seed}");
    let mut comparison = Comparison::new(game, job.binary, PATIENCE);
    let started = Instant::now();
    let mut next_report: u64 = 1;
    let found = comparison.on_random_cases(seed, |inputs, cases| {
        let (elapsed, tally) = (started.elapsed(), format!("{cases} cases in {inputs} inputs"));
        if inputs > 0 && elapsed >= job.duration {
            println!("no difference: {tally} agree with the rules");
            return false;
        }
        if elapsed.as_secs() >= next_report {
            println!("{:3} s: {tally}", elapsed.as_secs());
            next_report = elapsed.as_secs() + 1 + elapsed.as_secs() / 10;
        }
        true
    })?;
    let Some(mut smallest) = found else {
        return Ok(());
    };
    // Shrinking ends in a local minimum. The small cases may hold a smaller one.
    println!("found a difference");
    match comparison.on_small_cases() {
        Ok(Some(small)) if small.input.len() <= smallest.input.len() => smallest = small,
        Ok(_) => {}
        Err(error) => println!("could not try the small positions as well: {error:#}"),
    }

    if let Some(doubt) = doubt(game, workspace, problem) {
        bail!("{}\n{doubt}So this input is not saved.", smallest.report());
    }
    fs::create_dir_all(workspace.root.join(&folder))?;
    let mut stem = format!("{folder}/stress-{seed}");
    let differs = |stem: &str| {
        fs::read(workspace.root.join(format!("{stem}.in")))
            .is_ok_and(|old| old != smallest.input.as_bytes())
    };
    while differs(&stem) {
        stem += "-again";
    }
    fs::write(workspace.root.join(format!("{stem}.in")), &smallest.input)?;
    fs::write(workspace.root.join(format!("{stem}.out")), &smallest.expected)?;
    bail!("{}saved as {stem}.in and .out, with the rules' answer", smallest.report())
}
