//! The parser of the command line. The program that is compiled from a rules file gets the same
//! arguments as the runner, and reads them with this code too.

use crate::judging::stress::Request;
use clap::{arg, value_parser, Arg};
use itertools::Itertools;

pub enum Command {
    Test { fresh: bool },
    New { plain: bool },
    Table { range: Option<u64>, pattern: Option<String>, only_lost: bool },
    Explain { case: String },
    Play { case: String },
    Stress(Request),
}

/// Returns the command, and the problem's name as the user typed it. The name is empty for a test
/// of all problems.
pub fn parse() -> (Command, String) {
    let matches = definition().get_matches();
    let (name, given) = matches.subcommand().expect("a subcommand is required");
    let text = |id: &str| given.get_one::<String>(id).cloned();
    let number = |id: &str| given.get_one::<u64>(id).copied();
    // Each shell has its own way to type a line break, so `\n` stands for one in all of them.
    let with_line_breaks = |case: String| case.replace("\\n", "\n");
    let case =
        || with_line_breaks(given.get_many::<String>("CASE").into_iter().flatten().join(" "));
    let pattern = || text("case").map(with_line_breaks);
    let command = match name {
        "test" => Command::Test { fresh: given.get_flag("fresh") },
        "new" => Command::New { plain: given.get_flag("plain") },
        "table" => Command::Table {
            range: number("RANGE"),
            pattern: pattern(),
            only_lost: given.get_flag("lost"),
        },
        "explain" => Command::Explain { case: case() },
        "play" => Command::Play { case: case() },
        _ => Command::Stress(Request {
            seconds: number("SECONDS").unwrap_or(10),
            seed: number("seed"),
            pattern: pattern(),
        }),
    };
    (command, text("PROBLEM").unwrap_or_default())
}

fn definition() -> clap::Command {
    let problem = || arg!(<PROBLEM> "poj2348, or 2348");
    let case = || arg!(<CASE>... "One case, in the judge's format").allow_negative_numbers(true);
    let number = |argument: Arg| argument.value_parser(value_parser!(u64));
    let pattern = || {
        arg!(--case <PATTERN> "One case with ranges in it, such as '3 5 {0..=7} {0..=7}'; \\n breaks a line")
            .allow_hyphen_values(true)
    };
    let command = |name: &'static str, about: &'static str| clap::Command::new(name).about(about);
    clap::Command::new("just").bin_name("just").subcommand_required(true).subcommands([
        command("test", "Test the solutions and the library, or one problem")
            .args([problem().required(false), arg!(--fresh "Run what has passed before, too")]),
        command("new", "Start a problem: its solution, its rules and its cases").args([
            arg!(<PROBLEM> "poj1234, 1234, another name such as 1191d, or 2484-mine for a second solution"),
            arg!(--plain "Only a solution with input! and println!, and its sample"),
        ]),
        command("table", "Show who wins the small positions").args([
            problem(),
            number(arg!([RANGE] "How far the table goes")),
            pattern(),
            arg!(--lost "List only the lost positions"),
        ]),
        command("explain", "Say who wins one case, or each position on stdin, and how")
            .args([problem(), case().required(false)]),
        command("play", "Play against the rules' search; you move first").args([problem(), case()]),
        command("stress", "Compare the solution with the rules or a brute force on random inputs")
            .args([
                problem(),
                number(arg!([SECONDS] "How long to run; 10 if left out")),
                number(arg!(--seed <N> "Repeat the inputs of an earlier run")),
                pattern(),
            ]),
    ])
}
