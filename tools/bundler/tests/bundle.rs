//! Tests `just bundle` with the installed compiler. `compilers.rs` tests it with the judges'
//! compilers.

use test_kit::{compilers, fails, programs, real, succeeds, Sandbox};

test_kit::define_tool!();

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
    let report = succeeds(&mut sandbox.tool("bundle 1704"));
    let bundle = sandbox.read("target/submit/poj1704.rs");
    let (size, cases) =
        (bundle.replace('\n', "\r\n").len(), real().cases("poj1704").unwrap().len());
    let start = format!("target/submit/poj1704.rs: {size} of 64000 bytes, slowest ");
    assert!(report.starts_with(&start), "{report}");
    assert!(report.ends_with(&format!(" KB, {cases} cases passed\n")), "{report}");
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
    let report = succeeds(&mut sandbox.tool("bundle"));
    assert!(report.lines().count() == names.len() && !report.contains("warning"), "{report}");
    assert!(!report.contains("edition") && !report.contains("Rust"), "{report}");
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
    succeeds(&mut sandbox.tool("bundle p"));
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
    succeeds(&mut sandbox.tool("bundle"));
    for name in ["poj1", "judged", "own"] {
        assert!(!sandbox.read(&format!("target/submit/{name}.rs")).contains("pub mod digits"));
    }
}

