//! Evaluates `cfg` attributes as cargo would, and drops the attributes that change no behaviour.

use super::tokens::{flattened, listed, with_contents, Cursor, Edit};
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use quote::quote;
use runner::project::judges_build::CFGS;

const INERT: [&str; 8] =
    ["doc", "allow", "warn", "deny", "forbid", "expect", "must_use", "deprecated"];

/// Drops the [`INERT`] attributes, and evaluates every `cfg(...)`, even one in a macro's arguments.
/// A predicate that is known to be true becomes `all()`, and one that is known to be false becomes
/// `any()`. A module whose `cfg` is false loses its contents. That also removes the test modules
/// that macros would generate.
pub fn evaluate(stream: TokenStream, features: &[String]) -> TokenStream {
    evaluate_within(stream, features, false)
}

/// `is_argument` says whether `stream` is inside a macro call. A macro's pattern may require an
/// attribute, so there the inert attributes stay, and only the text of a doc comment is removed.
fn evaluate_within(stream: TokenStream, features: &[String], is_argument: bool) -> TokenStream {
    let tokens = listed(stream);
    let mut evaluated: Vec<TokenTree> = Vec::new();
    let mut is_ruled_out = false;
    for at in Cursor::each(&tokens) {
        let TokenTree::Group(group) = at.token() else {
            is_ruled_out &= !at.is(0, ";") && !at.is(0, ",");
            evaluated.push(at.token().clone());
            continue;
        };
        let marks = if at.is(-1, "!") && at.is(-2, "#") { 2 } else { usize::from(at.is(-1, "#")) };
        let is_attribute = group.delimiter() == Delimiter::Bracket && marks > 0;
        let first = group.stream().into_iter().next().filter(|_| is_attribute);
        let attribute = first.map(|name| name.to_string()).unwrap_or_default();
        let is_inert = INERT.contains(&&*attribute)
            && !flattened(group.stream()).iter().any(|token| token.to_string() == "$");
        let inner = if is_inert && !is_argument {
            evaluated.truncate(evaluated.len() - marks);
            continue;
        } else if is_inert && attribute == "doc" {
            quote!(doc = "")
        } else if has_predicates(at) {
            evaluate_predicates(group.stream(), features)
        } else if is_ruled_out && (at.is(-2, "mod") || (at.is(-3, "mod") && at.is(-2, "$"))) {
            quote!()
        } else {
            evaluate_within(group.stream(), features, is_argument || (at.is(-1, "!") && marks == 0))
        };
        is_ruled_out &= !at.is_block(0);
        if let ("cfg", [_, TokenTree::Group(test)]) = (&*attribute, &listed(inner.clone())[..]) {
            is_ruled_out |= holds(&listed(test.stream())) == Some(false);
        }
        evaluated.push(with_contents(group, inner));
    }
    evaluated.into_iter().collect()
}

/// Whether the group at `at` has the arguments of a `cfg`, a `cfg_attr` or a `cfg!`.
fn has_predicates(at: Cursor) -> bool {
    at.is(-1, "cfg") || at.is(-1, "cfg_attr") || (at.is(-1, "!") && at.is(-2, "cfg"))
}

/// Returns the edits that write `all()`, which is always true, for each of the judge's [`CFGS`]. Only
/// some judges set them, and a file must be the same program on all. `is_predicate` says whether
/// `stream` is inside a `cfg`.
pub fn judges_resolved(stream: TokenStream, is_predicate: bool) -> Vec<Edit> {
    let mut edits: Vec<Edit> = Vec::new();
    for at in Cursor::each(&listed(stream)) {
        let is_judges = CFGS.iter().any(|it| at.is(0, it)) && !at.is(-1, "$") && !at.is(1, "=");
        if let TokenTree::Group(group) = at.token() {
            // A function may be named `cfg` too, but its call does not follow a `#`.
            let is_attribute = at.is(-1, "#") || (at.is(-1, "!") && at.is(-2, "#"));
            let is_cfg = is_attribute && Cursor::each(&listed(group.stream())).any(has_predicates);
            let is_call = at.is(-1, "!") && at.is(-2, "cfg");
            edits.extend(judges_resolved(group.stream(), is_predicate || is_cfg || is_call));
        } else if is_predicate && is_judges {
            edits.push((at.token().span().byte_range(), "all()".to_owned()));
        }
    }
    edits
}

/// Returns the first `cfg(...)` that may depend on the machine. That is any `cfg` that checks
/// something other than `test`, `feature` and `debug_assertions`.
pub fn about_the_machine(stream: TokenStream) -> Option<String> {
    const KNOWN: [&str; 6] = ["all", "any", "not", "test", "feature", "debug_assertions"];
    let is_unknown = |word: &TokenTree| matches!(word, TokenTree::Ident(it) if !KNOWN.contains(&&*it.to_string()));
    Cursor::each(&listed(stream)).find_map(|at| match at.token() {
        TokenTree::Group(test) if at.is(-1, "cfg") => {
            let written = test.span().source_text().unwrap_or_else(|| test.to_string());
            flattened(test.stream()).iter().any(is_unknown).then(|| format!("cfg{written}"))
        }
        TokenTree::Group(group) => about_the_machine(group.stream()),
        _ => None,
    })
}

pub fn evaluate_predicates(list: TokenStream, features: &[String]) -> TokenStream {
    let tokens = listed(list);
    let tests = arguments(&tokens).map(|test| {
        let words: Vec<String> =
            test.iter().map(|word| word.to_string().replace('"', "")).collect();
        let words: Vec<&str> = words.iter().map(String::as_str).collect();
        match (&words[..], test) {
            (["feature", "=", name], _) if features.iter().any(|it| it == name) => quote!(all()),
            (["feature", "=", _] | ["test" | "doc" | "doctest" | "docsrs"], _) => quote!(any()),
            (["all" | "any" | "not", _], [name, TokenTree::Group(inner)]) => {
                let inner = evaluate_predicates(inner.stream(), features);
                quote!(#name(#inner))
            }
            _ => quote!(#(#test)*),
        }
    });
    quote!(#(#tests),*)
}

/// The value of a predicate. It is `None` if the value depends on the judge's compiler or machine,
/// or on a feature that [`evaluate_predicates`] has not replaced.
pub fn holds(predicate: &[TokenTree]) -> Option<bool> {
    let [name, TokenTree::Group(inner), ..] = predicate else {
        return predicate.first().filter(|name| name.to_string() == "test").map(|_| false);
    };
    let inner = listed(inner.stream());
    let values: Vec<Option<bool>> = arguments(&inner).map(holds).collect();
    let decided_by = |decisive: bool| {
        if values.contains(&Some(decisive)) {
            return Some(decisive);
        }
        (!values.contains(&None)).then_some(!decisive)
    };
    match name.to_string().as_str() {
        "all" => decided_by(false),
        "any" => decided_by(true),
        "not" => decided_by(true).map(|value| !value),
        _ => None,
    }
}

pub fn arguments(tokens: &[TokenTree]) -> impl Iterator<Item = &[TokenTree]> {
    let is_comma =
        |token: &TokenTree| matches!(token, TokenTree::Punct(mark) if mark.as_char() == ',');
    tokens.split(is_comma).filter(|argument| !argument.is_empty())
}
