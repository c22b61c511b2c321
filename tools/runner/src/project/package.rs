//! A generated package for the programs that a command needs beside the solutions: rules, helpers
//! and tests.
//!
//! Cargo builds every solution before it builds a test, so one unfinished solution would stop all
//! tests. This package has the same library and the same dependencies as the workspace, but only
//! the binaries that a command needs.

use super::cargo::{self, Build};
use super::generated::{quoted, update, Generated};
use super::program::Program;
use super::{freshness, Workspace};
use anyhow::Result;
use fs_err as fs;
use itertools::Itertools;
use std::path::{Path, PathBuf};
use std::process::Command;
use toml::de::DeTable;

const FOLDER: &str = "target/referee/package";
/// These settings replace those of the workspace's profile `dev`.
const UNOPTIMISED: [&str; 3] = [
    // With this setting the dependencies have the same options as in the tools, so cargo reuses them.
    "opt-level=0",
    // Optimising a rules file usually takes longer than running it.
    "package.poj-games.opt-level=0",
    "package.poj-games.debug=false",
];

/// A binary of the package.
pub struct Binary {
    pub name: String,
    /// The file that holds the binary's `main`.
    pub source: PathBuf,
    /// What an error message calls the binary.
    pub what: String,
}

impl Binary {
    /// The binary's name includes its `role`. Cargo puts it in the same folder as the solution's
    /// binary, so the two names must differ.
    pub fn new(problem: &str, role: &str, source: PathBuf, what: String) -> Self {
        Self { name: format!("{problem}--{role}"), source, what }
    }

    pub fn program(&self, build: &Build) -> Result<Program> {
        Program::keep(build, &self.name, &self.what)
    }

    /// Builds only this binary, with optimisation. `for_cargo` and `for_rustc` are further options.
    pub fn optimised(
        &self,
        workspace: &Workspace,
        for_cargo: &[&str],
        for_rustc: &[&str],
    ) -> Result<Program> {
        let fast = ["--bin", &self.name, "--", "-Copt-level=2", "-Coverflow-checks=on"];
        let package = Package::new(workspace, &[self])?;
        self.program(&package.run_cargo("rustc", &[for_cargo, &fast, for_rustc].concat())?)
    }
}

/// rustc turns debug assertions off when it optimises. This option keeps them on.
pub const ASSERTIONS: &[&str] = &["-Cdebug-assertions=on"];

pub struct Package<'a> {
    workspace: &'a Workspace,
    options: Vec<String>,
    _folder: Generated,
}

impl<'a> Package<'a> {
    /// Makes the package for rules, helpers and tests.
    pub fn new(workspace: &'a Workspace, targets: &[&Binary]) -> Result<Self> {
        let folder = Generated::new(&workspace.root, FOLDER)?;
        folder.set_manifest(&manifest(&workspace.root, targets, &[])?)?;
        // The package shares the workspace's target folder, where the dependencies are compiled
        // already.
        let metadata = cargo::metadata(workspace, &["--no-deps"])?;
        let mut options = vec![
            format!("--manifest-path={}/Cargo.toml", workspace.relative(&folder.folder)),
            format!("--target-dir={}", metadata["target_directory"]),
        ];
        options.extend(UNOPTIMISED.map(|setting| format!("--config=profile.dev.{setting}")));
        Ok(Self { workspace, options, _folder: folder })
    }

    /// Builds all of the binaries that compile.
    pub fn build_all(&self) -> Result<Build> {
        self.run_cargo("build", &["--bins", "--keep-going"])
    }

    pub fn run_cargo(&self, verb: &str, arguments: &[&str]) -> Result<Build> {
        let mut cargo = cargo::command(self.workspace, verb);
        freshness::build(self.workspace, cargo.args(&self.options).args(arguments))
    }

    pub fn doc_tests(&self) -> Command {
        let mut cargo = self.workspace.cargo();
        cargo.args(["test", "--quiet", "--doc"]).args(&self.options);
        cargo
    }
}

/// Puts a source file into the package.
pub fn generate(workspace: &Workspace, name: &str, text: &str) -> Result<PathBuf> {
    let path = workspace.root.join(FOLDER).join(format!("{name}.rs"));
    update(&path, text)?;
    Ok(path)
}

/// Returns a manifest with the workspace's library and settings, except for the tables `left_out`.
pub(super) fn manifest(root: &Path, targets: &[&Binary], left_out: &[&str]) -> Result<String> {
    let text = fs::read_to_string(root.join("Cargo.toml"))?;
    let mut lines: Vec<String> = vec![
        "workspace.members = []".to_owned(),
        format!("lib.path = {}", quoted(&root.join("src/lib.rs"))),
    ];
    let mut table = DeTable::parse(&text)?.into_inner();
    for &name in left_out {
        table.remove(name);
    }
    copy_settings(root, &text, &table, &[], &mut lines);
    lines.extend(targets.iter().map(|Binary { name, source, .. }| {
        format!("[[bin]]\nname = {}\npath = {}", quoted(name.as_ref()), quoted(source))
    }));
    Ok(lines.join("\n"))
}

/// Copies those settings of the workspace's manifest that the package needs. Each becomes one line
/// with a dotted key.
fn copy_settings(root: &Path, text: &str, table: &DeTable, at: &[&str], lines: &mut Vec<String>) {
    for (key, value) in table {
        let keys = [at, &[key.get_ref()]].concat();
        if let Some(table) = value.get_ref().as_table() {
            copy_settings(root, text, table, &keys, lines);
            continue;
        }
        let keys = match keys[..] {
            // automod is slow to compile, and only clippy and editors need it.
            ["dev-dependencies", "automod", ..] => continue,
            // The binaries need the dev-dependencies too. They go under a `cfg` that is always
            // true, because a crate may be in both lists and a key may appear only once.
            ["dev-dependencies", ..] => {
                [&["target", "cfg(all())", "dependencies"], &keys[1..]].concat()
            }
            ["dependencies" | "target" | "features" | "patch" | "profile" | "lints", ..]
            | ["package", "name" | "version" | "edition", ..]
            | ["workspace", "dependencies" | "package" | "lints" | "resolver", ..] => keys,
            _ => continue,
        };
        let value = match value.get_ref().as_str() {
            Some(path) if key.get_ref() == "path" => quoted(&root.join(path)),
            _ => text[value.span()].to_owned(),
        };
        lines.push(format!("{} = {value}", keys.iter().map(|key| quoted(key.as_ref())).join(".")));
    }
}
