//! What `just bundle` and `just bundle-c` each do in their own way.

use anyhow::Result;
use runner::project::limits::Limits;
use runner::Run;
use std::env;
use std::path::Path;
use std::process::Command;

/// A way to turn a solution into one file.
pub trait Language {
    /// Whether the file is in C, and not in Rust.
    const IS_C: bool;
    /// The greatest size of a source file, in bytes, on the judge that usually gets such files.
    const LIMIT: usize;
    /// The limits of time and memory on that judge.
    const USUAL_LIMITS: Limits;

    /// Returns the file for `problem`. It has at most `limit` bytes if that is possible.
    fn source(&mut self, problem: &str, limit: usize) -> Result<Source>;

    /// Compiles a generated file as its judge would. `option` is a further option of the compiler.
    fn compile(&self, source: &Path, program: &Path, option: Option<&str>) -> Result<()>;

    /// Returns the likely cause of a `run` in which the file differs from the solution's binary.
    fn advice(&self, run: &Run) -> &'static str;

    /// If this machine cannot compile the generated files, returns the reason.
    fn unchecked(&self) -> Option<&str> {
        None
    }
}

/// A generated file.
pub struct Source {
    pub text: String,
    /// What the result line says after the file's size.
    pub note: String,
    /// What the user can try if the file is too large.
    pub how_to_shrink: &'static str,
}

/// The size that a judge sees: browsers send line ends as CRLF.
pub fn size(text: &str) -> usize {
    text.len() + text.matches('\n').count() - text.matches("\r\n").count()
}

/// The compiler that cargo uses.
pub fn rustc() -> Command {
    Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()))
}
