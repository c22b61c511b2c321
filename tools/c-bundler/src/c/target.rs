//! Prepares two libraries for the wasm target: the real std, and `tools/c-std`, which replaces
//! parts of the real std. Both are built once for each compiler, under `target/c-std`.
//!
//! Rust ships std only for 32-bit wasm. For 64 bits, this module builds std from its source. That
//! is the only step that needs unstable options.

use super::edits::{self, Edit};
use anstream::eprintln;
use anyhow::{anyhow, ensure, Context, Result};
use bundler::language::rustc;
use fs_err as fs;
use runner::project::generated::locked;
use runner::project::{cargo, freshness, temporary};
use runner::{output_of, Workspace};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::path::{Path, PathBuf};
use std::process::Command;

const C_STD_SOURCES: [(&str, &str); 9] = [
    ("lib.rs", include_str!("../../../c-std/src/lib.rs")),
    ("alloc.rs", include_str!("../../../c-std/src/alloc.rs")),
    ("float.rs", include_str!("../../../c-std/src/float.rs")),
    ("fs.rs", include_str!("../../../c-std/src/fs.rs")),
    ("io.rs", include_str!("../../../c-std/src/io.rs")),
    ("pad.rs", include_str!("../../../c-std/src/pad.rs")),
    ("replacements.rs", include_str!("../../../c-std/src/replacements.rs")),
    ("thread.rs", include_str!("../../../c-std/src/thread.rs")),
    ("time.rs", include_str!("../../../c-std/src/time.rs")),
];

/// The cargo profile `c`. It sets every key, so that it inherits no setting from the user's release
/// profile.
pub const PROFILE: &str = "profile.c = { inherits = 'release', opt-level = 's', panic = 'abort', \
    lto = true, codegen-units = 1, strip = false, debug = false, split-debuginfo = 'off', \
    debug-assertions = false, overflow-checks = false, incremental = false, rpath = false }\n";

const TRY_32_BITS: &str = "You can also ask for `--bits 32`, which needs no build of std. \
    `usize` then wraps silently at 32 bits.";

pub struct WasmTarget {
    /// The width of `usize`.
    pub bits: u32,
    /// The folder under `target/c-std` for the version of rustc that is in use.
    folder: PathBuf,
}

impl WasmTarget {
    /// Prepares the target whose `usize` has this many bits.
    pub fn new(workspace: &Workspace, bits: u32) -> Result<Self> {
        let compiler = output_of(rustc().arg("-vV"))?;
        let version = fingerprint((compiler, PROFILE, edits::USUAL));
        let target = Self { bits, folder: workspace.root.join("target/c-std").join(version) };
        if bits == 64 {
            let built = target.build_std(workspace, edits::USUAL, "a 64-bit `usize`");
            built.map_err(|error| anyhow!("{error:#}\n{TRY_32_BITS}"))?;
        } else {
            let name = target.name();
            ensure!(target.libraries()?.is_dir(), "32 bits need `rustup target add {name}`");
        }
        Ok(target)
    }

    /// Prepares this target with a std whose stable sorts are several KB smaller, and slower. The
    /// target must have 64 bits.
    pub fn small(&self, workspace: &Workspace) -> Result<Self> {
        let small = Self { bits: self.bits, folder: self.folder.join(fingerprint(edits::SMALL)) };
        small.build_std(workspace, edits::SMALL, "a smaller file").map(|()| small)
    }

    pub fn name(&self) -> String {
        format!("wasm{}-unknown-unknown", self.bits)
    }

    /// Builds `tools/c-std` if necessary, with or without its global allocator. Returns the options
    /// that make rustc use it as `std`.
    pub fn flags(&self, with_allocator: bool) -> Result<Vec<String>> {
        // The folder's name is a hash of the source. So new source changes the options, and cargo
        // builds the solution again.
        let folder = self.folder.join(fingerprint((C_STD_SOURCES, self.bits, with_allocator)));
        let library = folder.join("libc_std.rlib");
        let _lock = locked(&self.folder)?;
        if !library.exists() {
            fs::create_dir_all(&folder)?;
            C_STD_SOURCES.iter().try_for_each(|(name, text)| fs::write(folder.join(name), text))?;
            let mut rustc = rustc();
            rustc.current_dir(&folder).args(["lib.rs", "--crate-name=c_std", "--crate-type=lib"]);
            rustc.args(["--edition=2021", "-Copt-level=s", "--target", &self.name()]);
            rustc.args(with_allocator.then_some("--cfg=feature=\"allocator\""));
            output_of(rustc.args(self.sysroot()))?;
        }
        let found =
            [format!("--extern=std={}", library.display()), format!("-L{}", folder.display())];
        Ok(self.sysroot().into_iter().chain(found).collect())
    }

