fn main() -> std::process::ExitCode {
    runner::commands::main()
}
