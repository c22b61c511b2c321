//! Makes C text short. This module drops needless spaces, shortens names, and defines macros. A
//! *run* is a sequence of tokens, such as `=*(MU*)&M[`. A run gets a macro if that saves bytes.
//!
//! A run may hold a `(` without its `)`. That would break a call such as `sqrt(x)` if the C library
//! defines `sqrt` as a macro. So a run holds either a whole call of the library or no part of it.

use super::math;
use itertools::{chain, iproduct, Itertools};
use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};
use std::slice;
use std::sync::LazyLock;

/// C89 guarantees that a compiler accepts lines of 509 characters, and 1024 macros. `MAX_MACROS` is
/// much lower than that, because the macros of the headers count too.
const LINE_LENGTH: usize = 490;
const MAX_MACROS: usize = 500;
const LONGEST_RUN: usize = 60;
/// `NAME` is the usual length of a macro's name. `DEFINITION` is the length of a `#define` line
/// without its name and its run.
const NAME: isize = 2;
const DEFINITION: isize = "#define  \r\n".len() as isize;
const OPERATORS: &str = "<<= >>= ++ -- << >> <= >= == != && || += -= *= /= %= &= |= ^= -> /* //";

/// The names that C and its headers define, apart from functions. These names must not change.
const RESERVED: &str = "break case char const continue default double else enum float for goto if \
    int long return short signed sizeof static struct switch typedef unsigned void volatile while \
    main size_t stack_t CLOCKS_PER_SEC EPIPE SA_ONSTACK SIGPIPE SIGSEGV SIG_IGN errno stderr stdout";

/// The functions of the C library that the runtime calls, and also those in [`math::FUNCTIONS`].
static LIBRARY: LazyLock<HashSet<&str>> = LazyLock::new(|| {
    let names = "calloc ceil clock exit fabs fflush floor fprintf fputs free fwrite memcmp memcpy \
        memmove memset read realloc sigaction sigaltstack signal sprintf sqrt";
    names.split(' ').chain(math::FUNCTIONS).collect()
});

/// Returns a shorter form of the C text `source`. `source` must have no comments, and each
/// preprocessor directive in it must be at the start of a line.
pub fn shorten(source: &str) -> String {
    // Our macros come after the last `#include`, so that they cannot change the code of a header.
    let last_include = source.rfind("\n#include").map_or(0, |at| at + 1);
    let (includes, source) =
        source.split_at(last_include + source[last_include..].find('\n').unwrap_or(0));
    let macros: Vec<String> = (0..MAX_MACROS).map(|index| format!("MACRO{index}")).collect();
    // The first text is the program. Each later text is the run that one macro stands for.
    let mut texts: Vec<Vec<&str>> = vec![with_whole_calls(source)];
    while define_best_runs(&mut texts, &macros) {}
    expand_useless_macros(&mut texts, &macros);
    texts.iter_mut().for_each(|text| *text = text.iter().flat_map(|it| tokens(it)).collect());

    // The most frequent names get the shortest replacements, such as `a` and `A0`. The C library
    // has no names of these forms.
    let ours = texts.iter().flatten().copied().filter(|it| is_ours(it));
    let ours = ours.counts().into_iter().sorted_by_key(|&(name, count)| (Reverse(count), name));
    let pairs = iproduct!('A'..='Z', chain('0'..='9', 'a'..='z')).map(|(a, b)| format!("{a}{b}"));
    let letters = chain('a'..='z', 'A'..='Z').map(String::from);
    let short = chain!(letters, pairs, (10..).map(|number| format!("Z{number}")));
    let short: HashMap<&str, String> = ours.map(|(name, _)| name).zip(short).collect();
    let renamed = |all: &[&str]| {
        let words = |token: &&str| {
            if token.starts_with('"') {
                return token.to_string();
            }
            // A directive is one token of several words, such as `#define NORETURN`.
            token.split(' ').map(|word| short.get(word).map_or(word, |it| it)).join(" ")
        };
        joined(all.iter().map(words).collect_vec().iter().map(String::as_str))
    };

    let mut text = format!("{includes}\n");
    for (name, run) in macros.iter().zip(&texts[1..]).filter(|(_, run)| !run.is_empty()) {
        let run = renamed(run).lines().join(" \\\n");
        text += &format!("#define {} {run}\n", short[name.as_str()]);
    }
    text + &renamed(&texts[0])
}