#[test]
fn modules_are_found_as_rustc_finds_them() {
    let sandbox = Sandbox::new();
    let top = r#"
        pub mod r#ref;
        #[path = "far/away.rs"] pub mod near;
        pub mod inline { pub mod inner; }
        #[cfg_attr(test, path = "lost.rs")]
        #[cfg_attr(not(test), path = "far/chosen.rs")]
        pub mod choice;
        #[cfg(test)] mod lost;"#;
    let files = [
        ("ref.rs", r#"pub mod below; #[path = "beside.rs"] pub mod side;"#),
        ("ref/below/mod.rs", "pub const N: u8 = 1;"),
        ("beside.rs", "pub const N: u8 = 2;"),
        ("far/away.rs", "pub mod next;"),
        ("far/next.rs", "pub const N: u8 = 3; // No line end follows."),
        ("inline/inner.rs", "\u{feff}#![allow(unused)]\r\npub const N: u8 = 4;"),
        ("far/chosen.rs", "pub const N: u8 = 5;"),
    ];
    let all = "pub const ALL: [u8; 5] =
        [r#ref::below::N, r#ref::side::N, near::next::N, inline::inner::N, choice::N];";
    let main = r#"fn main() { println!("{:?} {:?}", ALL, poj_games::ALL) }"#;
    sandbox.write("src/lib.rs", &format!("{top}{all}"));
    sandbox.write("src/bin/p/main.rs", &format!("{top}{all}{main}"));
    for (file, text) in files {
        sandbox.write(&format!("src/{file}"), text);
        sandbox.write(&format!("src/bin/p/{file}"), text);
    }
    sandbox.case("p", "", "[1, 2, 3, 4, 5] [1, 2, 3, 4, 5]\n");
    // The modules of the tests are missing, so only the file is checked.
    succeeds(&mut sandbox.tool("bundle p --unchecked"));
    compilers::check(&sandbox.workspace(), "p", compilers::current(), "2021");
}

#[test]
fn an_unused_import_costs_nothing() {
    let sandbox = Sandbox::new();
    let source = "pub trait Twice { fn twice(self) -> u8; }
        impl Twice for u8 { fn twice(self) -> u8 { 2 * self } }";
    sandbox.add_crate("used", &format!("{source} pub fn idle() {{}}"));
    sandbox.add_crate("spare", "pub trait Pow { fn pow(self); } pub fn pow() {}");
    let main = "fn main() { println!(\"{}\", 2u8.pow(2).twice()) }";
    let mut bundles: Vec<String> = Vec::new();
    for imports in [
        "use used::{Twice};\n",
        "use used::{idle, Twice};\nuse spare::*;\n",
        "use used::{Twice};\nuse spare::{};\n",
        "#[macro_use] extern crate spare;\nuse spare::Pow as _;\nuse used::{Twice};\n",
    ] {
        sandbox.add("p", &format!("{imports}{main}"), "", "8\n");
        // The bundler must not depend on where cargo keeps its files, so this uses cargo's new
        // layout.
        let layout = [("RUSTC_BOOTSTRAP", "1"), ("CARGO_UNSTABLE_BUILD_DIR_NEW_LAYOUT", "true")];
        succeeds(sandbox.tool("bundle p").envs(layout));
        bundles.push(sandbox.read("target/submit/p.rs"));
    }
    assert!(bundles.iter().all(|bundle| *bundle == bundles[0]), "{bundles:#?}");

    // A call of the method `pow` does not use the imported function `pow`.
    sandbox.write("src/bin/p.rs", "use spare::pow;\nfn main() { print!(\"{}\", 2u8.pow(3)) }");
    succeeds(&mut sandbox.tool("bundle p"));
    assert!(!sandbox.read("target/submit/p.rs").contains("spare"));

    // An import stays if only the judge's build uses it.
    for test in ["not(debug_assertions)", "target_os = \"none\""] {
        let source = format!("use used::*; #[cfg({test})] fn four() -> u8 {{ 2.twice() }}");
        sandbox.write("src/bin/p.rs", &(source + "fn main() { print!(\"8\") }"));
        succeeds(&mut sandbox.tool("bundle p"));
        assert!(sandbox.read("target/submit/p.rs").starts_with("use used::*;"), "{test}");
    }
}

#[test]
fn a_cfg_about_the_machine_keeps_only_the_imports_that_it_may_need() {
    let sandbox = Sandbox::new();
    let source = "pub trait Twice {} pub struct Type; pub fn function() {} pub mod module {}
        pub const LIMIT: u8 = 1; #[macro_export] macro_rules! spare { () => {} }";
    sandbox.add_crate("spare", source);
    let bundle = |imports: &str, elsewhere: &str| {
        let elsewhere = format!("#[cfg(target_os = \"none\")] fn other() {{ {elsewhere} }}");
        sandbox.add("p", &format!("{imports}\n{elsewhere} fn main() {{ print!(\"8\") }}"), "", "8");
        succeeds(&mut sandbox.tool("bundle p"));
        sandbox.read("target/submit/p.rs")
    };
    let needless = "use spare::{function, module::{self}, spare, Type, LIMIT as MOST};
        extern crate spare as other_name;";
    assert!(!bundle(needless, "").contains("spare"));
    for (import, elsewhere) in [
        ("use spare::Type;", "Type;"),
        ("use spare::function;", "self::function();"),
        ("use spare::LIMIT;", "print!(\"{LIMIT}\");"),
        ("use spare::Twice;", ""),
    ] {
        assert!(bundle(import, elsewhere).starts_with(import), "{import}");
    }
    let report = fails(&mut sandbox.tool("bundle p --limit 100"), "this machine: spare::Twice.");
    assert!(report.contains("`cfg(target_os = \"none\")`"), "{report}");
}

#[test]
fn extern_crate_is_followed_as_rustc_follows_it() {
    let sandbox = Sandbox::new();
    let source = "pub const N: u8 = 1; #[macro_export] macro_rules! two { () => { 2 } }";
    sandbox.add_crate("far", source);
    sandbox.add_crate("near", "pub const N: u8 = 3;");
    sandbox.copy("tools/tests/src/programs/extern_crates.rs", "src/lib.rs");
    let answer = "[1, 2, 3, 4, 5, 6, 7, 8, 9]";
    sandbox.add("library", "fn main() { print!(\"{:?}\", poj_games::all()) }", "", answer);
    let source = "#[macro_use] extern crate far;
        extern crate near as renamed;
        mod near { pub const N: u8 = 4; }
        macro_rules! sum { () => { far::N + renamed::N } }
        mod inner {
            pub(crate) extern crate far as own;
            pub use crate::{far::N as ONE};
            pub const ALL: [u8; 4] = [own::N, two!(), ::renamed::N, sum!()];
        }
        fn main() { print!(\"{:?}\", (inner::ALL, renamed::N, near::N, inner::ONE, inner::own::N)) }";
    sandbox.add("solution", source, "", "([1, 2, 3, 4], 3, 4, 1, 1)");
    let report = succeeds(&mut sandbox.tool("bundle"));
    assert!(!report.contains("warning"), "{report}");
    assert!(sandbox.read("target/submit/library.rs").contains("mod bundled {"), "it is minified");
}

#[test]
fn a_bundle_is_compiled_without_the_variables_that_a_judge_lacks() {
    let sandbox = Sandbox::new();
    let bundle = |body: &str| {
        sandbox.add("p", &format!("fn main() {{ print!(\"{{}}\", {body}) }}"), "", "false");
        let mut command = sandbox.tool("bundle p --unchecked");
        command.env("OUT_DIR", "out").env("LOCAL", "1");
        command
    };
    for name in ["\"CARGO_PKG_NAME\"", "concat!(\"OUT\", \"_DIR\")", "\"LOCAL\""] {
        let mut command = bundle(&format!("std::env!({name}).is_empty()"));
        let report = fails(&mut command, "the judge will not have the variable");
        assert!(report.contains("cannot bundle `env!(") && !report.contains("fault"), "{report}");
    }
    succeeds(&mut bundle("option_env!(\"LOCAL\").is_some()"));
    compilers::check(&sandbox.workspace(), "p", compilers::current(), "2021");
    sandbox.case("p", "", "true");
    fails(sandbox.tool("bundle p").env("LOCAL", "1"), "the file differs from the judge's build");

    // A refusal names the call, its crate and its file.
    sandbox.add_crate("tables", "pub mod primes; pub mod about;");
    sandbox.write("tables/src/primes.rs", "pub const ALL: &str = include_str!(\"primes.txt\");");
    sandbox.write("tables/src/primes.txt", "2 3 5");
    sandbox.write("tables/src/about.rs", "pub const ALL: &str = env!(\"CARGO_PKG_NAME\");");
    for (module, call) in
        [("primes", "include_str!(\"primes.txt\")"), ("about", "env!(\"CARGO_PKG_NAME\")")]
    {
        let mut command = bundle(&format!("tables::{module}::ALL.is_empty()"));
        let report = fails(&mut command, &format!("`{call}`, which the crate tables has in "));
        assert!(report.contains(&format!("{module}.rs: ")), "{report}");
        assert!(report.contains("in place of the call"), "{report}");
    }
}

#[test]
fn a_bundle_that_does_not_compile_is_the_bundlers_fault_only_if_the_solution_compiles() {
    let sandbox = Sandbox::new();
    // The bundler does not follow the paths of edition 2015, which start at the top of the crate.
    let source = "mod a { pub fn f() {} pub fn g() {} } pub mod b { use a::f; use a::g as h;
        pub fn both() { f(); h(); ::a::f() } }";
    sandbox.add_crate("old", source);
    sandbox.write("old/Cargo.toml", "package = { name = 'old', edition = '2015' }");
    sandbox.add("p", "fn main() { old::b::both(); print!(\"1\") }", "", "1");
    let report = fails(&mut sandbox.tool("bundle p"), "error[E");
    assert!(report.starts_with("error: p: this is the bundler's fault"), "{report}");
    assert_eq!(report.matches("error[E").count(), 1, "{report}");

    sandbox.write("src/bin/p.rs", "fn main() { #[cfg(not(debug_assertions))] missing() }");
    assert!(!fails(&mut sandbox.tool("bundle p"), "does not compile").contains("fault"));
}

#[test]
fn pruning_changes_no_meaning() {
    let sandbox = Sandbox::new();
    sandbox.copy("tools/tests/src/programs/subtle_library.rs", "src/lib.rs");
    for (name, expression, value) in [
        ("bound", "Countdown(0u8).step_by(2).nth(1)", "Some(7)"),
        ("namesake", "hashed(1u8)", "8"),
        ("given", "call!(Stack(vec![1]), len)", "9"),
        ("pattern", "is_limit(3)", "false"),
        ("imported", "chosen::smaller(1, 2)", "2"),
        ("documented", "documented()", "6"),
        ("lower_case", "lower_case::all()", "[1, 2, 3, 4, 5]"),
        ("namesakes", "used::drops()", "2"),
    ] {
        let main = format!("fn main() {{ println!(\"{{:?}}\", {expression}) }}");
        sandbox.add(name, &format!("use poj_games::*; {main}"), "", value);
    }
    succeeds(&mut sandbox.tool("bundle"));
    assert!(!sandbox.read("target/submit/namesakes.rs").contains("Ballast"));
}

#[test]
fn each_licence_gets_its_notice_or_is_refused() {
    let sandbox = Sandbox::new();
    // The crates come from a registry in a local folder. A dependency by path would count as the
    // user's own code, and need no notice.
    let config = "registries.here.index = 'file:///here'
        source.here = { registry = 'file:///here', replace-with = 'folder' }
        source.folder.directory = 'registry'";
    sandbox.write(".cargo/config.toml", config);
    let notices = [
        ("choice", "GPL-3.0 OR MIT", "choice 1.0.0: Copyright 1999 Ann\n// Permission is hereby"),
        ("free", "CC0-1.0", "free 1.0.0 is under CC0-1.0"),
        ("apache", "Apache-2.0", "apache 1.0.0: Copyright 1999 Ann\n// Thanks to Bo.\n"),
        ("bsd", "MIT AND BSD-3-Clause", "// Copyright 1999 Ann\n// These are the terms.\n"),
        ("mixed", "MIT AND GPL-3.0", "it is under MIT AND GPL-3.0"),
    ];
    for (name, licence, _) in notices {
        let write =
            |file: &str, text: &str| sandbox.write(&format!("registry/{name}/{file}"), text);
        let package = format!("name = '{name}', version = '1.0.0', license = '{licence}'");
        write("Cargo.toml", &format!("package = {{ {package} }}"));
        write(".cargo-checksum.json", r#"{"files": {}}"#);
        write("LICENSE", "Copyright 1999 Ann\nThese are the terms.\n");
        write("NOTICE", "Thanks to Bo.\n");
        write("src/lib.rs", "pub const N: u8 = 1;");
        sandbox.depend_on(&format!("{name} = {{ version = '1', registry = 'here' }}"));
        sandbox.add(name, &format!("fn main() {{ print!(\"{{}}\", {name}::N) }}"), "", "1");
    }
    let [known @ .., (_, _, refusal)] = notices;
    let report = fails(&mut sandbox.tool("bundle"), refusal);
    assert!(report.contains("depend on the copy by `path`"), "{report}");
    for (name, _, notice) in known {
        let bundle = sandbox.read(&format!("target/submit/{name}.rs"));
        assert!(bundle.contains(notice), "{bundle}");
    }

    // A refusal names the dependency that the user has added.
    let manifest = sandbox.read("Cargo.toml");
    sandbox.add_crate("outer", "pub const N: u8 = mixed::N;");
    let dependency = "dependencies.mixed = { version = '1', registry = 'here' }";
    sandbox.write("outer/Cargo.toml", &(sandbox.read("outer/Cargo.toml") + dependency));
    sandbox.add("through", "fn main() { print!(\"{}\", outer::N) }", "", "1");
    fails(&mut sandbox.tool("bundle through"), "cannot bundle mixed, which comes with outer: ");

    // The refusal advises a dependency by path. That must work.
    let by_path = "mixed.path = 'registry/mixed'";
    sandbox.write(
        "Cargo.toml",
        &manifest.replace("mixed = { version = '1', registry = 'here' }", by_path),
    );
    succeeds(&mut sandbox.tool("bundle mixed"));
}

#[test]
fn unchecked_needs_only_that_the_file_compiles() {
    let sandbox = Sandbox::new();
    sandbox.add("p", "fn main() { println!(\"{}\", 1.0 / 3.0) }", "", "0.3333333333\n");
    fails(&mut sandbox.tool("bundle p"), "set `tolerance` in judge.toml");
    let report = succeeds(&mut sandbox.tool("bundle p --unchecked"));
    assert!(report.contains("UNCHECKED") && sandbox.path("target/submit/p.rs").exists());
    sandbox.write("src/bin/p.rs", "fn main() { missing() }");
    fails(&mut sandbox.tool("bundle p --unchecked"), "cannot find function");
}

#[test]
fn much_of_itertools_at_once_and_minified() {
    let sandbox = Sandbox::new();
    let (source, output) = programs::printing(&programs::expressions());
    sandbox.add("all", &source, "", &output);
    let report = succeeds(&mut sandbox.tool("bundle all --limit 160000"));
    assert!(!report.contains("warning") && !report.contains("edition"), "{report}");
    assert!(sandbox.read("target/submit/all.rs").contains("mod bundled{"));
}

#[test]
fn a_limit_first_minifies_and_then_refuses() {
    let sandbox = with_echo();
    let size = || sandbox.read("target/submit/poj1.rs").replace('\n', "\r\n").len();
    succeeds(&mut sandbox.tool("bundle 1"));
    let readable = size();
    succeeds(&mut sandbox.tool(&format!("bundle 1 --limit {}", readable - 1)));
    let minified = size();
    assert!(minified < readable && sandbox.read("target/submit/poj1.rs").starts_with(ECHO));
    let over = format!("{minified} bytes is over the limit of {}", minified - 1);
    let report = fails(&mut sandbox.tool(&format!("bundle 1 --limit {}", minified - 1)), &over);
    assert!(report.contains(&format!("add --limit {minified}.")), "{report}");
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
    succeeds(&mut sandbox.tool("bundle p"));
    let limit = sandbox.read("target/submit/p.rs").len();
    succeeds(&mut sandbox.tool(&format!("bundle p --limit {limit}")));
}

#[test]
fn a_failure_says_why_and_leaves_no_file() {
    let sandbox = with_echo();
    sandbox.write("n.txt", "7");
    for (source, cause) in [
        ("fn main() { println!(\"8\") }", "-7\n  +8"),
        ("fn main() { missing() }", "cannot find function `missing`"),
        ("fn main() { print!(include_str!(\"../../n.txt\")) }", "n.txt\")`, which the solution"),
        ("fn main() { let include = include!(\"../../n.txt\"); print!(\"{include}\") }", "bundle `include!("),
        ("use std::include_str as s; fn main() { print!(s!(\"../../n.txt\")) }", "bundle `include_str!`"),
        (
            "macro_rules! m { ($f:item) => { #[proconio::fastout] $f } } m!(fn main() { print!(\"7\") });",
            "put #[fastout] on the function itself",
        ),
        ("fn main() { print!(\"7\") } #[test] fn own() { panic!(\"mine\") }", "mine"),
        (
            "fn main() { print!(\"{}\", std::hint::black_box(255u8) + 8) }",
            "attempt to add with overflow",
        ),
    ] {
        sandbox.write("target/submit/poj1.rs", "stale");
        sandbox.write("src/bin/poj1.rs", source);
        fails(&mut sandbox.tool("bundle poj1"), cause);
        assert!(!sandbox.path("target/submit/poj1.rs").exists(), "{source}");
    }
    fails(&mut sandbox.tool("bundle 2"), "no problem \"2\"; the nearest names are: poj1");
}

#[test]
fn a_procedural_macro_is_named_and_hinders_no_other_solution() {
    let sandbox = with_echo();
    let source = "use proc_macro::TokenStream as T;
        #[proc_macro_attribute] pub fn memoise(_: T, it: T) -> T { it }";
    sandbox.add_crate("magic", source);
    sandbox
        .write("magic/Cargo.toml", &(sandbox.read("magic/Cargo.toml") + "lib.proc-macro = true"));
    sandbox.write("src/lib.rs", "pub use magic::*;");
    sandbox.add("a", "use poj_games::memoise; #[memoise] fn main() { print!(\"1\") }", "", "1");
    let report = fails(&mut sandbox.tool("bundle"), "cannot bundle `memoise` from magic");
    assert!(report.contains("poj1.rs: ") && report.contains("no file for a"), "{report}");
}

#[test]
fn a_file_has_neither_tests_nor_a_cfg_that_only_some_judges_set() {
    let sandbox = Sandbox::new();
    let library = "pub fn place() -> u8 { if cfg!(online_judge) { 1 } else { 0 } }
        #[cfg(not(ONLINE_JUDGE))] pub const STEP: u8 = 0;
        #[cfg(ONLINE_JUDGE)] pub const STEP: u8 = 2;";
    sandbox.write("src/lib.rs", library);
    sandbox.copy("tools/tests/src/programs/on_a_judge", "src/bin/p");
    sandbox.case("p", "", "1 2 3 4 5 6 7\n8\n9\n");
    succeeds(&mut sandbox.tool("bundle p --unchecked"));
    compilers::check(&sandbox.workspace(), "p", compilers::current(), "2021");
    let bundle = sandbox.read("target/submit/p.rs");
    for gone in ["ONLINE_JUDGE", "(online_judge)", "test", "at_home"] {
        assert!(!bundle.contains(gone), "{gone}: {bundle}");
    }
    assert!(bundle.contains("fn main() {\n    // This comment stays.\n    let online_judge = 3;"));

    let source = "macro_rules! is { ($name:ident) => { cfg!($name) } }
        fn main() { print!(\"{}\", is!(ONLINE_JUDGE)) }";
    sandbox.add("given", source, "", "true");
    fails(
        &mut sandbox.tool("bundle given --unchecked"),
        "cannot bundle `ONLINE_JUDGE` as a macro's argument",
    );
}

#[test]
fn the_result_line_says_which_judges_a_file_suits() {
    let sandbox = Sandbox::new();
    // In edition 2024, the borrow in the condition ends before the `else`.
    let is_2024 = "{ let cell = std::cell::RefCell::new(false);
        let free = if let true = *cell.borrow() { false } else { cell.try_borrow_mut().is_ok() };
        free }";
    let library = format!(
        "pub const YES: bool = true;
        pub fn is_2024() -> bool {is_2024}
        pub fn chain() -> bool {{ if let Some(n) = Some(2) && n > 1 {{ true }} else {{ false }} }}"
    );
    sandbox.add_crate("recent", &library);
    sandbox.write("recent/Cargo.toml", "package = { name = 'recent', edition = '2024' }");
    let bundle = |value: &str| {
        let source = format!("fn main() {{ let it = {value}; print!(\"{{it}}\") }}");
        sandbox.add("p", &source, "", "true");
        sandbox.tool("bundle p")
    };
    let says = |value: &str, note: &str| {
        let report = succeeds(&mut bundle(value));
        assert!(report.contains(&format!(" bytes{note}, slowest")), "{value}: {report}");
        assert!(!report.contains("warning"), "{report}");
    };
    let in_2024 = ", checked in edition 2024 only, needs Rust 1.85";
    says("true", "");
    says("recent::YES", in_2024);
    says("9u8.isqrt() == 3 && Some(1).is_none_or(|n| n > 0)", ", needs Rust 1.84");
    says("match 1 { 0..2 => true, _ => false }", ", needs Rust 1.80");
    says("{ let gen = recent::YES; gen }", ", edition 2021 only");
    says("recent::chain()", ", edition 2024 only, needs Rust 1.88");
    says("recent::is_2024()", in_2024);
    says(&format!("recent::YES && !{is_2024}"), ", checked in edition 2021 only");
    fails(&mut bundle("{ let gen = recent::chain(); gen }"), "a file has one edition");
    let rooted = "let it = 9u8.isqrt() == 3; it }";
    says(&format!("{{ let it = true; #[cfg(debug_assertions)] {rooted}"), "");
    says(&format!("{{ let it = true; #[cfg(not(debug_assertions))] {rooted}"), ", needs Rust 1.84");
    let too_new = "`floor_char_boundary` in the solution needs Rust 1.91";
    fails(&mut bundle("\"ab\".floor_char_boundary(1) == 1"), too_new);
    assert!(succeeds(&mut sandbox.tool("bundle p --unchecked")).contains("needs Rust 1.91"));

    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        // rustup's proxy fails like this script if the component is missing.
        sandbox.write("tools/clippy-driver", "#!/bin/sh\nexit 1\n");
        let mode = std::fs::Permissions::from_mode(0o755);
        std::fs::set_permissions(sandbox.path("tools/clippy-driver"), mode).unwrap();
        let path =
            format!("{}:{}", sandbox.path("tools").display(), std::env::var("PATH").unwrap());
        assert!(succeeds(bundle("true").env("PATH", path)).contains("Rust version not checked"));
    }

    sandbox.write("Cargo.toml", &sandbox.read("Cargo.toml").replace("\"2021\"", "\"2024\""));
    says(is_2024, in_2024);
    says("{ proconio::input! {} true }", in_2024);

    // Edition 2024 rejects this pattern. The solution must not change its meaning to suit it.
    sandbox.add_crate("older", "pub fn yes() -> bool { let (ref it,) = &(true,); *it }");
    says("older::yes()", ", edition 2021 only");
    fails(&mut bundle(&format!("older::yes() && {is_2024}")), "a file has one edition");
}

#[test]
fn a_macro_does_not_hide_what_needs_a_newer_rust() {
    let sandbox = Sandbox::new();
    let bundle = |body: &str| {
        sandbox.add("p", &format!("#[proconio::fastout] fn main() {{ {body} }}"), "", "1");
        sandbox.tool("bundle p")
    };
    let guard = "match Some(1) { it if let Some(n) = it => println!(\"{n}\"), _ => {} }";
    fails(&mut bundle(guard), "`if let` in the arm of a `match` needs Rust 1.95");
    for (body, note) in [
        ("match Some(1) { Some(n) if n > 0 => println!(\"{n}\"), _ => {} }", ""),
        ("thread_local!(static N: u8 = const { 1 }); println!(\"{}\", N.with(|&n| n))", ""),
        ("println!(\"{}\", 1u8.isqrt())", ", needs Rust 1.84"),
        ("println!(\"{}\", match 1 { 0..2 => 1, _ => 0 })", ", needs Rust 1.80"),
        ("println!(\"{}\", vec![const { 1 }; 2][0])", ", needs Rust 1.79"),
        (
            "macro_rules! one { () => { const { 1 } } } println!(\"{}\", one!())",
            ", needs Rust 1.79",
        ),
    ] {
        let report = succeeds(&mut bundle(body));
        assert!(report.contains(&format!(" bytes{note}, slowest")), "{body}: {report}");
    }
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
    fails(sandbox.tool("bundle 1 --copy").env("PATH", &path), "xclip failed: no display");
    tool("xsel", "cat > clipboard");
    assert!(succeeds(sandbox.tool("bundle 1 --copy").env("PATH", &path)).ends_with(", copied\n"));
    assert_eq!(sandbox.read("clipboard"), sandbox.read("target/submit/poj1.rs"));
}
