//! Asking a checker about an output, and making sure that the checker can be trusted.

use super::helper::{Helper, Reply};
use super::scratch;
use crate::project::text_of;
use crate::text::section;
use crate::warning::Warning;
use anyhow::{anyhow, bail, ensure, Result};
use std::sync::atomic::{AtomicBool, Ordering};

/// An output that is right for no problem. Its numbers let a careless checker get to its verdict.
const RUBBISH: &[u8] = b"-987654321 rubbish -123456789\n";

pub struct Checker {
    pub helper: Helper,
    /// Whether the checker reads the file that an interactor wrote, and not the solution's output.
    follows_dialogue: bool,
    /// Whether the checker has rejected [`RUBBISH`]. Once is enough.
    is_strict: AtomicBool,
}

impl Checker {
    pub fn new(helper: Helper, follows_dialogue: bool) -> Self {
        Self { helper, follows_dialogue, is_strict: AtomicBool::new(false) }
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
            // An interactor's file may have another form than the expected output. Any other
            // checker must accept the expected output.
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

    /// Tests a checker that has just accepted `output`. A crash on rubbish counts as a rejection.
    fn try_rubbish(&self, input: &[u8], output: &[u8], expected: &[u8]) -> Result<Option<Warning>> {
        if self.is_strict.load(Ordering::Relaxed) {
            return Ok(None);
        }
        let accepted =
            |output| self.ask(input, output, expected).ok().filter(|it| it.rejection.is_none());
        let Some(reply) = accepted(RUBBISH) else {
            self.is_strict.store(true, Ordering::Relaxed);
            return Ok(None);
        };
        // A right checker may have nothing to read: the interactor has decided already, or this
        // input needs no answer. Some problems also accept almost any text, though not an empty one.
        let is_blank = output.trim_ascii().is_empty() && expected.trim_ascii().is_empty();
        let may_be_right = self.follows_dialogue || is_blank || accepted(b"").is_none();
        let title = &self.helper.title;
        ensure!(
            may_be_right,
            "{title} accepts every output, even rubbish. A checker must exit with 1 for a wrong \
             output. This says nothing about the solution.\n{}",
            section("it says about the rubbish", &reply.said)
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
