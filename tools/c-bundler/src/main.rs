//! The program behind `just bundle-c`.

fn main() -> std::process::ExitCode {
    c_bundler::main()
}
