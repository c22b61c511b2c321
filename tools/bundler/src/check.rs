//! Judging the program of a bundle, on the same inputs and in the same way as the solution.
//!
//! *The file* is the program that is compiled from the bundle. *The binary* is the solution itself,
//! in the build that [`Builds`] chooses.

use crate::language::Language;
use anyhow::{bail, ensure, Context, Result};
use runner::judging::builds::Builds;
use runner::judging::conditions::Conditions;
use runner::judging::grader::{Fault, Grader, Judgement, Trial};
use runner::judging::input::Input;
use runner::judging::largest::Largest;
use runner::judging::report::{differences, report};
use runner::judging::usage::Usage;
use runner::project::{judges_build::LARGE_STACK, temporary, text_of};
use runner::text::{plural, section, tail};
use runner::warning::Warning;
use runner::{Problem, Workspace};
use std::path::{Path, PathBuf};
use std::{env, fs};

const OTHER_ANSWERS: &str = "If the answer is a float, or several answers are right, say so in a \
                             judge.toml: see docs/judging.md.";
const NEEDS_THE_WORKSPACE: &str = "the program is right only inside this workspace. A judge runs it \
    in an empty folder and without cargo's variables, so it must not need a file or such a variable. \
    There,";
const UNKNOWN_OPTIONS: &str = "POJ may not optimise: docs/submitting.md says what to try";
/// Without optimisation, a C file is taken to need at most this many times as long.
const MOST_SLOWDOWN: u64 = 10;

/// Fails if the `text` for the file `path` is not fit to submit. Otherwise returns a short summary
/// of its runs. With `unchecked` the expected outputs are ignored, and a run over a limit is only a
/// warning.
pub fn check<L: Language>(
    language: &L,
    workspace: &Workspace,
    path: &Path,
    text: &str,
    unchecked: bool,
    warnings: &mut Vec<Warning>,
) -> Result<String> {
    let folder = temporary::folder_in(&workspace.root.join("target"))?;
    let source = &folder.path().join(path.file_name().unwrap_or_default());
    let program = &source.with_extension(env::consts::EXE_EXTENSION);
    fs::write(source, text)?;
    language.compile(source, program, LARGE_STACK.filter(|_| !L::IS_C))?;
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let result = Problem::load(workspace, &name).and_then(|ref problem| {
        let grader = Grader::of(problem)?;
        let (builds, peak) = (None, Usage::default());
        Check { language, problem, source, program, unchecked, grader, builds, peak, warnings }
            .all()
    });
    match result {
        // A Rust bundle contains the solution's own code, so `--unchecked` requires only that the
        // bundle compiles.
        Err(error) if unchecked && !L::IS_C => {
            let advice = "Without --unchecked this is an error";
            warnings.push(Warning::new(first_line(&format!("{error:#}")), advice));
            Ok("UNCHECKED: it only compiles".to_owned())
        }
        result => result,
    }
}

struct Check<'a, L> {
    language: &'a L,
    problem: &'a Problem,
    source: &'a Path,
    program: &'a Path,
    unchecked: bool,
    grader: Grader,
    /// The binary is built when it is first needed.
    builds: Option<Builds>,
    /// The most time and the most memory of the file's runs so far.
    peak: Usage,
    warnings: &'a mut Vec<Warning>,
}

