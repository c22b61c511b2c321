//! Finds and runs this machine's C compiler, which is needed to check the generated C file.

use anyhow::{bail, Result};
use fs_err as fs;
use runner::output_of;
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

const PROBE: &str = "#include <errno.h>\n#include <stdio.h>\nint main(void) { return 0; }\n";

/// The command of a compiler that takes gcc's options: the program, and its first arguments.
pub struct Compiler(Vec<String>);

impl Compiler {
    /// Finds the compiler that `CC` names, or else the first of `cc`, `gcc` and `clang` that works.
    /// If 32-bit programs run on this machine, the compiler builds those, as POJ's does.
    pub fn find() -> Result<Self> {
        let chosen = env::var("CC").ok().filter(|command| !command.trim().is_empty());
        let commands: Vec<&str> =
            chosen.as_deref().map_or(vec!["cc", "gcc", "clang"], |it| vec![it]);
        let folder = tempfile::tempdir()?;
        for command in &commands {
            let words = if Path::new(command).is_file() {
                vec![command.to_string()]
            } else {
                command.split_whitespace().map(String::from).collect()
            };
            for compiler in [Self([&words[..], &["-m32".into()]].concat()), Self(words)] {
                let program = compiler.compile(PROBE, "-O0", folder.path());
                if program.and_then(|it| output_of(&mut Command::new(it))).is_ok() {
                    return Ok(compiler);
                }
            }
        }
        bail!(
            "no working C compiler (tried {}), so nothing can check the file. Install gcc or clang: \
             `apt install gcc-multilib` on Debian or Ubuntu, `xcode-select --install` on macOS, or \
             MSYS2's gcc on Windows. CC names another compiler, and --unchecked writes the file \
             without one",
            commands.join(", ")
        )
    }

    pub fn has_32_bits(&self) -> bool {
        self.0.ends_with(&["-m32".into()])
    }

    /// Compiles `text` with this `level` of optimisation, and returns the program in `folder`.
    pub fn compile(&self, text: &str, level: &str, folder: &Path) -> Result<PathBuf> {
        let source = folder.join("main.c");
        let program = source.with_extension(env::consts::EXE_EXTENSION);
        fs::write(&source, text)?;
        let mut command = Command::new(&self.0[0]);
        command.args(&self.0[1..]).args([level, "-w", "-Wfatal-errors"]);
        output_of(command.arg(source).arg("-o").arg(&program).arg("-lm"))?;
        Ok(program)
    }
}
