//! The commands themselves are tested under `tools/runner/tests`.

use super::mixed_output::{calls_answer, first_print};
use super::rust_tests::may_have_tests;

#[test]
fn only_an_attribute_or_a_macro_can_make_a_test() {
    for source in
        ["#[test] fn a() {}", "#[cfg(all(\ntest))] mod a;", "#![cfg(test)]", "proptest! {}"]
    {
        assert!(may_have_tests(source), "{source}");
    }
    for source in ["let greatest = 1;", "for test in 0..tests { print!(\"test\") }", "// #[test]"] {
        assert!(!may_have_tests(source), "{source}");
    }
}

#[test]
fn only_the_librarys_judge_has_the_buffer() {
    let import = "use poj_games::judge::Judge;";
    let own = "fn answer(&self) {}";
    for (source, calls) in [
        (format!("{import} Judge::open().answer(x)"), true),
        (format!("{import} {own} let mut io = Judge::open(); io.answer(x)"), true),
        (format!("{import} {own} fn f(io: &mut Judge) {{ io.answer(x) }}"), true),
        (format!("{import} {own} let mut io = Judge::open(); radio.answer()"), false),
        (format!("{import} Judge::open()"), false),
        ("struct Judge; let judge = Judge; judge.answer(x)".to_owned(), false),
    ] {
        assert_eq!(calls_answer(&source), calls, "{source}");
    }
}

#[test]
fn a_line_that_prints_is_found_outside_comments_and_tests() {
    for line in ["println!();", "/* a */ std::print!(\"1\");", "let out = io::stdout().lock();"] {
        assert_eq!(first_print(&format!("\n{line}"), None), Some(2), "{line}");
    }
    let tests = "#[cfg(test)]\nmod tests {\n    fn a() { println!() }\n}\n";
    for text in ["eprintln!();\n", "// println!();\n", "/*\nprintln!();\n*/\n", tests] {
        let after = text.lines().count() + 1;
        assert_eq!(first_print(&format!("{text}println!();"), None), Some(after), "{text}");
    }
    let library = "pub fn yes() { println!() }\npub fn no() {\n    println!()\n}";
    assert_eq!(first_print(library, Some("mine::no();")), Some(3));
    assert_eq!(first_print(library, Some("piano();")), None);
}
