//! Running cargo, and reading from its messages what it built and where.

use super::cache::Digest;
use super::Workspace;
use anstream::eprint;
use anyhow::{bail, ensure, Context, Result};
use jzon::JsonValue;
use progress::Task;
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Cargo's options for the profile that the running program was built with.
pub const OWN_PROFILE: &[&str] = if cfg!(debug_assertions) { &[] } else { &["--release"] };

/// Starts a cargo command that makes a [`Build`]. `verb` is `build`, `check`, `rustc` or `test`.
pub fn command(workspace: &Workspace, verb: &str) -> Command {
    let mut cargo = workspace.cargo();
    // The messages contain colours. `anstream` removes them when it prints to anything but a
    // terminal.
    cargo.args([verb, "--quiet", "--message-format=json-diagnostic-rendered-ansi"]);
    cargo
}

/// The result of `cargo metadata` with these further options.
pub fn metadata(workspace: &Workspace, options: &[&str]) -> Result<JsonValue> {
    let mut cargo = workspace.cargo();
    Ok(jzon::parse(&output_of(cargo.args(["metadata", "--format-version=1"]).args(options))?)?)
}

/// Removes from `command` the environment variables that cargo gave to this program. A judge sets
/// none of them.
pub fn remove_variables(command: &mut Command) -> &mut Command {
    let names = env::vars_os().map(|(name, _)| name);
    let is_cargos =
        |name: &OsString| name.to_string_lossy().starts_with("CARGO") || name == "OUT_DIR";
    names.filter(is_cargos).fold(command, |command, name| command.env_remove(name))
}

/// What one call of cargo did.
#[derive(Default)]
pub struct Build {
    /// Whether every crate compiled.
    pub succeeded: bool,
    /// The crates that compiled, including dependencies.
    pub artifacts: Vec<Artifact>,
    diagnostics: Vec<Diagnostic>,
    stderr: String,
}

/// One compiled crate.
pub struct Artifact {
    /// The name of the crate's cargo target.
    pub name: String,
    /// The id of the crate's package, as in the output of `cargo metadata`.
    pub package: String,
    pub is_build_script: bool,
    /// The files that the compiler wrote.
    pub files: Vec<PathBuf>,
    /// The program among those files, if the crate is one.
    pub executable: Option<PathBuf>,
    /// The crate's root source file. It is `None` for a build script, and for a crate from a
    /// registry or from git, which nobody edits.
    pub(super) root_file: Option<PathBuf>,
    /// Whether cargo reused the crate from an earlier build.
    pub(super) is_reused: bool,
    pub(crate) sources: Vec<PathBuf>,
    pub(crate) digest: Digest,
}

struct Diagnostic {
    /// The binary that the message is about, or `None` for a library.
    binary: Option<String>,
    is_error: bool,
    text: String,
}

impl Build {
    /// Runs cargo and reads its messages. The paths in them are made relative to `root`. This
    /// trusts cargo's time stamps, so whatever is tested must come from `freshness::build`.
    pub fn by_time_stamps(cargo: &mut Command, root: &Path) -> Result<Self> {
        let output = progress::cargo_output(cargo).context("cannot run cargo")?;
        let stderr = String::from_utf8_lossy(&output.stderr).into_owned();
        let mut build = Self { succeeded: output.status.success(), stderr, ..Self::default() };
        let prefix = root.join("").display().to_string();
        for message in String::from_utf8_lossy(&output.stdout).lines().flat_map(jzon::parse) {
            let target = &message["target"];
            let said = &message["message"];
            let name = target["name"].to_string();
            let path = |value: &JsonValue| value.as_str().map(PathBuf::from);
            if message["reason"] == "compiler-message" {
                build.diagnostics.push(Diagnostic {
                    binary: target["kind"].contains("bin").then_some(name),
                    is_error: said["level"] == "error",
                    text: said["rendered"].to_string().replace(&prefix, ""),
                });
            } else if message["reason"] == "compiler-artifact" {
                let package = message["package_id"].to_string();
                let is_build_script = target["kind"].contains("custom-build");
                let is_local = package.contains("path+file:") && !is_build_script;
                build.artifacts.push(Artifact {
                    name,
                    package,
                    is_build_script,
                    files: message["filenames"].members().filter_map(path).collect(),
                    executable: path(&message["executable"]),
                    root_file: path(&target["src_path"]).filter(|_| is_local),
                    is_reused: message["fresh"] == true,
                    sources: Vec::new(),
                    digest: Digest::default(),
                });
            }
        }
        Ok(build)
    }

    /// Returns the errors of the compiler and of cargo.
    pub fn errors(&self) -> String {
        let errors = self.diagnostics.iter().filter(|it| it.is_error);
        errors.map(|it| it.text.as_str()).chain([&*self.stderr]).collect()
    }

    /// Finds the executable that cargo built for the target `name`. If there is none, the error
    /// holds the compiler's messages, and refers to the program by the text `what`.
    pub(super) fn executable(&self, name: &str, what: &str) -> Result<(&Path, &Artifact)> {
        let mut named = self.artifacts.iter().filter(|artifact| artifact.name == name);
        if let Some(found) = named.find_map(|it| Some((it.executable.as_deref()?, it))) {
            return Ok(found);
        }
        let said: String = self.about(name).map(|it| it.text.as_str()).collect();
        let by_cargo = if self.about(name).any(|it| it.is_error) { "" } else { &self.stderr };
        bail!("{what} does not compile\n{}", (said + by_cargo).trim_end())
    }

    /// Prints the warnings about a program that compiled.
    pub(crate) fn warn(&self, name: &str) {
        if !self.about(name).any(|it| it.is_error) {
            self.about(name).for_each(|warning| progress::pause(|| eprint!("{}", warning.text)));
        }
    }

    /// Returns the messages about a binary, and the errors of the libraries. A library's warnings
    /// are left out, since they would be the same for every problem.
    fn about<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Diagnostic> {
        self.diagnostics
            .iter()
            .filter(move |it| it.binary.as_ref().map_or(it.is_error, |it| it == name))
    }
}

/// Runs a tool and returns its stdout. If the tool fails, the error holds its stderr.
pub fn output_of(command: &mut Command) -> Result<String> {
    let program = Path::new(command.get_program());
    let name = program.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let _task = Task::new(format!("running {name}"));
    let output = command.output().with_context(|| format!("cannot run {name}"))?;
    let message = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{name} failed:\n{}", message.trim_end());
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}
