//! The C file around the functions: the runtime, the table, the data and `main`.

use super::function::{self, declaration};
use super::module::Module;
use super::prune::Live;
use anyhow::{Context, Result};
use itertools::Itertools;
use std::collections::HashSet;

const PRELUDE: &str = include_str!("prelude.c");
const RUNTIME: &str = include_str!("runtime.c");
const LINE_LENGTH: usize = 200;
/// At four characters a byte, this keeps a literal within the 509 that C89 promises.
const LITERAL_BYTES: usize = 120;
/// A shorter gap costs less to spell out than to start another literal.
const LONGEST_GAP: u32 = 8;

pub fn emit(module: &Module, live: &Live) -> Result<String> {
    let defined =
        || live.functions.iter().copied().filter(|&index| module.functions[index].import.is_none());
    let mut pieces: Vec<String> = Vec::new();
    for index in defined() {
        let name = function::name(module, index);
        pieces.push(format!("static {};", declaration(module.signature(index), &name, false)?));
    }
    pieces.extend(table(module, live));
    for index in defined() {
        let definition = function::translate(module, index);
        pieces.extend(definition.with_context(|| format!("in {}", module.functions[index].name))?);
    }
    pieces.push(format!("int main(void){{START({});", module.memory_pages));
    pieces.extend(data(module, live));
    pieces.push(format!("return (int){}(0,0);}}", function::name(module, module.main)));

    let program = lines(pieces);
    let stack_top = module.globals.first().context("the module has no stack pointer")?;
    Ok(format!(
        "#define STACK_TOP {stack_top}u\n{}{}{program}",
        code_of(PRELUDE),
        runtime_for(&program)
    ))
}

fn table(module: &Module, live: &Live) -> Vec<String> {
    let entry = |slot: u32| match module.table.get(&slot) {
        Some(&index) if live.in_table.contains(&index) => {
            format!("(P){},", function::name(module, index))
        }
        _ => "X,".to_owned(),
    };
    let last = module.table.keys().max().copied().unwrap_or(0);
    [vec!["static P T[]={".to_owned()], (0..=last).map(entry).collect(), vec!["};".to_owned()]]
        .concat()
}

/// Memory starts as zeros, so only the other live bytes are written.
fn data(module: &Module, live: &Live) -> Vec<String> {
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
    runs.iter().map(|(start, bytes)| format!("DATA({start},\"{}\");", escaped(bytes))).collect()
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

fn lines(pieces: Vec<String>) -> String {
    let joined = pieces.into_iter().coalesce(|line, piece| match line.len() + piece.len() {
        0..=LINE_LENGTH => Ok(line + &piece),
        _ => Err((line, piece)),
    });
    joined.map(|line| line + "\n").collect()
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
