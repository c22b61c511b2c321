//! `just test` never says `ok` for what it did not run, and never caches a pass that it should not.

use crate::checkout::Checkout;
use std::fs::{self, File};
use std::time::{Duration, SystemTime};
use test_kit::{fails, succeeds};

/// Writes a file and gives it a time stamp from last week, as `mv` of an old file does.
fn move_older(copy: &Checkout, path: &str, text: &str) -> SystemTime {
    copy.write(path, text);
    let file = File::options().write(true).open(copy.path(path)).unwrap();
    file.set_modified(SystemTime::now() - Duration::from_secs(600_000)).unwrap();
    file.metadata().unwrap().modified().unwrap()
}

fn line_of<'a>(report: &'a str, group: &str) -> &'a str {
    report.lines().find(|line| line.split_whitespace().nth(1) == Some(group)).expect(report)
}

#[test]
fn what_is_tested_is_the_text_on_disk() {
    let copy = Checkout::new();
    for (path, right, wrong) in [
        ("src/bin/poj2234.rs", "\"Yes\"", "\"Yea\""),
        ("tests/rules/poj2234.rs", "\"Yes\"", "\"Yea\""),
        ("src/theory/nim.rs", "T::bitxor)", "|sum, _| sum)"),
    ] {
        let text = copy.read(path);
        succeeds(&mut copy.just("test 2234"));
        let time = move_older(&copy, path, &text.replace(right, wrong));
        fails(&mut copy.just("test 2234"), "the output differs");
        assert_eq!(fs::metadata(copy.path(path)).unwrap().modified().unwrap(), time);
        move_older(&copy, path, &text);
    }

    // Plain cargo compiles the right text. Then the wrong text comes back with its old time stamp.
    let wrong = "fn main() { println!(\"1\") }";
    copy.add("back", wrong, "", "2");
    fails(&mut copy.just("test back"), "the output differs");
    fs::rename(copy.path("src/bin/back.rs"), copy.path("aside")).unwrap();
    copy.write("src/bin/back.rs", &wrong.replace('1', "2"));
    assert_eq!(succeeds(&mut copy.command("cargo", "run -q --bin back")), "2\n");
    fs::rename(copy.path("aside"), copy.path("src/bin/back.rs")).unwrap();
    fails(&mut copy.just("test back"), "the output differs");
}

#[test]
fn a_test_in_a_module_of_a_solution_runs() {
    let copy = Checkout::new();
    copy.write("src/bin/split/main.rs", "mod algo; fn main() { println!(\"{}\", algo::N) }");
    copy.write("src/bin/split/algo.rs", "pub const N: u8 = 1;\n#[cfg(test)] mod checks;");
    copy.write("src/bin/split/algo/checks.rs", "#[test] fn one() { assert_eq!(super::N, 1) }");
    copy.case("split", "", "1");
    assert!(succeeds(&mut copy.just("test split")).contains("1 test of its own"));
    move_older(&copy, "src/bin/split/algo/checks.rs", "#[test] fn two() { panic!(\"oh no\") }");
    fails(&mut copy.just("test split"), "oh no");
    copy.write("src/bin/split/algo/checks.rs", "#[test] fn ends() { std::process::exit(0) }");
    fails(&mut copy.just("test split"), "a test ended the whole run");
}

#[test]
fn a_test_in_the_users_library_is_not_taken_for_a_solutions_own() {
    let copy = Checkout::new();
    copy.keep_only(&["poj2348", "poj2484"]);
    copy.write("src/mine.rs", "//! Mine.\n#[test] fn mine() { assert_eq!(1 + 1, 2) }");
    copy.write("src/lib.rs", &(copy.read("src/lib.rs") + "mod mine;"));
    succeeds(&mut copy.just("test"));
    assert!(line_of(&succeeds(&mut copy.just("test")), "poj2484").ends_with(" (cached)"));
}

#[test]
fn a_note_beside_the_library_recompiles_nothing() {
    let copy = Checkout::new();
    let built = || {
        succeeds(&mut copy.just("test 2484"));
        let program = format!("workflow/debug/poj2484{}", std::env::consts::EXE_SUFFIX);
        let program = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join(program);
        fs::metadata(program).unwrap().modified().unwrap()
    };
    let before = built();
    copy.write("src/NOTES.md", "A note.");
    assert_eq!(built(), before);
    copy.write("src/lib.rs", &(copy.read("src/lib.rs") + "// A comment.\n"));
    assert_ne!(built(), before);
}

