//! Making sure that a check could have failed. A pass means nothing if rubbish or silence would
//! have passed too.

use super::dialogue;
use super::grader::Grader;
use super::trial::Trial;
use crate::project::text_of;
use anyhow::{bail, ensure, Result};
use itertools::Itertools;

const NO_VERDICT: &str = "This says nothing about the solution.";

/// What takes the place of each number in an output, and of each other word. `None` keeps the words.
type Rubbish = (&'static str, Option<&'static str>);

/// Rubbish has numbers where a right output has them, so that a checker can parse it. The second
/// kind suits even a checker that crashes on a negative number or on an unknown word.
const RUBBISH: [Rubbish; 2] = [("-987654321", Some("rubbish")), ("0", None)];

/// An input, and an output that is right for it.
#[derive(Clone)]
pub struct Solved {
    pub trial: Trial,
    pub output: Vec<u8>,
}

impl Solved {
    pub fn has_an_answer(&self) -> bool {
        !self.output.trim_ascii().is_empty()
    }
}

impl Grader {
    /// Fails if rubbish or silence would pass on all of these inputs. One rejection is enough, since
    /// on a trivial input even a right checker may not read the output.
    pub fn require_strictness(&self, all: impl Iterator<Item = Solved> + Clone) -> Result<()> {
        // The result is `None` if the checker crashes.
        let verdict = |Solved { trial, .. }: &Solved, output: &[u8]| {
            self.accepts(&trial.input, output, trial.answer()).ok()
        };
        let accepts = |solved: &Solved, output: &[u8]| verdict(solved, output) == Some(true);
        if let Some(checker) = &self.checker {
            let verdicts = |kind: Rubbish| {
                all.clone().filter_map(move |it| Some(verdict(&it, &spoilt(&it.output, kind)?)))
            };
            let rejects = |kind: Rubbish| verdicts(kind).contains(&Some(false));
            let always_accepts =
                |kind: Rubbish| verdicts(kind).all_equal_value().ok() == Some(Some(true));
            ensure!(
                RUBBISH.into_iter().any(rejects) || !RUBBISH.into_iter().any(always_accepts),
                "{} accepts rubbish on every input. {NO_VERDICT} A checker must exit with 1 for a \
                 wrong output, and where it decides alone, its EXPECTED is empty. If an interactor \
                 gives the whole verdict, remove the checker from judge.toml.",
                checker.helper.title
            );
        }
        if let Some(interactor) = &self.interactor {
            let accepts_silence = |it: Solved| {
                dialogue::accepted_silence(interactor, &it.trial)
                    .is_some_and(|written| accepts(&it, &written))
            };
            ensure!(
                !all.clone().all(accepts_silence),
                "{} accepts a solution that prints nothing. {NO_VERDICT} An interactor must exit \
                 with 1 if its input ends too early.",
                interactor.title
            );
            return Ok(());
        }
        let mut answered = all.filter(Solved::has_an_answer).peekable();
        match (&self.checker, answered.peek()) {
            (None, None) => bail!(
                "every expected output is empty, so a program that prints nothing would pass. Add \
                 an input that has an answer"
            ),
            (Some(checker), Some(_)) => ensure!(
                !answered.all(|it| accepts(&it, b"")),
                "{} accepts an empty output on every input that has an answer. {NO_VERDICT} A \
                 checker must exit with 1 if the output ends too early.",
                checker.helper.title
            ),
            _ => {}
        }
        Ok(())
    }
}

/// Turns a right output into rubbish. Returns `None` if that changes nothing.
fn spoilt(output: &[u8], (number, other): Rubbish) -> Option<Vec<u8>> {
    let text = if output.trim_ascii().is_empty() { "1".to_owned() } else { text_of(output) };
    let mut is_changed = false;
    let mut spoil = |word: &str| {
        let value = word.parse::<f64>().ok();
        let new = if value.is_some() { number } else { other.unwrap_or(word) };
        is_changed |= new != word && (value.is_none() || value != new.parse().ok());
        new.to_owned()
    };
    let lines = text.lines().map(|line| line.split_whitespace().map(&mut spoil).join(" ") + "\n");
    let rubbish: String = lines.collect();
    is_changed.then(|| rubbish.into_bytes())
}
