//! Tests of the layouts of cases, and of each way to fail a case. The tests of checkers and other
//! helpers are under `tools/runner/tests/workflow`, since those need a workspace to be compiled in.

use super::compare::Comparison;
use super::conditions::Conditions;
use super::differences::{differences, how_it_differs};
use super::grader::Grader;
use super::helper::Helper;
use super::largest::Largest;
use super::report::report;
use super::trial::Trial;
use super::usage::Usage;
use super::watchdog::is_watched;
use crate::project::limits::{kilobytes, milliseconds, Limits};
use crate::{Problem, Workspace};
use std::collections::HashMap;
use std::fs;
use std::time::Duration;
use sysinfo::Pid;
use tempfile::TempDir;
use test_kit::faulty::program;

fn with_cases(files: &[(&str, impl AsRef<[u8]>)]) -> (TempDir, Workspace) {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join("cases/game").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let workspace = Workspace { root: folder.path().to_owned() };
    (folder, workspace)
}

/// Runs the program with this fault on cases made of these files, and returns the report if it
/// fails.
fn failure(fault: &str, files: &[(&str, impl AsRef<[u8]>)]) -> Option<String> {
    let (_folder, workspace) = with_cases(files);
    let cases = workspace.cases("game");
    let result =
        cases.and_then(|cases| cases.iter().try_for_each(|case| case.check(&program(fault))));
    result.err().map(|error| format!("{error:#}"))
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
fn only_a_case_that_fails_shows_its_hint() {
    let long = "word ".repeat(50) + "end";
    for (input, output, hint) in [
        ("a.in", "a.out", "a.hint"),
        ("data/a.b.in", "data/a.b.ans", "data/a.b.hint"),
        ("in/01.txt", "out/01.txt", "in/01.hint"),
        ("01", "01.a", "01.hint"),
        ("game.in.3", "game.out.3", "game.in.3.hint"),
    ] {
        let text = format!("\u{feff}Look here.\r\n{long}\r\n");
        let with = |own: &str, other: &str| {
            let files =
                [(input, "1"), (output, own), (hint, &text), ("z.in", "1"), ("z.out", other)];
            failure("right", &files)
        };
        assert_eq!(with("won", "won"), None);
        let report = with("lost", "won").unwrap();
        assert!(report.ends_with(&format!("\nhint:\n  Look here.\n  {long}")), "{report}");
        assert!(!with("won", "lost").unwrap().contains("hint"));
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
        ("right", &[("a.in", "1"), ("a.ans", "won"), ("a.out", "lost")], "a.out differ"),
        ("flood", &[("a.in", "1"), ("a.out", "won")], "flooded its output"),
        ("deep", &[("a.in", "1"), ("a.out", "won")], "a large local array"),
        ("right", &[("a.ans", "")], "a.ans has no input"),
        ("right", &[("sample.in", "1"), ("sample.out", "")], "paste the statement's sample"),
        ("right", &[], "no cases to check against: add cases/game/"),
        (
            "right",
            &[("a.in", "1")],
            "printed:\n  won\nstderr: (empty)\ncases/game/a.out is missing",
        ),
        ("right", &[("a.out", "")], "a.out has no input"),
        ("right", &[("a.zip", "")], "no cases to check against"),
        ("right", &[("sample.in", ""), ("sample.out", "")], "paste the statement's sample"),
    ] {
        let report = failure(fault, files).unwrap();
        assert!(report.contains(cause), "{report}");
    }
}

#[test]
fn an_endless_loop_is_told_from_an_endless_wait() {
    let grader =
        Grader::of(&Problem::load(&Workspace { root: "nowhere".into() }, "game").unwrap()).unwrap();
    let conditions = Conditions::for_small_inputs(Limits::usual(1000, 1), Duration::ZERO);
    let trial = Trial { input: b"1".into(), expected: Some(b"won".into()), needs_no_answer: false };
    for (fault, cause) in [("hang", "waits for ever"), ("spin", "endless loop")] {
        let judgement = grader.judge(&program(fault), &trial, conditions).unwrap();
        let report = report(&grader, &trial, &judgement, "").unwrap();
        assert!(report.contains(cause), "{report}");
    }
}

#[test]
fn a_process_that_is_older_than_its_supposed_parent_is_not_watched() {
    // In this test, a process's id is also the time of its start.
    let start_of = |id: Pid| Some(id.as_u32().into());
    let running = HashMap::from([(Pid::from_u32(50), 0)]);
    for (id, parent, is_ours) in [(50, 1, true), (60, 50, true), (40, 50, false), (60, 55, false)] {
        let [id, parent] = [id, parent].map(Pid::from_u32);
        assert_eq!(is_watched(&running, id, Some(parent), start_of), is_ours, "{id}");
    }
}

#[test]
fn the_largest_input_may_have_any_name_of_a_case() {
    for name in ["max.txt", "MAX.IN", "big", "in/max.txt", "input_max.txt", "./max.dat", "07"] {
        let settings = format!("largest = '{name}'");
        let files = [("a.in", "1"), ("a.out", "won"), (name, "99"), ("judge.toml", &settings)];
        let (_folder, workspace) = with_cases(&files);
        let problem = Problem::load(&workspace, "game").unwrap();
        assert!(problem.cases.all.len() == 1 && problem.cases.warnings.is_empty(), "{name}");
        assert_eq!(Largest::of(&problem).unwrap().unwrap().trial().unwrap().input, b"99");
    }
}

#[test]
fn cases_come_in_natural_order() {
    let (_folder, workspace) = with_cases(&["10.in", "2.in", "1.in"].map(|name| (name, "")));
    let cases = workspace.cases("game").unwrap();
    assert_eq!(cases.iter().map(|case| &*case.name).collect::<Vec<_>>(), ["1", "2", "10"]);
}

#[test]
fn a_failure_names_the_key_that_would_accept_the_output() {
    for (expected, printed, keys) in [
        ("YES", "Yes", "ignore_case"),
        ("0.500000", "0.5", "tolerance"),
        ("2", "2.0", "tolerance"),
        ("YES 0.50", "yes 0.5", "ignore_case tolerance"),
        ("0.5", "0.6", ""),
        ("1000000007", "1000000006", ""),
        ("1 2", "1  2", "ignore_whitespace"),
        ("1 2", "12", ""),
        ("YES 0.50", "yes\n0.5", "ignore_whitespace ignore_case tolerance"),
    ] {
        let text = how_it_differs(Comparison::default(), expected.as_bytes(), printed.as_bytes());
        for key in ["ignore_whitespace", "ignore_case", "tolerance"] {
            assert_eq!(text.contains(key), keys.contains(key), "{printed}: {text}");
        }
    }
}

#[test]
fn only_the_words_count_where_whitespace_is_ignored() {
    let with = |expected: &str, settings: &str| {
        failure("right", &[("a.in", "1 3"), ("a.out", expected), ("judge.toml", settings)])
    };
    let key = "ignore_whitespace = true";
    assert!(with("won lost", "").unwrap().contains(key));
    assert_eq!(with("\n won\t lost", key), None);
    assert_eq!(with("WON LOST", &format!("{key}\nignore_case = true")), None);
    assert!(with("won won", key).unwrap().contains("1 word differs"));
    for wrong in ["wonlost", "won", "won lost won", "WON LOST"] {
        assert!(with(wrong, key).is_some(), "{wrong}");
    }
    assert!(with("", &format!("{key}\nchecker = 'c.rs'")).unwrap().contains("no effect"));
}

#[test]
fn a_float_that_differs_has_its_place_its_error_and_the_tolerance() {
    let by_lines = Comparison { tolerance: Some(1e-6), ..Comparison::default() };
    let by_words = Comparison { ignore_whitespace: true, ..by_lines };
    assert!(by_words.accepts(b"1 0.5", b"1\n0.5000001"));
    for (how, expected, printed, place) in [
        (by_lines, "1\n2 0.5", "1\n2 0.50002", "line 2, word 2: the error is 2.000e-5"),
        (by_lines, "200.0", "201", "line 1, word 1: the error is 5.000e-3"),
        (by_words, "1 2 0.5", "1\n2\n0.50002", "word 3: the error is 2.000e-5"),
    ] {
        let text = differences(how, expected.as_bytes(), printed.as_bytes(), "a", "b");
        assert!(text.contains(&format!("  {place}, and the tolerance is 1e-6\n")), "{text}");
    }
    for (expected, printed) in [("1000000007", "1000000006"), ("1.5", "x"), ("1 2.5", "1")] {
        let text = differences(by_lines, expected.as_bytes(), printed.as_bytes(), "a", "b");
        assert!(text.contains("  line 1\n"), "{text}");
    }
}

#[test]
#[cfg_attr(not(unix), ignore = "only Unix has process groups")]
fn a_process_that_is_left_behind_is_a_fault() {
    let report = failure("parent", &[("a.in", "1"), ("a.out", "won")]).unwrap();
    assert!(report.contains("left another process running"), "{report}");
}

#[test]
fn a_command_finds_its_program_in_the_folder_of_cases_without_the_extension() {
    let (folder, workspace) =
        with_cases(&[("a.in", "1"), ("a.out", "won"), ("judge.toml", "brute = ['./right']")]);
    let file = folder.path().join(format!("cases/game/right{}", std::env::consts::EXE_SUFFIX));
    fs::write(&file, "").unwrap();
    let problem = Problem::load(&workspace, "game").unwrap();
    assert!(problem.cases.warnings.is_empty());
    let brute = Helper::of(&problem, "brute", &problem.settings.brute).unwrap().unwrap();
    let command = brute.launch(&[""], Duration::ZERO).command;
    assert_eq!(std::path::Path::new(command.get_program()), file);
}

#[test]
fn words_on_stderr_fail_nothing() {
    assert_eq!(failure("noisy", &[("a.in", "1"), ("a.out", "won")]), None);
}

#[test]
fn cases_run_however_they_were_saved() {
    for (input, output) in [
        ("test/sample-1.in", "test/sample-1.out"),
        ("data/secret/1.in", "data/secret/1.ans"),
        ("in/01.txt", "out/01.txt"),
        ("in/01.in", "out/01.out"),
        ("input/input01.txt", "output/output01.txt"),
        ("in/in01.txt", "out/in01.txt"),
        ("in/max_ans.txt", "out/max_ans.txt"),
        ("input1.txt", "output1.txt"),
        ("sample_input_2.txt", "sample_output_2.txt"),
        ("input.txt", "expected.txt"),
        ("tests/01", "tests/01.a"),
        ("A.IN", "A.OUT"),
        ("a.in.txt", "a.out.txt"),
        ("game.in.3", "game.out.3"),
        ("game.in.1a", "game.out.1a"),
        ("game.dummy.in.12b", "game.dummy.out.12b"),
        ("a.in1", "a.ans1"),
        ("problem.IN_2b.txt", "problem.OUT_2b.txt"),
        ("input.1a", "output.1a"),
        ("out/no-output.in", "out/no-output.out"),
    ] {
        assert_eq!(failure("right", &[(input, "1"), (output, "won")]), None, "{input}");
        let files = [("z.in", "1"), ("z.out", "won"), (input, "3"), (output, "won")];
        let report = failure("right", &files).unwrap_or_default();
        assert!(
            report.starts_with(&format!("cases/game/{input}: the output differs")),
            "{input}: {report}"
        );
    }
}

#[test]
fn half_a_case_fails_in_any_layout() {
    for (names, cause) in [
        (
            "in/1.txt input2.txt INPUT.TXT tests/02 game.in.3 b.in.1a b.in1",
            "its expected output is missing",
        ),
        ("out/1.txt output_2.txt tests/02.a b.out.1a b.ans1", "has no input"),
    ] {
        for name in names.split(' ') {
            let report = failure("right", &[("a.in", "1"), ("a.out", "won"), (name, "1")]);
            assert!(report.is_some_and(|it| it.contains(name) && it.contains(cause)), "{name}");
        }
    }
}

#[test]
fn only_the_data_of_a_kattis_package_are_cases() {
    let names = "problem.yaml data/sample/1.in data/sample/1.ans data/sample/1.out \
        data/sample/1.interaction data/secret/2.in data/secret/2.ans data/valid_output/3.in \
        data/valid_output/3.ans attachments/4.in input_validators/input_check own.in own.out";
    let files: Vec<_> = names.split(' ').map(|name| (name, name)).collect();
    let (_folder, workspace) = with_cases(&files);
    let found = Problem::load(&workspace, "game").unwrap().cases;
    let answers: Vec<_> = found.all.iter().map(|case| case.expected().unwrap()).collect();
    assert_eq!(answers, ["data/sample/1.ans", "data/secret/2.ans", "own.out"]);
    assert!(found.warnings.is_empty());
}

#[test]
fn what_may_be_a_case_is_named_and_notes_are_not() {
    let quiet = [
        "a.in",
        "a.out",
        "README",
        "notes.txt",
        "in/how.md",
        ".x.in",
        ".git/1.in",
        "b.in~",
        "b.in1~",
        "b.in.1a~",
        "b.in.1a.hint",
        "gen.py",
    ];
    let named = [
        "01.txt",
        "a.in.bak",
        "a.in.bz2",
        "a.txt",
        "data/all.zip",
        "inputs.7z",
        "inputs.zip",
        "outputs.zip",
    ];
    let note = |names: &[&str]| {
        let (_folder, workspace) =
            with_cases(&names.iter().map(|&it| (it, "")).collect::<Vec<_>>());
        let found = Problem::load(&workspace, "game").unwrap().cases;
        assert_eq!(found.all.len(), 1);
        found.warnings.first().map(|warning| warning.fact.clone())
    };
    assert_eq!(note(&quiet), None);
    let line = format!("not run, in cases/game: {}", named.join(", "));
    assert_eq!(note(&[&quiet[..], &named].concat()), Some(line));
}

#[test]
fn bytes_are_compared_and_the_invisible_ones_named() {
    let with = |fault, expected: &[u8]| failure(fault, &[("a.in", &b"1"[..]), ("a.out", expected)]);
    assert_eq!(with("latin", b"won\n\xe9"), None);
    assert_eq!(with("right", b"\xff\xfew\0o\0n\0\r\0\n\0"), None);
    assert!(with("latin", b"won\n\xe8").unwrap().contains("-<byte 0xE8>\n  +<byte 0xE9>"));
    for (last, name) in [
        ('\u{a0}', "00A0 no-break space"),
        ('\u{3000}', "3000 ideographic space"),
        ('\u{2003}', "2003"),
    ] {
        let text = format!("won{last}");
        assert!(with("right", text.as_bytes()).unwrap().contains(&format!("-won<U+{name}>")));
        assert!(!Comparison::default().accepts(b"won", text.as_bytes()));
    }
}

#[test]
fn a_difference_far_along_a_line_is_in_view() {
    let line =
        |middle: &str| format!("{}{middle}{}\n", "é ".repeat(150), " 0".repeat(150)).repeat(20);
    let text =
        differences(Comparison::default(), line("1").as_bytes(), line("9").as_bytes(), "a", "b");
    assert!(
        text.starts_with("20 lines differ (- a, + b):\n  line 1, column 301\n  -... "),
        "{text}"
    );
    assert!(text.contains("é 1 0") && text.contains("é 9 0") && !text.contains("byte"), "{text}");
}

#[test]
fn a_tolerance_is_absolute_or_relative() {
    let how = Comparison { tolerance: Some(1e-6), ..Comparison::default() };
    for (expected, printed, is_right) in [
        ("0.3333333333", "0.3333333333333333", true),
        ("0.000000", "-0.000001", true),
        ("0.000000", "0.0000011", false),
        ("Case 1: 2000000", "Case  1: 2000001.9", true),
        ("2000000", "2000002.1", false),
        ("600000007", "600000000", false),
        ("600000007.0", "600000000", true),
        (
            "100000000000000000000000000000000000000001",
            "100000000000000000000000000000000000000002",
            false,
        ),
        ("7 0", "+07 -0", true),
        ("0", "-", false),
        // The error is relative to the expected number, and not to the printed one.
        ("1000000", "1000001.0000005", false),
        ("1000000", "999999.0000005", true),
        ("1.0", "NaN", false),
        ("1.0", "inf", false),
        ("inf", "1e300", false),
        ("INF", "inf", false),
        ("nan", "NaN", false),
        ("INF 1", "INF 1.0", true),
        ("nan", "0", false),
        ("Yes 1", "YES 1", false),
        ("1 2", "1", false),
        ("1", "1 2", false),
        ("1\n2", "1", false),
    ] {
        assert_eq!(
            how.accepts(expected.as_bytes(), printed.as_bytes()),
            is_right,
            "{expected} {printed}"
        );
    }
}

#[test]
fn settings_are_obeyed_or_refused_by_their_line() {
    let with = |settings: &str| {
        failure("right", &[("a.in", "1"), ("a.out", "WON"), ("judge.toml", settings)])
    };
    assert_eq!(with("\u{feff}ignore_case = true\r\ntolerance = 1e-9"), None);
    assert!(with("ignore_case = false").unwrap().contains("the output differs"));
    for (line, cause) in [
        ("tolerence = 1e-6", "unknown key `tolerence`"),
        ("tolerance = '1e-6'", "a number from 0 to 1"),
        ("tolerance = -1e-6", "a number from 0 to 1"),
        ("tolerance = nan", "a number from 0 to 1"),
        ("time_limit = 2", "such as \"2 s\""),
        ("memory_limit = '256'", "such as \"256 MB\""),
        ("largest = 'max.py'", "such as \"max.in\""),
        ("ignore_case = 1", "true or false"),
        ("checker = 'python3 check.py'", "a list of words"),
        ("brute = []", "a list of words"),
        ("generator = ['a', 1]", "a list of words"),
        ("checker = check.rs", ""),
        ("[judge]", "unknown key"),
    ] {
        let message = with(&format!("# A note.\n\n{line}")).unwrap();
        assert!(
            message.starts_with("cases/game/judge.toml, line 3: ") && message.contains(cause),
            "{message}"
        );
    }
    assert!(with("checker = 'c.rs'\ntolerance = 0.1").unwrap().contains("no effect"));
}

#[test]
fn a_problem_goes_by_its_name_or_its_number() {
    let known = ["77", "kayles", "poj1234", "poj1234-mine", "poj2348", "poj2384"].map(String::from);
    for (name, full) in
        [("1234", "poj1234"), ("poj1234", "poj1234"), ("77", "77"), ("1234-mine", "poj1234-mine")]
    {
        assert_eq!(Workspace::choose(name, &known).unwrap(), full);
    }
    let error = |name| Workspace::choose(name, &known).unwrap_err().to_string();
    assert_eq!(
        error("2438"),
        "no problem \"2438\"; the nearest names are: poj2348, poj2384, poj1234"
    );
    assert!(error("kaylse").contains(": kayles, "));
}

#[test]
fn a_second_solution_uses_the_cases_and_the_rules_of_the_first() {
    let files = [("a.in", ""), ("../game-own/a.in", ""), ("../../tests/rules/game.rs", "")];
    let (folder, workspace) = with_cases(&files);
    fs::write(folder.path().join("tests/rules/game-ruled.rs"), "").unwrap();
    fs::create_dir(folder.path().join("cases/game-empty")).unwrap();
    for (solution, cases, rules) in [
        ("game-mine", "game", Some("game")),
        ("game-mine-2", "game", Some("game")),
        ("game-empty", "game", Some("game")),
        ("game-ruled", "game", Some("game-ruled")),
        ("game-own", "game-own", None),
        ("game-own-2", "game-own", None),
        ("games", "games", None),
        ("other-game", "other-game", None),
    ] {
        assert_eq!(workspace.folders_of(solution), [cases]);
        assert_eq!(workspace.rules_of(solution).as_deref(), rules, "{solution}");
    }
}

#[test]
fn a_folder_of_a_second_solution_on_poj_adds_cases_and_replaces_only_its_own_files() {
    let files = [
        ("../poj1/a.in", ""),
        ("../poj1/max.in", "1"),
        ("../poj1/judge.toml", "time_limit = '7 s'\nlargest = 'max.in'"),
        ("../poj1-more/a.in", ""),
        ("../poj1-slow/judge.toml", "memory_limit = '1 MB'"),
        ("../poj2-alone/a.in", ""),
        ("../poj2-alone-too/b.in", ""),
        ("../../tests/rules/poj1.rs", ""),
        ("../../tests/rules/poj1-slow.rs", ""),
    ];
    let (_folder, workspace) = with_cases(&files);
    for (solution, cases, milliseconds, rules) in [
        ("poj1", &["a"][..], 7000, Some("poj1")),
        ("poj1-more", &["a", "poj1-more/a"], 7000, Some("poj1")),
        ("poj1-more-2", &["a", "poj1-more/a"], 7000, Some("poj1")),
        ("poj1-slow", &["a"], 2000, Some("poj1-slow")),
        ("poj2-alone", &["a"], 2000, None),
        ("poj2-alone-too", &["b"], 2000, None),
    ] {
        let problem = Problem::load(&workspace, solution).unwrap();
        assert_eq!(problem.cases.all.iter().map(|it| &*it.name).collect::<Vec<_>>(), cases);
        assert_eq!(problem.settings.limits.milliseconds.amount, milliseconds, "{solution}");
        assert_eq!(Largest::of(&problem).unwrap().is_some(), milliseconds == 7000);
        assert_eq!(workspace.rules_of(solution).as_deref(), rules, "{solution}");
    }
}

#[test]
fn a_limit_may_be_reached_and_replaces_the_usual_one() {
    let used = |ms, kilobytes| Usage { cpu: Duration::from_millis(ms), kilobytes };
    let limits = Limits {
        milliseconds: milliseconds(Some("3 s")).unwrap(),
        kilobytes: kilobytes(Some("500 KB")).unwrap(),
    };
    assert!(used(3000, 500).excess(limits.or(Limits::usual(1, 1))).is_empty());
    assert_eq!(
        used(3001, 501).excess(limits),
        [
            "time limit exceeded: 3001 ms, and the limit is 3000 ms",
            "memory limit exceeded: 501 KB, and the limit is 500 KB"
        ]
    );
    assert!(used(2000, 262_144).excess(Limits::default()).is_empty());
    let usual = used(2001, 262_145).excess(Limits::default());
    assert!(usual[0].contains("2000 ms\nThat is the usual limit. `time_limit`"), "{usual:?}");
    assert!(usual[1].contains("262144 KB\nThat is the usual limit. `memory_limit`"), "{usual:?}");
    assert_eq!(used(2, 2).excess(Limits::default().or(Limits::usual(1, 1))).len(), 2);
}

#[test]
fn limits_are_read_as_statements_write_them() {
    for (text, right) in [
        ("1000MS", 1000),
        ("2 seconds", 2000),
        ("0.5 s", 500),
        (" 2 sec ", 2000),
        ("1 second", 1000),
    ] {
        assert_eq!(milliseconds(Some(text)).unwrap().amount, right, "{text}");
    }
    for (text, right) in
        [("65536K", 65536), ("256 megabytes", 262_144), ("1024 MiB", 1 << 20), ("1.5 GB", 3 << 19)]
    {
        assert_eq!(kilobytes(Some(text)).unwrap().amount, right, "{text}");
    }
    for text in ["2", "", "s", "0 s", "-1 s", "1,000 ms", "2 MB", "2 s per test", "inf s"] {
        assert!(milliseconds(Some(text)).is_err(), "{text}");
    }
    assert!(kilobytes(Some("256")).is_err() && kilobytes(Some("2 s")).is_err());
}