#[test]
#[cfg_attr(not(unix), ignore = "makes links")]
fn a_dangling_link_is_named() {
    let copy = Checkout::new();
    copy.keep_only(&[]);
    copy.add("one", "fn main() { println!(\"1\") }", "", "1");
    let link = |path: &str| succeeds(&mut copy.command("ln", &format!("-s nowhere {path}")));
    link("cases/one/.#a.in");
    for (path, recipe) in [
        ("cases/one/b.in", "test one"),
        ("cases/one/judge.toml", "test one"),
        ("tests/rules/one.rs", "test one"),
        ("cases/other", "test"),
        ("src/bin/other.rs", "test"),
        ("src/bin/other.rs", "test other"),
    ] {
        link(path);
        fails(&mut copy.just(recipe), &format!("{path} is a dangling link: nowhere does not"));
        if recipe == "test" {
            succeeds(&mut copy.just("test one"));
        }
        fs::remove_file(copy.path(path)).unwrap();
    }
    succeeds(&mut copy.just("test"));
}

#[test]
fn rules_that_end_the_program_have_not_passed() {
    let copy = Checkout::new();
    let rules = copy.read("tests/rules/poj1067.rs");
    copy.write(
        "tests/rules/poj1067.rs",
        &rules.replace("chain!(", "if a > 2 { std::process::exit(0) }\nchain!("),
    );
    for recipe in ["test 1067", "stress 1067", "table 1067"] {
        fails(&mut copy.just(recipe), "the rules ended before their work was done");
    }
}

/// This test keeps two of our twenty problems, and deletes the other eighteen in the way that the
/// docs describe.
#[test]
fn only_passes_are_remembered_and_only_by_content() {
    let copy = Checkout::new();
    copy.keep_only(&["poj2348", "poj2484"]);
    copy.write("cases/poj2484/more.zip", "");
    let fresh = succeeds(&mut copy.just("test --fresh"));
    let groups =
        fresh.lines().filter_map(|line| line.strip_prefix("ok ")?.split_whitespace().next());
    assert_eq!(groups.collect::<Vec<_>>(), ["poj2348", "poj2484", "library", "layout"]);
    let number = |text: &str| text.split(' ').find_map(|it| it.parse::<usize>().ok()).unwrap();
    let skipped =
        fresh.lines().find(|line| line.ends_with("the solution is deleted")).expect(&fresh);
    let listed = succeeds(&mut copy.command("cargo", "test -q --lib --test library -- --list"));
    let docs = succeeds(&mut copy.command("cargo", "test -q --doc -- --list"));
    let all = (listed + &docs).matches(": test\n").count();
    assert_eq!(number(line_of(&fresh, "library")) + number(skipped), all, "{fresh}");
    assert!(!fresh.contains("cached") && line_of(&fresh, "poj2348").contains("/1000 "));

    let (solution, rules) = ("src/bin/poj2348.rs", "tests/rules/poj2348.rs");
    let text = copy.read(solution);
    copy.write(solution, &text);
    let again = succeeds(&mut copy.just("test"));
    assert_eq!(again.matches(" (cached)\n").count(), 3, "{again}");
    assert_eq!(again.lines().last(), fresh.lines().last());
    assert!(again.contains("not run, in cases/poj2484: more.zip. "), "{again}");
    assert!(!succeeds(&mut copy.just("test --fresh")).contains("cached"));

    // The name of this new problem, `input`, also occurs in the paths of the library's tests.
    copy.add("input", "fn main() { println!(\"1\") }", "", "1");
    succeeds(&mut copy.just("test"));
    for (path, right, wrong, cause) in [
        ("cases/poj2348/sample.out", "Stan", "Ollie", "sample.in: the output differs"),
        (rules, "\"Stan wins\"", "\"Stan\"", "poj2348.rs: the output differs"),
        // Only the library's tests look at this message.
        (solution, "a single 0", "a lone 0", "positions_with_no_meaning::poj2348"),
        (solution, "fn main", "fn", "tests of poj2348"),
    ] {
        let text = copy.read(path);
        move_older(&copy, path, &text.replace(right, wrong));
        for _ in 0..2 {
            let report = fails(&mut copy.just("test"), cause);
            assert!(line_of(&report, "poj2484").ends_with("(cached)"), "{report}");
        }
        copy.write(path, &text);
    }

    // The user may replace our solution with their own, which need not read its input as ours does.
    copy.write(
        "src/bin/poj2484.rs",
        "fn main() { while !proconio::is_stdin_empty() {
            proconio::input! { n: u64 }
            if n == 0 { break }
            println!(\"{}\", if n < 3 { \"Alice\" } else { \"Bob\" })
        } }",
    );
    copy.write(
        "tests/mine.rs",
        "#[test] fn mine() { assert!(std::path::Path::new(\"cases/poj2484/more.zip\").exists()) }",
    );
    assert!(succeeds(&mut copy.just("test")).contains(" tests: poj2484 lacks our "));
    fs::remove_dir_all(copy.path("tests/library")).unwrap();
    succeeds(&mut copy.just("test"));
    fs::remove_file(copy.path("cases/poj2484/more.zip")).unwrap();
    fails(&mut copy.just("test"), "more.zip");
}

