//! The names of problems: which one a user means, and whose cases and rules a solution uses.
//!
//! A *second solution* is called `NAME-suffix`. It uses the cases, the `judge.toml` and the rules of
//! the problem `NAME`. A folder of cases of its own makes it another problem, as `two-sum-ii` is
//! beside `two-sum`. But `pojN-suffix` always belongs to `pojN`, so there the folder only adds files.

use super::rules_files::RulesFiles;
use super::Workspace;
use anyhow::{Context, Result};
use fs_err as fs;
use itertools::{chain, Itertools};

const MOST_SUGGESTIONS: usize = 3;

impl Workspace {
    /// Returns `poj2348` for `2348`, and any other name unchanged.
    pub fn full_name(name: &str) -> String {
        let is_number = !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_digit());
        format!("{}{name}", if is_number { "poj" } else { "" })
    }

    /// Finds the problem among `known` that a user means by `name`, which may lack its `poj`.
    pub fn choose(name: &str, known: &[String]) -> Result<String> {
        let spellings = [name.to_owned(), format!("poj{name}")];
        spellings.iter().find(|it| known.contains(it)).cloned().with_context(|| {
            let distance = |known: &&String| {
                let distances = spellings.iter().map(|it| strsim::osa_distance(it, known));
                distances.min()
            };
            let nearest = known.iter().sorted_by_key(distance).take(MOST_SUGGESTIONS).join(", ");
            format!("no problem {name:?}; the nearest names are: {nearest}")
        })
    }

    /// Whether a name starts with that of a problem on POJ that exists here, as `poj2484-mine` does.
    pub fn is_of_poj(&self, name: &str) -> bool {
        let first = name.split('-').next().unwrap_or(name);
        let is_numbered = first.strip_prefix("poj").is_some_and(|it| it.parse::<u32>().is_ok());
        is_numbered && self.is_problem(first)
    }

    fn is_problem(&self, name: &str) -> bool {
        self.has_cases(name) || self.source(name).is_file() || RulesFiles(self).has(name)
    }

    pub fn has_cases(&self, name: &str) -> bool {
        self.entries(&format!("cases/{name}")).is_ok_and(|it| !it.is_empty())
    }

    /// Returns the name of the problem that a solution belongs to.
    pub fn problem_of(&self, solution: &str) -> String {
        let nearest = shortened(solution).find(|it| !self.is_of_poj(it) && self.has_cases(it));
        let owner = nearest.or_else(|| shortened(solution).filter(|it| self.is_problem(it)).last());
        owner.unwrap_or(solution).to_owned()
    }

    /// Returns the folders under `cases` that a solution uses. Its problem's folder is the last.
    pub fn folders_of(&self, solution: &str) -> Vec<String> {
        let owner = self.problem_of(solution);
        let own = shortened(solution).filter(|it| it.len() > owner.len() && self.has_cases(it));
        chain(own.map(String::from), [owner.clone()]).collect()
    }

    /// Returns the name of the rules file that a solution uses. That is its own, or else that of the
    /// problem whose cases it uses, also through a linked folder.
    pub fn rules_of(&self, solution: &str) -> Option<String> {
        let owner = self.problem_of(solution);
        let names = shortened(solution).take_while(|name| name.len() >= owner.len());
        chain(names.map(String::from), self.target_of(&owner)).find(|it| RulesFiles(self).has(it))
    }

    /// If `cases/NAME` is a link to another folder under `cases`, this returns that folder's name.
    fn target_of(&self, name: &str) -> Option<String> {
        let cases = fs::canonicalize(self.root.join("cases")).ok()?;
        let target = fs::canonicalize(cases.join(name)).ok()?;
        Some(target.strip_prefix(cases).ok()?.to_str()?.to_owned())
    }
}

/// Returns `a-b-c`, `a-b` and `a` for `a-b-c`.
fn shortened(name: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(name), |name| Some(name.rsplit_once('-')?.0))
}
