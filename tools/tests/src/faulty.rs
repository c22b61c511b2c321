//! A solution with many faults, which the tests of the runner and the referee must catch.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::{env, fs};

/// This program solves the game "take 1 or 2". The name of its file chooses its fault.
const SOURCE: &str = r#"
fn deep(n: u64) -> u64 {
    if n == 0 { 0 } else { deep(n + 1) + 1 }
}

fn main() {
    let program = std::env::current_exe().unwrap();
    let fault = program.file_stem().unwrap().to_str().unwrap();
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    for (case, word) in input.split_whitespace().enumerate() {
        let n: u64 = word.parse().unwrap();
        if fault == "closed" && n == 0 { break }
        let flip = (fault == "wrong" && n >= 25) || (fault == "early" && n == 7)
            || (fault == "leaky" && case == 2);
        let blank = if fault == "sloppy" { " " } else { "" };
        println!("{}{blank}", if (n % 3 != 0) != flip { "won" } else { "lost" });
        match fault {
            "crash" if n >= 25 => { eprintln!("{}last words", "noise\n".repeat(300_000)); std::process::exit(3) }
            "flood" => loop { print!("{}", "won\n".repeat(100_000)) },
            "deep" => drop(deep(n)),
            "noisy" => eprintln!("it has overflowed its stack"),
            "latin" => drop(std::io::Write::write_all(&mut std::io::stdout(), b"\xe9\n")),
            "parent" => drop(std::process::Command::new("sleep").arg("600").spawn()),
            "hang" if n >= 1 => loop { std::thread::park() },
            "spin" => loop { std::hint::black_box(n); },
            _ => {}
        }
    }
}
"#;

const VARIANTS: [&str; 13] = [
    "wrong", "early", "leaky", "sloppy", "crash", "hang", "flood", "deep", "closed", "noisy",
    "latin", "parent", "spin",
];

/// Returns the path of the program with this fault. `fault` is `right`, or one of `VARIANTS`.
pub fn program(fault: &str) -> PathBuf {
    static FOLDER: OnceLock<PathBuf> = OnceLock::new();
    let named =
        |folder: &Path, name: &str| folder.join(format!("{name}{}", env::consts::EXE_SUFFIX));
    let folder = FOLDER.get_or_init(|| {
        let folder = env::current_exe().unwrap().with_extension("programs");
        let _ = fs::remove_dir_all(&folder);
        fs::create_dir(&folder).unwrap();
        fs::write(folder.join("right.rs"), SOURCE).unwrap();
        assert!(Command::new("rustc")
            .args(["right.rs", "-Awarnings"])
            .current_dir(&folder)
            .status()
            .unwrap()
            .success());
        for name in VARIANTS {
            let (from, to) = (named(&folder, "right"), named(&folder, name));
            // Linux gets a hard link, because it may refuse to run a fresh copy with the error
            // "text file busy". macOS gets a copy, because it may kill a program that runs through
            // a fresh link.
            if cfg!(target_os = "macos") {
                fs::copy(from, to).unwrap();
            } else {
                fs::hard_link(from, to).unwrap();
            }
        }
        folder
    });
    named(folder, fault)
}
