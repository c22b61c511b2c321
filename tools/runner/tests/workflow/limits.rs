//! Limits, the largest input, warnings and the columns of `just test`.
//!
//! The load on the machine cannot change the result of these tests. A program that must be too slow
//! does a fixed amount of work against a limit of 1 ms, and one that must pass uses almost no CPU
//! time.

use crate::checkout::Checkout;
use test_kit::{fails, succeeds};

/// This solution reads how many megabytes to fill, and how many million steps to take.
const HUNGRY: &str = "fn main() {
    proconio::input! { megabytes: usize, millions: u64 }
    let filled = std::hint::black_box(vec![1u8; megabytes << 20]);
    (0..millions * 1_000_000).for_each(|step| drop(std::hint::black_box(step)));
    println!(\"{}\", filled.len() >> 20);
}";

#[test]
fn a_run_over_a_limit_fails_and_unchecked_only_warns() {
    let copy = Checkout::new();
    copy.add("hungry", HUNGRY, "100 300", "100");
    for (settings, excess, limit) in [
        ("time_limit = '1MS'", "time limit exceeded: ", " ms, and the limit is 1 ms"),
        ("memory_limit = '32 megabytes'", "memory limit exceeded: ", "the limit is 32768 KB"),
    ] {
        copy.write("cases/hungry/judge.toml", settings);
        for recipe in ["test hungry", "bundle hungry"] {
            assert!(fails(&mut copy.just(recipe), excess).contains(limit));
        }
        fails(&mut copy.command("cargo", "test --test cases hungry"), excess);
        assert!(!copy.path("target/submit/hungry.rs").exists());
        let report = succeeds(&mut copy.just("bundle hungry --unchecked"));
        assert!(report.contains(&format!("warning: cases/hungry/a.in: {excess}")), "{report}");
        assert!(copy.path("target/submit/hungry.rs").exists());
    }
}

#[test]
fn debug_assertions_are_checked_but_not_timed() {
    let copy = Checkout::new();
    let source = "fn main() {
        proconio::input! { n: u8 }
        if cfg!(debug_assertions) {
            std::hint::black_box(vec![1u8; 100 << 20]);
            (0..2_000_000_000u64).for_each(|step| drop(std::hint::black_box(step)));
        }
        debug_assert!(n != 2, \"two\");
        println!(\"{}\", if n == 3 && !cfg!(debug_assertions) { 0 } else { n });
    }";
    // The memory shows which run counts, and does not depend on the load.
    copy.add("checked", source, "1", "1");
    copy.write("cases/checked/judge.toml", "memory_limit = '32 MB'\ntime_limit = '99 s'");
    succeeds(&mut copy.just("test checked"));
    copy.case("checked", "2", "2");
    fails(&mut copy.just("test checked"), "two");
    copy.case("checked", "3", "3");
    fails(&mut copy.just("test checked"), "memory limit exceeded");
}

#[test]
fn waiting_costs_no_time_and_a_long_limit_holds() {
    let copy = Checkout::new();
    let sleeps = "fn main() {
        proconio::input! { seconds: u64 }
        std::thread::sleep(std::time::Duration::from_secs(seconds));
        println!(\"awake\");
    }";
    for (seconds, limit) in [("2", "1 s"), ("12", "100 s")] {
        copy.add("sleeps", sleeps, seconds, "awake");
        copy.write("cases/sleeps/judge.toml", &format!("time_limit = '{limit}'"));
        succeeds(&mut copy.just("test sleeps"));
    }
}

#[test]
fn a_warning_is_counted_and_cached_and_the_columns_fit() {
    let copy = Checkout::new();
    copy.keep_only(&["poj2484"]);
    let name = "a_name_that_is_too_long_for_its_column";
    copy.add(name, HUNGRY, "300 0", "300");
    for is_cached in [false, true] {
        let report = succeeds(&mut copy.just(if is_cached { "test" } else { "test --fresh" }));
        let lines: Vec<&str> = report.lines().collect();
        assert_eq!(lines[1], format!("ok     {name}"));
        assert_eq!(lines[2].ends_with("(cached)"), is_cached, "{report}");
        assert!(lines[3].contains("warning: ") && lines[3].contains("`memory_limit`"), "{report}");
        assert_eq!(lines[0].find("/limit"), lines[4].find("/1000 "), "{report}");
        assert_eq!(lines[0].rfind("/limit"), lines[4].find("/65536"), "{report}");
        assert!(lines.iter().all(|it| it.len() <= 80 || it.contains("warning")), "{report}");
        assert!(report.contains(" 0 failed, 1 warning\n"), "{report}");
    }
    assert!(succeeds(&mut copy.just(&format!("bundle {name}"))).contains("`memory_limit`"));
    copy.write(&format!("cases/{name}/judge.toml"), "memory_limit = '1 GB'\ntime_limit = '99 s'");
    assert!(!succeeds(&mut copy.just("test")).contains("warning"));
}

#[test]
fn the_largest_input_needs_no_answer() {
    let copy = Checkout::new();
    copy.keep_only(&[]);
    copy.add("hungry", HUNGRY, "1 0", "1");
    copy.write("cases/hungry/max.in", "100 0");
    fails(&mut copy.just("test hungry"), "name the input as `largest`");
    copy.write("cases/hungry/judge.toml", "largest = 'max.in'");
    succeeds(&mut copy.just("test"));
    assert!(succeeds(&mut copy.just("bundle hungry")).contains("and the largest input passed"));
    copy.write("cases/hungry/max.out", "99");
    fails(&mut copy.just("test"), "max.in: the output differs");
    for file in ["max.out", "max.in"] {
        std::fs::remove_file(copy.path(&format!("cases/hungry/{file}"))).unwrap();
    }
    fails(&mut copy.just("test"), "cannot read cases/hungry/max.in");

    copy.write("cases/hungry/judge.toml", "largest = 'max.rs'\nmemory_limit = '32 MB'");
    let prints =
        |text| copy.write("cases/hungry/max.rs", &format!("fn main() {{ print!({text:?}) }}"));
    prints("2 0");
    succeeds(&mut copy.just("test"));
    for (text, cause) in [
        ("100 0", "(max.rs): memory limit exceeded"),
        ("x", "the program failed"),
        ("", "is empty"),
    ] {
        prints(text);
        fails(&mut copy.just("test"), cause);
        fails(&mut copy.just("bundle hungry"), cause);
    }
}

#[test]
fn a_bundle_agrees_with_the_binary_on_the_largest_input() {
    let copy = Checkout::new();
    // The solution's binary is compiled with debug assertions, and the bundle is compiled without
    // them.
    let source = "fn main() {
        proconio::input! { n: f64 }
        println!(\"{}\", if n > 9.0 && cfg!(debug_assertions) { n + 0.001 } else { n });
    }";
    copy.add("apart", source, "1", "1");
    copy.write("cases/apart/max.in", "10.5");
    copy.write("cases/apart/judge.toml", "largest = 'max.in'");
    fails(&mut copy.just("bundle apart"), "max.in: the file differs from the solution's binary");
    copy.write("cases/apart/judge.toml", "largest = 'max.in'\ntolerance = 0.01");
    succeeds(&mut copy.just("bundle apart"));
}
