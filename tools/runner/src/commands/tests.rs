//! The commands themselves are tested under `tools/runner/tests`.

use super::mixed_output::{self, calls_answer, code_in, spaced};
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
        (format!("{import} let signs = \"+-/*\"; Judge::open().answer(x)"), true),
        (format!("{import} Judge::open()"), false),
        ("struct Judge; let judge = Judge; judge.answer(x)".to_owned(), false),
    ] {
        assert_eq!(calls_answer(&spaced(code_in(&source))), calls, "{source}");
    }
}

fn first_print(source: &str, caller: Option<&str>) -> Option<usize> {
    mixed_output::first_print(code_in(source), caller.map(|it| spaced(code_in(it))).as_deref())
}

#[test]
fn a_line_that_prints_is_found_outside_comments_strings_and_tests() {
    for line in [
        "println!();",
        "/* a */ std::print!(\"1\");",
        "let out = io::stdout().lock();",
        "let signs = \"+-/*\"; println!();",
        "let signs = \"//\"; println!();",
        "if is_won[test] { println!() }",
    ] {
        assert_eq!(first_print(&format!("\n{line}"), None), Some(2), "{line}");
    }
    for text in [
        "eprintln!();\n",
        "// println!();\n",
        "/* /* */\nprintln!();\n*/\n",
        "let text = \"a println ! or println!()\";\n",
        "#[cfg(test)]\nmod tests {\n    fn a() { println!() }\n}\n",
        "    #[test]\n    fn a() -> Result<(), E> { println!() }\n",
    ] {
        let after = text.lines().count() + 1;
        assert_eq!(first_print(&format!("{text}println!();"), None), Some(after), "{text}");
    }
}

#[test]
fn a_library_prints_only_in_what_the_solution_calls() {
    let library = "pub fn yes() { println!() }\npub fn no() {\n    fn inner() { println!() }\n}
        macro_rules! say { () => { println!() } }";
    assert_eq!(first_print(library, Some("mine::no();")), Some(3));
    assert_eq!(first_print(library, Some("say!();")), Some(5));
    assert_eq!(first_print(library, Some("piano(); let yes = 1;")), None);
}
