//! Reads a source file together with the files of its modules, found as rustc finds them.

use super::cfg;
use super::tokens::{edited, listed, tokenize, Cursor, Edit};
use anyhow::{ensure, Context, Result};
use fs_err as fs;
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use runner::project::judges_build::CFGS;
use std::cell::RefCell;
use std::path::{Path, PathBuf};

/// The greatest depth of nested module files. Only a `#[path]` that leads back to its own file goes
/// deeper.
const MAX_DEPTH: usize = 64;

/// This text replaces a module whose file depends on the judge's machine. It makes the bundle fail
/// to compile, with advice.
const UNDECIDED: &str = " { compile_error!(\"cannot bundle a `path` under this `cfg_attr`: \
    write one `mod` with #[cfg] and #[path] for each choice\"); }";

/// The text of a crate's top file, with the text of each module in place of its `mod name;`. The
/// judge's `cfg`s are resolved in it.
///
/// If a module's file is missing, its `mod name;` stays. A `cfg` may turn the module off, and
/// otherwise rustc reports the error.
pub fn read(path: &Path, features: &[String]) -> Result<String> {
    Reader { features, depth: 0, files: &RefCell::default() }.file(path, &path.with_file_name(""))
}

/// The files that [`read`] reads.
pub fn files(path: &Path, features: &[String]) -> Result<Vec<PathBuf>> {
    let files = RefCell::default();
    Reader { features, depth: 0, files: &files }.file(path, &path.with_file_name(""))?;
    Ok(files.into_inner())
}

#[derive(Clone, Copy)]
struct Reader<'a> {
    features: &'a [String],
    depth: usize,
    files: &'a RefCell<Vec<PathBuf>>,
}

impl Reader<'_> {
    fn file(self, path: &Path, folder: &Path) -> Result<String> {
        let name = path.display();
        ensure!(self.depth < MAX_DEPTH, "{name} is a module of itself");
        let text = fs::read_to_string(path)?;
        let mut text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        self.files.borrow_mut().push(path.to_owned());
        let mut tokens = tokenize(&text).with_context(|| name.to_string())?;
        if CFGS.iter().any(|cfg| text.contains(cfg)) {
            text = edited(text, cfg::judges_resolved(tokens, false));
            tokens = tokenize(&text)?;
        }
        let mut edits: Vec<Edit> = Vec::new();
        let here = path.with_file_name("");
        Self { depth: self.depth + 1, ..self }.find(tokens, &here, folder, &mut edits)?;
        Ok(edited(text, edits))
    }

    /// Adds an edit for each `mod name;` in `stream`, which puts the module's text there. A
    /// `#[path]` is relative to `here`. The files of other modules are in `folder`.
    fn find(
        self,
        stream: TokenStream,
        here: &Path,
        folder: &Path,
        edits: &mut Vec<Edit>,
    ) -> Result<()> {
        let mut stated: Option<String> = None;
        let mut is_undecided = false;
        for at in Cursor::each(&listed(stream)) {
            let inner_folder = || {
                let name = at.get(-1).map(ToString::to_string).unwrap_or_default();
                folder.join(name.trim_start_matches("r#"))
            };
            match at.token() {
                TokenTree::Group(body) if at.is(-2, "mod") => {
                    let folder = stated.take().map_or_else(inner_folder, |path| here.join(path));
                    self.find(body.stream(), &folder, &folder, edits)?
                }
                TokenTree::Group(group)
                    if at.is(-1, "#") && group.delimiter() == Delimiter::Bracket =>
                {
                    for (path, holds) in self.stated_paths(&listed(group.stream())) {
                        is_undecided |= holds.is_none();
                        stated = stated.or((holds == Some(true)).then_some(path));
                    }
                }
                TokenTree::Group(group) => self.find(group.stream(), here, folder, edits)?,
                semicolon if at.is(0, ";") && at.is(-2, "mod") => {
                    let (file, folder) = match stated.take().map(|path| here.join(path)) {
                        Some(file) => (file.clone(), file.with_file_name("")),
                        None => {
                            let single = inner_folder().with_extension("rs");
                            let nested = inner_folder().join("mod.rs");
                            (if single.exists() { single } else { nested }, inner_folder())
                        }
                    };
                    if std::mem::take(&mut is_undecided) {
                        edits.push((semicolon.span().byte_range(), UNDECIDED.to_owned()));
                    } else if file.exists() {
                        let body = format!(" {{\n{}\n}}", self.file(&file, &folder)?.trim_end());
                        edits.push((semicolon.span().byte_range(), body));
                    }
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Returns the files that a `path` or `cfg_attr` attribute names. Each comes with the value of
    /// its condition, or with `None` if that is unknown.
    fn stated_paths(self, attribute: &[TokenTree]) -> Vec<(String, Option<bool>)> {
        match attribute {
            [key, _, path] if key.to_string() == "path" => {
                let path = syn::parse2::<syn::LitStr>(path.clone().into());
                path.into_iter().map(|path| (path.value(), Some(true))).collect()
            }
            [key, TokenTree::Group(list)] if key.to_string() == "cfg_attr" => {
                let list = listed(cfg::evaluate_predicates(list.stream(), self.features));
                let paths = cfg::arguments(&list).skip(1).flat_map(|it| self.stated_paths(it));
                paths.map(|(path, _)| (path, cfg::holds(&list))).collect()
            }
            _ => Vec::new(),
        }
    }
}
