//! Finds and runs this machine's C compiler, which is needed to check the generated C file.

use anyhow::Result;
use runner::output_of;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

/// The command of a compiler that takes gcc's options: the program, and its first arguments.
pub struct Compiler(Vec<String>);

impl Compiler {
    /// Finds the compiler that `CC` names, or else the first of `cc`, `gcc` and `clang` that works.
    /// If 32-bit programs run on this machine, the compiler builds those, as POJ's does. The inner
    /// error says why no compiler was found.
    pub fn find() -> Result<Result<Self, String>> {
        let chosen = env::var("CC").ok().filter(|command| !command.trim().is_empty());
        let commands: Vec<&str> =
            chosen.as_deref().map_or(vec!["cc", "gcc", "clang"], |it| vec![it]);
        let folder = tempfile::tempdir()?;
        let source = folder.path().join("probe.c");
        let program = source.with_extension(env::consts::EXE_EXTENSION);
        fs::write(
            &source,
            "#include <errno.h>\n#include <stdio.h>\nint main(void) { return 0; }\n",
        )?;
        for command in &commands {
            let words = if Path::new(command).is_file() {
                vec![command.to_string()]
            } else {
                command.split_whitespace().map(String::from).collect()
            };
            for compiler in [Self([&words[..], &["-m32".into()]].concat()), Self(words)] {
                if compiler.compile(&source, &program, None).is_ok()
                    && output_of(&mut Command::new(&program)).is_ok()
                {
                    return Ok(Ok(compiler));
                }
            }
        }
        Ok(Err(format!(
            "no working C compiler (tried {}); install one or set CC",
            commands.join(", ")
        )))
    }

    pub fn compile(&self, source: &Path, program: &Path, option: Option<&str>) -> Result<()> {
        let mut command = Command::new(&self.0[0]);
        command.args(&self.0[1..]).args(["-O2", "-w", "-Wfatal-errors"]).args(option);
        output_of(command.arg(source).arg("-o").arg(program).arg("-lm")).map(drop)
    }
}
