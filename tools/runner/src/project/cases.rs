//! Pairing the inputs and outputs under `cases/NAME`, in whatever layout a judge or a tool saved
//! them.

use super::settings::{self, LargestInput, Settings};
use super::{decoded, files_in, text_of, Workspace};
use crate::warning::{Kind, Warning};
use anyhow::{ensure, Context, Result};
use fs_err as fs;
use itertools::Itertools;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

const INPUT_WORDS: [&str; 3] = ["in", "input", "inputs"];
const OUTPUT_WORDS: [&str; 7] =
    ["out", "output", "outputs", "ans", "answer", "answers", "expected"];
/// Folders with these names hold no cases. macOS adds `__MACOSX` to a zip file, and a Kattis
/// problem package uses the other folders to test its validators.
const NO_CASES: [&str; 6] = [
    "__MACOSX",
    "invalid_input",
    "invalid_inputs",
    "invalid_output",
    "invalid_answer",
    "valid_output",
];
/// Beside the `problem.yaml` of a Kattis problem package, these folders hold no cases either.
const KATTIS_FOLDERS: &str = "attachments generators include input_format_validators \
    input_validators output_validator output_validators problem_statement solution statement \
    submissions";
/// A file with one of these names is clearly not a case, so it gets no warning.
const QUIET_NAMES: &str =
    "readme note notes statement problem todo license makefile thumbs desktop";

/// An input in a problem's folder, and the output that it should give. Either may be missing.
#[derive(Clone)]
pub struct Case {
    /// The input's path from the problem's folder, without `.in`.
    pub name: String,
    pub(crate) solution: String,
    pub(crate) workspace: Workspace,
    /// The input's path. This path and those in `output_files` are relative to the workspace's
    /// root.
    pub(crate) input_file: String,
    pub(crate) output_files: Vec<String>,
}

/// The contents of a solution's folders of cases.
#[derive(Default)]
pub struct Cases {
    pub all: Vec<Case>,
    /// Every file in the folders, whether it belongs to a case or not.
    pub files: Vec<PathBuf>,
    /// These name the files that may hold cases and are not run, such as a zip file.
    pub warnings: Vec<Warning>,
    /// The path of the problem's own folder.
    pub(super) folder: String,
}

/// How clearly a path says that its file is an input or an output. The variants go from weak to
/// strong.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sign {
    /// The path has no word that means input or output. Such a file is an input only if there is a
    /// matching output file, or if its name is a number, as `01` is in a package from Polygon.
    Nothing,
    /// A word for input or output is inside the file's name, as in `input1.txt` or Polygon's
    /// `01.a`.
    Name,
    /// A word for input or output is the extension or a folder's name, as in `1.in` or `in/1.txt`.
    Place,
}

/// What a file's path says about the file.
struct Role {
    /// The path without its word for input or output. Both files of a case have the same key.
    key: String,
    is_output: bool,
    sign: Sign,
}

