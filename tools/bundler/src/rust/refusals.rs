//! Refuses the calls that work only on the user's machine, and says where they are.

use super::modules;
use super::print::minified;
use super::tokens::{listed, tokenize, Cursor};
use crate::crates::{Crate, Origin};
use anyhow::{bail, Result};
use fs_err as fs;
use proc_macro2::{TokenStream, TokenTree};
use std::path::PathBuf;

/// The names of some macros, and what a refusal says about them.
pub type Macros = (&'static [&'static str], &'static str);

pub const INCLUDES: Macros = (
    &["include", "include_str", "include_bytes"],
    "the judge will not have the file. Write its contents in place of the call, or compute them \
     when the program runs",
);
pub const ENV: Macros = (
    &["env"],
    "the judge will not have the variable, since it compiles without cargo and without your \
     environment. Write the value in place of the call",
);

/// The code that a file has from the solution, or from one crate.
pub struct Part {
    pub owner: String,
    pub root: PathBuf,
    pub features: Vec<String>,
    pub is_2024: bool,
    /// Whether the code is the user's own.
    pub is_local: bool,
    pub code: TokenStream,
}

impl Part {
    pub fn new(entry: &Crate, code: TokenStream) -> Self {
        Self {
            owner: format!("the crate {}", entry.name),
            root: entry.root.clone(),
            features: entry.features.clone(),
            is_2024: entry.edition == "2024",
            is_local: entry.origin == Origin::Local,
            code,
        }
    }

    /// Fails if this code calls one of the `macros`.
    pub fn refuse(&self, macros: Macros) -> Result<()> {
        let Some(call) = calls(self.code.clone(), macros).pop() else { return Ok(()) };
        let has_call = |file: &PathBuf| {
            let code = fs::read_to_string(file).ok().and_then(|text| tokenize(&text).ok());
            code.is_some_and(|code| calls(code, macros).contains(&call))
        };
        let file = modules::files(&self.root, &self.features)?.into_iter().find(has_call);
        let file = file.as_ref().unwrap_or(&self.root).display();
        bail!("cannot bundle `{call}`, which {} has in {file}: {}", self.owner, macros.1)
    }
}

/// Returns the text of each call of one of the `macros` in `code`.
pub fn calls(code: TokenStream, macros: Macros) -> Vec<String> {
    let mut found: Vec<String> = Vec::new();
    for at in Cursor::each(&listed(code)) {
        let is_named = macros.0.iter().any(|name| at.is(0, name));
        // An import may rename one of the macros with `as`. But `include as u8`, with no `::`
        // before it, is the cast of a variable named `include`.
        let is_renamed = at.is(1, "as") && (at.is_separator(-2) || !at.is(0, "include"));
        match (at.token(), at.get(2)) {
            (TokenTree::Group(group), _) => found.extend(calls(group.stream(), macros)),
            (name, Some(arguments)) if is_named && at.calls_macro() => {
                found.push(format!("{name}!{}", minified(arguments.clone().into()).trim_end()))
            }
            (name, _) if is_named && is_renamed => found.push(format!("{name}!")),
            _ => {}
        }
    }
    found
}
