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
fn a_run_over_a_limit_fails_and_only_unchecked_writes_the_file() {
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
        assert!(succeeds(&mut copy.just("bundle hungry --unchecked")).contains("UNCHECKED"));
        assert!(copy.path("target/submit/hungry.rs").exists());
    }
}

#[test]
fn a_run_far_over_a_limit_is_stopped_and_the_other_cases_are_counted() {
    let copy = Checkout::new();
    for (body, settings, cause) in [
        ("loop { std::hint::black_box(0); }", "time_limit = '50 ms'", "an endless loop"),
        // This program would end by itself at 4 GB.
        (
            "for _ in 0..4096 { std::hint::black_box(vec![1u8; 1 << 20].leak()); }",
            "memory_limit = '32 MB'",
            "took too much memory",
        ),
    ] {
        copy.add("wild", &format!("fn main() {{ {body} }}"), "", "1");
        for name in ["b.in", "b.out", "c.in", "c.out"] {
            copy.write(&format!("cases/wild/{name}"), "1");
        }
        copy.write("cases/wild/judge.toml", settings);
        let report = fails(&mut copy.just("test wild"), cause);
        assert!(report.contains("not run after that failure: 2 cases"), "{report}");
        assert!(report.contains(" 1 failed"), "{report}");
        fails(&mut copy.just("bundle wild"), cause);
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "looks into /proc")]
fn system_time_counts() {
    let copy = Checkout::new();
    // The program has the kernel fill a buffer, until the kernel has spent 30 ticks of 10 ms on it.
    let source = "fn main() {
        let (mut zeros, mut buffer) = (std::fs::File::open(\"/dev/zero\").unwrap(), vec![0; 1 << 24]);
        let state = || std::fs::read_to_string(\"/proc/self/stat\").unwrap();
        while state().split(' ').nth(14).unwrap().parse::<u32>().unwrap() < 30 {
            std::io::Read::read_exact(&mut zeros, &mut buffer).unwrap();
        }
        println!(\"1\");
    }";
    copy.add("kernel", source, "", "1");
    let report = succeeds(&mut copy.just("test kernel"));
    let time = report.split(" ms, ").next().unwrap().rsplit(' ').next().unwrap();
    assert!(time.parse::<u32>().unwrap() >= 300, "{report}");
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
    copy.add(name, HUNGRY, "1 0", "1");
    copy.write(&format!("cases/{name}/more.zip"), "");
    for is_cached in [false, true] {
        let report = succeeds(&mut copy.just(if is_cached { "test" } else { "test --fresh" }));
        let lines: Vec<&str> = report.lines().collect();
        assert_eq!(lines[1], format!("ok     {name}"));
        assert_eq!(lines[2].ends_with("(cached)"), is_cached, "{report}");
        assert!(lines[3].contains("warning: ") && lines[3].contains("more.zip"), "{report}");
        assert_eq!(lines[0].find("/limit"), lines[4].find("/1000 "), "{report}");
        assert_eq!(lines[0].rfind("/limit"), lines[4].find("/65536"), "{report}");
        assert!(lines.iter().all(|it| it.len() <= 80 || it.contains("warning")), "{report}");
        assert!(report.contains(" 0 failed, 1 warning\n"), "{report}");
    }
}

#[test]
fn many_failures_are_counted_and_only_the_first_are_shown() {
    let copy = Checkout::new();
    copy.add("wrong", "fn main() { println!(\"1\") }", "", "1");
    for case in 0..300 {
        copy.write(&format!("cases/wrong/{case}.in"), "");
        copy.write(&format!("cases/wrong/{case}.out"), "2");
    }
    let report =
        fails(&mut copy.just("test wrong"), "and 292 more failures\n\n1 passed, 300 failed");
    assert_eq!(report.matches("the output differs").count(), 8);
    assert!(report.lines().count() < 200 && report.contains(" ok     a "), "{report}");
}

#[test]
fn a_limit_that_is_left_out_is_the_usual_one() {
    let copy = Checkout::new();
    copy.add("hungry", HUNGRY, "300 0", "300");
    copy.write("cases/hungry/judge.toml", "time_limit = '99 s'");
    for recipe in ["test hungry", "bundle hungry"] {
        fails(&mut copy.just(recipe), "262144 KB\nThat is the usual limit. `memory_limit`");
    }
    copy.write("cases/hungry/judge.toml", "memory_limit = '1 GB'\ntime_limit = '99 s'");
    succeeds(&mut copy.just("test hungry"));
    copy.add("endless", "fn main() { loop { std::hint::black_box(0); } }", "", "1");
    fails(&mut copy.just("test endless"), "2000 ms\nThat is the usual limit. `time_limit`");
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
    copy.write("cases/hungry/max.rs", "fn main() { print!(\"{}\", \"1\".repeat(65 << 20)) }");
    fails(&mut copy.just("test hungry"), "stopped at the cap of 64 MB");
}

#[test]
fn a_bundle_agrees_with_the_binary_on_the_largest_input() {
    let copy = Checkout::new();
    // The bundle is compiled by rustc alone, and both builds of the solution by cargo.
    let source = "fn main() {
        proconio::input! { n: f64 }
        println!(\"{}\", if n > 9.0 && option_env!(\"CARGO\").is_some() { n + 0.001 } else { n });
    }";
    copy.add("apart", source, "1", "1");
    copy.write("cases/apart/max.in", "10.5");
    copy.write("cases/apart/judge.toml", "largest = 'max.in'");
    fails(&mut copy.just("bundle apart"), "max.in: the file differs from the judge's build");
    copy.write("cases/apart/judge.toml", "largest = 'max.in'\ntolerance = 0.01");
    succeeds(&mut copy.just("bundle apart"));
}
