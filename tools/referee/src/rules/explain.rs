//! `just explain`: who wins each position of an input, and how.

use super::search::Search;
use super::{Play, Rules};
use anyhow::{Context, Result};
use itertools::Itertools;
use std::io::Write;

/// The search's limit for each position.
const MOST_STEPS: usize = 2_000_000;
const LONGEST_TITLE: usize = 120;

pub(super) fn explain<R: Rules>(input: &str, out: &mut dyn Write) -> Result<()> {
    R::FRAME.read(input, |case, tokens| {
        for position in R::read(tokens).with_context(|| format!("line {}", tokens.line))? {
            let mut title = R::show(&position);
            if let Some((cut, _)) = title.char_indices().nth(LONGEST_TITLE) {
                title.replace_range(cut.., " ...");
            }
            writeln!(out, "case {case}: {title}")?;
            let lines =
                findings::<R>(case, position).unwrap_or_else(|error| vec![error.to_string()]);
            lines.iter().try_for_each(|line| writeln!(out, "  {line}"))?;
        }
        Ok(())
    })
}

fn findings<R: Rules>(case: usize, position: R::Position) -> Result<Vec<String>> {
    let mut search = Search::<R>::splitting(MOST_STEPS);
    let value = search.value(&position)?;
    let verdict = search.verdict(case, position)?;
    let mut lines: Vec<String> = vec![format!(
        "the player to move {}{}; the judge expects {:?}",
        verdict.say("wins", "loses"),
        if R::PLAY == Play::Normal { format!(", value {value}") } else { String::new() },
        R::answer(&verdict),
    )];
    let moves = verdict.winning_moves.iter().unique();
    lines.extend(moves.map(|next| format!("winning move to {}", R::show(next))));
    Ok(lines)
}
