//! From Rust to WebAssembly, by cargo.
//!
//! Cargo builds all of a package's dependencies, and some do not build for this target. So the
//! solution gets a package of its own under `target/c`, with only the crates that it names.

use crate::crates::Crates;
use crate::submit::rustc;
use anyhow::{bail, ensure, Result};
use referee::{output_of, Workspace};
use std::fs::{self, File};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};

const TARGET: &str = "wasm32-unknown-unknown";

const STAND_IN: [(&str, &str); 4] = [
    ("lib.rs", include_str!("../../../c-std/src/lib.rs")),
    ("heap.rs", include_str!("../../../c-std/src/heap.rs")),
    ("io.rs", include_str!("../../../c-std/src/io.rs")),
    ("thread.rs", include_str!("../../../c-std/src/thread.rs")),
];

pub struct Builder {
    workspace: Workspace,
    folder: PathBuf,
    /// The folder of the compiled stand-in for std.
    stand_in: PathBuf,
    /// Two commands at once would overwrite each other's package.
    _lock: File,
}

impl Builder {
    pub fn new(workspace: &Workspace) -> Result<Self> {
        let libraries = output_of(rustc().args(["--print", "target-libdir", "--target", TARGET]))?;
        ensure!(
            Path::new(libraries.trim()).is_dir(),
            "the way to C goes through a target that is not installed; run\n  \
             rustup target add {TARGET}"
        );
        // The name changes with the source and the compiler, which makes cargo build again.
        let version = (STAND_IN, output_of(rustc().arg("-vV"))?);
        let version = BuildHasherDefault::<DefaultHasher>::default().hash_one(version);
        let folder = workspace.root.join("target/c");
        let stand_in = folder.join(format!("std-{version:x}"));
        fs::create_dir_all(&stand_in)?;
        let lock = File::create(folder.join("lock"))?;
        lock.lock()?;
        if !stand_in.join("libc_std.rlib").exists() {
            STAND_IN.iter().try_for_each(|(name, text)| fs::write(stand_in.join(name), text))?;
            let mut rustc = rustc();
            rustc.current_dir(&stand_in).args(["lib.rs", "--crate-name=c_std", "--crate-type=lib"]);
            output_of(rustc.args(["--edition=2021", "-Copt-level=s", "--target", TARGET]))?;
        }
        Ok(Self { workspace: workspace.clone(), folder, stand_in, _lock: lock })
    }

    /// The module of a solution that names these crates.
    pub fn compile(&self, crates: &Crates, problem: &str, named: &[String]) -> Result<Vec<u8>> {
        fs::write(self.folder.join("Cargo.toml"), self.manifest(crates, problem, named))?;
        fs::copy(self.workspace.root.join("Cargo.lock"), self.folder.join("Cargo.lock"))?;
        let flags = [
            format!("--extern=std={}", self.stand_in.join("libc_std.rlib").display()),
            format!("-L{}", self.stand_in.display()),
            "-Awarnings".to_owned(),
            // The relocations say which numbers are addresses.
            "-Clink-arg=--emit-relocs".to_owned(),
            // The C file makes its own stack. With none here, the data has short addresses.
            "-Clink-arg=-zstack-size=16".to_owned(),
        ];
        let mut cargo = self.workspace.cargo();
        cargo.current_dir(&self.folder).env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
        cargo.args(["build", "--quiet", "--release", "--target", TARGET, "--target-dir=."]);
        if let Err(error) = output_of(&mut cargo) {
            self.workspace.build(problem, &[])?;
            bail!(
                "{error}\n\nIt compiles as Rust, but not on the way to C, which lacks what is named \
                 above. C has no files, network, other programs or date, and no thread can wait \
                 for another. `usize` has only 32 bits. See docs/submitting.md."
            );
        }
        Ok(fs::read(self.folder.join(format!("{TARGET}/release/{problem}.wasm")))?)
    }

    fn manifest(&self, crates: &Crates, problem: &str, named: &[String]) -> String {
        let library = &crates.all[&crates.library];
        let (name, edition) = (&library.package.name, library.package.edition);
        let source = quoted(&self.workspace.source(problem));
        let mut text = format!(
            "package = {{ name = '{name}', edition = '{edition}' }}\n\
             bin = [{{ name = '{problem}', path = {source} }}]\n\
             profile.release = {{ opt-level = 's', panic = 'abort', lto = true, codegen-units = 1 }}\n\
             workspace = {{}}\n"
        );
        for key in named {
            let (package, features) = (&crates.all[key].package, &crates.all[key].features);
            let origin = match &package.source {
                _ if *key == crates.library => {
                    text += &format!("lib.path = {}\n", quoted(&library.root));
                    continue;
                }
                Some(source) if source.is_crates_io() => {
                    format!("version = '={}'", package.version)
                }
                _ => {
                    format!("path = {}", quoted(package.manifest_path.with_file_name("").as_ref()))
                }
            };
            text += &format!(
                "dependencies.{key} = {{ package = '{}', {origin}, default-features = false, \
                 features = {features:?} }}\n",
                package.name
            );
        }
        text
    }
}

/// A path as a TOML string.
fn quoted(path: &Path) -> String {
    format!("\"{}\"", path.to_string_lossy().replace('\\', "\\\\").replace('"', "\\\""))
}
