//! # POJ 3533: Light Switching Game
//! <http://poj.org/problem?id=3533>
//!
//! In a 3-D grid of lights, a move picks a lit one (x, y, z) and x' < x, y' < y, z' < z, and flips
//! the eight corners of that box; corners with a coordinate of 0 are off the grid. A player with no
//! move loses.
//!
//! **Input.** Until the end: N and the N lit lights, with coordinates in 1..=1000. We take N up to
//! 1,000,000 and coordinates in 0..=65535; a light named twice is flipped twice. The rules and
//! format come from accepted programs; they and POJ's time and memory limits are unconfirmed.
//!
//! **Output.** `Yes` if the **second** player wins, else `No`.
//!
//! **Why.** Switching a light off is as good as adding a second one in its place, since two equal
//! games cancel. So each light is a game of its own, and a move trades it for the box's other
//! corners. In one dimension that takes x to any x' < x: a Nim heap. In two, a light is worth
//! mex { g(x', y) ^ g(x, y') ^ g(x', y') }, which is the definition of the nim-product x ⊗ y.
//!
//! In three, the other seven corners xor to (x ⊗ y ⊗ z) ^ ((x ^ x') ⊗ (y ^ y') ⊗ (z ^ z')), because
//! ⊗ distributes over xor. The nimbers are a field, so the second term is never 0, and no move
//! keeps the value x ⊗ y ⊗ z. Every smaller value occurs: the mex rule for (x ⊗ y) ⊗ z gives a z'
//! and a p < x ⊗ y that lead to it, and the rule for x ⊗ y gives x' and y' that lead to p. So a
//! light is worth x ⊗ y ⊗ z, and the position their xor.
//!
//! **Cost.** O(N).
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