    /// The option that makes rustc use the std that was built here.
    fn sysroot(&self) -> Option<String> {
        (self.bits == 64).then(|| format!("--sysroot={}", self.folder.display()))
    }

    /// The folder in which rustc looks for this target's std.
    fn libraries(&self) -> Result<PathBuf> {
        let options = ["--print", "target-libdir", "--target", &self.name()];
        Ok(output_of(rustc().args(options).args(self.sysroot()))?.trim_end().into())
    }

    /// Builds std for 64 bits, unless it is built already.
    fn build_std(&self, workspace: &Workspace, edits: &[Edit], purpose: &str) -> Result<()> {
        let _lock = locked(&self.folder)?;
        let libraries = self.libraries().context("64 bits need another compiler")?;
        if libraries.is_dir() {
            return Ok(());
        }
        let own = output_of(rustc().args(["--print", "sysroot"]))?;
        let source = Path::new(own.trim_end()).join("lib/rustlib/src/rust/library");
        ensure!(
            source.is_dir(),
            "64 bits need the source of std: run `rustup component add rust-src`"
        );
        progress::pause(|| {
            eprintln!("Building std for {purpose}. It takes about a minute, this once.")
        });
        // The copy has a fixed path, so that a second build suits the crates built with the first.
        let edited = self.folder.join("library");
        edits::copy(&source, &edited, edits)?;
        // The edits only save bytes. So if they do not suit this compiler, std is built as it is.
        self.compile_std(workspace, Some(&edited), &libraries)
            .or_else(|_| self.compile_std(workspace, None, &libraries))
            .context("cannot build std for 64 bits")?;
        Ok(fs::remove_dir_all(edited)?)
    }

    /// Compiles std into the folder `libraries`. Without a `source`, cargo takes the toolchain's.
    fn compile_std(
        &self,
        workspace: &Workspace,
        source: Option<&Path>,
        libraries: &Path,
    ) -> Result<()> {
        // The package is a program and not a library, so that a compiler that cannot link for this
        // target fails now.
        let package = temporary::folder_in(&self.folder)?;
        let manifest = "package = { name = 'empty', edition = '2021' }\n\
            bin = [{ name = 'empty', path = 'main.rs' }]\nworkspace = {}\n";
        fs::write(package.path().join("Cargo.toml"), format!("{manifest}{PROFILE}"))?;
        fs::write(package.path().join("main.rs"), "fn main() {}")?;
        // A C file may hold the paths of std's files, which must not show the user's folders.
        let remap = source.map(|source| format!("--remap-path-prefix={}=", source.display()));
        let mut cargo = self.cargo(workspace, package.path(), "empty", remap.as_slice());
        cargo.env("RUSTC_BOOTSTRAP", "1");
        // Cargo has no other way to name std's source. If it ignores this one, the edits are lost.
        cargo.envs(source.map(|source| ("__CARGO_TESTS_ONLY_SRC_ROOT", source)));
        // The build folder must differ from the target folder `built`. If a symbolic link gives one
        // folder two names, cargo waits for ever for its own lock.
        cargo.env("CARGO_BUILD_BUILD_DIR", package.path().join("intermediate"));
        cargo.args(["-Zbuild-std=std,panic_abort", "-Zbuild-std-features="]);
        let build = freshness::build(workspace, &mut cargo)?;
        ensure!(build.succeeded, "{}", build.errors());
        // The files are gathered in another folder, which is then renamed. So rustc never finds
        // only a part of them.
        let gathered = package.path().join("gathered");
        fs::create_dir(&gathered)?;
        for file in build.artifacts.iter().flat_map(|artifact| &artifact.files) {
            if file.extension().is_some_and(|it| it == "rlib" || it == "rmeta") {
                fs::copy(file, gathered.join(file.file_name().context("a file has a name")?))?;
            }
        }
        fs::create_dir_all(libraries.with_file_name(""))?;
        Ok(fs::rename(gathered, libraries)?)
    }

    /// The command that builds the program `name` with [`PROFILE`]. Every crate gets the `flags`.
    pub fn cargo(
        &self,
        workspace: &Workspace,
        package: &Path,
        name: &str,
        flags: &[String],
    ) -> Command {
        let mut cargo = cargo::command(workspace, "rustc");
        // The user's cargo configuration can override the profile for single packages. The flag
        // `-Copt-level=s` takes priority over such an override.
        let flags = [&["-Copt-level=s".to_owned()], flags].concat();
        cargo.current_dir(package).env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
        cargo.args(["--profile=c", "--target", &self.name(), "--target-dir=built", "--bin", name]);
        cargo.env_remove("CARGO_INCREMENTAL");
        cargo
    }
}

fn fingerprint(value: impl Hash) -> String {
    format!("{:x}", BuildHasherDefault::<DefaultHasher>::default().hash_one(value))
}
