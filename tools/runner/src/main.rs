//! The program behind `just test`, `new`, `table`, `explain`, `play` and `stress`. The module
//! `commands` implements these commands.

fn main() -> std::process::ExitCode {
    runner::commands::explore()
}
