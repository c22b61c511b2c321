//! The user's files: which problems there are, what belongs to each, and how they are built.

pub mod cache;
pub mod cargo;
pub mod cases;
pub mod freshness;
pub mod generated;
pub mod judges_build;
pub mod limits;
mod names;
pub mod package;
pub mod problem;
pub mod program;
pub mod rules_files;
pub mod settings;
pub mod temporary;

use anyhow::{bail, Context, Result};
use cases::Case;
use encoding_rs_io::DecodeReaderBytesBuilder;
use fs_err as fs;
use problem::Problem;
use std::collections::BTreeMap;
use std::env;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Mutex, PoisonError};
use walkdir::WalkDir;

/// The name of the crate in `src`.
pub const LIBRARY: &str = "poj_games";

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
        let entries = self.entries("src/bin")?;
        let names = entries.iter().map(|name| name.trim_end_matches(".rs").to_owned());
        Ok(names.filter(|name| self.source(name).is_file()).collect())
    }

    /// The file that holds a solution's `main`.
    pub fn source(&self, problem: &str) -> PathBuf {
        let single = self.root.join(format!("src/bin/{problem}.rs"));
        if single.is_file() {
            return single;
        }
        self.root.join(format!("src/bin/{problem}/main.rs"))
    }

    /// Returns the named problem, or every problem if there is no name.
    pub fn select(&self, name: Option<&str>) -> Result<Vec<String>> {
        let problems = self.problems()?;
        match name {
            Some(name) => {
                require_no_dangling(&self.root.join(format!("src/bin/{name}.rs")))?;
                Ok(vec![Self::choose(name, &problems)?])
            }
            None => Ok(problems),
        }
    }

    /// The sorted names in a folder of the workspace, without hidden files and editors' backups.
    pub fn entries(&self, folder: &str) -> Result<Vec<String>> {
        let mut names: Vec<String> = Vec::new();
        for entry in fs::read_dir(self.root.join(folder))? {
            names.push(entry?.file_name().to_string_lossy().into_owned());
        }
        names.retain(|name| !name.starts_with('.') && !name.ends_with('~'));
        names.sort();
        Ok(names)
    }

    pub(crate) fn entries_if_any(&self, folder: &str) -> Result<Vec<String>> {
        if !self.root.join(folder).is_dir() {
            return Ok(Vec::new());
        }
        self.entries(folder)
    }

    /// A path as the user would type it at the top of the workspace.
    pub fn relative(&self, path: &Path) -> String {
        path.strip_prefix(&self.root).unwrap_or(path).display().to_string().replace('\\', "/")
    }

    /// Returns a problem's cases. It is an error if the problem has none.
    pub fn cases(&self, problem: &str) -> Result<Vec<Case>> {
        Ok(Problem::load(self, problem)?.cases.at_least_one()?.to_vec())
    }

    /// Starts a cargo command that runs at the top of the workspace.
    pub fn cargo(&self) -> Command {
        let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
        cargo.current_dir(&self.root).stdin(Stdio::null());
        // Either variable takes the place of the flags in `.cargo/config.toml`, which set the stack.
        for (name, separator) in [("RUSTFLAGS", " "), ("CARGO_ENCODED_RUSTFLAGS", "\x1f")] {
            if let (Some(stack), Ok(own)) = (judges_build::LARGE_STACK, env::var(name)) {
                cargo.env(name, [stack, &own].join(separator).trim_end_matches(separator));
            }
        }
        cargo
    }

    /// Builds one problem with these further options of `cargo rustc`, and returns what it built.
    /// The compiler's messages go to stderr.
    pub fn build(&self, problem: &str, options: &[&str]) -> Result<PathBuf> {
        let mut command = cargo::command(self, "rustc");
        let build = freshness::build(self, command.args(["--bin", problem]).args(options))?;
        build.warn(problem);
        Ok(build.executable(problem, problem)?.0.to_owned())
    }

    /// A solution's binary, for a test or a benchmark.
    ///
    /// # Panics
    ///
    /// If the solution does not compile.
    pub fn binary(problem: &str) -> PathBuf {
        static BUILT: Mutex<BTreeMap<String, PathBuf>> = Mutex::new(BTreeMap::new());
        let build = || {
            let binary = Self::find().and_then(|it| it.build(problem, cargo::OWN_PROFILE));
            binary.unwrap_or_else(|error| panic!("{error:#}"))
        };
        if let Some(path) = env::var_os(binary_variable(problem)) {
            return path.into();
        }
        let mut built = BUILT.lock().unwrap_or_else(PoisonError::into_inner);
        built.entry(problem.to_owned()).or_insert_with(build).clone()
    }
}

/// The name of the variable in which newer versions of cargo give a test the path of a binary. The
/// runner sets it too.
pub fn binary_variable(problem: &str) -> String {
    format!("CARGO_BIN_EXE_{problem}")
}

/// Lists the files in a folder at any depth, sorted. Hidden files and the `skipped` folders are
/// left out.
pub fn files_in(folder: &Path, skipped: &[&str]) -> Result<Vec<PathBuf>> {
    let walk = WalkDir::new(folder).min_depth(1).follow_links(true).sort_by_file_name();
    let is_wanted = |path: &Path| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        !name.starts_with('.') && !skipped.contains(&&*name)
    };
    let mut files: Vec<PathBuf> = Vec::new();
    for entry in walk.into_iter().filter_entry(|it| is_wanted(it.path())) {
        match entry {
            Ok(entry) if entry.file_type().is_dir() => {}
            Ok(entry) => files.push(entry.into_path()),
            // Some editors keep a hidden, dangling link beside an open file.
            Err(error) if error.path().is_some_and(|it| it.is_symlink() && !is_wanted(it)) => {}
            Err(error) => {
                error.path().map(require_no_dangling).transpose()?;
                return Err(error.into());
            }
        }
    }
    Ok(files)
}

/// Fails if `path` is a link to nothing. Such a link would look like a file that is simply absent.
pub fn require_no_dangling(path: &Path) -> Result<()> {
    let Some(target) = path.read_link().ok().filter(|_| !path.exists()) else { return Ok(()) };
    bail!("{} is a dangling link: {} does not exist", path.display(), target.display())
}

/// Reads a text and converts it to UTF-8 from the encoding that its byte order mark indicates,
/// since Windows tools may save UTF-16. A text without that mark stays as it is.
pub fn decoded(text: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes: Vec<u8> = Vec::new();
    let mut decoder = DecodeReaderBytesBuilder::new();
    decoder.utf8_passthru(true).strip_bom(true).build(text).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Converts bytes to a string as [`decoded`] does, and replaces each CRLF with LF.
pub fn text_of(bytes: &[u8]) -> String {
    String::from_utf8_lossy(&decoded(bytes).unwrap_or_default()).replace("\r\n", "\n")
}
