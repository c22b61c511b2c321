//! `cases/NAME/judge.toml`: a problem's limits, and how it is judged.

use super::limits::{self, Limits};
use super::{text_of, Workspace};
use anyhow::{anyhow, bail, ensure, Context, Result};
use fs_err as fs;
use std::fmt;
use toml::de::{DeTable, DeValue};

pub const FILE: &str = "judge.toml";
const KEYS: &str = "time_limit, memory_limit, largest, tolerance, ignore_case, ignore_whitespace, \
                    checker, interactor, brute and generator";
const CODE_OR_PROSE: &str = "md pdf html htm tex png jpg jpeg gif svg rs c cc cpp h hpp py pyc sh \
                             exe java kt yaml yml desc hint ctd viva interaction statement download";

#[derive(Default)]
pub struct Settings {
    pub limits: Limits,
    pub largest: Option<LargestInput>,
    pub tolerance: Option<f64>,
    pub ignore_case: bool,
    pub ignore_whitespace: bool,
    pub checker: Option<Named>,
    pub interactor: Option<Named>,
    pub brute: Option<Named>,
    pub generator: Option<Named>,
}

/// A program that `judge.toml` names. Its paths are relative to the problem's folder.
pub enum Named {
    RustFile(String),
    Command(Vec<String>),
}

/// The value of the key `largest`.
pub enum LargestInput {
    File(String),
    Program(Named),
}

impl Settings {
    pub(super) fn of(workspace: &Workspace, problem: &str) -> Result<Self> {
        let file = format!("cases/{problem}/{FILE}");
        let mut settings = Self::default();
        if !workspace.root.join(&file).exists() {
            return Ok(settings);
        }
        let text = text_of(&fs::read(workspace.root.join(&file))?);
        let place = |at: usize| format!("{file}, line {}", text[..at].matches('\n').count() + 1);
        let table = DeTable::parse(&text).map_err(|error| {
            anyhow!("{}: {}", place(error.span().map_or(0, |span| span.start)), error.message())
        })?;
        for (key, value) in table.get_ref() {
            settings
                .set(key.get_ref(), value.get_ref())
                .with_context(|| place(key.span().start))?;
        }
        Ok(settings)
    }

    fn set(&mut self, key: &str, value: &DeValue) -> Result<()> {
        let program = || Named::of(value).map(Some).with_context(|| format!("`{key}`"));
        let switch = || value.as_bool().with_context(|| format!("`{key}` is true or false"));
        match key {
            "time_limit" => self.limits.milliseconds = limits::milliseconds(value.as_str())?,
            "memory_limit" => self.limits.kilobytes = limits::kilobytes(value.as_str())?,
            "largest" => {
                self.largest = Some(match value.as_str().filter(|name| !is_code_or_prose(name)) {
                    Some(name) => LargestInput::File(name.to_owned()),
                    None => LargestInput::Program(Named::of(value).ok().context(
                        "`largest` names a file such as \"max.in\", or a program that prints the input: \
                         a Rust file, or a command as a list of words",
                    )?),
                })
            }
            "tolerance" => {
                let float = value.as_float().map(|it| it.as_str());
                let digits = float.or(value.as_integer().map(|it| it.as_str()));
                let number =
                    digits.and_then(|it| it.parse().ok()).filter(|it| (0.0..=1.0).contains(it));
                self.tolerance =
                    Some(number.context("`tolerance` is a number from 0 to 1, such as 1e-6")?)
            }
            "ignore_case" => self.ignore_case = switch()?,
            "ignore_whitespace" => self.ignore_whitespace = switch()?,
            "checker" => self.checker = program()?,
            "interactor" => self.interactor = program()?,
            "brute" => self.brute = program()?,
            "generator" => self.generator = program()?,
            _ => bail!("unknown key `{key}`; the keys are {KEYS}"),
        }
        let program_decides = self.checker.is_some() || self.interactor.is_some();
        let is_loose = self.tolerance.is_some() || self.ignore_case || self.ignore_whitespace;
        ensure!(
            !(program_decides && is_loose),
            "a checker or an interactor decides alone, so `tolerance`, `ignore_case` and \
             `ignore_whitespace` would have no effect"
        );
        Ok(())
    }

    /// Returns every word that may be the name of a program's file. Such a file is not a case.
    pub fn words(&self) -> impl Iterator<Item = &String> {
        let programs = [&self.checker, &self.interactor, &self.brute, &self.generator];
        let largest = match &self.largest {
            Some(LargestInput::Program(program)) => Some(program),
            _ => None,
        };
        programs.into_iter().flatten().chain(largest).flat_map(|program| match program {
            Named::RustFile(file) => std::slice::from_ref(file),
            Named::Command(words) => words,
        })
    }
}

/// Whether a file's extension says that the file is not an input.
pub(super) fn is_code_or_prose(name: &str) -> bool {
    let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
    CODE_OR_PROSE.split(' ').any(|it| it.eq_ignore_ascii_case(extension))
}

impl fmt::Display for Named {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::RustFile(file) => out.write_str(file),
            Self::Command(words) => out.write_str(&words.join(" ")),
        }
    }
}

impl Named {
    fn of(value: &DeValue) -> Result<Self> {
        let word = |word: &DeValue| word.as_str().map(String::from);
        let named = match value.as_array() {
            Some(words) if words.is_empty() => None,
            Some(words) => {
                words.iter().map(|it| word(it.get_ref())).collect::<Option<_>>().map(Self::Command)
            }
            None => word(value).filter(|file| file.ends_with(".rs")).map(Self::RustFile),
        };
        named.context(
            "expected a Rust file such as \"check.rs\", or a command as a list of words such as \
             [\"python3\", \"check.py\"]",
        )
    }
}
