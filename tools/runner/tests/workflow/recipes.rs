//! Tests of each recipe separately: on every problem, on rules that have `mod` lines, and
//! on bad arguments.

use crate::checkout::{copy_of_the_workspace, Checkout, OURS};
use itertools::Itertools;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use test_kit::{fails, outcome, real, succeeds};

const RECIPES: [&str; 8] =
    ["test", "bundle", "bundle-c", "table", "explain", "play", "stress", "bench"];

fn just(folder: &Path, arguments: &str) -> Command {
    let mut just = Command::new("just");
    just.current_dir(folder).args(arguments.split_whitespace());
    just
}

#[test]
fn each_problem_stands_alone() {
    let copy = Checkout::new();
    let sandbox = &*copy;
    let kept = ["poj2234", "poj2484", "poj2975", "poj3480"];
    copy.keep_only(&kept);
    sandbox.add("unfinished", "fn main() { let", "1", "1");
    sandbox.write("tests/rules/poj2234.rs", &(sandbox.read("tests/rules/poj2234.rs") + "fn"));
    let mine = "#[proconio::fastout] fn main() { print!(\"{} \", unsafe { [7].get_unchecked(0) }) }
        #[test] fn mine() { assert_eq!(1 + 1, 2) }";
    sandbox.add("A-1", mine, "", "7\n");
    sandbox.write("cases/Thumbs.db", "");
    for recipe in
        ["test 2975", "test A-1", "table 3480", "stress 2975 1", "bundle 2975", "bundle A-1"]
    {
        succeeds(&mut copy.just(recipe));
    }
    for recipe in ["table A-1", "explain A-1", "stress A-1", "play A-1 1"] {
        fails(&mut copy.just(recipe), "A-1 has no rules");
    }
    let report = fails(&mut copy.just("test"), " passed, 2 failed\n");
    let lines = |start: &str| report.lines().filter(|line| line.starts_with(start)).count();
    assert_eq!((lines("ok "), lines("FAILED")), (kept.len() + 2, 2), "{report}");
    for part in ["unclosed delimiter", "poj2234.rs does not compile", "1 test of its own"] {
        assert!(report.contains(part), "{report}");
    }

    fs::remove_file(sandbox.path("src/bin/unfinished.rs")).unwrap();
    let layout = || copy.command("cargo", "test --test cases layout");
    fails(&mut layout(), "cases has unfinished, but src/bin does not");
    fs::remove_dir_all(sandbox.path("cases/unfinished")).unwrap();
    succeeds(&mut layout());
    sandbox.write("cases/sample.in", "1");
    fails(&mut layout(), "cases/sample.in is never run");
    fs::remove_file(sandbox.path("cases/sample.in")).unwrap();
    sandbox.copy("tests/rules/poj2484.rs", "tests/rules/stray.rs");
    fails(&mut layout(), "tests/rules has stray, but src/bin does not");
    sandbox.write("tests/rules/poj2484.rs", "// register!(Game);");
    fails(&mut copy.just("test 2484"), "lacks `register!");
}

#[test]
fn a_solution_may_have_the_name_of_a_tool() {
    let copy = Checkout::new();
    for name in ["runner", "bundler", "progress"] {
        copy.case(name, "", "7\n");
        succeeds(&mut copy.just(&format!("new {name} --plain")));
        copy.write(&format!("src/bin/{name}.rs"), "fn main() { println!(\"7\") }");
        succeeds(&mut copy.just(&format!("test {name}")));
        succeeds(&mut copy.just(&format!("bundle {name}")));
    }
}

/// Rules may be listed as modules in `tests/rules/main.rs`, and may import from other files. This
/// test uses every item of that format.
#[test]
fn released_rules_files_still_work() {
    let copy = Checkout::new();
    let sandbox = &*copy;
    let index = "mod helper;\nmod old;\n
        const TESTED: u64 = 7;
        fn main() -> std::process::ExitCode { referee::harness::rules() }";
    sandbox.write("tests/rules/main.rs", index);
    sandbox.write("tests/rules/helper.rs", "pub const RANGE: u64 = time::Month::May as u64;");
    sandbox.write("tests/rules/old.rs", include_str!("released_rules.rs"));
    sandbox.copy("src/bin/poj2234.rs", "src/bin/old.rs");
    sandbox.copy("cases/poj2234", "cases/old");
    assert!(succeeds(&mut copy.just("test old")).contains("4 passed, 0 failed"));
    assert!(succeeds(&mut copy.just("table old")).contains("[0] 1 2 3\n"));
    let report = succeeds(&mut copy.command("cargo", "test --test cases --test rules old::"));
    assert!(
        report.contains("3 passed, 0 failed") && report.contains("1 passed, 0 failed"),
        "{report}"
    );
    succeeds(&mut copy.command("cargo", "test --test rules layout"));
}

#[test]
fn rules_that_never_give_their_next_move_end_with_a_message() {
    let copy = Checkout::new();
    succeeds(&mut copy.just("new endless"));
    let rules = copy.read("tests/rules/endless.rs");
    let body = rules.lines().find(|line| line.contains("todo!")).unwrap();
    let moves = "(1..).filter(move |&taken| taken <= n).map(move |taken| n - taken)";
    copy.write("tests/rules/endless.rs", &rules.replace(body, moves));
    for recipe in ["table endless", "test endless", "play endless 3"] {
        fails(&mut copy.just(recipe), "has given no move for");
    }
}

