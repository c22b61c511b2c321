//! The check that a solution does not print both with `Judge::answer` and by itself.
//!
//! `answer` holds its lines back in a buffer, so other output would overtake them. The cases may
//! never take the branch that prints, so this check reads the source.

mod library;
#[cfg(test)]
mod tests;
mod tokens;

use super::entry::Entry;
use crate::project::cargo::{self, Build};
use crate::project::{text_of, LIBRARY};
use crate::Workspace;
use anyhow::{bail, Result};
use fs_err as fs;
use itertools::{chain, Itertools};
use library::Library;
use std::path::{Path, PathBuf};
use tokens::{code_in, first_print, words_in, Token};

pub fn refuse_mixed_output(entry: &Entry, personal_crates: &[String]) -> Result<()> {
    let own = read(entry.own_sources.iter())?;
    let solution = own.iter().flat_map(|(_, code)| words_in(code)).collect_vec();
    if !calls_answer(&solution) {
        return Ok(());
    }
    let is_personal = names_a_personal_library(&solution, personal_crates);
    let shared = read(library_files(entry, is_personal))?;
    let own_print = own.iter().find_map(|(file, code)| Some((*file, first_print(code)?)));
    if let Some((file, line)) = own_print.or_else(|| Library::new(&shared).print_for(&solution)) {
        bail!(
            "{}, line {line}: this line prints by itself, and the solution also uses \
             `Judge::answer`. The answers wait in a buffer, so this text can come out before \
             them. Print all lines with `answer`, or none",
            entry.problem.workspace.relative(file)
        );
    }
    Ok(())
}

fn read<'a>(files: impl Iterator<Item = &'a PathBuf>) -> Result<Vec<(&'a Path, Vec<Token>)>> {
    files.map(|file| Ok((file.as_path(), code_in(&text_of(&fs::read(file)?))))).collect()
}

/// Whether the words of a `solution` call the `answer` of the library's `Judge`.
fn calls_answer(solution: &[&str]) -> bool {
    let has = |words: &[&str]| solution.windows(words.len()).any(|found| found == words);
    if !(has(&[LIBRARY]) && has(&["judge"]) && has(&["Judge"])) {
        return false;
    }
    // Where the solution has a method of its own with that name, the variable must be a `Judge`.
    let words = solution.iter().filter(|it| !["=", ":", "&", "mut"].contains(it));
    let mut judges = words.tuple_windows().filter(|&(_, &next)| next == "Judge");
    has(&["Judge", "::", "answer"])
        || (has(&[".", "answer", "("]) && !has(&["fn", "answer"]))
        || judges.any(|(name, _)| has(&[name, ".", "answer", "("]))
}

/// The files of the libraries in which a solution may call something that prints. `src/judge` is
/// never among them, since it prints through the buffer.
fn library_files(entry: &Entry, is_personal: bool) -> impl Iterator<Item = &PathBuf> {
    let is_in =
        |file: &Path, folder: &str| file.starts_with(entry.problem.workspace.root.join(folder));
    let shared = entry.builds.checked.sources.iter().filter(|it| !entry.own_sources.contains(it));
    shared.filter(move |it| is_in(it, "src/theory") || (is_personal && !is_in(it, "src/judge")))
}

/// Whether the `solution` names a local crate, or a part of `src` other than `judge` and `theory`.
fn names_a_personal_library(solution: &[&str], personal_crates: &[String]) -> bool {
    let mut paths = solution.split(|&word| word == LIBRARY).skip(1);
    paths.any(|path| !matches!(path, ["::", "judge" | "theory", ..]))
        || personal_crates.iter().any(|name| solution.contains(&name.as_str()))
}

/// Returns the names by which a solution can use the local crates of a `build`, apart from the one
/// in `src`.
pub fn personal_crates(workspace: &Workspace, build: &Build) -> Result<Vec<String>> {
    let local =
        build.artifacts.iter().filter(|it| it.executable.is_none() && !it.sources.is_empty());
    let names = local.map(|it| it.name.as_str()).filter(|&name| name != LIBRARY).collect_vec();
    if names.is_empty() {
        return Ok(Vec::new());
    }
    // Cargo.toml may give a crate another name.
    let metadata = cargo::metadata(workspace, &["--no-deps"])?;
    let dependencies = metadata["packages"].members().flat_map(|it| it["dependencies"].members());
    let renamed = dependencies.filter_map(|it| it["rename"].as_str());
    Ok(chain(names, renamed).map(|name| name.replace('-', "_")).collect())
}
