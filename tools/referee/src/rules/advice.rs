//! Advice for a search that is too large.

use anyhow::{anyhow, Error};
use game_search::budget::TooLarge;
use game_search::search::Search;

const SORT: &str = ".\n  If you wrote the rules: sort a position's numbers in `moves` and `read`, \
                    where their order makes no difference";
const SPLIT: &str = ". Where a position is several independent games, write `fn parts`";

/// If `error` is [`TooLarge`], this adds the text `then` and the usual ways to shorten a search.
pub(super) fn advised(search: &Search, error: Error, then: &str) -> Error {
    if !error.is::<TooLarge>() {
        return error;
    }
    // Only a search for Grundy values can use `parts`.
    anyhow!("{error:#}{then}{SORT}{}", if search.has_values() { SPLIT } else { "" })
}