#[test]
fn the_judges_build_runs_in_an_empty_folder_without_the_variables_of_cargo() {
    let copy = Checkout::new();
    copy.write("local.txt", "1");
    let solution = |text: &str| format!("fn main() {{ println!(\"{{}}\", {text}.len().min(1)) }}");
    for needed in ["std::fs::read_to_string(\"local.txt\")", "std::env::var(\"CARGO\")"] {
        copy.add("local", &solution(&format!("{needed}.unwrap()")), "1", "1");
        fails(&mut copy.just("test local"), "it runs in an empty folder");
        let falls_back =
            format!("{needed}.unwrap_or(std::io::read_to_string(std::io::stdin()).unwrap())");
        copy.add("local", &solution(&falls_back), "1", "1");
        succeeds(&mut copy.just("bundle local"));
    }
}

fn wait_until(is_so: impl Fn() -> bool) {
    let mut tries = (0..6000).map(|_| std::thread::sleep(Duration::from_millis(100)));
    assert!(tries.any(|()| is_so()));
}

/// On its first case the checked build of this program says that it has begun, and waits until it may go on.
const WAITS: &str = "fn main() {
    proconio::input! { n: u64 }
    std::fs::write(\"begun\", \"\").unwrap();
    while cfg!(debug_assertions) && !std::path::Path::new(\"go\").exists() { std::thread::sleep(std::time::Duration::from_millis(50)) }
    println!(\"{}\", n * 3);
}";

/// Returns a checkout whose only problem is `double`, with [`WAITS`] as its solution. That solution
/// is wrong on the second case.
fn with_a_waiting_solution() -> Checkout {
    let copy = Checkout::new();
    copy.keep_only(&[]);
    copy.add("double", WAITS, "0", "0");
    copy.write("cases/double/b.in", "5");
    copy.write("cases/double/b.out", "10");
    copy.write("cases/double/judge.toml", "time_limit = '1000 s'");
    copy
}

#[test]
fn a_pass_belongs_to_the_bytes_that_ran() {
    let copy = with_a_waiting_solution();
    std::thread::scope(|scope| {
        let mut test = copy.just("test");
        scope.spawn(move || fails(&mut test, "b.in: the output differs"));
        wait_until(|| copy.path("begun").exists());
        copy.write("src/bin/double.rs", &WAITS.replace("* 3", "* 2"));
        succeeds(&mut copy.command("cargo", "build --bin double"));
        copy.write("go", "");
    });
    copy.write("src/bin/double.rs", WAITS);
    fails(&mut copy.just("test"), "b.in: the output differs");
}

#[test]
fn a_pass_is_not_cached_if_a_case_changed_during_the_run() {
    let copy = with_a_waiting_solution();
    std::thread::scope(|scope| {
        let mut test = copy.just("test");
        scope.spawn(move || succeeds(&mut test));
        wait_until(|| copy.path("begun").exists());
        copy.write("cases/double/b.out", "15");
        copy.write("go", "");
    });
    copy.write("cases/double/b.out", "10");
    fails(&mut copy.just("test"), "b.in: the output differs");
}

#[test]
fn a_source_that_changes_during_a_bundle_leaves_no_file() {
    let copy = with_a_waiting_solution();
    copy.write("cases/double/b.out", "15");
    std::thread::scope(|scope| {
        let mut bundle = copy.just("bundle double");
        scope.spawn(move || fails(&mut bundle, "src/bin/double.rs has changed while"));
        wait_until(|| copy.path("begun").exists());
        copy.write("src/bin/double.rs", "fn main() {}");
        copy.write("go", "");
    });
    assert!(!copy.path("target/submit/double.rs").exists());
}

#[test]
fn a_bundle_reuses_the_pass_of_a_test() {
    let copy = Checkout::new();
    // The bundle itself runs in an empty folder, so only the checked build leaves this file in the workspace.
    let source = "fn main() { std::fs::write(\"ran\", \"\").unwrap(); println!(\"1\") }";
    copy.add("marks", source, "", "1");
    succeeds(&mut copy.just("test marks"));
    fs::remove_file(copy.path("ran")).unwrap();
    succeeds(&mut copy.just("bundle marks"));
    assert!(!copy.path("ran").exists());
}

#[test]
fn a_pass_belongs_to_the_compiled_checker() {
    let copy = Checkout::new();
    copy.keep_only(&[]);
    copy.add("any", "fn main() { println!(\"7\") }", "", "9");
    copy.write("cases/any/judge.toml", "checker = 'check.rs'");
    // The checker's bound is in a file outside the problem's folder.
    let checker = "fn main() {
        let output = std::fs::read_to_string(std::env::args().nth(2).unwrap()).unwrap();
        std::process::exit((output.trim().parse().unwrap_or(0) < include!(\"../../least.txt\")).into())
    }";
    copy.write("cases/any/check.rs", checker);
    copy.write("least.txt", "7");
    succeeds(&mut copy.just("test"));
    copy.write("least.txt", "8");
    fails(&mut copy.just("test"), "rejects the output");
}

#[test]
fn an_option_of_cargo_test_takes_its_value_after_an_equals_sign() {
    let copy = Checkout::new();
    copy.keep_only(&["poj2348", "poj2484"]);
    let cargo = |option: &str| copy.command("cargo", &format!("test -q --test cases -- {option}"));
    fails(&mut cargo("--skip"), "--skip needs a value");
    for option in ["--skip=poj2348", "--skip poj2348", "poj2484"] {
        let report = succeeds(&mut cargo(option));
        assert!(report.contains("poj2484") && !report.contains("poj2348"), "{report}");
    }
}

#[test]
#[cfg_attr(not(unix), ignore = "sets TMPDIR")]
fn a_temporary_folder_that_cannot_be_written_is_named() {
    let copy = Checkout::new();
    succeeds(&mut copy.just("test 2484"));
    let cause = "cannot write to the temporary folder /no/such/folder: ";
    fails(copy.just("test 2484").env("TMPDIR", "/no/such/folder"), cause);
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "looks into /proc")]
fn a_signal_ends_the_solution_too_and_a_later_run_removes_its_folders() {
    let copy = Checkout::new();
    let source = "fn main() {
        std::fs::write(\"pid.new\", std::process::id().to_string()).unwrap();
        std::fs::rename(\"pid.new\", \"pid\").unwrap();
        loop { std::thread::park() }
    }";
    copy.add("stuck", source, "", "1");
    copy.write("cases/stuck/judge.toml", "time_limit = '1000 s'");
    let left_over = || {
        let built = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("workflow/debug");
        let names = fs::read_dir(built).unwrap().map(|entry| entry.unwrap().file_name());
        names.filter(|name| name.to_string_lossy().starts_with(".tmp")).count()
    };
    for signal in ["TERM", "QUIT"] {
        // On Unix, cargo replaces itself with the program that it runs, so this child's id is also
        // the runner's id.
        let mut runner = copy.command("cargo", "runner test stuck").spawn().unwrap();
        wait_until(|| copy.path("pid").exists());
        // Another command must leave the folders of the running one alone.
        succeeds(&mut copy.just("test 2484"));
        assert_eq!(left_over(), 1);
        succeeds(copy.command("sh", "-c").arg(format!("kill -{signal} {}", runner.id())));
        assert!(!runner.wait().unwrap().success());
        let state = format!("/proc/{}/stat", copy.read("pid"));
        wait_until(|| fs::read_to_string(&state).map_or(true, |text| text.contains(") Z ")));
        fs::remove_file(copy.path("pid")).unwrap();
    }
    assert_eq!(left_over(), 1);
    succeeds(&mut copy.just("test 2484"));
    assert_eq!(left_over(), 0);
}
