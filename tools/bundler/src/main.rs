//! The program behind `just bundle`.

fn main() -> std::process::ExitCode {
    bundler::main()
}
