//! Runs rustc on one file, and reads its diagnostics.

use super::tokens::{flattened, tokenize, Cursor};
use anyhow::{Context, Result};
use fs_err as fs;
use jzon::JsonValue;
use runner::project::cargo::remove_variables;
use std::ops::Range;
use std::path::Path;
use std::process::Command;

pub const SCRATCH_FILE: &str = "main.rs";

/// What one run of rustc said.
pub struct Compilation {
    pub succeeded: bool,
    diagnostics: Vec<JsonValue>,
    stderr: String,
}

/// Returns `rustc` with the `edition`, and without the debug assertions and the environment variables
/// that a judge lacks. Those variables are cargo's own, and any other that `text` reads with `env!` or `option_env!`.
pub fn as_on_a_judge(mut rustc: Command, text: &str, edition: &str) -> Result<Command> {
    let tokens = flattened(tokenize(text)?);
    let calls = Cursor::each(&tokens).filter(|at| at.is(-2, "env") || at.is(-2, "option_env"));
    let read = calls.filter_map(|at| syn::parse2::<syn::LitStr>(at.token().clone().into()).ok());
    // A judge has a PATH too, and rustc needs it to find the linker.
    let read = read.map(|name| name.value()).filter(|name| name != "PATH");
    read.fold(remove_variables(&mut rustc), |rustc, name| rustc.env_remove(name));
    rustc.arg(format!("--edition={edition}")).arg("-Cdebug-assertions=off");
    Ok(rustc)
}

/// Runs `rustc` on `source` from the file's own folder, so that its messages show no long path.
pub fn compile(rustc: &mut Command, source: &Path) -> Result<Compilation> {
    rustc.current_dir(source.with_file_name("")).arg(source.file_name().unwrap_or_default());
    let output = rustc.arg("--error-format=json").output().context("cannot run rustc")?;
    let stderr = String::from_utf8_lossy(&output.stderr).into_owned();
    let diagnostics = stderr.lines().flat_map(jzon::parse).collect();
    Ok(Compilation { succeeded: output.status.success(), diagnostics, stderr })
}

/// Has `rustc` check `text` in a scratch file. It generates no code.
pub fn check(rustc: &mut Command, text: &str) -> Result<Compilation> {
    let folder = tempfile::tempdir()?;
    let source = folder.path().join(SCRATCH_FILE);
    fs::write(&source, text)?;
    compile(rustc.arg("--emit=metadata"), &source)
}

impl Compilation {
    /// The first error, as rustc prints it.
    pub fn first_error(&self) -> &str {
        let rendered = self.errors().next().and_then(|error| error["rendered"].as_str());
        rendered.unwrap_or(&self.stderr).trim_end()
    }

    /// The name of the macro whose call gave the first error, if there is such a macro.
    pub fn failed_macro(&self) -> Option<&str> {
        let path = self.errors().next()?["spans"][0]["expansion"]["macro_decl_name"].as_str()?;
        path.trim_end_matches('!').rsplit("::").next()
    }

    /// Finds the diagnostics that have the error code or lint name `code`. Returns the byte ranges
    /// that they point at in the text that was given to [`check`].
    pub fn places(&self, code: &str) -> Vec<Range<usize>> {
        let spans = self.with_code(code).flat_map(|it| it["spans"].members());
        let own = spans.filter(|span| span["file_name"] == SCRATCH_FILE);
        own.filter_map(|it| Some(it["byte_start"].as_usize()?..it["byte_end"].as_usize()?))
            .collect()
    }

    pub fn with_code<'a>(&'a self, code: &'a str) -> impl Iterator<Item = &'a JsonValue> {
        self.diagnostics.iter().filter(move |it| it["code"]["code"] == code)
    }

    fn errors(&self) -> impl Iterator<Item = &JsonValue> {
        self.diagnostics.iter().filter(|it| it["level"] == "error")
    }
}
