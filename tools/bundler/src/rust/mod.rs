//! Makes the file for `just bundle`. The file has the solution as it was written, followed by the
//! real sources of the crates that the solution uses. Those sources are pruned to the items that
//! the solution can reach.
//!
//! `modules` reads the files of a solution or a crate. `dead_code` removes the solution's tests, and
//! `unused` removes its unused imports. `load` parses a crate, and `names` collects the names that a
//! piece of code mentions. `reach` finds all the names that are in use, and calls `prune` to remove
//! the items with other names. `relocate` turns each crate into a module, and `solution` rewrites
//! the solution's paths so that they lead to those modules. `attributes` expands proconio's
//! procedural macros. Pruning by name is a heuristic, so `build` compiles every bundle, and it is
//! run before the user gets it.

mod attributes;
mod build;
mod cfg;
mod compiler;
mod dead_code;
mod imports;
mod load;
mod macros;
mod modules;
mod names;
mod print;
mod prune;
mod reach;
mod refusals;
mod relocate;
mod solution;
mod tokens;
mod too_large;
mod unused;
mod version;

use crate::crates::{licence, Crates};
use crate::language::{size, Language, Source};
use anyhow::{bail, Result};
use build::Build;
use fs_err as fs;
use itertools::Itertools;
use names::{Name, Names};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use reach::{Kept, Sources};
use refusals::{Part, ENV, INCLUDES};
use runner::project::{limits::Limits, temporary};
use runner::{Run, Workspace};
use std::path::{Path, PathBuf};
use tempfile::TempDir;
use tokens::tokenize;
use unused::KeptImports;

const END_OF_SOLUTION: &str = "The solution ends here. Below is what it uses of its libraries.";
/// The name suits Windows, and other systems ignore its extension.
const PROGRAM: &str = "program.exe";

/// How the message starts when a generated file does not compile.
pub const OUR_FAULT: &str = "this is the bundler's fault, not yours: the solution compiles, but \
    the file made from it does not. The first error is:";

/// What `just bundle-c` must compile for a solution.
pub struct Needs {
    /// The solution as one file, without its unused imports. It is `None` if no import was removed.
    pub text: Option<String>,
    /// The crates that the solution names. If it names the library, the crates that the library
    /// names are here too.
    pub crates: Vec<String>,
    pub kept: KeptImports,
}

