//! Compiles a finished file, and finds out which editions and which versions of Rust it suits.

use super::compiler::{self, Compilation};
use super::refusals::Part;
use super::version::{self, Need, NEWEST, OLDEST};
use super::END_OF_SOLUTION;
use crate::language::rustc;
use anyhow::{bail, Result};
use fs_err as fs;
use itertools::Itertools;
use runner::project::judges_build::{CFGS, LARGE_STACK};
use std::panic::resume_unwind;
use std::path::Path;
use std::thread;

/// In edition 2021, these lints find the code that drops a value at another time in edition 2024.
const DROP_LINTS: [&str; 2] = ["if_let_rescope", "tail_expr_drop_order"];
const UNKNOWN_CFG: &str = "unexpected_cfgs";

/// What the compilers have said about a file.
pub struct Build {
    pub edition: &'static str,
    /// The compilation in `edition`, which has made the program.
    pub own: Compilation,
    /// The check in the other edition.
    pub other: Compilation,
    /// What the file needs of std. It is `None` if clippy could not tell.
    calls: Option<Vec<Need>>,
    syntax: Vec<Need>,
}

impl Build {
    /// Compiles `text` to `program`, in the newest edition among its `parts`, or else in the one that
    /// compiles it. But a solution whose behaviour depends on the edition gets its own.
    pub fn new(text: &str, parts: &[Part], program: &Path) -> Result<Self> {
        let is_2024 = parts.iter().any(|part| part.is_2024);
        let [first, second] = if is_2024 { ["2024", "2021"] } else { ["2021", "2024"] };
        let build = Self::in_edition(text, [first, second], program)?;
        let wants_second = if build.differs_in(solution_of(text)) {
            parts[0].is_2024 != is_2024
        } else {
            !build.own.succeeded
        };
        if wants_second && build.other.succeeded {
            return Self::in_edition(text, [second, first], program);
        }
        Ok(build)
    }

    /// The checks run at the same time as the compilation, so they add little to the wait.
    fn in_edition(text: &str, [edition, other]: [&'static str; 2], program: &Path) -> Result<Self> {
        let compiler_of = |edition: &str| -> Result<_> {
            let mut rustc = compiler::as_on_a_judge(rustc(), text, edition)?;
            rustc.args(["--check-cfg=cfg()", "--force-warn", UNKNOWN_CFG]);
            rustc.args(DROP_LINTS.map(|lint| format!("--force-warn={lint}")));
            Ok(rustc)
        };
        let source = program.with_file_name(compiler::SCRATCH_FILE);
        fs::write(&source, text)?;
        let mut rustc = compiler_of(edition)?;
        rustc.args(LARGE_STACK).args(["-O", "-o"]).arg(program);
        let mut other = compiler_of(other)?;
        thread::scope(|scope| {
            let own = scope.spawn(|| compiler::compile(&mut rustc, &source));
            let other = scope.spawn(|| compiler::check(&mut other, text));
            let calls = scope.spawn(|| version::of_calls(text, edition));
            let syntax = version::of_syntax(text)?;
            Ok(Self {
                edition,
                own: joined(own)?,
                other: joined(other)?,
                calls: joined(calls),
                syntax,
            })
        })
    }

    /// Whether `code`, which is the start of the file, may behave differently in the two editions.
    fn differs_in(&self, code: &str) -> bool {
        let places = DROP_LINTS.map(|lint| [self.own.places(lint), self.other.places(lint)]);
        places.into_iter().flatten().flatten().any(|place| place.start < code.len())
    }

    /// Returns what the result line says about the judges that the file suits. Fails if the file
    /// suits none, or if it would not be the same program on all of them.
    pub fn note(&self, text: &str, parts: &[Part], unchecked: bool) -> Result<String> {
        let unknown = self.own.with_code(UNKNOWN_CFG).map(|it| &it["message"]).join("\n");
        if let Some(cfg) = CFGS.iter().find(|cfg| unknown.contains(&format!("`{cfg}`"))) {
            bail!(
                "cannot bundle `{cfg}` as a macro's argument: only some judges set it, and the \
                 bundler finds it only inside a `cfg`. Write `cfg({cfg})` in the macro itself"
            );
        }
        // The lints also point at much generic code in older crates, such as itertools. Edition 2024
        // only frees their values sooner, so they do not count.
        let has_new_crate = parts[1..].iter().any(|part| part.is_2024);
        // The lints miss some differences, so the user's own code of edition 2024 always counts.
        let may_differ = parts.iter().any(|part| part.is_2024 && part.is_local)
            || self.differs_in(if has_new_crate { text } else { solution_of(text) });
        let mut note = String::new();
        if !self.other.succeeded {
            note += &format!(", edition {} only", self.edition);
        } else if may_differ {
            note += &format!(", checked in edition {} only", self.edition);
        }
        let mut least = if self.edition == "2024" && !note.is_empty() { 85 } else { OLDEST };
        for (version, name) in self.calls.iter().flatten().chain(&self.syntax) {
            if *version > NEWEST && !unchecked {
                let call = name.trim_matches('`').rsplit("::").next().unwrap_or(name);
                let part = parts.iter().find(|part| part.code.to_string().contains(call));
                let place = part.map_or(String::new(), |part| format!(" in {}", part.owner));
                bail!(
                    "{name}{place} needs Rust 1.{version}, and no judge in docs/submitting.md has \
                     more than 1.{NEWEST}. Write that code in an older way"
                );
            }
            least = least.max(*version);
        }
        if least > OLDEST {
            note += &format!(", needs Rust 1.{least}");
        }
        if self.calls.is_none() {
            note += ", Rust version not checked (`rustup component add clippy`)";
        }
        Ok(note)
    }
}

fn solution_of(text: &str) -> &str {
    text.split_once(END_OF_SOLUTION).map_or(text, |(solution, _)| solution)
}

fn joined<T>(thread: thread::ScopedJoinHandle<T>) -> T {
    thread.join().unwrap_or_else(|panic| resume_unwind(panic))
}
