//! `just explain`: who wins each position of an input, and how.

use super::advice::advised;
use super::cases::typed_case;
use super::layout::beside;
use anyhow::{Context, Result};
use game_search::budget::FEW_STEPS;
use game_search::game::{Found, Game, Position};
use game_search::search::Search;
use game_search::shortcuts::{agree, WrongShortcut};
use game_search::value::{Value, LOST, WON};
use game_search::watchdog::moves;
use itertools::{chain, Itertools};
use progress::Task;
use runner::text::shortened;
use std::io::Write;

const LONGEST_TITLE: usize = 120;
const MOST_REPLIES: usize = 5;
const SMALL_ONLY: &str = ". The search is for small positions, so try a smaller one";

/// Explains every case of a whole input.
pub(super) fn explain(game: &Game, input: &str, out: &mut dyn Write) -> Result<()> {
    game.frame.read(input, |case, tokens| {
        let positions = (game.read)(tokens).with_context(|| format!("line {}", tokens.line))?;
        positions.iter().try_for_each(|position| describe(game, case, position, out))
    })
}

/// Explains the case that a user gave as arguments.
pub(super) fn explain_one(game: &Game, case: &str, out: &mut dyn Write) -> Result<()> {
    typed_case(game, case)?.iter().try_for_each(|position| describe(game, 1, position, out))
}

fn describe(game: &Game, case: usize, position: &Position, out: &mut dyn Write) -> Result<()> {
    let title = position.show().lines().map(|line| shortened(line, LONGEST_TITLE)).join("\n");
    writeln!(out, "{}", beside(&[&format!("case {case}: "), &title]))?;
    let mut search = Search::splitting(game, FEW_STEPS);
    let mut lines: Vec<String> = Vec::new();
    let advice = match findings(&mut search, case, position, &mut lines) {
        Ok(()) => None,
        Err(error) if error.is::<WrongShortcut>() => return Err(error),
        Err(error) => Some(advised(&search, error, SMALL_ONLY)),
    };
    lines.iter().try_for_each(|line| writeln!(out, "{}", beside(&["  ", line])))?;
    Ok(advice.iter().try_for_each(|advice| writeln!(out, "  {advice}"))?)
}

fn findings(
    search: &mut Search,
    case: usize,
    position: &Position,
    lines: &mut Vec<String>,
) -> Result<()> {
    let _task = Task::new("searching");
    let value = search.value(position)?;
    search.restart();
    let mut found = Found::new(case, value, search.moves_to(LOST, position)?);
    if search.has_values() {
        // A position is won exactly when it has a winning move. Checking this fact tests the rules'
        // `parts` on a position of any size.
        agree(position, value, if found.winning_moves.is_empty() { LOST } else { WON })?;
    }
    let mut verdict = format!("the player to move {}", value.verb());
    match value {
        Value::Of(value) if search.has_values() => verdict += &format!(", value {value}"),
        Value::Drawn => verdict += ": with the best play the game goes on for ever",
        Value::Of(_) => {}
    }
    if let Ok(Some(answer)) = position.answer(&mut found) {
        verdict += &format!("; the judge expects {answer:?}");
    }
    lines.push(verdict);
    match value {
        LOST => return replies(search, position, lines),
        Value::Drawn => {
            let holding = search.moves_to(Value::Drawn, position)?.into_iter().unique();
            lines.extend(
                holding.map(|next| beside(&["a move to ", &next.show(), " holds the draw"])),
            );
        }
        Value::Of(_) => {
            // In a game with cycles, a player who takes just any winning move may never finish. So
            // the quickest move is marked.
            let has_choice =
                search.met_a_cycle() && found.winning_moves.iter().unique().count() > 1;
            let quickest = if has_choice { search.best_move(position)? } else { None };
            lines.extend(found.winning_moves.iter().unique().map(|next| {
                let mark = if quickest.as_ref() == Some(next) { ", the quickest" } else { "" };
                beside(&["winning move to ", &next.show(), mark])
            }));
        }
    }
    Ok(())
}

/// Shows the opponent's winning reply to each of the first few moves from a lost position.
fn replies(search: &mut Search, position: &Position, lines: &mut Vec<String>) -> Result<()> {
    // A move that lets the opponent end the game at once is the least instructive, so it is listed
    // last.
    let (blunders, others): (Vec<Position>, Vec<Position>) =
        moves(position).unique().partition(|next| next.is_blunder());
    let count = blunders.len() + others.len();
    let shown = if count > MOST_REPLIES + 1 { MOST_REPLIES } else { count };
    for next in chain(others, blunders).take(shown) {
        search.restart();
        lines.push(match search.best_move(&next)? {
            Some(reply) => {
                agree(&next, WON, if search.value(&reply)? == LOST { WON } else { LOST })?;
                beside(&["after a move to ", &next.show(), ", reply with ", &reply.show()])
            }
            None => beside(&["a move to ", &next.show(), " is the last one, and loses"]),
        });
    }
    if count > shown {
        lines.push(format!("... and the other {} moves lose too", count - shown));
    }
    Ok(())
}
