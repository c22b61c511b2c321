//! Turns a solution into one file for a judge.
//!
//! [`rust`] makes the file of `just bundle`. [`submit`] checks and writes a file in any
//! [`language`], and [`crates`] knows the solution's dependencies. `just bundle-c` uses them too.

mod check;
mod clipboard;
pub mod crates;
pub mod language;
pub mod rust;
pub mod submit;

/// The `main` of `just bundle`.
pub fn main() -> std::process::ExitCode {
    let about = "Write a solution as one Rust file, target/submit/NAME.rs";
    submit::submit(submit::command("bundle", about), |workspace, given| {
        rust::Bundler::new(workspace, given.get_flag("unchecked"))
    })
}
