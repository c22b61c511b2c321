//! A list.

use itertools::Itertools;

pub fn up_to(n: u32) -> String {
    (0..n).join(",")
} // No newline after this comment.
