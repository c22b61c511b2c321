//! This program is the runner, for the scripts that call `cargo run --package referee`.

fn main() -> std::process::ExitCode {
    referee::explore()
}
