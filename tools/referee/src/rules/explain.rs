//! `just explain`: who wins each position of an input, and how.

use super::game::{Game, Position};
use super::search::{Search, FEW_STEPS};
use super::watch::moves;
use super::Play;
use anyhow::{Context, Result};
use itertools::{chain, Itertools};
use std::io::Write;

const LONGEST_TITLE: usize = 120;
const MOST_REPLIES: usize = 5;

pub(super) fn explain(game: &Game, input: &str, out: &mut dyn Write) -> Result<()> {
    game.frame.read(input, |case, tokens| {
        for position in (game.read)(tokens).with_context(|| format!("line {}", tokens.line))? {
            let mut title = position.show();
            if let Some((cut, _)) = title.char_indices().nth(LONGEST_TITLE) {
                title.replace_range(cut.., " ...");
            }
            writeln!(out, "case {case}: {title}")?;
            let mut lines: Vec<String> = Vec::new();
            let outcome = findings(game, case, &position, &mut lines);
            lines.extend(outcome.err().map(|error| error.to_string()));
            lines.iter().try_for_each(|line| writeln!(out, "  {line}"))?;
        }
        Ok(())
    })
}

fn findings(game: &Game, case: usize, position: &Position, lines: &mut Vec<String>) -> Result<()> {
    let mut search = Search::splitting(game, FEW_STEPS);
    let value = search.value(position)?;
    search.restart();
    let winning = search.winning_moves(position)?;
    let mut verdict = format!("the player to move {}", if value > 0 { "wins" } else { "loses" });
    if game.play == Play::Normal {
        verdict += &format!(", value {value}");
    }
    if let Some(answer) = position.answer(case, value > 0, &winning) {
        verdict += &format!("; the judge expects {answer:?}");
    }
    lines.push(verdict);
    lines.extend(winning.iter().unique().map(|next| format!("winning move to {}", next.show())));
    if value > 0 {
        return Ok(());
    }

    // A move that lets the opponent end the game at once teaches least, so it comes last.
    let (blunders, others): (Vec<Position>, Vec<Position>) =
        moves(position).unique().partition(|next| next.is_blunder());
    let count = blunders.len() + others.len();
    let shown = if count > MOST_REPLIES + 1 { MOST_REPLIES } else { count };
    for next in chain(others, blunders).take(shown) {
        search.restart();
        lines.push(match search.first_winning_move(&next)? {
            Some(reply) => format!("after a move to {}, reply with {}", next.show(), reply.show()),
            None => format!("a move to {} is the last one, and loses", next.show()),
        });
    }
    if count > shown {
        lines.push(format!("... and the other {} moves lose too", count - shown));
    }
    Ok(())
}
