//! The judges' Rust compilers.

use super::{outcome, succeeds, Sandbox};
use runner::Workspace;
use std::env;
use std::process::Command;

/// Returns a command for the compiler of Rust 1.75. It uses the compiler that the variable
/// `OLD_RUSTC` names, or else rustup's toolchain 1.75.0.
pub fn old() -> Command {
    let rustc = || {
        env::var_os("OLD_RUSTC").map(Command::new).unwrap_or_else(|| {
            let mut rustup = Command::new("rustup");
            rustup.args(["run", "1.75.0", "rustc"]);
            rustup
        })
    };
    let (_, version) = outcome(rustc().arg("--version"));
    assert!(
        version.starts_with("rustc 1.75."),
        "run `rustup toolchain install 1.75.0`, or set OLD_RUSTC: {version}"
    );
    rustc()
}

pub fn current() -> Command {
    Command::new("rustc")
}

/// A problem's bundle must compile without a warning, and pass the cases.
pub fn check(workspace: &Workspace, problem: &str, mut rustc: Command, edition: &str) {
    let folder = Sandbox::empty();
    let program = folder.path(&format!("program{}", env::consts::EXE_SUFFIX));
    let source = workspace.root.join(format!("target/submit/{problem}.rs"));
    rustc.args(["-O", "--edition", edition]).arg(source).arg("-o").arg(&program);
    assert_eq!(succeeds(&mut rustc), "", "{rustc:?}");
    workspace.cases(problem).unwrap().iter().for_each(|case| case.check(&program).unwrap());
}
