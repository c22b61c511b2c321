//! `just bundle`: a solution as written, followed by the real sources of the crates that it uses,
//! pruned to what it can reach.
//!
//! `modules` reads the files of a solution or a crate, and `unused` takes out the solution's
//! idle imports. `load` parses a crate, `reach` has `prune` cut each down by the `names` in
//! use, and `relocate` makes it a module. `solution` points the solution's paths there, and
//! `attributes` writes out proconio's procedural macros. Pruning by name is a heuristic, which is
//! why every bundle is compiled and run before it is handed over.

mod attributes;
mod cfg;
mod load;
mod macros;
mod modules;
mod names;
mod print;
mod prune;
mod reach;
mod relocate;
mod solution;
mod tokens;
mod too_large;
mod unused;

use crate::crates::Crates;
use crate::submit::{rustc, size, Language};
use anstream::eprintln;
use anyhow::{bail, ensure, Result};
use itertools::Itertools;
use names::{Name, Names};
use proc_macro2::{TokenStream, TokenTree};
use quote::{format_ident, quote};
use reach::{Kept, Sources};
use runner::{output_of, Run, Workspace};
use std::fs;
use std::path::Path;
use tokens::{listed, tokenize, At};

const INCLUDES: [&str; 3] = ["include", "include_str", "include_bytes"];

/// The command line of `just bundle`.
pub fn command() -> clap::Command {
    crate::submit::command("bundle", "Write a solution as one Rust file, target/submit/NAME.rs")
}

/// What has to be compiled for a solution, on the way to C.
pub struct Needs {
    /// The solution as one file without its unused imports, if they name a crate.
    pub text: Option<String>,
    /// The dependencies that it names, and those of the library if it names that.
    pub crates: Vec<String>,
}

pub fn needs(workspace: &Workspace, crates: &Crates, source: &Path) -> Result<Needs> {
    let (written, text) = read(workspace, crates, source)?;
    let names = names_outside_tests(&text)?;
    let mut library = Names::default();
    if names.has_crate(&crates.library) {
        let items = load::load(crates, &crates.library)?.items;
        library = Names::of(quote!(#(#items)*));
    }
    let is_named =
        |name: &String| names.has_crate(name) || library.has_crate_and_no_such_module(name);
    let crates = crates.visible().into_iter().filter(is_named).collect();
    Ok(Needs { text: (text != written).then_some(text), crates })
}

/// A solution as one text: as it is written, and without its unused imports.
fn read(workspace: &Workspace, crates: &Crates, source: &Path) -> Result<(String, String)> {
    let written = modules::read(source, &[])?;
    let tokens = tokenize(&written)?;
    // Such a text compiles only in its own folder.
    if refuse_includes(tokens.clone()).is_err() {
        return Ok((written.clone(), written));
    }
    let named = named_by(crates, &Names::of(tokens));
    let text = unused::without_imports(workspace, crates, &named, &written)?;
    Ok((written, text))
}

fn names_outside_tests(solution: &str) -> Result<Names> {
    Ok(Names::of(cfg::settle(tokenize(solution)?, &[])))
}

/// The crates that a solution names.
fn named_by(crates: &Crates, solution: &Names) -> Vec<String> {
    crates.visible().into_iter().filter(|name| solution.has_crate(name)).collect()
}

/// Refuses code that reads a file while it is compiled.
fn refuse_includes(code: TokenStream) -> Result<()> {
    for at in At::each(&listed(code)) {
        match at.token() {
            TokenTree::Group(group) => refuse_includes(group.stream())?,
            name => ensure!(
                !(at.calls_macro() && INCLUDES.iter().any(|it| at.is(0, it))),
                "cannot bundle `{name}!`: the judge will not have the file"
            ),
        }
    }
    Ok(())
}

pub struct Bundler {
    workspace: Workspace,
    crates: Crates,
    sources: Sources,
}

impl Language for Bundler {
    const EXTENSION: &'static str = "rs";

    fn advice(&self, _: &Run) -> &'static str {
        "A bundle is built with -O, so look for code that depends on `debug_assertions`."
    }

    fn source(&mut self, problem: &str, limit: usize) -> Result<String> {
        let (_, text) = read(&self.workspace, &self.crates, &self.workspace.source(problem))?;
        let text = attributes::expand(&text)?;
        refuse_includes(tokenize(&text)?)?;
        let names = names_outside_tests(&text)?;
        self.refuse_proc_macros(&names)?;
        let named = named_by(&self.crates, &names);
        let Kept { crates: used, is_whole } =
            self.sources.reach(&self.crates, &named, &names, limit)?;
        if used.is_empty() {
            return Ok(text);
        }

        // The module that holds the crates takes a name that the solution does not use.
        let mut home = "bundled".to_owned();
        while text.contains(&home) {
            home.push('_');
        }
        let mut modules: Vec<TokenStream> = Vec::new();
        for (name, items) in &used {
            let (entry, loaded) = (&self.crates.all[name], &self.sources.loaded[name]);
            modules.push(relocate::as_module(&home, name, entry, loaded, items.clone()));
        }
        let visible = self.crates.visible().into_iter().filter(|name| used.contains_key(name));
        let macros =
            visible.map(|name| (name.clone(), &self.sources.loaded[&name].exported_macros));
        let (text, aliases) = solution::relocated(&text, &home, &macros.collect())?;
        let (home, aliases) =
            (format_ident!("{home}"), aliases.iter().map(|name| format_ident!("{name}")));
        let inlined = quote! {
            #[allow(unused_imports)]
            use #home::{#(#aliases),*};
            #[allow(warnings)]
            mod #home { #(#modules)* }
        };

        let notice = self.crates.notice(&used.keys().cloned().collect_vec(), &[])?;
        let head = format!("{}\n\n{}", text.trim_end(), preamble(&notice));
        let smallest = head.clone() + &print::minified(inlined.clone());
        if size(&smallest) > limit || !is_whole {
            let sizes = modules.into_iter().map(|module| size(&print::minified(module)));
            let labels = used.keys().map(|key| too_large::label(&self.crates, &named, key));
            let parts = labels.zip(sizes).chain([("your solution".to_owned(), size(&text))]);
            let has_library = used.contains_key(&self.crates.library);
            bail!(too_large::report(&smallest, is_whole, limit, parts.collect(), has_library)?);
        }
        refuse_includes(used.into_values().collect())?;
        let readable = head + &print::readable(inlined)?;
        Ok(if size(&readable) <= limit { readable } else { smallest })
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
    pub fn new(workspace: &Workspace) -> Result<Self> {
        Ok(Self {
            workspace: workspace.clone(),
            crates: Crates::of(workspace)?,
            sources: Sources::default(),
        })
    }

    fn refuse_proc_macros(&self, solution: &Names) -> Result<()> {
        let mut known: Vec<(String, String)> = Vec::new();
        for key in named_by(&self.crates, solution) {
            // A crate may hand on the macros of another. The library lists crates that it never uses.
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
