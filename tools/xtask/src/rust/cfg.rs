//! Attributes: settling `cfg` as cargo would have, and dropping those that change no behaviour.

use super::tokens::{listed, refilled, At};
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use quote::quote;

const INERT: [&str; 8] =
    ["doc", "allow", "warn", "deny", "forbid", "expect", "must_use", "deprecated"];

/// Drops inert attributes, and in every `cfg(...)`, even one that is a macro's argument, puts
/// `all()` for each test known to be true and `any()` for each known to be false.
pub fn settle(stream: TokenStream, features: &[String]) -> TokenStream {
    let tokens = listed(stream);
    let mut settled: Vec<TokenTree> = Vec::new();
    for at in At::each(&tokens) {
        let TokenTree::Group(group) = at.token() else {
            settled.push(at.token().clone());
            continue;
        };
        let marks = if at.is(-1, "!") && at.is(-2, "#") { 2 } else { usize::from(at.is(-1, "#")) };
        if group.delimiter() == Delimiter::Bracket && marks > 0 && is_inert(group.stream()) {
            settled.truncate(settled.len() - marks);
        } else if at.is(-1, "cfg") || at.is(-1, "cfg_attr") || (at.is(-1, "!") && at.is(-2, "cfg"))
        {
            settled.push(refilled(group, settle_tests(group.stream(), features)));
        } else {
            settled.push(refilled(group, settle(group.stream(), features)));
        }
    }
    settled.into_iter().collect()
}

fn is_inert(attribute: TokenStream) -> bool {
    attribute.into_iter().next().is_some_and(|name| INERT.contains(&name.to_string().as_str()))
}

fn settle_tests(list: TokenStream, features: &[String]) -> TokenStream {
    let tokens = listed(list);
    let tests = arguments(&tokens).map(|test| {
        let words: Vec<String> =
            test.iter().map(|word| word.to_string().replace('"', "")).collect();
        let known = match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["feature", "=", name] => features.iter().any(|feature| feature == name),
            ["test" | "doc" | "doctest" | "docsrs"] => false,
            _ => match test {
                [name, TokenTree::Group(inner)] if ["all", "any", "not"].contains(&&*words[0]) => {
                    let inner = settle_tests(inner.stream(), features);
                    return quote!(#name(#inner));
                }
                _ => return quote!(#(#test)*),
            },
        };
        if known {
            quote!(all())
        } else {
            quote!(any())
        }
    });
    quote!(#(#tests),*)
}

/// The value of a settled predicate, unless it depends on the judge's compiler.
pub fn holds(predicate: &[TokenTree]) -> Option<bool> {
    let [name, TokenTree::Group(inner), ..] = predicate else {
        return None;
    };
    let inner = listed(inner.stream());
    let values: Vec<Option<bool>> = arguments(&inner).map(holds).collect();
    let decided_by = |decisive: bool| match values.contains(&Some(decisive)) {
        true => Some(decisive),
        false => (!values.contains(&None)).then_some(!decisive),
    };
    match name.to_string().as_str() {
        "all" => decided_by(false),
        "any" => decided_by(true),
        "not" => decided_by(true).map(|value| !value),
        _ => None,
    }
}

fn arguments(tokens: &[TokenTree]) -> impl Iterator<Item = &[TokenTree]> {
    let is_comma =
        |token: &TokenTree| matches!(token, TokenTree::Punct(mark) if mark.as_char() == ',');
    tokens.split(is_comma).filter(|argument| !argument.is_empty())
}
