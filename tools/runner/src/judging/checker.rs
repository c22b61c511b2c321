//! Asking a checker about an output.

use super::helper::{Helper, Reply};
use super::process::Execution;
use super::scratch;
use crate::project::text_of;
use crate::text::section;
use anyhow::{anyhow, bail, Result};

const NO_EXPECTED: &str = "The checker's EXPECTED was empty. If it needs an answer there, name a \
                           `brute` force in judge.toml, which `just stress` asks for the answers.";

pub struct Checker {
    pub helper: Helper,
    /// Whether the checker reads the file that an interactor wrote, and not the solution's output.
    pub follows_dialogue: bool,
}

impl Checker {
    /// Returns the checker's reply. Fails if the checker rejects the expected output too.
    pub fn check(&self, input: &[u8], output: &[u8], expected: &[u8]) -> Result<Reply> {
        let reply = self.ask(input, output, expected)?;
        // An interactor's file may have a different format from the expected output, so a checker
        // that reads such a file need not accept the expected output.
        if reply.rejection.is_some() && !expected.is_empty() && !self.follows_dialogue {
            if let Some(again) = self.ask(input, expected, expected)?.rejection {
                bail!(
                    "the checker rejects the expected output too, so one of the two is wrong. This \
                     says nothing about the solution.\n{again}{}{}",
                    section("input", &text_of(input)),
                    section("expected", &text_of(expected)),
                );
            }
        }
        Ok(reply)
    }

    /// Runs the checker once, and reads its verdict.
    pub fn ask(&self, input: &[u8], output: &[u8], expected: &[u8]) -> Result<Reply> {
        self.helper.reply(&self.run(input, output, expected)?).map_err(|error| {
            let advice = if expected.is_empty() { NO_EXPECTED } else { "" };
            let input = section("input", &text_of(input));
            anyhow!("{error:#}{input}{}{advice}", section("the output to check", &text_of(output)))
        })
    }

    pub fn run(&self, input: &[u8], output: &[u8], expected: &[u8]) -> Result<Execution> {
        let (_folder, files) =
            scratch::folder([("input", input), ("output", output), ("expected", expected)])?;
        self.helper.execute(&files, &[])
    }
}
