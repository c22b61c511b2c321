//! Building the programs that the release binary is measured against.

use anstream::eprintln;
use anyhow::{Context, Result};
use referee::{output_of, Workspace};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

const BASELINES: &str = "benches/limits/baselines";

pub struct Contenders<'a> {
    workspace: &'a Workspace,
    pub folder: PathBuf,
    pub floor: PathBuf,
}

impl<'a> Contenders<'a> {
    pub fn new(workspace: &'a Workspace) -> Result<Self> {
        let folder = workspace.root.join("target/bench");
        fs::create_dir_all(&folder)?;
        let source = workspace.root.join(BASELINES).join("floor.rs");
        let floor = compile(&["rustc", "--edition=2021", "-O"], &source, &folder)?;
        Ok(Self { workspace, folder, floor })
    }

    /// The other programs that answer `problem`, each with its label. One whose tools are missing
    /// is left out, with a line that says why.
    pub fn of(&self, problem: &str) -> Result<Vec<(String, PathBuf)>> {
        let debug = self.workspace.build(problem, &[])?;
        let mut built: Vec<(String, Result<PathBuf>)> = vec![("debug".into(), Ok(debug))];
        let mut bundle = self.workspace.cargo();
        match output_of(bundle.args(["xtask", "bundle-c", problem])) {
            Ok(_) => built.extend(["-O2", "-O0"].map(|level| {
                let gcc = ["gcc", "-m32", "-w", level];
                (format!("C {level}"), compile(&gcc, &self.c_file(problem), &self.folder))
            })),
            Err(error) => built.push(("C".into(), Err(error))),
        }
        for file in self.workspace.entries(BASELINES)? {
            let kind =
                file.strip_prefix(&format!("{problem}-")).and_then(|it| it.strip_suffix(".cpp"));
            if let Some(kind) = kind {
                let source = self.workspace.root.join(BASELINES).join(&file);
                built
                    .push((format!("C++ {kind}"), compile(&["g++", "-O2"], &source, &self.folder)));
            }
        }
        let present = built.into_iter().filter_map(|(label, program)| {
            let program =
                program.map_err(|error| eprintln!("  {label} is not measured: {error:#}"));
            Some((label, program.ok()?))
        });
        Ok(present.collect())
    }

    /// The size of the C file, if there is one, with CRLF line ends.
    pub fn c_bytes(&self, problem: &str) -> Option<usize> {
        Some(fs::read_to_string(self.c_file(problem)).ok()?.replace('\n', "\r\n").len())
    }

    fn c_file(&self, problem: &str) -> PathBuf {
        self.workspace.root.join(format!("target/submit/{problem}.c"))
    }
}

/// The program is named for its source and the compiler's last option.
fn compile(compiler: &[&str], source: &Path, folder: &Path) -> Result<PathBuf> {
    let mut name = source.file_stem().context("a source has a name")?.to_owned();
    name.push(compiler[compiler.len() - 1]);
    let program = folder.join(name).with_extension(env::consts::EXE_EXTENSION);
    output_of(Command::new(compiler[0]).args(&compiler[1..]).arg(source).arg("-o").arg(&program))?;
    Ok(program)
}