pub fn needs(workspace: &Workspace, crates: &Crates, source: &Path) -> Result<Needs> {
    let written = modules::read(source, &[])?;
    let (text, kept) = without_unused_imports(workspace, crates, &written)?;
    let names = names_outside_tests(&text)?;
    let mut library = Names::default();
    if names.has_crate(&crates.library) {
        let items = load::load(crates, &crates.library)?.items;
        library = Names::of(quote!(#(#items)*));
    }
    let is_named =
        |name: &String| names.has_crate(name) || library.has_crate_and_no_such_module(name);
    let crates = crates.visible().into_iter().filter(is_named).collect();
    Ok(Needs { text: (text != written).then_some(text), crates, kept })
}

fn without_unused_imports(
    workspace: &Workspace,
    crates: &Crates,
    solution: &str,
) -> Result<(String, KeptImports)> {
    let tokens = tokenize(solution)?;
    // A solution that includes files compiles only in its own folder, so it must stay as it is.
    if !refusals::calls(tokens.clone(), INCLUDES).is_empty() {
        return Ok((solution.to_owned(), KeptImports::default()));
    }
    unused::without_imports(workspace, crates, &named_by(crates, &Names::of(tokens)), solution)
}

fn names_outside_tests(solution: &str) -> Result<Names> {
    Ok(Names::of(cfg::evaluate(tokenize(solution)?, &[])))
}

/// The crates that a solution names.
fn named_by(crates: &Crates, solution: &Names) -> Vec<String> {
    crates.visible().into_iter().filter(|name| solution.has_crate(name)).collect()
}

pub struct Bundler {
    workspace: Workspace,
    crates: Crates,
    sources: Sources,
    /// The folder with the program of the latest file.
    folder: TempDir,
    /// Whether a file may need a newer Rust than any judge has.
    unchecked: bool,
}

impl Language for Bundler {
    const EXTENSION: &str = "rs";
    const LIMIT: usize = 64_000;
    const USUAL_LIMITS: Limits = Limits::USUAL;
    const STACK: Option<u64> = None;
    const MUST_AGREE: bool = false;

    fn advice(&self, _: &Run) -> &'static str {
        "A judge compiles the file without cargo, so look for code that depends on cargo's variables. \
         If several answers are right, say so in judge.toml: see docs/judging.md."
    }

    fn source(&mut self, problem: &str, limit: usize) -> Result<Source> {
        let root = self.workspace.source(problem);
        let written = dead_code::without_dead_code(&modules::read(&root, &[])?)?;
        let (text, kept) = without_unused_imports(&self.workspace, &self.crates, &written)?;
        let (text, parts) =
            self.bundle(&text, &root, limit).map_err(|error| kept.explain(error))?;
        let build = Build::new(&text, &parts, &self.folder.path().join(PROGRAM))?;
        if !build.own.succeeded {
            bail!("{}\n{}", cause(&build, &parts)?, build.own.first_error());
        }
        let note = build.note(&text, &parts, self.unchecked)?;
        Ok(Source { text, note, how_to_shrink: "See docs/submitting.md" })
    }

    /// `source` has compiled the program already, since the result line depends on what rustc says.
    fn program(&self, _: &Source) -> Result<Option<PathBuf>> {
        Ok(Some(self.folder.path().join(PROGRAM)))
    }
}

impl Bundler {
    pub fn new(workspace: &Workspace, unchecked: bool) -> Result<Self> {
        Ok(Self {
            workspace: workspace.clone(),
            crates: Crates::of(workspace)?,
            sources: Sources::default(),
            unchecked,
            folder: temporary::folder_in(&workspace.root.join("target"))?,
        })
    }

    /// Returns the solution `text` from the file `root`, followed by what it uses of its crates. Also
    /// returns the parts of that file, with the solution first.
    fn bundle(&mut self, text: &str, root: &Path, limit: usize) -> Result<(String, Vec<Part>)> {
        let text = attributes::expand(text)?;
        let package = &self.crates.all[&self.crates.library];
        let owner = "the solution".to_owned();
        let root = root.to_owned();
        let mut parts = vec![Part { owner, root, ..Part::new(package, tokenize(&text)?) }];
        parts[0].refuse(INCLUDES)?;
        let names = names_outside_tests(&text)?;
        self.refuse_proc_macros(&names)?;
        let named = named_by(&self.crates, &names);
        let Kept { crates: used, is_complete } =
            self.sources.reach(&self.crates, &named, &names, limit)?;
        if used.is_empty() {
            return Ok((text, parts));
        }

        // The module that holds the crates takes a name that the solution does not use.
        let mut home = "bundled".to_owned();
        while text.contains(&home) {
            home.push('_');
        }
        let mut modules: Vec<TokenStream> = Vec::new();
        for (name, items) in &used {
            let entry = &self.crates.all[name];
            modules.push(relocate::as_module(&home, name, entry, &self.sources, items.clone()));
        }
        let visible = self.crates.visible().into_iter().filter(|name| used.contains_key(name));
        let macros =
            visible.map(|name| (name.clone(), &self.sources.loaded[&name].exported_macros));
        let (text, aliases) = solution::relocated(&text, &home, &macros.collect())?;
        let home = format_ident!("{home}");
        let aliases = aliases.iter().map(|name| format_ident!("{name}"));
        let inlined = quote! {
            #[allow(unused_imports)]
            use #home::{#(#aliases),*};
            #[allow(warnings)]
            mod #home { #(#modules)* }
        };

        let notice = licence::notice(&self.crates, &used.keys().cloned().collect_vec(), &[])?;
        let head = format!("{}\n\n{}", text.trim_end(), preamble(&notice));
        let smallest = head.clone() + &print::minified(inlined.clone());
        if size(&smallest) > limit || !is_complete {
            let sizes = modules.into_iter().map(|module| size(&print::minified(module)));
            let labels = used.keys().map(|key| too_large::label(&self.crates, &named, key));
            let parts = labels.zip(sizes).chain([("your solution".to_owned(), size(&text))]);
            let has_library = used.contains_key(&self.crates.library);
            bail!(too_large::report(&smallest, is_complete, limit, parts.collect(), has_library)?);
        }
        parts.extend(used.into_iter().map(|(key, code)| Part::new(&self.crates.all[&key], code)));
        parts[1..].iter().try_for_each(|part| part.refuse(INCLUDES))?;
        // The readable form can be printed only if syn can parse the code. Otherwise the minified
        // form is returned, and rustc decides later whether it is valid.
        let readable = print::readable(inlined).ok().map(|code| head + &code);
        Ok((readable.filter(|text| size(text) <= limit).unwrap_or(smallest), parts))
    }

    fn refuse_proc_macros(&self, solution: &Names) -> Result<()> {
        let mut known: Vec<(String, String)> = Vec::new();
        for key in named_by(&self.crates, solution) {
            // A crate may re-export the macros of its dependencies. The workspace's library also
            // lists the dependencies of every solution. So for the library, a dependency counts
            // only if the library's root file names it.
            let entry = &self.crates.all[&key];
            let mut offered: Vec<&String> = entry.dependencies.values().chain([&key]).collect();
            if key == self.crates.library {
                let used = Names::of(tokenize(&fs::read_to_string(&entry.root)?)?);
                offered.retain(|key| used.has_crate(key));
            }
            for owner in offered.into_iter().filter(|&key| self.crates.all[key].is_proc_macro) {
                let names = load::proc_macros(&self.crates.all[owner])?;
                known.extend(names.into_iter().map(|name| (owner.clone(), name)));
            }
        }
        for (owner, name) in known {
            if solution.has(&Name::Attribute(name.clone())) || solution.has_macro(&name) {
                bail!(
                    "cannot bundle `{name}` from {owner}: it is a procedural macro. Write the code \
                     that it generates in its place"
                );
            }
        }
        Ok(())
    }
}

/// Says why a bundle did not compile, though its solution does.
fn cause(build: &Build, parts: &[Part]) -> Result<&'static str> {
    if build.own.failed_macro() == Some("env") {
        parts.iter().try_for_each(|part| part.refuse(ENV))?;
    }
    let is_mixed = parts.iter().any(|part| part.is_2024 != parts[0].is_2024);
    Ok(if is_mixed && build.own.first_error() != build.other.first_error() {
        "a file has one edition, but some of this code needs 2024 and some an older one. Change \
             the older code so that edition 2024 accepts it:"
    } else {
        OUR_FAULT
    })
}

fn preamble(notice: &str) -> String {
    let text = format!("{END_OF_SOLUTION}\n\n{notice}");
    text.trim_end().lines().map(|line| format!("// {line}").trim_end().to_owned() + "\n").join("")
        + "\n"
}
