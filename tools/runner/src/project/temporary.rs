//! Temporary folders under `target`. Ctrl-C leaves them behind, so a later command removes them.

use anyhow::Result;
use fs_err::{self as fs, File};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use tempfile::TempDir;

const PREFIX: &str = ".tmp";

/// Makes a folder in `parent`. Dropping the result removes the folder.
pub fn folder_in(parent: &Path) -> Result<TempDir> {
    claim(parent)?;
    Ok(TempDir::with_prefix_in(PREFIX, parent)?)
}

/// Every command that uses `parent` shares a lock on it until the command ends. So if no command
/// holds that lock, the temporary folders there are left-overs, and this removes them.
pub fn claim(parent: &Path) -> Result<()> {
    static LOCKS: Mutex<BTreeMap<PathBuf, File>> = Mutex::new(BTreeMap::new());
    let mut locks = LOCKS.lock().unwrap_or_else(PoisonError::into_inner);
    if locks.contains_key(parent) {
        return Ok(());
    }
    fs::create_dir_all(parent)?;
    let lock = File::create(parent.join(".in-use"))?;
    if lock.try_lock().is_ok() {
        for entry in fs::read_dir(parent)?.flatten() {
            if entry.file_name().to_string_lossy().starts_with(PREFIX) {
                let _ = fs::remove_dir_all(entry.path());
            }
        }
        lock.unlock()?;
    }
    lock.lock_shared()?;
    locks.insert(parent.to_owned(), lock);
    Ok(())
}
