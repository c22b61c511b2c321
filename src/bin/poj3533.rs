//! # POJ 3533: Light Switching Game
//! <http://poj.org/problem?id=3533>
//!
//! Lights stand in a 3-D grid, whose coordinates start at 1. Two players take turns. A move picks a
//! lit light (x, y, z) and three numbers 0 ≤ x' < x, 0 ≤ y' < y and 0 ≤ z' < z. It flips the eight
//! corners of the box between (x', y', z') and (x, y, z): a lit light goes off, and a dark one goes
//! on. A corner with a coordinate of 0 is off the grid, and is left out. A player with no move
//! loses.
//!
//! **Input.** Cases follow each other until the end. The first line of a case has N. Each of the
//! next N lines has one lit light, as `x y z` (1..=1000).
//!
//! **Output.** One line per case: `Yes` if the *second* player can force a win, else `No`.
//!
//! **Why.** Two equal games cancel, so switching a light off is the same as putting a second light
//! in its place. So each light is a game of its own, and a move replaces it with the other corners
//! of the box.
//!
//! - In one dimension, a move replaces x with any x' < x. That is a Nim heap.
//! - In two, a light has the value mex { g(x', y) ^ g(x, y') ^ g(x', y') }. That is the definition
//!   of the nim-product x ⊗ y.
//! - In three, a light has the value x ⊗ y ⊗ z. We check the two properties of a mex.
//!
//! No move keeps that value. ⊗ distributes over xor, so the other seven corners have the xor
//! `(x ⊗ y ⊗ z) ^ ((x ^ x') ⊗ (y ^ y') ⊗ (z ^ z'))`. The second term is not 0, because a
//! nim-product of non-zero numbers is never 0.
//!
//! Some move reaches each smaller value. By the definition of (x ⊗ y) ⊗ z, that value is
//! `(x ⊗ y ⊗ z) ^ (((x ⊗ y) ^ p) ⊗ (z ^ z'))` for some z' < z and p < x ⊗ y. By the definition of
//! x ⊗ y, some x' and y' give `(x ⊗ y) ^ p = (x ^ x') ⊗ (y ^ y')`. That is the formula above.
//!
//! **Example.** The light (2, 2, 1) has z' = 0, so its moves stay in one layer:
//!
//! ```text
//! x' y'   the lights that replace it          the xor of their values
//! 0  0    none                                0
//! 0  1    (2, 1, 1)                           2
//! 1  0    (1, 2, 1)                           2
//! 1  1    (1, 2, 1), (2, 1, 1), (1, 1, 1)     2 ^ 2 ^ 1 = 1
//! ```
//!
//! Its value is mex {0, 2, 1} = 3 = 2 ⊗ 2 ⊗ 1. The light (1, 1, 3) also has the value 3, so the
//! position with just these two lights is lost.
//!
//! **Theory.** See "Coin turning" and "Nim multiplication" in `docs/theory.md`.
//!
//! **Cost.** O(N). This program accepts N up to 1,000,000 and coordinates in 0..=65535. A light
//! that is named twice is flipped twice.
//!
//! **Trap.** `Yes` means that the position is lost.

use itertools::Itertools;
use poj_games::judge::{Int, Judge, Repeat};
use poj_games::theory::{nim_product, nim_sum};
use proconio::input;

const LIGHTS: Int<usize> = Int("a number of lights", 0..=1_000_000);
const COORDINATE: Int<u16> = Int("a coordinate", 0..=u16::MAX);

fn second_player_wins(coordinates: &[u16]) -> bool {
    let lights = coordinates.iter().tuples();
    nim_sum(lights.map(|(&x, &y, &z)| nim_product(nim_product(x, y), z))) == 0
}

fn main() {
    let mut judge = Judge::open();
    while judge.has_input() {
        input! { from &mut judge, n: with LIGHTS, coordinates: with Repeat(3 * n, COORDINATE) }
        judge.answer(if second_player_wins(&coordinates) { "Yes" } else { "No" });
    }
}
