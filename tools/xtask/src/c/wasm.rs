//! From Rust to WebAssembly, by cargo.

use super::module::Module;
use crate::submit::rustc;
use anyhow::{bail, ensure, Result};
use referee::{output_of, Workspace};
use std::fs;
use std::path::Path;

const TARGET: &str = "wasm32-unknown-unknown";

/// Functions of std that do nothing, fail or abort on this target, and what a user knows them as.
const STRAY_IO: [(&str, &str); 8] = [
    ("std::io::stdio::_print", "`print!` or `println!`"),
    ("std::io::stdio::_eprint", "`eprintln!` or `dbg!`"),
    ("std::io::stdio::stdin", "`stdin()`, or `input!` without `from &mut judge`"),
    ("std::io::stdio::stdout", "`stdout()`"),
    ("std::io::stdio::stderr", "`stderr()`"),
    ("std::process::exit", "`process::exit`"),
    ("std::fs::", "`std::fs`"),
    ("<std::fs::", "`std::fs`"),
];

pub fn require_target() -> Result<()> {
    let libraries = output_of(rustc().args(["--print", "target-libdir", "--target", TARGET]))?;
    ensure!(
        Path::new(libraries.trim()).is_dir(),
        "the way to C goes through a target that is not installed; run\n  rustup target add {TARGET}"
    );
    Ok(())
}

/// The module to translate. Its relocations say which numbers are addresses, and with the stack
/// first an overflow runs below address 0, where the C file catches it.
pub fn compile(workspace: &Workspace, problem: &str) -> Result<Vec<u8>> {
    build(workspace, problem, "c", &["-Clink-arg=--emit-relocs", "-Clink-arg=--stack-first"])
}

/// Looks at what the program links rather than at its text, so no alias or macro hides a call.
pub fn refuse_stray_io(workspace: &Workspace, problem: &str) -> Result<()> {
    let bytes = build(workspace, problem, "c-calls", &[])?;
    let functions = Module::read(&bytes)?.functions;
    for (prefix, what) in STRAY_IO {
        if functions.iter().any(|function| function.name.starts_with(prefix)) {
            bail!(
                "it uses {what}, which would not work in C; \
                 read and print only through poj_games::judge::Judge, and return from main"
            );
        }
    }
    Ok(())
}

fn build(workspace: &Workspace, problem: &str, profile: &str, flags: &[&str]) -> Result<Vec<u8>> {
    let options = [&["--target", TARGET, "--profile", profile, "--"], flags].concat();
    Ok(fs::read(workspace.build(problem, &options)?)?)
}
