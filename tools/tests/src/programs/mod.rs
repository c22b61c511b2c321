//! Solutions as other people write them.

use crate::sandbox::Sandbox;

// These modules are never compiled here. They are declared only so that rustfmt finds their files.
#[cfg(any())]
#[path = "."]
mod formatted {
    mod arithmetic;
    mod atcoder;
    mod collisions;
    mod crates;
    mod extern_crates;
    mod fastout;
    #[path = "files/main.rs"]
    mod files;
    mod macro_use;
    mod markers;
    mod modules;
    #[path = "on_a_judge/main.rs"]
    mod on_a_judge;
    mod streams;
    mod subtle_library;
    mod threads;
}

/// Each program's file or folder, an input, and the expected output.
pub const PROGRAMS: [(&str, &str, &str); 9] = [
    ("atcoder.rs", "2\n1 2 ab\n3 4 c\n7 8", "0 2 ['a', 'b']\n2 4 ['c']\n15 20"),
    ("streams.rs", "3\n4 5\n6\nlast words\n", "3 [4, 5]\n6\nlast words\n15\n"),
    (
        "threads.rs",
        "1000000 0\nand text that is never read",
        "main\n500000500000\nscoped\nbefore exit\n",
    ),
    (
        "markers.rs",
        "2 ab cd\n1 2\n2 1\n-4 2.5\n2 7 8\n9",
        "['a', 'b'] [99, 100] [(0, 1), (1, 0)] -5 2.5 [7, 8] 9 true\n",
    ),
    ("modules.rs", "3 3 1 2", "1-2-3 6 Left(3) [(1, 1)] 1\n"),
    ("collisions.rs", "4", "4 mine 5 8 [1, 2, 3] 7 own 0\n"),
    ("macro_use.rs", "2 3", "6 [(1, 2, 3)] 2\n"),
    ("fastout.rs", "4", "4\n16 8\nwritten 4 own 4\n"),
    ("files", "5", "0,1,2,3,4 25\n"),
];

pub fn add(sandbox: &Sandbox, (file, input, output): (&'static str, &str, &str)) -> &'static str {
    let name = file.trim_end_matches(".rs");
    sandbox.copy(&format!("tools/tests/src/programs/{file}"), &format!("src/bin/{file}"));
    sandbox.case(name, input, output);
    name
}

/// Each line of `itertools.txt`: an expression, and what it gives.
pub fn expressions() -> Vec<(&'static str, &'static str)> {
    include_str!("itertools.txt").lines().map(|line| line.rsplit_once("  =>  ").unwrap()).collect()
}

/// A program that prints these expressions, and its answer.
pub fn printing(expressions: &[(&str, &str)]) -> (String, String) {
    let prints: String =
        expressions.iter().map(|(code, _)| format!("println!(\"{{:?}}\", {code});\n")).collect();
    let source =
        format!("use itertools::*;\nfn main() {{\nlet v = || [3, 1, 2].into_iter();\n{prints}}}\n");
    (source, expressions.iter().map(|(_, value)| format!("{value}\n")).collect())
}

/// This solution reads `n` and prints it, by a recursion of `n` calls with a kilobyte of stack each.
pub const DEEP: &str = "fn depth(n: u32) -> u32 {
    let room = std::hint::black_box([1u8; 1000]);
    if n == 0 { 0 } else { depth(n - 1) + u32::from(std::hint::black_box(&room)[0]) }
}
fn main() { proconio::input! { n: u32 } println!(\"{}\", depth(n)) }";
