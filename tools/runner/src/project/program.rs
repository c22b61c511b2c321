//! A compiled program that stays the same while it is tested.
//!
//! The user may edit a solution and run cargo while `just test` runs, and cargo then replaces the
//! solution's binary. A pass must be recorded for exactly the binary that ran, so the tests run a
//! private copy.

use super::cache::Digest;
use super::cargo::Build;
use super::temporary;
use anyhow::{ensure, Result};
use fs_err as fs;
use std::path::PathBuf;
use tempfile::TempDir;

pub struct Program {
    /// The path of the private copy, which is deleted when this value is dropped.
    pub path: PathBuf,
    /// The hash of the program's bytes.
    pub digest: Digest,
    pub sources: Vec<PathBuf>,
    _folder: TempDir,
}

impl Program {
    /// Makes a private copy of the program of the target `name`. An error calls it `what`.
    pub fn keep(build: &Build, name: &str, what: &str) -> Result<Self> {
        let (built, artifact) = build.executable(name, what)?;
        let folder = temporary::folder_in(&built.with_file_name(""))?;
        let path = folder.path().join(built.file_name().unwrap_or_default());
        // A hard link is enough, since cargo replaces a file and never writes into it. A link is
        // also safer on Linux, which may refuse to run a fresh copy with the error "text file
        // busy". macOS gets a copy, because it may kill a program that runs through a fresh link.
        if cfg!(target_os = "macos") || fs::hard_link(built, &path).is_err() {
            fs::copy(built, &path)?;
        }
        let digest = Digest::default().with_bytes(fs::read(&path)?);
        let replaced = format!("another command has just compiled {name} again; try once more");
        ensure!(digest == artifact.digest, replaced);
        Ok(Self { path, digest, sources: artifact.sources.clone(), _folder: folder })
    }
}
