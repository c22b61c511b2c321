//! What the solutions under `src/bin` share.
//!
//! - [`theory`] is the mathematics of impartial games, and knows no I/O.
//! - [`judge`] reads a judge's input and writes its answers, and knows no game.

pub mod judge;
pub mod theory;
