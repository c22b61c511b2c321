//! The tests of `just test-bundles`. They check that the judges' compilers compile the bundles
//! without a warning.

use runner::Workspace;
use test_kit::{compilers, programs, real, succeeds, Sandbox};

test_kit::define_tool!();

/// Bundles every problem of a workspace, and runs its cases under each compiler.
fn check_all(workspace: &Workspace) {
    succeeds(&mut workspace.tool("bundle"));
    for problem in workspace.problems().unwrap() {
        compilers::check(workspace, &problem, compilers::old(), "2021");
        compilers::check(workspace, &problem, compilers::current(), "2021");
        compilers::check(workspace, &problem, compilers::current(), "2024");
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
    check_all(&sandbox.workspace());
}

/// Each expression gets its own bundle. In a shared bundle, the code that is kept for one iterator
/// adaptor could also serve another adaptor, and that would hide a bug in the pruning.
#[test]
fn each_use_of_itertools_alone() {
    let sandbox = Sandbox::new();
    for (line, expression) in (1..).zip(programs::expressions()) {
        let (source, output) = programs::printing(&[expression]);
        sandbox.add(&format!("line{line}"), &source, "", &output);
    }
    check_all(&sandbox.workspace());
}
