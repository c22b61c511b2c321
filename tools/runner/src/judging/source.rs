//! Where random cases come from, and how a failing one is made smaller.

use super::helper::Helper;
use super::pattern::Pattern;
use crate::project::text_of;
use anyhow::{ensure, Context, Result};
use fastrand::Rng;

/// To shrink a generator's input, we ask the generator for this many new inputs at each smaller
/// size.
const TRIES_AT_A_SIZE: usize = 20;

/// A function that says whether a smaller case still fails. The function itself keeps the last case
/// that failed.
pub type StillFails<'a> = &'a mut dyn FnMut(&str) -> bool;

pub struct Drawn<'a> {
    pub text: String,
    pub shrink: Box<dyn FnOnce(StillFails) + 'a>,
}

pub struct Source<'a> {
    pub draw: Box<dyn FnMut() -> Result<Drawn<'a>> + 'a>,
    /// How many different cases the source has, if that is known.
    pub count: Option<u64>,
    /// The advice for the user when the source has no more new cases.
    pub how_to_get_more: &'static str,
}

impl<'a> Source<'a> {
    pub fn of_pattern(pattern: Pattern, seed: u64, how_to_get_more: &'static str) -> Self {
        let mut rng = Rng::with_seed(seed);
        let count = Some(pattern.count());
        let draw = move || {
            let numbers: Vec<i128> = pattern.ranges.iter().map(|it| rng.i128(it.clone())).collect();
            let text = pattern.filled(&numbers);
            let pattern = pattern.clone();
            Ok(Drawn { text, shrink: Box::new(move |fails| lower(&pattern, numbers, fails)) })
        };
        Self { draw: Box::new(draw), count, how_to_get_more }
    }

    /// Makes a source whose inputs a generator prints. The generator's argument SIZE is 1 for the
    /// first three inputs, 2 for the next five, and so on. SIZE grows so slowly that the stress
    /// test ends before the inputs become too large for an exponential brute force.
    pub fn of_generator(generator: &'a Helper, seed: u64) -> Self {
        let make = move |rng: &mut Rng, size: u64| -> Result<String> {
            let arguments = [rng.u64(0..1 << 31), size].map(|number| number.to_string());
            let asked = format!("with SEED SIZE = {}", arguments.join(" "));
            let text = text_of(&generator.output(&arguments, &[]).context(asked.clone())?);
            ensure!(!text.trim().is_empty(), "{asked}: {} prints nothing", generator.title);
            Ok(text)
        };
        let mut rng = Rng::with_seed(seed);
        let mut made = 0u64;
        let draw = move || {
            made += 1;
            let size = made.isqrt();
            let mut rng = rng.fork();
            let text = make(&mut rng, size)?;
            let mut shortest = text.clone();
            let shrink = move |fails: StillFails| {
                for size in (1..=size).flat_map(|size| [size; TRIES_AT_A_SIZE]) {
                    // If the generator fails here, shrinking stops, and the counterexample is kept.
                    let Ok(text) = make(&mut rng, size) else { break };
                    if (text.len(), &text) < (shortest.len(), &shortest) && fails(&text) {
                        shortest = text;
                    }
                }
            };
            Ok(Drawn { text, shrink: Box::new(shrink) })
        };
        let how_to_get_more = "let the generator use its SEED and its SIZE";
        Self { draw: Box::new(draw), count: None, how_to_get_more }
    }
}

/// Shrinks a pattern's case. For each number in turn, a binary search finds a low value that still
/// fails.
fn lower(pattern: &Pattern, mut numbers: Vec<i128>, fails: StillFails) {
    let mut before: Vec<i128> = Vec::new();
    while before != numbers {
        before = numbers.clone();
        for (at, range) in pattern.ranges.iter().enumerate() {
            let mut passing = range.start() - 1;
            while passing + 1 < numbers[at] {
                let mut lowered = numbers.clone();
                lowered[at] = passing + (numbers[at] - passing) / 2;
                if fails(&pattern.filled(&lowered)) {
                    numbers = lowered;
                } else {
                    passing = lowered[at];
                }
            }
        }
    }
}
