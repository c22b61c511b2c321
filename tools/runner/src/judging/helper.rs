//! A helper is a program that `judge.toml` names, such as a checker or a generator. If a helper
//! fails, that is an error, and never a verdict on the solution.

use super::process::{execute, Ending, Execution, Launch, MOST_STDOUT, TIMEOUT};
use crate::project::cache::Digest;
use crate::project::package::{Binary, ASSERTIONS};
use crate::project::program::Program;
use crate::project::settings::{Named, FILE};
use crate::project::text_of;
use crate::text::tail;
use crate::Problem;
use anyhow::{anyhow, ensure, Context, Error, Result};
use itertools::{chain, Itertools};
use std::env::consts::EXE_SUFFIX;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

/// testlib's exit statuses for an output that is wrong, badly formed, too long, worth only some
/// points, or cut short.
const REJECTIONS: [i32; 5] = [1, 2, 4, 7, 8];
/// A testlib checker that gives the verdict `_pc(n)`, for n points, prints this text. Its exit
/// status is then n, which may be 0.
const PARTIAL: &str = "partially correct";
const PARTIAL_VERDICT: &str = ": it is only partially correct, and points are not supported";
/// The extensions of scripts. An interpreter that cannot find its script may exit with 1 or 2, which
/// would look like a verdict. So we look for the script before we run the command.
const SCRIPTS: [&str; 6] = ["py", "sh", "js", "rb", "pl", "jar"];
/// Python exits with 1 after an exception, and 1 is also testlib's status for a wrong answer. If
/// the helper has printed a line that starts with one of these texts, it has crashed and has given
/// no verdict.
const PYTHON_CRASHES: [&str; 4] =
    ["Traceback (most recent call last)", "SyntaxError: ", "IndentationError: ", "TabError: "];

pub struct Helper {
    /// What a report calls the helper, such as `the checker (check.rs)`.
    pub title: String,
    program: PathBuf,
    arguments: Vec<String>,
    folder: PathBuf,
    /// The compiled program if the helper is a Rust file, or `None` if the helper is a command.
    compiled: Option<Program>,
}

/// The verdict of a checker or an interactor.
#[derive(Default)]
pub struct Reply {
    /// The report, if the solution is rejected.
    pub rejection: Option<String>,
    /// All that the helper printed for the user.
    pub said: String,
}

impl Helper {
    /// Prepares the helper for the key `role` of `judge.toml`. `named` is the value of that key,
    /// and the result is `None` if the key is left out.
    pub fn of(problem: &Problem, role: &str, named: &Option<Named>) -> Result<Option<Self>> {
        named.as_ref().map(|named| Self::new(problem, role, named)).transpose()
    }

    /// Prepares a helper. A Rust file is compiled here.
    pub fn new(problem: &Problem, role: &str, named: &Named) -> Result<Self> {
        let Problem { workspace, folder: problem, .. } = problem;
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
                let program = built.path.clone();
                let compiled = Some(built);
                Ok(Self { title, program, arguments: Vec::new(), folder, compiled })
            }
            Named::Command(words) => {
                let is_script = |word: &&String| {
                    let extension = Path::new(word).extension().unwrap_or_default();
                    !word.contains([' ', '=']) && SCRIPTS.iter().any(|it| extension == *it)
                };
                words[1..].iter().filter(is_script).try_for_each(|it| file(it).map(drop))?;
                let own = file(&(words[0].clone() + EXE_SUFFIX)).or_else(|_| file(&words[0]));
                let program = own.unwrap_or(PathBuf::from(&words[0]));
                Ok(Self { title, program, arguments: words[1..].to_vec(), folder, compiled: None })
            }
        }
    }

    /// The hash of a Rust file's program. A command has none, since it may depend on anything.
    pub fn digest(&self) -> Option<Digest> {
        self.compiled.as_ref().map(|program| program.digest)
    }

    pub fn launch(&self, arguments: &[impl AsRef<OsStr>], timeout: Duration) -> Launch {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).args(arguments).current_dir(&self.folder);
        Launch::unmeasured(command, timeout)
    }

    pub fn execute(&self, arguments: &[impl AsRef<OsStr>], input: &[u8]) -> Result<Execution> {
        execute(self.launch(arguments, TIMEOUT), input, MOST_STDOUT).context(self.title.clone())
    }

    /// Runs a brute force or a generator, and returns what it prints.
    pub fn output(&self, arguments: &[String], input: &[u8]) -> Result<Vec<u8>> {
        let execution = self.execute(arguments, input)?;
        ensure!(execution.ending.is_success(), self.fault(&execution));
        Ok(execution.stdout)
    }

    /// Reads the verdict of a checker or an interactor from how it ended.
    pub fn reply(&self, execution: &Execution) -> Result<Reply> {
        let said = chain(text_of(&execution.stdout).lines(), text_of(&execution.stderr).lines())
            .join("\n");
        let says = |start: &&str| said.lines().any(|line| line.starts_with(start));
        let code = if let Ending::Exited(status) = execution.ending { status.code() } else { None };
        let verdict = match code {
            Some(_) if says(&PARTIAL) => PARTIAL_VERDICT,
            Some(0) => return Ok(Reply { rejection: None, said }),
            Some(code) if REJECTIONS.contains(&code) && !PYTHON_CRASHES.iter().any(says) => "",
            _ => return Err(self.fault(execution)),
        };
        let rejection =
            format!("{} rejects the output{verdict}\n{}", self.title, tail("it says", &said));
        Ok(Reply { rejection: Some(rejection), said })
    }

    fn fault(&self, execution: &Execution) -> Error {
        let stderr = tail("its stderr", &text_of(&execution.stderr));
        anyhow!(
            "{} {}. This says nothing about the solution.\n{stderr}",
            self.title,
            execution.ending
        )
    }
}
