fn main() -> std::process::ExitCode {
    bundler::main()
}
