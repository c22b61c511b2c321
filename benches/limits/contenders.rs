//! Building the programs that the release binary is measured against.

use anstream::eprintln;
use anyhow::{ensure, Context, Result};
use runner::{output_of, Workspace};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

const BASELINES: &str = "benches/limits/baselines";
const GCC: [&str; 3] = ["gcc", "-m32", "-w"];

pub struct Contenders<'a> {
    workspace: &'a Workspace,
    pub folder: PathBuf,
    pub floor: PathBuf,
    /// What `bundle-c` is given for `--bits`.
    bits: Option<&'a str>,
    has_c: bool,
    has_cpp: bool,
}

impl<'a> Contenders<'a> {
    /// A language whose tools are missing is left out, with a line that says why. Any later failure
    /// is an error.
    pub fn new(workspace: &'a Workspace, bits: Option<&'a str>) -> Result<Self> {
        let folder = workspace.root.join("target/bench");
        fs::create_dir_all(&folder)?;
        let source = workspace.root.join(BASELINES).join("floor.rs");
        let floor = compile(&["rustc", "--edition=2021"], "-O", &source, &folder)?;
        let probe = folder.join("probe.c");
        fs::write(&probe, "#include <errno.h>\nint main(void) { return 0; }\n")?;
        let works = |compiler: &[&str]| compile(compiler, "-O0", &probe, &folder).map(drop);
        let has = |language: &str, tools: Result<()>| {
            tools.map_err(|error| eprintln!("{language} is not measured: {error:#}")).is_ok()
        };
        let has_c = has("C", works(&GCC).and_then(|()| has_wasm()));
        let has_cpp = has("C++", works(&["g++"]));
        Ok(Self { workspace, folder, floor, bits, has_c, has_cpp })
    }

    /// The other programs that answer `problem`, each with its label.
    pub fn of(&self, problem: &str) -> Result<Vec<(String, PathBuf)>> {
        let mut built = vec![("debug".to_owned(), self.workspace.build(problem, &[])?)];
        built.extend(self.in_c(self.workspace, problem)?);
        for file in self.workspace.entries(BASELINES)? {
            let kind =
                file.strip_prefix(&format!("{problem}-")).and_then(|it| it.strip_suffix(".cpp"));
            if let Some(kind) = kind.filter(|_| self.has_cpp) {
                let source = self.workspace.root.join(BASELINES).join(&file);
                built.push((
                    format!("C++ {kind}"),
                    compile(&["g++"], "-O2", &source, &self.folder)?,
                ));
            }
        }
        Ok(built)
    }

    /// The C programs of a solution in any workspace.
    pub fn in_c(&self, workspace: &Workspace, problem: &str) -> Result<Vec<(String, PathBuf)>> {
        if !self.has_c {
            return Ok(Vec::new());
        }
        let mut bundle = workspace.cargo();
        bundle.args(["run", "--quiet", "--profile=test", "--package=c-bundler", "--manifest-path"]);
        bundle.arg(self.workspace.root.join("Cargo.toml")).args(["--", "bundle-c", problem]);
        bundle.args(self.bits.map(|bits| format!("--bits={bits}"))).stderr(Stdio::inherit());
        output_of(&mut bundle).ok().context("`bundle-c` failed")?;
        at_both_levels("C", &c_file(workspace, problem), &self.folder)
    }

    /// The size of the C file, if there is one, with CRLF line ends.
    pub fn c_bytes(&self, problem: &str) -> Option<usize> {
        let text =
            fs::read_to_string(c_file(self.workspace, problem)).ok().filter(|_| self.has_c)?;
        Some(text.replace('\n', "\r\n").len())
    }
}

/// Compiles a C file with and without optimisation. Each label is `name` and the level.
pub fn at_both_levels(name: &str, source: &Path, folder: &Path) -> Result<Vec<(String, PathBuf)>> {
    let at = |level| Ok((format!("{name} {level}"), compile(&GCC, level, source, folder)?));
    ["-O2", "-O0"].into_iter().map(at).collect()
}

fn c_file(workspace: &Workspace, problem: &str) -> PathBuf {
    workspace.root.join(format!("target/submit/{problem}.c"))
}

/// Fails unless Rust has what the way to C needs, at one width or the other.
fn has_wasm() -> Result<()> {
    let sysroot = output_of(Command::new("rustc").args(["--print", "sysroot"]))?;
    let has = |part| Path::new(sysroot.trim_end()).join("lib/rustlib").join(part).is_dir();
    ensure!(has("src") || has("wasm32-unknown-unknown"), "run `rustup component add rust-src`");
    Ok(())
}

/// The program is named for its source and the level of optimisation.
fn compile(compiler: &[&str], level: &str, source: &Path, folder: &Path) -> Result<PathBuf> {
    let mut name = source.file_stem().context("a source has a name")?.to_owned();
    name.push(level);
    let program = folder.join(name).with_extension(env::consts::EXE_EXTENSION);
    let mut command = Command::new(compiler[0]);
    command.args(&compiler[1..]).arg(level).arg(source).arg("-o").arg(&program);
    output_of(command.args((compiler == GCC).then_some("-lm")))?;
    Ok(program)
}
