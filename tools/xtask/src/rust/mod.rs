//! `just bundle`: a solution as written, followed by the real sources of the crates that it uses,
//! pruned to what it can reach.
//!
//! [`load`] reads a crate, [`prune`] cuts it down by the [`names`] in use, and [`relocate`] makes it
//! a module. [`solution`] points the solution's paths there, and [`attributes`] writes out proconio's
//! procedural macros. Pruning by name is a heuristic, which is why
//! every bundle is compiled and run before it is handed over.

mod attributes;
mod cfg;
mod load;
mod names;
mod print;
mod prune;
mod relocate;
mod solution;
mod tokens;

use crate::crates::Crates;
use crate::submit::{rustc, size, Language};
use anstream::eprintln;
use anyhow::{bail, Context, Result};
use itertools::Itertools;
use load::Loaded;
use names::{Name, Names};
use proc_macro2::TokenStream;
use quote::{format_ident, quote};
use referee::{output_of, Workspace};
use solution::Solution;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// What has to be compiled for a solution, on the way to C.
pub struct Needs {
    /// The solution as one file without its unused imports, if they name a crate.
    pub text: Option<String>,
    /// The dependencies that it names, and those of the library if it names that.
    pub crates: Vec<String>,
}

pub fn needs(_workspace: &Workspace, crates: &Crates, source: &Path) -> Result<Needs> {
    Ok(Needs { text: None, crates: dependencies_named(crates, source)? })
}

