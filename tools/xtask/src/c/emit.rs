//! The C file around the functions: the runtime, the table, the data and `main`.

use super::function::{self, declaration};
use super::module::Module;
use super::prune::Live;
use super::shorten;
use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use std::collections::{HashMap, HashSet};
use wasmparser::Operator;

const PRELUDE: &str = include_str!("prelude.c");
const RUNTIME: &str = include_str!("runtime.c");
/// At four characters a byte, this keeps a literal within the 509 that C89 promises.
const LITERAL_BYTES: usize = 120;
/// A shorter gap costs less to spell out than to start another literal.
const LONGEST_GAP: u32 = 8;
const PAGE: u64 = 1 << 16;

pub fn emit(module: &Module, live: &Live) -> Result<String> {
    let table = module.table.iter().filter(|(_, index)| live.in_table.contains(index));
    let slots = table.clone().map(|(slot, _)| slot + 1).max().unwrap_or(1);
    let mut program = format!("static FN TABLE[{slots}];");
    let mut known: HashMap<usize, bool> = HashMap::new();
    for &index in &live.functions {
        define(module, index, &mut known, &mut program)?;
    }
    let name = |index: usize| function::name(module, index);
    let table = table.map(|(slot, &index)| format!("TABLE[{slot}]=(FN){};", name(index))).join("");
    let (data, main) = (data(module, live), name(module.main));
    program += &format!("int main(void){{START();{table}{data}QUIT({main}(0,0));return 0;}}");

    // The linear memory holds the data, then the stack, then the heap.
    let bottom = module.memory_pages * PAGE;
    let top = bottom + stack_bytes(module, live).next_multiple_of(PAGE);
    ensure!(top <= 1 << 30, "its static and local variables take over 1 GB");
    let runtime = format!("{}{}", code_of(PRELUDE), runtime_for(&program));
    let runtime = format!("enum{{BOTTOM={bottom},TOP={top}}};\n{runtime}");
    Ok(shorten::shorten(&runtime, &program))
}

/// Writes a function after those that it calls, so that only one in a cycle needs a declaration.
/// `known` says of each function met so far whether C knows it yet.
fn define(
    module: &Module,
    index: usize,
    known: &mut HashMap<usize, bool>,
    program: &mut String,
) -> Result<()> {
    let function = &module.functions[index];
    if function.import.is_some() {
        return Ok(());
    }
    if let Some(is_known) = known.get_mut(&index) {
        if !std::mem::replace(is_known, true) {
            let name = function::name(module, index);
            *program += &format!("static {};", declaration(module.signature(index), &name, false)?);
        }
        return Ok(());
    }
    known.insert(index, false);
    for instruction in &function.code {
        match instruction.operator {
            Operator::Call { function_index } if function_index as usize != index => {
                define(module, function_index as usize, known, program)?
            }
            _ => {}
        }
    }
    let definition = function::translate(module, index);
    *program += &definition.with_context(|| format!("in {}", function.name))?;
    known.insert(index, true);
    Ok(())
}

/// Room for the locals of every function at once, and more for recursion. That part is modest,
/// since on Windows all of the memory is touched when it grows, and POJ may allow only 10 MB.
fn stack_bytes(module: &Module, live: &Live) -> u64 {
    let functions = || live.functions.iter().map(|&index| &module.functions[index]);
    let code = functions().flat_map(|function| &function.code).map(|it| &it.operator);
    let frames = code.tuple_windows().filter_map(|operators| match operators {
        (Operator::GlobalGet { .. }, &Operator::I32Const { value }, Operator::I32Sub) => {
            Some(u64::from(value as u32))
        }
        _ => None,
    });
    let asks_for_more = functions().any(|function| function.import == Some("big_stack"));
    frames.sum::<u64>() + if asks_for_more { 16 << 20 } else { 1 << 20 }
}

/// Memory starts as zeros, so only the other live bytes are written.
fn data(module: &Module, live: &Live) -> String {
    let all = module.segments.iter().flat_map(|segment| (segment.address..).zip(segment.bytes));
    let mut runs: Vec<(u32, Vec<u8>)> = Vec::new();
    for (address, &byte) in all.filter(|(address, &byte)| byte != 0 && live.data.contains(address))
    {
        match runs.last_mut() {
            Some((start, bytes))
                if bytes.len() < LITERAL_BYTES
                    && address <= *start + bytes.len() as u32 + LONGEST_GAP =>
            {
                bytes.resize((address - *start) as usize, 0);
                bytes.push(byte);
            }
            _ => runs.push((address, vec![byte])),
        }
    }
    let copy = |(at, bytes): &(u32, Vec<u8>)| {
        let (plain, packed) = (escaped(bytes), escaped(&packed(bytes)));
        // Packing has to pay for the function that undoes it.
        match 2 * packed.len() < plain.len() {
            true => format!("UNPACK({at},\"{packed}\");"),
            false => format!("DATA({at},\"{plain}\",{});", bytes.len()),
        }
    };
    runs.iter().map(copy).collect()
}

/// Six bits to a printable character, the lowest first: for tables such as those of floats.
fn packed(bytes: &[u8]) -> Vec<u8> {
    let bits = bytes.iter().flat_map(|byte| (0..8).map(move |bit| byte >> bit & 1)).collect_vec();
    bits.chunks(6).map(|six| b'#' + six.iter().rfold(0, |value, bit| 2 * value + bit)).collect()
}

fn escaped(bytes: &[u8]) -> String {
    let escape = |(index, &byte): (usize, &u8)| match byte {
        // `?` could start a trigraph.
        b'"' | b'\\' | b'?' => format!("\\{}", char::from(byte)),
        b' '..=b'~' => char::from(byte).to_string(),
        _ if bytes.get(index + 1).is_some_and(u8::is_ascii_digit) => format!("\\{byte:03o}"),
        _ => format!("\\{byte:o}"),
    };
    bytes.iter().enumerate().map(escape).collect()
}

/// The paragraphs of `runtime.c` that `program` needs. The first capitals before a parenthesis
/// name a paragraph, and it uses only those above it.
fn runtime_for(program: &str) -> String {
    let mut needed = String::new();
    let mut wanted: HashSet<String> = capital_calls(program).collect();
    for paragraph in RUNTIME.rsplit("\n\n").map(code_of) {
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

/// Without its comments, which stand on lines of their own, and without indentation.
fn code_of(text: &str) -> String {
    let lines =
        text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with("/*"));
    lines.map(|line| format!("{line}\n")).collect()
}
