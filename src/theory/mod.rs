//! The mathematics of impartial games. `docs/theory.md` has the proofs.
//!
//! Both players have the same moves, and a player with no move loses. A position is *lost* when
//! no move leads to a lost position, and *won* when some move does. Play must always end,
//! except in [`graph_outcomes`].

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod draws;
mod grundy;
mod mex;
mod nim;
mod nimber;
mod octal;
mod slots;

pub use draws::{graph_outcomes, GraphOutcome};
pub use grundy::{Cycle, Grundy};
pub use mex::mex;
pub use nim::{nim_sum, winning_moves};
pub use nimber::nim_product;
pub use octal::octal_game;
pub use slots::by_hash;
