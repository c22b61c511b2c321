//! The half of `just test-crates` that is about Rust. It bundles solutions that use the crates that
//! are common in contests.

use test_kit::crates::{add, Program, FOR_BOTH, IN_BOTH};
use test_kit::{compilers, fails, succeeds, Sandbox};

test_kit::define_tool!();

const FOR_RUST: &str = "fastrand = '=2.5.0'\nmaplit = '=1.0.2'\nnum = '=0.4.3'
    indexmap = '=2.15.0'\nlazy_static = '=1.5.1'\nsmallvec = '=1.16.7'
    num-integer = '=0.1.47'\nnum-traits = '=0.2.19'\npetgraph = '=0.8.3'\nrand = '=0.8.8'";

const IN_RUST: [Program; 10] = [
    ("algorithms", "", "3 2 [1, 2, 1]\n2 [3, 1, 0]"),
    ("gcd", "84 36", "12"),
    ("integer", "84 36", "12 252 12 -3 true"),
    ("num_glob", "84 36", "252 9 1296 false"),
    ("num_parts", "10", "3 100 0 45"),
    ("random", "3 4 5 6", "15 3"),
    ("statics", "", "7 3"),
    ("template", "3 5 2 9", "7"),
    ("together", "3 3 3 6", "3 6 6 6 2\n2 73741817 1"),
    ("trees", "3 5 2 9", "2 7 15"),
];

fn with_every_crate() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.depend_on(&format!("{FOR_BOTH}\n{FOR_RUST}"));
    sandbox
}

#[test]
fn as_rust_on_each_compiler() {
    let sandbox = with_every_crate();
    let names: Vec<&str> = IN_BOTH.into_iter().chain(IN_RUST).map(|it| add(&sandbox, it)).collect();
    // `bundle` itself runs the cases, and says if a bundle suits only some judges.
    let report = succeeds(&mut sandbox.tool("bundle"));
    println!("{report}");
    assert_eq!(report.matches("1 case passed").count(), names.len());
    assert!(["warning", "edition", "Rust"].iter().all(|word| !report.contains(word)));
    for name in names {
        compilers::check(&sandbox.workspace(), name, compilers::old(), "2021");
    }

    let bundle = |name: &str| sandbox.read(&format!("target/submit/{name}.rs"));
    assert!(bundle("dsu").contains("ac-library-rs 0.2.0 is under CC0-1.0"));
    assert!(bundle("slices").contains("Apache License, Version 2.0"));
    let template = bundle("template");
    let crates: Vec<&str> = template.lines().filter(|line| line.starts_with("pub mod")).collect();
    assert_eq!(crates, ["pub mod proconio {"]);
}

#[test]
fn what_cannot_fit_is_refused_with_the_crates_that_take_the_room() {
    let sandbox = with_every_crate();
    let refusal = |program: Program, cause: &str| {
        let report = fails(&mut sandbox.tool(&format!("bundle {}", add(&sandbox, program))), cause);
        println!("{report}");
        assert!(report.contains("takes your solution without a bundle"));
        report
    };
    // The error message suggests a larger `--limit` only if the whole file is known to compile.
    assert!(!refusal(("shuffle", "3 4 5 6", "15"), ", for rand\n").contains("--limit"));
    assert!(!refusal(("union_find", "", "true false"), ", for petgraph\n").contains("--limit"));

    let report = refusal(("big", "", "1180591620717411303424"), "  num-bigint 0.4.");
    let advised = report.split_once("add --limit ").unwrap().1.split_once('.').unwrap().0;
    succeeds(&mut sandbox.tool(&format!("bundle big --limit {advised}")));

    refusal(("ordered", "", "[3, 1] 2"), "  indexmap 2.15.0");
    succeeds(&mut sandbox.tool("bundle ordered --limit 900000"));
}
