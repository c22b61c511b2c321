//! The checked build, the judge's build, and whose run is the verdict.
//!
//! The load on the machine cannot change the result of these tests. A run is made to go over a
//! limit by filling memory, or by never ending.

use crate::checkout::Checkout;
use runner::judging::builds::Builds;
use test_kit::{fails, programs, succeeds, Sandbox};

test_kit::define_tool!();

const UNFINISHED: &str = "nothing looked for overflows on this input";
const SMALL_STACK: &str = "A judge with a small stack needs the thread";
/// This statement takes the checked build over the limit of [`add`], and no other build.
const HEAVY: &str = "#[cfg(debug_assertions)] std::hint::black_box(vec![1u8; 100 << 20]);";

/// Adds the problem `two`, whose `main` reads `n` and then runs `body`. Its answer for 1 is 1.
fn add(copy: &Checkout, body: &str) {
    copy.add("two", &format!("fn main() {{ proconio::input! {{ n: u8 }} {body} }}"), "1", "1");
    copy.write("cases/two/judge.toml", "memory_limit = '32 MB'\ntime_limit = '99 s'");
}

/// A workspace with an empty library, in which nothing has been compiled.
fn bare_workspace() -> Sandbox {
    let package = "package = { name = 'poj-games', edition = '2021' }";
    Sandbox::bare(&format!("{package}\n[dependencies]\n[workspace]"))
}

#[test]
fn a_solution_that_is_heavy_only_through_its_checks_passes() {
    let copy = Checkout::new();
    add(&copy, &format!("{HEAVY} println!(\"{{n}}\")"));
    assert!(!succeeds(&mut copy.just("test two")).contains("warning"));

    // The library loses its checks too, and the judge's names for itself are set.
    let library = "\n/// Loops.
        pub fn trace() { #[cfg(any(debug_assertions, not(ONLINE_JUDGE)))] loop { std::hint::spin_loop() } }";
    copy.write("src/lib.rs", &(copy.read("src/lib.rs") + library));
    let prints = "#[cfg(all(ONLINE_JUDGE, online_judge))] println!(\"{}\", n + 255 + 1)";
    add(&copy, &format!("poj_games::trace(); {prints}"));
    copy.write("cases/two/max.in", "2");
    copy.write("cases/two/judge.toml", "time_limit = '200 ms'\nlargest = 'max.in'");
    for recipe in ["test two", "bundle two"] {
        assert!(succeeds(&mut copy.just(recipe)).contains(UNFINISHED), "{recipe}");
    }
}

#[test]
fn a_fault_of_the_judges_build_fails() {
    let copy = Checkout::new();
    for (body, cause) in [
        ("let mut m = 0; debug_assert!({ m = n; true }); println!(\"{m}\")", "the output differs"),
        ("assert!(cfg!(debug_assertions)); println!(\"{n}\")", "the program failed"),
        ("#[cfg(debug_assertions)] let m = n; println!(\"{m}\")", "does not compile"),
    ] {
        add(&copy, body);
        assert!(fails(&mut copy.just("test two"), cause).contains("the judge's build"));
    }
}

#[test]
fn the_users_crate_gets_both_builds_and_the_users_flags_only_one() {
    let copy = Checkout::new();
    copy.add_crate(
        "mine",
        "pub fn next(n: u8) -> u8 { n + 255 + 1 }
        pub fn one() -> u8 { let mut n = 0; debug_assert!({ n = 1; true }); n }
        pub const IS_JUDGED: bool = cfg!(ONLINE_JUDGE);",
    );
    add(&copy, "println!(\"{}\", mine::next(n))");
    fails(&mut copy.just("test two"), "attempt to add with overflow");
    add(&copy, "assert!(mine::IS_JUDGED != cfg!(debug_assertions)); println!(\"{}\", mine::one())");
    assert!(fails(&mut copy.just("test two"), "-1\n  +0").contains("the judge's build"));

    // The runner is started directly, since with other flags `just` would compile the tools again.
    let sandbox = bare_workspace();
    sandbox.add("flag", "fn main() { println!(\"{}\", cfg!(local)) }", "", "true");
    let report = fails(sandbox.tool("test flag").env("RUSTFLAGS", "--cfg local"), "+false");
    assert!(report.contains("the judge's build"), "{report}");
}

/// Cargo lists other sources for the library when it is named with `--lib`, as `just test` does.
#[test]
fn different_commands_share_one_build_of_the_library() {
    let sandbox = bare_workspace();
    sandbox.add_crate("mine", "");
    sandbox.write("src/bin/one.rs", "fn main() {}");
    let (_, build) = Builds::of(&sandbox.workspace(), &["one".to_owned()]).unwrap();
    let program = build.artifacts.iter().find_map(|it| it.executable.as_ref()).unwrap();
    let built_at = || program.metadata().unwrap().modified().unwrap();
    let before = built_at();
    assert_eq!(&sandbox.workspace().build("one", &[]).unwrap(), program);
    assert_eq!(built_at(), before);
}

#[test]
fn a_solution_that_does_not_compile_is_no_source_of_another() {
    let sandbox = bare_workspace();
    sandbox.write("src/bin/whole.rs", "fn main() {}");
    sandbox.write("src/bin/broken.rs", "fn main() {");
    let names = ["whole", "broken"].map(String::from);
    let (all, _) = Builds::of(&sandbox.workspace(), &names).unwrap();
    let [Ok(whole), Err(_)] = &all[..] else { panic!("only one solution compiles") };
    for program in [&whole.checked, &whole.judges] {
        let has = |name| program.sources.iter().any(|file| file.ends_with(name));
        assert!(has("whole.rs") && !has("broken.rs"), "{:?}", program.sources);
    }
}

const MIXED: &str = "the solution uses `Judge::answer`, and it or a library";

/// Returns a solution that runs `code` only on an input that no case has.
fn answering_beside(code: &str) -> String {
    format!(
        "fn main() {{
            let mut judge = poj_games::judge::Judge::open();
            proconio::input! {{ from &mut judge, n: u8 }}
            if n == 0 {{ {code} }}
            judge.answer(\"1\")
        }}"
    )
}

