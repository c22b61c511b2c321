//! The commands themselves are tested under `tools/runner/tests`.

use super::mixed_output::first_mixed_line;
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
fn printing_beside_the_judges_answers_is_found() {
    let answers = "use poj_games::judge::Judge;\nfn a(j: &mut Judge) { j.answer(\"1\") }\n";
    let line = |rest: &str| first_mixed_line(&[format!("{answers}{rest}")]).map(|it| it.1);
    for rest in ["println!();", "std::print!(\"1\");", "let out = io::stdout().lock();"] {
        assert_eq!(line(rest), Some(3), "{rest}");
        assert_eq!(first_mixed_line(&[answers.to_owned(), rest.to_owned()]), Some((1, 1)));
        assert_eq!(first_mixed_line(&[format!("Judge::open(); {rest}")]), None);
    }
    let tests = "#[cfg(test)]\nmod tests {\n    fn a() { println!() }\n}\n";
    for rest in ["eprintln!();", "// println!();", "my_print!();", tests] {
        assert_eq!(line(rest), None, "{rest}");
    }
    assert_eq!(line(&format!("{tests}println!();")), Some(7));
    let own = "Judge::open(); fn answer(&self) {} println!(\"{}\", tree.answer());";
    assert_eq!(first_mixed_line(&[own.to_owned()]), None);
}