/// Whether the token is a name that we chose, and so may change.
fn is_ours(token: &str) -> bool {
    static KEPT: LazyLock<HashSet<&str>> =
        LazyLock::new(|| RESERVED.split(' ').chain(LIBRARY.iter().copied()).collect());
    token.starts_with(|c: char| c.is_ascii_alphabetic()) && !KEPT.contains(token)
}

/// The tokens of `text`, except that a call of the C library is one token with all its arguments.
fn with_whole_calls(mut text: &str) -> Vec<&str> {
    let mut all: Vec<&str> = Vec::new();
    loop {
        text = text.trim_start();
        let Some(token) = tokens(text).next() else { return all };
        let mut rest = &text[token.len()..];
        let mut depth = i32::from(LIBRARY.contains(token) && rest.starts_with('('));
        rest = &rest[depth as usize..];
        while let Some(next) = tokens(rest).next().filter(|_| depth > 0) {
            depth += i32::from(next == "(") - i32::from(next == ")");
            rest = &rest.trim_start()[next.len()..];
        }
        all.push(&text[..text.len() - rest.len()]);
        text = rest;
    }
}

/// Replaces each macro that no longer saves bytes with its run. A macro can lose most of its uses
/// when it becomes part of a later macro.
fn expand_useless_macros<'a>(texts: &mut [Vec<&'a str>], names: &'a [String]) {
    let mut counts: HashMap<&str, usize> = texts.iter().flatten().copied().counts();
    for (index, name) in (1..texts.len()).zip(names) {
        let uses = counts[name.as_str()] as isize;
        let bytes = bytes_of(&texts[index]);
        if uses * (bytes - NAME) <= DEFINITION + NAME + bytes {
            let run = std::mem::take(&mut texts[index]);
            run.iter().for_each(|&token| *counts.entry(token).or_default() += uses as usize - 1);
            for text in texts.iter_mut() {
                let undone = |token| if token == name { &run[..] } else { slice::from_ref(token) };
                *text = text.iter().flat_map(undone).copied().collect();
            }
        }
    }
}

/// The position of a run: the index of the text that contains the run, and the index of the run's
/// first token in that text.
type Place = (usize, usize);

/// Defines macros for the runs that save the most bytes, and returns whether it defined any. It
/// skips each run that saves less than half as much as the best one. The next call may find better
/// runs than those, because a run can then include the new macros.
fn define_best_runs<'a>(texts: &mut Vec<Vec<&'a str>>, names: &'a [String]) -> bool {
    let known = texts.len();
    let mut candidates: BinaryHeap<(isize, usize, Vec<Place>)> = repeated_runs(texts)
        .map(|(length, places)| (saving(texts, length, &places), length, places))
        .collect();
    let mut replaced: Vec<(usize, usize, &str)> = Vec::new();
    let enough = candidates.peek().map_or(1, |best| (best.0 / 2).max(1));
    while let (Some((claimed, length, places)), Some(name)) =
        (candidates.pop().filter(|best| best.0 >= enough), names.get(texts.len() - 1))
    {
        // The tokens of a replaced run become empty strings, which are removed only at the end of
        // this function. So the places of the other runs stay valid.
        let mut free: Vec<Place> = Vec::new();
        for (text, at) in places {
            let overlaps = free.last().is_some_and(|last| last.0 == text && at < last.1 + length);
            let run = &texts[text][at..at + length];
            if !overlaps && run.iter().all(|token| !token.is_empty()) {
                free.push((text, at));
            }
        }
        let saved = saving(texts, length, &free);
        if saved < claimed {
            candidates.push((saved, length, free));
            continue;
        }
        texts.push(texts[free[0].0][free[0].1..][..length].to_vec());
        for (text, at) in free {
            texts[text][at..at + length].fill("");
            replaced.push((text, at, name.as_str()));
        }
    }
    for (text, at, name) in replaced {
        texts[text][at] = name;
    }
    texts.iter_mut().for_each(|text| text.retain(|token| !token.is_empty()));
    texts.len() > known
}

