//! `just test-c`: the C files under strict 32-bit compilers, and against the native binaries.

mod programs;
mod sandbox;

use itertools::{iproduct, Itertools};
use referee::{run, Workspace};
use sandbox::{fails, real, succeeds, xtask_in, Sandbox};
use std::os::{fd::OwnedFd, unix::net::UnixDatagram};
use std::path::{Path, PathBuf};
use std::process::Command;

const STRICT: &str = "-pedantic-errors -Wno-long-long";
const GCC: [&str; 4] = [
    "gcc -m32 -std=c89 -O0",
    "gcc -m32 -std=c89 -O2",
    "gcc -m32 -std=c99 -O1",
    "g++ -m32 -std=c++98 -O2 -x c++",
];
const MINGW: [&str; 3] = [
    "i686-w64-mingw32-gcc -std=c89",
    "i686-w64-mingw32-gcc -std=c99",
    "i686-w64-mingw32-g++ -std=c++98 -x c++",
];

fn compile(compiler: &str, source: &Path, folder: &Sandbox) -> PathBuf {
    let program = folder.path("program.exe");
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

/// A solution whose `main` reads `n` and then does this.
fn solution(body: &str) -> String {
    format!("fn main() {{ proconio::input! {{ n: usize }} {body} }}")
}

/// The C program of a solution that prints nothing for 0.
fn in_c(sandbox: &Sandbox, source: &str) -> PathBuf {
    sandbox.add("p", source, "0", "");
    succeeds(&mut sandbox.xtask("bundle-c p"));
    compile(GCC[0], &sandbox.path("target/submit/p.c"), sandbox)
}

#[test]
fn every_solution_under_every_compiler() {
    let (workspace, folder) = (real(), Sandbox::empty());
    let readme = std::fs::read_to_string(workspace.root.join("README.md")).unwrap();
    let mut ours = workspace.problems().unwrap();
    ours.retain(|problem| readme.contains(&format!("(src/bin/{problem}.rs)")));
    assert!(ours.len() >= 20);
    for problem in ours {
        let report = succeeds(&mut xtask_in(&workspace.root, &format!("bundle-c {problem}")));
        assert!(report.ends_with("passed\n"), "{report}");
        let source = workspace.root.join(format!("target/submit/{problem}.c"));
        let text = std::fs::read_to_string(&source).unwrap();
        let origin = workspace.relative(&workspace.source(&problem));
        assert!(text.is_ascii() && text.lines().nth(1).unwrap().contains(&origin), "{problem}");
        let size = text.replace('\n', "\r\n").len();
        assert!(size <= 29_000 && !text.contains("#pragma"), "{problem} has {size} bytes");
        assert!(text.lines().all(|line| line.len() <= 509), "{problem}");
        for compiler in MINGW {
            compile(compiler, &source, &folder);
        }
        let (cases, native) = (workspace.cases(&problem).unwrap(), native(&workspace, &problem));
        for compiler in GCC {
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
    let sandbox = Sandbox::new();
    sandbox.add("a", include_str!("programs/arithmetic.rs"), "", "0 {} []\n");
    let report = succeeds(&mut sandbox.xtask("bundle-c a --limit 200000"));
    assert!(report.contains("no file so large is known to pass on POJ"), "{report}");
    let powers = [0, 3, 5, 6, 7, 15, 31, 32, 63].map(|bits| 1i64 << bits);
    let edges = powers.into_iter().flat_map(|n| [n, n.wrapping_sub(1), n.wrapping_neg()]);
    let input = iproduct!(edges.clone(), edges).map(|(a, b)| format!("{a} {b}\n")).join("");
    let expected =
        run(&native(&Workspace { root: sandbox.path("") }, "a"), input.as_bytes()).unwrap();
    assert_eq!((expected.code(), expected.stdout.lines().count()), (Some(0), 27 * 27 * 11 + 1));
    let sanitized = "gcc -O1 -fsanitize=undefined -fno-sanitize-recover";
    // Without __GNUC__ the file takes the paths meant for VC++.
    for compiler in GCC.into_iter().chain([sanitized, "tcc"]) {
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
    let sandbox = Sandbox::new();
    sandbox.add_awkward_dependencies();
    let names = programs::PROGRAMS.map(|program| programs::add(&sandbox, program));
    let report = succeeds(&mut sandbox.xtask("bundle-c --limit 200000"));
    assert_eq!(report.matches("1 case passed").count(), names.len(), "{report}");
    let program = compile(GCC[3], &sandbox.path("target/submit/streams.c"), &sandbox);
    let said = run(&program, programs::PROGRAMS[1].1.as_bytes()).unwrap().stderr;
    assert!(said.starts_with("read 3\n[line ") && said.ends_with("] count * 2 = 6\n"), "{said}");
}

#[test]
fn each_way_to_end_keeps_what_was_printed_and_says_why() {
    let source = "use std::{hint::black_box, io::Write};
        fn plain(n: u64) -> u64 { if n == 0 { 0 } else { black_box(plain(n + 1)) + 1 } }
        fn roomy(n: u32) -> u32 { black_box([n; 99])[7] + if n == 0 { 0 } else { roomy(n + 1) } }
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
                7 => drop(black_box(vec![1u8; n << 28])),
                8 => drop(black_box(vec![1u64; n << 27])),
                9 => drop(black_box(&mut [[n; 1001]; 1001])),
                _ => assert!(std::time::Instant::now().elapsed().as_secs() < 100),
            }
        }";
    let sandbox = Sandbox::new();
    let program = in_c(&sandbox, source);
    for (inputs, status, said) in [
        ("1", 7, ""),
        ("2 3 4", 101, "error: the program panicked\n"),
        ("5 6", 101, "error: the stack overflowed\n"),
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

/// Four tables compile to long functions that are nearly the same.
#[test]
fn a_macro_may_be_longer_than_a_line() {
    let body = "use std::collections::{HashMap, HashSet};
        let (mut a, mut b) = (HashMap::new(), HashMap::new());
        let (mut c, mut d) = (HashSet::new(), HashSet::new());
        for x in 0..n as i64 {
            let _ = (a.insert(x, x), b.insert(x as u64, x), c.insert((x, x)), d.insert((x as u64, 1u64)));
        }
        if n > 0 { println!(\"{}\", a.len() + b.len() + c.len() + d.len()) }";
    let sandbox = Sandbox::new();
    let program = in_c(&sandbox, &solution(body));
    assert!(sandbox.read("target/submit/p.c").contains(" \\\n"));
    assert_eq!(run(&program, b"100").unwrap().stdout, "400\n");
}

/// On a datagram socket each write arrives by itself.
#[test]
fn many_lines_take_few_writes() {
    let sandbox = Sandbox::new();
    let program = in_c(&sandbox, &solution("for i in 0..n { println!(\"{}\", i % 10) }"));
    sandbox.write("input", "200000");
    let (ours, theirs) = UnixDatagram::pair().unwrap();
    ours.set_read_timeout(Some(std::time::Duration::from_secs(30))).unwrap();
    let input = std::fs::File::open(sandbox.path("input")).unwrap();
    let mut child =
        Command::new(program).stdin(input).stdout(OwnedFd::from(theirs)).spawn().unwrap();
    let (mut bytes, mut writes) = (0, 0);
    while bytes < 400_000 {
        (bytes, writes) = (bytes + ours.recv(&mut [0; 1 << 17]).unwrap(), writes + 1);
    }
    assert!(child.wait().unwrap().success() && writes < 100, "{writes} writes");
}

#[test]
fn refusals_name_their_cause() {
    let sandbox = Sandbox::new();
    for (unreached, name) in [
        ("std::fs::read_to_string(\"a\").unwrap()", "fs::read_to_string`"),
        ("std::fs::File::open(\"a\")", "File"),
        ("std::path::Path::new(\"a\").exists()", "Path"),
        ("std::net::TcpStream::connect(\"a\")", "TcpStream"),
        ("std::process::Command::new(\"a\")", "Command"),
        ("std::time::SystemTime::now()", "SystemTime"),
        ("std::thread::sleep(Default::default())", "thread::sleep`"),
        ("std::sync::mpsc::channel::<u8>()", "mpsc::channel`"),
        ("std::panic::catch_unwind(|| 1)", "panic::catch_unwind`"),
        ("n % 10_000_000_000", "out of range for `usize`"),
    ] {
        sandbox.add("p", &solution(&format!("if n == 3 {{ let _ = {unreached}; }}")), "1", "");
        let message = fails(&mut sandbox.xtask("bundle-c p"), name);
        assert!(message.contains("It compiles as Rust, but not on the way to C"), "{message}");
    }
    for (body, cause) in [
        ("println!(\"{}\", n + 1)", "-1\n  +2\nstderr: (empty)\n\nIf the answer is a float"),
        ("println!(\"{}\", n * 65536 * 65536 / 3 % 2)", "`usize` and `isize` have only 32 bits"),
        (
            "fn f(g: &dyn Fn(usize) -> usize, n: usize) -> usize { std::hint::black_box([n; 999])[g(n)] + if n > 0 { f(g, n - 1) / 2 } else { 1 } }
             println!(\"{}\", f(&|_| 0, n * 400).min(1))",
            "C has less stack",
        ),
        ("missing(n)", "p does not compile"),
    ] {
        sandbox.add("p", &solution(body), "1", "1\n");
        sandbox.write("target/submit/p.c", "stale");
        fails(&mut sandbox.xtask("bundle-c p"), cause);
        assert!(!sandbox.path("target/submit/p.c").exists(), "{body}");
    }
    let unused =
        "use std::{fs::{read, File}, sync::mpsc::channel, thread::sleep, time::UNIX_EPOCH};";
    sandbox.add("p", &(unused.to_owned() + &solution("println!(\"{n}\")")), "1", "2\n");
    fails(&mut sandbox.xtask("bundle-c p --limit 1000"), "bytes is over the limit of 1000");
    assert!(succeeds(&mut sandbox.xtask("bundle-c p --unchecked")).contains("no case was run"));

    let report = succeeds(sandbox.xtask("bundle-c p").env("CC", "no-such-cc"));
    assert!(
        report.contains("UNCHECKED: no working C compiler")
            && sandbox.path("target/submit/p.c").exists()
    );

    // A compiler whose sysroot is empty has no target at all.
    sandbox.write("bare-rustc", "#!/bin/sh\nexec rustc --sysroot . \"$@\"\n");
    succeeds(Command::new("chmod").arg("+x").arg(sandbox.path("bare-rustc")));
    let advice = "rustup target add wasm32-unknown-unknown";
    fails(sandbox.xtask("bundle-c p").env("RUSTC", sandbox.path("bare-rustc")), advice);
}
