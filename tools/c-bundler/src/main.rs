fn main() -> std::process::ExitCode {
    c_bundler::main()
}