impl<L: Language> Check<'_, L> {
    fn all(mut self) -> Result<String> {
        let (found, unchecked) = (&self.problem.cases, self.unchecked);
        self.warnings.extend(found.warning());
        let largest = Largest::of(self.problem)?;
        let cases = if unchecked { &found.all } else { found.at_least_one()? };
        if cases.is_empty() && largest.is_none() {
            return Ok("UNCHECKED: it compiles, but no case was run".to_owned());
        }
        let (mut judged_cases, mut and_largest) = (0, "");
        for input in Input::all(cases, largest.as_ref()) {
            match (self.on(input)?, input) {
                (false, _) => {}
                (true, Input::Case(_)) => judged_cases += 1,
                (true, Input::Largest(_)) => and_largest = " and the largest input",
            }
        }
        let peak = format!("{}{}", self.peak, if L::IS_C { " at -O2" } else { "" });
        let inputs = plural(judged_cases, "case") + and_largest;
        Ok(if unchecked {
            format!("slowest {peak}, UNCHECKED: it only agrees with the binary on {inputs}")
        } else {
            format!("slowest {peak}, {inputs} passed")
        })
    }

    /// Checks the file on one input. Returns false if its output could not be judged, which is
    /// only worth a warning.
    fn on(&mut self, input: Input) -> Result<bool> {
        let (title, unchecked) = (input.title(), self.unchecked);
        let trial = &if unchecked { input.read() } else { input.trial() }?;
        let mut file = self.run_the_file(trial, true).context(title.to_owned())?;
        self.peak = self.peak.max(file.execution.usage);
        let report = input.report(&self.grader, trial, &file).filter(|_| !unchecked);
        if !file.excess.is_empty() {
            ensure!(unchecked, report.unwrap_or_default());
            let advice = "A judge would reject the file";
            self.warn(title, [Warning::new(file.excess.join("; "), advice)]);
            if file.was_stopped {
                return Ok(false);
            }
        }
        self.warn(title, file.warnings.drain(..));
        if L::IS_C && file.fault.is_none() {
            self.try_unoptimised(title, trial, file.execution.usage)?;
        }
        if file.fault.is_none() && !L::IS_C && !trial.is_largest {
            return Ok(true);
        }

        self.require_no_workspace(title, trial, &file)?;
        let binary = self.run_the_binary(trial).context(title.to_owned())?;
        self.warn(title, binary.warnings.clone());
        if trial.is_largest {
            return self.on_largest(title, trial, &binary, file);
        }
        if file.fault.is_none() && binary.fault.is_some() {
            let fact = "the file is right, and the solution's binary is not";
            let advice = format!("`just test {}` shows what the binary does", self.problem.name);
            self.warn(title, [Warning::new(fact, advice)]);
            return Ok(true);
        }
        self.require_agreement(title, trial, &binary, &file)?;
        match (report, file.fault) {
            (Some(report), Some(Fault::Differs)) => {
                bail!("{report}\nThe solution itself prints the same. {OTHER_ANSWERS}")
            }
            (Some(report), _) => bail!(report),
            (None, _) => Ok(true),
        }
    }

    /// The largest input has no known answer, so the binary's output serves as the expected one.
    fn on_largest(
        &mut self,
        title: &str,
        trial: &Trial,
        binary: &Judgement,
        mut file: Judgement,
    ) -> Result<bool> {
        if binary.fault.is_none() {
            let compared = self.grader.compare(trial, &binary.execution.stdout, &mut file);
            compared.with_context(|| format!("{title}, with the binary's output"))?;
            self.warn(title, file.warnings.drain(..));
            return self.require_agreement(title, trial, binary, &file).map(|()| true);
        }
        // A C file has a stack of its own, which may be larger than any that the binary can get.
        if L::IS_C && file.fault.is_none() && binary.execution.overflowed_its_stack() {
            let fact = "the solution's binary overflows its stack";
            self.warn(title, [Warning::new(fact, "So nothing has checked the file's output")]);
            return Ok(false);
        }
        let report = report(&self.grader, trial, binary, "expected").unwrap_or_default();
        let failure = format!("{title}: the solution's binary fails: {report}");
        ensure!(self.unchecked && self.agree(binary, &file), failure);
        self.warnings.push(Warning::new(first_line(&failure), "The file fails in the same way"));
        Ok(true)
    }

    fn warn(&mut self, title: &str, warnings: impl IntoIterator<Item = Warning>) {
        self.warnings.extend(warnings.into_iter().map(|warning| warning.on(title)));
    }

    /// Compiles the file again, with one more option. A language has only one such option, so the
    /// program is made once.
    fn second_program(&self, option: &str) -> Result<PathBuf> {
        let program =
            self.program.with_file_name(format!("second.build{}", env::consts::EXE_SUFFIX));
        if !program.exists() {
            self.language.compile(self.source, &program, Some(option))?;
        }
        Ok(program)
    }

    /// A Rust file that overflows the usual stack runs again, with the stack of the judge's build.
    fn run_the_file(&self, trial: &Trial, is_isolated: bool) -> Result<Judgement> {
        let mut conditions = self.conditions();
        conditions.is_isolated = is_isolated;
        self.grader.judge_with_any_stack(self.program, trial, conditions)
    }

    fn conditions(&self) -> Conditions {
        Conditions::of_a_judge(self.grader.limits.or(L::USUAL_LIMITS))
    }

    /// POJ's options are unknown, so this warns if a C file would not pass without optimisation.
    /// `optimised` is what the file has used on this input.
    fn try_unoptimised(&mut self, title: &str, trial: &Trial, optimised: Usage) -> Result<()> {
        let limit = self.grader.limits.or(L::USUAL_LIMITS).milliseconds.amount;
        let is_in_doubt = (limit / MOST_SLOWDOWN..=limit).contains(&optimised.milliseconds());
        if !is_in_doubt || self.warnings.iter().any(|it| it.advice == UNKNOWN_OPTIONS) {
            return Ok(());
        }
        let run = self.grader.judge(&self.second_program("-O0")?, trial, self.conditions())?;
        let Some(report) = report(&self.grader, trial, &run, "expected") else { return Ok(()) };
        let stopped = if run.was_stopped { ", and the file was stopped there" } else { "" };
        let fact = format!("without optimisation, {}{stopped}", first_line(&report));
        self.warn(title, [Warning::new(fact, UNKNOWN_OPTIONS)]);
        Ok(())
    }

    fn run_the_binary(&mut self, trial: &Trial) -> Result<Judgement> {
        let Problem { workspace, name, .. } = self.problem;
        let builds = match &mut self.builds {
            Some(builds) => builds,
            none => none.insert(Builds::of(workspace, std::slice::from_ref(name))?.0.remove(0)?),
        };
        builds.judge(&self.grader, trial)
    }

    /// Fails if the file is right only inside the workspace. `file` is its run in an empty folder.
    fn require_no_workspace(&mut self, title: &str, trial: &Trial, file: &Judgement) -> Result<()> {
        if file.fault.is_none() || file.was_stopped || !file.excess.is_empty() {
            return Ok(());
        }
        // The runs alternate between the workspace and an empty folder, four times in each. A
        // program that fails at random is unlikely to pass every run in the workspace and fail all
        // the others.
        let depends_on_the_place = [false, true].repeat(4).into_iter().all(|isolates| {
            self.run_the_file(trial, isolates).is_ok_and(|it| it.fault.is_some() == isolates)
        });
        if depends_on_the_place {
            let report = report(&self.grader, trial, file, "expected").unwrap_or_default();
            bail!("{title}: {NEEDS_THE_WORKSPACE} {report}");
        }
        Ok(())
    }

    /// Returns whether two runs are both right, or both wrong in the same way.
    fn agree(&self, binary: &Judgement, file: &Judgement) -> bool {
        if binary.fault.is_none() || file.fault.is_none() {
            return binary.fault.is_none() && file.fault.is_none();
        }
        let (binary, file) = (&binary.execution, &file.execution);
        binary.ending.is_success() == file.ending.is_success()
            && self.grader.comparison.accepts(&binary.stdout, &file.stdout)
    }

    fn require_agreement(
        &self,
        title: &str,
        trial: &Trial,
        binary: &Judgement,
        file: &Judgement,
    ) -> Result<()> {
        if self.agree(binary, file) {
            return Ok(());
        }
        let mut text = format!("{title}: the file differs from the solution's binary\n");
        for (who, judgement) in [("the binary", binary), ("the file", file)] {
            match &judgement.fault {
                None => text += &format!("{who} passes this case\n"),
                Some(Fault::Ending) => text += &format!("{who} {}\n", judgement.execution.ending),
                Some(Fault::Rejection(rejection)) => text += &format!("{who}: {rejection}"),
                Some(Fault::Differs | Fault::NoAnswer) => {}
            }
        }
        text += &section("input", &text_of(&trial.input));
        let (expected, printed) = (&binary.execution.stdout, &file.execution.stdout);
        text += &differences(self.grader.comparison, expected, printed, "the binary", "the file");
        text.extend(file.dialogue.as_deref());
        text += &tail("the file's stderr", &text_of(&file.execution.stderr));
        let other_answers = if binary.fault.is_some() { OTHER_ANSWERS } else { "" };
        bail!("{text}{}\n{other_answers}", self.language.advice(&file.execution.as_run()))
    }
}

fn first_line(text: &str) -> &str {
    text.lines().next().unwrap_or_default()
}
