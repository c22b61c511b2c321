//! The tests of `just test-c`. They compile the C files with strict 32-bit compilers, and compare
//! the programs with the native binaries.

mod building;
mod differential;

use itertools::{iproduct, Itertools};
use runner::judging::builds::Builds;
use runner::{run, Workspace};
use std::fs;
#[cfg(unix)]
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::{Arc, Mutex, Weak};
use test_kit::{fails, programs, real, succeeds, Sandbox};

test_kit::define_tool!();

const STRICT: &str = "-pedantic-errors -Wno-long-long";
const GCC: [&str; 4] = [
    "gcc -m32 -std=c89 -O0",
    "gcc -m32 -std=c89 -O2",
    "gcc -m32 -std=c99 -O2",
    "g++ -m32 -std=c++98 -O2 -x c++",
];
const SANITIZED: &str = "gcc -O1 -fsanitize=undefined -fno-sanitize-recover";
const MINGW: [&str; 3] = [
    "i686-w64-mingw32-gcc -std=c89",
    "i686-w64-mingw32-gcc -std=c99",
    "i686-w64-mingw32-g++ -std=c++98 -x c++",
];

/// Returns the workspace that all running tests share, so each test must give its solutions unique
/// names. The target folder is kept between runs, so that std and the crates are not built again.
fn sandbox() -> Arc<Sandbox> {
    static SHARED: Mutex<Weak<Sandbox>> = Mutex::new(Weak::new());
    let mut shared = SHARED.lock().unwrap();
    shared.upgrade().unwrap_or_else(|| {
        let sandbox = Arc::new(with_target(Sandbox::new(), "c"));
        sandbox.add_crate("toolbox", include_str!("programs/library.rs.in"));
        let manifest = sandbox.read("toolbox/Cargo.toml");
        sandbox.write("toolbox/Cargo.toml", &manifest.replace("2021", "2024"));
        // No solution names these crates, so they must cause no error.
        sandbox.add_awkward_dependencies();
        sandbox.write("src/bin/first.rs", "fn main() {}");
        // The library is compiled now, so that no test replaces it while another one reads it.
        Builds::of(&sandbox.workspace(), &["first".to_owned()]).unwrap();
        *shared = Arc::downgrade(&sandbox);
        sandbox
    })
}

/// Gives a workspace a target folder of this name that is kept between runs. The std for wasm is
/// shared with the real workspace.
fn with_target(sandbox: Sandbox, name: &str) -> Sandbox {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let std = real().root.join("target/c-std");
    [&target, &std].into_iter().try_for_each(fs::create_dir_all).unwrap();
    let _ = symlink(std, target.join("c-std"));
    symlink(target, sandbox.path("target")).unwrap();
    sandbox
}

/// This function stands in for Unix's `symlink`, so that the tests compile on Windows. Nearly every
/// test makes a symbolic link first, so on Windows those tests fail here.
#[cfg(not(unix))]
fn symlink(_original: impl AsRef<Path>, _link: impl AsRef<Path>) -> std::io::Result<()> {
    panic!("`just test-c` needs Unix, for its links, sockets and shell scripts; on Windows use WSL")
}

fn compile(compiler: &str, source: &Path, folder: &Sandbox) -> PathBuf {
    let program = folder.path("").join(source.file_name().unwrap()).with_extension("exe");
    let strict = STRICT.split(' ').filter(|_| compiler != "tcc");
    let words = compiler.split(' ').chain(strict).collect_vec();
    succeeds(
        Command::new(words[0]).args(&words[1..]).arg(source).arg("-o").arg(&program).arg("-lm"),
    );
    program
}

fn native(workspace: &Workspace, problem: &str) -> PathBuf {
    workspace.build(problem, &[]).unwrap()
}

/// Returns the source of a solution whose `main` reads `n` and then runs `body`.
fn solution(body: &str) -> String {
    format!("fn main() {{ proconio::input! {{ n: usize }} {body} }}")
}

