//! One test for each `cases/PROBLEM/NAME.in` and its `NAME.out`.
//!
//! The comparison of the two outputs is in `tools/runner/src/judging/compare.rs`, and
//! `docs/internals.md` shows the way there.

fn main() -> std::process::ExitCode {
    referee::harness::cases()
}