/// This test fails if a later Rust renames the function that `print!` calls.
#[test]
fn printing_beside_the_judges_answers_fails_only_where_the_program_can_do_it() {
    let copy = Checkout::new();
    let library = "pub fn yes() { say() } fn say() { println!() } pub fn quiet() {}";
    copy.write("src/mine.rs", library);
    copy.write("src/lib.rs", &(copy.read("src/lib.rs") + "pub mod mine;"));
    copy.add_crate("mylib", library);
    for code in [
        "println!(\"0\")",
        "print!(\"{n}\")",
        "use std::println as say; say!()",
        "poj_games::mine::yes()",
        "mylib::yes()",
    ] {
        copy.add("two", &answering_beside(code), "1", "1");
        fails(&mut copy.just("test two"), MIXED);
    }
    for code in [
        "poj_games::mine::quiet(); mylib::quiet()",
        "#[allow(dead_code)] fn dump() { println!() }",
        "#[cfg(not(ONLINE_JUDGE))] println!();",
        "eprintln!(\"println!()\")",
    ] {
        copy.add("two", &answering_beside(code), "1", "1");
        succeeds(&mut copy.just("test two"));
    }
}

#[test]
fn the_search_for_mixed_output_suits_the_users_flags_and_profiles() {
    let sandbox = Sandbox::new();
    let mixed = answering_beside("println!()");
    sandbox.add("mixed", &mixed, "1", "1");
    sandbox.add("reads", &mixed.replace("judge.answer", "println!"), "1", "1");
    for flags in ["-Csymbol-mangling-version=v0", "-Cdebuginfo=2"] {
        fails(sandbox.tool("test mixed").env("RUSTFLAGS", flags), MIXED);
        succeeds(sandbox.tool("test reads").env("RUSTFLAGS", flags));
    }
    sandbox.add("answers", &answering_beside(""), "1", "1");
    for settings in ["debug = true", "strip = true\nlto = true"] {
        sandbox.write(".cargo/config.toml", &format!("[profile.release]\n{settings}"));
        fails(&mut sandbox.tool("test mixed"), MIXED);
        succeeds(&mut sandbox.tool("test answers"));
    }
}

#[test]
fn the_two_builds_must_agree_on_the_largest_input() {
    let copy = Checkout::new();
    add(&copy, "println!(\"{}\", if cfg!(debug_assertions) { n } else { 1 })");
    copy.write("cases/two/max.in", "2");
    copy.write("cases/two/judge.toml", "largest = 'max.in'");
    for recipe in ["test two", "bundle two"] {
        fails(&mut copy.just(recipe), "the two builds disagree");
    }
}

#[test]
fn a_fault_of_the_checked_build_fails_and_an_overflow_is_explained() {
    let copy = Checkout::new();
    for (body, cause, wraps) in [
        ("println!(\"{}\", n + 255 + 1)", "attempt to add with overflow", true),
        ("println!(\"{}\", i8::MIN / -(n as i8))", "attempt to divide with overflow", false),
        ("debug_assert!(n == 0, \"mine\"); println!(\"1\")", "mine", false),
        ("println!(\"{}\", n + u8::from(cfg!(debug_assertions)))", "the output differs", false),
    ] {
        add(&copy, body);
        let report = fails(&mut copy.just("test two"), cause);
        assert_eq!(report.contains("wraps in silence") && report.contains("`wrapping_add`"), wraps);
        assert!(!report.contains("judge's build"), "{report}");
    }
}

