//! Advice for a search that is too large.

use anyhow::{anyhow, Error};
use game_search::budget::TooLarge;
use game_search::search::Search;

const SORT: &str = ". If the order of a position's numbers makes no difference, sort them in \
                    `moves` and `read`";
const SPLIT: &str = ". If a position is several independent games, the rules need `fn parts`";

/// If `error` is [`TooLarge`], this adds the text `then` and the usual ways to shorten a search.
pub(super) fn advised(search: &Search, error: Error, then: &str) -> Error {
    // Only a search for Grundy values can use `parts`.
    let split = if search.has_values() { SPLIT } else { "" };
    match error.is::<TooLarge>() {
        true => anyhow!("{error:#}{then}{SORT}{split}"),
        false => error,
    }
}
