//! `just bundle`, with the compiler at hand. `compilers.rs` has the judges' compilers.

mod programs;
mod sandbox;

use sandbox::{fails, real, succeeds, Sandbox};

const ECHO: &str =
    "// ÷\nfn main() {\n    proconio::input! { n: u32 }\n    println!(\"{n}\");\n}\n";

fn with_echo() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.add("poj1", ECHO, "7", "7\n");
    sandbox
}

#[test]
fn a_real_solution_stands_first_and_the_notices_follow() {
    let sandbox = Sandbox::new();
    sandbox.copy("src/bin/poj1704.rs", "src/bin/poj1704.rs");
    sandbox.copy("cases/poj1704", "cases/poj1704");
    let report = succeeds(&mut sandbox.xtask("bundle 1704"));
    let bundle = sandbox.read("target/submit/poj1704.rs");
    let (size, cases) =
        (bundle.replace('\n', "\r\n").len(), real().cases("poj1704").unwrap().len());
    assert_eq!(
        report,
        format!("target/submit/poj1704.rs: {size} of 64000 bytes, {cases} cases passed\n")
    );
    assert!(bundle.starts_with(&sandbox.read("src/bin/poj1704.rs").replace("\r\n", "\n")));
    for notice in
        ["Copyright 2019 statiolake", ": Copyright (c) 2015", "Permission is hereby granted"]
    {
        assert!(bundle.contains(notice), "{notice}");
    }
}

#[test]
fn other_peoples_programs() {
    let sandbox = Sandbox::new();
    let names = programs::PROGRAMS.map(|program| programs::add(&sandbox, program));
    let report = succeeds(&mut sandbox.xtask("bundle"));
    assert!(report.lines().count() == names.len() && !report.contains("warning"), "{report}");
    assert!(sandbox
        .read("target/submit/atcoder.rs")
        .contains("BufWriter::new(::std::io::stdout()"));
    assert!(sandbox.read("target/submit/modules.rs").contains("// Still here: 石 itertools::join"));
}

#[test]
fn a_precise_capture_is_no_import() {
    let sandbox = Sandbox::new();
    let source = "fn two() -> impl Iterator<Item = u32> + use<> { 0..2 }
        fn main() { poj_games::judge::Judge::open().answer(two().count().to_string()) }";
    sandbox.add("p", source, "", "2\n");
    succeeds(&mut sandbox.xtask("bundle p"));
}

#[test]
fn only_the_dependencies_that_a_solution_names_matter() {
    let sandbox = with_echo();
    sandbox.add_awkward_dependencies();
    sandbox.add("judged", "fn main() { poj_games::judge::Judge::open().answer(\"1\") }", "", "1");
    sandbox.add("both", "fn main() { println!(\"{} {}\", digits::FAR, n::N) }", "", "1 2");
    sandbox.add(
        "own",
        "mod digits { pub const A: u8 = 1; } fn main() { print!(\"{}\", digits::A) }",
        "",
        "1",
    );
    succeeds(&mut sandbox.xtask("bundle"));
    for name in ["poj1", "judged", "own"] {
        assert!(!sandbox.read(&format!("target/submit/{name}.rs")).contains("pub mod digits"));
    }
}

#[test]
fn unchecked_compiles_the_file_and_runs_no_case() {
    let sandbox = Sandbox::new();
    sandbox.add("p", "fn main() { println!(\"{}\", 1.0 / 3.0) }", "", "0.3333333333\n");
    let report = succeeds(&mut sandbox.xtask("bundle p --unchecked"));
    assert!(report.contains("UNCHECKED") && sandbox.path("target/submit/p.rs").exists());
    sandbox.write("src/bin/p.rs", "fn main() { missing() }");
    fails(&mut sandbox.xtask("bundle p --unchecked"), "cannot find function");
}

#[test]
fn much_of_itertools_at_once_and_minified() {
    let sandbox = Sandbox::new();
    let (source, output) = programs::printing(&programs::expressions());
    sandbox.add("all", &source, "", &output);
    let report = succeeds(&mut sandbox.xtask("bundle all --limit 160000"));
    assert!(!report.contains("warning"), "{report}");
    assert!(sandbox.read("target/submit/all.rs").contains("mod bundled{"));
}