/// Finds each run that occurs at least twice, and returns its length and its places in order.
fn repeated_runs(texts: &[Vec<&str>]) -> impl Iterator<Item = (usize, Vec<Place>)> {
    let all = texts.iter().enumerate().flat_map(|(i, text)| (0..text.len()).map(move |at| (i, at)));
    let mut runs: Vec<(usize, Vec<Place>)> = vec![(0, all.collect())];
    let mut done = 0;
    while let Some((length, places)) = runs.get(done).filter(|run| run.0 < LONGEST_RUN) {
        let mut longer: HashMap<&str, Vec<Place>> = HashMap::new();
        for &(text, at) in places {
            // A run never includes a string literal, because one literal may fill a whole line. It
            // never includes a directive either, because a macro cannot hold one.
            let next = texts[text].get(at + length);
            if let Some(token) = next.filter(|it| !it.starts_with(['"', '#'])) {
                longer.entry(token).or_default().push((text, at));
            }
        }
        let length = length + 1;
        runs.extend(longer.into_values().filter(|it| it.len() > 1).map(|it| (length, it)));
        done += 1;
    }
    runs.into_iter().skip(1)
}

/// The number of bytes that a macro would save for the run at these places.
fn saving(texts: &[Vec<&str>], length: usize, places: &[Place]) -> isize {
    let Some(&(text, at)) = places.first() else { return 0 };
    let run = &texts[text][at..at + length];
    let bytes = bytes_of(run);
    if length == 1 && is_ours(run[0]) {
        return 0;
    }
    // A macro can add a space: if `X` stands for `(a+b)`, then `return(a+b)` becomes `return X`. An
    // empty token counts as a word here, because a macro's name will take its place.
    let new_blank = |edge: &str, beside: Option<&&str>| {
        isize::from(!is_word(edge) && beside.is_some_and(|it| it.is_empty() || is_word(it)))
    };
    let at_each = places.iter().map(|&(text, at)| {
        let before = texts[text].get(at.wrapping_sub(1));
        let after = texts[text].get(at + length);
        bytes - NAME - new_blank(run[0], before) - new_blank(run[length - 1], after)
    });
    at_each.sum::<isize>() - (DEFINITION + NAME + bytes)
}

/// Estimates the length of a run after our names have been shortened.
fn bytes_of(run: &[&str]) -> isize {
    let width = |token: &&str| if is_ours(token) { token.len().min(2) } else { token.len() };
    let blanks = run.iter().tuple_windows().filter(|(a, b)| is_word(a) && is_word(b)).count();
    (run.iter().map(width).sum::<usize>() + blanks) as isize
}

/// Whether the token is a name, a number or a literal.
fn is_word(token: &str) -> bool {
    token.starts_with(|c: char| c.is_ascii_alphanumeric() || matches!(c, '_' | '.' | '"' | '\''))
}

fn tokens(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        text = text.trim_start();
        let length = match text.chars().next()? {
            '"' => {
                let mut end = 1;
                while !text[end..].starts_with('"') {
                    end += if text[end..].starts_with('\\') { 2 } else { 1 };
                }
                end + 1
            }
            '\'' => 3,
            '#' => text.find('\n').unwrap_or(text.len()),
            first @ ('a'..='z' | 'A'..='Z' | '0'..='9' | '_' | '.') => {
                // A struct's member, such as `.ss_sp`, is one token with its dot. So `is_ours` is
                // false for it, and it keeps its name.
                let is_number = first.is_ascii_digit();
                let is_inside =
                    |c: char| c.is_ascii_alphanumeric() || c == '_' || (c == '.' && is_number);
                text.len() - text[1..].trim_start_matches(is_inside).len()
            }
            _ => OPERATORS.split(' ').find(|it| text.starts_with(it)).map_or(1, str::len),
        };
        let token;
        (token, text) = text.split_at(length);
        Some(token)
    })
}

/// Joins tokens into lines, with a space only between two tokens that would otherwise merge.
fn joined<'a>(all: impl IntoIterator<Item = &'a str>) -> String {
    let mut text = String::new();
    let mut line_start = 0;
    let mut previous = ";";
    for token in all {
        let merges = if is_word(previous) {
            is_word(token)
        } else {
            tokens(&format!("{previous}{token}")).next() != Some(previous)
        };
        let is_full = text.len() - line_start + token.len() > LINE_LENGTH;
        let borders_directive = token.starts_with('#') || previous.starts_with('#');
        if !text.is_empty() && (is_full || borders_directive) {
            text.push('\n');
            line_start = text.len();
        } else if merges {
            text.push(' ');
        }
        text += token;
        previous = token;
    }
    text + "\n"
}