impl Cases {
    /// Adds the contents of `cases/NAME` for a `solution`. The names of the cases get the `prefix`.
    pub(super) fn add(
        &mut self,
        workspace: &Workspace,
        solution: &str,
        name: &str,
        prefix: &str,
    ) -> Result<()> {
        // Even a `judge.toml` that another one replaces says which files beside it are no cases.
        let settings = Settings::of(workspace, name)?;
        let folder = format!("cases/{name}");
        let top = workspace.root.join(&folder);
        let files = if top.is_dir() { files_in(&top, &NO_CASES)? } else { Vec::new() };
        let is_program = |file: &PathBuf| settings.words().any(|word| top.join(word) == *file);
        let mut groups: BTreeMap<String, Vec<(Role, String)>> = BTreeMap::new();
        for file in files.iter().filter(|file| !is_program(file) && !is_kattis_extra(file)) {
            let path = workspace.relative(file)[folder.len() + 1..].to_owned();
            let role = Role::of(&path);
            groups.entry(role.key.clone()).or_default().push((role, path));
        }

        let mut all: Vec<Case> = Vec::new();
        let mut unknown: Vec<String> = Vec::new();
        for (key, group) in groups {
            let is_a_case = group.iter().any(|(_, path)| belongs_to_a_case(path));
            let has_input =
                group.iter().any(|(role, _)| !role.is_output && role.sign > Sign::Nothing);
            let mut inputs: Vec<String> = Vec::new();
            let mut outputs: Vec<String> = Vec::new();
            for (role, path) in group {
                let own = if role.is_output { &mut outputs } else { &mut inputs };
                let is_stray = has_input && role.sign == Sign::Nothing;
                (if is_stray { &mut unknown } else { own }).push(path);
            }
            if !is_a_case {
                unknown.extend(inputs);
                continue;
            }
            if inputs.is_empty() {
                inputs.push(if key.contains('*') { key.replace('*', "in") } else { key + ".in" });
            }
            all.extend(inputs.iter().map(|input| Case {
                name: format!("{prefix}{}", input.strip_suffix(".in").unwrap_or(input)),
                solution: solution.to_owned(),
                workspace: workspace.clone(),
                input_file: format!("{folder}/{input}"),
                output_files: outputs.iter().map(|path| format!("{folder}/{path}")).collect(),
            }));
        }
        if let Some(LargestInput::File(name)) = &settings.largest {
            let is_largest = |case: &Case| workspace.root.join(&case.input_file) == top.join(name);
            all.retain(|case| !(is_largest(case) && case.output_files.is_empty()));
            unknown.retain(|path| top.join(path) != top.join(name));
        }
        all.sort_by(|a, b| alphanumeric_sort::compare_str(&a.name, &b.name));
        self.all.extend(all);
        self.files.extend(files);
        self.warnings.extend(not_run(&folder, &unknown));
        Ok(())
    }

    pub fn at_least_one(&self) -> Result<&[Case]> {
        let folder = &self.folder;
        ensure!(
            !self.all.is_empty(),
            "no cases to check against: add {folder}/sample.in and sample.out"
        );
        Ok(&self.all)
    }
}

