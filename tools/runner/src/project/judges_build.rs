//! Compiling a solution as a judge does: with optimisation, and without overflow checks or debug
//! assertions. That holds for the library and the crates too.

use super::generated::Generated;
use super::limits::Limits;
use super::package::{Binary, Package};
use super::problem::Problem;
use super::program::Program;
use anyhow::Result;
use itertools::{chain, Itertools};

/// Some judges give rustc these `cfg`s, so that a solution can leave out its debug code there.
pub const CFGS: [&str; 2] = ["ONLINE_JUDGE", "online_judge"];

const PROFILE: [&str; 6] = [
    "opt-level=2",
    // These two are the settings of plain `rustc -O`.
    "package.poj-games.opt-level=3",
    "package.poj-games.codegen-units=16",
    "overflow-checks=false",
    "debug-assertions=false",
    // With their usual settings, the procedural macros are not compiled again.
    "build-override.overflow-checks=true",
];

pub fn compile(Problem { workspace, name, settings, .. }: &Problem) -> Result<Program> {
    let what = "the judge's build, which has ONLINE_JUDGE and no debug assertions,".to_owned();
    let target = Binary::new(name, "judge", workspace.source(name), what);
    let stack = stack_option(settings.limits);
    let options = chain(["--bin", &target.name, "--"], stack.as_deref()).collect_vec();
    let folder = Generated::new(&workspace.root, "target/referee/judge", &CFGS)?;
    let package = Package::with(workspace, folder, &[&target], false, &PROFILE)?;
    target.program(&package.run_cargo("rustc", &options)?)
}

/// On Windows the linker decides the size of the stack, and this returns rustc's option for a stack
/// as large as the memory limit. Elsewhere the size is set when the program starts.
pub fn stack_option(limits: Limits) -> Option<String> {
    let option = if cfg!(target_env = "msvc") { "/STACK:" } else { "-Wl,--stack," };
    cfg!(windows).then(|| format!("-Clink-arg={option}{}", limits.stack()))
}
