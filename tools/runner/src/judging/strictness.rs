//! Making sure that a check could have failed. A pass means nothing if rubbish or silence would
//! have passed too.

use super::dialogue;
use super::grader::Grader;
use super::trial::Trial;
use crate::project::text_of;
use anyhow::{bail, ensure, Result};
use itertools::Itertools;

const NO_VERDICT: &str = "This says nothing about the solution.";

/// A kind of rubbish gets a word and the last word of its line, and returns the word's replacement.
type Rubbish = for<'a> fn(&'a str, &str) -> &'a str;

/// Rubbish has numbers where a right output has them, so that a checker can parse it. The second
/// kind suits even a checker that crashes on a negative number or on an unknown word.
const FOR_A_CHECKER: &[Rubbish] = &[|word, _| replaced(word, "-987654321", "rubbish"), ZERO];
const ZERO: Rubbish = |word, _| replaced(word, "0", word);
/// An interactor may reject an unknown command, and still accept any answer. So the commands stay:
/// they are `?`, `!` and the words before a number. The last kind spoils an answer such as `YES`.
const FOR_AN_INTERACTOR: &[Rubbish] = &[
    |word, _| replaced(word, "-987654321", word),
    ZERO,
    |word, last| match number(last) {
        None if word != "?" && word != "!" => replaced(word, word, "rubbish"),
        _ => word,
    },
];

/// An input, and an output that is right for it.
pub struct Solved {
    pub trial: Trial,
    pub output: Vec<u8>,
    /// What the solution printed in a dialogue, or `None` if it was not run on this input.
    pub solutions_lines: Option<Vec<u8>>,
}

impl Solved {
    pub fn has_an_answer(&self) -> bool {
        !self.output.trim_ascii().is_empty()
    }
}

impl Grader {
    /// Fails if rubbish or silence would pass on all of these inputs. One rejection is enough, since
    /// on a trivial input even a right checker may not read the output.
    pub fn require_strictness(&self, all: &[Solved]) -> Result<()> {
        // The result is `None` if the checker crashes.
        let accepts = |Solved { trial, .. }: &Solved, output: &[u8]| {
            self.accepts(&trial.input, output, trial.answer()).ok()
        };
        if let Some(checker) = &self.checker {
            let verdict =
                |it: &Solved, kind: Rubbish| Some(accepts(it, &spoilt(&it.output, kind)?));
            ensure!(
                !accepts_rubbish(all, FOR_A_CHECKER, verdict),
                "{} accepts rubbish on every input. {NO_VERDICT} A checker must exit with 1 for a \
                 wrong output, and where it decides alone, its EXPECTED is empty. If an interactor \
                 gives the whole verdict, remove the checker from judge.toml.",
                checker.helper.title
            );
        }
        if let Some(interactor) = &self.interactor {
            let accepts_lines = |it: &Solved, lines: &[u8]| {
                let written = dialogue::accepted(interactor, &it.trial, lines).ok()?;
                written.map_or(Some(false), |written| accepts(it, &written))
            };
            ensure!(
                !all.iter().all(|it| accepts_lines(it, b"") == Some(true)),
                "{} accepts a solution that prints nothing. {NO_VERDICT} An interactor must exit \
                 with 1 if its input ends too early.",
                interactor.title
            );
            let verdict = |it: &Solved, kind: Rubbish| match &it.solutions_lines {
                Some(lines) => Some(accepts_lines(it, &spoilt(lines, kind)?)),
                None => Some(None),
            };
            ensure!(
                !accepts_rubbish(all, FOR_AN_INTERACTOR, verdict),
                "{} accepts rubbish on every input. {NO_VERDICT} An interactor must exit with 1 \
                 for a wrong answer. If it only writes the answers to its file, that file needs a \
                 `checker` or an expected output, which `just stress` gets from a `brute` force.",
                interactor.title
            );
            return Ok(());
        }
        let mut answered = all.iter().filter(|it| it.has_an_answer()).peekable();
        match (&self.checker, answered.peek()) {
            (None, None) => bail!(
                "every expected output is empty, so a program that prints nothing would pass. Add \
                 an input that has an answer"
            ),
            (Some(checker), Some(_)) => ensure!(
                !answered.all(|it| accepts(it, b"") == Some(true)),
                "{} accepts an empty output on every input that has an answer. {NO_VERDICT} A \
                 checker must exit with 1 if the output ends too early.",
                checker.helper.title
            ),
            _ => {}
        }
        Ok(())
    }
}

/// Whether one kind of rubbish is accepted on every input, and no kind is ever rejected. `verdict`
/// returns `None` if the kind changes nothing, and `Some(None)` if there is no verdict.
fn accepts_rubbish(
    all: &[Solved],
    kinds: &[Rubbish],
    verdict: impl Fn(&Solved, Rubbish) -> Option<Option<bool>> + Copy,
) -> bool {
    let verdicts = |&kind: &Rubbish| all.iter().filter_map(move |it| verdict(it, kind));
    let is_always_accepted = |kind: &Rubbish| {
        let mut verdicts = verdicts(kind);
        verdicts.next() == Some(Some(true)) && verdicts.all(|it| it == Some(true))
    };
    kinds.iter().any(is_always_accepted) && !kinds.iter().flat_map(verdicts).contains(&Some(false))
}

/// Turns a right output into rubbish. Returns `None` if that changes nothing.
fn spoilt(output: &[u8], kind: Rubbish) -> Option<Vec<u8>> {
    let text = if output.trim_ascii().is_empty() { "1".to_owned() } else { text_of(output) };
    let mut is_changed = false;
    let mut rubbish = String::new();
    for line in text.lines() {
        let last = line.split_whitespace().next_back().unwrap_or_default();
        let mut words = line.split_whitespace().map(|word| {
            let new = kind(word, last);
            is_changed |= new != word && (number(word).is_none() || number(word) != number(new));
            new
        });
        rubbish += &(words.join(" ") + "\n");
    }
    is_changed.then(|| rubbish.into_bytes())
}

fn replaced<'a>(word: &str, for_a_number: &'a str, for_other_words: &'a str) -> &'a str {
    number(word).map_or(for_other_words, |_| for_a_number)
}

fn number(word: &str) -> Option<f64> {
    word.parse().ok()
}