/// Whether a file's path says that the file is an input or an output.
pub fn belongs_to_a_case(path: &str) -> bool {
    let name = path.rsplit('/').next().unwrap_or(path);
    Role::of(path).sign > Sign::Nothing || name.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether a file is a part of a Kattis problem package that is no case. An `.out` beside an `.ans`
/// is such a part, since it only shows the reader of the statement another right answer.
fn is_kattis_extra(file: &Path) -> bool {
    let is_shown = file.extension() == Some("out".as_ref()) && file.with_extension("ans").exists();
    let mut parts = file.ancestors().filter(|part| {
        KATTIS_FOLDERS.split(' ').any(|name| part.ends_with(name))
            || (is_shown && part.ends_with("data"))
    });
    parts.any(|part| part.with_file_name("problem.yaml").is_file())
}

/// Returns a warning that lists the unknown files in `paths`, except those that are clearly not
/// cases.
pub fn not_run(folder: &str, paths: &[String]) -> Option<Warning> {
    let paths = paths.iter().filter(|path| !is_quiet(path)).sorted().collect_vec();
    let more = paths.len().saturating_sub(8);
    let rest = if more > 0 { format!(" and {more} more") } else { String::new() };
    let named = paths.iter().take(8).join(", ");
    let fact = format!("not run, in {folder}: {named}{rest}");
    (!paths.is_empty()).then(|| Kind::NotRun.warning(fact))
}

fn is_quiet(path: &str) -> bool {
    let name = path.rsplit('/').next().unwrap_or(path).to_lowercase();
    let stem = name.rsplit_once('.').map_or(&*name, |(stem, _)| stem);
    let is_note = settings::is_code_or_prose(&name) || QUIET_NAMES.split(' ').contains(&stem);
    is_note || name.ends_with('~') || path == settings::FILE
}

/// Whether a file's extension suits a case. Its number does not count, as in `a.in.1b` or `a.in1`.
fn may_hold_a_case(path: &str, extension: &str) -> bool {
    let kind = extension.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    let is_numbered = extension.contains(char::is_numeric) && !extension.ends_with('~');
    let is_data = (kind.is_empty() && extension != "7z") || extension == "dat";
    (is_data && !is_quiet(path)) || (is_numbered && means_output(kind).is_some())
}

/// Returns `None` if `word` means neither input nor output.
fn means_output(word: &str) -> Option<bool> {
    let is_among = |words: &[&str]| words.iter().any(|it| it.eq_ignore_ascii_case(word));
    (is_among(&INPUT_WORDS) || is_among(&OUTPUT_WORDS)).then(|| is_among(&OUTPUT_WORDS))
}

impl Role {
    fn of(path: &str) -> Self {
        let mut role = Self { key: String::new(), is_output: false, sign: Sign::Nothing };
        let mut folders = path.split('/');
        let file = folders.next_back().unwrap_or(path);
        // Notepad adds `.txt` to any name.
        let file = file.strip_suffix(".txt").or(file.strip_suffix(".TXT")).unwrap_or(file);
        let (stem, extension) = file.rsplit_once('.').unwrap_or((file, ""));
        for folder in folders {
            let folder = if role.take(folder, Sign::Place) { "*" } else { folder };
            role.key += &format!("{folder}/");
        }
        let name = if role.take(extension, Sign::Place) {
            stem.to_owned()
        } else if extension == "a" {
            role.take("answer", Sign::Name);
            stem.to_owned()
        } else if may_hold_a_case(path, extension) {
            let runs = file.chars().chunk_by(|c| c.is_alphabetic());
            let mut runs: Vec<String> = runs.into_iter().map(|(_, run)| run.collect()).collect();
            if let Some(at) = runs.iter().rposition(|run| role.take(run, Sign::Name)) {
                runs[at] = "*".to_owned();
            }
            runs.concat()
        } else {
            return Self { key: format!("/{path}"), is_output: false, sign: Sign::Nothing };
        };
        Self { key: role.key + &name, ..role }
    }

    /// Returns whether `word` means input or output, and records the word's meaning if it does.
    /// When a path has several such words, the word with the strongest `Sign` decides whether the
    /// file is an input or an output. Among words with equal signs, the last one decides.
    fn take(&mut self, word: &str, sign: Sign) -> bool {
        let Some(is_output) = means_output(word) else { return false };
        if sign >= self.sign {
            (self.is_output, self.sign) = (is_output, sign);
        }
        true
    }
}

impl Case {
    /// The bytes of the input.
    pub fn input(&self) -> Result<Vec<u8>> {
        let path = self.workspace.root.join(&self.input_file);
        ensure!(
            path.exists(),
            "{} has no input: a case needs both files",
            self.output_files.join(" and ")
        );
        Ok(fs::read(path)?)
    }

    /// The text of the expected output, with each CRLF replaced by LF.
    pub fn expected(&self) -> Result<String> {
        Ok(text_of(&self.output()?.with_context(|| self.lacks_output())?))
    }

    pub(crate) fn lacks_output(&self) -> String {
        match self.input_file.strip_suffix(".in") {
            Some(stem) => format!("{stem}.out is missing: a case needs both files"),
            None => "its expected output is missing: a case needs both files".to_owned(),
        }
    }

    pub(crate) fn is_sample(&self) -> bool {
        self.name.to_lowercase().contains("sample")
    }

    /// The bytes of the expected output.
    pub(crate) fn output(&self) -> Result<Option<Vec<u8>>> {
        let read = |file: &String| Ok(decoded(fs::File::open(self.workspace.root.join(file))?)?);
        let mut texts: Vec<Vec<u8>> = self.output_files.iter().map(read).collect::<Result<_>>()?;
        texts.sort_by_key(Vec::len);
        // An empty file is ignored here, since `just new` leaves an empty `sample.out`.
        let mut written = texts.iter().filter(|text| !text.is_empty()).map(|text| {
            text.trim_ascii_end()
                .split(|&byte| byte == b'\n')
                .map(<[u8]>::trim_ascii_end)
                .collect_vec()
        });
        ensure!(
            written.all_equal(),
            "{} differ: keep the right one",
            self.output_files.join(" and ")
        );
        Ok(texts.pop())
    }
}
