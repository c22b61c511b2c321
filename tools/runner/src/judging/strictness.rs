//! Making sure that a check could have failed. A pass means nothing if rubbish or silence would
//! have passed too.

use super::dialogue;
use super::grader::Grader;
use super::trial::Trial;
use crate::project::text_of;
use anyhow::{bail, ensure, Result};
use itertools::Itertools;

const NO_VERDICT: &str = "This says nothing about the solution.";

/// A way to spoil a right output. Numbers stay numbers, so that a checker can parse the result.
#[derive(Clone, Copy)]
enum Rubbish {
    /// Each number and each other word is replaced.
    All,
    /// Each number is replaced by this one.
    Number(f64),
    NextNumbers,
    /// An answer such as `YES` is replaced. The commands of a dialogue stay, since an interactor may
    /// reject an unknown one and still accept any answer. They are `?`, `!` and the words before a
    /// line's last number.
    Answers,
}

const NEGATIVE: f64 = -987654321.0;
/// The 0 suits even a checker that crashes on a negative number or on an unknown word.
const FOR_A_CHECKER: &[Rubbish] = &[Rubbish::All, Rubbish::Number(0.0)];
const FOR_AN_INTERACTOR: &[Rubbish] =
    &[Rubbish::Number(NEGATIVE), Rubbish::Number(0.0), Rubbish::NextNumbers, Rubbish::Answers];

/// An input, and an output that is right for it.
#[derive(Clone)]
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
    ///
    /// Most problems need only the first input, so `all` may read each one when it is asked for.
    pub fn require_strictness(&self, all: impl Iterator<Item = Solved> + Clone) -> Result<()> {
        // The result is `None` if the checker crashes.
        let accepts = |Solved { trial, .. }: &Solved, output: &[u8]| {
            self.accepts(&trial.input, output, trial.answer()).ok()
        };
        if let Some(checker) = &self.checker {
            let verdict =
                |it: &Solved, kind: Rubbish| Some(accepts(it, &spoilt(&it.output, kind)?));
            ensure!(
                !accepts_rubbish(all.clone(), FOR_A_CHECKER, verdict),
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
                !all.clone().all(|it| accepts_lines(&it, b"") == Some(true)),
                "{} accepts a solution that prints nothing. {NO_VERDICT} An interactor must exit \
                 with 1 if its input ends too early.",
                interactor.title
            );
            let verdict = |it: &Solved, kind: Rubbish| match &it.solutions_lines {
                Some(lines) => Some(accepts_lines(it, &spoilt(lines, kind)?)),
                None => Some(None),
            };
            ensure!(
                !accepts_rubbish(all.clone(), FOR_AN_INTERACTOR, verdict),
                "{} accepts rubbish on every input. {NO_VERDICT} An interactor must exit with 1 \
                 for a wrong answer. If it only writes the answers to its file, that file needs a \
                 `checker` or an expected output, which `just stress` gets from a `brute` force. \
                 If the interactor is right, add a case with another answer.",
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
                !answered.all(|it| accepts(&it, b"") == Some(true)),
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
    all: impl Iterator<Item = Solved> + Clone,
    kinds: &[Rubbish],
    verdict: impl Fn(&Solved, Rubbish) -> Option<Option<bool>> + Copy,
) -> bool {
    let verdicts = |&kind: &Rubbish| all.clone().filter_map(move |it| verdict(&it, kind));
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
        let mut words = line.split_whitespace().map(|word| {
            let new = replacement(word, line, kind);
            is_changed |= new.is_some();
            new.unwrap_or(word.to_owned())
        });
        rubbish += &(words.join(" ") + "\n");
    }
    is_changed.then(|| rubbish.into_bytes())
}

/// Returns what takes the place of a `word` of a `line`, or `None` if the word stays.
fn replacement(word: &str, line: &str, kind: Rubbish) -> Option<String> {
    let number = |word: &str| word.parse::<f64>().ok();
    let is_command = || "?!".contains(word) || line.trim_end().ends_with(char::is_numeric);
    Some(match (kind, number(word)) {
        (Rubbish::All, Some(_)) => NEGATIVE.to_string(),
        (Rubbish::All, None) => "rubbish".to_owned(),
        (Rubbish::Number(new), Some(old)) if new != old => new.to_string(),
        (Rubbish::NextNumbers, Some(old)) => (old + 1.0).to_string(),
        (Rubbish::Answers, None) if !is_command() => {
            // An interactor may take any other word than `YES` for `NO`, or the reverse.
            let opposites = [("YES", "NO"), ("Yes", "No"), ("yes", "no")];
            let mut pairs = opposites.into_iter().flat_map(|(yes, no)| [(yes, no), (no, yes)]);
            pairs.find(|(old, _)| *old == word).map_or("rubbish", |(_, new)| new).to_owned()
        }
        _ => return None,
    })
}
