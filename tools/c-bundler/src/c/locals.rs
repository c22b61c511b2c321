//! Finds the locals that the C code must set to 0, or must save before a recursive call. In wasm,
//! every local starts as 0, and keeps its value across a recursive call. The C variables of a
//! translated function do neither by themselves.

use super::module::{Function, Instruction};
use std::collections::BTreeSet;
use wasmparser::Operator::*;

/// The locals that may be unset at some point in the code.
type Unset = BTreeSet<usize>;

#[derive(Default)]
struct OpenBlock {
    /// The locals that are unset if the block is an `if` whose condition is false.
    otherwise: Unset,
    /// The locals that are unset on a branch to the block's end. A branch to a loop really goes to
    /// the loop's start. It is safe to count it here too, since that can only add to the result.
    at_end: Unset,
}

/// Finds the locals that some path through `function` may read while they are unset. At its start,
/// the locals from `first_unset` on are unset. After each instruction for which `loses` returns
/// true, all locals are unset.
pub fn read_before_set(
    function: &Function,
    first_unset: usize,
    loses: impl Fn(&Instruction) -> bool,
) -> BTreeSet<usize> {
    let code = &function.code;
    let count = function.locals.len();
    let mut unset: Unset = (first_unset..count).collect();
    let mut found: Unset = Unset::new();
    let mut blocks: Vec<OpenBlock> = vec![OpenBlock::default()];
    for (at, instruction) in code.iter().enumerate() {
        let is_loop = matches!(instruction.operator, Loop { .. });
        if loses(instruction) || (is_loop && block(&code[at..]).iter().any(&loses)) {
            unset = (0..count).collect();
        }
        let mut targets: Vec<u32> = Vec::new();
        match &instruction.operator {
            LocalGet { local_index } => found.extend(unset.get(&(*local_index as usize))),
            LocalSet { local_index } | LocalTee { local_index } => {
                unset.remove(&(*local_index as usize));
            }
            Block { .. } | Loop { .. } => blocks.push(OpenBlock::default()),
            If { .. } => blocks.push(OpenBlock { otherwise: unset.clone(), at_end: Unset::new() }),
            Else | End => {
                let OpenBlock { otherwise, at_end } = blocks.pop().unwrap_or_default();
                if instruction.operator == Else {
                    blocks.push(OpenBlock { otherwise: Unset::new(), at_end: &at_end | &unset });
                    unset = otherwise;
                } else {
                    unset.extend(at_end.into_iter().chain(otherwise));
                }
            }
            Br { relative_depth } | BrIf { relative_depth } => targets.push(*relative_depth),
            BrTable { targets: all } => {
                targets.extend(all.targets().flatten().chain([all.default()]))
            }
            _ => {}
        }
        for depth in targets {
            if let Some(block) = blocks.iter_mut().rev().nth(depth as usize) {
                block.at_end.extend(&unset);
            }
        }
        if matches!(instruction.operator, Br { .. } | BrTable { .. } | Return | Unreachable) {
            unset.clear();
        }
    }
    found
}

/// The block that `code` starts with, up to its end.
pub fn block<'a, 'b>(code: &'a [Instruction<'b>]) -> &'a [Instruction<'b>] {
    let mut depth = 0;
    let end = code.iter().position(|instruction| {
        match instruction.operator {
            Block { .. } | Loop { .. } | If { .. } => depth += 1,
            End => depth -= 1,
            _ => {}
        }
        depth == 0
    });
    &code[..end.map_or(code.len(), |end| end + 1)]
}