#[test]
fn a_limit_first_minifies_and_then_refuses() {
    let sandbox = with_echo();
    let size = || sandbox.read("target/submit/poj1.rs").replace('\n', "\r\n").len();
    succeeds(&mut sandbox.xtask("bundle 1"));
    let readable = size();
    succeeds(&mut sandbox.xtask(&format!("bundle 1 --limit {}", readable - 1)));
    let minified = size();
    assert!(minified < readable && sandbox.read("target/submit/poj1.rs").starts_with(ECHO));
    let over = format!("{minified} bytes is over the limit of {}", minified - 1);
    fails(&mut sandbox.xtask(&format!("bundle 1 --limit {}", minified - 1)), &over);
    assert!(!sandbox.path("target/submit/poj1.rs").exists());
}

#[test]
fn literals_in_the_library_are_not_touched() {
    let sandbox = Sandbox::new();
    let text = "pub fn text() -> &'static str { \"a\n        b  , // c\" }";
    sandbox.write("src/lib.rs", &format!("{text} {}", "pub fn pad() { let _ = [1, 2, 3]; }"));
    sandbox.add(
        "p",
        "fn main() { poj_games::pad(); println!(\"{}\", poj_games::text()) }",
        "",
        "a\n        b  , // c\n",
    );
    succeeds(&mut sandbox.xtask("bundle p"));
    let limit = sandbox.read("target/submit/p.rs").len();
    succeeds(&mut sandbox.xtask(&format!("bundle p --limit {limit}")));
}

#[test]
fn a_failure_says_why_and_leaves_no_file() {
    let sandbox = with_echo();
    for (source, cause) in [
        ("fn main() { println!(\"8\") }", "-7\n  +8"),
        ("fn main() { missing() }", "cannot find function `missing`"),
        ("fn main() {", "unmatched bracket"),
        ("fn main() { include_str!(\"poj1.rs\"); }", "cannot bundle `include_str!`"),
        ("mod lost;", "lost"),
        ("fn main() { println!(\"7.0\") }", "add --unchecked"),
    ] {
        sandbox.write("target/submit/poj1.rs", "stale");
        sandbox.write("src/bin/poj1.rs", source);
        fails(&mut sandbox.xtask("bundle poj1"), cause);
        assert!(!sandbox.path("target/submit/poj1.rs").exists(), "{source}");
    }
    fails(&mut sandbox.xtask("bundle 2"), "no problem \"2\"; there are poj1");
}

#[test]
fn a_procedural_macro_is_named_and_hinders_no_other_solution() {
    let sandbox = with_echo();
    let manifest = sandbox.read("Cargo.toml");
    sandbox.write(
        "Cargo.toml",
        &manifest.replace("[dependencies]", "[dependencies]\nmagic.path = \"magic\""),
    );
    sandbox.write(
        "magic/Cargo.toml",
        "package = { name = \"magic\", edition = \"2021\" }\nlib.proc-macro = true",
    );
    sandbox.write(
        "magic/src/lib.rs",
        "#[proc_macro_attribute] pub fn memoise(_: T, item: T) -> T { item }",
    );
    sandbox.write("src/lib.rs", "pub use magic::*;");
    sandbox.add("a", "use poj_games::memoise; #[memoise] fn main() {}", "", "");
    let report = fails(&mut sandbox.xtask("bundle"), "cannot bundle `memoise` from magic");
    assert!(report.contains("poj1.rs: ") && report.contains("no file for a"), "{report}");
}

#[test]
fn a_solution_that_edition_2024_rejects_gets_a_warning() {
    let sandbox = Sandbox::new();
    sandbox.add("p", "fn main() { let gen = 1; println!(\"{gen}\") }", "", "1\n");
    assert!(succeeds(&mut sandbox.xtask("bundle p")).contains("warning: a judge on edition 2024"));
}

#[test]
#[cfg(unix)]
fn copy_uses_the_first_tool_that_works_or_says_why_not() {
    use std::os::unix::fs::PermissionsExt;
    let sandbox = with_echo();
    let path = format!("{}:{}", sandbox.path("tools").display(), std::env::var("PATH").unwrap());
    let tool = |name: &str, script: &str| {
        sandbox.write(&format!("tools/{name}"), &format!("#!/bin/sh\n{script}\n"));
        let mode = std::fs::Permissions::from_mode(0o755);
        std::fs::set_permissions(sandbox.path(&format!("tools/{name}")), mode).unwrap();
    };
    for name in ["pbcopy", "wl-copy", "xclip", "xsel", "powershell.exe"] {
        tool(name, "echo no display >&2; exit 1");
    }
    fails(sandbox.xtask("bundle 1 --copy").env("PATH", &path), "xclip failed: no display");
    tool("xsel", "cat > clipboard");
    assert!(succeeds(sandbox.xtask("bundle 1 --copy").env("PATH", &path)).ends_with(", copied\n"));
    assert_eq!(sandbox.read("clipboard"), sandbox.read("target/submit/poj1.rs"));
}
