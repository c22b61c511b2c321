//! The errors for rules whose `parts` or `is_blunder` disagree with their `moves`.

use crate::game::Position;
use crate::value::Value;
use anyhow::{ensure, Result};
use std::fmt;

const ADVICE: &str = "Parts must be independent games in which both players have the same moves";

/// The error for a wrong `parts` or `is_blunder`. The fault is in the rules, so a command must
/// stop, and not go on to its next position.
#[derive(Debug)]
pub struct WrongShortcut(String);

impl fmt::Display for WrongShortcut {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}. {ADVICE}", self.0)
    }
}

/// Fails unless the search with the rules' shortcuts and the literal search found the same winner.
pub fn agree(position: &Position, by_shortcuts: Value, literal: Value) -> Result<()> {
    ensure!(
        by_shortcuts.outcome() == literal.outcome(),
        WrongShortcut(format!(
            "`parts` or `is_blunder` changes who wins {}: by its moves the player to move {}",
            position.show(),
            literal.verb(),
        ))
    );
    Ok(())
}

/// Fails unless the xor of the parts' values equals the Grundy value that the moves give.
pub(crate) fn check_sum(position: &Position, by_parts: u32, by_moves: u32) -> Result<()> {
    agree(position, Value::Of(by_parts), Value::Of(by_moves))?;
    ensure!(
        by_parts == by_moves,
        WrongShortcut(format!(
            "`parts` changes the value of {} to {by_parts}: by its moves it is {by_moves}",
            position.show(),
        ))
    );
    Ok(())
}
