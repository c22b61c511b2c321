//! Edits a copy of std's source, so that C files get smaller.
//!
//! No edit changes what a program computes. If another version of Rust lacks the file or the text
//! of an edit, that edit is left out, and the C files are only larger.
//!
//! std has a feature `optimize_for_size`, but it cannot be used as a whole. With it, the unstable
//! sorts put equal items in another order, and `select_nth_unstable` can take quadratic time.

use anyhow::Result;
use fs_err as fs;
use std::path::Path;

/// Replaces the text `old` with `new`, wherever it is in one file of std.
#[derive(Hash)]
pub struct Edit {
    file: &'static str,
    old: &'static str,
    new: &'static str,
}

/// The edits of the std that every solution tries first.
pub const USUAL: &[Edit] = &[QUIET_MAIN];

/// The edits of the second std, whose code is smaller and slower.
pub const SMALL: &[Edit] = &[
    QUIET_MAIN,
    for_size("core/src/fmt/num.rs"),
    for_size("alloc/src/string.rs"),
    // A stable sort has only one right result, so a small merge sort can take its place.
    for_size("core/src/slice/sort/stable/mod.rs"),
    // Like the usual sort, the merge sort must take linear time on items that are in order.
    Edit {
        file: "core/src/slice/sort/stable/tiny.rs",
        old: "merge::merge(v, scratch, mid, is_less);",
        new: "if is_less(&v[mid], &v[mid - 1]) { merge::merge(v, scratch, mid, is_less); }",
    },
];

/// The C file does not print the error that `main` returns, so it needs no code to format it.
const QUIET_MAIN: Edit = Edit {
    file: "std/src/process.rs",
    old: r#"io::attempt_print_to_stderr(format_args_nl!("Error: {err:?}"));"#,
    new: "",
};

/// Turns the feature on in one file. The condition `all()` is always true.
const fn for_size(file: &'static str) -> Edit {
    Edit { file, old: r#"feature = "optimize_for_size""#, new: "all()" }
}

/// Copies a folder or a file of std's source, and makes the `edits` in the copy.
pub fn copy(from: &Path, to: &Path, edits: &[Edit]) -> Result<()> {
    if from.is_dir() {
        fs::create_dir_all(to)?;
        for entry in fs::read_dir(from)? {
            let name = entry?.file_name();
            copy(&from.join(&name), &to.join(&name), edits)?;
        }
        return Ok(());
    }
    let mut bytes = fs::read(from)?;
    for edit in edits.iter().filter(|edit| from.ends_with(edit.file)) {
        bytes = String::from_utf8(bytes)?.replace(edit.old, edit.new).into_bytes();
    }
    Ok(fs::write(to, bytes)?)
}
