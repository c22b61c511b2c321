//! Removes the imports that a solution never uses, such as those of a template.
//!
//! Whether an imported trait or a glob import (`*`) is used depends on types, so only the compiler
//! can tell. The compiler checks only the code for this machine. So imported traits and glob
//! imports stay if the solution has a `cfg` that may select other code on another machine.

use super::cfg;
use super::compiler::check;
use super::imports::{leaves, Leaf};
use super::load::macro_use;
use super::names::Names;
use super::tokens::{deletion, edited, flattened, tokenize, Edit};
use crate::crates::Crates;
use crate::language::rustc;
use anyhow::{anyhow, Error, Result};
use itertools::Itertools;
use runner::project::cargo::{self, Build};
use runner::Workspace;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::path::PathBuf;
use syn::spanned::Spanned;
use syn::visit_mut::{self, VisitMut};
use syn::{Item, UseTree};

/// The imports that are unused on this machine, but stay because another machine may use them.
#[derive(Default)]
pub struct KeptImports {
    paths: Vec<String>,
    /// The solution's first `cfg` whose value may depend on the machine.
    cfg: String,
}

impl KeptImports {
    /// Adds a list of the kept imports to `refusal`, the error that says why the solution cannot be
    /// bundled. The kept imports may be the cause of that error.
    pub fn explain(&self, refusal: Error) -> Error {
        if self.paths.is_empty() {
            return refusal;
        }
        anyhow!(
            "{refusal:#}\nThese imports are unused on this machine: {}. They stay because the \
             solution has `{}`, so another machine may use them. Delete those that none uses.",
            self.paths.join(", "),
            self.cfg,
        )
    }
}

/// Returns `text` without its unused imports from the crates `named`. If the compiler cannot tell
/// which those are, as when the solution has an error, all imports stay.
pub fn without_imports(
    workspace: &Workspace,
    crates: &Crates,
    named: &[String],
    text: &str,
) -> Result<(String, KeptImports)> {
    let tokens = tokenize(text)?;
    let words = flattened(tokens.clone()).iter().map(ToString::to_string).collect();
    let mut imports = Imports { text, words, named, leaves: Vec::new(), statements: Vec::new() };
    if let Ok(mut file) = syn::parse2::<syn::File>(tokens.clone()) {
        imports.visit_file_mut(&mut file);
    }
    let deletions = imports.statements.iter().map(|it| (it.clone(), String::new())).collect();
    let rest = Names::of(cfg::evaluate(tokenize(&edited(text.to_owned(), deletions))?, &[]));
    let is_named_again = |leaf: &Leaf| leaf.name.as_ref().is_some_and(|name| rest.mentions(name));
    // The compiler takes seconds the first time, so it runs only if some import looks unused.
    if imports.leaves.iter().all(is_named_again) {
        return Ok((imports.without(&[]), KeptImports::default()));
    }

    let options = libraries(workspace, crates, named)?;
    let mut unused: Vec<&Leaf> = imports.leaves.iter().collect();
    let builds = if text.contains("debug_assertions") { &["on", "off"][..] } else { &["on"] };
    for debug_assertions in builds {
        let places = unused_places(text, &options, debug_assertions)?;
        // rustc points at a group of imports, at one import, or at its path alone.
        unused.retain(|Leaf { place, .. }| {
            places.iter().any(|it| it.contains(&place.start) || place.contains(&(it.end - 1)))
        });
    }
    let mut kept = KeptImports::default();
    if let Some(cfg) = cfg::about_the_machine(tokens) {
        let unnamed = unused.iter().filter(|leaf| leaf.name.is_some() && !is_named_again(leaf));
        let needless = without_traits(unnamed.copied().collect(), &options)?;
        let staying = unused.iter().filter(|leaf| !needless.contains(leaf));
        kept = KeptImports { paths: staying.map(|leaf| leaf.path.join("::")).collect(), cfg };
        unused = needless;
    }
    Ok((imports.without(&unused), kept))
}

/// Has cargo check the crates `named`, and returns rustc's options for a program that uses them.
fn libraries(workspace: &Workspace, crates: &Crates, named: &[String]) -> Result<Vec<String>> {
    let mut options: BTreeSet<String> = BTreeSet::new();
    // rustc runs a procedural macro, so such a crate must be built and not only checked.
    let verb = |key: &&String| if crates.all[*key].is_proc_macro { "build" } else { "check" };
    for (verb, keys) in named.iter().into_group_map_by(verb) {
        let mut cargo = cargo::command(workspace, verb);
        cargo
            .arg("--lib")
            .args(keys.iter().map(|&key| format!("--package={}", crates.all[key].id)));
        let mut files: BTreeMap<String, PathBuf> = BTreeMap::new();
        for artifact in Build::by_time_stamps(&mut cargo, &workspace.root)?.artifacts {
            if let Some(file) = artifact.files.first().filter(|_| !artifact.is_build_script) {
                options.insert(format!("-Ldependency={}", file.with_file_name("").display()));
                files.insert(artifact.package, file.clone());
            }
        }
        options.extend(keys.into_iter().filter_map(|key| {
            Some(format!("--extern={key}={}", files.get(&crates.all[key].id)?.display()))
        }));
    }
    options.insert(format!("--edition={}", crates.all[&crates.library].edition));
    Ok(options.into_iter().collect())
}

