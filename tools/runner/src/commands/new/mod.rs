//! `just new`: the files of a new problem.

use crate::project::rules_files::{RulesFiles, FOLDER};
use crate::project::settings;
use crate::Workspace;
use anstream::println;
use anyhow::{bail, ensure, Context, Result};
use std::fs;

const SOLUTION: &str = include_str!("solution.rs.in");
const PLAIN: &str = include_str!("plain.rs.in");
const SETTINGS: &str = include_str!("judge.toml.in");
const RULES: &str = include_str!("rules.rs.in");

/// Names that cargo, the tools, Windows or Rust needs for something else.
const RESERVED: &str = "build deps examples incremental poj_games main mod lib std core alloc \
    referee xtask shell proptest con prn aux nul \
    abstract as async await become box break const continue crate do dyn else enum extern false \
    final fn for gen if impl in let loop macro match move mut override priv pub ref return self \
    static struct super trait true try type typeof unsafe unsized use virtual where while yield";

/// Makes the files of a problem. If the solution exists and has no rules, only the rules are made.
/// No file is overwritten.
pub fn new(workspace: &Workspace, name: &str, plain: bool) -> Result<()> {
    let write = |path: &str, text: &str| {
        let file = workspace.root.join(path);
        let folder = fs::create_dir_all(file.parent().unwrap_or(&file));
        folder.and_then(|()| fs::write(file, text)).with_context(|| format!("cannot write {path}"))
    };
    let existing = Workspace::choose(name, &workspace.problems()?);
    if let Some(name) = existing.ok().filter(|name| !plain && !RulesFiles(workspace).has(name)) {
        write(&format!("{FOLDER}/{name}.rs"), RULES)?;
        println!("{name} has a solution already, so only its rules are new. Next:");
        println!("  Write the moves in {FOLDER}/{name}.rs, and run `just table {name}`.");
        return Ok(());
    }

    let name = Workspace::full_name(name);
    if let Some(other) = name.chars().find(|c| !c.is_ascii_alphanumeric() && !"_-".contains(*c)) {
        bail!("{name:?}: a name cannot hold {other:?}. Use a-z, A-Z, 0-9, _ and -, as in 1191d");
    }
    ensure!(name.starts_with(char::is_alphanumeric), "a name must start with a letter or a digit");
    let is_reserved =
        RESERVED.split(' ').any(|it| it.eq_ignore_ascii_case(&name.replace('-', "_")));
    ensure!(!is_reserved, "{name:?} is reserved; choose another name");
    let solution = format!("src/bin/{name}.rs");
    let (rules, cases) = (format!("{FOLDER}/{name}.rs"), format!("cases/{name}"));
    for path in [&solution, &format!("src/bin/{name}")] {
        ensure!(!workspace.root.join(path).exists(), "{name} exists already: there is {path}");
    }
    let title = match name.strip_prefix("poj").filter(|number| number.parse::<u32>().is_ok()) {
        Some(number) => format!("POJ {number}: TODO\n//! <http://poj.org/problem?id={number}>"),
        None => name.clone(),
    };

    write(&solution, &if plain { PLAIN.to_owned() } else { SOLUTION.replace("TITLE", &title) })?;
    let mut steps: Vec<String> = Vec::new();
    if !workspace.root.join(&cases).exists() {
        write(&format!("{cases}/sample.in"), "")?;
        write(&format!("{cases}/sample.out"), "")?;
        write(&format!("{cases}/{}", settings::FILE), SETTINGS)?;
        steps.push(format!("Paste the statement's sample into {cases}/sample.in and sample.out."));
    }
    if !plain && !RulesFiles(workspace).has(&name) {
        write(&rules, RULES)?;
        steps.push(format!("Write the moves in {rules}, and run `just table {name}`."));
    }
    steps.push(format!("Solve it in {solution}, and run `just test {name}`."));
    println!("Made {name}. Next:");
    (1..).zip(steps).for_each(|(number, step)| println!("  {number}. {step}"));
    Ok(())
}
