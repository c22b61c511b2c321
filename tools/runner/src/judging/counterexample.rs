//! Looking for an input on which a program is wrong, and making that input small.

use super::conditions::Conditions;
use super::grader::Grader;
use super::helper::Helper;
use super::judgement::Fault;
use super::report::report;
use super::source::{Drawn, Source};
use super::strictness::Solved;
use super::trial::Trial;
use super::trust::{needs_answers, wrong_sample};
use crate::project::text_of;
use crate::text::{plural, section};
use crate::warning::Warning;
use crate::Case;
use anyhow::{anyhow, ensure, Error, Result};
use fastrand::Rng;
use itertools::Itertools;
use progress::Task;
use std::collections::HashSet;
use std::path::Path;
use std::time::{Duration, Instant};

const SHRINKING_TIME: Duration = Duration::from_secs(15);
/// If it is not known how many cases a `Source` has, the source counts as exhausted after this many
/// inputs in a row without a new case. Any source does after this many without a legal one.
const MOST_REPEATS: u64 = 20_000;
/// A source that repeats its first input this many times, and gives no other, is not random. For
/// the first few inputs a generator's SIZE is so small that it may have no choice.
const LEAST_REPEATS: u64 = 20;
/// The grader is tried with rubbish and with silence on at most this many inputs.
const MOST_SOLVED: usize = 200;
const SEVERAL_CASES: &str = "This input has several cases. If the problem has one case to an \
                             input, set FRAME to Single in the rules.\n";

/// An oracle knows the right answers, and how cases are joined into an input. For example, a game's
/// rules serve as an oracle.
///
/// The default methods serve a problem without rules: each case is a whole input, and its answer is
/// not known.
pub trait Oracle {
    /// The greatest number of cases in one random input.
    fn most_cases(&self) -> usize {
        1
    }

    /// Whether a case can be put into an input. An error means that the case is illegal, and says
    /// why.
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
    pub grader: &'a Grader,
    program: &'a Path,
    conditions: Conditions,
    oracle: &'a mut dyn Oracle,
    /// If there is a brute force, it gives the answers in place of the oracle.
    brute: Option<&'a Helper>,
    tried: HashSet<String>,
    left_out: HashSet<String>,
    /// Why the last case was left out, if the oracle said why.
    refusal: Option<Error>,
    /// Whether a checker or an interactor has had to decide without a known answer.
    lacks_answers: bool,
    /// The first inputs that the program has passed.
    solved: Vec<Solved>,
    pub warnings: Vec<Warning>,
}

/// An input on which the program is wrong.
pub struct Counterexample {
    pub trial: Trial,
    pub report: String,
    /// The output, if a checker or an interactor rejected it.
    pub rejected: Option<Vec<u8>>,
}

/// How a search among random inputs ended.
pub enum End {
    Found(Counterexample),
    Stopped,
    RanOut,
}

impl<'a> Tester<'a> {
    /// A run may take `timeout`, or twice the time limit if that is longer.
    pub fn new(
        grader: &'a Grader,
        program: &'a Path,
        timeout: Duration,
        oracle: &'a mut dyn Oracle,
        brute: Option<&'a Helper>,
    ) -> Self {
        Self {
            grader,
            program,
            conditions: Conditions::for_small_inputs(grader.limits, timeout),
            oracle,
            brute,
            tried: HashSet::new(),
            left_out: HashSet::new(),
            refusal: None,
            lacks_answers: false,
            solved: Vec::new(),
            warnings: Vec::new(),
        }
    }

