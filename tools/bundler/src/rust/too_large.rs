//! Writes the error message for a bundle that is over the size limit.

use super::compiler;
use crate::crates::Crates;
use crate::language::{rustc, size};
use anyhow::Result;
use itertools::Itertools;
use std::cmp::Reverse;

/// Returns a crate's name and version. `named` has the crates that the solution names. If this
/// crate is not one of them, the label also says which of them depend on it.
pub fn label(crates: &Crates, named: &[String], key: &String) -> String {
    let dependents = crates.dependents(key, named);
    let own = format!("{} {}", crates.all[key].name, crates.all[key].version);
    if named.contains(key) || dependents.is_empty() {
        return own;
    }
    format!("{own}, for {dependents}")
}

/// Lists the `parts` of the bundle `text` by size, and gives only the advice that would work for
/// this bundle.
pub fn report(
    text: &str,
    is_complete: bool,
    limit: usize,
    mut parts: Vec<(String, usize)>,
    has_library: bool,
) -> Result<String> {
    parts.sort_by_key(|&(_, bytes)| Reverse(bytes));
    let parts = parts.iter().map(|(name, bytes)| format!("{bytes:>9}  {name}")).join("\n");
    let bytes = size(text);
    let start = if is_complete { "at its smallest" } else { "even in part" };
    let mut report = format!(
        "{start}, {bytes} bytes is over the limit of {limit}. The room goes to:\n{parts}\n\
         Do without the largest crate: take a smaller one from docs/submitting.md, or write \
         the part that you need. Then delete its imports."
    );
    let compiles = |edition: &str| -> Result<bool> {
        Ok(compiler::check(&mut compiler::as_on_a_judge(rustc(), text, edition)?, text)?.succeeded)
    };
    if is_complete && (compiles("2021")? || compiles("2024")?) {
        report += &format!("\nIf your judge takes a file so large, add --limit {bytes}.");
    }
    if !has_library {
        report += "\nA judge that has these crates takes your solution without a bundle. \
                   AtCoder has the usual ones.";
    }
    Ok(report)
}
