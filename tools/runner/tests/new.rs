//! Tests of `just new`. The tests under `workflow` also build and solve the problem that it makes.

use test_kit::{fails, succeeds, Sandbox};

test_kit::define_tool!();

#[test]
fn it_makes_only_the_problems_own_files() {
    let sandbox = Sandbox::new();
    assert!(succeeds(&mut sandbox.tool("new 1234")).contains("just table poj1234"));
    assert!(sandbox.read("src/bin/poj1234.rs").contains("problem?id=1234>"));
    assert!(sandbox.read("tests/rules/poj1234.rs").contains("Frame::Single"));
    assert_eq!(std::fs::read_dir(sandbox.path("tests/rules")).unwrap().count(), 1);
    // Each key that the template shows is a real one.
    let settings = sandbox.read("cases/poj1234/judge.toml");
    let keys: Vec<&str> = settings.lines().filter(|line| line.contains(" = ")).collect();
    assert!(keys.len() > 2 && settings.lines().all(|line| line.starts_with("# ")));
    for key in keys {
        sandbox.write("cases/poj1234/judge.toml", &key[2..]);
        runner::Problem::load(&sandbox.workspace(), "poj1234").unwrap();
    }
    assert_eq!(
        sandbox.read("cases/poj1234/sample.in") + &sandbox.read("cases/poj1234/sample.out"),
        ""
    );
}

#[test]
fn it_takes_the_names_that_contests_use() {
    let sandbox = Sandbox::new();
    for name in ["1191d", "1191D2", "abc-123_d"] {
        succeeds(&mut sandbox.tool(&format!("new {name}")));
        assert!(!sandbox.read(&format!("src/bin/{name}.rs")).contains("Judge"));
    }
}

#[test]
fn a_plain_problem_can_get_its_rules_later() {
    let sandbox = Sandbox::new();
    assert!(!succeeds(&mut sandbox.tool("new mine --plain")).contains("rules"));
    let solution = sandbox.read("src/bin/mine.rs");
    assert!(solution.contains("println!") && !solution.contains("Judge"));
    assert!(sandbox.path("cases/mine/sample.in").exists() && !sandbox.path("tests").exists());
    assert!(succeeds(&mut sandbox.tool("new mine")).contains("only its rules are new"));
    assert!(sandbox.path("tests/rules/mine.rs").exists());
    assert_eq!(sandbox.read("src/bin/mine.rs"), solution);
}

#[test]
fn it_refuses_and_changes_nothing() {
    let sandbox = Sandbox::new();
    sandbox.write("tests/rules/poj1000.rs", "my rules");
    sandbox.write("src/bin/poj1000.rs", "mine");
    sandbox.write("cases/half/sample.in", "mine");
    succeeds(&mut sandbox.tool("new half"));
    assert_eq!(sandbox.read("cases/half/sample.in"), "mine");
    for (names, cause) in [
        ("poj1000 1000 half", "exists already"),
        ("../x a.rs é", "a name cannot hold '"),
        ("_ _a", "must start with a letter or a digit"),
        ("fn Self main build referee", "is reserved"),
    ] {
        for name in names.split(' ') {
            fails(&mut sandbox.tool(&format!("new {name}")), cause);
        }
    }
    assert_eq!(
        [sandbox.read("src/bin/poj1000.rs"), sandbox.read("tests/rules/poj1000.rs")],
        ["mine", "my rules"]
    );
    assert_eq!(sandbox.workspace().entries("src/bin").unwrap(), ["half.rs", "poj1000.rs"]);
}

#[test]
fn a_second_solution_gets_the_statement_and_nothing_that_answers_it() {
    let sandbox = Sandbox::new();
    let plain = include_str!("../src/commands/new/plain.rs.in");
    for problem in test_kit::real().problems().unwrap() {
        let Some(number) = problem.strip_prefix("poj").filter(|it| !it.contains('-')) else {
            continue;
        };
        let first = format!("src/bin/{problem}.rs");
        sandbox.copy(&first, &first);
        succeeds(&mut sandbox.tool(&format!("new {number}-mine")));
        let made = sandbox.read(&format!("src/bin/{problem}-mine.rs"));
        let statement = made.strip_suffix(plain).unwrap();
        assert!(sandbox.read(&first).starts_with(statement.trim_end()), "{made}");
        let headings: Vec<&str> = statement.split("//! **").skip(1).map(|it| &it[..3]).collect();
        assert_eq!(headings, ["Inp", "Out"], "{made}");
    }
    assert!(!sandbox.path("cases").exists() && !sandbox.path("tests").exists());

    sandbox.add("bare", "//! The answer is 42.\nfn main() {}", "", "42");
    succeeds(&mut sandbox.tool("new bare-2"));
    assert_eq!(sandbox.read("src/bin/bare-2.rs"), plain);
    fails(&mut sandbox.tool("new bare-2"), "exists already");
    succeeds(&mut sandbox.tool("new 1191-d"));
    assert!(sandbox.path("cases/1191-d/sample.in").exists());
}

#[test]
fn an_attempt_is_told_its_sample_its_limits_and_how_to_read_until_the_end() {
    let sandbox = Sandbox::new();
    for (number, sample, limits) in
        [(1067, "sample", "1000 ms and 10000 KB"), (3537, "example-1", "3000 ms and 65536 KB")]
    {
        sandbox.copy(&format!("cases/poj{number}"), &format!("cases/poj{number}"));
        let said = succeeds(&mut sandbox.tool(&format!("new {number}-mine --plain")));
        assert!(said.contains(&format!("cases/poj{number}/{sample}.in")), "{said}");
        assert!(said.contains(limits) && !said.contains("another problem"), "{said}");
        let made = sandbox.read(&format!("src/bin/poj{number}-mine.rs"));
        assert!(made.contains("while !proconio::is_stdin_empty() {"));
        assert!(!sandbox.path(&format!("cases/poj{number}-mine")).exists());
    }
}

#[test]
fn plain_makes_a_problem_of_its_own_under_any_other_name() {
    let sandbox = Sandbox::new();
    succeeds(&mut sandbox.tool("new two-sum --plain"));
    let said = succeeds(&mut sandbox.tool("new two-sum-ii"));
    assert!(said.contains("run `just new two-sum-ii --plain`"), "{said}");
    assert_eq!(sandbox.workspace().problem_of("two-sum-ii"), "two-sum");
    std::fs::remove_file(sandbox.path("src/bin/two-sum-ii.rs")).unwrap();
    std::fs::create_dir(sandbox.path("cases/two-sum-ii")).unwrap();
    succeeds(&mut sandbox.tool("new two-sum-ii --plain"));
    assert_eq!(sandbox.workspace().folders_of("two-sum-ii"), ["two-sum-ii"]);
}
