//! Tests the messages and the files of `bundle-c`, with different installed tools and user
//! settings.

use crate::{compile, native, sandbox, solution, symlink, with_target, Tool, GCC};
use itertools::{iproduct, Itertools};
use runner::run;
use std::fs::{self, File};
use std::process::Command;
use std::time::SystemTime;
use test_kit::{fails, programs, succeeds, Sandbox};

const PRINTS_N: &str = "println!(\"{n}\")";
const SMALLER: &str = "with std's smaller and slower code";

#[test]
fn refusals_name_their_cause() {
    let sandbox = sandbox();
    let (files, others) = ("Use `stdin()` and `stdout()`", "no network or other programs");
    let panics = "return a `Result`";
    for (unreached, name, advice) in [
        ("std::fs::read_to_string(\"a\").unwrap()", "`p::main` calls `fs::read_to_string`", files),
        ("std::fs::File::create(\"a\")", "`p::main` calls `File::create`", files),
        ("toolbox::has_log()", "`toolbox::has_log` calls `File::open`", files),
        ("toolbox::log()", "`toolbox::log` calls `OpenOptions::open`", files),
        ("std::fs::File::options().read(true).open(\"a\")", "calls `OpenOptions::open`", files),
        ("std::path::Path::new(\"a\").exists()", "Path", files),
        ("std::net::TcpStream::connect(\"a\")", "TcpStream", others),
        ("std::process::Command::new(\"a\")", "Command", others),
        ("std::thread::sleep(Default::default())", "thread::sleep`", others),
        ("std::panic::catch_unwind(|| 9 / n)", "calls `catch_unwind`", panics),
        ("std::panic::set_hook(Box::new(|_| println!()))", "calls `set_hook`", panics),
        (
            "toolbox::process_id()",
            "`toolbox::process_id` calls the foreign function `getpid`",
            "Use Rust's own functions",
        ),
        #[cfg(target_arch = "x86_64")]
        ("{ #[target_feature(enable = \"avx2\")] fn wide() {} }", "`avx2`", "Write plain loops"),
    ] {
        sandbox.add(
            "p",
            &solution(&format!("if n == 3 {{ let _ = {unreached}; }} {PRINTS_N}")),
            "1",
            "1",
        );
        let message = fails(&mut sandbox.tool("bundle-c p"), name);
        assert!(message.contains(advice) && !message.contains("seed"), "{message}");
    }
    let unused = "use std::{fs::{read, File}, sync::Condvar, thread::sleep};";
    sandbox.add("p", &(unused.to_owned() + &solution(PRINTS_N)), "1", "1\n");
    fails(&mut sandbox.tool("bundle-c p --limit 1000"), "bytes is over the limit of 1000");
    fails(sandbox.tool("bundle-c p").env("CC", "no-such-cc"), "apt install gcc-multilib");
    assert!(!sandbox.path("target/submit/p.c").exists());
    let report = succeeds(sandbox.tool("bundle-c p --unchecked").env("CC", "no-such-cc"));
    assert!(report.contains("UNCHECKED"), "{report}");
    assert!(sandbox.path("target/submit/p.c").exists());

    sandbox.add("p", &solution("missing(n)"), "1", "1\n");
    fails(&mut sandbox.tool("bundle-c p"), "p does not compile");
    assert!(!sandbox.path("target/submit/p.c").exists());
}

