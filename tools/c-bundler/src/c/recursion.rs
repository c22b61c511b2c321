//! Translates functions that call themselves or each other to one C function with a loop. Such a
//! group of functions is a *cycle*.
//!
//! The judge's C stack may be small, so a recursive call does not use it. The call saves the
//! variables that it still needs in a frame on Rust's stack, which can grow, and jumps to the
//! callee's start. A return jumps back to the call, which restores the variables. The C variable
//! `LINK` points to the newest frame, or is 0.
//!
//! Code outside the cycle calls a member through a small wrapper function. The wrapper's arguments,
//! and all results, pass through static variables.

use super::expression::{short_name, Type};
use super::module::Module;
use itertools::Itertools;
use std::collections::BTreeSet;

/// The number of bytes at the start of a frame that the C runtime's `PUSH` fills. They hold the
/// address of the previous frame, and the number of the call site.
const HEADER: usize = 12;

/// Returns the function `index`, and each other function that both calls it and is called by it,
/// directly or indirectly.
pub fn cycle(module: &Module, index: usize) -> Vec<usize> {
    let mut reached: BTreeSet<usize> = BTreeSet::new();
    let mut waiting: Vec<usize> = vec![index];
    while let Some(function) = waiting.pop() {
        waiting.extend(module.functions[function].callees().filter(|&it| reached.insert(it)));
    }
    let mut cycle: Vec<usize> = vec![index];
    if reached.remove(&index) {
        let calls =
            |from: usize, to: &[usize]| module.functions[from].callees().any(|it| to.contains(&it));
        while let Some(&next) = reached.iter().find(|&&other| calls(other, &cycle)) {
            reached.remove(&next);
            cycle.push(next);
        }
    }
    cycle
}

/// Returns the C statements for a call to `callee`, which is a member of the cycle. `site` is the
/// number of the call site, and `passing` has the statements that set the callee's parameters.
pub fn call(site: usize, callee: usize, saved: &[(usize, Type)], passing: &str) -> String {
    let mut save = String::new();
    let mut restore = String::new();
    let mut size = HEADER;
    for &(variable, kind) in saved {
        let name = short_name(variable);
        let place = format!("*(M{}*)&M[LINK+{size}]", kind.in_c());
        save += &format!("{place}={name};");
        restore += &format!("{name}={place};");
        size += kind.bits() as usize / 8;
    }
    let size = size.next_multiple_of(16);
    format!(
        "LINK=PUSH(LINK,{size},{site});{save}{passing}goto BEGIN{callee};\
         AT{site}:{restore}LINK=POP(LINK,{size});"
    )
}

/// The label at the start of a member of the cycle.
pub fn start(function: usize) -> String {
    format!("BEGIN{function}:")
}

/// The static that carries the result of a function.
pub fn result(function: usize) -> String {
    format!("BACK{function}")
}

/// The statement for a return from `function`.
pub fn back(function: usize, value: Option<&String>) -> String {
    value
        .map_or("goto UP;".to_owned(), |value| format!("{{{}={value};goto UP;}}", result(function)))
}

/// A member of the cycle that is called from outside it.
pub struct Entry {
    pub function: usize,
    /// The C declaration of the wrapper function.
    pub head: String,
    pub parameters: Vec<Type>,
    /// The index of the C variable that holds the member's first parameter.
    pub first: usize,
    pub returns: bool,
}

/// Writes the C function that holds a cycle's declarations and statements, and a wrapper function
/// for each entry.
pub fn around(entries: &[Entry], declarations: &str, statements: &str, sites: usize) -> String {
    let name = format!("CYCLE{}", entries[0].function);
    let mut statics = String::new();
    let mut cases = String::new();
    let mut functions = String::new();
    for (case, Entry { function, head, parameters, first, returns }) in entries.iter().enumerate() {
        let mut given = String::new();
        let mut taken = String::new();
        for (at, kind) in parameters.iter().enumerate() {
            let carrier = format!("IN{function}_{at}");
            statics += &format!("static {} {carrier};", kind.in_c());
            given += &format!("{carrier}={};", short_name(at));
            taken += &format!("{}={carrier};", short_name(first + at));
        }
        let last = if *returns { format!("return {};", result(*function)) } else { String::new() };
        cases += &format!("case {case}:{taken}goto BEGIN{function};");
        functions += &format!("static {head}{{{given}{name}({case});{last}}}");
    }
    let sites = (0..sites).map(|site| format!("case {site}:goto AT{site};")).join("");
    format!(
        "{statics}static void {name}(U ENTRY){{{declarations}P LINK=0;switch(ENTRY){{{cases}}}\
         {statements};UP:if(LINK)switch(*(MU*)&M[LINK+8]){{{sites}}}}}{functions}"
    )
}
