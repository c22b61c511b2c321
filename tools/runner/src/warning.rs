//! A warning says what the tools cannot know, such as how large a judge's stack is. What they know
//! to be wrong is a failure, and never a warning.

use itertools::Itertools;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Warning {
    pub kind: Kind,
    /// What was seen.
    pub fact: String,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Kind {
    LargeStack,
    Unfinished,
    NotRun,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::LargeStack, Self::Unfinished, Self::NotRun];

    pub fn warning(self, fact: impl Into<String>) -> Warning {
        Warning { kind: self, fact: fact.into() }
    }

    /// What the fact means, or what the user should do.
    fn advice(self) -> &'static str {
        match self {
            Self::LargeStack => "A judge with a small stack needs the thread from docs/workflow.md",
            Self::Unfinished => "The verdict is that of the judge's build: see docs/judging.md",
            Self::NotRun => "docs/testing.md says what makes a case",
        }
    }
}

/// One line for the first warning of each kind, with the number of the other ones.
pub fn lines(warnings: &[Warning]) -> Vec<String> {
    let line = |Warning { kind, fact }: &Warning| {
        let more = warnings.iter().filter(|it| it.kind == *kind).unique().count() - 1;
        let more = if more > 0 { format!(" (and {more} more like it)") } else { String::new() };
        format!("warning: {fact}{more}. {}", kind.advice())
    };
    warnings.iter().unique_by(|warning| warning.kind).map(line).collect()
}
