//! What a program is tried on.

/// An input, and its expected output if that is known.
#[derive(Clone)]
pub struct Trial {
    pub input: Vec<u8>,
    pub expected: Option<Vec<u8>>,
    /// Whether the grader leaves the output to its caller, as it does on the largest input.
    pub needs_no_answer: bool,
}

impl Trial {
    /// The expected output, or no bytes if it is not known.
    pub fn answer(&self) -> &[u8] {
        self.expected.as_deref().unwrap_or_default()
    }
}
