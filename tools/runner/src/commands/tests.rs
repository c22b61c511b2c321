//! The commands themselves are tested under `tools/runner/tests`.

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
