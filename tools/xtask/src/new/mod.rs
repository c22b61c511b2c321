//! `just new`: the files of a new problem.

use anyhow::{ensure, Context, Result};
use referee::Workspace;
use std::fs;

const SOLUTION: &str = include_str!("solution.rs.in");
const RULES: &str = include_str!("rules.rs.in");
const INDEX: &str = "tests/rules/main.rs";

/// Plain identifiers that cargo, the rules' index or Windows needs for something else.
const RESERVED: &str = "build deps examples incremental xtask explore poj_games gen \
                        main std core alloc referee proptest con prn aux nul";

pub fn new(workspace: &Workspace, name: &str) -> Result<()> {
    let name = Workspace::full_name(name);
    let is_plain = name.starts_with(|c: char| c.is_ascii_lowercase())
        && name.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '_');
    ensure!(is_plain, "{name:?} is not a plain identifier: use a-z, 0-9 and _, as in poj1234");
    let is_keyword = syn::parse_str::<syn::Ident>(&name).is_err();
    let is_reserved = is_keyword || RESERVED.split(' ').any(|word| word == name);
    ensure!(!is_reserved, "{name:?} is reserved; choose another name");

    let solution = format!("src/bin/{name}.rs");
    let (rules, cases) = (format!("tests/rules/{name}.rs"), format!("cases/{name}"));
    for path in [&solution, &format!("src/bin/{name}"), &rules, &cases] {
        ensure!(!workspace.root.join(path).exists(), "{name} exists already: there is {path}");
    }
    let index = fs::read_to_string(workspace.root.join(INDEX)).context(INDEX)?;
    let title = match name.strip_prefix("poj").filter(|number| number.parse::<u32>().is_ok()) {
        Some(number) => format!("POJ {number}: TODO\n//! <http://poj.org/problem?id={number}>"),
        None => name.clone(),
    };

    fs::create_dir_all(workspace.root.join(&cases))?;
    for (path, text) in [
        (solution.clone(), SOLUTION.replace("TITLE", &title)),
        (rules.clone(), RULES.to_owned()),
        (format!("{cases}/sample.in"), String::new()),
        (format!("{cases}/sample.out"), String::new()),
        (INDEX.to_owned(), with_module(&index, &name)),
    ] {
        fs::write(workspace.root.join(&path), text)
            .with_context(|| format!("cannot write {path}"))?;
    }
    println!("Made {name}. Next:");
    println!("  1. Paste the statement's sample into {cases}/sample.in and sample.out.");
    println!("  2. Write the moves in {rules}, and run `just table {name}`.");
    println!("  3. Solve it in {solution}, and run `just test {name}`.");
    Ok(())
}

/// The index with one more `mod` line, where rustfmt would sort it.
fn with_module(index: &str, name: &str) -> String {
    let declaration = format!("mod {name};");
    let mut lines: Vec<&str> = index.lines().filter(|&line| line != declaration).collect();
    let module = |line: &str| Some(line.strip_prefix("mod ")?.strip_suffix(';')?.to_owned());
    let before =
        lines.iter().position(|line| module(line).is_some_and(|other| other.as_str() > name));
    let after_all = lines.iter().rposition(|line| module(line).is_some()).map(|last| last + 1);
    lines.insert(before.or(after_all).unwrap_or(lines.len()), &declaration);
    lines.join("\n") + "\n"
}
