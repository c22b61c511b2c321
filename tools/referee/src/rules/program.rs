//! The `main` of a rules file's program.

use super::table::Request;
use super::{check, explain, play, table};
use anstream::{eprint, eprintln, println};
use anyhow::{bail, Context, Result};
use game_search::budget::PastDeadline;
use game_search::game::Game;
use game_search::watchdog::with_watchdog;
use runner::commands::cli::{self, Command};
use runner::commands::rules_program::{Exit, SOLUTION, UNOPTIMISED};
use runner::judging::stress::Stress;
use runner::project::{decoded, text_of};
use runner::{conclude, Problem, Workspace};
use std::env;
use std::io::{self, IsTerminal};
use std::process::ExitCode;

/// Carries out the command line with the rules of `game`.
pub fn main(game: Game) -> ExitCode {
    runner::judging::meter::serve_as_meter();
    let command = cli::parse().0;
    let is_test = matches!(command, Command::Test { .. });
    let exit = match with_watchdog(move || perform(&game, command)) {
        Err(error) if error.is::<PastDeadline>() => Exit::Slow,
        // The runner puts this text into its own report, so it gets no `error:` in front.
        Err(error) if is_test => {
            eprint!("{error:#}");
            Exit::Failed
        }
        result => {
            if conclude(result) == ExitCode::SUCCESS {
                Exit::Done
            } else {
                Exit::Failed
            }
        }
    };
    ExitCode::from(exit as u8)
}

fn perform(game: &Game, command: Command) -> Result<()> {
    let problem = &env::var(SOLUTION).context("only the runner can start this program")?;
    let workspace = &Workspace::find()?;
    let out = &mut anstream::stdout();
    let load = || Problem::load(workspace, problem);
    match command {
        Command::Test { .. } => {
            let outcome = check::test(game, &load()?, &Workspace::binary(problem))?;
            println!("\n{}", outcome.to_json());
            Ok(())
        }
        Command::Table { range, pattern, only_lost } => {
            let is_unoptimised = env::var_os(UNOPTIMISED).is_some();
            let pattern = pattern.as_deref();
            table::table(game, &Request { range, pattern, only_lost, is_unoptimised }, out)
        }
        Command::Explain { case } if case.is_empty() => explain::explain(game, &read_stdin()?, out),
        Command::Explain { case } => explain::explain_one(game, &case, out),
        Command::Play { case } => {
            play::play(game, &case, &mut io::stdin().lock(), !io::stdin().is_terminal(), out)
        }
        Command::Stress(request) => {
            check::stress(game, Stress::new(&load()?, &request)?, &Workspace::binary(problem))
        }
        Command::New { .. } => bail!("`new` needs no rules"),
    }
}

fn read_stdin() -> Result<String> {
    if io::stdin().is_terminal() {
        eprintln!("Type the input, then Ctrl-D (on Windows, Ctrl-Z and Enter).");
    }
    Ok(text_of(&decoded(io::stdin()).context("cannot read the input")?))
}
