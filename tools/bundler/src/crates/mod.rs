//! The crates that a solution can use, as cargo resolved them.

pub mod licence;

use crate::language::rustc;
use anyhow::{Context, Result};
use itertools::Itertools;
use jzon::JsonValue;
use runner::project::cargo;
use runner::{output_of, Workspace};
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use std::slice::from_ref;

const CRATES_IO: &str = "registry+https://github.com/rust-lang/crates.io-index";

pub struct Crate {
    /// The package id that cargo uses in its messages.
    pub id: String,
    /// The package's name, as in Cargo.toml.
    pub name: String,
    pub version: String,
    pub edition: String,
    pub origin: Origin,
    /// The folder that holds the crate's Cargo.toml.
    pub folder: PathBuf,
    /// The root source file of the crate's library, usually `src/lib.rs`.
    pub root: PathBuf,
    pub is_proc_macro: bool,
    pub features: Vec<String>,
    /// Maps the name that this crate's code uses for each dependency to that dependency's key in
    /// [`Crates::all`].
    pub dependencies: BTreeMap<String, String>,
    licence: Option<String>,
    authors: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// The user's own code, which needs no licence notice.
    Local,
    CratesIo,
    /// The crate comes from git, or from another registry.
    Elsewhere,
}

/// The workspace's library and all that it depends on.
pub struct Crates {
    /// Every crate, under the name that code uses for it. If two crates share a name, the one that
    /// is farther from the workspace gets a `_` at the end.
    pub all: BTreeMap<String, Crate>,
    pub library: String,
}

impl Crates {
    pub fn of(workspace: &Workspace) -> Result<Self> {
        let version = output_of(rustc().arg("-vV"))?;
        let host = version.lines().find_map(|line| line.strip_prefix("host: "));
        let host = host.context("rustc names no host")?;
        let metadata = cargo::metadata(workspace, &["--filter-platform", host])?;
        let root = metadata["resolve"]["root"].as_str().context("Cargo.toml has no package")?;
        let library = with_id(&metadata["packages"], root)?["name"].to_string().replace('-', "_");
        let mut found: Vec<(String, String)> = vec![(library.clone(), root.to_owned())];
        let mut all: BTreeMap<String, Crate> = BTreeMap::new();
        while let Some((key, id)) = found.get(all.len()).cloned() {
            all.insert(key, Crate::new(&metadata, id, &mut found)?);
        }
        Ok(Self { all, library })
    }

    /// Returns the crates `keys` and all that they depend on, without procedural macros. The
    /// workspace's library is left out and not followed, because its list of dependencies also has
    /// every crate that any solution uses.
    pub fn with_dependencies(&self, keys: &[String]) -> Vec<String> {
        let mut waiting: Vec<&String> = keys.iter().filter(|&key| *key != self.library).collect();
        let mut found: BTreeSet<String> = BTreeSet::new();
        while let Some(key) = waiting.pop() {
            if !self.all[key].is_proc_macro && found.insert(key.clone()) {
                waiting.extend(self.all[key].dependencies.values());
            }
        }
        found.into_iter().collect()
    }

    /// Returns the names of the user's direct dependencies that depend on the crate `key`, directly
    /// or indirectly. A dependency is included only if it is in `among`.
    pub fn dependents(&self, key: &String, among: &[String]) -> String {
        let brings =
            |own: &&String| *own != key && self.with_dependencies(from_ref(own)).contains(key);
        let visible = self.visible();
        let dependents = visible.iter().filter(|own| among.contains(own)).filter(brings);
        dependents.map(|own| &self.all[own].name).join(" and ")
    }

    /// The crates that a solution can name.
    pub fn visible(&self) -> Vec<String> {
        let direct = self.all[&self.library].dependencies.keys();
        [&self.library].into_iter().chain(direct).cloned().collect()
    }
}

impl Crate {
    /// Reads the package `id` from cargo's metadata. Each of its dependencies that is not yet in
    /// `found` is added there, with a unique key.
    fn new(metadata: &JsonValue, id: String, found: &mut Vec<(String, String)>) -> Result<Self> {
        let package = with_id(&metadata["packages"], &id)?;
        let node = with_id(&metadata["resolve"]["nodes"], &id)?;
        let name = package["name"].to_string();
        let is_library = |target: &&JsonValue| {
            ["lib", "rlib", "proc-macro"].iter().any(|&kind| target["kind"].contains(kind))
        };
        let library = package["targets"].members().find(is_library);
        let library = library.with_context(|| format!("{name} has no library"))?;
        let is_proc_macro = library["kind"].contains("proc-macro");
        let mut dependencies: BTreeMap<String, String> = BTreeMap::new();
        for dependency in node["deps"].members().filter(|_| !is_proc_macro) {
            // A normal dependency has no kind. The kinds "dev" and "build" never reach a bundle.
            if dependency["dep_kinds"].members().any(|it| it["kind"].is_null()) {
                let name = dependency["name"].to_string();
                let id = dependency["pkg"].to_string();
                let known = found.iter().position(|(_, other)| *other == id);
                let mut key = known.map_or(&name, |at| &found[at].0).clone();
                if known.is_none() {
                    while found.iter().any(|(taken, _)| *taken == key) {
                        key.push('_');
                    }
                    found.push((key.clone(), id));
                }
                dependencies.insert(name, key);
            }
        }
        let strings = |list: &JsonValue| list.members().map(ToString::to_string).collect();
        Ok(Self {
            id,
            name,
            version: package["version"].to_string(),
            edition: package["edition"].to_string(),
            origin: match package["source"].as_str() {
                None => Origin::Local,
                Some(CRATES_IO) => Origin::CratesIo,
                Some(_) => Origin::Elsewhere,
            },
            folder: PathBuf::from(package["manifest_path"].to_string()).with_file_name(""),
            root: library["src_path"].to_string().into(),
            is_proc_macro,
            features: strings(&node["features"]),
            dependencies,
            licence: package["license"].as_str().map(str::to_owned),
            authors: strings(&package["authors"]),
        })
    }
}

fn with_id<'a>(list: &'a JsonValue, id: &str) -> Result<&'a JsonValue> {
    list.members().find(|it| it["id"] == id).with_context(|| format!("cargo does not list {id}"))
}
