//! Running programs in turn, and taking the medians of what they use.

use anyhow::{ensure, Result};
use itertools::Itertools;
use progress::Task;
use runner::judging::meter::Meter;
use std::collections::BTreeMap;
use std::fs::File;
use std::hash::{DefaultHasher, Hasher};
use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};

pub struct Job<'a> {
    pub label: String,
    pub program: PathBuf,
    pub argument: Option<String>,
    pub input: &'a Path,
}

#[derive(Clone, Copy)]
pub struct Figure {
    /// User and system time.
    pub milliseconds: f64,
    /// The peak resident set.
    pub kilobytes: u64,
}

impl<'a> Job<'a> {
    pub fn new(label: &str, program: PathBuf, input: &'a Path) -> Self {
        Self { label: label.to_owned(), program, argument: None, input }
    }

    /// Runs once, and hashes the answers.
    pub fn fingerprint(&self, output: &Path) -> Result<u64> {
        self.run(output)?;
        let mut hasher = DefaultHasher::new();
        for byte in BufReader::new(File::open(output)?).bytes() {
            // C on Windows writes CRLF.
            byte.map(|byte| (byte != b'\r').then(|| hasher.write_u8(byte)))?;
        }
        Ok(hasher.finish())
    }

    /// Returns a job for each of the `others` on this job's input. Each must print the answers
    /// whose [fingerprint](Self::fingerprint) is `answers`.
    pub fn rivals(
        &self,
        others: Vec<(String, PathBuf)>,
        answers: u64,
        output: &Path,
    ) -> Result<Vec<Self>> {
        let mut jobs: Vec<Self> = Vec::new();
        for (label, program) in others {
            let job = Self::new(&label, program, self.input);
            ensure!(job.fingerprint(output)? == answers, "{label} gives other answers");
            jobs.push(job);
        }
        Ok(jobs)
    }

    fn run(&self, output: &Path) -> Result<Figure> {
        let (mut command, meter) = Meter::around(&self.program, [None; 2])?;
        command.args(&self.argument).stdin(File::open(self.input)?).stdout(File::create(output)?);
        let mut child = command.spawn()?;
        child.wait()?;
        let (status, usage) = meter.read(&mut child)?;
        ensure!(status.success(), "{} failed ({status})", self.label);
        Ok(Figure { milliseconds: usage.cpu.as_secs_f64() * 1e3, kilobytes: usage.kilobytes })
    }
}

/// Interleaved, so that a slow spell of the machine falls on all alike.
pub fn measure(jobs: &[Job], output: &Path, runs: u16) -> Result<BTreeMap<String, Figure>> {
    let mut samples: BTreeMap<String, Vec<Figure>> = BTreeMap::new();
    let task = Task::new("measuring");
    for (run, job) in (0..runs).cartesian_product(jobs) {
        task.set(format!("measuring, {run} of {runs} runs done"));
        samples.entry(job.label.clone()).or_default().push(job.run(output)?);
    }
    Ok(samples.into_iter().map(|(label, figures)| (label, median(figures))).collect())
}

fn median(mut figures: Vec<Figure>) -> Figure {
    let middle = figures.len() / 2;
    figures.sort_by_key(|figure| figure.kilobytes);
    let kilobytes = figures[middle].kilobytes;
    figures.sort_by(|a, b| a.milliseconds.total_cmp(&b.milliseconds));
    Figure { kilobytes, ..figures[middle] }
}
