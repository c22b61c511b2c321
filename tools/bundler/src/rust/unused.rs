//! Taking out the imports that a solution never uses, such as those of a template.
//!
//! Whether a trait or a `*` is used depends on types, so only the compiler can tell.

use super::cfg;
use super::tokens::{edited, flattened, tokenize, At, Edit};
use crate::crates::Crates;
use crate::submit::rustc;
use anyhow::Result;
use itertools::Itertools;
use runner::Workspace;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::ops::Range;
use std::path::PathBuf;
use syn::spanned::Spanned;
use syn::visit_mut::{self, VisitMut};
use syn::{Item, UseTree};

/// `text` less its unused imports from the crates `named`. Where the compiler cannot tell, as when
/// the solution has an error, all stay.
pub fn without_imports(
    workspace: &Workspace,
    crates: &Crates,
    named: &[String],
    text: &str,
) -> Result<String> {
    let tokens = tokenize(text)?;
    let Ok(mut file) = syn::parse2::<syn::File>(tokens.clone()) else { return Ok(text.to_owned()) };
    let mut imports = Imports { text, named, leaves: Vec::new(), statements: Vec::new() };
    imports.visit_file_mut(&mut file);
    let all = flattened(cfg::settle(tokens.clone(), &[]));
    let words = At::each(&all).filter(|at| !at.is_member()).counts_by(|at| at.token().to_string());
    let is_named_again =
        |leaf: &Leaf| leaf.name.as_ref().is_some_and(|name| words.get(name) > Some(&1));
    // Asking takes seconds the first time. And code for another machine may use any import.
    let mut unused: Vec<Range<usize>> = Vec::new();
    if !imports.leaves.iter().all(is_named_again) && !cfg::tests_the_machine(tokens) {
        let options = libraries(workspace, crates, named)?;
        unused = unused_places(text, &options, "on")?;
        if words.contains_key("debug_assertions") {
            let also = unused_places(text, &options, "off")?;
            unused.retain(|place| also.contains(place));
        }
    }
    // rustc points at a group of imports, at one import, or at its path alone.
    let is_unused = |Leaf { place, .. }: &Leaf| {
        unused.iter().any(|it| it.contains(&place.start) || place.contains(&(it.end - 1)))
    };
    let mut edits: Vec<Edit> = Vec::new();
    for statement in &imports.statements {
        let leaves = imports.leaves.iter().filter(|leaf| statement.contains(&leaf.place.start));
        if leaves.clone().all(is_unused) {
            let starts_line = statement.start == 0 || text[..statement.start].ends_with('\n');
            let has_own_line = starts_line && text[statement.end..].starts_with('\n');
            edits.push((statement.start..statement.end + usize::from(has_own_line), String::new()));
        } else {
            edits.extend(leaves.filter(|leaf| is_unused(leaf)).map(|leaf| {
                let after = &text[leaf.place.end..];
                let rest = after.trim_start().strip_prefix(',').map_or(after, str::trim_start);
                (leaf.place.start..text.len() - rest.len(), String::new())
            }));
        }
    }
    Ok(edited(text.to_owned(), edits))
}

/// rustc's options for a program that uses these crates, which cargo checks first.
fn libraries(workspace: &Workspace, crates: &Crates, named: &[String]) -> Result<Vec<String>> {
    let mut cargo = workspace.cargo();
    cargo.args(["check", "--quiet", "--lib", "--message-format=json"]);
    cargo.args(named.iter().map(|key| format!("--package={}", crates.all[key].id)));
    let mut files: BTreeMap<String, PathBuf> = BTreeMap::new();
    let mut options: BTreeSet<String> = BTreeSet::new();
    for message in messages(&cargo.output()?.stdout) {
        let is_build_script = message["target"]["kind"].contains("custom-build");
        if let Some(file) = message["filenames"][0].as_str().filter(|_| !is_build_script) {
            let file = PathBuf::from(file);
            options.insert(format!("-Ldependency={}", file.with_file_name("").display()));
            files.insert(message["package_id"].to_string(), file);
        }
    }
    options.extend(named.iter().filter_map(|key| {
        Some(format!("--extern={key}={}", files.get(&crates.all[key].id)?.display()))
    }));
    options.insert(format!("--edition={}", crates.all[&crates.library].edition));
    Ok(options.into_iter().collect())
}

/// The parts of `text` that rustc's lint `unused_imports` points at.
fn unused_places(text: &str, options: &[String], debug: &str) -> Result<Vec<Range<usize>>> {
    let folder = tempfile::tempdir()?;
    let source = folder.path().join("solution.rs");
    fs::write(&source, text)?;
    let mut rustc = rustc();
    rustc.arg(&source).args(options).arg(format!("-Cdebug-assertions={debug}"));
    rustc.args(["--error-format=json", "--cap-lints=allow", "--force-warn=unused_imports"]);
    let output = rustc.args(["--emit=metadata", "--out-dir"]).arg(folder.path()).output()?;
    let mut places: Vec<Range<usize>> = Vec::new();
    for message in messages(&output.stderr) {
        if output.status.success() && message["code"]["code"] == "unused_imports" {
            let spans = message["spans"].members();
            let own = spans.filter(|span| span["file_name"].as_str() == source.to_str());
            places.extend(own.filter_map(|span| {
                Some(span["byte_start"].as_usize()?..span["byte_end"].as_usize()?)
            }));
        }
    }
    Ok(places)
}

fn messages(output: &[u8]) -> Vec<jzon::JsonValue> {
    String::from_utf8_lossy(output).lines().filter_map(|line| jzon::parse(line).ok()).collect()
}

/// One thing that is imported.
struct Leaf {
    /// What the solution calls it. A `*`, a `_` and a `#[macro_use]` have no name.
    name: Option<String>,
    /// All of it that follows the last brace or comma.
    place: Range<usize>,
}

/// The imports from the crates `named`.
struct Imports<'a> {
    text: &'a str,
    named: &'a [String],
    leaves: Vec<Leaf>,
    statements: Vec<Range<usize>>,
}

impl Imports<'_> {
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

    fn add(&mut self, tree: &UseTree, place: Range<usize>) {
        let name = match tree {
            UseTree::Path(path) => return self.add(&path.tree, place),
            UseTree::Group(group) => {
                return group.items.iter().for_each(|it| self.add(it, it.span().byte_range()))
            }
            UseTree::Name(leaf) => Some(leaf.ident.to_string()),
            UseTree::Rename(leaf) => Some(leaf.rename.to_string()),
            UseTree::Glob(_) => None,
        };
        let name = name.filter(|name| name != "_" && name != "self");
        self.leaves.push(Leaf { name, place });
    }
}

impl VisitMut for Imports<'_> {
    fn visit_item_mut(&mut self, item: &mut Item) {
        match &*item {
            Item::Use(import) if self.is_from_crate(&import.tree) => {
                self.add(&import.tree, import.tree.span().byte_range());
                self.statements.push(item.span().byte_range());
            }
            // The crate stays in reach without this statement, except as `crate::NAME`.
            Item::ExternCrate(import)
                if import.rename.is_none()
                    && self.named.iter().any(|it| import.ident == it)
                    && !self.text.contains(&format!("::{}", import.ident)) =>
            {
                let attribute = import.attrs.iter().find(|it| it.path().is_ident("macro_use"));
                let place = attribute.map(|attribute| attribute.span().byte_range());
                self.leaves.extend(place.map(|place| Leaf { name: None, place }));
                self.statements.push(item.span().byte_range());
            }
            _ => visit_mut::visit_item_mut(self, item),
        }
    }
}
