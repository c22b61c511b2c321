//! The result of one check of `just test`, and how a pass is written as text. The cache keeps that
//! text, and the program of a rules file prints it.

use crate::warning::{Kind, Warning};
use anyhow::Error;
use jzon::JsonValue;

/// `cases`, `rules` and `usage` are the columns of a problem's line. Each check fills its own.
#[derive(Default)]
pub struct Outcome {
    pub cases: String,
    pub rules: String,
    /// The time and the memory, with their limits.
    pub usage: String,
    /// The lines of a detailed report. The cache does not keep them.
    pub details: Vec<String>,
    /// Lines to show under the check's row.
    pub notes: Vec<String>,
    /// The warnings are shown under the row too, and are counted.
    pub warnings: Vec<Warning>,
    pub passed: usize,
    pub failures: Vec<Error>,
    pub is_cached: bool,
    /// Whether the check has ended early, because a run had to be stopped.
    pub was_stopped: bool,
}

impl Outcome {
    pub fn failed(error: Error) -> Self {
        Self { failures: vec![error], ..Self::default() }
    }

    pub fn to_json(&self) -> String {
        let Self { cases, rules, usage, passed, notes, warnings, .. } = self;
        let warnings: Vec<JsonValue> =
            warnings.iter().map(|it| jzon::array![it.kind as usize, &*it.fact]).collect();
        jzon::array![*passed, &**cases, &**rules, &**usage, &notes[..], warnings].dump()
    }

    /// Reads a pass that [`Self::to_json`] has written.
    pub fn from_json(text: &str) -> Option<Self> {
        let json = jzon::parse(text).ok()?;
        let [cases, rules, usage] = [1, 2, 3].map(|at| json[at].to_string());
        let notes = json[4].members().map(JsonValue::to_string).collect();
        let warning = |it: &JsonValue| Some(Kind::ALL[it[0].as_usize()?].warning(it[1].as_str()?));
        let warnings = json[5].members().map(warning).collect::<Option<_>>()?;
        let passed = json[0].as_usize()?;
        Some(Self { cases, rules, usage, notes, warnings, passed, ..Self::default() })
    }
}