#[test]
fn raw_descriptors_are_the_standard_streams() {
    let source = "use std::{fs::File, io::{BufWriter, Write}};
        fn main() {
            #[cfg(unix)] {
                use std::os::unix::io::FromRawFd;
                let (out, mut log) = unsafe { (File::from_raw_fd(1), File::from_raw_fd(2)) };
                writeln!(log, \"not an answer\").unwrap();
                writeln!(BufWriter::new(&out), \"{}!\", toolbox::first_line()).unwrap();
            }
        }";
    let sandbox = sandbox();
    sandbox.add("raw", source, "one\ntwo\n", "one!\n");
    succeeds(&mut sandbox.tool("bundle-c raw"));
}

#[test]
fn code_for_other_systems_is_taken_if_that_for_unix_cannot_become_c() {
    let source = "extern \"C\" { fn getpid() -> i32; }
        #[cfg(unix)] fn id() -> i32 { unsafe { getpid() } }
        #[cfg(not(unix))] fn id() -> i32 { 1 }
        fn main() { println!(\"{}\", id() > 0) }";
    let sandbox = sandbox();
    sandbox.add("portable", source, "", "true\n");
    let report = succeeds(&mut sandbox.tool("bundle-c portable"));
    assert!(report.contains("without its `cfg(unix)` code"), "{report}");
}

#[test]
fn an_error_that_main_returns_takes_few_bytes() {
    let sandbox = sandbox();
    let size = |result: &str, or_fail: &str, end: &str| {
        let source = format!(
            "fn main() {result} {{
                let text = std::io::read_to_string(std::io::stdin()){or_fail};
                let word = text.split(' ').next().ok_or(\"no word\"){or_fail};
                println!(\"{{}}\", word.parse::<i64>(){or_fail} + 1);
                {end}
            }}"
        );
        sandbox.add("returned", &source, "4 ", "5\n");
        succeeds(&mut sandbox.tool("bundle-c returned"));
        sandbox.read("target/submit/returned.c").len()
    };
    let unwrapped = size("", ".unwrap()", "");
    let boxed = size("-> Result<(), Box<dyn std::error::Error>>", "?", "Ok(())");
    assert!(boxed <= unwrapped + 4000, "{boxed} bytes against {unwrapped}");
    let program = compile(GCC[0], &sandbox.path("target/submit/returned.c"), &sandbox);
    assert_eq!(run(&program, b"four").unwrap().code(), Some(1));
}

#[test]
fn only_a_file_that_is_too_large_gets_the_small_sorts() {
    let sandbox = sandbox();
    let body =
        "let mut pairs: Vec<(usize, bool)> = (0..n).map(|i| (i * 7 % n, i % 2 == 0)).collect();
        let mut words: Vec<String> = pairs.iter().map(|it| it.0.to_string()).collect();
        let mut bytes: Vec<u8> = pairs.iter().map(|it| it.0 as u8).collect();
        pairs.sort_by_key(|it| it.1);
        words.sort();
        bytes.sort_unstable();
        println!(\"{} {} {}\", pairs[1].0, words[2], bytes[98])";
    sandbox.add("sorts", &solution(body), "100", "21 10 98\n");
    let report = succeeds(&mut sandbox.tool("bundle-c sorts"));
    assert!(report.contains(SMALLER) && !report.contains("warning"), "{report}");
    assert!(sandbox.read("target/submit/sorts.c").len() < 29_000);
    assert!(!succeeds(&mut sandbox.tool("bundle-c sorts --limit 60000")).contains(SMALLER));
    fails(&mut sandbox.tool("bundle-c sorts --bits 32"), "Try `--bits 64`");
    fails(&mut sandbox.tool("bundle-c sorts --limit 9000"), "in place of each `sort_unstable`");
}

#[test]
fn the_second_std_changes_no_answer_and_no_order_of_growth() {
    let sandbox = sandbox();
    let mut rng = fastrand::Rng::with_seed(0);
    let input = format!("5000 {}", (0..5000).map(|_| rng.u32(..)).join(" "));
    sandbox.copy("tools/c-bundler/tests/c/programs/ties.rs", "src/bin/ties.rs");
    let expected = run(&native(&sandbox.workspace(), "ties"), input.as_bytes()).unwrap().stdout;
    assert!(expected.contains("true") && !expected.contains("false"), "{expected}");
    sandbox.case("ties", &input, &expected);
    assert!(!succeeds(&mut sandbox.tool("bundle-c ties --limit 90000")).contains(SMALLER));
    let limit = sandbox.read("target/submit/ties.c").len();
    let report = succeeds(&mut sandbox.tool(&format!("bundle-c ties --limit {limit}")));
    assert!(report.contains(SMALLER), "{report}");
    assert!(!sandbox.read("target/submit/ties.c").contains("c-std"), "it holds a local path");
}

#[test]
fn the_date_gives_a_seed_and_moves_on() {
    let source = "use std::time::{Duration, SystemTime, UNIX_EPOCH};
        fn main() {
            let start = SystemTime::now();
            let age = start.duration_since(UNIX_EPOCH).unwrap();
            while start.elapsed().unwrap() < Duration::from_millis(20) {}
            let later = SystemTime::UNIX_EPOCH.elapsed().unwrap();
            let is_future = (start + Duration::from_secs(9999)).elapsed().is_err();
            println!(\"{} {} {is_future}\", age.as_secs() > 1 << 30, later > age)
        }";
    let sandbox = sandbox();
    sandbox.add("dated", source, "", "true true true\n");
    for bits in [64, 32] {
        succeeds(&mut sandbox.tool(&format!("bundle-c dated --bits {bits}")));
    }
}

#[test]
fn usize_is_blamed_only_at_32_bits() {
    let sandbox = sandbox();
    sandbox.add("blamed", &solution("println!(\"{}\", n * n)"), "1000000", "1000000000000\n");
    succeeds(&mut sandbox.tool("bundle-c blamed"));
    fails(&mut sandbox.tool("bundle-c blamed --bits 32"), "`usize` has only 32 bits");
}

#[test]
fn the_largest_input_and_the_limits_hold_for_c() {
    let sandbox = sandbox();
    sandbox.add("square", &solution("println!(\"{}\", n * n)"), "3", "9\n");
    sandbox.write("cases/square/max.in", "1000000");
    sandbox.write("cases/square/judge.toml", "largest = 'max.in'");
    succeeds(&mut sandbox.tool("bundle-c square"));
    fails(&mut sandbox.tool("bundle-c square --bits 32"), "max.in: the file differs");

    let fills = "println!(\"{}\", std::hint::black_box(vec![1u8; n << 20]).len() >> 20)";
    sandbox.add("fills", &solution(fills), "100", "100\n");
    fails(&mut sandbox.tool("bundle-c fills"), "65536 KB\nThat is the usual limit");
    let report = succeeds(&mut sandbox.tool("bundle-c fills --unchecked"));
    assert!(report.contains("warning: cases/fills/a.in: memory limit exceeded"), "{report}");
    sandbox.write("cases/fills/judge.toml", "memory_limit = '256 MB'\ntime_limit = '99 s'");
    succeeds(&mut sandbox.tool("bundle-c fills"));
}

/// Returns the command `bundle-c` with a C compiler for which `-m32` does not work.
fn without_m32(sandbox: &Sandbox, arguments: &str) -> Command {
    sandbox.write("cc64.sh", "case \"$*\" in *-m32*) exit 1;; esac; exec gcc \"$@\"");
    let mut command = sandbox.tool(&format!("bundle-c {arguments}"));
    command.env("CC", format!("sh {}", sandbox.path("cc64.sh").display()));
    command
}

#[test]
fn the_check_is_that_of_a_32_bit_judge_or_says_otherwise() {
    let sandbox = sandbox();
    let reserves = "println!(\"{}\", std::hint::black_box(vec![0u8; n << 20]).len() >> 20)";
    let with = |megabytes: &str, settings: &str| {
        sandbox.add("reserves", &solution(reserves), megabytes, megabytes);
        sandbox.write("cases/reserves/judge.toml", settings);
        sandbox.tool("bundle-c reserves")
    };
    assert!(succeeds(&mut with("400", "")).ends_with("1 case passed\n"));
    for arguments in ["reserves", "reserves --unchecked"] {
        let report = succeeds(&mut without_m32(&sandbox, arguments));
        assert!(report.contains("timed in 64 bits") && report.contains("gcc-multilib"), "{report}");
    }
    with("200", "");
    succeeds(&mut without_m32(&sandbox, "reserves --bits 32"));

    let refusal = "cannot count on a huge block";
    fails(&mut with("800", "memory_limit = '256 MB'"), refusal);
    fails(&mut without_m32(&sandbox, "reserves"), refusal);
    assert!(!sandbox.path("target/submit/reserves.c").exists());
    succeeds(&mut sandbox.tool("bundle-c reserves --unchecked"));
    succeeds(&mut with("800", "memory_limit = '512 MB'"));
}

/// A header stands in for the cost of not optimising, so the load cannot change the result. With
/// it, a program either never ends or does almost nothing.
#[test]
fn a_file_that_is_too_slow_without_optimisation_gets_the_pragma_or_is_refused() {
    let sandbox = sandbox();
    sandbox.add("timed", &solution(PRINTS_N), "1", "1\n");
    let slow_if = |condition: &str| {
        // The program that probes the compiler has no input, and must end.
        let header = format!(
            "#define _XOPEN_SOURCE 600\n#include <unistd.h>\n\
             __attribute__((constructor)) static void compute(void) {{\n#if {condition}\n\
             while (lseek(0, 0, SEEK_END) > 0);\n#endif\n}}"
        );
        sandbox.write("timed.h", &header);
        let mut command = sandbox.tool("bundle-c timed");
        command.env("CC", format!("gcc -include {}", sandbox.path("timed.h").display()));
        command
    };
    let pragma = "#pragma GCC optimize(\"O1\")";
    assert!(succeeds(&mut slow_if("!defined __OPTIMIZE__")).contains(pragma));
    assert!(sandbox.read("target/submit/timed.c").starts_with(pragma));
    succeeds(&mut slow_if("0"));
    assert!(!sandbox.read("target/submit/timed.c").contains("#pragma"));
    fails(&mut slow_if("1"), "time limit exceeded");
    assert!(!sandbox.path("target/submit/timed.c").exists());
}

#[test]
fn only_recursion_through_a_pointer_needs_the_judges_stack() {
    let sandbox = sandbox();
    sandbox.add("deep", programs::DEEP, "3", "3\n");
    sandbox.write("cases/deep/max.in", "20000");
    sandbox.write("cases/deep/judge.toml", "largest = 'max.in'\nmemory_limit = '256 MB'");
    let report = succeeds(&mut sandbox.tool("bundle-c deep"));
    assert!(report.contains("the largest input passed") && !report.contains("stack"), "{report}");

    let source = "use std::hint::black_box;
        fn depth(n: u32) -> u32 {
            if n == 0 { 0 } else { black_box(black_box(depth as fn(u32) -> u32)(n - 1)) + 1 }
        }
        fn main() { proconio::input! { n: u32 } println!(\"{}\", depth(n)) }";
    sandbox.add("pointer", source, "50000", "50000\n");
    fails(&mut sandbox.tool("bundle-c pointer"), "Write it as a plain `fn`");
    succeeds(&mut sandbox.tool("bundle-c pointer --unchecked"));
}

#[test]
fn a_file_has_the_judges_names() {
    let sandbox = sandbox();
    let body = format!("#[cfg(not(ONLINE_JUDGE))] let _ = std::fs::read(\"local\"); {PRINTS_N}");
    sandbox.add("named", &solution(&body), "1", "1\n");
    succeeds(&mut sandbox.tool("bundle-c named"));
}

#[test]
fn a_file_that_differs_from_the_binary_is_never_written() {
    let sandbox = sandbox();
    let source = "fn main() { println!(\"{}\", cfg!(target_family = \"wasm\")) }";
    for (expected, option) in [("false\n", ""), ("neither\n", " --unchecked")] {
        sandbox.add("differs", source, "", expected);
        let mut command = sandbox.tool(&format!("bundle-c differs{option}"));
        let message = fails(&mut command, "the file differs from the judge's build");
        assert!(message.contains("what differs in C") && !message.contains("usize"), "{message}");
        assert!(!sandbox.path("target/submit/differs.c").exists());
    }
    sandbox.write("src/bin/differs.rs", "fn main() { println!(\"the same\") }");
    let report = succeeds(&mut sandbox.tool("bundle-c differs --unchecked"));
    assert!(report.contains("agrees with the solution on 1 case"), "{report}");
}

/// Cargo compares time stamps, so it would not notice the change when a solution is replaced by a
/// file with an older time stamp.
#[test]
fn an_older_file_moved_over_a_solution_is_the_one_translated() {
    let sandbox = sandbox();
    sandbox.add("moved", &solution(PRINTS_N), "1", "1\n");
    succeeds(&mut sandbox.tool("bundle-c moved"));
    sandbox.add("moved", &solution("println!(\"older {n}\")"), "1", "older 1\n");
    let file = File::open(sandbox.path("src/bin/moved.rs")).unwrap();
    file.set_modified(SystemTime::UNIX_EPOCH + std::time::Duration::from_secs(1 << 30)).unwrap();
    succeeds(&mut sandbox.tool("bundle-c moved"));
    assert!(sandbox.read("target/submit/moved.c").contains("older "));
}

#[test]
fn a_solution_may_include_files() {
    let sandbox = sandbox();
    sandbox.write("src/bin/beside.txt", "beside it\n");
    sandbox.write("top.txt", "at the top\n");
    let source = r#"extern crate proconio;
        const TOP: &str = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/top.txt"));
        fn main() { print!("{}{TOP}", include_str!("beside.txt")) }"#;
    sandbox.add("includes", source, "", "beside it\nat the top\n");
    succeeds(&mut sandbox.tool("bundle-c includes"));
}

#[test]
fn a_file_has_the_notices_of_the_code_that_it_holds() {
    let [libm, cbrt, sun, unicode] =
        ["Jorge Aparicio", "Alexei Sibidanov", "Sun Microsystems", "Unicode, Inc."];
    let sandbox = sandbox();
    let programs: [(&str, &[&str]); 6] = [
        ("(x.sin() + x.exp2() + (x as f32).ln() as f64) as u8", &[]),
        ("x.hypot(3.0) as u8", &[libm]),
        ("x.cbrt() as u8", &[libm, cbrt]),
        ("(x as f32).log2() as u8", &[libm, sun]),
        ("letter.is_whitespace() as u8 + 4", &[unicode]),
        ("letter.to_uppercase().len() + letter.to_lowercase().len()", &[unicode]),
    ];
    for ((expression, expected), bits) in iproduct!(programs, [64, 32]) {
        let source = format!(
            "fn main() {{ let (x, letter) = std::hint::black_box((4f64, 'é'));
                let _ = std::hint::black_box({expression}); println!(\"1\") }}"
        );
        sandbox.add("noticed", &source, "", "1\n");
        succeeds(&mut sandbox.tool(&format!("bundle-c noticed --bits {bits} --limit 99999")));
        let text = sandbox.read("target/submit/noticed.c");
        let found = [libm, cbrt, sun, unicode].into_iter().filter(|owner| text.contains(owner));
        assert_eq!(found.collect::<Vec<_>>(), expected, "{bits} bits, {expression}");
    }
}

#[test]
fn a_users_function_with_a_name_from_math_h_keeps_its_code() {
    let source = r#"#[no_mangle] extern "C" fn tanh(x: f64) -> f64 { x + 40.0 }
        fn main() { println!("{}", std::hint::black_box(tanh as extern "C" fn(_) -> _)(2.0) as u8) }"#;
    let sandbox = sandbox();
    sandbox.add("namesake", source, "", "42\n");
    succeeds(&mut sandbox.tool("bundle-c namesake"));
}

#[test]
fn a_file_that_does_not_compile_is_the_bundlers_fault() {
    let sandbox = sandbox();
    sandbox.add("broken", &solution(PRINTS_N), "1", "1\n");
    // The C compiler works, but this macro breaks each function of the file.
    let mut command = sandbox.tool("bundle-c broken");
    sandbox.write("broken.h", "#include <stdio.h>\n#include <errno.h>\n#define goto @\n");
    command.env("CC", format!("gcc -include {}", sandbox.path("broken.h").display()));
    let message = fails(&mut command, "broken: this is the bundler's fault");
    assert_eq!(message.matches(" error: ").count(), 1, "{message}");
}

#[test]
fn an_unused_import_costs_nothing_beside_a_procedural_macro() {
    let sandbox = with_target(fresh(), "c-macro");
    sandbox.write("Cargo.toml", &(sandbox.read("Cargo.toml") + "\n[dependencies]\n"));
    let source = "use proc_macro::TokenStream as T;
        #[proc_macro_attribute] pub fn same(_: T, item: T) -> T { item }";
    sandbox.add_crate("magic", source);
    sandbox
        .write("magic/Cargo.toml", &(sandbox.read("magic/Cargo.toml") + "lib.proc-macro = true"));
    sandbox.add_crate("native", "#[cfg(target_family = \"wasm\")] compile_error!(\"no\");");
    let source = "use native::*; #[magic::same] fn main() { println!(\"1\") }";
    sandbox.add("p", source, "", "1\n");
    succeeds(&mut sandbox.tool("bundle-c p"));
    sandbox.write("src/bin/p.rs", &format!("{source} #[cfg(windows)] fn other() {{}}"));
    fails(
        &mut sandbox.tool("bundle-c p"),
        "native::*. They stay because the solution has `cfg(windows)`",
    );
}

#[test]
fn a_users_release_profile_makes_no_difference() {
    let sandbox = sandbox();
    sandbox.add("profiled", &solution("println!(\"{}\", n * n)"), "3", "9\n");
    succeeds(&mut sandbox.tool("bundle-c profiled"));
    let plain = sandbox.read("target/submit/profiled.c");
    let mut command = sandbox.tool("bundle-c profiled");
    for setting in "STRIP=true OPT_LEVEL=3 LTO=off OVERFLOW_CHECKS=true DEBUG=true".split(' ') {
        let (key, value) = setting.split_once('=').unwrap();
        command.env(format!("CARGO_PROFILE_RELEASE_{key}"), value);
    }
    succeeds(&mut command);
    assert!(plain == sandbox.read("target/submit/profiled.c"));
}

/// A workspace of edition 2024 with nothing built, with no crates, and with the solution `width`.
fn fresh() -> Sandbox {
    let manifest = "package = { name = 'poj-games', version = '0.1.0', edition = '2024' }";
    let sandbox = Sandbox::bare(manifest);
    sandbox.add("width", "fn main() { println!(\"{}\", usize::BITS >= 32) }", "1", "true\n");
    sandbox
}

#[test]
fn rand_works_with_a_seed() {
    let sandbox = with_target(fresh(), "c-rand");
    // These two versions of rand use different versions of getrandom.
    for (version, draw, unseeded) in
        [("0.8", "gen_range", "thread_rng()"), ("0.9", "random_range", "rng()")]
    {
        succeeds(sandbox.workspace().cargo().args(["add", &format!("rand@{version}")]));
        let with = |rng: &str| {
            let body = format!("println!(\"{{}}\", rand::{rng}.{draw}(0..1000) < 1000)");
            // rand brings in libc, which cannot have `cfg(unix)`. The solution must still have it.
            format!("use rand::prelude::*; fn main() {{ const {{ assert!(cfg!(unix)) }} {body} }}")
        };
        sandbox.add("drawn", &with(unseeded), "", "true\n");
        fails(&mut sandbox.tool("bundle-c drawn"), "`StdRng::seed_from_u64(1)`");
        sandbox.write("src/bin/drawn.rs", &with("rngs::StdRng::seed_from_u64(1)"));
        succeeds(&mut sandbox.tool("bundle-c drawn"));
    }
}

#[test]
fn std_is_built_once_wherever_cargo_keeps_its_files() {
    let sandbox = fresh();
    fs::create_dir(sandbox.path("linked")).unwrap();
    symlink("linked", sandbox.path("target")).unwrap();
    let mut command = sandbox.tool("bundle-c width");
    command.env("RUSTC_BOOTSTRAP", "1").env("CARGO_UNSTABLE_BUILD_DIR_NEW_LAYOUT", "true");
    command.env("CARGO_BUILD_BUILD_DIR", sandbox.path("elsewhere"));
    let first = succeeds(&mut command);
    assert!(first.matches("Building std").count() == 1 && !first.contains("warning"), "{first}");
    let second = succeeds(sandbox.tool("bundle-c width").env_remove("RUSTC_BOOTSTRAP"));
    assert!(second.starts_with("target/submit/width.c: "), "{second}");
}

#[test]
fn without_std_for_64_bits_the_user_must_ask_for_32() {
    let sandbox = fresh();
    // Returns a command whose rustc is a script that runs this `line` of shell first.
    let with = |line: &str, arguments: &str| {
        sandbox.write("rustc", &format!("#!/bin/sh\n{line}\nexec rustc \"$@\"\n"));
        succeeds(Command::new("chmod").arg("+x").arg(sandbox.path("rustc")));
        let mut command = sandbox.tool(arguments);
        command.env("RUSTC", sandbox.path("rustc"));
        command
    };
    let no_source = "[ \"$*\" = '--print sysroot' ] && exec pwd";
    let no_core = "case \"$*\" in *'--crate-name core '*) echo too new >&2; exit 1;; esac";
    for (fault, cause) in [(no_source, "rustup component add rust-src"), (no_core, "too new")] {
        let message = fails(&mut with(fault, "bundle-c"), cause);
        assert!(message.contains("ask for `--bits 32`"), "{message}");
        assert!(!sandbox.path("target/submit/width.c").exists());
    }
    assert!(!succeeds(&mut with(no_source, "bundle-c --bits 32")).contains("warning"));

    let no_target = "case \"$*\" in *libdir*wasm32*) exec echo none;; esac";
    fails(&mut with(no_target, "bundle-c --bits 32"), "rustup target add wasm32-unknown-unknown");
}
