//! The crates that a solution can use, as cargo resolved them, and their licence notices.

use crate::submit::rustc;
use anyhow::{ensure, Context, Result};
use cargo_metadata::{DependencyKind, Metadata, MetadataCommand, Package, PackageId, Target};
use itertools::Itertools;
use referee::{output_of, Workspace};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;

pub const MIT_TERMS: &str = include_str!("mit.txt");

pub struct Crate {
    pub package: Package,
    /// The library's top file.
    pub root: PathBuf,
    pub is_proc_macro: bool,
    pub features: Vec<String>,
    /// The names by which it knows other crates, each with that crate's key in [`Crates::all`].
    pub dependencies: BTreeMap<String, String>,
}

/// The workspace's library and all that it depends on.
pub struct Crates {
    /// By the name used in paths. Where two crates share a name, the farther one has `_` added.
    pub all: BTreeMap<String, Crate>,
    pub library: String,
}

impl Crates {
    pub fn of(workspace: &Workspace) -> Result<Self> {
        let version = output_of(rustc().arg("-vV"))?;
        let host = version.lines().find_map(|line| line.strip_prefix("host: "));
        let metadata = MetadataCommand::new()
            .current_dir(&workspace.root)
            .other_options(
                ["--filter-platform", host.context("rustc names no host")?].map(String::from),
            )
            .exec()?;
        let package = metadata.root_package().context("Cargo.toml has no package")?;
        let library = package.name.replace('-', "_");
        let mut found: Vec<(String, &PackageId)> = vec![(library.clone(), &package.id)];
        let mut all: BTreeMap<String, Crate> = BTreeMap::new();
        while let Some((key, id)) = found.get(all.len()).cloned() {
            all.insert(key, Crate::new(&metadata, id, &mut found)?);
        }
        Ok(Self { all, library })
    }

    /// The notices of these crates and of all that they depend on. The library stands for itself
    /// alone, since it shares its dependencies with the solutions.
    pub fn notices(&self, keys: &[String]) -> Result<Vec<String>> {
        let mut waiting: Vec<&String> = keys.iter().filter(|&key| *key != self.library).collect();
        let mut notices: BTreeSet<String> = BTreeSet::new();
        while let Some(key) = waiting.pop() {
            let entry = &self.all[key];
            if !entry.is_proc_macro {
                notices.extend(entry.notice()?);
                waiting.extend(entry.dependencies.values());
            }
        }
        Ok(notices.into_iter().collect())
    }

    /// The crates that a solution can name.
    pub fn visible(&self) -> Vec<String> {
        let direct = self.all[&self.library].dependencies.keys();
        [&self.library].into_iter().chain(direct).cloned().collect()
    }
}

impl Crate {
    /// Adds each dependency that is new to `found`, under a key of its own.
    fn new<'a>(
        metadata: &'a Metadata,
        id: &PackageId,
        found: &mut Vec<(String, &'a PackageId)>,
    ) -> Result<Self> {
        let package = &metadata[id];
        let node = &metadata.resolve.as_ref().context("cargo resolved nothing")?[id];
        let is_proc_macro = package.targets.iter().any(Target::is_proc_macro);
        let is_library =
            |target: &&Target| target.is_lib() || target.is_rlib() || target.is_proc_macro();
        let library = package.targets.iter().find(is_library);
        let library = library.with_context(|| format!("{} has no library", package.name))?;
        let mut dependencies: BTreeMap<String, String> = BTreeMap::new();
        for dependency in node.deps.iter().filter(|_| !is_proc_macro) {
            if dependency.dep_kinds.iter().any(|it| it.kind == DependencyKind::Normal) {
                let known = found.iter().position(|&(_, id)| *id == dependency.pkg);
                let mut key = known.map_or(&dependency.name, |at| &found[at].0).clone();
                if known.is_none() {
                    while found.iter().any(|(taken, _)| *taken == key) {
                        key.push('_');
                    }
                    found.push((key.clone(), &dependency.pkg));
                }
                dependencies.insert(dependency.name.clone(), key);
            }
        }
        Ok(Self {
            package: package.clone(),
            root: library.src_path.clone().into(),
            is_proc_macro,
            features: node.features.iter().map(ToString::to_string).collect(),
            dependencies,
        })
    }

    /// The line that goes with [`MIT_TERMS`]; none for the user's own code.
    pub fn notice(&self) -> Result<Option<String>> {
        let Package { name, version, license, authors, source, .. } = &self.package;
        if source.is_none() {
            return Ok(None);
        }
        let license = license.as_deref().unwrap_or("no stated licence");
        let offers_mit = !license.contains("AND") && license.split([' ', '/']).contains("MIT");
        ensure!(offers_mit, "cannot bundle {name}: it is under {license}, and only MIT is handled");

        // proconio ships no licence file; its copyright is a comment in its source.
        let files =
            ["LICENSE-MIT", "LICENSE"].map(|file| self.package.manifest_path.with_file_name(file));
        let files = files.map(PathBuf::from).into_iter().chain([self.root.clone()]);
        let text = files.filter_map(|file| fs::read_to_string(file).ok()).join("\n");
        let mut lines = text.lines().map(|line| line.trim_start_matches(['/', ' ']));
        let copyright = match lines.find(|line| line.starts_with("Copyright")) {
            Some(line) => line.to_owned(),
            None => format!("Copyright {}", authors.join(", ")),
        };
        Ok(Some(format!("{name} {version}: {copyright}")))
    }
}
