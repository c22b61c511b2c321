//! Which locals need their first value. In wasm all start as 0, but few are read before they are set.

use super::module::Instruction;
use std::collections::BTreeSet;
use wasmparser::Operator::*;

/// The locals that some path may read before it sets them.
pub fn read_before_set(code: &[Instruction]) -> BTreeSet<usize> {
    // The locals that every path to a point has set. `None` where no path leads.
    type Set = Option<BTreeSet<u32>>;
    let both = |a: Set, b: Set| match (a, b) {
        (Some(a), Some(b)) => Some(&a & &b),
        (a, b) => a.or(b),
    };
    let (mut set, mut found): (Set, _) = (Some(BTreeSet::new()), BTreeSet::new());
    // For each open block: what is set where a false `if` goes, and on the branches to its end. A
    // branch to a loop goes back, where less was set; counting it for the end is merely cautious.
    let mut blocks: Vec<(Set, Set)> = vec![(None, None)];
    for instruction in code {
        let mut targets: Vec<u32> = Vec::new();
        match &instruction.operator {
            LocalGet { local_index }
                if set.as_ref().is_some_and(|it| !it.contains(local_index)) =>
            {
                found.insert(*local_index as usize);
            }
            LocalSet { local_index } | LocalTee { local_index } => {
                set.iter_mut().for_each(|set| set.extend([local_index]))
            }
            Block { .. } | Loop { .. } => blocks.push((None, None)),
            If { .. } => blocks.push((set.clone(), None)),
            Else | End => {
                let (otherwise, at_end) = blocks.pop().unwrap_or_default();
                if instruction.operator == Else {
                    blocks.push((None, both(at_end, set)));
                    set = otherwise;
                } else {
                    set = both(both(at_end, set), otherwise);
                }
            }
            Br { relative_depth } | BrIf { relative_depth } => targets.push(*relative_depth),
            BrTable { targets: all } => {
                targets.extend(all.targets().flatten().chain([all.default()]))
            }
            _ => {}
        }
        for depth in targets {
            if let Some((_, at_end)) = blocks.iter_mut().rev().nth(depth as usize) {
                *at_end = both(at_end.take(), set.clone());
            }
        }
        if matches!(instruction.operator, Br { .. } | BrTable { .. } | Return | Unreachable) {
            set = None;
        }
    }
    found
}
