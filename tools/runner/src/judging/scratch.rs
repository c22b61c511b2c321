//! The temporary files of a run. The error messages name the temporary folder, because the usual
//! cause of an error is that this folder is full.

use anyhow::{Context, Result};
use std::env;
use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::PathBuf;
use tempfile::TempDir;

/// Adds the temporary folder's path to an error.
pub fn explained<T>(result: io::Result<T>) -> Result<T> {
    result.with_context(|| {
        format!("cannot write to the temporary folder {}", env::temp_dir().display())
    })
}

/// A file without a name that holds `bytes`, ready to be read from its start.
pub fn file(bytes: &[u8]) -> Result<File> {
    let mut file = explained(tempfile::tempfile())?;
    explained(file.write_all(bytes).and_then(|()| file.rewind()))?;
    Ok(file)
}

/// A folder with files of these names and contents, and the paths of the files.
pub fn folder<const N: usize>(files: [(&str, &[u8]); N]) -> Result<(TempDir, [PathBuf; N])> {
    let folder = explained(tempfile::tempdir())?;
    for (name, bytes) in files {
        explained(fs::write(folder.path().join(name), bytes))?;
    }
    let paths = files.map(|(name, _)| folder.path().join(name));
    Ok((folder, paths))
}

/// Fails if the temporary folder is full. A program that ran while the folder was full may have
/// lost some of its output, and must not be blamed for that.
pub fn require_room() -> Result<()> {
    file(&[0; 1 << 12]).map(drop)
}
