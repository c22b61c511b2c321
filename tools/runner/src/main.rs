//! `just test`, `new`, `table`, `explain`, `play` and `stress`. The folder `commands` has them.

fn main() -> std::process::ExitCode {
    runner::commands::explore()
}
