//! The library, and what only our twenty solutions promise.

#![cfg(test)]

mod input;
mod second_opinions;
mod theory;

/// Named here, since a user's solution is free to read with plain proconio, and to have no rules.
fn problems() -> impl Iterator<Item = String> {
    let numbers = "1067 1082 1143 1704 1740 2068 2234 2311 2348 2425 \
                   2484 2505 2599 2960 2975 3480 3533 3537 3710 3922";
    numbers.split(' ').map(|number| format!("poj{number}"))
}

#[test]
fn each_of_our_solutions_has_rules_that_hold_it_to_the_byte() {
    for problem in problems() {
        let path = format!("{}/tests/rules/{problem}.rs", env!("CARGO_MANIFEST_DIR"));
        let rules =
            std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}"));
        assert!(
            rules.contains("    const EXACT: bool = true;"),
            "{path} must set EXACT, as all of our twenty do"
        );
    }
}
