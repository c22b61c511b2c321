//! The program that one rules file becomes. `src/rules_file.rs` writes its few lines, and has cargo
//! build it.

#[cfg(one_rules_file)]
include!(env!("RULES_MAIN"));

#[cfg(not(one_rules_file))]
fn main() {
    eprintln!("This program is built by `just table` and the other recipes: see `just --list`.");
}
