//! Finding the rules files, and making a program from one of them without compiling the others.

use super::package::{generate, Binary};
use super::Workspace;
use anyhow::{ensure, Result};
use fs_err as fs;
use itertools::Itertools;
use std::path::PathBuf;

pub const FOLDER: &str = "tests/rules";
const PROGRAM: &str = include_str!("rules_program.rs.in");

/// The modules under `tests/rules`.
pub struct RulesFiles<'a>(pub &'a Workspace);

impl RulesFiles<'_> {
    /// Returns the names of the modules, sorted.
    pub fn names(&self) -> Result<Vec<String>> {
        let names = self.0.entries_if_any(FOLDER)?.into_iter();
        let names = names.map(|name| name.trim_end_matches(".rs").to_owned());
        Ok(names.filter(|name| self.has(name)).sorted().dedup().collect())
    }

    pub fn has(&self, name: &str) -> bool {
        name != "main" && self.path(name).is_file()
    }

    /// Whether a module holds a game's rules. A module that does not is only a helper for other
    /// modules.
    pub fn registers(&self, name: &str) -> Result<bool> {
        Ok(self.words(name)?.iter().any(|word| word == "register"))
    }

    /// Returns the name of a rules file, and the names of all modules that it imports, directly or
    /// not.
    pub fn with_imports(&self, name: &str) -> Result<Vec<String>> {
        let all = self.names()?;
        let mut needed = vec![name.to_owned()];
        let mut done = 0;
        while let Some(name) = needed.get(done) {
            let words = self.words(name)?;
            if looks_outside(&words) {
                let new = all.iter().filter(|name| words.contains(name) && !needed.contains(name));
                needed.extend(new.cloned().collect_vec());
            }
            done += 1;
        }
        Ok(needed)
    }

    /// Describes the program that carries out the commands for one problem's rules.
    pub fn target(&self, problem: &str, role: &str) -> Result<Binary> {
        let what = self.0.relative(&self.path(problem));
        ensure!(
            self.has(problem),
            "{problem} has no rules. To add them, write {FOLDER}/{problem}.rs: \
             `just new {problem}` starts that file, and docs/rules.md describes it"
        );
        ensure!(self.registers(problem)?, "{what} lacks `register!(YourRules);`");
        let main = generate(self.0, &format!("rules-{problem}"), &self.main_for(problem)?)?;
        Ok(Binary::new(problem, role, main, what))
    }

    /// Returns the text of the program's main file. The rules files become sibling modules, which
    /// can reach each other through `super::` or `crate::`.
    fn main_for(&self, problem: &str) -> Result<String> {
        let identifier = |name: &str| {
            let start = if name.starts_with(char::is_numeric) { "_" } else { "" };
            format!("r#{start}{}", name.replace('-', "_"))
        };
        let mut modules = self.with_imports(problem)?.into_iter().map(|name| {
            let module = identifier(&name);
            let path = self.path(&name);
            let is_plain = module[2..] == name;
            let path = if is_plain { String::new() } else { format!("#[path = {path:?}] ") };
            let unused = if name == problem { "" } else { "dead_code" };
            format!("    {path}#[allow(non_snake_case, {unused})] pub mod {module};\n")
        });
        let uses_main = looks_outside(&self.words(problem)?);
        let helpers = if uses_main { self.helpers_in_main() } else { String::new() };
        let program = PROGRAM
            .replace("{game}", &identifier(problem))
            .replace("{modules}", &modules.join(""))
            .replace("{folder}", &format!("{:?}", self.0.root.join(FOLDER)));
        Ok(format!("{helpers}\n{program}"))
    }

    /// A user may have a `tests/rules/main.rs` that lists the modules, and holds items that rules
    /// files use. This returns those items.
    fn helpers_in_main(&self) -> String {
        let text = fs::read_to_string(self.path("main")).unwrap_or_default();
        let is_module =
            |line: &str| line.trim_start_matches("pub ").starts_with("mod ") && line.ends_with(';');
        let lines = text
            .lines()
            .filter(|it| !is_module(it) && !it.starts_with("//!") && !it.starts_with("#!"));
        lines.format("\n").to_string().replace("fn main(", "#[allow(dead_code)] fn unused_main(")
    }

    fn path(&self, name: &str) -> PathBuf {
        let nested = self.0.root.join(format!("{FOLDER}/{name}/mod.rs"));
        Some(nested)
            .filter(|it| it.is_file())
            .unwrap_or(self.0.root.join(format!("{FOLDER}/{name}.rs")))
    }

    /// The words of a rules file, outside its `//` comments.
    fn words(&self, name: &str) -> Result<Vec<String>> {
        let text = fs::read_to_string(self.path(name))?;
        // The words `crate` and `super` import nothing in `pub(crate)` and `pub(super)`.
        let text = text.replace("pub(crate)", "").replace("pub(super)", "");
        let code = text.lines().flat_map(|line| line.split("//").next());
        let words = code.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_'));
        Ok(words.map(String::from).collect())
    }
}

fn looks_outside(words: &[String]) -> bool {
    words.iter().any(|word| word == "super" || word == "crate")
}
