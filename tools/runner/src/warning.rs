//! A warning says that a solution that passes here may still fail on the judge. A warning never
//! makes a test fail.

use itertools::Itertools;

#[derive(Clone, PartialEq)]
pub struct Warning {
    /// What was seen.
    pub fact: String,
    /// What the fact means, or what the user should do. All warnings of one kind have the same
    /// advice.
    pub advice: String,
}

impl Warning {
    pub fn new(fact: impl Into<String>, advice: impl Into<String>) -> Self {
        Self { fact: fact.into(), advice: advice.into() }
    }

    /// Adds the name of the input that the warning is about.
    pub fn on(self, input: &str) -> Self {
        Self { fact: format!("{input}: {}", self.fact), ..self }
    }
}

/// One line for the first warning of each kind.
pub fn lines(warnings: &[Warning]) -> Vec<String> {
    let first = warnings.iter().unique_by(|warning| &warning.advice);
    first.map(|Warning { fact, advice }| format!("warning: {fact}. {advice}")).collect()
}
