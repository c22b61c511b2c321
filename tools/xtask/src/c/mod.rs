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
use crate::submit::Language;
use anyhow::{ensure, Result};
use compiler::Compiler;
use module::Module;
use referee::{Run, Workspace};
use std::path::Path;

/// What std brings along, by the copyright file that comes with the compiler.
const STD_NOTICES: &str = "\
Rust's standard library: Copyright The Rust Project Developers
hashbrown: Copyright (c) 2016 Amanieu d'Antras";

pub struct Translator {
    workspace: Workspace,
    crates: Crates,
    builder: wasm::Builder,
    compiler: Result<Compiler, String>,
}

impl Translator {
    /// With a `usize` of this width, or else of the widest that can be built.
    pub fn with_bits(workspace: &Workspace, bits: Option<u32>) -> Result<Self> {
        ensure!(bits != Some(64), "the way to C has only 32 bits");
        Ok(Self {
            workspace: workspace.clone(),
            builder: wasm::Builder::new(workspace)?,
            crates: Crates::of(workspace)?,
            compiler: Compiler::find()?,
        })
    }
}

impl Language for Translator {
    const EXTENSION: &'static str = "c";
    const LIMIT: usize = 30_000;
    const OVER_LIMIT: Option<&'static str> =
        Some("and POJ takes about 30000; docs/submitting.md says what takes the room");

    fn advice(&self, run: &Run) -> &'static str {
        if run.status.is_some() && run.code().is_none() {
            return "C has less stack: see docs/submitting.md.";
        }
        "The usual cause is that `usize` and `isize` have only 32 bits in C: use `u64` or `i64` \
         for large numbers. docs/submitting.md lists the other differences."
    }

    fn new(workspace: &Workspace) -> Result<Self> {
        Self::with_bits(workspace, None)
    }

    fn source(&mut self, problem: &str, _limit: usize) -> Result<String> {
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
        Ok(format!("/*\n{comment}*/\n{}", emit::emit(&module, &live)?))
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