/// The library's tests skip a solution that lacks the texts that this test looks for, so our twenty
/// solutions must keep those texts.
#[test]
fn our_twenty_are_here() {
    let read = |path: String| fs::read_to_string(real().root.join(path)).unwrap();
    for problem in OURS {
        let solution = read(format!("src/bin/{problem}.rs"));
        assert!(solution.contains("Judge::open") && solution.contains("**Why.**"), "{problem}");
        assert!(read(format!("tests/rules/{problem}.rs")).contains("register!"), "{problem}");
    }
}

#[test]
fn every_command_works_for_every_problem() {
    let root = real().root;
    let problems = real().problems().unwrap().into_iter();
    let problems: Vec<String> =
        problems.filter(|it| root.join(format!("tests/rules/{it}.rs")).exists()).collect();
    assert!(problems.len() >= 20);
    for problem in problems {
        for range in ["0", "1", "2147483647", "18446744073709551615"] {
            let (is_table, text) = outcome(&mut just(&root, &format!("table {problem} {range}")));
            let errors = ["the range holds no position", "try a smaller range"];
            let said = if is_table { &["for the player to move"][..] } else { &errors };
            assert!(said.iter().any(|it| text.contains(it)), "{problem} {range}: {text}");
        }
        let table = succeeds(&mut just(&root, &format!("table {problem}")));
        assert!(table.contains("for the player to move") && !table.contains('\x1b'), "{table}");
        // Some cases are too large to search, but each problem must have one that is not.
        let mut explained = 0;
        for case in real().cases(&problem).unwrap() {
            let input = File::open(root.join(format!("cases/{problem}/{}.in", case.name))).unwrap();
            let (_, text) = outcome(just(&root, &format!("explain {problem}")).stdin(input));
            let verdict = text.lines().nth(1).and_then(|it| it.split_once("the judge expects \""));
            if let Some((_, answer)) = verdict {
                let answer = answer.trim_end_matches('"').replace("\\n", "\n");
                assert!(
                    !answer.is_empty() && case.expected().unwrap().starts_with(&answer),
                    "{text}"
                );
                explained += 1;
                break;
            }
        }
        assert_eq!(explained, 1, "no case of {problem} was explained");
        assert!(succeeds(&mut just(&root, &format!("stress {problem} 1 --seed 1")))
            .contains("no difference"));
    }
}

/// The arguments must arrive unchanged under `sh`, and under the program that replaces `sh` on
/// Windows.
#[test]
fn arguments_stay_text() {
    let justfile = fs::read_to_string(real().root.join("justfile")).unwrap();
    let shell =
        justfile.lines().find_map(|line| line.strip_prefix("set windows-shell := ")).unwrap();
    let mut words = shell.split('"').skip(1).step_by(2);
    let windows =
        format!("--shell {} --shell-arg={}", words.next().unwrap(), words.join(" --shell-arg="));
    for shell in ["", &windows] {
        for recipe in RECIPES.into_iter().chain(["new", "table 2348"]) {
            let text = "$(echo 3) it's; \"a\" `b` *";
            let mut just = just(&real().root, &format!("{shell} {recipe}"));
            just.arg(text).args((recipe == "play").then_some("1"));
            fails(&mut just, "$(echo 3) it's; ");
        }
    }
}

#[test]
fn the_list_has_every_recipe_and_the_contributors_come_apart() {
    let list = succeeds(&mut just(&real().root, ""));
    let (users, contributors) = list.split_once("For contributors").unwrap();
    let justfile = fs::read_to_string(real().root.join("justfile")).unwrap();
    let heads =
        justfile.lines().filter(|it| it.ends_with(':') && it.starts_with(char::is_lowercase));
    for head in heads.map(|it| it.trim_end_matches(':')).filter(|&it| it != "default") {
        let head = head.split(" $").next().unwrap();
        let is_for_users = head.ends_with("*args") && !head.starts_with("bench");
        let listed = [users, contributors].map(|part| part.contains(&format!("    {head} ")));
        assert_eq!(listed, [is_for_users, !is_for_users], "{head}");
    }
}

#[test]
fn no_command_minds_a_closed_pipe() {
    let copy = Checkout::new();
    let recipes = "test 2484,table 2484,explain 2484,play 2484 9,stress 2484 1,bundle 2484,new a";
    for recipe in recipes.split(',').chain(["table --help"]) {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        assert_eq!(succeeds(copy.typing(recipe, "1\n").stdout(writer)), "", "{recipe}");
    }
}

#[test]
fn every_recipe_answers_an_unknown_name_with_the_nearest_ones() {
    for recipe in RECIPES {
        let line = format!("{recipe} 2349 {}", if recipe == "play" { "1" } else { "" });
        let message = fails(&mut just(&real().root, &line), "the nearest names are: poj2348, ");
        assert_eq!(message.matches("poj").count(), 3, "{message}");
    }
}

#[test]
fn the_package_installs() {
    let sandbox = copy_of_the_workspace();
    let cargo = |arguments: &str| {
        let mut cargo = Command::new("cargo");
        succeeds(
            cargo
                .args(arguments.split(' '))
                .current_dir(sandbox.path(""))
                .env("CARGO_TARGET_DIR", "target"),
        );
    };
    cargo("package --package poj-games");
    let packed = runner::Workspace { root: sandbox.path("") }.entries("target/package").unwrap();
    let unpacked = packed.iter().find_map(|name| name.strip_suffix(".crate")).unwrap();
    cargo(&format!("install --path target/package/{unpacked} --root installed --bin poj2348"));
    let program = sandbox.path(&format!("installed/bin/poj2348{}", std::env::consts::EXE_SUFFIX));
    real().cases("poj2348").unwrap().iter().for_each(|case| case.check(&program).unwrap());
}
