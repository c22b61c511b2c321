//! Looking for an input on which a program is wrong, and making that input small.

use super::helper::Helper;
use super::judge::{Judge, Trial};
use super::report::report;
use super::source::{Drawn, Source};
use crate::project::text_of;
use crate::text::{plural, section};
use crate::Case;
use anyhow::{anyhow, bail, Error, Result};
use fastrand::Rng;
use itertools::Itertools;
use std::collections::HashSet;
use std::path::Path;
use std::time::{Duration, Instant};

const SHRINKING_TIME: Duration = Duration::from_secs(15);
/// A source of unknown size has run out when so many inputs in a row hold nothing new.
const MOST_REPEATS: u64 = 20_000;
const SEVERAL_CASES: &str = "This input has several cases. If the problem has one case to an \
                             input, set FRAME to Single in the rules.\n";

const NEEDS_ANSWERS: &str = "With an empty EXPECTED the checker rejects the sample's own output. \
                             It is wrong, or it needs answers from a brute force or the rules.\n";

/// What a game's rules know. Without rules a case is a whole input, and has no answer.
pub trait Oracle {
    /// In one random input.
    fn most_cases(&self) -> usize {
        1
    }

    /// Whether a case can be put into an input. An error says that it is illegal.
    fn admits(&self, _case: &str) -> Result<bool> {
        Ok(true)
    }

    fn input(&self, cases: &[String]) -> String {
        cases.iter().map(|case| format!("{}\n", case.strip_suffix('\n').unwrap_or(case))).collect()
    }

    fn answer(&mut self, _cases: &[String]) -> Result<Option<String>> {
        Ok(None)
    }

    /// The answer to a whole input, if it is quick to find.
    fn quick_answer(&self, _input: &str) -> Option<String> {
        None
    }
}

pub struct NoRules;

impl Oracle for NoRules {}

pub struct Tester<'a> {
    pub judge: &'a Judge,
    program: &'a Path,
    oracle: &'a mut dyn Oracle,
    /// If there is one, it answers in place of the oracle.
    brute: Option<&'a Helper>,
    tried: HashSet<String>,
    left_out: HashSet<String>,
    /// Why the last case was left out, if the oracle said why.
    refusal: Option<Error>,
    /// Whether a checker or an interactor has had to decide with no answer to go by.
    lacks_answers: bool,
}

/// An input on which the program is wrong.
pub struct Counterexample {
    pub trial: Trial,
    pub report: String,
}

/// How a hunt on random cases ended.
pub enum End {
    Found(Counterexample),
    Stopped,
    RanOut,
}

impl<'a> Tester<'a> {
    pub fn new(
        judge: &'a Judge,
        program: &'a Path,
        oracle: &'a mut dyn Oracle,
        brute: Option<&'a Helper>,
    ) -> Self {
        let (tried, left_out) = Default::default();
        Self { judge, program, oracle, brute, tried, left_out, refusal: None, lacks_answers: false }
    }

