//! The program behind `just test`, `new`, `table`, `explain`, `play` and `stress`.

fn main() -> std::process::ExitCode {
    runner::commands::main()
}
