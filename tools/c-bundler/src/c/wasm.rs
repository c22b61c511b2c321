//! Has cargo compile a solution to WebAssembly.
//!
//! Cargo builds all of a package's dependencies, and some do not build for this target. So the
//! solution gets a package of its own under `target/c`, with only the crates that it names.

use super::target::{WasmTarget, PROFILE};
use super::Translator;
use anyhow::{bail, ensure, Context, Result};
use bundler::crates::{Crate, Crates, Origin};
use bundler::rust::Needs;
use runner::judging::builds::Builds;
use runner::project::freshness;
use runner::project::generated::quoted;
use std::fs;
use std::path::{Path, PathBuf};

const FLAGS: [&str; 4] = [
    "-Awarnings",
    // The relocations say which numbers are addresses.
    "-Clink-arg=--emit-relocs",
    // The C runtime allocates the stack. With almost no stack in the module, the static data gets
    // low addresses, which are shorter in C.
    "-Clink-arg=-zstack-size=16",
    // `rand` depends on getrandom, which compiles for this target only if the program promises to
    // supply a source of seeds. We promise one and supply none, so only a program that really asks
    // for a seed is refused.
    "--cfg=getrandom_backend=\"custom\"",
];

pub const UNSUPPORTED: &str =
    "It compiles as Rust, but not on the way to C, which lacks what is named \
    above. C has no files, network or other programs, and no thread can wait for another. \
    It has no random seeds either: write one yourself, as in `StdRng::seed_from_u64(1)`. \
    See docs/submitting.md.";

impl Translator {
    /// Compiles a solution, and returns the bytes of its wasm module.
    pub fn wasm(&self, target: &WasmTarget, problem: &str, needs: &Needs) -> Result<Vec<u8>> {
        let mut source = self.workspace.source(problem);
        if let Some(text) = &needs.text {
            source = self.package.folder.join("solution.rs");
            fs::write(&source, text)?;
        }
        self.package.set_manifest(&manifest(&self.crates, problem, &source, &needs.crates))?;
        let module = self.build(target, problem, true).or_else(|_| {
            self.workspace.build(problem, &[])?;
            // The solution may have its own global allocator, and a program can have only one. So
            // the second attempt leaves ours out.
            self.build(target, problem, false).or_else(|error| {
                Builds::of(&self.workspace, &[problem.to_owned()])?.0.remove(0)?;
                let width = if target.bits == 32 { " `usize` has only 32 bits." } else { "" };
                bail!("{error}\n{UNSUPPORTED}{width}")
            })
        })?;
        Ok(fs::read(module)?)
    }

    fn build(&self, target: &WasmTarget, problem: &str, with_allocator: bool) -> Result<PathBuf> {
        let mut flags = target.flags(with_allocator)?;
        flags.extend(FLAGS.map(String::from));
        let mut cargo = target.cargo(&self.workspace, &self.package.folder, &flags);
        let build = freshness::build(&self.workspace, &mut cargo)?;
        ensure!(build.succeeded, "{}", build.errors());
        let mut own = build.artifacts.into_iter().filter(|artifact| artifact.name == problem);
        own.find_map(|artifact| artifact.executable).context("cargo built no module")
    }
}

fn manifest(crates: &Crates, problem: &str, source: &Path, named: &[String]) -> String {
    let library = &crates.all[&crates.library];
    let (name, edition, source) = (&library.name, &library.edition, quoted(source));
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
