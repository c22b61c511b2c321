//! The crates that a solution can use, as cargo resolved them, and their licence notices.

use crate::submit::rustc;
use anyhow::{ensure, Context, Result};
use cargo_metadata::{DependencyKind, Metadata, MetadataCommand, Package, PackageId};
use itertools::Itertools;
use referee::{output_of, Workspace};
use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;

pub const MIT_TERMS: &str = include_str!("mit.txt");

pub struct Crate {
    package: Package,
    /// The library's top file.
    pub root: PathBuf,
    pub is_proc_macro: bool,
    pub features: Vec<String>,
    /// The names by which it knows other crates.
    pub dependencies: Vec<String>,
}

/// The workspace's library and all that it depends on, by the name used in paths.
pub struct Crates {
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
        let mut crates = Self { all: BTreeMap::new(), library: package.name.replace('-', "_") };
        crates.add(&metadata, &crates.library.clone(), &package.id)?;
        Ok(crates)
    }

    fn add(&mut self, metadata: &Metadata, name: &str, id: &PackageId) -> Result<()> {
        let package = &metadata[id];
        let node = &metadata.resolve.as_ref().context("cargo resolved nothing")?[id];
        let library =
            package.targets.iter().find(|target| target.is_lib() || target.is_proc_macro());
        let library = library.with_context(|| format!("{} has no library", package.name))?;
        let needed = node.deps.iter().filter(|dependency| {
            let is_normal = dependency.dep_kinds.iter().any(|it| it.kind == DependencyKind::Normal);
            is_normal && !library.is_proc_macro()
        });
        let entry = Crate {
            package: package.clone(),
            root: library.src_path.clone().into(),
            is_proc_macro: library.is_proc_macro(),
            features: node.features.iter().map(ToString::to_string).collect(),
            dependencies: needed.clone().map(|dependency| dependency.name.clone()).collect(),
        };
        if let Some(other) = self.all.insert(name.to_owned(), entry) {
            ensure!(other.package.id == *id, "two crates go by the name {name}");
        }
        needed
            .into_iter()
            .try_for_each(|dependency| self.add(metadata, &dependency.name, &dependency.pkg))
    }

    /// The crates that a solution can name.
    pub fn visible(&self) -> Vec<String> {
        [&self.library].into_iter().chain(&self.all[&self.library].dependencies).cloned().collect()
    }
}

impl Crate {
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