/// The parts of `text` that rustc's lint `unused_imports` points at.
fn unused_places(text: &str, options: &[String], debug: &str) -> Result<Vec<Range<usize>>> {
    let mut rustc = rustc();
    rustc.args(options).arg(format!("-Cdebug-assertions={debug}"));
    let checked = check(rustc.args(["--cap-lints=allow", "--force-warn=unused_imports"]), text)?;
    Ok(if checked.succeeded { checked.places("unused_imports") } else { Vec::new() })
}

/// Returns the `leaves` that are not traits. To find them, this function uses each leaf as a trait
/// bound, and checks which bounds rustc rejects. A trait may be in use even if no code names it,
/// because code can call its methods.
fn without_traits<'a>(leaves: Vec<&'a Leaf>, options: &[String]) -> Result<Vec<&'a Leaf>> {
    let mut probe = "fn main() {}\n".to_owned();
    let mut lines: Vec<(Range<usize>, &Leaf)> = Vec::new();
    for (index, leaf) in leaves.into_iter().enumerate() {
        let start = probe.len();
        let path = leaf.path.join("::");
        probe += &format!("use {path} as Item{index}; fn bound{index}<T: Item{index}>() {{}}\n");
        lines.push((start..probe.len(), leaf));
    }
    let checked = check(rustc().args(options), &probe)?;
    // These errors say "expected trait, found something else" and "cannot find trait".
    let errors = [checked.places("E0404"), checked.places("E0405")].concat();
    lines.retain(|(line, _)| errors.iter().any(|error| line.contains(&error.start)));
    Ok(lines.into_iter().map(|(_, leaf)| leaf).collect())
}

/// The solution's imports from the crates `named`.
struct Imports<'a> {
    text: &'a str,
    /// Every token of the text.
    words: Vec<String>,
    named: &'a [String],
    /// The `#[macro_use]` of an `extern crate` also counts as a leaf, which gives no name.
    leaves: Vec<Leaf>,
    statements: Vec<Range<usize>>,
}

impl Imports<'_> {
    /// Returns the solution without the `unused` leaves. If a statement has no leaf left, the whole
    /// statement is removed.
    fn without(&self, unused: &[&Leaf]) -> String {
        let text = self.text;
        let mut edits = Vec::<Edit>::new();
        for statement in &self.statements {
            let leaves = self.leaves.iter().filter(|leaf| statement.contains(&leaf.place.start));
            if leaves.clone().all(|leaf| unused.contains(&leaf)) {
                edits.push(deletion(text, statement.clone()));
            } else {
                edits.extend(leaves.filter(|leaf| unused.contains(leaf)).map(|leaf| {
                    let after = &text[leaf.place.end..];
                    let rest = after.trim_start().strip_prefix(',').map_or(after, str::trim_start);
                    (leaf.place.start..text.len() - rest.len(), String::new())
                }));
            }
        }
        edited(text.to_owned(), edits)
    }

    /// This looks at the root of the tree, since an import such as `use num::{};` has no leaf.
    fn is_from_crate(&self, tree: &UseTree) -> bool {
        let root = match tree {
            UseTree::Path(path) => &path.ident,
            UseTree::Name(leaf) => &leaf.ident,
            UseTree::Rename(leaf) => &leaf.ident,
            UseTree::Group(group) => return group.items.iter().any(|it| self.is_from_crate(it)),
            UseTree::Glob(_) => return false,
        };
        self.named.iter().any(|name| root == name)
    }
}

impl VisitMut for Imports<'_> {
    fn visit_item_mut(&mut self, item: &mut Item) {
        match &*item {
            Item::Use(import) if self.is_from_crate(&import.tree) => {
                self.leaves.extend(leaves(&import.tree));
                self.statements.push(item.span().byte_range());
            }
            Item::ExternCrate(import) if self.named.iter().any(|it| import.ident == it) => {
                let name = &import.ident;
                let is_needed = match &import.rename {
                    Some((_, new)) => self.words.iter().filter(|&it| *new == it).count() > 1,
                    // A path can start with the crate's name without this statement. The statement
                    // matters only for `crate::NAME`, and beside a module of the same name.
                    None => {
                        ["::", "mod "].iter().any(|it| self.text.contains(&format!("{it}{name}")))
                    }
                };
                if !is_needed {
                    self.leaves.extend(macro_use(import).map(|attribute| Leaf {
                        path: vec![format!("#[macro_use] extern crate {name}")],
                        name: None,
                        place: attribute.span().byte_range(),
                    }));
                    self.statements.push(item.span().byte_range());
                }
            }
            _ => visit_mut::visit_item_mut(self, item),
        }
    }
}
