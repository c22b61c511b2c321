//! This program is the runner under the package name that it was released with. It exists for
//! scripts that call `cargo run --package referee`.

fn main() -> std::process::ExitCode {
    referee::explore()
}
