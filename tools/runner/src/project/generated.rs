//! The folder of a cargo package that a tool generates under `target`, in order to build the user's
//! files.

use anyhow::Result;
use fs_err::{self as fs, File};
use std::path::{Path, PathBuf};

/// A generated package's folder. It is locked, since two commands at once would overwrite each
/// other's manifest.
pub struct Generated {
    root: PathBuf,
    /// The folder itself.
    pub folder: PathBuf,
    _lock: File,
}

impl Generated {
    /// Creates and locks the folder at `path` in the workspace at `root`. The call waits while
    /// another command holds the lock.
    pub fn new(root: &Path, path: &str) -> Result<Self> {
        let folder = root.join(path);
        let lock = locked(&folder)?;
        // The user's code may build the path of an `include_str!` from `CARGO_MANIFEST_DIR`, so
        // that variable must name the real workspace and not the generated package.
        let setting = format!("cargo:rustc-env=CARGO_MANIFEST_DIR={}", root.display());
        let said = format!("cargo:rerun-if-changed=build.rs\n{setting}");
        update(&folder.join("build.rs"), &format!("fn main() {{ println!(\"{{}}\", {said:?}) }}"))?;
        Ok(Self { root: root.to_owned(), folder, _lock: lock })
    }

    /// Writes the manifest, and copies Cargo.lock so that the package uses the workspace's versions
    /// of all crates.
    pub fn set_manifest(&self, text: &str) -> Result<()> {
        fs::write(self.folder.join("Cargo.toml"), text)?;
        fs::copy(self.root.join("Cargo.lock"), self.folder.join("Cargo.lock"))?;
        Ok(())
    }
}

/// Makes a folder and locks it, waiting for any other command that holds the lock. Dropping the
/// result unlocks the folder.
pub fn locked(folder: &Path) -> Result<File> {
    fs::create_dir_all(folder)?;
    // Windows refuses to read a locked file. So the lock file has a hidden name, which every search
    // for source files skips.
    let lock = File::create(folder.join(".lock"))?;
    lock.lock()?;
    Ok(lock)
}

/// Writes a source file only if its text has changed, so that cargo does not compile it again for
/// nothing.
pub fn update(path: &Path, text: &str) -> Result<()> {
    if fs::read_to_string(path).ok().as_deref() != Some(text) {
        fs::create_dir_all(path.with_file_name(""))?;
        fs::write(path, text)?;
    }
    Ok(())
}

/// Quotes a string for a manifest. A JSON string is also a valid TOML string.
pub fn quoted(text: &Path) -> String {
    jzon::stringify(&*text.to_string_lossy())
}
