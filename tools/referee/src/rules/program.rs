//! The `main` of a rules file's program.

use super::game::Game;
use super::stress::Stress;
use super::watch::under_watch;
use super::{check, explain, play, stress, table};
use crate::cli::{self, Command, SOLUTION};
use crate::diff::decode;
use crate::{conclude, Workspace};
use anstream::eprintln;
use anyhow::{bail, Context, Result};
use std::env;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal, Read};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

impl Game {
    /// Carries out the command line for this game, which is the one of `problem`.
    pub fn main(self, problem: &'static str) -> ExitCode {
        conclude(under_watch(move || self.perform(problem)))
    }

    fn perform(&self, problem: &str) -> Result<()> {
        let solution = || env::var_os(SOLUTION).map(PathBuf::from).context("no solution is given");
        let out = &mut anstream::stdout();
        match cli::parse().0 {
            Command::Test => check::test(self, &solution()?).or_else(|error| {
                let doubt = check::doubt(self, &Workspace::find()?, problem);
                bail!("{error:#}\n{}", doubt.unwrap_or_default())
            }),
            Command::Table { range, pattern } => table::table(self, range, pattern.as_deref(), out),
            Command::Explain => explain::explain(self, &read_stdin()?, out),
            Command::Play { case } => {
                play::play(self, &case, &mut io::stdin().lock(), !io::stdin().is_terminal(), out)
            }
            Command::Stress { seconds, seed } => {
                let seed = seed.unwrap_or(RandomState::new().hash_one(problem) % 1_000_000_000);
                let job = Stress {
                    binary: &solution()?,
                    seed,
                    duration: Duration::from_secs(seconds),
                    workspace: &Workspace::find()?,
                    problem,
                };
                stress::stress(self, &job)
            }
            Command::New { .. } => bail!("`new` needs no rules"),
        }
    }
}

fn read_stdin() -> Result<String> {
    if io::stdin().is_terminal() {
        eprintln!("Type the input, then Ctrl-D (on Windows, Ctrl-Z and Enter).");
    }
    let mut bytes: Vec<u8> = Vec::new();
    io::stdin().read_to_end(&mut bytes).context("cannot read the input")?;
    Ok(decode(&bytes))
}
