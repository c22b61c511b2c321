//! `just test` never says `ok` for what it did not run, and remembers only what it may.

use crate::checkout::Checkout;
use crate::sandbox::{fails, succeeds};
use std::fs::{self, File};
use std::time::{Duration, SystemTime};

/// As `mv` does with a file from last week.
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

    // Cargo alone compiles the right text, and then the wrong one comes back as it was.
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

/// The other eighteen are deleted, as the docs describe.
#[test]
fn only_passes_are_remembered_and_only_by_content() {
    let copy = Checkout::new();
    copy.keep_only(&["poj2348", "poj2484"]);
    copy.write("cases/poj2484/more.zip", "");
    let fresh = succeeds(&mut copy.just("test --fresh"));
    let groups =
        fresh.lines().filter_map(|line| line.strip_prefix("ok ")?.split_whitespace().next());
    assert_eq!(groups.collect::<Vec<_>>(), ["poj2348", "poj2484", "library", "layout"]);
    assert!(!fresh.contains("cached") && line_of(&fresh, "poj2348").contains("/1000 "));

    let (solution, rules) = ("src/bin/poj2348.rs", "tests/rules/poj2348.rs");
    let text = copy.read(solution);
    copy.write(solution, &text);
    let again = succeeds(&mut copy.just("test"));
    assert_eq!(again.matches(" (cached)\n").count(), 3, "{again}");
    assert_eq!(again.lines().last(), fresh.lines().last());
    assert!(again.contains("not run, in cases/poj2484: more.zip. "), "{again}");
    assert!(!succeeds(&mut copy.just("test --fresh")).contains("cached"));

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

    // A solution of the user's own in the place of ours need not read as ours do.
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
    succeeds(&mut copy.just("test"));
    fs::remove_file(copy.path("cases/poj2484/more.zip")).unwrap();
    fails(&mut copy.just("test"), "more.zip");
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "looks into /proc")]
fn ctrl_c_ends_the_solution_too() {
    let copy = Checkout::new();
    let source = "fn main() {
        std::fs::write(\"pid.new\", std::process::id().to_string()).unwrap();
        std::fs::rename(\"pid.new\", \"pid\").unwrap();
        loop { std::thread::park() }
    }";
    copy.add("stuck", source, "", "1");
    let wait_until = |is_so: &dyn Fn() -> bool| {
        let mut tries = (0..6000).map(|_| std::thread::sleep(Duration::from_millis(100)));
        assert!(tries.any(|()| is_so()));
    };
    // On Unix, cargo becomes the program that it runs.
    let mut referee = copy.command("cargo", "referee test stuck").spawn().unwrap();
    wait_until(&|| copy.path("pid").exists());
    succeeds(copy.command("sh", "-c").arg(format!("kill -TERM {}", referee.id())));
    assert!(!referee.wait().unwrap().success());
    let state = format!("/proc/{}/stat", copy.read("pid"));
    wait_until(&|| fs::read_to_string(&state).map_or(true, |text| text.contains(") Z ")));
}
