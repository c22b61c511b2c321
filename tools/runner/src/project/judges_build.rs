//! Compiling solutions as a judge does: with optimisation, and without overflow checks or debug
//! assertions. That holds for the library and the crates too.
//!
//! One call of cargo compiles a crate in only one way, and the user's own crates need both builds.
//! So this build has a call of its own. It has a profile of its own too, so that the call can run
//! beside that of the checked build.

use super::cargo;
use super::generated::Generated;
use super::package::{manifest, Binary};
use super::Workspace;
use anyhow::Result;
use itertools::{chain, Itertools};
use std::process::Command;

/// Some judges give rustc these `cfg`s, so that a solution can leave out its debug code there.
pub const CFGS: [&str; 2] = ["ONLINE_JUDGE", "online_judge"];

/// On Windows the linker decides the size of the stack, and this is rustc's option for 256 MB.
/// `.cargo/config.toml` gives the checked build the same.
pub const LARGE_STACK: Option<&str> = if cfg!(target_env = "msvc") {
    Some("-Clink-arg=/STACK:268435456")
} else if cfg!(windows) {
    Some("-Clink-arg=-Wl,--stack,268435456")
} else {
    None
};

pub fn binary(workspace: &Workspace, problem: &str) -> Binary {
    let what = "the judge's build, which has ONLINE_JUDGE and no debug assertions,".to_owned();
    Binary::new(problem, "judge", workspace.source(problem), what)
}

/// Returns the command that builds the `binaries`, and the lock on their generated package.
pub fn command(workspace: &Workspace, binaries: &[Binary]) -> Result<(Command, Generated)> {
    let package = Generated::new(&workspace.root, "target/referee/judge")?;
    let binaries = binaries.iter().collect_vec();
    package.set_manifest(&manifest(
        &workspace.root,
        &binaries,
        &["dev-dependencies", "profile"],
    )?)?;
    let mut cargo = cargo::command(workspace, "build");
    cargo.arg("--manifest-path").arg(package.folder.join("Cargo.toml"));
    cargo.args(["--keep-going", "--profile=judge", "--config=profile.judge.inherits='release'"]);
    // The search for mixed output needs the symbols, without debug information and without LTO.
    cargo.args(["--config=profile.judge.strip='debuginfo'", "--config=profile.judge.lto=false"]);
    // This variable takes the place of every other source of flags, such as the user's RUSTFLAGS.
    let cfgs = CFGS.map(|name| format!("--cfg={name}"));
    let unchecked = ["-Coverflow-checks=off", "-Cdebug-assertions=off"];
    let mut flags = chain!(cfgs.iter().map(String::as_str), unchecked, LARGE_STACK);
    cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
    Ok((cargo, package))
}
