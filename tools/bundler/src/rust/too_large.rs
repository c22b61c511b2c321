//! The refusal of a bundle that is over the limit.

use crate::crates::Crates;
use crate::submit::{rustc, size};
use anyhow::Result;
use itertools::Itertools;
use runner::output_of;
use std::cmp::Reverse;
use std::fs;
use std::slice::from_ref;

/// A crate's name. For one that the solution has not `named`, it also says which crates bring it.
pub fn label(crates: &Crates, named: &[String], key: &String) -> String {
    let brings = |name: &&String| crates.with_dependencies(from_ref(name)).contains(key);
    let bringers = named.iter().filter(brings).map(|name| &crates.all[name].name).join(" and ");
    let own = format!("{} {}", crates.all[key].name, crates.all[key].version);
    if named.contains(key) || bringers.is_empty() {
        return own;
    }
    format!("{own}, for {bringers}")
}

/// Says which `parts` take the room in `text`, and gives only such ways out as are open.
pub fn report(
    text: &str,
    is_whole: bool,
    limit: usize,
    mut parts: Vec<(String, usize)>,
    has_library: bool,
) -> Result<String> {
    parts.sort_by_key(|&(_, bytes)| Reverse(bytes));
    let parts = parts.iter().map(|(name, bytes)| format!("{bytes:>9}  {name}")).join("\n");
    let (bytes, start) = (size(text), if is_whole { "at its smallest" } else { "even in part" });
    let mut report = format!(
        "{start}, {bytes} bytes is over the limit of {limit}. The room goes to:\n{parts}\n\
         Do without the largest crate: take a smaller one from docs/submitting.md, or write \
         the part that you need. Then delete its imports."
    );
    if is_whole && compiles(text)? {
        report += &format!("\nIf your judge takes a file so large, add --limit {bytes}.");
    }
    if !has_library {
        report += "\nA judge that has these crates takes your solution without a bundle. \
                   AtCoder has the usual ones.";
    }
    Ok(report)
}

fn compiles(text: &str) -> Result<bool> {
    let folder = tempfile::tempdir()?;
    let source = folder.path().join("large.rs");
    fs::write(&source, text)?;
    let mut rustc = rustc();
    rustc.arg(source).args(["--edition=2021", "--emit=metadata", "--out-dir"]).arg(folder.path());
    Ok(output_of(&mut rustc).is_ok())
}
