//! Finding the rules files, and compiling one of them without the others.

use crate::build::{programs, Built};
use crate::Workspace;
use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use std::fs::{self, File};
use std::path::PathBuf;

pub(crate) const FOLDER: &str = "tests/rules";
/// The target in Cargo.toml, and the `cfg` that it looks for.
const HOST: &str = "one_rules_file";

impl Workspace {
    /// The names of the modules under `tests/rules`, sorted.
    pub(crate) fn rules_files(&self) -> Result<Vec<String>> {
        let names = self.entries_if_any(FOLDER)?.into_iter();
        let names = names.map(|name| name.trim_end_matches(".rs").to_owned());
        Ok(names.filter(|name| name != "main" && self.has_rules(name)).sorted().dedup().collect())
    }

    pub(crate) fn has_rules(&self, name: &str) -> bool {
        self.rules_path(name).is_file()
    }

    /// Whether a module holds a game's rules. Others only help those that do.
    pub(crate) fn registers_rules(&self, name: &str) -> Result<bool> {
        Ok(self.words_in_rules(name)?.iter().any(|word| word == "register"))
    }

    /// A rules file, and the files beside it that it imports, directly or not.
    pub(crate) fn with_imports(&self, name: &str) -> Result<Vec<String>> {
        let (all, mut needed) = (self.rules_files()?, vec![name.to_owned()]);
        let mut done = 0;
        while let Some(name) = needed.get(done) {
            if self.looks_outside(name)? {
                let words = self.words_in_rules(name)?;
                let new = all.iter().filter(|name| words.contains(name) && !needed.contains(name));
                needed.extend(new.cloned().collect_vec());
            }
            done += 1;
        }
        Ok(needed)
    }

    fn looks_outside(&self, name: &str) -> Result<bool> {
        Ok(self.words_in_rules(name)?.iter().any(|word| word == "super" || word == "crate"))
    }

    /// What `main.rs` holds besides its list of modules. Released rules files may use that too.
    fn helpers_in_main(&self) -> String {
        let text = fs::read_to_string(self.root.join(FOLDER).join("main.rs")).unwrap_or_default();
        let is_module =
            |line: &str| line.trim_start_matches("pub ").starts_with("mod ") && line.ends_with(';');
        let lines = text
            .lines()
            .filter(|it| !is_module(it) && !it.starts_with("//!") && !it.starts_with("#!"));
        lines.format("\n").to_string().replace("fn main(", "#[allow(dead_code)] fn unused_main(")
    }

    /// Builds the program that carries out the commands for one problem's rules.
    pub(crate) fn build_rules(&self, problem: &str) -> Result<Built> {
        let what = self.relative(&self.rules_path(problem));
        ensure!(
            self.has_rules(problem),
            "{problem} has no rules. To add them, write {FOLDER}/{problem}.rs: \
             `just new {problem}` starts that file, and docs/workflow.md describes it"
        );
        ensure!(self.registers_rules(problem)?, "{what} lacks `register!(YourRules);`");
        let folder = self.root.join("target/rules");
        fs::create_dir_all(&folder)?;
        // Cargo leaves every problem's program at the same path.
        let lock = File::create(folder.join("lock"))?;
        lock.lock()?;
        let (main, text) = (folder.join(format!("{problem}.rs")), self.main_for(problem)?);
        if fs::read_to_string(&main).ok().as_ref() != Some(&text) {
            fs::write(&main, text)?;
        }

        let mut cargo = self.building("rustc");
        cargo.env("RULES_MAIN", main).args(["--example", HOST, "--", "--cfg", HOST]);
        // With options of its own, each problem has its own place in cargo's cache.
        cargo.arg(format!("-Cmetadata={problem}"));
        // Optimising one file takes longer than nearly any search of it.
        cargo.args(["-Copt-level=0", "-Cdebuginfo=0"]);
        let (mut built, messages) = programs(&mut cargo)?;
        let program = built.remove(HOST).map(|built| set_aside(built, problem)).transpose()?;
        Ok(Built { what, program, messages })
    }

    /// The files become modules side by side, which `super::` and `crate::` both reach.
    fn main_for(&self, problem: &str) -> Result<String> {
        let identifier = |name: &str| {
            let start = if name.starts_with(char::is_numeric) { "_" } else { "" };
            format!("r#{start}{}", name.replace('-', "_"))
        };
        let modules = self.with_imports(problem)?.into_iter().map(|name| {
            let (module, path) = (identifier(&name), self.rules_path(&name));
            let is_plain = module[2..] == name;
            let path = if is_plain { String::new() } else { format!("#[path = {path:?}] ") };
            let unused = if name == problem { "" } else { "#[allow(dead_code)] " };
            format!("    {path}{unused}pub mod {module};\n")
        });
        Ok(format!(
            "{}\n#[path = {:?}]\nmod rules_files {{\n    #[allow(unused_imports)] use super::*;\n{}}}\n\
             use rules_files::*;\n\
             fn main() -> std::process::ExitCode {{ {}::registered_game().main({problem:?}) }}\n",
            if self.looks_outside(problem)? { self.helpers_in_main() } else { String::new() },
            self.root.join(FOLDER),
            modules.format(""),
            identifier(problem),
        ))
    }

    fn rules_path(&self, name: &str) -> PathBuf {
        let nested = self.root.join(format!("{FOLDER}/{name}/mod.rs"));
        Some(nested)
            .filter(|it| it.is_file())
            .unwrap_or(self.root.join(format!("{FOLDER}/{name}.rs")))
    }

    /// The words of a rules file, outside its `//` comments.
    fn words_in_rules(&self, name: &str) -> Result<Vec<String>> {
        let path = self.rules_path(name);
        let text = fs::read_to_string(&path)
            .with_context(|| format!("cannot read {}", self.relative(&path)))?;
        let code = text.lines().flat_map(|line| line.split("//").next());
        let words = code.flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_'));
        Ok(words.map(String::from).collect())
    }
}

/// Gives a program a path of its own, where the next build leaves it alone.
fn set_aside(built: PathBuf, problem: &str) -> Result<PathBuf> {
    let kept = built.with_file_name(format!("rules-{problem}{}", std::env::consts::EXE_SUFFIX));
    let _ = fs::remove_file(&kept);
    // Linux may find a fresh copy busy. Elsewhere a link may be refused or written through.
    match cfg!(target_os = "linux") && fs::hard_link(&built, &kept).is_ok() {
        true => Ok(kept),
        false => match fs::copy(&built, &kept) {
            Ok(_) => Ok(kept),
            Err(error) => Err(error).context("cannot replace the rules' program; is it running?"),
        },
    }
}