/// Translates the solution `source` to C, compiles it, and returns the path of the program. The
/// file is compared with the solution only on the input `0`.
fn in_c(sandbox: &Sandbox, name: &str, source: &str) -> PathBuf {
    sandbox.add(name, source, "0", "");
    succeeds(&mut sandbox.tool(&format!("bundle-c {name} --unchecked --limit 99999")));
    compile(GCC[0], &sandbox.path(&format!("target/submit/{name}.c")), sandbox)
}

#[test]
fn every_solution_under_every_compiler() {
    every_solution(32, &MINGW[..1], &GCC[..1]);
    every_solution(64, &MINGW, &GCC);
}

fn every_solution(bits: u32, for_windows: &[&str], for_here: &[&str]) {
    let (workspace, folder) = (real(), Sandbox::empty());
    let readme = fs::read_to_string(workspace.root.join("README.md")).unwrap();
    let mut ours = workspace.problems().unwrap();
    ours.retain(|problem| readme.contains(&format!("(src/bin/{problem}.rs)")));
    assert!(ours.len() >= 20);
    for problem in ours {
        let report = succeeds(&mut workspace.tool(&format!("bundle-c {problem} --bits {bits}")));
        assert!(report.contains(" of 30000 bytes, ") && report.contains(" passed"), "{report}");
        let source = workspace.root.join(format!("target/submit/{problem}.c"));
        let text = fs::read_to_string(&source).unwrap();
        let origin = workspace.relative(&workspace.source(&problem));
        assert!(text.is_ascii() && text.lines().nth(1).unwrap().contains(&origin), "{problem}");
        let size = text.replace('\n', "\r\n").len();
        assert!(size <= 29_000 && !text.contains("#pragma"), "{problem} has {size} bytes");
        assert!(text.lines().all(|line| line.len() <= 509), "{problem}");
        for compiler in for_windows {
            compile(compiler, &source, &folder);
        }
        let (cases, native) = (workspace.cases(&problem).unwrap(), native(&workspace, &problem));
        for compiler in for_here {
            let program = compile(compiler, &source, &folder);
            for case in &cases {
                case.check(&program).unwrap();
                let input = case.input().unwrap();
                let (half, most) = (&input[..input.len() / 2], &input[..input.len() * 3 / 4]);
                let wide = [0xFF, 0xFE]
                    .into_iter()
                    .chain(input.iter().flat_map(|&byte| [byte, 0]))
                    .collect();
                let spoilt = [&b" x"[..], b" \xff", b" 99999999999", " 石".as_bytes()]
                    .map(|tail| [most, tail].concat());
                for input in spoilt.into_iter().chain([half.to_vec(), wide, input.repeat(2)]) {
                    let runs = [&program, &native].map(|program| run(program, &input).unwrap());
                    assert_eq!(
                        runs[0],
                        runs[1],
                        "{problem} on {:?}",
                        String::from_utf8_lossy(&input)
                    );
                }
            }
        }
    }
}

#[test]
fn arithmetic_calls_and_memory_growth_agree_with_native_rust() {
    let sandbox = sandbox();
    sandbox.add("a", include_str!("../../../tests/src/programs/arithmetic.rs"), "", "0 {} []\n");
    fails(&mut sandbox.tool("bundle-c a"), "is over the limit of 30000");
    assert!(!sandbox.path("target/submit/a.c").exists());
    succeeds(&mut sandbox.tool("bundle-c a --limit 999999"));
    let powers = [0, 3, 5, 6, 7, 15, 31, 32, 63].map(|bits| 1i64 << bits);
    let edges = powers.into_iter().flat_map(|n| [n, n.wrapping_sub(1), n.wrapping_neg()]);
    let input = iproduct!(edges.clone(), edges).map(|(a, b)| format!("{a} {b}\n")).join("");
    let expected = run(&native(&sandbox.workspace(), "a"), input.as_bytes()).unwrap();
    assert_eq!((expected.code(), expected.stdout.lines().count()), (Some(0), 27 * 27 * 11 + 1));
    // tcc does not define `__GNUC__`, so it compiles the parts of the file that are meant for VC++.
    for compiler in GCC.into_iter().chain([SANITIZED, "tcc"]) {
        let program = compile(compiler, &sandbox.path("target/submit/a.c"), &sandbox);
        let found = run(&program, input.as_bytes()).unwrap();
        assert_eq!((found.code(), found.stderr.as_str()), (Some(0), ""), "{compiler}");
        found
            .stdout
            .lines()
            .zip_eq(expected.stdout.lines())
            .for_each(|(c, rust)| assert_eq!(c, rust, "{compiler}"));
    }
}

