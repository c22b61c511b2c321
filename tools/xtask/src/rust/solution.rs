//! The solution, kept as text so that its comments and layout survive.

use super::load::{module_file, read, tokenize};
use super::tokens::{listed, modules_in, At};
use anyhow::{bail, Context, Result};
use proc_macro2::{TokenStream, TokenTree};
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::path::Path;

/// A range of the text, and what to put there.
pub type Edit = (Range<usize>, String);

/// The crates that a solution uses, each with the macros that it exports.
pub type Used<'a> = BTreeMap<String, &'a BTreeSet<String>>;

pub struct Solution {
    pub text: String,
}

impl Solution {
    /// Reads a solution, with the files of its modules in place of their `mod name;` lines.
    pub fn read(path: &Path) -> Result<Self> {
        Ok(Self { text: with_modules(path, parent(path))? })
    }

    pub fn tokens(&self) -> Result<TokenStream> {
        tokenize(&self.text)
    }

    /// The text with its paths pointing into the module `home`. The top level stays as written, and
    /// instead needs the crates that are returned imported there.
    pub fn relocated(&self, home: &str, used: &Used) -> Result<(String, BTreeSet<String>)> {
        let tokens = listed(self.tokens()?);
        let mut paths = Paths {
            home,
            used,
            macros: BTreeMap::new(),
            edits: Vec::new(),
            imports: BTreeSet::new(),
        };
        paths.visit(&tokens, true, &modules_in(&tokens));
        Ok((edited(self.text.clone(), paths.edits), paths.imports))
    }
}

fn parent(path: &Path) -> &Path {
    path.parent().unwrap_or(Path::new(""))
}

pub fn edited(mut text: String, mut edits: Vec<Edit>) -> String {
    edits.sort_by_key(|(range, _)| range.start);
    for (range, replacement) in edits.into_iter().rev() {
        text.replace_range(range, &replacement);
    }
    text
}

fn with_modules(path: &Path, folder: &Path) -> Result<String> {
    let text = read(path)?;
    let mut edits: Vec<Edit> = Vec::new();
    let tokens = tokenize(&text).with_context(|| path.display().to_string())?;
    find_modules(tokens, parent(path), folder, &mut edits)?;
    Ok(edited(text, edits))
}

/// `#[path]` is relative to `here`; other modules have their files in `folder`.
fn find_modules(
    stream: TokenStream,
    here: &Path,
    folder: &Path,
    edits: &mut Vec<Edit>,
) -> Result<()> {
    let mut stated_path: Option<String> = None;
    for at in At::each(&listed(stream)) {
        let name = || at.get(-1).map(ToString::to_string).unwrap_or_default();
        match at.token() {
            TokenTree::Group(body) if at.is(-2, "mod") => {
                let folder = folder.join(stated_path.take().unwrap_or_else(name));
                find_modules(body.stream(), &folder, &folder, edits)?
            }
            TokenTree::Group(group) => match &listed(group.stream())[..] {
                [key, _, TokenTree::Literal(path)]
                    if at.is(-1, "#") && key.to_string() == "path" =>
                {
                    stated_path = Some(syn::parse_str::<syn::LitStr>(&path.to_string())?.value())
                }
                _ => find_modules(group.stream(), here, folder, edits)?,
            },
            semicolon if at.is(0, ";") && at.is(-2, "mod") => {
                let text = match stated_path.take().map(|path| here.join(path)) {
                    Some(file) => with_modules(&file, parent(&file))?,
                    None => with_modules(&module_file(folder, &name()), &folder.join(name()))?,
                };
                edits
                    .push((semicolon.span().byte_range(), format!(" {{\n{}\n}}", text.trim_end())));
            }
            name if at.calls_macro()
                && ["include", "include_str", "include_bytes"].iter().any(|it| at.is(0, it)) =>
            {
                bail!("cannot bundle `{name}!`: the judge will not have the file")
            }
            _ => {}
        }
    }
    Ok(())
}

struct Paths<'a> {
    home: &'a str,
    used: &'a Used<'a>,
    /// The macros that `#[macro_use] extern crate` has brought in, each with its crate.
    macros: BTreeMap<String, String>,
    edits: Vec<Edit>,
    imports: BTreeSet<String>,
}

impl Paths<'_> {
    fn visit(&mut self, tokens: &[TokenTree], at_top: bool, hidden: &[String]) {
        for at in At::each(tokens) {
            match at.token() {
                TokenTree::Group(group) => {
                    let inner = listed(group.stream());
                    if at.is(-2, "mod") {
                        self.visit(&inner, false, &modules_in(&inner));
                    } else {
                        // A macro of the top level may be called in a module.
                        self.visit(&inner, at_top && !at.is(-3, "macro_rules"), hidden);
                    }
                }
                TokenTree::Ident(ident) => self.ident(ident.to_string(), at, at_top, hidden),
                _ => {}
            }
        }
    }

    fn ident(&mut self, name: String, at: At, at_top: bool, hidden: &[String]) {
        let start =
            |offset: isize| at.get(offset).map_or(0, |token| token.span().byte_range().start);
        let prefix = format!("crate::{}::", self.home);
        if at.is(-2, "macro_rules") {
            self.macros.remove(&name);
        } else if at.calls_macro() && !at.is_separator(-2) {
            let from = self.macros.get(&name);
            self.edits.extend(from.map(|from| (start(0)..start(0), format!("{prefix}{from}::"))));
        }
        if !self.used.contains_key(&name) {
            return;
        }
        if at.is(-2, "extern") && at.is(-1, "crate") {
            let macro_use = at.is(-4, "#")
                && at.get(-3).is_some_and(|it| it.to_string().starts_with("[macro_use"));
            if macro_use {
                self.macros.extend(self.used[&name].iter().map(|it| (it.clone(), name.clone())));
            }
            let first = start(if macro_use { -4 } else { -2 });
            self.edits.push((first..start(0), format!("#[allow(unused_imports)] use {prefix}")));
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
