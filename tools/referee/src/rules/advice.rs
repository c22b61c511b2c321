//! What would make a search shorter, judged by the numbers in the positions that it met.

use anyhow::{anyhow, Error};
use game_search::budget::TooLarge;
use game_search::search::Search;
use itertools::Itertools;

const LOOKED_AT: usize = 50_000;
const LONGEST_EXAMPLE: usize = 80;

/// Adds to an error of [`TooLarge`] what `then` to do, and what would make this search shorter.
pub(super) fn advised(search: &Search, error: Error, then: &str) -> Error {
    match error.is::<TooLarge>() {
        true => anyhow!("{error:#}{then}{}", advice(search)),
        false => error,
    }
}

fn advice(search: &Search) -> String {
    let mut bytes: usize = 0;
    let met = search.met().take_while(|position| {
        bytes += 32 + position.bytes;
        bytes < 64 * LOOKED_AT
    });
    let shown =
        met.map(|position| position.show()).sorted_by_key(|text| (text.len(), text.clone()));
    let shown = shown.dedup().collect_vec();
    let lists = shown.iter().map(|text| (numbers(text), text)).collect_vec();
    let example = |text: &str| text.chars().take(LONGEST_EXAMPLE).collect::<String>();
    let mut advice = String::new();

    // Two numbers in either order are too common to mean anything: it takes three.
    let long = || lists.iter().filter(|(numbers, _)| numbers.len() > 2);
    let forms = long().map(|(numbers, text)| (numbers, *text)).into_group_map();
    let twins = long().find_map(|(numbers, _)| forms[numbers].get(..2));
    if let Some([a, b]) = twins.filter(|_| 20 * (long().count() - forms.len()) > long().count()) {
        advice += &format!(
            ". The search met both {} and {}: if their order makes no difference, sort positions \
             in `moves` and `read`",
            example(a),
            example(b),
        );
    }
    if let Some((_, text)) = long().next().filter(|_| search.lacks_parts()) {
        advice += &format!(
            ". If a position such as {} is several independent games, add `fn parts` to the rules",
            example(text)
        );
    }
    advice
}

/// In ascending order.
fn numbers(text: &str) -> Vec<&str> {
    text.split(|c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty()).sorted().collect()
}
