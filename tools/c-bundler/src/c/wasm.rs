//! Has cargo compile a solution to WebAssembly.
//!
//! Cargo builds all of a package's dependencies, and some do not build for this target. So the
//! solution gets a package of its own under `target/c`, with only the crates that it names.

use super::target::{WasmTarget, PROFILE};
use super::{refusal, Translator};
use anyhow::{bail, Context, Result};
use bundler::crates::{Crate, Crates, Origin};
use bundler::rust::Needs;
use fs_err as fs;
use runner::project::cargo::Build;
use runner::project::generated::quoted;
use runner::project::{freshness, judges_build};
use std::path::Path;

const FLAGS: [&str; 5] = [
    "-Awarnings",
    // The relocations say which numbers are addresses.
    "-Clink-arg=--emit-relocs",
    // The C runtime allocates the stack. With almost no stack in the module, the static data gets
    // low addresses, which are shorter in C.
    "-Clink-arg=-zstack-size=16",
    // A foreign function becomes an import, which is refused only if the program can reach it.
    "-Clink-arg=--import-undefined",
    // `rand` depends on getrandom, which compiles for this target only if the program promises to
    // supply a source of seeds. We promise one and supply none, so only a program that really asks
    // for a seed is refused.
    "--cfg=getrandom_backend=\"custom\"",
];

const UNIX: [&str; 2] = ["--cfg=unix", "-Aexplicit_builtin_cfgs_in_flags"];

/// One way to compile a solution.
#[derive(Clone, Copy)]
pub struct Attempt<'a> {
    pub target: &'a WasmTarget,
    pub problem: &'a str,
    pub needs: &'a Needs,
    /// Whether `cfg(unix)` holds.
    pub is_unix: bool,
}

impl Translator {
    /// Compiles a solution with these further `flags`, and returns the bytes of its wasm module.
    pub fn wasm(&self, attempt: Attempt, flags: &[&str]) -> Result<Vec<u8>> {
        let Attempt { target, problem, needs, .. } = attempt;
        let mut source = self.workspace.source(problem);
        if let Some(text) = &needs.text {
            source = self.package.folder.join("solution.rs");
            fs::write(&source, text)?;
        }
        self.package.set_manifest(&manifest(&self.crates, problem, &source, &needs.crates))?;
        let mut build = self.build(attempt, flags, true)?;
        // The solution may have its own global allocator, and a program can have only one.
        if !build.succeeded && build.errors().contains("global_allocator") {
            build = self.build(attempt, flags, false)?;
        }
        if !build.succeeded {
            let width = if target.bits == 32 { " `usize` has only 32 bits." } else { "" };
            bail!("{}{width}", refusal::explain(build.errors().trim_end()));
        }
        let mut own = build.artifacts.into_iter().filter(|artifact| artifact.name == problem);
        Ok(fs::read(
            own.find_map(|artifact| artifact.executable).context("cargo built no module")?,
        )?)
    }

    fn build(&self, attempt: Attempt, further: &[&str], with_allocator: bool) -> Result<Build> {
        let Attempt { target, problem, needs, is_unix } = attempt;
        let mut flags = target.flags(with_allocator)?;
        flags.extend(FLAGS.iter().chain(further).map(ToString::to_string));
        flags.extend(judges_build::CFGS.map(|cfg| format!("--cfg={cfg}")));
        // The crate libc needs a real Unix. If it is among the crates, only the solution gets the cfg.
        let crates = self.crates.with_dependencies(&needs.crates);
        if is_unix && !crates.iter().any(|key| self.crates.all[key].name == "libc") {
            flags.extend(UNIX.map(String::from));
        }
        let mut cargo = target.cargo(&self.workspace, &self.package.folder, problem, &flags);
        if is_unix {
            cargo.arg("--").args(UNIX);
        }
        freshness::build(&self.workspace, &mut cargo)
    }
}

fn manifest(crates: &Crates, problem: &str, source: &Path, named: &[String]) -> String {
    let library = &crates.all[&crates.library];
    let name = &library.name;
    let edition = &library.edition;
    let source = quoted(source);
    let mut text = format!(
        "package = {{ name = '{name}', edition = '{edition}' }}\n\
         bin = [{{ name = '{problem}', path = {source} }}]\n\
         workspace = {{}}\n{PROFILE}"
    );
    for key in named {
        let Crate { name, version, origin, folder, root, features, .. } = &crates.all[key];
        if *key == crates.library {
            text += &format!("lib.path = {}\n", quoted(root));
            continue;
        }
        let origin = match origin {
            Origin::CratesIo => format!("version = '={version}'"),
            _ => format!("path = {}", quoted(folder)),
        };
        text += &format!(
            "dependencies.{key} = {{ package = '{name}', {origin}, default-features = false, \
             features = {features:?} }}\n"
        );
    }
    // getrandom 0.2 does not read the `cfg` in `FLAGS`. It needs the feature `custom` for the same
    // purpose.
    let is_old_getrandom = |key: &String| {
        crates.all[key].name == "getrandom" && crates.all[key].version.starts_with("0.2.")
    };
    if crates.with_dependencies(named).iter().any(is_old_getrandom) {
        text += "target.'cfg(all())'.dependencies.getrandom = { version = '0.2', features = ['custom'] }\n";
    }
    text
}
