//! Says why a solution that compiles as Rust cannot become C, and what to write instead.

use super::module::Module;
use super::prune::prune;
use anyhow::Result;

/// The advice for an error that holds one of the words. The first match counts.
const ADVICE: [(&[&str], &str); 5] = [
    (&["getrandom"], "C has no random seeds: write one, as in `StdRng::seed_from_u64(1)`."),
    (
        &["foreign function", "linking with"],
        "A C file cannot call a system's library. Use Rust's own functions, such as \
         `stdin().bytes()` for `getchar` or `scanf`, and `print!` for `putchar` or `printf`.",
    ),
    (
        &["target_feature", "`arch`", "is_x86_feature", "asm!"],
        "C has no instructions of one processor. Write plain loops, and delete \
         `#[target_feature]` or put it under `cfg_attr(target_arch = \"x86_64\", ...)`.",
    ),
    (
        &["catch_unwind", "set_hook"],
        "In C a panic ends the program at once. Test for the failure first, or return a `Result`.",
    ),
    (
        &["File", "fs::", "Path", "OpenOptions"],
        "C has no files. Use `stdin()` and `stdout()`, or put the call under \
         `#[cfg(not(ONLINE_JUDGE))]`.",
    ),
];

const OTHERWISE: &str = "C has no network or other programs, and no thread can wait for another.";

/// Adds the advice that fits to the compiler's messages, or to the name of a missing call.
pub fn explain(cause: &str) -> String {
    let fitting = ADVICE.iter().find(|(words, _)| words.iter().any(|word| cause.contains(word)));
    let advice = fitting.map_or(OTHERWISE, |(_, advice)| advice);
    format!(
        "{cause}\nIt compiles as Rust, but not on the way to C, which lacks what is named above. \
         {advice} See docs/submitting.md."
    )
}

/// The path of a function that makes the missing `call` in a wasm module. It starts with the crate.
pub fn caller(wasm: &[u8], call: &str) -> Result<String> {
    let mut module = Module::read(wasm)?;
    let live = prune(&mut module);
    let is_the_call = |callee: usize| module.functions[callee].missing.as_deref() == Some(call);
    let mut functions = live.functions.iter().map(|&index| &module.functions[index]);
    Ok(functions.find(|it| it.callees().any(is_the_call)).map_or("main", |it| &it.name).to_owned())
}
