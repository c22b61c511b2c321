//! `just stress`: trying random inputs, and saving a counterexample as a case.

use super::counterexample::{End, Oracle, Tester};
use super::grader::Grader;
use super::helper::Helper;
use super::pattern::Pattern;
use super::source::Source;
use super::trial::Trial;
use crate::project::settings::Settings;
use crate::{warning, Problem};
use anstream::println;
use anyhow::{bail, Result};
use fs_err::{self as fs, File};
use progress::{pause, Task};
use std::io::Write;
use std::path::Path;
use std::time::{Duration, Instant};

/// The watchdog's timeout is short here. Random inputs are small, and shrinking an input with an
/// endless loop waits for the timeout many times.
const TIMEOUT: Duration = Duration::from_secs(2);
/// After a counterexample is found, this many of the pattern's smallest cases are tried too.
const FIRST_CASES: usize = 200;

/// What the user asked for.
pub struct Request {
    pub seconds: u64,
    pub seed: Option<u64>,
    pub pattern: Option<String>,
}

pub struct Stress<'a> {
    problem: &'a Problem,
    pub grader: Grader,
    pub brute: Option<Helper>,
    /// The generator is `None` if the user gave a pattern, because a pattern takes priority over
    /// the generator.
    pub generator: Option<Helper>,
    pub pattern: Option<Pattern>,
    /// The reason why no input of this run may be saved as a case, if there is one.
    pub doubt: Option<String>,
    pub seed: u64,
    duration: Duration,
}

/// A source of random cases, and the smallest cases of the same kind.
pub struct Inputs<'a> {
    pub source: Source<'a>,
    pub smallest: Vec<String>,
}

impl<'a> Stress<'a> {
    pub fn new(problem: &'a Problem, request: &Request) -> Result<Self> {
        let Settings { brute, generator, .. } = &problem.settings;
        let pattern = request.pattern.as_deref().map(Pattern::parse).transpose()?;
        let generator = if pattern.is_some() { &None } else { generator };
        Ok(Self {
            problem,
            grader: Grader::of(problem)?,
            brute: Helper::of(problem, "brute", brute)?,
            generator: Helper::of(problem, "generator", generator)?,
            pattern,
            doubt: None,
            seed: request.seed.unwrap_or_else(|| fastrand::u64(..1_000_000_000)),
            duration: Duration::from_secs(request.seconds),
        })
    }

    /// Returns the inputs from the user's pattern or generator, if there is one.
    pub fn inputs(&self) -> Option<Inputs<'_>> {
        let of_pattern = self.pattern.clone().map(|pattern| Inputs {
            smallest: pattern.clone().cut_to(FIRST_CASES).cases().collect(),
            source: Source::of_pattern(pattern, self.seed, "widen the ranges of --case"),
        });
        let generated = self.generator.as_ref().map(|it| Source::of_generator(it, self.seed));
        of_pattern.or(generated.map(|source| Inputs { source, smallest: Vec::new() }))
    }

    pub fn run(&self, program: &Path, oracle: &mut dyn Oracle, mut inputs: Inputs) -> Result<()> {
        println!("seed {}", self.seed);
        let task = Task::new("trying random inputs");
        let mut tester = Tester::new(&self.grader, program, TIMEOUT, oracle, self.brute.as_ref());
        let started = Instant::now();
        let mut next_report = 1;
        let end = tester.on_random(&mut inputs.source, self.seed, |tester, count| {
            let elapsed = started.elapsed();
            let goes_on = count == 0 || elapsed < self.duration;
            if goes_on && elapsed.as_secs() >= next_report {
                pause(|| println!("{:3} s: {}", elapsed.as_secs(), tester.tally("different case")));
                next_report = elapsed.as_secs() + 1 + elapsed.as_secs() / 10;
            }
            goes_on
        })?;
        drop(task);
        let End::Found(mut found) = end else {
            tester.require_a_real_check()?;
            println!("no difference in {}", tester.tally("different case"));
            if let End::RanOut = end {
                println!("The cases have run out. To get more, {}.", inputs.source.how_to_get_more);
            }
            warning::lines(&tester.warnings).iter().for_each(|line| println!("{line}"));
            return Ok(());
        };
        println!("found a difference");
        // Shrinking may stop before the smallest failing input, so the smallest cases are tried
        // too.
        let _task = Task::new("looking for a smaller input");
        match tester.on_all(&inputs.smallest, true) {
            Ok(Some(small)) if small.trial.input.len() <= found.trial.input.len() => found = small,
            Ok(_) => {}
            Err(error) => pause(|| println!("could not try the smallest cases as well: {error:#}")),
        }
        let doubt = tester.check_the_oracle(&found, &self.problem.cases.all);
        if let Some(doubt) = doubt.as_ref().or(self.doubt.as_ref()) {
            bail!("{}\n{doubt}So this input is not saved.", found.report);
        }
        bail!("{}{}", found.report, self.save(&found.trial, tester.oracle_name())?)
    }

    /// Saves a failing input as a new case, and says where. No file is ever overwritten.
    fn save(&self, trial: &Trial, oracle_name: &str) -> Result<String> {
        let Problem { workspace, name, cases, .. } = self.problem;
        if let Some(case) = cases.all.iter().find(|it| it.input().is_ok_and(|it| it == trial.input))
        {
            return Ok(format!("{} has this input already, so nothing is saved", case.input_file));
        }
        let folder = format!("cases/{}", workspace.folders_of(name)[0]);
        fs::create_dir_all(workspace.root.join(&folder))?;
        let taken = workspace.entries(&folder)?;
        let mut stem = format!("stress-{}", self.seed);
        while taken.iter().any(|name| name.starts_with(&format!("{stem}."))) {
            stem += "-again";
        }
        let stem = format!("{folder}/{stem}");
        for (extension, bytes) in [("in", &*trial.input), ("out", trial.answer())] {
            File::create_new(workspace.root.join(format!("{stem}.{extension}")))?
                .write_all(bytes)?;
        }
        Ok(match trial.answer() {
            [] => format!("saved as {stem}.in, with an empty .out"),
            _ => format!("saved as {stem}.in and .out, with the answer of {oracle_name}"),
        })
    }
}
