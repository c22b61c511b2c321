//! `just test-bundles`: bundles on the judges' compilers, without a warning.

mod programs;
mod sandbox;

use referee::Workspace;
use sandbox::{outcome, real, succeeds, xtask_in, Sandbox};
use std::env;
use std::process::Command;

/// Rust 1.75: `OLD_RUSTC`, or else rustup's.
fn old_rustc() -> Command {
    env::var_os("OLD_RUSTC").map(Command::new).unwrap_or_else(|| {
        let mut rustup = Command::new("rustup");
        rustup.args(["run", "1.75.0", "rustc"]);
        rustup
    })
}

/// Bundles every problem of a workspace, and runs its cases under each compiler.
fn check_all(workspace: &Workspace) {
    let (_, version) = outcome(old_rustc().arg("--version"));
    assert!(
        version.starts_with("rustc 1.75."),
        "run `rustup toolchain install 1.75.0`, or set OLD_RUSTC: {version}"
    );
    succeeds(&mut xtask_in(&workspace.root, "bundle"));
    let folder = Sandbox::empty();
    let program = folder.path(&format!("program{}", env::consts::EXE_SUFFIX));
    for problem in workspace.problems().unwrap() {
        let source = workspace.root.join(format!("target/submit/{problem}.rs"));
        for (mut rustc, edition) in [
            (old_rustc(), "2021"),
            (Command::new("rustc"), "2021"),
            (Command::new("rustc"), "2024"),
        ] {
            let warnings = succeeds(
                rustc.args(["-O", "--edition", edition]).arg(&source).arg("-o").arg(&program),
            );
            assert_eq!(warnings, "", "{rustc:?}");
            workspace
                .cases(&problem)
                .unwrap()
                .iter()
                .for_each(|case| case.check(&program).unwrap());
        }
    }
}

#[test]
fn every_solution_and_each_readable() {
    check_all(&real());
    for problem in real().problems().unwrap() {
        let bundle =
            std::fs::read_to_string(real().root.join(format!("target/submit/{problem}.rs")));
        assert!(!bundle.unwrap().contains("mod bundled{"), "{problem} had to be minified");
    }
}

#[test]
fn other_peoples_programs() {
    let sandbox = Sandbox::new();
    for program in programs::PROGRAMS {
        programs::add(&sandbox, program);
    }
    check_all(&Workspace { root: sandbox.path("") });
}

/// Alone, since in company one adaptor may keep what another needs.
#[test]
fn each_use_of_itertools_alone() {
    let sandbox = Sandbox::new();
    for (line, expression) in (1..).zip(programs::expressions()) {
        let (source, output) = programs::printing(&[expression]);
        sandbox.add(&format!("line{line}"), &source, "", &output);
    }
    check_all(&Workspace { root: sandbox.path("") });
}
