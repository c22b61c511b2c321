//! Writes the notices that the licences of crates require in a file that holds their code.

use super::{Crate, Crates, Origin};
use anyhow::{ensure, Context, Result};
use fs_err as fs;
use itertools::Itertools;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Obligation {
    /// The licence requires nothing. The file still names the crate.
    Nothing,
    /// The file must have the crate's copyright line, and one copy of the MIT terms.
    Mit,
    /// The file must have the copyright line, Apache's short notice, and the crate's NOTICE file.
    Apache,
    /// The file must quote the crate's whole licence file.
    Quote,
}

/// The known licences, by their SPDX names. If a crate offers a choice, the bundler takes the one
/// that comes first here.
const KNOWN: [(&str, Obligation); 15] = [
    ("MIT", Obligation::Mit),
    ("CC0-1.0", Obligation::Nothing),
    ("Unlicense", Obligation::Nothing),
    ("0BSD", Obligation::Nothing),
    ("MIT-0", Obligation::Nothing),
    ("WTFPL", Obligation::Nothing),
    ("Apache-2.0", Obligation::Apache),
    ("Zlib", Obligation::Quote),
    ("ISC", Obligation::Quote),
    ("BSD-1-Clause", Obligation::Quote),
    ("BSD-2-Clause", Obligation::Quote),
    ("BSD-3-Clause", Obligation::Quote),
    ("BSL-1.0", Obligation::Quote),
    ("Unicode-3.0", Obligation::Quote),
    ("Unicode-DFS-2016", Obligation::Quote),
];

const ADVICE: &str = "Use another crate. Or, if its licence lets you submit it, copy the crate \
    into your project, depend on the copy by `path`, and put its notice in your solution";

/// Returns the notices that a file needs if it holds the crates `keys`. `more_mit` has the copyright
/// lines of other code in the file that is under the MIT licence.
pub fn notice(crates: &Crates, keys: &[String], more_mit: &[&str]) -> Result<String> {
    let mut mit: Vec<String> = more_mit.iter().map(ToString::to_string).collect();
    let mut apache: Vec<String> = Vec::new();
    let mut parts: Vec<String> = Vec::new();
    for key in keys.iter().filter(|&key| crates.all[key].origin != Origin::Local) {
        let entry @ Crate { name, version, .. } = &crates.all[key];
        let refusal = |reason: String| match &*crates.dependents(key, keys) {
            "" => format!("cannot bundle {name}: {reason}. {ADVICE}"),
            own => format!("cannot bundle {name}, which comes with {own}: {reason}. {ADVICE}"),
        };
        let stated = entry.licence.as_deref().unwrap_or("no stated licence");
        let unknown = || refusal(format!("it is under {stated}, which the bundler does not know"));
        for (licence, obligation) in known_licences(stated).with_context(unknown)? {
            match obligation {
                Obligation::Nothing => {
                    parts.push(format!("{name} {version} is under {licence}.\n"))
                }
                Obligation::Mit => mit.push(entry.heading()),
                Obligation::Apache => {
                    apache.push(entry.heading());
                    apache.extend(entry.files(&["NOTICE"]));
                }
                Obligation::Quote => {
                    let text = entry.files(&LICENCE_FILES).join("\n\n");
                    let reason = format!("{licence} asks for a notice, and it has no licence file");
                    ensure!(!text.is_empty(), refusal(reason));
                    parts.push(format!("{name} {version}, changed, under {licence}:\n{text}\n"));
                }
            }
        }
    }
    for (title, lines, terms) in [
        ("Under the MIT licence", mit, include_str!("mit.txt")),
        ("Changed to fit one file", apache, include_str!("apache.txt")),
    ] {
        if !lines.is_empty() {
            parts.push(format!("{title}:\n{}\n{terms}", lines.join("\n")));
        }
    }
    Ok(parts.join("\n"))
}

/// The name of a licence file starts with one of these.
const LICENCE_FILES: [&str; 2] = ["LICEN", "COPYING"];

/// Picks one known licence from each side of every `AND` in an SPDX expression. A file that obeys
/// all the picked licences satisfies the expression, wherever the expression's brackets are.
fn known_licences(stated: &str) -> Option<Vec<(&'static str, Obligation)>> {
    let choices = stated.split(" AND ").map(|choice| {
        KNOWN.into_iter().find(|(name, _)| choice.split([' ', '/', '(', ')']).contains(name))
    });
    choices.collect()
}

impl Crate {
    /// The crate's name and its copyright.
    fn heading(&self) -> String {
        // Some crates have their copyright only in a comment at the top of the source.
        let mut texts = self.files(&["LICENSE-MIT"]);
        texts.extend(self.files(&LICENCE_FILES));
        texts.extend(fs::read_to_string(&self.root));
        let lines = texts.iter().flat_map(|text| text.lines());
        // The text of Apache-2.0 ends with a form to fill in: "Copyright [yyyy] [name...]".
        let stated = lines
            .map(|line| line.trim_start_matches(['/', ' ']))
            .find(|line| line.starts_with("Copyright") && !line.contains("yyyy"));
        let copyright = match (stated, &self.authors[..]) {
            (Some(line), _) => line.to_owned(),
            (None, []) => "Copyright its authors".to_owned(),
            (None, authors) => format!("Copyright {}", authors.join(", ")),
        };
        format!("{} {}: {copyright}", self.name, self.version)
    }

    /// Reads each file beside the crate's Cargo.toml whose name starts with one of `starts`.
    fn files(&self, starts: &[&str]) -> Vec<String> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let wanted = entries.filter(|entry| {
            let name = entry.file_name().to_string_lossy().to_uppercase();
            starts.iter().any(|start| name.starts_with(start))
        });
        let paths = wanted.map(|entry| entry.path()).sorted();
        let texts = paths.filter_map(|path| fs::read_to_string(path).ok());
        texts.map(|text| text.trim_end().lines().join("\n")).collect()
    }
}
