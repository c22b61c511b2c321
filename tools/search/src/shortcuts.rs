//! Saying that the rules' `parts` or `is_blunder` disagree with their moves.

use crate::game::Position;
use crate::value::Value;
use anyhow::{ensure, Result};
use std::fmt;

const ADVICE: &str = "Parts must be independent games in which both players have the same moves";

/// An error that no other position can make good.
#[derive(Debug)]
pub struct WrongShortcut(String);

impl fmt::Display for WrongShortcut {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}. {ADVICE}", self.0)
    }
}

/// Fails unless the rules' shortcuts leave the winner as it is.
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

/// Fails unless the parts of a position add up to its Grundy value.
pub(crate) fn add_up(position: &Position, by_parts: u32, by_moves: u32) -> Result<()> {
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