    /// Who gives the answers.
    pub fn oracle_name(&self) -> &'static str {
        if self.brute.is_some() {
            "the brute force"
        } else {
            "the rules"
        }
    }

    /// `200 cases, 3 left out`. A case that comes twice counts once.
    pub fn tally(&self, case: &str) -> String {
        let mut tally = plural(self.tried.len(), case);
        if !self.left_out.is_empty() {
            tally += &format!(", {} left out", self.left_out.len());
        }
        if self.lacks_answers {
            let decider = if self.judge.is_interactive() { "interactor" } else { "checker" };
            tally += &format!(", judged by the {decider} alone");
        }
        tally
    }

    /// A check that compared nothing has not passed.
    pub fn require_a_case(&self) -> Result<()> {
        match &self.refusal {
            _ if !self.tried.is_empty() => Ok(()),
            Some(error) => {
                bail!("no case reached the solution, since the rules refuse them: {error:#}")
            }
            None => {
                bail!("no case reached the solution, since each starts with FRAME's terminator")
            }
        }
    }

    /// Tries all of these cases, in one input if an input can hold several. A find is narrowed to
    /// the first case that shows it, and to those before it if it needs them.
    pub fn on_all(
        &mut self,
        cases: &[String],
        may_be_illegal: bool,
    ) -> Result<Option<Counterexample>> {
        let cases = self.admitted(cases.to_vec(), may_be_illegal)?;
        if self.oracle.most_cases() == 1 {
            return cases.chunks(1).find_map(|case| self.on(case).transpose()).transpose();
        }
        let Some(mut find) = self.on(&cases)? else {
            return Ok(None);
        };
        let started = Instant::now();
        let (mut passing, mut failing) = (0, cases.len());
        while passing + 1 < failing && started.elapsed() < SHRINKING_TIME {
            let middle = (passing + failing) / 2;
            match self.on(&cases[..middle])? {
                Some(smaller) => (failing, find) = (middle, smaller),
                None => passing = middle,
            }
        }
        for length in (0..).map(|power| 1 << power).take_while(|&length| length < failing) {
            if let Some(smaller) = self.on(&cases[failing - length..failing])? {
                return Ok(Some(smaller));
            }
        }
        Ok(Some(find))
    }

    /// Tries random inputs that hold a new case, while `go_on`, given their number, says so.
    pub fn on_random(
        &mut self,
        source: &mut Source,
        seed: u64,
        mut go_on: impl FnMut(&Self, usize) -> bool,
    ) -> Result<End> {
        let (mut rng, mut met) = (Rng::with_seed(!seed), HashSet::<String>::new());
        let most_repeats =
            source.count.unwrap_or(0).saturating_mul(30).saturating_add(MOST_REPEATS);
        let (mut inputs, mut repeats) = (0, 0);
        while Some(met.len() as u64) != source.count && repeats < most_repeats {
            if !go_on(self, inputs) {
                return Ok(End::Stopped);
            }
            let count = rng.usize(1..=self.oracle.most_cases());
            let mut drawn: Vec<Drawn> = (0..count).map(|_| (source.draw)()).try_collect()?;
            let known = met.len();
            met.extend(drawn.iter().map(|it| it.text.clone()));
            repeats = if met.len() == known { repeats + 1 } else { 0 };
            if repeats > 0 {
                continue;
            }
            let texts = drawn.iter().map(|it| it.text.clone()).collect();
            let cases = self.admitted(texts, source.may_be_illegal)?;
            drawn.retain(|it| cases.contains(&it.text));
            inputs += 1;
            if let Some(find) = self.on(&cases)? {
                return Ok(End::Found(self.shrunk(drawn, find)));
            }
        }
        Ok(End::RanOut)
    }

    /// Drops the cases that are not needed, and then makes each of the others smaller. A helper
    /// that fails on the way is reported beside the find, which still stands.
    fn shrunk(&mut self, mut drawn: Vec<Drawn>, mut smallest: Counterexample) -> Counterexample {
        let (started, mut trouble) = (Instant::now(), None::<Error>);
        let mut cases: Vec<String> = drawn.iter().map(|it| it.text.clone()).collect();
        let mut adopt = |cases: &mut Vec<String>, smaller: Vec<String>| -> bool {
            let is_legal = smaller.iter().all(|case| self.oracle.admits(case).unwrap_or(false));
            let is_worth_a_run = is_legal && started.elapsed() < SHRINKING_TIME;
            let find = if is_worth_a_run { self.on(&smaller) } else { Ok(None) };
            let find = find.map_err(|error| trouble = Some(error)).ok().flatten();
            find.map(|find| (*cases, smallest) = (smaller, find)).is_some()
        };
        for at in (0..cases.len()).rev() {
            let fewer = [&cases[..at], &cases[at + 1..]].concat();
            if adopt(&mut cases, fewer) {
                drawn.remove(at);
            }
        }
        for (at, Drawn { shrink, .. }) in drawn.into_iter().enumerate() {
            shrink(&mut |text| {
                let changed = [&cases[..at], &[text.to_owned()], &cases[at + 1..]].concat();
                adopt(&mut cases, changed)
            });
        }
        if let Some(error) = trouble {
            smallest.report += &format!("A smaller input could not be tried: {error:#}\n");
        }
        smallest
    }

    fn admitted(&mut self, cases: Vec<String>, may_be_illegal: bool) -> Result<Vec<String>> {
        let mut admitted: Vec<String> = Vec::new();
        for case in cases {
            match self.oracle.admits(&case) {
                Ok(true) => admitted.push(case),
                Err(error) if !may_be_illegal => return Err(error),
                refused => {
                    self.refusal = refused.err().or(self.refusal.take());
                    self.left_out.insert(case);
                }
            }
        }
        self.tried.extend(admitted.iter().cloned());
        Ok(admitted)
    }

    fn on(&mut self, cases: &[String]) -> Result<Option<Counterexample>> {
        if cases.is_empty() {
            return Ok(None);
        }
        let input = self.oracle.input(cases);
        let expected = match self.brute {
            Some(brute) => {
                let answer = brute.output(&[], input.as_bytes());
                Some(answer.map_err(|error| anyhow!("{error:#}{}", section("input", &input)))?)
            }
            None => self.oracle.answer(cases)?.map(String::into_bytes),
        };
        self.lacks_answers |= expected.is_none() || !self.judge.checks_output();
        let trial =
            Trial { input: input.into_bytes(), expected: Some(expected.unwrap_or_default()) };
        let judgement = self.judge.judge(self.program, &trial)?;
        let advice = if cases.len() > 1 { SEVERAL_CASES } else { "" };
        let report = report(self.judge, &trial, &judgement, self.oracle_name());
        Ok(report.map(|report| Counterexample { trial, report: report + advice }))
    }

    /// After a find: a report if the answers, or a checker without any, get the problem's sample
    /// wrong, and so are the more likely to be at fault. One that they cannot solve says nothing.
    pub fn check_the_oracle(&self, cases: &[Case]) -> Option<String> {
        let mut samples =
            cases.iter().filter(|case| case.is_sample() && !self.judge.is_interactive());
        samples.find_map(|sample| {
            let trial = sample.trial().ok()?;
            let expected = trial.expected.as_ref().filter(|text| !text.is_empty())?;
            if self.lacks_answers {
                let bare = Trial { input: trial.input.clone(), expected: Some(Vec::new()) };
                let is_accepted = matches!(self.judge.fault(&bare, expected), Ok(None));
                return (!is_accepted).then(|| NEEDS_ANSWERS.to_owned());
            }
            let (answer, blame) = match self.brute {
                Some(brute) => (brute.output(&[], &trial.input).ok()?, "The brute force itself gets the sample wrong."),
                None => (
                    self.oracle.quick_answer(&text_of(&trial.input))?.into_bytes(),
                    "The rules themselves get the sample wrong. Check their FRAME, ANSWERS and moves.",
                ),
            };
            let mut loosely = self.judge.comparison;
            loosely.exact = false;
            self.judge.fault(&trial, &answer).ok()?.filter(|_| !loosely.accepts(expected, &answer))?;
            let expected = section(&format!("the output of {}", sample.name), &text_of(expected));
            Some(format!("{blame}\n{expected}{}", section(self.oracle_name(), &text_of(&answer))))
        })
    }
}
