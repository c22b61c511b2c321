//! Ordinary ways to use memory, natively and as C. The programs get a workspace of their own.

use crate::contenders::Contenders;
use crate::measure::{measure, Job};
use crate::report::Figures;
use anstream::eprintln;
use anyhow::Result;
use referee::Workspace;
use std::fs;

// Compiled on their own for the measurements; named here so that rustfmt and clippy see them.
#[allow(dead_code)]
#[path = "programs"]
mod programs {
    mod depth;
    mod rows;
    mod tables;
    mod vectors;
    mod zeros;
}

const PROGRAMS: &str = "benches/limits/programs";
const MANIFEST: &str =
    "package = { name = 'poj-games', version = '0.1.0', edition = '2021' }\nworkspace = {}\n";

/// Each program's first line, and its figures.
pub fn rows(
    workspace: &Workspace,
    contenders: &Contenders,
    runs: u16,
) -> Result<Vec<(String, Figures)>> {
    let own = Workspace { root: contenders.folder.join("memory") };
    let write = |path: &str, text: &str| {
        let path = own.root.join(path);
        fs::create_dir_all(path.with_file_name(""))?;
        fs::write(&path, text).map(|()| path)
    };
    write("Cargo.toml", MANIFEST)?;
    write("src/lib.rs", "")?;
    // Without this link, std is built a second time.
    #[cfg(unix)]
    {
        let built = workspace.root.join("target/c-std");
        [&built, &own.root.join("target")].into_iter().try_for_each(fs::create_dir_all)?;
        let _ = std::os::unix::fs::symlink(built, own.root.join("target/c-std"));
    }
    let mut rows: Vec<(String, Figures)> = Vec::new();
    for file in workspace.entries(PROGRAMS)? {
        let name = file.trim_end_matches(".rs");
        eprintln!("measuring {name}");
        let source = fs::read_to_string(workspace.root.join(PROGRAMS).join(&file))?;
        write(&format!("src/bin/{file}"), &source)?;
        let input = write(&format!("cases/{name}/none.in"), "")?;
        let mut jobs = vec![Job::new("release", own.build(name, &["--release"])?, &input)];
        // The binary's output becomes the case that `bundle-c` checks.
        jobs[0].fingerprint(&input.with_extension("out"))?;
        let in_c = contenders.in_c(&own, name)?.into_iter();
        jobs.extend(in_c.map(|(label, program)| Job::new(&label, program, &input)));
        let description = source.lines().next().unwrap_or_default().trim_start_matches("//! ");
        rows.push((description.to_owned(), measure(&jobs, &own.root.join("output"), runs)?));
    }
    Ok(rows)
}
