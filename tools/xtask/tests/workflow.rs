//! `just test-workflow`: the recipes as a user meets them.

mod sandbox;

use sandbox::{fails, real, succeeds, Sandbox};
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

fn just(folder: &Path, arguments: &str) -> Command {
    let mut just = Command::new("just");
    just.current_dir(folder).args(arguments.split_whitespace());
    just
}

fn copy_of_the_workspace() -> Sandbox {
    let sandbox = Sandbox::empty();
    let entries = real().entries("").unwrap().into_iter().filter(|name| name != "target");
    entries.chain([".cargo".to_owned()]).for_each(|name| sandbox.copy(&name, &name));
    sandbox
}

/// The page's code goes into the files, and its output must be what the commands print.
#[test]
fn the_page_from_new_to_a_bundle() {
    let page = fs::read_to_string(real().root.join("docs/workflow.md")).unwrap();
    let code: Vec<&str> =
        page.split("```rust\n").skip(1).map(|rest| rest.split("```").next().unwrap()).collect();
    let sandbox = copy_of_the_workspace();
    let just = |arguments: &str| {
        let mut just = just(&sandbox.path(""), arguments);
        just.env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).join("workflow"));
        just
    };
    let shown = |printed: String| assert!(page.contains(&printed), "the page lacks:\n{printed}");
    // Replaces the function that `new` starts with, as far as the brace under its first letter.
    let rewrite = |path: &str, new: &str, indent: &str| {
        let text = sandbox.read(path);
        let start = text.find(new.split('(').next().unwrap()).unwrap();
        let end =
            start + text[start..].find(&format!("\n{indent}}}\n")).unwrap() + indent.len() + 3;
        sandbox.write(path, &format!("{}{new}{}", &text[..start], &text[end..]));
    };
    let (solution, rules) = ("src/bin/take134.rs", "tests/rules/take134.rs");

    shown(succeeds(&mut just("new take134")));
    succeeds(Command::new("cargo").args(["fmt", "--all", "--check"]).current_dir(sandbox.path("")));
    let missing = fails(&mut just("test take134"), "paste the statement's sample");
    assert!(missing.contains("write the rules") && !missing.contains("warning"), "{missing}");
    sandbox.write("cases/take134/sample.in", "1\n7\n10\n");
    sandbox.write("cases/take134/sample.out", "WIN\nLOSE\nWIN\n");
    fails(&mut just("test take134"), "write the solution");

    rewrite(rules, code[0], "    ");
    let template = sandbox.read(solution);
    sandbox.write(solution, "half a solution");
    shown(succeeds(&mut just("table take134 39")));
    sandbox.write("input.txt", "9 11");
    shown(succeeds(just("explain take134").stdin(File::open(sandbox.path("input.txt")).unwrap())));
    sandbox.write(solution, &template);

    rewrite(solution, code[1], "");
    shown(fails(&mut just("stress take134 --seed 41"), "saved as cases/take134/stress-41.in"));
    fails(&mut just("test take134"), "stress-41.in: the output differs");
    rewrite(solution, code[2], "");
    assert!(succeeds(&mut just("stress take134 1")).contains("no difference"));
    succeeds(&mut just("test take134"));
    assert!(succeeds(&mut just("bundle take134")).ends_with("2 cases passed\n"));

    fs::remove_file(sandbox.path(solution)).unwrap();
    for (test, stray) in [("cases", "cases has take134"), ("rules", "tests/rules has take134")] {
        let mut cargo = Command::new("cargo");
        cargo.args(["test", "--test", test, "layout"]).current_dir(sandbox.path(""));
        fails(cargo.envs(just("").get_envs().map(|(name, value)| (name, value.unwrap()))), stray);
    }
}

#[test]
fn table_explain_and_stress_work_for_every_problem() {
    let root = real().root;
    for problem in real().problems().unwrap() {
        let table = succeeds(&mut just(&root, &format!("table {problem}")));
        assert!(table.contains("for the player to move") && !table.contains('\x1b'), "{table}");
        for case in real().cases(&problem).unwrap().iter().filter(|case| case.name == "sample") {
            let input = File::open(root.join(format!("cases/{problem}/sample.in"))).unwrap();
            let explained = succeeds(just(&root, &format!("explain {problem}")).stdin(input));
            let answer = explained
                .split("the judge expects \"")
                .nth(1)
                .unwrap()
                .split("\"\n")
                .next()
                .unwrap();
            assert!(
                case.expected().unwrap().starts_with(&answer.replace("\\n", "\n")),
                "{explained}"
            );
        }
        assert!(succeeds(&mut just(&root, &format!("stress {problem} 1 --seed 1")))
            .contains("no difference"));
    }
}

#[test]
fn every_recipe_answers_an_unknown_name_with_the_known_ones() {
    for recipe in ["test", "bundle", "bundle-c", "table", "explain", "stress", "bench"] {
        let message =
            fails(&mut just(&real().root, &format!("{recipe} 9")), "no problem \"9\"; there are ");
        assert!(message.contains("poj2348"), "{message}");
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
    let packed = referee::Workspace { root: sandbox.path("") }.entries("target/package").unwrap();
    let unpacked = packed.iter().find_map(|name| name.strip_suffix(".crate")).unwrap();
    cargo(&format!("install --path target/package/{unpacked} --root installed --bin poj2348"));
    let program = sandbox.path(&format!("installed/bin/poj2348{}", std::env::consts::EXE_SUFFIX));
    real().cases("poj2348").unwrap().iter().for_each(|case| case.check(&program).unwrap());
}
