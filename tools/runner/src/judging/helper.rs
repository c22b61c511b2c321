//! The programs that `judge.toml` names. Whatever goes wrong with one is an error, not a verdict.

use super::process::{execute, Ending, Execution, MOST_STDOUT, TIMEOUT};
use crate::project::cache::Digest;
use crate::project::package::{Binary, ASSERTIONS};
use crate::project::settings::{Named, FILE};
use crate::project::text_of;
use crate::text::tail;
use crate::Workspace;
use anyhow::{anyhow, ensure, Context, Error, Result};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;

/// An interpreter that misses its script may exit as testlib does over a wrong answer.
const SCRIPTS: [&str; 6] = ["py", "sh", "js", "rb", "pl", "jar"];
/// So does Python after an exception.
const PYTHON_CRASHES: [&str; 4] =
    ["Traceback (most recent call last)", "SyntaxError: ", "IndentationError: ", "TabError: "];

pub struct Helper {
    /// Such as `the checker (check.rs)`.
    pub title: String,
    program: PathBuf,
    arguments: Vec<String>,
    folder: PathBuf,
    /// `None` for a command, which may depend on anything.
    pub digest: Option<Digest>,
}

impl Helper {
    /// The one that `judge.toml` has `named` under the key `role`, if any.
    pub fn of(
        workspace: &Workspace,
        problem: &str,
        role: &str,
        named: Option<Named>,
    ) -> Result<Option<Self>> {
        named.map(|named| Self::new(workspace, problem, role, &named)).transpose()
    }

    /// Compiles it, if it is a Rust file.
    pub fn new(workspace: &Workspace, problem: &str, role: &str, named: &Named) -> Result<Self> {
        let folder = workspace.root.join("cases").join(problem);
        let role_in_words = match role {
            "brute" => "brute force",
            "largest" => "generator of the largest input",
            _ => role,
        };
        let file = |name: &str| {
            let missing =
                format!("the {role_in_words} is missing: cases/{problem}/{FILE} names {name}");
            Some(folder.join(name)).filter(|path| path.is_file()).context(missing)
        };
        let title = format!("the {role_in_words} ({named})");
        match named {
            Named::RustFile(name) => {
                let target = Binary::new(problem, role, file(name)?, title.clone());
                let built = target.optimised(workspace, &[], ASSERTIONS)?;
                let (program, digest) = (built.path, Some(built.digest));
                Ok(Self { title, program, arguments: Vec::new(), folder, digest })
            }
            Named::Command(words) => {
                let is_script = |word: &&String| {
                    let extension = Path::new(word).extension().unwrap_or_default();
                    !word.contains([' ', '=']) && SCRIPTS.iter().any(|it| extension == *it)
                };
                words[1..].iter().filter(is_script).try_for_each(|it| file(it).map(drop))?;
                let program = file(&words[0]).unwrap_or(PathBuf::from(&words[0]));
                Ok(Self { title, program, arguments: words[1..].to_vec(), folder, digest: None })
            }
        }
    }

    pub fn command(&self, arguments: &[impl AsRef<OsStr>]) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).args(arguments).current_dir(&self.folder);
        command
    }

    pub fn execute(&self, arguments: &[impl AsRef<OsStr>], input: &[u8]) -> Result<Execution> {
        let execution = execute(self.command(arguments), None, input, TIMEOUT, MOST_STDOUT);
        execution.with_context(|| self.title.clone())
    }

    /// What a brute force or a generator prints.
    pub fn output(&self, arguments: &[String], input: &[u8]) -> Result<Vec<u8>> {
        let execution = self.execute(arguments, input)?;
        ensure!(execution.ending.is_success(), self.fault(&execution));
        Ok(execution.stdout)
    }

    /// Why a checker or an interactor that ended so rejects the solution, if it does.
    pub fn rejection(&self, execution: &Execution) -> Result<Option<String>> {
        let said = text_of(&[&execution.stdout[..], &execution.stderr].concat());
        let crashed = PYTHON_CRASHES.iter().any(|it| said.lines().any(|line| line.starts_with(it)));
        match execution.ending {
            ending if ending.is_success() => Ok(None),
            // For testlib: wrong, badly formed, too long, points in part, and cut short.
            Ending::Exited(status)
                if matches!(status.code(), Some(1 | 2 | 4 | 7 | 8)) && !crashed =>
            {
                Ok(Some(format!("{} rejects the output\n{}", self.title, tail("it says", &said))))
            }
            _ => Err(self.fault(execution)),
        }
    }

    pub fn fault(&self, execution: &Execution) -> Error {
        let stderr = tail("its stderr", &text_of(&execution.stderr));
        anyhow!(
            "{} {}. This says nothing about the solution.\n{stderr}",
            self.title,
            execution.ending
        )
    }
}