/// The dependencies that a solution names, or the library if the solution names that. The others
/// must be no obstacle to its bundle.
pub fn dependencies_named(crates: &Crates, source: &Path) -> Result<Vec<String>> {
    let names = Names::of(Solution::read(source)?.tokens()?);
    let mut library = Names::default();
    if names.has_crate(&crates.library) {
        let items = load::load(crates, &crates.library)?.items;
        library = Names::of(quote!(#(#items)*));
    }
    let is_named =
        |name: &String| names.has_crate(name) || library.has_crate_and_no_such_module(name);
    Ok(crates.visible().into_iter().filter(is_named).collect())
}

pub struct Bundler {
    workspace: Workspace,
    crates: Crates,
    loaded: BTreeMap<String, Loaded>,
}

impl Language for Bundler {
    const EXTENSION: &'static str = "rs";

    fn usual_cause(_: &str) -> &'static str {
        "A bundle is built with -O, so look for code that depends on `debug_assertions`."
    }

    fn new(workspace: &Workspace) -> Result<Self> {
        Ok(Self {
            workspace: workspace.clone(),
            crates: Crates::of(workspace)?,
            loaded: BTreeMap::new(),
        })
    }

    fn source(&mut self, problem: &str, limit: usize) -> Result<String> {
        let mut solution = Solution::read(&self.workspace.source(problem))?;
        solution.text = attributes::expand(&solution.text)?;
        let names = Names::of(solution.tokens()?);
        self.refuse_proc_macros(&names)?;
        let used = self.reach(&names)?;
        if used.is_empty() {
            return Ok(solution.text);
        }

        // The module that holds the crates takes a name that the solution does not use.
        let mut home = "bundled".to_owned();
        while solution.text.contains(&home) {
            home.push('_');
        }
        let mut modules = TokenStream::new();
        for (name, items) in &used {
            let entry = &self.crates.all[name];
            modules.extend(relocate::as_module(
                &home,
                name,
                entry,
                &self.loaded[name],
                items.clone(),
            ));
        }
        let visible = self.crates.visible().into_iter().filter(|name| used.contains_key(name));
        let macros = visible.map(|name| (name.clone(), &self.loaded[&name].exported_macros));
        let (text, aliases) = solution.relocated(&home, &macros.collect())?;
        let (home, aliases) =
            (format_ident!("{home}"), aliases.iter().map(|name| format_ident!("{name}")));
        let inlined = quote! {
            #[allow(unused_imports)]
            use #home::{#(#aliases),*};
            #[allow(warnings)]
            mod #home { #modules }
        };

        let notice = self.crates.notice(&used.keys().cloned().collect_vec(), &[])?;
        let head = format!("{}\n\n{}", text.trim_end(), preamble(&notice));
        let readable = head.clone() + &print::readable(inlined.clone())?;
        Ok(if size(&readable) <= limit { readable } else { head + &print::minified(inlined) })
    }

    fn compile(&self, source: &Path, program: &Path) -> Result<()> {
        let compile = |arguments: &[&str], output: &Path| {
            let (folder, file) =
                (source.parent().unwrap_or(source), source.file_name().unwrap_or_default());
            output_of(rustc().current_dir(folder).args(arguments).arg(file).arg("-o").arg(output))
        };
        compile(&["--edition=2021", "-O"], program)?;
        // The solution itself may use what 2024 forbids, and still suit the other judges.
        if let Err(error) =
            compile(&["--edition=2024", "--emit=metadata"], &source.with_extension("rmeta"))
        {
            eprintln!("warning: a judge on edition 2024 will reject this file; {error}");
        }
        Ok(())
    }
}

impl Bundler {
    /// What is left of each crate in use. Kept code brings new names, so this prunes again and
    /// again until nothing is added.
    fn reach(&mut self, solution: &Names) -> Result<BTreeMap<String, TokenStream>> {
        let mut wanted: BTreeMap<String, Names> = BTreeMap::new();
        let mut waiting: BTreeSet<String> = BTreeSet::new();
        for name in self.named_by(solution) {
            wanted.insert(name.clone(), solution.clone());
            waiting.insert(name);
        }
        let mut kept: BTreeMap<String, TokenStream> = BTreeMap::new();
        while let Some(name) = waiting.pop_first() {
            let entry = &self.crates.all[&name];
            if entry.is_proc_macro {
                bail!("cannot bundle {name}: it is a procedural macro, which runs inside the compiler");
            }
            if !self.loaded.contains_key(&name) {
                let loaded = load::load(&self.crates, &name)
                    .with_context(|| format!("cannot bundle {name}"))?;
                self.loaded.insert(name.clone(), loaded);
            }
            let items = prune::prune(&self.loaded[&name], &wanted[&name]);
            let own = Names::of(items.clone());
            // A caller may use the methods of a type that this crate only hands on.
            let mut onward = own.clone();
            onward.absorb(&wanted[&name].methods());
            let named = entry.dependencies.iter().filter(|(dependency, _)| {
                match name == self.crates.library {
                    true => own.has_crate_and_no_such_module(dependency),
                    false => own.has_crate(dependency),
                }
            });
            for (user, names) in named.map(|(_, key)| (key, &onward)).chain([(&name, &own)]) {
                if wanted.entry(user.clone()).or_default().absorb(names) {
                    waiting.insert(user.clone());
                }
            }
            kept.insert(name, items);
        }
        Ok(kept)
    }

    /// The crates that a solution names.
    fn named_by(&self, solution: &Names) -> Vec<String> {
        self.crates.visible().into_iter().filter(|name| solution.has_crate(name)).collect()
    }

    fn refuse_proc_macros(&self, solution: &Names) -> Result<()> {
        let mut known: Vec<(String, String)> = Vec::new();
        for key in self.named_by(solution) {
            // A crate may hand on the macros of another. The library lists crates that it never uses.
            let entry = &self.crates.all[&key];
            let mut offered: Vec<&String> = entry.dependencies.values().chain([&key]).collect();
            if key == self.crates.library {
                let used = Names::of(load::tokenize(&load::read(&entry.root)?)?);
                offered.retain(|key| used.has_crate(key));
            }
            for owner in offered.into_iter().filter(|&key| self.crates.all[key].is_proc_macro) {
                let names = load::proc_macros(&self.crates.all[owner])?;
                known.extend(names.into_iter().map(|name| (owner.clone(), name)));
            }
        }
        for (owner, name) in known {
            if solution.has(&Name::Attribute(name.clone())) || solution.has_macro(&name) {
                bail!("cannot bundle `{name}` from {owner}: it is a procedural macro; remove it");
            }
        }
        Ok(())
    }
}

fn preamble(notice: &str) -> String {
    let text =
        format!("The solution ends here. Below is what it uses of its libraries.\n\n{notice}");
    text.trim_end().lines().map(|line| format!("// {line}").trim_end().to_owned() + "\n").join("")
        + "\n"
}
