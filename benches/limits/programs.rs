//! Small programs that are not solutions, natively and as C. They get a workspace of their own.

use crate::contenders::{at_both_levels, Contenders};
use crate::measure::{measure, Job};
use crate::report::Figures;
use anstream::eprintln;
use anyhow::{Context, Result};
use referee::Workspace;
use std::fs;

// Compiled on their own for the measurements; named here so that rustfmt and clippy see them.
#[allow(dead_code)]
#[path = "memory"]
mod memory {
    mod depth;
    mod rows;
    mod tables;
    mod vectors;
    mod zeros;
}

#[allow(dead_code)]
#[path = "floats"]
mod floats {
    mod flat_product;
    mod float_loop;
    mod hypot_loop;
    mod product;
    mod recurrence;
}

const MANIFEST: &str =
    "package = { name = 'poj-games', version = '0.1.0', edition = '2021' }\nworkspace = {}\n";

/// Returns the first line and the figures of each program in the folder `kind`. A C file beside a
/// program does the same work in plain C, and is measured too.
pub fn rows(
    workspace: &Workspace,
    contenders: &Contenders,
    kind: &str,
    runs: u16,
) -> Result<Vec<(String, Figures)>> {
    let own = Workspace { root: contenders.folder.join(kind) };
    let folder = format!("benches/limits/{kind}");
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
    for file in workspace.entries(&folder)? {
        let Some(name) = file.strip_suffix(".rs") else { continue };
        eprintln!("measuring {name}");
        let path = workspace.root.join(&folder).join(&file);
        let source = fs::read_to_string(&path)?;
        write(&format!("src/bin/{file}"), &source)?;
        // With these limits, no C file is refused or gets the pragma that optimises it.
        write(&format!("cases/{name}/judge.toml"), "time_limit = '99 s'\nmemory_limit = '1 GB'")?;
        let input = write(&format!("cases/{name}/none.in"), "")?;
        let mut jobs = vec![Job::new("release", own.build(name, &["--release"])?, &input)];
        // The binary's output becomes the case that `bundle-c` checks.
        let answers = jobs[0].fingerprint(&input.with_extension("out"))?;
        let mut others = contenders.in_c(&own, name)?;
        if !others.is_empty() && path.with_extension("c").is_file() {
            others.extend(at_both_levels("plain", &path.with_extension("c"), &own.root)?);
        }
        let output = own.root.join("output");
        jobs.extend(jobs[0].rivals(others, answers, &output).context(name.to_owned())?);
        let description = source.lines().next().unwrap_or_default().trim_start_matches("//! ");
        rows.push((description.to_owned(), measure(&jobs, &output, runs)?));
    }
    Ok(rows)
}
