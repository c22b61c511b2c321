//! This module lets a user describe a game by its moves alone, with no theory. One implementation
//! of [`Rules`] gives a problem its tests against brute force, and `just table`, `just explain`,
//! `just play` and `just stress`.
//!
//! The search itself is in `tools/search`, the only part of the tools that needs optimising.

mod advice;
mod cases;
mod check;
mod explain;
mod layout;
mod oracle;
mod period;
mod play;
mod program;
mod table;
#[cfg(test)]
mod tests;

pub use game_search::{counted, counted_on_two_lines, graphs, multisets, replaced, spaced};
pub use game_search::{Frame, Play, Rules, Small, Tokens, Verdict};
#[doc(hidden)]
pub use program::main;

/// All that a rules file needs: `use referee::rules::prelude::*`.
pub mod prelude {
    pub use super::{counted, counted_on_two_lines, multisets, replaced, spaced};
    pub use super::{Frame, Play, Rules, Small, Tokens, Verdict};
    pub use crate::register;
    pub use anyhow::{ensure, Result};
    pub use itertools::{chain, iproduct, Itertools};
    pub use proptest::collection::vec;
    pub use proptest::strategy::{Just, Strategy};
}
