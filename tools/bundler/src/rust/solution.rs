//! Points the solution's paths to the crates in the bundle. This edits the solution as text, so its
//! comments and layout survive.

use super::tokens::{
    edited, extern_crates_in, listed, modules_in, tokenize, top_modules_in, Cursor, Edit,
};
use anyhow::Result;
use proc_macro2::TokenTree;
use std::collections::{BTreeMap, BTreeSet};

/// The crates that a solution uses, each with the macros that it exports.
pub type Used<'a> = BTreeMap<String, &'a BTreeSet<String>>;

/// Returns the text with its paths pointing into the module `home`. A path such as `a::b` at the top
/// level stays as it is written. For such paths to work, the caller must import the returned crates
/// at the top level.
pub fn relocated(text: &str, home: &str, used: &Used) -> Result<(String, BTreeSet<String>)> {
    let tokens = listed(tokenize(text)?);
    let externs = || extern_crates_in(&tokens);
    let renamed = externs().filter(|at| used.keys().any(|name| at.is(-2, name)));
    let aliases = renamed.map(|at| at.token().to_string()).collect();
    let mut paths = Paths {
        home,
        used,
        aliases,
        macros: BTreeMap::new(),
        edits: Vec::new(),
        imports: BTreeSet::new(),
    };
    paths.visit(&tokens, true, &top_modules_in(&tokens));
    // The caller must not import a crate that has an `extern crate` statement, because that
    // statement has been turned into an import already.
    paths.imports.retain(|name| !externs().any(|at| at.is(0, name)));
    Ok((edited(text.to_owned(), paths.edits), paths.imports))
}

struct Paths<'a> {
    home: &'a str,
    used: &'a Used<'a>,
    /// The new names from each `extern crate NAME as NEW` at the top level. Every module sees them.
    aliases: Vec<String>,
    /// The macros that `#[macro_use] extern crate` has brought in, each with its crate.
    macros: BTreeMap<String, String>,
    edits: Vec<Edit>,
    imports: BTreeSet<String>,
}

impl Paths<'_> {
    fn visit(&mut self, tokens: &[TokenTree], at_top: bool, hidden: &[String]) {
        for at in Cursor::each(tokens) {
            match at.token() {
                // The paths in the braces of `use a::{...}` are relative to `a`, so none of them
                // starts with a crate's name.
                TokenTree::Group(_) if at.is_separator(-2) && at.is_block(0) => {}
                TokenTree::Group(group) => {
                    let inner = listed(group.stream());
                    if at.is(-2, "mod") {
                        self.visit(&inner, false, &modules_in(&inner));
                    } else {
                        // A macro that is defined at the top level may be called in a module, so
                        // the paths in its body must be complete.
                        self.visit(&inner, at_top && !at.is(-3, "macro_rules"), hidden);
                    }
                }
                TokenTree::Ident(ident) => self.ident(ident.to_string(), at, at_top, hidden),
                _ => {}
            }
        }
    }

    fn ident(&mut self, name: String, at: Cursor, at_top: bool, hidden: &[String]) {
        let start =
            |offset: isize| at.get(offset).map_or(0, |token| token.span().byte_range().start);
        let prefix = format!("crate::{}::", self.home);
        if at.is(-2, "macro_rules") {
            self.macros.remove(&name);
        } else if at.calls_macro() && !at.is_separator(-2) {
            let from = self.macros.get(&name);
            self.edits.extend(from.map(|from| (start(0)..start(0), format!("{prefix}{from}::"))));
        }
        // An alias is defined at the top level, by the `use` that replaces its `extern crate`.
        // Other modules, and paths that start with `::`, must reach the alias through `crate::`.
        if self.aliases.contains(&name) {
            if at.starts_global_path() {
                self.edits.push((start(-2)..start(0), "crate::".to_owned()));
            } else if !at_top && (at.starts_path() || at.is(-1, "use")) && !hidden.contains(&name) {
                self.edits.push((start(0)..start(0), "crate::".to_owned()));
            }
            return;
        }
        if !self.used.contains_key(&name) {
            return;
        }
        if at.is(-2, "extern") && at.is(-1, "crate") {
            let macro_use = at.is(-4, "#")
                && at.get(-3).is_some_and(|it| it.to_string().starts_with("[macro_use"));
            // A public import gets no `#[allow(unused_imports)]`. It does not need the attribute,
            // and the attribute would come after the `pub`, which is a syntax error.
            let is_public = at.is(-3, "pub") || at.is(-4, "pub");
            let allow = if is_public { "" } else { "#[allow(unused_imports)] " };
            if macro_use {
                self.macros.extend(self.used[&name].iter().map(|it| (it.clone(), name.clone())));
            }
            let first = start(if macro_use { -4 } else { -2 });
            self.edits.push((first..start(0), format!("{allow}use {prefix}")));
        } else if at.starts_global_path() {
            self.edits.push((start(-2)..start(0), prefix));
        } else if (at.starts_path() || at.is(-1, "use")) && !hidden.contains(&name) {
            if at_top && at.starts_path() {
                self.imports.insert(name);
            } else {
                self.edits.push((start(0)..start(0), prefix));
            }
        }
    }
}
