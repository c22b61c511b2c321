//! Collects a function's statements. If a `goto` only skips some statements, it becomes an `if`
//! around them, which is shorter.

use super::expression::Expression;

/// The greatest depth of nested `if`s. C89 guarantees only 15 levels of nesting, and an `if` with
/// its braces takes two levels.
const MAX_DEPTH: usize = 6;

#[derive(Default)]
pub struct Statements {
    all: Vec<String>,
    braces: Vec<Braces>,
}

/// An `if` with braces, which reaches from the statement at `start` to the one at `end`.
struct Braces {
    start: usize,
    end: usize,
    /// How deeply the braces nest, this pair included.
    depth: usize,
}

/// A forward branch, which is the statement at `start`.
pub struct Skip {
    start: usize,
    /// The condition under which the branch is not taken.
    condition: String,
}

impl Statements {
    pub fn push(&mut self, statement: String) {
        self.all.push(statement);
    }

    pub fn branch(&mut self, condition: &Expression, jump: &str) -> Skip {
        self.push(format!("if({}){jump}", condition.as_test()));
        Skip { start: self.all.len() - 1, condition: condition.negated() }
    }

    /// Turns the branch into an `if` around all the statements after it. Returns false, and changes
    /// nothing, if the new braces would cross other braces or nest too deeply.
    pub fn end_skip(&mut self, Skip { start, condition }: Skip) -> bool {
        let later = || self.braces.iter().filter(|braces| braces.end > start);
        let depth = 1 + later().map(|braces| braces.depth).max().unwrap_or(0);
        if depth > MAX_DEPTH || later().any(|braces| braces.start < start) {
            return false;
        }
        self.all[start] = format!("if({condition}){{");
        self.braces.push(Braces { start, end: self.all.len(), depth });
        // In C, a statement must follow a label. So a label before the `}` gets an empty statement.
        let ends_in_label = self.all.last().is_some_and(|last| last.ends_with(':'));
        self.push(if ends_in_label { ";}" } else { "}" }.to_owned());
        true
    }

    pub fn text(&self) -> String {
        self.all.concat()
    }
}
