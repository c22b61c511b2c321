//! The command line of `just table`, `just explain` and `just stress`.

use crate::diff::decode;
use crate::rules::{with_deep_stack, Game, Stress};
use crate::{conclude, Workspace};
use anyhow::{Context, Result};
use clap::Parser;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal, Read};
use std::process::ExitCode;
use std::time::Duration;

/// Works from a game's rules under tests/rules.
#[derive(Parser)]
#[command(bin_name = "just")]
enum Command {
    /// Show who wins the small positions
    Table {
        /// poj2348, or 2348
        problem: String,
        /// How far the table goes
        range: Option<u64>,
    },
    /// Say who wins each position on stdin, and how
    Explain {
        /// poj2348, or 2348
        problem: String,
    },
    /// Compare the solution with the rules on random inputs
    Stress {
        /// poj2348, or 2348
        problem: String,
        /// How long to run
        #[arg(default_value_t = 10)]
        seconds: u64,
        /// Repeat the inputs of an earlier run
        #[arg(long)]
        seed: Option<u64>,
    },
}

/// The `main` of a program that holds the rules files.
pub fn explore() -> ExitCode {
    let command = Command::parse();
    conclude(with_deep_stack(|| perform(command)))
}

fn perform(command: Command) -> Result<()> {
    let game = |name: &str| Game::named(&Workspace::choose(name, &Game::names())?);
    match command {
        Command::Table { problem, range } => {
            (game(&problem)?.table)(range, &mut anstream::stdout())
        }
        Command::Explain { problem } => {
            (game(&problem)?.explain)(&read_stdin()?, &mut io::stdout())
        }
        Command::Stress { problem, seconds, seed } => {
            let (game, workspace) = (game(&problem)?, Workspace::find()?);
            let problem = game.name();
            (game.stress)(&Stress {
                binary: &workspace.build(problem, &[])?,
                seed: seed.unwrap_or_else(|| RandomState::new().hash_one(problem) % 1_000_000_000),
                duration: Duration::from_secs(seconds),
                root: &workspace.root,
                cases: format!("cases/{problem}"),
            })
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
