//! Asking a checker about an output, and making sure that the checker can be trusted.

use super::helper::{Helper, Reply};
use super::scratch;
use crate::project::text_of;
use crate::text::section;
use crate::warning::Warning;
use crate::Case;
use anyhow::{anyhow, bail, ensure, Result};
use itertools::Itertools;
use std::sync::OnceLock;

pub struct Checker {
    pub helper: Helper,
    /// Whether the checker reads the file that an interactor wrote, and not the solution's output.
    follows_dialogue: bool,
    /// The problem's cases, on which the checker can be tried.
    cases: Vec<Case>,
    /// Whether the checker rejects a nonsense output (see `rubbish_like`) on at least one input.
    /// This is computed only once.
    is_strict: OnceLock<bool>,
}

impl Checker {
    pub fn new(helper: Helper, follows_dialogue: bool, cases: Vec<Case>) -> Self {
        Self { helper, follows_dialogue, cases, is_strict: OnceLock::new() }
    }

    /// Returns the checker's reply, and a warning if a pass may mean nothing. Fails if the checker
    /// accepts every output, or rejects every output.
    pub fn check(
        &self,
        input: &[u8],
        output: &[u8],
        expected: &[u8],
    ) -> Result<(Reply, Option<Warning>)> {
        let reply = self.ask(input, output, expected)?;
        let mut warning: Option<Warning> = None;
        if reply.rejection.is_none() {
            warning = self.try_rubbish(input, output, expected)?;
        } else if !expected.is_empty() && !self.follows_dialogue {
            // A checker must accept the expected output itself. A checker that reads an
            // interactor's file is not tested in this way, because that file may have a different
            // format from the expected output.
            if let Some(again) = self.ask(input, expected, expected)?.rejection {
                bail!(
                    "the checker rejects the expected output too, so one of the two is wrong. This \
                     says nothing about the solution.\n{again}{}{}",
                    section("input", &text_of(input)),
                    section("expected", &text_of(expected)),
                );
            }
        }
        Ok((reply, warning))
    }

    /// Tests whether a checker that has just accepted `output` rejects a nonsense output. If the
    /// checker crashes on the nonsense, that counts as a rejection.
    fn try_rubbish(&self, input: &[u8], output: &[u8], expected: &[u8]) -> Result<Option<Warning>> {
        let accepts = |input: &[u8], output: &[u8], expected: &[u8]| {
            self.ask(input, output, expected).is_ok_and(|reply| reply.rejection.is_none())
        };
        // On a trivial input, even a correct checker may not read the output at all. So the checker
        // is also tried on the problem's cases.
        let mut others = self.cases.iter().flat_map(Case::trial);
        let is_strict = self.is_strict.get_or_init(|| {
            !accepts(input, &rubbish_like(output), expected)
                || others.any(|it| !accepts(&it.input, &rubbish_like(it.answer()), it.answer()))
        });
        if *is_strict {
            return Ok(None);
        }
        // The checker has accepted nonsense, but it may still be correct. It has nothing to check
        // if the interactor has already given the verdict, or if the input needs no answer. Some
        // problems also accept almost any text, though not an empty one.
        let is_blank = output.trim_ascii().is_empty() && expected.trim_ascii().is_empty();
        let may_be_right = self.follows_dialogue || is_blank || !accepts(input, b"", expected);
        let title = &self.helper.title;
        ensure!(
            may_be_right,
            "{title} accepts every output, even rubbish. A checker must exit with 1 for a wrong \
             output. This says nothing about the solution."
        );
        let fact = format!("{title} also accepts rubbish");
        Ok(Some(Warning::new(fact, "A checker must exit with 1 for a wrong output")))
    }

    /// Runs the checker once.
    pub fn ask(&self, input: &[u8], output: &[u8], expected: &[u8]) -> Result<Reply> {
        let (_folder, files) =
            scratch::folder([("input", input), ("output", output), ("expected", expected)])?;
        self.helper.reply(&self.helper.execute(&files, &[])?).map_err(|error| {
            let (input, output) = (text_of(input), text_of(output));
            anyhow!(
                "{error:#}{}{}",
                section("input", &input),
                section("the output to check", &output)
            )
        })
    }
}

/// Returns a nonsense output, which is right for no problem. It has numbers where `output` has
/// numbers, so that a checker that does not validate the format can still parse it and give a
/// verdict.
fn rubbish_like(output: &[u8]) -> Vec<u8> {
    let spoilt = |word: &str| if word.parse::<f64>().is_ok() { "-987654321" } else { "rubbish" };
    let text = if output.trim_ascii().is_empty() { "0".to_owned() } else { text_of(output) };
    let lines = text.lines().map(|line| line.split_whitespace().map(spoilt).join(" ") + "\n");
    lines.collect::<String>().into_bytes()
}
