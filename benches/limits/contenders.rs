//! Building the programs that the release binary is measured against.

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
        let mut built: Vec<(String, Result<PathBuf>)> =
            vec![("debug".into(), Ok(debug)), ("C".into(), self.c(problem))];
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
                program.inspect_err(|error| eprintln!("  {label} is not measured: {error:#}"));
            Some((label, program.ok()?))
        });
        Ok(present.collect())
    }

    fn c(&self, problem: &str) -> Result<PathBuf> {
        output_of(
            Command::new("cargo")
                .args(["xtask", "bundle-c", problem])
                .current_dir(&self.workspace.root),
        )?;
        let source = self.workspace.root.join(format!("target/submit/{problem}.c"));
        compile(&["gcc", "-m32", "-O2", "-w"], &source, &self.folder)
    }
}

fn compile(compiler: &[&str], source: &Path, folder: &Path) -> Result<PathBuf> {
    let name = source.file_stem().context("a source has a name")?;
    let program = folder.join(name).with_extension(env::consts::EXE_EXTENSION);
    output_of(Command::new(compiler[0]).args(&compiler[1..]).arg(source).arg("-o").arg(&program))?;
    Ok(program)
}