#[test]
fn the_largest_input_is_not_passed_in_silence() {
    let copy = Checkout::new();
    let with = |end: &str| {
        let solve = format!("move || {{ if n > 1 {{ {end} }} println!(\"1\") }}");
        add(&copy, &format!("let _ = std::thread::spawn({solve}).join();"));
        copy.write("cases/two/max.in", "2");
        copy.write("cases/two/judge.toml", "largest = 'max.in'");
    };
    for recipe in ["test two", "bundle two"] {
        with("panic!()");
        fails(&mut copy.just(recipe), "a thread of the program panicked");
        with("return");
        fails(&mut copy.just(recipe), "add a case whose answer is empty");
    }
    copy.write("cases/two/b.in", "3");
    copy.write("cases/two/b.out", "\n");
    assert!(!succeeds(&mut copy.just("test two")).contains("warning"));
}

/// The program watches its own CPU time, so the load on the machine cannot change the result.
#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "looks into /proc")]
fn the_checked_build_gets_ten_times_the_limit_unless_the_solution_is_too_slow() {
    let copy = Checkout::new();
    let with = |is_slow: &str, answer: &str| {
        let state = "std::fs::read_to_string(\"/proc/self/stat\").unwrap()";
        let ticks =
            format!("{state}.split(' ').skip(13).take(2).flat_map(str::parse::<u32>).sum::<u32>()");
        add(&copy, &format!("while {is_slow} && {ticks} < 250 {{}} println!(\"{{}}\", {answer})"));
        copy.write("cases/two/judge.toml", "time_limit = '500 ms'");
        copy.just("test two")
    };
    let overflow = "attempt to add with overflow";
    fails(&mut with("cfg!(debug_assertions)", "n + 255 + 1"), overflow);
    assert!(!succeeds(&mut with("cfg!(debug_assertions)", "n")).contains("warning"));
    assert!(!fails(&mut with("true", "n + 255 + 1"), "time limit exceeded").contains(overflow));
}

#[test]
#[cfg_attr(not(unix), ignore = "there the checked build keeps its stack")]
fn the_rules_allow_a_large_local_array_and_are_not_run_after_a_stop() {
    let copy = Checkout::new();
    let (path, main) = ("src/bin/poj2484.rs", "fn main() {");
    let solution = copy.read(path);
    let starting =
        |code: &str| copy.write(path, &solution.replace(main, &format!("{main} {code}")));
    starting("std::hint::black_box(&mut [0u32; 3_000_000]);");
    for recipe in ["test 2484", "stress 2484 1"] {
        assert!(succeeds(&mut copy.just(recipe)).contains(SMALL_STACK), "{recipe}");
    }
    starting("while std::hint::black_box(true) {}");
    assert!(fails(&mut copy.just("test 2484"), "endless loop").contains("0 passed, 1 failed"));
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs sh, and a stack of over 64 MB")]
fn deep_recursion_passes_within_the_memory_limit() {
    let copy = Checkout::new();
    copy.add("deep", programs::DEEP, "30000", "30000");
    for recipe in ["test deep", "bundle deep"] {
        copy.write("cases/deep/judge.toml", "memory_limit = '256 MB'");
        assert!(succeeds(&mut copy.just(recipe)).contains(SMALL_STACK), "{recipe}");
        let mut small = copy.command("sh", "-c");
        fails(small.arg(format!("ulimit -s 8192 && just {recipe}")), "a large local array");
        copy.write("cases/deep/judge.toml", "memory_limit = '16 MB'");
        fails(&mut copy.just(recipe), "memory limit exceeded");
    }
}

#[test]
fn an_overflow_deep_in_a_recursion_is_found() {
    let copy = Checkout::new();
    let source = "fn total(n: i32) -> i32 {
            let frame = std::hint::black_box([n; 32]);
            if n == 0 { 0 } else { total(n - 1) + std::hint::black_box(&frame)[0] }
        }
        fn main() { proconio::input! { n: i32 } println!(\"{}\", total(n)) }";
    copy.add("deep", source, "3", "6");
    copy.write("cases/deep/max.in", "100000");
    copy.write("cases/deep/judge.toml", "largest = 'max.in'\ntime_limit = '99 s'");
    fails(&mut copy.just("test deep"), "attempt to add with overflow");
}

#[test]
fn a_cached_pass_belongs_to_the_judges_build_too() {
    let copy = Checkout::new();
    copy.keep_only(&[]);
    let answer = "#[cfg(not(debug_assertions))] let n = include!(\"../../answer.txt\");";
    add(&copy, &format!("{answer} println!(\"{{n}}\")"));
    copy.write("answer.txt", "1");
    succeeds(&mut copy.just("test"));
    let report = succeeds(&mut copy.just("test"));
    assert!(report.lines().any(|it| it.contains(" two ") && it.ends_with("(cached)")), "{report}");
    copy.write("answer.txt", "2");
    fails(&mut copy.just("test"), "the output differs");
}
