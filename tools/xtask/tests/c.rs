//! `just test-c`: the C files under strict 32-bit compilers, and against the native binaries.

mod sandbox;

use itertools::{iproduct, Itertools};
use referee::{run, Workspace};
use sandbox::{fails, real, succeeds, xtask_in, Sandbox};
use std::path::{Path, PathBuf};
use std::process::Command;

const STRICT: &str = "-pedantic-errors -Wno-long-long";
const GCC: [&str; 3] =
    ["gcc -m32 -std=c89 -O0", "gcc -m32 -std=c89 -O2", "g++ -m32 -std=c++98 -O2 -x c++"];
const MINGW: [&str; 2] =
    ["i686-w64-mingw32-gcc -std=c89", "i686-w64-mingw32-g++ -std=c++98 -x c++"];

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
    let read = "proconio::input! { from &mut judge, n: with Int(\"n\", 0..=u32::MAX) }";
    format!(
        "use poj_games::judge::*;\nfn main() {{ let mut judge = Judge::open(); {read} {body} }}"
    )
}

#[test]
fn every_solution_under_every_compiler() {
    let (workspace, folder) = (real(), Sandbox::empty());
    assert!(!succeeds(&mut xtask_in(&workspace.root, "bundle-c")).contains("UNCHECKED"));
    for problem in workspace.problems().unwrap() {
        let source = workspace.root.join(format!("target/submit/{problem}.c"));
        let text = std::fs::read_to_string(&source).unwrap();
        let origin = workspace.relative(&workspace.source(&problem));
        assert!(text.is_ascii() && text.lines().nth(1).unwrap().contains(&origin), "{problem}");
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
    succeeds(&mut sandbox.xtask("bundle-c a --limit 200000"));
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
fn a_panic_or_a_stack_overflow_is_a_failure() {
    let sandbox = Sandbox::new();
    let body = "fn deep(n: u32) -> u32 { let a = std::hint::black_box([n; 99]); if n == 0 { 0 } else { deep(n - 1) + a[7] } }
        judge.answer(match n { 0..=5 => [6, 7][n as usize] / n, 6 => panic!(), _ => deep(n) }.to_string())";
    sandbox.add("p", &solution(body), "1", "7\n");
    succeeds(&mut sandbox.xtask("bundle-c p"));
    let program = compile(GCC[1], &sandbox.path("target/submit/p.c"), &sandbox);
    assert_eq!(run(&program, b"100").unwrap().stdout, "5050\n");
    for input in ["0", "2", "6", "100000"] {
        let run = run(&program, input.as_bytes()).unwrap();
        assert_eq!((run.code(), run.stdout.as_str()), (Some(101), ""), "{input}");
    }
}

#[test]
fn refusals_name_their_cause() {
    let sandbox = Sandbox::new();
    for (body, cause) in [
        ("println!(\"{n}\")", "`println!`"),
        ("dbg!(n);", "`dbg!`"),
        (
            "proconio::input! { m: u32 } judge.answer((m + n).to_string())",
            "without `from &mut judge`",
        ),
        ("use std::io::{stdout as out, Write}; write!(out(), \"{n}\").unwrap()", "`stdout()`"),
        ("std::process::exit(n as i32)", "`process::exit`"),
        ("judge.answer(std::fs::read_to_string(n.to_string()).unwrap())", "`std::fs`"),
        (
            "judge.answer(((n as f64 / 2.).round_ties_even() as u32).to_string())",
            "instruction F64Nearest",
        ),
        ("judge.answer((n + 1).to_string())", "-1\n  +2"),
        ("missing(n)", "does not compile"),
    ] {
        sandbox.add("p", &solution(body), "1", "1\n");
        sandbox.write("target/submit/p.c", "stale");
        fails(&mut sandbox.xtask("bundle-c p"), cause);
        assert!(!sandbox.path("target/submit/p.c").exists(), "{body}");
    }
    sandbox.add("p", &solution("judge.answer(n.to_string())"), "1", "1\n");
    fails(&mut sandbox.xtask("bundle-c p --limit 1000"), "bytes is over the limit of 1000");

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
