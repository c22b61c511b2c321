//! What `just bundle` and `just bundle-c` each do in their own way.

use anyhow::Result;
use runner::project::limits::Limits;
use runner::Run;
use std::env;
use std::path::PathBuf;
use std::process::Command;

/// A way to turn a solution into one file.
pub trait Language {
    /// The extension of the file's name.
    const EXTENSION: &str;
    /// The greatest size of a source file, in bytes, on the judge that usually gets such files.
    const LIMIT: usize;
    /// The limits of time and memory on that judge.
    const USUAL_LIMITS: Limits;
    /// The bytes of stack on that judge, or `None` if the file gets what the judge's build gets.
    const STACK: Option<u64>;
    /// The bytes that a program can count on reserving there, if that judge has only 32 bits.
    const ADDRESS_SPACE: Option<u64> = None;
    /// Whether the file must agree with the judge's build even under `--unchecked`. A translation
    /// must, since it is not the solution's own code.
    const MUST_AGREE: bool;

    /// Returns the file for `problem`. It has at most `limit` bytes if that is possible.
    fn source(&mut self, problem: &str, limit: usize) -> Result<Source>;

    /// Compiles the latest file as its judge would, and returns the program. The result is `None`
    /// if `--unchecked` has excused a missing compiler.
    fn program(&self, source: &Source) -> Result<Option<PathBuf>>;

    /// Returns a faster form of a file that is too slow, if there is one.
    fn faster(&self, _source: &Source) -> Option<Source> {
        None
    }

    /// Returns what the result line must say about how the file was timed.
    fn timing(&self) -> &'static str {
        ""
    }

    /// Returns the likely cause of a `run` in which the file fails, and the judge's build does not.
    fn advice(&self, run: &Run) -> &'static str;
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
