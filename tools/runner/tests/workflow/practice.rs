//! A learner's own attempts at our problems, and a personal library.

use crate::checkout::{Checkout, OURS};
use test_kit::{fails, real, succeeds};

/// This solution of poj2484 is wrong only for a ring of 23, which no case has.
const WRONG_ONCE: &str = "fn main() { loop {
    proconio::input! { n: u32 }
    if n == 0 { break }
    println!(\"{}\", if n < 3 || n == 23 { \"Alice\" } else { \"Bob\" })
} }";

/// The right attempts are far within the limits, and the slow ones are far over them. So the load
/// on the machine cannot change the result.
#[test]
fn plain_attempts_pass_and_typical_mistakes_fail() {
    let copy = Checkout::new();
    for (number, cause) in [
        (2484, "time limit exceeded"),
        (2348, "attempt to multiply with overflow"),
        (1704, "the output differs"),
        (2311, "time limit exceeded"),
    ] {
        for kind in ["plain", "bad"] {
            let attempt = format!("tools/runner/tests/workflow/attempts/poj{number}_{kind}.rs");
            copy.copy(&attempt, &format!("src/bin/poj{number}-{kind}.rs"));
        }
        for recipe in ["test N", "stress N 1", "bundle N", "bundle-c N"] {
            let report = succeeds(&mut copy.just(&recipe.replace('N', &format!("{number}-plain"))));
            assert!(!report.contains("warning"), "{report}");
        }
        fails(&mut copy.just(&format!("test {number}-bad")), cause);
    }
}

#[test]
fn a_trap_explains_itself() {
    let copy = Checkout::new();
    let doubles = "fn main() { while !proconio::is_stdin_empty() {
        proconio::input! { a: i64, b: i64 }
        let least = ((a - b).abs() as f64 * (1.0 + 5f64.sqrt()) / 2.0) as i64;
        println!(\"{}\", u8::from(least != a.min(b)))
    } }";
    copy.write("src/bin/poj1067-doubles.rs", doubles);
    for recipe in ["test", "bundle", "bundle-c"] {
        let report = fails(&mut copy.just(&format!("{recipe} 1067-doubles")), "hint:\n  Do you ");
        assert!(report.contains("`f64`") && report.contains("POJ is reported to accept"));
        assert_eq!(report.contains("no file. --unchecked writes one"), recipe != "test");
    }
    succeeds(&mut copy.just("bundle-c 1067-doubles --unchecked"));

    copy.write("src/bin/poj2425-fails.rs", "fn main() { panic!() }");
    fails(&mut copy.just("test 2425-fails"), "hint:\n  This graph has an edge between every two");
}

#[test]
fn each_of_our_traps_has_a_hint() {
    let is_plain =
        |name: &str| name == "sample" || name.starts_with("example") || name.ends_with("bounds");
    for problem in OURS {
        for case in real().cases(problem).unwrap().iter().filter(|case| !is_plain(&case.name)) {
            let hint = format!("cases/{problem}/{}.hint", case.name);
            assert!(real().root.join(&hint).is_file(), "{hint} is missing");
        }
    }
}

#[test]
fn an_attempt_is_one_file_and_fails_only_its_own_line() {
    let copy = Checkout::new();
    copy.keep_only(&["poj2484"]);
    fails(&mut copy.just("new 2484"), "`just new 2484-mine`");
    succeeds(&mut copy.just("new 2484-mine"));
    let added = succeeds(&mut copy.command("git", "ls-files --others --exclude-standard"));
    assert_eq!(added, "src/bin/poj2484-mine.rs\n");
    for unfinished in [copy.read("src/bin/poj2484-mine.rs"), "fn main() {".to_owned()] {
        copy.write("src/bin/poj2484-mine.rs", &unfinished);
        let report = fails(&mut copy.just("test"), "FAILED poj2484-mine");
        assert_eq!(report.lines().filter(|line| line.starts_with("FAILED")).count(), 1, "{report}");
    }

    // A solution that is first compiled beside a broken one has only its own sources.
    copy.copy("src/bin/poj2484.rs", "src/bin/poj2484-copy.rs");
    copy.write("src/bin/poj2484-mine.rs", "fn main() { println!(");
    assert!(fails(&mut copy.just("test"), " 1 failed").contains("ok     poj2484-copy "));

    copy.write("src/bin/poj2484-mine.rs", WRONG_ONCE);
    for recipe in ["test 2484-mine", "bundle 2484-mine", "bundle-c 2484-mine"] {
        fails(&mut copy.just(recipe), "tests/rules/poj2484.rs: the output differs");
    }
    fails(&mut copy.just("stress 2484-mine 600 --seed 1"), "saved as cases/poj2484/stress-1.in");
    fails(&mut copy.just("test 2484-mine"), "cases/poj2484/stress-1.in: the output differs");
    assert!(succeeds(&mut copy.just("explain 2484-mine 2")).contains("expects \"Alice\""));

    // The attempt may take the place of our solution.
    copy.write("src/bin/poj2484-mine.rs", &WRONG_ONCE.replace(" || n == 23", ""));
    std::fs::remove_file(copy.path("src/bin/poj2484.rs")).unwrap();
    succeeds(&mut copy.just("test"));
}

