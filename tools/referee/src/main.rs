//! The runner under its released name, for scripts that call `cargo run --package referee`.

fn main() -> std::process::ExitCode {
    referee::explore()
}
