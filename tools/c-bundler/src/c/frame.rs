//! Finds the size of a function's stack frame. The runtime allocates Rust's stack in segments, and
//! needs that size to pick a segment with enough room.

use super::module::Instruction;
use super::numeric;
use anyhow::{Context, Result};
use std::collections::BTreeSet;
use wasmparser::Operator::{self, *};

/// The greatest alignment that Rust allows.
const MAX_ALIGNMENT: i64 = 1 << 29;

/// Returns the number of bytes that a wasm function needs for its frame. `code` starts where that
/// function reads the stack pointer. The function then subtracts the size of its frame, and may
/// align the result with a mask.
pub fn size(code: &[Instruction]) -> Result<i64> {
    let (size, rest) =
        first_use(code, [I32Sub, I64Sub]).context("the translator lacks this use of the stack")?;
    let mask = first_use(rest, [I32And, I64And]).map(|(mask, _)| mask);
    Ok(size - mask.filter(|mask| (-MAX_ALIGNMENT..0).contains(mask)).unwrap_or(0))
}

/// Follows the result of `code[0]` through the locals, until one of `operators` is applied to that
/// result and a constant. Returns the constant, and the code that starts at that operator.
fn first_use<'a, 'b>(
    code: &'a [Instruction<'b>],
    operators: [Operator<'b>; 2],
) -> Option<(i64, &'a [Instruction<'b>])> {
    let mut holders: BTreeSet<u32> = BTreeSet::new();
    let mut is_on_top = true;
    for (at, pair) in code.windows(2).enumerate().skip(1) {
        if is_on_top && operators.contains(&pair[1].operator) {
            if let Some(constant) = numeric::constant(&pair[0].operator) {
                return Some((constant.constant?, &code[at + 1..]));
            }
        }
        is_on_top = match pair[0].operator {
            LocalGet { local_index } => holders.contains(&local_index),
            LocalSet { local_index } | LocalTee { local_index } => {
                holders.remove(&local_index);
                holders.extend(is_on_top.then_some(local_index));
                is_on_top && matches!(pair[0].operator, LocalTee { .. })
            }
            _ => false,
        };
    }
    None
}
