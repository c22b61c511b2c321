//! A warning says what the tools cannot know, such as how large a judge's stack is. What they know
//! to be wrong is a failure, and never a warning.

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

/// One line for the first warning of each kind, with the number of the other ones.
pub fn lines(warnings: &[Warning]) -> Vec<String> {
    let line = |Warning { fact, advice }: &Warning| {
        let alike = warnings.iter().filter(|it| it.advice == *advice).unique_by(|it| &it.fact);
        match alike.count() - 1 {
            0 => format!("warning: {fact}. {advice}"),
            more => format!("warning: {fact} (and {more} more like it). {advice}"),
        }
    };
    warnings.iter().unique_by(|warning| &warning.advice).map(line).collect()
}
