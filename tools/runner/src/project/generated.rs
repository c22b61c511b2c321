//! The folder of a package that a tool writes under `target`, to build the workspace's files.

use anyhow::{Context, Result};
use std::fs::{self, File};
use std::path::{Path, PathBuf};

/// Such a folder, held by one command. Two at once would overwrite each other's manifest.
pub struct Generated {
    root: PathBuf,
    /// The folder itself.
    pub folder: PathBuf,
    _lock: File,
}

impl Generated {
    /// Waits for the folder at `path` in the workspace at `root`.
    pub fn new(root: &Path, path: &str) -> Result<Self> {
        let folder = root.join(path);
        let lock = locked(&folder)?;
        // An `include_str!` may start from this variable.
        let setting = format!("cargo:rustc-env=CARGO_MANIFEST_DIR={}", root.display());
        let said = format!("cargo:rerun-if-changed=build.rs\n{setting}");
        update(&folder.join("build.rs"), &format!("fn main() {{ println!(\"{{}}\", {said:?}) }}"))?;
        Ok(Self { root: root.to_owned(), folder, _lock: lock })
    }

    /// The package gets the workspace's versions of its crates.
    pub fn set_manifest(&self, text: &str) -> Result<()> {
        fs::write(self.folder.join("Cargo.toml"), text)?;
        fs::copy(self.root.join("Cargo.lock"), self.folder.join("Cargo.lock"))?;
        Ok(())
    }
}

/// Makes a folder, and waits until no other command holds it. Dropping the result lets go.
pub fn locked(folder: &Path) -> Result<File> {
    fs::create_dir_all(folder)?;
    // Windows refuses to read a locked file. The name is hidden, so no search for sources finds it.
    let lock = File::create(folder.join(".lock"))?;
    lock.lock()?;
    Ok(lock)
}

/// Writes a source file. One that is the same keeps its time, and is not compiled again.
pub fn update(path: &Path, text: &str) -> Result<()> {
    if fs::read_to_string(path).ok().as_deref() != Some(text) {
        fs::create_dir_all(path.with_file_name(""))?;
        fs::write(path, text).with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}

/// A string for a manifest. A string of JSON is one of TOML too.
pub fn quoted(text: &Path) -> String {
    jzon::stringify(&*text.to_string_lossy())
}