#[test]
fn other_peoples_programs_beside_crates_that_they_do_not_name() {
    let sandbox = sandbox();
    for name in programs::PROGRAMS.map(|program| programs::add(&sandbox, program)) {
        let report = succeeds(&mut sandbox.tool(&format!("bundle-c {name} --limit 999999")));
        assert!(report.contains("1 case passed"), "{report}");
    }
    let program = compile(GCC[3], &sandbox.path("target/submit/streams.c"), &sandbox);
    let said = run(&program, programs::PROGRAMS[1].1.as_bytes()).unwrap().stderr;
    assert!(said.starts_with("read 3\n[line ") && said.ends_with("] count * 2 = 6\n"), "{said}");
}

#[test]
fn each_way_to_end_keeps_what_was_printed_and_says_why() {
    let source = "use std::{hint::black_box, io::Write};
        fn plain(n: u64) -> u64 { if n == 0 { 0 } else { black_box(plain(n + 1)) + 1 } }
        fn roomy(n: u32) -> u32 { black_box([n; 99])[7] + if n == 0 { 0 } else { roomy(n + 1) } }
        #[inline(never)] fn ping(n: u64) -> u64 { if n == 0 { 0 } else { black_box(pong(n + 1)) + 1 } }
        #[inline(never)] fn pong(n: u64) -> u64 { black_box(ping(n + 2)) * 3 }
        fn pointed(n: u64) -> u64 { black_box(pointed as fn(u64) -> u64)(n + 1) / 3 + n }
        fn main() {
            let mut judge = poj_games::judge::Judge::open();
            proconio::input! { from &mut judge, n: usize }
            if n == 0 { return }
            let mut out = std::io::BufWriter::new(std::io::stdout().lock());
            print!(\"a\");
            write!(out, \"b\").unwrap();
            judge.answer(\"c\");
            match n {
                1 => std::process::exit(7),
                2 => panic!(),
                3 => println!(\"{}\", [1, 2][n]),
                4 => println!(\"{}\", 1 / (n - 4)),
                5 => println!(\"{}\", plain(1)),
                6 => println!(\"{}\", roomy(1)),
                7 => drop(black_box(vec![1u8; n << 30])),
                8 => drop(black_box(vec![1u64; n << 59])),
                9 => drop(black_box(&mut [[n; 1001]; 1001])),
                11 => println!(\"{}\", ping(1)),
                12 => println!(\"{}\", pointed(1)),
                _ => assert!(std::time::Instant::now().elapsed().as_secs() < 100),
            }
        }";
    let sandbox = sandbox();
    let program = in_c(&sandbox, "endings", source);
    for (inputs, status, said) in [
        ("1", 7, ""),
        ("2 3 4", 101, "error: the program panicked\n"),
        ("5 6 11", 101, "error: the stack overflowed\n"),
        ("12", 101, "error: the stack overflowed, or unsafe code went astray\n"),
        ("7 8", 101, "error: out of memory\n"),
        ("9 10", 0, ""),
    ] {
        for input in inputs.split(' ') {
            let run = run(&program, input.as_bytes()).unwrap();
            assert_eq!(
                (run.code(), &*run.stdout, &*run.stderr),
                (Some(status), "abc\n", said),
                "{input}"
            );
        }
    }
}

/// The four hash tables compile to long functions that are nearly the same, so the file gets long
/// macros.
#[test]
fn a_macro_may_be_longer_than_a_line() {
    let body = "use std::collections::{HashMap, HashSet};
        let (mut a, mut b) = (HashMap::new(), HashMap::new());
        let (mut c, mut d) = (HashSet::new(), HashSet::new());
        for x in 0..n as i64 {
            let _ = (a.insert(x, x), b.insert(x as u64, x), c.insert((x, x)), d.insert((x as u64, 1u64)));
        }
        if n > 0 { println!(\"{}\", a.len() + b.len() + c.len() + d.len()) }";
    let sandbox = sandbox();
    let program = in_c(&sandbox, "tables", &solution(body));
    assert!(sandbox.read("target/submit/tables.c").contains(" \\\n"));
    assert_eq!(run(&program, b"100").unwrap().stdout, "400\n");
}

/// The program's stdout is a datagram socket. Each write arrives there as a separate message, so
/// the test can count the writes.
#[test]
#[cfg(unix)]
fn many_lines_take_few_writes() {
    use std::os::{fd::OwnedFd, unix::net::UnixDatagram};
    let sandbox = sandbox();
    let program = in_c(&sandbox, "lines", &solution("for i in 0..n { println!(\"{}\", i % 10) }"));
    sandbox.write("input", "200000");
    let (ours, theirs) = UnixDatagram::pair().unwrap();
    ours.set_read_timeout(Some(std::time::Duration::from_secs(30))).unwrap();
    let input = fs::File::open(sandbox.path("input")).unwrap();
    let mut child =
        Command::new(program).stdin(input).stdout(OwnedFd::from(theirs)).spawn().unwrap();
    let (mut bytes, mut writes) = (0, 0);
    while bytes < 400_000 {
        (bytes, writes) = (bytes + ours.recv(&mut [0; 1 << 17]).unwrap(), writes + 1);
    }
    assert!(child.wait().unwrap().success() && writes < 100, "{writes} writes");
}

#[test]
fn only_a_last_ctrl_z_ends_the_input() {
    let sandbox = sandbox();
    let source = "fn main() { use std::io::Read;
        std::io::stdin().lock().bytes().flatten().filter(|&it| it < 32).for_each(|it| print!(\"{it} \")) }";
    let program = in_c(&sandbox, "bytes", source);
    // The program reads 8192 bytes at a time.
    let block = "x".repeat(8191);
    for (input, expected) in [
        ("1 2\r\n\x1a".to_owned(), "13 10 "),
        ("\x1a".to_owned(), ""),
        ("\x1a\n".to_owned(), "26 10 "),
        ("\0\x1a".to_owned(), "0 26 "),
        (format!("{block}\x1a\t"), "26 9 "),
        (format!("{block}\x1a\x1a"), "26 "),
    ] {
        let run = run(&program, input.as_bytes()).unwrap();
        assert_eq!((run.code(), &*run.stdout), (Some(0), expected));
    }
}

/// The interactor sends a line only after the solution has answered the previous line.
#[test]
fn an_interactive_solution_works() {
    let interactor = "fn main() { let mut answers = std::io::stdin().lines();
        for n in [1, 21, 500] {
            println!(\"{n}\");
            if answers.next().unwrap().unwrap() != (2 * n).to_string() { std::process::exit(1) } }
        println!(\"0\") }";
    let sandbox = sandbox();
    sandbox.write("cases/dialogue/judge.toml", "interactor = 'play.rs'");
    sandbox.write("cases/dialogue/play.rs", interactor);
    sandbox.write("cases/dialogue/a.in", "");
    let source = "use std::io::Write;
        fn main() {
            let mut line = String::new();
            std::io::stdin().read_line(&mut line).unwrap();
            println!(\"{}\", 2 * line.trim().parse::<u64>().unwrap());
            proconio::input! { n: u64 }
            let mut out = std::io::BufWriter::new(std::io::stdout());
            writeln!(out, \"{}\", 2 * n).and_then(|()| out.flush()).unwrap();
            let mut judge = poj_games::judge::Judge::open();
            loop {
                proconio::input! { from &mut judge, n: u64 }
                if n == 0 { break }
                judge.answer((2 * n).to_string());
            }
        }";
    sandbox.write("src/bin/dialogue.rs", source);
    // `just test` refuses `println!` beside `answer`. Here the interactor still gives its verdict.
    let report = succeeds(&mut sandbox.tool("bundle-c dialogue --unchecked"));
    assert!(
        report.contains("agrees with the solution on 1 case") && !report.contains("warning"),
        "{report}"
    );
}
