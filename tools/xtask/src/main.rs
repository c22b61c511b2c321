fn main() -> std::process::ExitCode {
    match std::env::args_os().nth(1).unwrap_or_default().to_str() {
        Some("new") => runner::commands::main(),
        Some("bundle") => bundler::main(),
        _ => c_bundler::main(),
    }
}
