//! The checked build's stack. On Windows a flag of the linker sets it, so this test is not among
//! those under `workflow`, which run only on Unix.

use test_kit::{succeeds, Sandbox};

test_kit::define_tool!();

#[test]
fn the_checked_build_keeps_its_large_stack_beside_the_users_flags() {
    let sandbox = Sandbox::bare("package = { name = 'poj-games', edition = '2021' }\n[workspace]");
    let source = "fn main() {
        #[cfg(debug_assertions)] std::hint::black_box(&mut [0u8; 20 << 20]);
        println!(\"1\")
    }";
    sandbox.add("roomy", source, "", "1");
    for (name, flags) in [("RUSTFLAGS", "-Awarnings"), ("CARGO_ENCODED_RUSTFLAGS", "")] {
        let report = succeeds(sandbox.tool("test roomy").env(name, flags));
        assert!(!report.contains("warning"), "{report}");
    }
}
