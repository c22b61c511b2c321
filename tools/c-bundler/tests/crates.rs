//! The half of `just test-crates` that is about C.

use test_kit::crates::{add, FOR_BOTH, IN_BOTH};
use test_kit::{succeeds, Sandbox};

test_kit::define_tool!();

#[test]
fn as_c() {
    let sandbox = Sandbox::new();
    sandbox.depend_on(FOR_BOTH);
    IN_BOTH.into_iter().for_each(|program| _ = add(&sandbox, program));
    // The crate `digits` does not compile for wasm.
    sandbox.add_awkward_dependencies();
    sandbox.add("unused", "use digits::*;\nfn main() { println!(\"1\") }", "", "1");
    let report = succeeds(&mut sandbox.tool("bundle-c --bits 32"));
    println!("{report}");
    assert_eq!(report.matches("1 case passed").count(), IN_BOTH.len() + 1);
    assert!(sandbox.read("target/submit/dsu.c").contains("ac-library-rs 0.2.0 is under CC0-1.0"));
    assert!(sandbox.read("target/submit/slices.c").contains("Apache License, Version 2.0"));
}
