//! A generated package for the programs that are not solutions: rules, helpers and tests.
//!
//! Cargo builds every solution before it builds a test, so one unfinished solution would stop them
//! all. This package has the same library and crates, and only the binaries that are asked for.

use super::cargo::{self, Build};
use super::generated::{quoted, update, Generated};
use super::program::Program;
use super::Workspace;
use anyhow::{Context, Result};
use itertools::Itertools;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use toml::de::DeTable;

const FOLDER: &str = "target/referee/package";

/// A binary of the package.
pub struct Binary {
    pub name: String,
    /// The file with its `main`.
    pub source: PathBuf,
    /// What the user calls it.
    pub what: String,
}

impl Binary {
    /// `role` keeps its program apart from the solution's, which cargo puts in the same folder.
    pub fn new(problem: &str, role: &str, source: PathBuf, what: String) -> Self {
        Self { name: format!("{problem}--{role}"), source, what }
    }

    pub fn program(&self, build: &Build) -> Result<Program> {
        build.program(&self.name, &self.what)
    }

    /// Builds it alone and optimised. `for_cargo` and `for_rustc` are further options.
    pub fn optimised(
        &self,
        workspace: &Workspace,
        for_cargo: &[&str],
        for_rustc: &[&str],
    ) -> Result<Program> {
        let fast = ["--bin", &self.name, "--", "-Copt-level=2", "-Coverflow-checks=on"];
        let package = Package::new(workspace, &[self])?;
        self.program(&package.built("rustc", &[for_cargo, &fast, for_rustc].concat())?)
    }
}

/// Optimising turns these off, unless they are asked for.
pub const ASSERTIONS: &[&str] = &["-Cdebug-assertions=on"];

pub struct Package<'a> {
    workspace: &'a Workspace,
    options: Vec<String>,
    _folder: Generated,
}

impl<'a> Package<'a> {
    pub fn new(workspace: &'a Workspace, targets: &[&Binary]) -> Result<Self> {
        let folder = Generated::new(&workspace.root, FOLDER)?;
        folder.set_manifest(&manifest(&workspace.root, targets)?)?;

        // In the workspace's own folder of builds, the crates are compiled already.
        let metadata = cargo::metadata(workspace, &["--no-deps"])?;
        let profile = |setting: &str| format!("--config=profile.dev.package.{setting}");
        let options = vec![
            format!("--manifest-path={FOLDER}/Cargo.toml"),
            format!("--target-dir={}", metadata["target_directory"]),
            // This setting gives the crates the same options as the tools were compiled with.
            "--config=profile.dev.opt-level=0".to_owned(),
            // Optimising a file takes longer than most runs of it.
            profile("poj-games.opt-level=0"),
            profile("poj-games.debug=false"),
        ];
        Ok(Self { workspace, options, _folder: folder })
    }

    /// Builds all of the binaries that compile.
    pub fn build(&self) -> Result<Build> {
        self.built("build", &["--bins", "--keep-going"])
    }

    pub fn built(&self, verb: &str, arguments: &[&str]) -> Result<Build> {
        cargo::build(
            self.workspace,
            cargo::command(self.workspace, verb).args(&self.options).args(arguments),
        )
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

fn manifest(root: &Path, targets: &[&Binary]) -> Result<String> {
    let text = fs::read_to_string(root.join("Cargo.toml")).context("cannot read Cargo.toml")?;
    let mut lines: Vec<String> = vec![
        "workspace.members = []".to_owned(),
        format!("lib.path = {}", quoted(&root.join("src/lib.rs"))),
    ];
    copy_settings(root, &text, DeTable::parse(&text)?.get_ref(), &[], &mut lines);
    lines.extend(targets.iter().map(|Binary { name, source, .. }| {
        format!("[[bin]]\nname = {}\npath = {}", quoted(name.as_ref()), quoted(source))
    }));
    Ok(lines.join("\n"))
}

/// Writes each setting of a table that the package needs too, as one line.
fn copy_settings(root: &Path, text: &str, table: &DeTable, at: &[&str], lines: &mut Vec<String>) {
    for (key, value) in table {
        let keys = [at, &[key.get_ref()]].concat();
        if let Some(table) = value.get_ref().as_table() {
            copy_settings(root, text, table, &keys, lines);
            continue;
        }
        let keys = match keys[..] {
            // It is slow to compile, and serves only editors.
            ["dev-dependencies", "automod", ..] => continue,
            // This joins them to the other dependencies, even where both lists name one crate.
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
