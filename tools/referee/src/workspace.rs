//! Finding the problems.

use anyhow::{ensure, Context, Result};
use std::path::{Path, PathBuf};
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
        let is_exact = known.iter().any(|it| it == name);
        let full = if is_exact { name.to_owned() } else { Self::full_name(name) };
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

    pub(crate) fn entries_if_any(&self, folder: &str) -> Result<Vec<String>> {
        match self.root.join(folder).is_dir() {
            true => self.entries(folder),
            false => Ok(Vec::new()),
        }
    }

    /// A path as the user would type it at the top of the workspace.
    pub fn relative(&self, path: &Path) -> String {
        path.strip_prefix(&self.root).unwrap_or(path).display().to_string().replace('\\', "/")
    }
}
