//! `just bundle-c`: a solution as one C file, by way of WebAssembly.
//!
//! [`wasm`] has rustc compile the solution. Then comes a small compiler: [`module`] reads the result,
//! [`prune`] drops what cannot run, and [`emit`] writes the file, with [`function`] for statements
//! and [`numeric`] for the [`expression`]s in them.

mod compiler;
mod emit;
mod expression;
mod function;
mod module;
mod numeric;
mod prune;
#[cfg(all(test, feature = "c-tools"))]
mod tests;
mod wasm;

use crate::crates::{Crates, MIT_TERMS};
use crate::submit::Language;
use anyhow::Result;
use compiler::Compiler;
use itertools::Itertools;
use module::Module;
use referee::Workspace;
use std::path::Path;

/// What std brings along, by the copyright file that comes with the compiler.
const STD_NOTICES: &str = "\
Rust's standard library: Copyright The Rust Project Developers
dlmalloc: Copyright (c) 2014 Alex Crichton
hashbrown: Copyright (c) 2016 Amanieu d'Antras";

pub struct Translator {
    workspace: Workspace,
    notices: String,
    compiler: Result<Compiler, String>,
}

impl Language for Translator {
    const EXTENSION: &'static str = "c";

    fn new(workspace: &Workspace) -> Result<Self> {
        wasm::require_target()?;
        let mut notices: Vec<String> = vec![STD_NOTICES.to_owned()];
        for entry in Crates::of(workspace)?.all.values().filter(|entry| !entry.is_proc_macro) {
            notices.extend(entry.notice()?);
        }
        Ok(Self {
            workspace: workspace.clone(),
            notices: notices.join("\n"),
            compiler: Compiler::find()?,
        })
    }

    fn source(&mut self, problem: &str, _limit: usize) -> Result<String> {
        wasm::refuse_stray_io(&self.workspace, problem)?;
        let bytes = wasm::compile(&self.workspace, problem)?;
        let mut module = Module::read(&bytes)?;
        let live = prune::prune(&mut module);
        let comment = format!(
            "Compiled from the Rust source {} by `just bundle-c`: read that, not this.\n\
             This file is both C89 (with long long) and C++98.\n\n\
             It may hold code from these, used under the MIT licence:\n\n{}\n\n{MIT_TERMS}",
            self.workspace.relative(&self.workspace.source(problem)),
            self.notices,
        );
        let comment = comment.replace(|c: char| !c.is_ascii(), "_").replace("*/", "* /");
        let comment =
            comment.lines().map(|line| format!(" * {line}").trim_end().to_owned()).join("\n");
        Ok(format!("/*\n{comment}\n */\n{}", emit::emit(&module, &live)?))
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
