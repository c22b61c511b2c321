//! `just bundle-c`: a solution as one C file, by way of WebAssembly.
//!
//! [`wasm`] has rustc compile the solution, with `tools/c-std` in place of std. Then comes a small
//! compiler: [`module`] reads the result, [`prune`] drops what cannot run, and [`emit`] writes the
//! file, with [`function`] for statements and [`numeric`] for the [`expression`]s in them.
//! [`shorten`] makes it fit the judge's form.

mod compiler;
mod emit;
mod expression;
mod function;
mod locals;
mod module;
mod numeric;
mod prune;
mod recursion;
mod shorten;
mod statements;
#[cfg(all(test, feature = "c-tools"))]
mod tests;
mod wasm;

use crate::crates::{Crates, MIT_TERMS};
use crate::rust::dependencies_named;
use crate::submit::{size, Language};
use anstream::eprintln;
use anyhow::Result;
use compiler::Compiler;
use module::Module;
use referee::Workspace;
use std::path::Path;

/// What std brings along, by the copyright file that comes with the compiler.
const STD_NOTICES: &str = "\
Rust's standard library: Copyright The Rust Project Developers
hashbrown: Copyright (c) 2016 Amanieu d'Antras";

/// The largest source known to have passed on POJ has 29,383 bytes.
const KNOWN_TO_FIT: usize = 29_000;

pub struct Translator {
    workspace: Workspace,
    crates: Crates,
    builder: wasm::Builder,
    compiler: Result<Compiler, String>,
}

impl Language for Translator {
    const EXTENSION: &'static str = "c";

    fn usual_cause(report: &str) -> &'static str {
        if ["SIGSEGV", "0xc00000fd", "the stack overflowed"].iter().any(|it| report.contains(it)) {
            return "C has less stack. Deep recursion works best in one plain function that calls \
                    itself, with no large locals: see docs/submitting.md.";
        }
        "The usual cause is that `usize` and `isize` have only 32 bits in C: use `u64` or `i64` \
         for large numbers. docs/submitting.md lists the other differences."
    }

    fn new(workspace: &Workspace) -> Result<Self> {
        Ok(Self {
            workspace: workspace.clone(),
            builder: wasm::Builder::new(workspace)?,
            crates: Crates::of(workspace)?,
            compiler: Compiler::find()?,
        })
    }

    fn source(&mut self, problem: &str, limit: usize) -> Result<String> {
        let source = self.workspace.source(problem);
        let named = dependencies_named(&self.crates, &source)?;
        let bytes = self.builder.compile(&self.crates, problem, &named)?;
        let mut module = Module::read(&bytes)?;
        let live = prune::prune(&mut module);
        let comment = format!(
            "Compiled from the Rust source {} by `just bundle-c`: read that, not this.\n\
             It may hold code from these, under the MIT licence:\n{STD_NOTICES}\n{}\n{MIT_TERMS}",
            self.workspace.relative(&source),
            self.crates.notices(&named)?.join("\n"),
        );
        let comment = comment.replace(|c: char| !c.is_ascii(), "_").replace("*/", "* /");
        let text = format!("/*\n{comment}*/\n{}", emit::emit(&module, &live)?);
        if (KNOWN_TO_FIT + 1..=limit).contains(&size(&text)) {
            eprintln!(
                "warning: {problem}.c has over {KNOWN_TO_FIT} bytes, and no file so large is \
                 known to pass on POJ; docs/submitting.md says what takes the room"
            );
        }
        Ok(text)
    }

    fn unchecked(&self) -> Option<&str> {
        self.compiler.as_ref().err().map(String::as_str)
    }

    fn compile(&self, source: &Path, program: &Path) -> Result<()> {
        self.compiler
            .as_ref()
            .map_err(|reason| anyhow::anyhow!("{reason}"))?
            .compile(source, program)
    }
}
