//! Assembles the C file: the runtime, the translated functions, the table for indirect calls, and
//! `main`.

use super::module::Module;
use super::prune::Live;
use super::recursion::cycle;
use super::{data, function, math, numeric, shorten};
use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use std::collections::HashSet;

const PRELUDE: &str = include_str!("runtime/prelude.c");
/// The optional parts of the runtime. Blank lines divide them into paragraphs, and a file gets only
/// the paragraphs that it uses.
const RUNTIME: [&str; 5] = [
    include_str!("runtime/system.c"),
    include_str!("runtime/memory.c"),
    include_str!("runtime/integers.c"),
    include_str!("runtime/floats.c"),
    include_str!("runtime/decimal.c"),
];
/// A line of the runtime ends with this mark if only a module with 32-bit addresses needs it.
const ONLY_32_BITS: &str = " /* 32 bits */";

pub fn emit(module: &Module, live: &Live) -> Result<String> {
    let table = module.table.iter().filter(|(_, index)| live.in_table.contains(index));
    let slots = table.clone().map(|(slot, _)| slot + 1).max().unwrap_or(1);
    let mut program = format!("static FN TABLE[{slots}];");
    let mut defined: HashSet<usize> = HashSet::new();
    for &index in live.in_table.iter().chain([&module.main]) {
        define(module, live, index, &mut defined, &mut program)?;
    }
    let name = |index: usize| function::name(module, index);
    let table = table.map(|(slot, &index)| format!("TABLE[{slot}]=(FN){};", name(index))).join("");
    let data = data::statements(module, live);
    let main = name(module.main);
    let mut code = live.functions.iter().flat_map(|&index| &module.functions[index].code);
    let has_floats = code.any(|instruction| numeric::name(&instruction.operator).starts_with('F'));
    let start = if has_floats { "START();PRECISION(0x27F);" } else { "START();" };
    program.insert_str(0, &numeric::constants(&program));
    program +=
        &format!("int main(void){{{start}STATICS();{table}{data}QUIT({main}(0,0));return 0;}}");

    let top = module.memory_pages << 16;
    ensure!(top < 1 << 30, "its static variables take over 1 GB");
    let runtime = if module.address.bits() == 64 {
        RUNTIME.join("\n").lines().filter(|line| !line.ends_with(ONLY_32_BITS)).join("\n")
    } else {
        RUNTIME.join("\n").replace(ONLY_32_BITS, "")
    };
    let math = math::definitions(module, &live.functions);
    let prelude = code_of(PRELUDE);
    let runtime = needed(&runtime, &(math.clone() + &program));
    Ok(shorten::shorten(&format!("{prelude}enum{{TOP={top}}};\n{runtime}{math}{program}")))
}

/// Appends a function to `program`, after the functions that it calls. Functions that call each
/// other become one C function, so no forward declarations are needed.
fn define(
    module: &Module,
    live: &Live,
    index: usize,
    defined: &mut HashSet<usize>,
    program: &mut String,
) -> Result<()> {
    let function = &module.functions[index];
    if function.import.is_some() || defined.contains(&index) {
        return Ok(());
    }
    let cycle = cycle(module, index);
    defined.extend(&cycle);
    let callees = cycle.iter().flat_map(|&member| module.functions[member].callees());
    for callee in callees.filter(|callee| !cycle.contains(callee)) {
        define(module, live, callee, defined, program)?;
    }
    let mut entries: Vec<usize> = vec![index];
    if cycle.len() > 1 {
        let others = live.functions.iter().filter(|other| !cycle.contains(other));
        entries.extend(others.flat_map(|&other| module.functions[other].callees()));
        entries.extend(&live.in_table);
    }
    let definition = function::translate(module, &cycle, &entries);
    *program += &definition.with_context(|| format!("in {}", function.name))?;
    Ok(())
}

/// Returns the paragraphs of `runtime` that `program` needs. A paragraph's name is its first word
/// that starts with a capital and comes before a `(`. A paragraph may call only the paragraphs
/// above it.
fn needed(runtime: &str, program: &str) -> String {
    let mut needed = String::new();
    let mut wanted: HashSet<String> = capital_calls(program).collect();
    for paragraph in runtime.rsplit("\n\n").map(code_of) {
        if capital_calls(&paragraph).next().is_some_and(|name| wanted.contains(&name)) {
            wanted.extend(capital_calls(&paragraph));
            needed = paragraph + &needed;
        }
    }
    needed
}

fn capital_calls(text: &str) -> impl Iterator<Item = String> + '_ {
    let words = text.split_inclusive(|c: char| !c.is_alphanumeric() && c != '_');
    let calls = words.filter_map(|word| word.strip_suffix('('));
    calls.filter(|word| word.starts_with(char::is_uppercase)).map(String::from)
}

/// Returns C text without its comments and indentation. Each line of a comment must start with `/*`
/// and hold no code.
fn code_of(text: &str) -> String {
    let lines =
        text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with("/*"));
    lines.map(|line| format!("{line}\n")).collect()
}
