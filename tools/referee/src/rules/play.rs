//! `just play`: the user plays against the computer, which searches the game by its rules.

use super::advice::advised;
use super::cases::typed_case;
use super::layout::beside;
use super::Play;
use anyhow::{Context, Result};
use game_search::budget::{Budget, FEW_STEPS, MANY_STEPS};
use game_search::game::{Game, Position};
use game_search::search::Search;
use game_search::value::{Value, LOST};
use itertools::Itertools;
use progress::Task;
use std::io::{BufRead, Write};

/// A long list of moves is shortened to `FIRST` moves from its start and `LAST` moves from its end.
const FIRST: usize = 15;
const LAST: usize = 3;

/// If `echo` is true, each line that is read is also printed, as a terminal would show it.
pub(super) fn play(
    game: &Game,
    case: &str,
    input: &mut dyn BufRead,
    echo: bool,
    out: &mut dyn Write,
) -> Result<()> {
    let positions = typed_case(game, case)?;
    let mut position = positions.first().context("the case holds no position")?.clone();
    let mut search = Search::splitting(game, FEW_STEPS);
    // The user may make any move, so the search must be able to solve the position after each one.
    let task = Task::new("searching");
    let solved = search.moves_to(LOST, &position);
    drop(task);
    solved.map_err(|error| advised(&search, error, "; try a smaller position"))?;
    // A game that has begun must not stop halfway, so the search gets more steps.
    search.budget = Budget::of(MANY_STEPS).quiet();
    let stuck_player_wins = game.play == Play::Misere;
    if positions.len() > 1 {
        writeln!(out, "The case holds {} positions, and this is the first.", positions.len())?;
    }
    let fate = if stuck_player_wins { "wins" } else { "loses" };
    writeln!(out, "You move first. A player with no move {fate}.")?;
    if search.met_a_cycle() {
        writeln!(out, "Play can go on for ever, and that is a draw. To stop, end the input.")?;
    }
    let user_wins = loop {
        writeln!(out, "\n{}", beside(&["Position: ", &position.show()]))?;
        search.restart();
        let choices = search.all_moves(&position)?.into_iter().unique().collect_vec();
        if choices.is_empty() {
            writeln!(out, "You have no move.")?;
            break stuck_player_wins;
        }
        list(&choices.iter().enumerate().collect_vec(), true, out)?;
        let Some(chosen) = ask(&choices, &mut search, input, echo, out)? else {
            return Ok(writeln!(out)?);
        };
        writeln!(out, "{}", beside(&["You move to ", &chosen.show(), "."]))?;
        search.restart();
        let Some(reply) = search.best_move(chosen)? else {
            writeln!(out, "The computer has no move.")?;
            break !stuck_player_wins;
        };
        writeln!(out, "{}", beside(&["The computer moves to ", &reply.show(), "."]))?;
        position = reply;
    };
    Ok(writeln!(out, "{}", if user_wins { "You win." } else { "You lose." })?)
}

/// Asks for the user's move. Returns `None` at the end of the input.
fn ask<'a>(
    choices: &'a [Position],
    search: &mut Search,
    input: &mut dyn BufRead,
    echo: bool,
    out: &mut dyn Write,
) -> Result<Option<&'a Position>> {
    loop {
        write!(out, "Your move (1-{}, or ? for a hint): ", choices.len())?;
        out.flush()?;
        let mut line: Vec<u8> = Vec::new();
        if input.read_until(b'\n', &mut line).context("cannot read your move")? == 0 {
            return Ok(None);
        }
        let line = String::from_utf8_lossy(&line);
        let line = line.trim_start_matches('\u{feff}').trim();
        if echo {
            writeln!(out, "{line}")?;
        }
        let index = line.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        if let Some(chosen) = index.and_then(|index| choices.get(index)) {
            return Ok(Some(chosen));
        }
        match line {
            // The second pattern is the question mark that a Chinese keyboard types.
            "?" | "？" => hint(choices, search, out)?,
            "all" => list(&choices.iter().enumerate().collect_vec(), false, out)?,
            _ => writeln!(out, "Type the number of a move.")?,
        }
    }
}

fn hint(choices: &[Position], search: &mut Search, out: &mut dyn Write) -> Result<()> {
    search.restart();
    let values: Vec<Value> = choices.iter().map(|next| search.value(next)).try_collect()?;
    let best = if values.contains(&LOST) { LOST } else { Value::Drawn };
    let good = choices.iter().enumerate().filter(|&(index, _)| values[index] == best).collect_vec();
    let title = match (good.len(), best) {
        (0, _) => "No move wins: this position is lost.",
        (1, LOST) => "This move wins:",
        (_, LOST) => "These moves win:",
        (1, _) => "No move wins. This one holds the draw:",
        _ => "No move wins. These hold the draw:",
    };
    writeln!(out, "{title}")?;
    list(&good, true, out)
}

/// Prints a list of moves. Each move comes with its index among all the moves of the position.
fn list(moves: &[(usize, &Position)], may_cut: bool, out: &mut dyn Write) -> Result<()> {
    let hidden =
        if may_cut && moves.len() > FIRST + LAST + 1 { FIRST..moves.len() - LAST } else { 0..0 };
    for (at, (index, next)) in moves.iter().enumerate() {
        if !hidden.contains(&at) {
            writeln!(out, "{}", beside(&[&format!("{:3}. ", index + 1), &next.show()]))?;
        } else if at == FIRST {
            writeln!(out, "     ... {} more; type `all` to see every move", hidden.len())?;
        }
    }
    Ok(())
}
