//! Removes dead code from a module. Most of a Rust program's bytes format panic messages, which
//! nobody reads on a judge. So this first removes the code that leads up to a trap, and then keeps
//! only what `main` still reaches.

use super::math;
use super::module::{Function, Instruction, Module, Pointee};
use itertools::Itertools;
use std::collections::BTreeSet;
use wasmparser::{FuncType, Operator};

/// The names of std's functions for panics start with one of these prefixes. Those functions are
/// assumed to do no I/O, although their indirect calls look as if they could reach any function.
const PANICS: [&str; 4] =
    ["core::panicking::", "std::panicking::", "__rustc::rust_", "std::alloc::rust_oom"];

/// The names of std's functions for a failed or oversized allocation end with these.
const TOO_LARGE: [&str; 4] =
    ["::capacity_overflow", "raw_vec::handle_error", "::handle_alloc_error", "::alloc_err"];

#[derive(Default)]
pub struct Live {
    pub functions: BTreeSet<usize>,
    /// The functions whose address is taken.
    pub in_table: BTreeSet<usize>,
    /// The start and the end of each piece of data.
    pub data: BTreeSet<(u32, u32)>,
}

pub fn prune(module: &mut Module) -> Live {
    replace(module);
    math::import(module);
    // At exit, the real std flushes its own stdout. `tools/c-std` never uses that stdout, so the
    // code that flushes it is removed.
    for function in module.functions.iter_mut().filter(|it| it.name.contains("std::rt::cleanup")) {
        function.code.drain(..function.code.len() - 1);
    }
    let with_io = io_functions(module);
    for index in 0..module.functions.len() {
        let mut kept: Vec<Instruction> = Vec::new();
        for mut instruction in std::mem::take(&mut module.functions[index].code) {
            // Remove the instructions before a trap, back to the last control flow or I/O. The I/O
            // must stay because a trap does not always mean a panic. A trap follows every call that
            // does not return, such as the call with which the workspace's library exits on bad
            // input.
            if matches!(instruction.operator, Operator::Unreachable) {
                if let Some(callee) = kept.last().and_then(Instruction::callee) {
                    let name = &module.functions[callee].name;
                    instruction.is_out_of_memory =
                        TOO_LARGE.iter().any(|last| name.ends_with(last));
                }
                let matters =
                    |it: &Instruction| is_control(&it.operator) || does_io(module, &with_io, it);
                kept.truncate(kept.iter().rposition(matters).map_or(0, |last| last + 1));
            }
            kept.push(instruction);
        }
        module.functions[index].code = kept;
    }
    reachable(module)
}

/// Swaps some of std's functions for the smaller replacements that `tools/c-std` has for them. The
/// code of its `c_std_replacements` has the address of each function, and then of its replacement.
fn replace(module: &mut Module) {
    let Some(&list) = module.exports.get("c_std_replacements") else { return };
    let named =
        module.functions[list].code.iter().filter_map(|instruction| match instruction.target {
            Some(Pointee::Function(function)) => Some(function),
            _ => None,
        });
    for (theirs, ours) in named.tuples().collect_vec() {
        module.functions.swap(theirs, ours);
    }
}

/// Finds the functions that may do I/O or exit, directly or through their callees. A panic does not
/// count.
fn io_functions(module: &Module) -> BTreeSet<usize> {
    let mut with_io: BTreeSet<usize> = BTreeSet::new();
    loop {
        let known = with_io.len();
        for (index, function) in module.functions.iter().enumerate() {
            let panics = PANICS.iter().any(|prefix| function.name.starts_with(prefix));
            let calls =
                || function.code.iter().any(|instruction| does_io(module, &with_io, instruction));
            let is_io = |import: &str| import != "heap" && math::Call::of(import).is_none();
            if function.import.is_some_and(is_io) || (!panics && calls()) {
                with_io.insert(index);
            }
        }
        if with_io.len() == known {
            return with_io;
        }
    }
}

fn does_io(module: &Module, with_io: &BTreeSet<usize>, instruction: &Instruction) -> bool {
    match instruction.operator {
        Operator::Call { function_index } => with_io.contains(&(function_index as usize)),
        Operator::CallIndirect { type_index, .. } => module.table.values().any(|&function| {
            with_io.contains(&function)
                && *module.signature(function) == module.types[type_index as usize]
        }),
        _ => false,
    }
}

fn is_control(operator: &Operator) -> bool {
    use Operator::*;
    matches!(
        operator,
        Block { .. }
            | Loop { .. }
            | If { .. }
            | Else
            | End
            | Br { .. }
            | BrIf { .. }
            | BrTable { .. }
            | Return
    )
}

/// Finds what `main` reaches. A function counts as soon as its address does, with one exception.
/// The vtable of a `dyn Error` points to 15 KB of code that formats the error, which few programs
/// use. So a method in such a vtable counts only if some indirect call has its signature.
fn reachable(module: &Module) -> Live {
    let mut live = Live::default();
    let mut called: Vec<usize> = vec![module.main];
    // The flag says whether the pointer was found by way of an error's vtable.
    let mut pointed_at: Vec<(&Pointee, bool)> = Vec::new();
    let mut methods: Vec<usize> = Vec::new();
    let mut signatures: BTreeSet<&FuncType> = BTreeSet::new();
    loop {
        if let Some(function) = called.pop() {
            if live.functions.insert(function) {
                for instruction in &module.functions[function].code {
                    pointed_at.extend(instruction.target.iter().map(|it| (it, false)));
                    called.extend(instruction.callee());
                }
                signatures.extend(method_calls(module, &module.functions[function]));
            }
            continue;
        }
        match pointed_at.pop() {
            Some((&Pointee::Function(method), true)) => methods.push(method),
            Some((&Pointee::Function(function), false)) => {
                live.in_table.insert(function);
                called.push(function);
            }
            Some((Pointee::Data(addresses), of_error)) => {
                if live.data.insert((addresses.start, addresses.end)) {
                    let pointees = module.pointers.range(addresses.clone()).map(|(_, it)| it);
                    let of_error = of_error || pointees.clone().any(|it| marks_error(module, it));
                    pointed_at.extend(pointees.map(|it| (it, of_error)));
                }
            }
            None => {
                called.extend(
                    methods.extract_if(.., |it| signatures.contains(module.signature(*it))),
                );
                if called.is_empty() {
                    return live;
                }
                live.in_table.extend(&called);
            }
        }
    }
}

/// Whether this is the method `Error::type_id`. No program can name it, so only a vtable has it.
fn marks_error(module: &Module, pointee: &Pointee) -> bool {
    let &Pointee::Function(function) = pointee else { return false };
    let name = &module.functions[function].name;
    name.contains("core::error::Error") && name.ends_with("::type_id")
}

/// The signatures of a function's indirect calls that may go through a vtable. That leaves out the
/// call with which `fmt::write` formats an argument: each argument brings its own function.
fn method_calls<'a>(
    module: &'a Module,
    function: &'a Function,
) -> impl Iterator<Item = &'a FuncType> {
    let signatures = function.code.iter().filter_map(|instruction| match instruction.operator {
        Operator::CallIndirect { type_index, .. } => Some(&module.types[type_index as usize]),
        _ => None,
    });
    signatures.filter(|it| function.name != "core::fmt::write" || it.params().len() != 2)
}
