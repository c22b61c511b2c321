//! Finding the problems and their binaries.

use anyhow::{bail, ensure, Context, Result};
use cargo_metadata::Message;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

/// A folder with `src/bin` and `cases`.
#[derive(Clone)]
pub struct Workspace {
    /// The folder itself.
    pub root: PathBuf,
}

impl Workspace {
    /// The workspace at or above the current folder.
    pub fn find() -> Result<Self> {
        let here = env::current_dir()?;
        let root = here.ancestors().find(|folder| folder.join("src/bin").is_dir());
        Ok(Self { root: root.context("no src/bin here or in a folder above")?.to_owned() })
    }

    /// The names of the solutions, sorted.
    pub fn problems(&self) -> Result<Vec<String>> {
        let mut names: Vec<String> = self.entries("src/bin")?;
        for name in &mut names {
            *name = name.trim_end_matches(".rs").to_owned();
        }
        names.retain(|name| self.source(name).is_file());
        Ok(names)
    }

    /// The file that holds a solution's `main`.
    pub fn source(&self, problem: &str) -> PathBuf {
        let single = self.root.join(format!("src/bin/{problem}.rs"));
        if single.is_file() {
            return single;
        }
        self.root.join(format!("src/bin/{problem}/main.rs"))
    }

    /// `poj2348` for `2348`; any other name as it is.
    pub fn full_name(name: &str) -> String {
        let is_number = !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_digit());
        format!("{}{name}", if is_number { "poj" } else { "" })
    }

    /// The one of `known` that a user means by `name`.
    pub fn choose(name: &str, known: &[String]) -> Result<String> {
        let full = Self::full_name(name);
        ensure!(known.contains(&full), "no problem {name:?}; there are {}", known.join(", "));
        Ok(full)
    }

    /// The problem named, or all of them.
    pub fn select(&self, name: Option<&str>) -> Result<Vec<String>> {
        let problems = self.problems()?;
        match name {
            Some(name) => Ok(vec![Self::choose(name, &problems)?]),
            None => Ok(problems),
        }
    }

    /// The sorted names in a folder of the workspace, less hidden files and editors' backups.
    pub fn entries(&self, folder: &str) -> Result<Vec<String>> {
        let mut names: Vec<String> = Vec::new();
        let entries = fs::read_dir(self.root.join(folder));
        for entry in entries.with_context(|| format!("cannot read {folder}"))? {
            names.push(entry?.file_name().to_string_lossy().into_owned());
        }
        names.retain(|name| !name.starts_with('.') && !name.ends_with('~'));
        names.sort();
        Ok(names)
    }

    /// A path as the user would type it at the top of the workspace.
    pub fn relative(&self, path: &Path) -> String {
        path.strip_prefix(&self.root).unwrap_or(path).display().to_string().replace('\\', "/")
    }

    /// Cargo, at the top of the workspace.
    pub fn cargo(&self) -> Command {
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo.current_dir(&self.root).stdin(Stdio::null());
        cargo
    }

    /// Builds one problem with these further options of `cargo rustc`, and returns what it built.
    /// The compiler's messages go to stderr.
    pub fn build(&self, problem: &str, options: &[&str]) -> Result<PathBuf> {
        let mut cargo = self.cargo();
        cargo.stderr(Stdio::inherit());
        cargo.args(["rustc", "--quiet", "--message-format=json-render-diagnostics"]);
        cargo.args(["--package", "poj-games", "--bin", problem]).args(options);
        let output = cargo.output().context("cannot run cargo")?;
        for message in Message::parse_stream(output.stdout.as_slice()) {
            match message? {
                Message::CompilerArtifact(built) if built.target.name == problem => {
                    return Ok(built.executable.context("cargo built no program")?.into());
                }
                _ => {}
            }
        }
        bail!("{problem} does not compile")
    }

    /// A solution's binary, as cargo built it for the running test or benchmark.
    pub fn binary(problem: &str) -> PathBuf {
        if let Some(path) = env::var_os(format!("CARGO_BIN_EXE_{problem}")) {
            return path.into();
        }
        // Older versions of cargo set that variable only while compiling.
        let test = env::current_exe().unwrap_or_default();
        let profile = test.ancestors().nth(2).unwrap_or(Path::new(""));
        profile.join(format!("{problem}{}", env::consts::EXE_SUFFIX))
    }
}