#[test]
fn a_case_of_an_attempts_own_takes_nothing_away() {
    let copy = Checkout::new();
    copy.keep_only(&["poj2484"]);
    copy.case("poj2484-mine", "1\n0\n", "Alice\n");
    for (wrong, cause) in
        [("n < 2", "two-coins.in: the output"), ("n < 3 || n == 23", "poj2484.rs")]
    {
        copy.write("src/bin/poj2484-mine.rs", &WRONG_ONCE.replace("n < 3 || n == 23", wrong));
        fails(&mut copy.just("test 2484-mine"), cause);
    }
    fails(&mut copy.just("stress 2484-mine 600 --seed 1"), "saved as cases/poj2484-mine/stress-1");

    copy.write("src/bin/poj2484-mine.rs", &WRONG_ONCE.replace(" || n == 23", ""));
    for recipe in ["test 2484-mine", "test"] {
        let report = succeeds(&mut copy.just(recipe));
        assert_eq!(report.matches("uses the cases of poj2484\n").count(), 1, "{report}");
        assert!(report.contains("/1000 ") && !report.contains("/2000 "), "{report}");
    }
    assert!(succeeds(&mut copy.just("bundle 2484-mine")).ends_with("5 cases of poj2484 passed\n"));
    copy.case("poj2484-mine", "1\n0\n", "Bob\n");
    fails(&mut copy.just("test"), "cases/poj2484-mine/a.in: the output differs");
}

#[test]
#[cfg_attr(not(unix), ignore = "makes a link")]
fn a_linked_folder_of_cases_brings_its_rules() {
    let copy = Checkout::new();
    succeeds(&mut copy.command("ln", "-s poj2484 cases/mine"));
    copy.write("src/bin/mine.rs", WRONG_ONCE);
    fails(&mut copy.just("test mine"), "tests/rules/poj2484.rs: the output differs");
}

#[test]
fn a_personal_library_makes_no_noise() {
    let copy = Checkout::new();
    let code = "pub fn first(a: &[u8]) -> u8 { unsafe { *a.get_unchecked(0) } }";
    copy.write("src/mine.rs", code);
    copy.write("src/lib.rs", &(copy.read("src/lib.rs") + "pub mod mine;"));
    assert_eq!(succeeds(&mut copy.command("cargo", "build --quiet --bin poj2484")), "");

    succeeds(&mut copy.command("cargo", "new --lib mylib"));
    succeeds(&mut copy.command("cargo", "add --offline --path mylib"));
    copy.write("mylib/src/lib.rs", &format!("{code} fn unused() {{}}"));
    let source =
        "fn main() { println!(\"{}\", mylib::first(&[3]) + poj_games::mine::first(&[4])) }";
    copy.add("both", source, "", "7");
    for recipe in ["test 2484", "table 2484", "stress 2484 1", "test both", "bundle both"] {
        let report = succeeds(&mut copy.just(recipe));
        assert!(!report.contains("warning"), "{report}");
    }
    copy.write("src/bin/both.rs", "fn main() { 7 }");
    assert!(!fails(&mut copy.just("test both"), "mismatched types").contains("unused"));
}
