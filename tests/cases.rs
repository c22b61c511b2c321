//! One test for each `cases/PROBLEM/NAME.in` and its `NAME.out`.

fn main() -> std::process::ExitCode {
    referee::harness::cases()
}
