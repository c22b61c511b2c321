//! Makes the file for `just bundle-c`. The solution is compiled to WebAssembly, which is then
//! translated to one C file.
//!
//! [`target`] prepares the wasm target with a std that has some [`edits`]. [`wasm`] has rustc
//! compile the solution for it, with `tools/c-std` in place of std. A small compiler then
//! translates the result. [`module`] reads the wasm module, [`prune`] drops the code that cannot
//! run, and [`math`] replaces float functions with those of the C library.
//! [`refusal`] explains what cannot become C.
//!
//! [`emit`] writes the file with the help of other modules. [`function`] writes the statements, and
//! [`numeric`] and [`expression`] write the expressions in them. [`frame`] and [`recursion`] handle
//! the stack, and [`data`] writes the static data. The generated code calls the C functions in
//! `runtime/`. Last, [`shorten`] makes the file small enough for the judge, and [`notices`] finds
//! the licences that apply.

mod compiler;
mod data;
mod edits;
mod emit;
mod expression;
mod frame;
mod function;
mod locals;
mod math;
mod module;
mod notices;
mod numeric;
mod prune;
mod recursion;
mod refusal;
mod shorten;
mod statements;
mod target;
#[cfg(all(test, feature = "c-tools"))]
mod tests;
mod wasm;

use anyhow::{anyhow, bail, Context, Result};
use bundler::crates::{licence, Crates};
use bundler::language::{size, Language, Source};
use bundler::rust::{needs, OUR_FAULT};
use compiler::Compiler;
use module::Module;
use runner::project::generated::Generated;
use runner::project::limits::Limits;
use runner::project::temporary;
use runner::{Run, Workspace};
use std::path::PathBuf;
use target::WasmTarget;
use tempfile::TempDir;
use wasm::Attempt;

/// With "O2" or "Os" here, POJ's GCC 4.4.0 crashes. So even this level goes only where it is needed.
const PRAGMA: &str = "#pragma GCC optimize(\"O1\")";
const SHRINK_32_BITS: &str = "Try `--bits 64`: only there can std's smaller sorts be used";
const SHRINK_64_BITS: &str = "Try a Vec in place of a HashMap or a BTreeMap, \
    `split_ascii_whitespace`, and `sort`, `sort_by` or `sort_by_key` in place of each \
    `sort_unstable` and `select_nth_unstable`. docs/submitting.md says what takes the room";

pub struct Translator {
    workspace: Workspace,
    crates: Crates,
    target: WasmTarget,
    package: Generated,
    /// This is `None` only under `--unchecked`, on a machine without a C compiler.
    compiler: Option<Compiler>,
    /// The folder with the program of the latest file.
    folder: TempDir,
}

impl Translator {
    /// `bits` is the width of `usize`.
    pub fn new(workspace: &Workspace, bits: u32, unchecked: bool) -> Result<Self> {
        let compiler = if unchecked { Compiler::find().ok() } else { Some(Compiler::find()?) };
        Ok(Self {
            workspace: workspace.clone(),
            target: WasmTarget::new(workspace, bits)?,
            package: Generated::new(&workspace.root, "target/c")?,
            crates: Crates::of(workspace)?,
            compiler,
            folder: temporary::folder_in(&workspace.root.join("target"))?,
        })
    }

    /// Translates the program with its code for Unix, where `tools/c-std` has the raw descriptors.
    /// If that code cannot become C, this takes the code for other systems, and changes `attempt`.
    fn translate_for_any_system(&self, attempt: &mut Attempt) -> Result<String> {
        self.translate(*attempt).or_else(|error| {
            attempt.is_unix = false;
            self.translate(*attempt).map_err(|_| error)
        })
    }

