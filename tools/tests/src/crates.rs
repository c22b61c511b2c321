//! The solutions with other crates that fit into both kinds of bundle.

use crate::Sandbox;

/// The versions that docs/submitting.md lists.
pub const FOR_BOTH: &str = "ac-library-rs = '=0.2.0'\nrustc-hash = '=2.1.5'\nsuperslice = '=1.0.0'";

/// A file in programs/crates, an input, and its answer.
pub type Program = (&'static str, &'static str, &'static str);

pub const IN_BOTH: [Program; 4] = [
    ("dsu", "4 1 0 3", "3"),
    ("hashes", "3 a bb a", "2 2"),
    ("modint", "3 1 2 3", "998244352 499122177 998244352"),
    ("slices", "6 4 1 5 6 9", "2 [1, 5, 9, 6]"),
];

pub fn add(sandbox: &Sandbox, (name, input, output): Program) -> &'static str {
    let file = format!("tools/tests/src/programs/crates/{name}.rs");
    sandbox.copy(&file, &format!("src/bin/{name}.rs"));
    sandbox.case(name, input, output);
    name
}
