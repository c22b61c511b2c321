//! `just new`: the files of a new problem, or of a second solution.

use crate::project::limits::Limits;
use crate::project::rules_files::FOLDER;
use crate::project::{settings, text_of};
use crate::{Problem, Workspace};
use anstream::println;
use anyhow::{bail, ensure, Result};
use fs_err as fs;
use itertools::Itertools;

const SOLUTION: &str = include_str!("solution.rs.in");
const PLAIN: &str = include_str!("plain.rs.in");
const SETTINGS: &str = include_str!("judge.toml.in");
const RULES: &str = include_str!("rules.rs.in");

/// Names that cargo, the tools, Windows or Rust needs for something else.
const RESERVED: &str = "build deps examples incremental poj_games main mod lib std core alloc \
    referee shell proptest con prn aux nul \
    abstract as async await become box break const continue crate do dyn else enum extern false \
    final fn for gen if impl in let loop macro match move mut override priv pub ref return self \
    static struct super trait true try type typeof unsafe unsized use virtual where while yield";

/// Makes the files that `typed` lacks. No file is overwritten.
pub fn new(workspace: &Workspace, typed: &str, plain: bool) -> Result<()> {
    let problems = workspace.problems()?;
    if let Ok(name) = Workspace::choose(typed, &problems) {
        let path = workspace.relative(&workspace.source(&name));
        ensure!(workspace.problem_of(&name) == name, "{name} exists already: there is {path}");
        ensure!(
            !plain && workspace.rules_of(&name).is_none(),
            "{name} exists already: there is {path}. To write another solution, run \
             `just new {typed}-mine`"
        );
        write(workspace, &format!("{FOLDER}/{name}.rs"), RULES)?;
        println!("{name} has a solution already, so only its rules are new. Next:");
        println!("  Write the moves in {FOLDER}/{name}.rs, and run `just table {name}`.");
        return Ok(());
    }

    // `2484-mine` means `poj2484-mine` only if it is a second solution of that problem.
    let is_second = |name: &String| {
        workspace.problem_of(name) != *name && (!plain || workspace.is_of_poj(name))
    };
    let second = [typed.to_owned(), format!("poj{typed}")].into_iter().find(is_second);
    let name = second.clone().unwrap_or_else(|| Workspace::full_name(typed));
    require_a_free_name(workspace, &name)?;
    if second.is_some() {
        new_solution(workspace, &name)
    } else {
        new_problem(workspace, &name, plain)
    }
}

fn require_a_free_name(workspace: &Workspace, name: &str) -> Result<()> {
    if let Some(other) = name.chars().find(|c| !c.is_ascii_alphanumeric() && !"_-".contains(*c)) {
        bail!("{name:?}: a name cannot hold {other:?}. Use a-z, A-Z, 0-9, _ and -, as in 1191d");
    }
    ensure!(name.starts_with(char::is_alphanumeric), "a name must start with a letter or a digit");
    let is_reserved =
        RESERVED.split(' ').any(|it| it.eq_ignore_ascii_case(&name.replace('-', "_")));
    ensure!(!is_reserved, "{name:?} is reserved; choose another name");
    for path in [format!("src/bin/{name}.rs"), format!("src/bin/{name}")] {
        ensure!(!workspace.root.join(&path).exists(), "{name} exists already: there is {path}");
    }
    Ok(())
}

fn new_solution(workspace: &Workspace, name: &str) -> Result<()> {
    let Problem { owner: first, settings, cases, .. } = Problem::load(workspace, name)?;
    let source = text_of(&fs::read(workspace.source(&first)).unwrap_or_default());
    let solution = format!("src/bin/{name}.rs");
    write(workspace, &solution, &(statement_in(&source).unwrap_or_default() + PLAIN))?;
    println!("Made {name}, which uses the cases and any rules of {first}.");
    if let Some(sample) =
        cases.all.iter().find(|it| it.is_sample() || it.name.starts_with("example"))
    {
        println!("The sample is {}.", sample.input_file);
    }
    let Limits { milliseconds, kilobytes } = settings.limits;
    println!("The limits are {} ms and {} KB. Next:", milliseconds.amount, kilobytes.amount);
    println!("  Solve it in {solution}, and run `just test {name}`.");
    println!("  Put any further cases into cases/{first}.");
    if !workspace.is_of_poj(name) {
        println!("If it is another problem, delete that file and run `just new {name} --plain`.");
    }
    Ok(())
}

/// Returns the statement that a solution opens with, if it has one. The statement ends before the
/// first heading after **Output.**, since the rest gives the answer away.
fn statement_in(source: &str) -> Option<String> {
    let lines = source.lines().take_while(|line| line.starts_with("//!")).collect_vec();
    let lines = lines.split(|line| line.starts_with("//! **Why")).next()?;
    let output = lines.iter().position(|line| line.starts_with("//! **Output"))?;
    let rest = lines[output + 1..].iter().take_while(|line| !line.starts_with("//! **"));
    let statement = lines[..=output].iter().chain(rest).join("\n");
    Some(format!("{}\n\n", statement.trim_end_matches("\n//!")))
}

fn new_problem(workspace: &Workspace, name: &str, plain: bool) -> Result<()> {
    let title = match name.strip_prefix("poj").filter(|number| number.parse::<u32>().is_ok()) {
        Some(number) => format!("POJ {number}: TODO\n//! <http://poj.org/problem?id={number}>"),
        None => name.to_owned(),
    };
    let solution = format!("src/bin/{name}.rs");
    let text = if plain { PLAIN.to_owned() } else { SOLUTION.replace("TITLE", &title) };
    write(workspace, &solution, &text)?;
    let mut steps: Vec<String> = Vec::new();
    let cases = format!("cases/{name}");
    if !workspace.has_cases(name) {
        for (file, text) in [("sample.in", ""), ("sample.out", ""), (settings::FILE, SETTINGS)] {
            write(workspace, &format!("{cases}/{file}"), text)?;
        }
        steps.push(format!("Paste the statement's sample into {cases}/sample.in and sample.out."));
    }
    if !plain && workspace.rules_of(name).is_none() {
        let rules = format!("{FOLDER}/{name}.rs");
        write(workspace, &rules, RULES)?;
        steps.push(format!("Write the moves in {rules}, and run `just table {name}`."));
    }
    steps.push(format!("Solve it in {solution}, and run `just test {name}`."));
    println!("Made {name}. Next:");
    (1..).zip(steps).for_each(|(number, step)| println!("  {number}. {step}"));
    Ok(())
}

fn write(workspace: &Workspace, path: &str, text: &str) -> Result<()> {
    let file = workspace.root.join(path);
    fs::create_dir_all(file.with_file_name(""))?;
    Ok(fs::write(file, text)?)
}