    /// Names the source of the answers, for a report.
    pub fn oracle_name(&self) -> &'static str {
        if self.brute.is_some() {
            "the brute force"
        } else {
            "the rules"
        }
    }

    /// The number of different cases that were tried.
    pub fn count(&self) -> usize {
        self.tried.len()
    }

    /// Returns a text such as `200 cases, 3 left out`.
    pub fn tally(&self, case: &str) -> String {
        let mut tally = plural(self.tried.len(), case);
        if !self.left_out.is_empty() {
            tally += &format!(", {} left out", self.left_out.len());
        }
        if self.lacks_answers {
            let decider = if self.grader.is_interactive() { "interactor" } else { "checker" };
            tally += &format!(", judged by the {decider} alone");
        }
        tally
    }

    /// Fails if no case was tried, since a check that compared nothing has not passed.
    pub fn require_a_case(&self) -> Result<()> {
        ensure!(!self.tried.is_empty(), "no case reached the solution, {}", self.why_left_out());
        Ok(())
    }

    /// Fails if the inputs that have passed could not have failed.
    pub fn require_a_real_check(&self) -> Result<()> {
        self.require_a_case()?;
        self.grader.require_strictness(self.solved.iter().cloned())
    }

    fn why_left_out(&self) -> String {
        match &self.refusal {
            Some(error) => format!("since the rules refuse them: {error:#}"),
            None => "since each starts with FRAME's terminator".to_owned(),
        }
    }

    /// Tries all of these cases, in one input if an input can hold several.
    ///
    /// A failing input is then cut down to the first case that fails. Some cases before that one
    /// are kept if the failure needs them, as it does when a solution forgets to reset its state.
    pub fn on_all(
        &mut self,
        cases: &[String],
        may_be_illegal: bool,
    ) -> Result<Option<Counterexample>> {
        let cases = self.admitted(cases.to_vec(), may_be_illegal)?;
        if self.oracle.most_cases() == 1 {
            return cases.chunks(1).find_map(|case| self.on(case).transpose()).transpose();
        }
        let Some(mut found) = self.on(&cases)? else {
            return Ok(None);
        };
        let started = Instant::now();
        let mut passing = 0;
        let mut failing = cases.len();
        while passing + 1 < failing && started.elapsed() < SHRINKING_TIME {
            let middle = (passing + failing) / 2;
            match self.on(&cases[..middle])? {
                Some(smaller) => (failing, found) = (middle, smaller),
                None => passing = middle,
            }
        }
        for length in (0..).map(|power| 1 << power).take_while(|&length| length < failing) {
            if let Some(smaller) = self.on(&cases[failing - length..failing])? {
                return Ok(Some(smaller));
            }
        }
        Ok(Some(found))
    }

    /// Tries random inputs until one fails, or `go_on` returns false. `go_on` gets the number of
    /// inputs so far. An input without a new case is skipped, and so is an illegal case.
    pub fn on_random(
        &mut self,
        source: &mut Source,
        seed: u64,
        mut go_on: impl FnMut(&Self, usize) -> bool,
    ) -> Result<End> {
        let mut rng = Rng::with_seed(!seed);
        let mut met = HashSet::<String>::new();
        let most_repeats =
            source.count.unwrap_or(0).saturating_mul(30).saturating_add(MOST_REPEATS);
        let mut inputs = 0;
        let mut repeats = 0;
        let mut refused = 0;
        let mut end = End::RanOut;
        while Some(met.len() as u64) != source.count
            && repeats < most_repeats
            && refused < MOST_REPEATS
        {
            if !go_on(self, inputs) {
                end = End::Stopped;
                break;
            }
            let count = rng.usize(1..=self.oracle.most_cases());
            let mut drawn: Vec<Drawn> = (0..count).map(|_| (source.draw)()).try_collect()?;
            let known = met.len();
            met.extend(drawn.iter().map(|it| it.text.clone()));
            repeats = if met.len() == known { repeats + 1 } else { 0 };
            if repeats > 0 {
                continue;
            }
            let cases = self.admitted(drawn.iter().map(|it| it.text.clone()).collect(), true)?;
            drawn.retain(|it| cases.contains(&it.text));
            refused = if cases.is_empty() { refused + 1 } else { 0 };
            inputs += usize::from(!cases.is_empty());
            if let Some(found) = self.on(&cases)? {
                return Ok(End::Found(self.shrunk(drawn, found)));
            }
        }
        // The rules' `random` must give some legal case, even if their small cases have been tried.
        let has_none = inputs == 0 && source.count.is_none();
        ensure!(!has_none, "no random case reached the solution, {}", self.why_left_out());
        ensure!(
            source.count.is_some() || met.len() > 1 || repeats < LEAST_REPEATS,
            "all {} random inputs were the same: {}",
            repeats + 1,
            source.how_to_get_more
        );
        Ok(end)
    }

    /// Drops the cases that the failure does not need, and then makes each of the others smaller.
    /// If a helper fails meanwhile, its error is added to the report, and the counterexample is
    /// kept.
    fn shrunk(&mut self, mut drawn: Vec<Drawn>, mut smallest: Counterexample) -> Counterexample {
        let _task = Task::new("making a failing input smaller");
        let started = Instant::now();
        let mut trouble = None::<Error>;
        let mut cases: Vec<String> = drawn.iter().map(|it| it.text.clone()).collect();
        let mut adopt = |cases: &mut Vec<String>, smaller: Vec<String>| -> bool {
            let is_legal = smaller.iter().all(|case| self.oracle.admits(case).unwrap_or(false));
            let is_worth_a_run = is_legal && started.elapsed() < SHRINKING_TIME;
            let found = if is_worth_a_run { self.on(&smaller) } else { Ok(None) };
            let found = found.map_err(|error| trouble = Some(error)).ok().flatten();
            found.map(|found| (*cases, smallest) = (smaller, found)).is_some()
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
        self.lacks_answers |= expected.is_none() || !self.grader.checks_output();
        let input = input.into_bytes();
        let expected = Some(expected.unwrap_or_default());
        let trial = Trial { input, expected, needs_no_answer: false };
        let judgement = self.grader.judge_with_any_stack(self.program, &trial, self.conditions)?;
        let advice = if cases.len() > 1 { SEVERAL_CASES } else { "" };
        let report = report(self.grader, &trial, &judgement, self.oracle_name());
        let output = judgement.execution.stdout;
        if let Some(report) = report {
            let rejected = matches!(judgement.fault, Some(Fault::Rejection(_))).then_some(output);
            return Ok(Some(Counterexample { trial, report: report + advice, rejected }));
        }
        self.warnings.extend(judgement.warnings);
        let solved = Solved { trial, output, solutions_lines: Some(judgement.solutions_lines) };
        // Inputs with an empty answer fill at most half of the list, so that others find room.
        if self.solved.len() < if solved.has_an_answer() { MOST_SOLVED } else { MOST_SOLVED / 2 } {
            self.solved.push(solved);
        }
        Ok(None)
    }

    /// Returns the reason to distrust a counterexample, if the expected answer is more likely to be
    /// wrong than the solution. `cases` are the cases in the problem's folder.
    pub fn check_the_oracle(&self, found: &Counterexample, cases: &[Case]) -> Option<String> {
        if found.trial.answer().is_empty() && self.grader.has_helper() {
            let input = &found.trial.input;
            let rejected = found.rejected.as_deref();
            return needs_answers(
                self.grader,
                self.program,
                self.conditions,
                input,
                rejected,
                cases,
            );
        }
        let answer = |input: &[u8]| match self.brute {
            Some(brute) => brute.output(&[], input).ok(),
            None => self.oracle.quick_answer(&text_of(input)).map(String::into_bytes),
        };
        let blame = match self.brute {
            Some(_) => "The brute force itself gets the sample wrong.",
            None => {
                "The rules themselves get the sample wrong. Check their FRAME, ANSWERS and moves."
            }
        };
        Some(format!("{blame}\n{}", wrong_sample(self.grader, cases, answer, self.oracle_name())?))
    }
}
