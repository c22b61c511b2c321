//! `just bundle-c`: a solution as one C file, by way of WebAssembly.
//!
//! [`wasm`] has rustc compile the solution for a [`target`], with `tools/c-std` in place of std.
//! Then comes a small compiler: [`module`] reads the result, [`prune`] drops what cannot run, and
//! [`emit`] writes the file, with [`function`] for statements, [`numeric`] for the [`expression`]s
//! in them, [`frame`] and [`recursion`] for the stack, [`data`] for the statics, and the parts of
//! `runtime/` that all these call. [`shorten`] makes it fit the judge's form.

mod compiler;
mod data;
mod emit;
mod expression;
mod frame;
mod function;
mod locals;
mod module;
mod numeric;
mod prune;
mod recursion;
mod shorten;
mod statements;
mod target;
#[cfg(all(test, feature = "c-tools"))]
mod tests;
mod wasm;

use anyhow::Result;
use bundler::crates::Crates;
use bundler::rust::needs;
use bundler::submit::Language;
use compiler::Compiler;
use module::Module;
use runner::judging::usage::Usage;
use runner::{Run, Workspace};
use std::path::Path;
use std::time::Duration;

/// What std brings along, by the copyright file that comes with the compiler.
const STD_NOTICES: [&str; 2] = [
    "Rust's standard library: Copyright The Rust Project Developers",
    "hashbrown: Copyright (c) 2016 Amanieu d'Antras",
];

pub struct Translator {
    workspace: Workspace,
    crates: Crates,
    builder: wasm::Builder,
    compiler: Result<Compiler, String>,
}

impl Translator {
    /// With a `usize` of this width, or else of the widest that can be built.
    pub fn new(workspace: &Workspace, bits: Option<u32>) -> Result<Self> {
        Ok(Self {
            workspace: workspace.clone(),
            builder: wasm::Builder::new(workspace, bits)?,
            crates: Crates::of(workspace)?,
            compiler: Compiler::find()?,
        })
    }
}

impl Language for Translator {
    const EXTENSION: &'static str = "c";
    const LIMIT: usize = 30_000;
    const OVER_LIMIT: Option<&'static str> = Some("and POJ takes about 30000");
    const USUAL_LIMITS: Usage = Usage { cpu: Duration::from_secs(1), kilobytes: 64 << 10 };
    const IS_TRANSLATED: bool = true;

    fn advice(&self, run: &Run) -> &'static str {
        match (run.status.map(|status| status.code()), self.builder.target.bits) {
            (None, _) => {
                "C is slower, and in C no thread can wait for another: see docs/submitting.md."
            }
            (Some(Some(0..=101)), 32) => {
                "Unless it ran out of stack, the usual cause is that `usize` has only 32 bits \
                 here. docs/submitting.md says how to get 64, and what else differs in C."
            }
            _ => "docs/submitting.md says what differs in C.",
        }
    }

    fn source(&mut self, problem: &str, _limit: usize) -> Result<String> {
        let source = self.workspace.source(problem);
        let needs = needs(&self.workspace, &self.crates, &source)?;
        let bytes = self.builder.compile(&self.crates, problem, &needs)?;
        let mut module = Module::read(&bytes)?;
        let live = prune::prune(&mut module);
        let comment = format!(
            "Compiled from the Rust source {} by `just bundle-c`: read that, not this.\n\
             It may hold this code.\n{}",
            self.workspace.relative(&source),
            self.crates.notice(&self.crates.with_dependencies(&needs.crates), &STD_NOTICES)?,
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
