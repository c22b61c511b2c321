//! The cache of the checks that have passed.

use super::entry::Entry;
use super::outcome::Outcome;
use crate::project::cache::{Cache, Digest};
use crate::project::files_in;
use crate::Workspace;
use anyhow::{bail, ensure, Result};
use std::time::SystemTime;

const RUNNER: &str = "tools/runner/src";

pub struct Passes<'a> {
    pub workspace: &'a Workspace,
    /// Whether to ignore the cached passes.
    fresh: bool,
    /// The hash of the runner's sources, so that a new runner makes every cached pass invalid. The
    /// bundles share the cache, so this cannot be the hash of the running program.
    runner: Digest,
    started: SystemTime,
}

impl<'a> Passes<'a> {
    /// The caller must open the cache before it builds anything.
    pub(super) fn open(workspace: &'a Workspace, fresh: bool) -> Result<Self> {
        let runner = files_in(&workspace.root.join(RUNNER), &[]).unwrap_or_default();
        let runner = Digest::default().with_files(&runner)?;
        Ok(Self { workspace, fresh, runner, started: SystemTime::now() })
    }

    /// Returns the cached outcome if the check has passed before. Otherwise calls `work` to run the
    /// check.
    ///
    /// The cache key is made of `check` and the problems in `entries`. So `check` must be a hash of
    /// everything else that the result depends on. If it is `None`, nothing is cached. With
    /// `must_run` the check runs in any case, and its pass is cached for later.
    pub fn cached(
        &self,
        check: Option<Digest>,
        entries: &[&Entry],
        must_run: bool,
        work: impl FnOnce() -> Result<Outcome>,
    ) -> Result<Outcome> {
        let with_entry = |key: Digest, entry: &&Entry| Some(key.with_digest(entry.digest()?));
        let key =
            check.and_then(|it| entries.iter().try_fold(self.runner.with_digest(it), with_entry));
        let Some(cache) = key.map(|key| Cache::of(&self.workspace.root, key)) else {
            return work();
        };
        let known =
            cache.get().filter(|_| !self.fresh && !must_run).and_then(|it| Outcome::from_json(&it));
        if let Some(known) = known {
            return Ok(Outcome { is_cached: true, ..known });
        }
        cache.remove();
        let outcome = work()?;
        // A pass is not cached if the user has edited the problem's files during the run. The check
        // may have read the new text, while the cache key was made from the old text.
        let is_unchanged =
            |it: &&Entry| it.folder.is_current() && self.require_unchanged(it).is_ok();
        if outcome.failures.is_empty() && entries.iter().all(is_unchanged) {
            cache.put(&outcome.to_json())?;
        }
        Ok(outcome)
    }

    /// Fails if a source of the solution has changed since the command began to build.
    pub fn require_unchanged(&self, entry: &Entry) -> Result<()> {
        const AGAIN: &str = "has changed while the command ran. Run the command again";
        // The hash is made after the build, so only a time stamp shows a save during the build.
        let generated = self.workspace.root.join("target");
        for file in entry.sources.files.iter().filter(|file| !file.starts_with(&generated)) {
            let saved = file.metadata().and_then(|it| it.modified());
            if saved.is_ok_and(|time| (self.started..SystemTime::now()).contains(&time)) {
                bail!("{} {AGAIN}", self.workspace.relative(file));
            }
        }
        ensure!(entry.sources.is_current(), "a source {AGAIN}");
        Ok(())
    }
}
