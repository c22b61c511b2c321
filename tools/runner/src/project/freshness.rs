//! Making sure that a program was compiled from the text that is on disk now.
//!
//! Cargo detects changes by time stamps, so it keeps the old program when an older file is moved
//! over a source file. We therefore trust a crate that cargo reused only if we once saw cargo
//! produce the same compiled bytes from the same source text. For any other reused crate, we give
//! its root file a new time stamp and run cargo again.

use super::cache::{Cache, Digest};
use super::cargo::{Artifact, Build};
use super::{files_in, Workspace};
use anyhow::{bail, Context, Result};
use fs_err as fs;
use itertools::{chain, Itertools};
use std::collections::BTreeSet;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::thread;
use std::time::{Duration, SystemTime};

/// One build finds stale programs and a second replaces them. A third is needed when another
/// command builds at the same time.
const MOST_BUILDS: usize = 3;
/// A touched file's time is set this far into the future, since some file systems round times to
/// two seconds.
const AHEAD: Duration = Duration::from_secs(3);

/// Runs a [`command`](super::cargo::command), until all that it built comes from the current text.
pub fn build(workspace: &Workspace, cargo: &mut Command) -> Result<Build> {
    build_together(workspace, [cargo]).map(|[build]| build)
}

/// Works like [`build`] for several commands, which run at the same time.
pub fn build_together<const N: usize>(
    Workspace { root }: &Workspace,
    mut commands: [&mut Command; N],
) -> Result<[Build; N]> {
    let mut doubted: Vec<PathBuf> = Vec::new();
    for _ in 0..MOST_BUILDS {
        let touched: Vec<Touched> = doubted.drain(..).map(Touched::new).collect::<Result<_>>()?;
        let mut builds: Vec<Build> = thread::scope(|scope| {
            let calls =
                commands.each_mut().map(|it| scope.spawn(|| Build::by_time_stamps(it, root)));
            calls.into_iter().map(|call| call.join().expect("a build does not panic")).try_collect()
        })?;
        drop(touched);
        for artifact in builds.iter_mut().flat_map(|build| &mut build.artifacts) {
            let Some(root_file) = artifact.root_file.clone() else { continue };
            if !is_trusted(root, artifact, &root_file)? && !doubted.contains(&root_file) {
                doubted.push(root_file);
            }
        }
        if doubted.is_empty() {
            return Ok(builds.into_iter().collect_array().expect("each command has a build"));
        }
    }
    bail!("cargo does not compile {} again; try `cargo clean`", doubted[0].display())
}

/// Returns whether the artifact is known to come from the current text. It also fills in the
/// artifact's `sources` and `digest`.
fn is_trusted(root: &Path, artifact: &mut Artifact, root_file: &Path) -> Result<bool> {
    let output = artifact.executable.as_ref().or(artifact.files.first());
    let output = output.context("cargo built no file")?;
    artifact.digest = Digest::default().with_bytes(fs::read(output)?);
    let listed = listed_sources(root, output);
    // Only some cargo commands write the list of a library's files, so we search for them too.
    let must_search = listed.is_none() || artifact.executable.is_none();
    let found =
        must_search.then(|| likely_sources(root_file.parent().unwrap_or(root))).transpose()?;
    // The found files have a key of their own, so that a command without the list trusts this build.
    let mut files: BTreeSet<&PathBuf> = BTreeSet::new();
    let mut is_known = true;
    for more in chain(&found, &listed) {
        files.extend(more);
        let cache = Cache::of(root, artifact.digest.with_files(&files.iter().collect_vec())?);
        if !artifact.is_reused {
            cache.put("")?;
        }
        is_known &= cache.get().is_some();
    }
    artifact.sources = listed.or(found).unwrap_or_default();
    Ok(is_known)
}

/// Returns the Rust files in a folder. It also returns each other file there whose name the Rust
/// code mentions, for example in `include_str!`.
fn likely_sources(folder: &Path) -> Result<Vec<PathBuf>> {
    let (mut sources, others): (Vec<PathBuf>, Vec<PathBuf>) = files_in(folder, &["bin", "target"])?
        .into_iter()
        .partition(|file| file.extension().is_some_and(|it| it == "rs"));
    let code: String = sources.iter().flat_map(fs::read_to_string).collect();
    let is_named = |file: &PathBuf| {
        code.contains(&format!("{}\"", file.file_name().unwrap_or_default().display()))
    };
    sources.extend(others.into_iter().filter(is_named));
    Ok(sources)
}

/// Reads the list of sources in the "dep-info" file that cargo keeps beside a program. A library
/// may have no such file.
fn listed_sources(root: &Path, output: &Path) -> Option<Vec<PathBuf>> {
    let text = fs::read_to_string(output.with_extension("d")).ok()?;
    let names = text.lines().next()?.split_once(": ")?.1.replace("\\ ", "\0");
    let paths = names.split(' ').map(|name| root.join(name.replace('\0', " ")));
    Some(paths.filter(|path| path.is_file()).collect()).filter(|all: &Vec<_>| !all.is_empty())
}

/// A file with a new time stamp. Dropping this value restores the old time, so that an editor sees
/// no change.
struct Touched {
    file: File,
    own_time: SystemTime,
    given_time: SystemTime,
}

impl Touched {
    fn new(path: PathBuf) -> Result<Self> {
        let touch = || -> io::Result<Self> {
            let file = File::options().read(true).write(cfg!(windows)).open(&path)?;
            let own_time = file.metadata()?.modified()?;
            file.set_modified(SystemTime::now() + AHEAD)?;
            Ok(Self { given_time: file.metadata()?.modified()?, own_time, file })
        };
        touch().with_context(|| format!("cannot have {} compiled again", path.display()))
    }
}

impl Drop for Touched {
    fn drop(&mut self) {
        // If the user has saved the file meanwhile, it keeps the time of that save.
        if self.file.metadata().and_then(|it| it.modified()).ok() == Some(self.given_time) {
            let _ = self.file.set_modified(self.own_time);
        }
    }
}
