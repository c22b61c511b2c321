//! A cache on disk. The key of a result is a hash of all that the result depends on.

use anyhow::Result;
use fs_err as fs;
use std::path::{Path, PathBuf};
use xxhash_rust::xxh64::xxh64;

/// A hash of some contents.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Digest(u64);

impl Digest {
    pub fn with_bytes(self, bytes: impl AsRef<[u8]>) -> Self {
        Self(xxh64(bytes.as_ref(), self.0))
    }

    pub fn with_digest(self, other: Self) -> Self {
        self.with_bytes(other.0.to_le_bytes())
    }

    /// Adds the name and the content of each file to the hash.
    pub fn with_files(self, files: &[impl AsRef<Path>]) -> Result<Self> {
        files.iter().map(AsRef::as_ref).try_fold(self, |digest, file| {
            Ok(digest.with_bytes(file.as_os_str().as_encoded_bytes()).with_bytes(fs::read(file)?))
        })
    }
}

/// The file that holds one cached result. It is always safe to delete, since the work is then done
/// again.
pub struct Cache(PathBuf);

impl Cache {
    pub fn of(root: &Path, key: Digest) -> Self {
        Self(root.join(format!("target/referee/memory/{:016x}", key.0)))
    }

    pub fn get(&self) -> Option<String> {
        fs::read_to_string(&self.0).ok()
    }

    pub fn put(&self, text: &str) -> Result<()> {
        fs::create_dir_all(self.0.with_file_name(""))?;
        Ok(fs::write(&self.0, text)?)
    }

    pub fn remove(&self) {
        let _ = fs::remove_file(&self.0);
    }
}