    fn translate(&self, attempt: Attempt) -> Result<String> {
        let Attempt { problem, needs, .. } = attempt;
        let bytes = self.wasm(attempt, &[])?;
        let mut module = Module::read(&bytes)?;
        let live = prune::prune(&mut module);
        if let Some(call) =
            live.functions.iter().find_map(|&it| module.functions[it].missing.as_ref())
        {
            // Inlining hides which crate makes the call, so the caller is found in a plain build.
            let caller = refusal::caller(&self.wasm(attempt, &["-Copt-level=0"])?, call)?;
            bail!(refusal::explain(&format!("`{caller}` calls {call}")));
        }
        let std = notices::of(&module, &live);
        let comment = format!(
            "Compiled from the Rust source {} by `just bundle-c`: read that, not this.\n\
             It may hold this code.\n{}{}",
            self.workspace.relative(&self.workspace.source(problem)),
            licence::notice(&self.crates, &self.crates.with_dependencies(&needs.crates), &std.mit)?,
            std.others,
        );
        let comment = comment.replace(|c: char| !c.is_ascii(), "_").replace("*/", "* /");
        Ok(format!("/*\n{comment}*/\n{}", emit::emit(&module, &live)?))
    }
}

impl Language for Translator {
    const EXTENSION: &str = "c";
    const LIMIT: usize = 30_000;
    const USUAL_LIMITS: Limits = Limits::usual(1000, 64 << 10);
    const STACK: Option<u64> = Some(1 << 20);
    const ADDRESS_SPACE: Option<u64> = Some(512 << 20);
    const MUST_AGREE: bool = true;

    fn advice(&self, run: &Run) -> &'static str {
        if run.stderr.contains("the stack overflowed, or") {
            "The file gets 1 MB of stack, since POJ may give no more. Recursion through `dyn Fn`, a \
             trait object or a function pointer uses that stack. Write it as a plain `fn` that \
             calls itself, with the captured variables as arguments."
        } else if run.stderr.contains("error: out of memory") {
            "POJ's programs have 32 bits, and cannot count on a huge block, even if they never touch \
             it. So the file may reserve 512 MB, or twice the memory limit if that is more. \
             Allocate only what the input needs."
        } else if run.status.is_none() {
            "In C no thread can wait for another: see docs/submitting.md."
        } else if self.target.bits == 32 {
            "The usual cause is that `usize` has only 32 bits here. docs/submitting.md says how to \
             get 64, and what else differs in C."
        } else {
            "docs/submitting.md says what differs in C."
        }
    }

    fn timing(&self) -> &'static str {
        let note = ", timed in 64 bits, and POJ's 32 bits can take twice as long (`-m32` does not \
                    work here: on Debian or Ubuntu, install gcc-multilib)";
        self.compiler.as_ref().filter(|it| !it.has_32_bits()).map_or("", |_| note)
    }

    fn source(&mut self, problem: &str, limit: usize) -> Result<Source> {
        let needs = needs(&self.workspace, &self.crates, &self.workspace.source(problem))?;
        let mut attempt = Attempt { target: &self.target, problem, needs: &needs, is_unix: true };
        let text =
            self.translate_for_any_system(&mut attempt).map_err(|it| needs.kept.explain(it))?;
        let how_to_shrink = if self.target.bits == 32 { SHRINK_32_BITS } else { SHRINK_64_BITS };
        let note = if attempt.is_unix { "" } else { " without its `cfg(unix)` code" }.to_owned();
        let mut source = Source { text, note, how_to_shrink };
        if size(&source.text) > limit && self.target.bits == 64 {
            let too_large = format!("{} bytes is over the limit of {limit}", size(&source.text));
            let small = self.target.small(&self.workspace).context(too_large)?;
            let text = self.translate(Attempt { target: &small, ..attempt })?;
            if size(&text) < size(&source.text) {
                source.text = text;
                source.note += " with std's smaller and slower code";
            }
        }
        Ok(source)
    }

    /// POJ may not optimise, so only a file with the pragma is optimised here. It gets the option
    /// too, because clang ignores the pragma.
    fn program(&self, source: &Source) -> Result<Option<PathBuf>> {
        let level = if source.text.starts_with(PRAGMA) { "-O1" } else { "-O0" };
        let folder = self.folder.path();
        let program = self.compiler.as_ref().map(|it| it.compile(&source.text, level, folder));
        program.transpose().map_err(|error| anyhow!("{OUR_FAULT}\n{error}"))
    }

    fn faster(&self, source: &Source) -> Option<Source> {
        (!source.text.starts_with(PRAGMA)).then(|| Source {
            text: format!("{PRAGMA}\n{}", source.text),
            note: format!("{} with `{PRAGMA}`", source.note),
            ..*source
        })
    }
}
