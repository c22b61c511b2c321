use crate::diff::Expected;
use crate::run::run_within;
use crate::testing::program;
use crate::Workspace;
use std::fs;
use std::time::Duration;

/// What goes wrong when the program with this fault meets these files.
fn failure(fault: &str, files: &[(&str, &str)]) -> Option<String> {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join("cases/game")).unwrap();
    for (name, text) in files {
        fs::write(folder.path().join("cases/game").join(name), text).unwrap();
    }
    let cases = Workspace { root: folder.path().to_owned() }.cases("game");
    let result =
        cases.and_then(|cases| cases.iter().try_for_each(|case| case.check(&program(fault))));
    result.err().map(|error| error.to_string())
}

#[test]
fn what_a_judge_ignores_makes_no_difference() {
    for fault in ["right", "sloppy"] {
        for answers in
            ["won\r\nlost\r\n", "won\nlost", "won \t\nlost\n\n \n", "\u{feff}won\nlost\n"]
        {
            assert_eq!(failure(fault, &[("a.in", "1 3"), ("a.out", answers)]), None, "{answers:?}");
        }
    }
    assert_eq!(failure("right", &[("a.in", ""), ("a.out", "\n")]), None);
}

#[test]
fn ans_counts_as_out_and_other_files_are_ignored() {
    let others = [".x.in", "Thumbs.db", "a.in.bak", "statement", "b.in~"].map(|name| (name, "x"));
    for case in [&[("a.ans", "won")][..], &[("a.ans", "won"), ("a.out", "")]] {
        assert_eq!(failure("right", &[&[("a.in", "1")], case, &others].concat()), None);
    }
}

#[test]
fn a_failure_shows_the_input_the_diff_and_stderr() {
    let report = failure("crash", &[("a.in", "25\n3\n"), ("a.out", "won\nlost\n")]).unwrap();
    for part in
        ["cases/game/a.in: the program failed", "input:\n  25\n  3\n", "-lost\n", "last words"]
    {
        assert!(report.contains(part), "{report}");
    }
}

#[test]
fn each_kind_of_failure_is_named() {
    for (fault, files, cause) in [
        ("wrong", &[("a.in", "25"), ("a.out", "won\n")][..], "the output differs\n"),
        ("crash", &[("a.in", "25"), ("a.out", "won\n")], "the program failed"),
        ("right", &[("a.in", "1"), ("a.out", " won")], "differs only in whitespace"),
        ("right", &[("a.in", "1"), ("a.out", "\nwon")], "differs only in whitespace"),
        ("right", &[("a.in", "1 3"), ("a.out", "won lost")], "differs only in whitespace"),
        ("right", &[("a.in", "1 3"), ("a.out", "won\n\nlost")], "line 2\n  -\n  +lost\n"),
        ("right", &[("a.in", "1"), ("a.out", "Won")], "line 1\n  -Won\n  +won\n"),
        ("right", &[("a.in", "1"), ("a.ans", "lost")], "the output differs"),
        ("right", &[("a.in", "1"), ("a.ans", "won"), ("a.out", "lost")], "a.ans differ"),
        ("flood", &[("a.in", "1"), ("a.out", "won")], "flooded stdout"),
        ("deep", &[("a.in", "1"), ("a.out", "won")], "a thread with a big stack"),
        ("right", &[("a.ans", "")], "a.in is missing"),
        ("right", &[("sample.in", "1"), ("sample.out", "")], "paste the statement's sample"),
        ("right", &[], "no cases to check against: add cases/game/"),
        ("right", &[("a.in", "1")], "a.out is missing"),
        ("right", &[("a.out", "")], "a.in is missing"),
        ("right", &[("a.in.txt", "")], "no cases to check against"),
        ("right", &[("sample.in", ""), ("sample.out", "")], "paste the statement's sample"),
    ] {
        let report = failure(fault, files).unwrap();
        assert!(report.contains(cause), "{report}");
    }
}

#[test]
fn a_hang_is_a_fault() {
    let run = run_within(&program("hang"), b"1", Duration::from_millis(200), 100).unwrap();
    assert!(run.fault(Expected::loosely(&run.stdout)).unwrap().contains("hung"));
}

#[test]
fn a_problem_goes_by_its_name_or_its_number() {
    let known = ["77", "kayles", "poj1234"].map(String::from);
    for (name, full) in [("1234", "poj1234"), ("poj1234", "poj1234"), ("77", "77")] {
        assert_eq!(Workspace::choose(name, &known).unwrap(), full);
    }
    let error = Workspace::choose("123", &known).unwrap_err();
    assert_eq!(error.to_string(), "no problem \"123\"; there are 77, kayles, poj1234");
}
