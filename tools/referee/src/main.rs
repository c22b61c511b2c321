//! `just test`, `new`, `table`, `explain`, `play` and `stress`. `commands.rs` carries them out.

fn main() -> std::process::ExitCode {
    referee::explore()
}
