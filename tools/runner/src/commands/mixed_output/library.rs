//! Follows a solution's calls through its libraries, to find a line that prints.
//!
//! The search knows names, but not the types of values. So it may follow a call to another function
//! with the same name.

use super::tokens::{first_print, words_in, Token};
use itertools::{chain, Itertools};
use std::collections::HashSet;
use std::path::Path;

/// These words may stand before the name of an item, and do not tell its kind.
const MODIFIERS: [&str; 10] =
    ["#", "!", "(", "pub", "unsafe", "async", "extern", "0", "mut", "ref"];

#[derive(Default)]
pub struct Library<'a> {
    items: Vec<Item<'a>>,
    types: HashSet<&'a str>,
    traits: HashSet<&'a str>,
}

/// A function, a macro, a type, a constant, a static or an import under a new name.
struct Item<'a> {
    name: &'a str,
    /// The words before the `{` of the `impl` or `trait` around the item, if there is one.
    heading: Vec<&'a str>,
    code: &'a [Token],
    file: &'a Path,
}

#[derive(PartialEq, Eq, Hash)]
enum Name<'a> {
    Free(&'a str),
    /// A name in an `impl` or a `trait`.
    Member(&'a str),
}

impl<'a> Library<'a> {
    pub fn new(files: &'a [(&'a Path, Vec<Token>)]) -> Self {
        let mut library = Self::default();
        for (file, code) in files {
            library.add(file, code, &[]);
        }
        library
    }

    fn add(&mut self, file: &'a Path, code: &'a [Token], heading: &[&'a str]) {
        for code in code.split_inclusive(Token::ends_an_item) {
            let texts = code.iter().map(|token| token.text.as_str());
            let words = texts.filter(|word| !MODIFIERS.contains(word)).collect_vec();
            let item = |name: &'a str| Item { name, heading: heading.to_vec(), code, file };
            match words[..] {
                ["fn", name, ..] | ["const", "fn", name, ..] => {
                    self.items.push(item(name));
                    continue;
                }
                ["struct" | "enum" | "union", name, ..] => {
                    self.types.insert(name);
                    self.items.push(item(name));
                }
                ["type" | "const" | "static" | "macro_rules", name, ..] => {
                    self.items.push(item(name));
                }
                ["trait", name, ..] => _ = self.traits.insert(name),
                ["use", ..] => {
                    let pairs = words_in(code).into_iter().tuple_windows();
                    let renames = pairs.filter(|&(word, name)| word == "as" && name != "_");
                    self.items.extend(renames.map(|(_, name)| item(name)));
                }
                _ => {}
            }
            // A module, an `impl`, a `trait`, a macro and a call of a macro may hold more items.
            let has_members = matches!(words[..], ["impl" | "trait", ..]);
            for token in code {
                self.add(file, &token.inner, if has_members { &words } else { heading });
            }
        }
    }

    /// Returns a file and a line that prints, in an item that the words of a `solution` can reach.
    pub fn print_for(&self, solution: &[&'a str]) -> Option<(&'a Path, usize)> {
        let mut used = names_used(solution, &names_after(&["fn"], solution));
        let mut unreached = self.items.iter().collect_vec();
        loop {
            let reached =
                unreached.extract_if(.., |item| self.is_reached(item, &used)).collect_vec();
            if reached.is_empty() {
                return None;
            }
            for item in reached {
                if let Some(line) = first_print(item.code) {
                    return Some((item.file, line));
                }
                used.extend(names_used(&words_in(item.code), &HashSet::new()));
            }
        }
    }

    fn is_reached(&self, Item { name, heading, .. }: &Item, used: &HashSet<Name>) -> bool {
        if heading.is_empty() {
            return used.contains(&Name::Free(name));
        }
        // Rust calls the methods of such traits as `Drop` and `Display` without their names.
        let is_implicit =
            heading.contains(&"for") && !heading.iter().any(|word| self.traits.contains(word));
        let mut owners = heading.iter().filter(|&word| self.types.contains(word));
        (is_implicit || used.contains(&Name::Member(name)))
            && owners.all(|owner| used.contains(&Name::Free(owner)))
    }
}

/// Returns the names in some code that may stand for an item of a library. The code's own variables
/// and its `own_functions` are not among them.
fn names_used<'a>(words: &[&'a str], own_functions: &HashSet<&str>) -> HashSet<Name<'a>> {
    let typed = words.iter().tuple_windows().filter(|&(_, &next)| next == ":").map(|(&it, _)| it);
    let variables: HashSet<&str> = chain(names_after(&["let", "for", "|"], words), typed).collect();
    let mut used = HashSet::new();
    for (&before, &word, &after) in chain!([&";"], words, [&";"]).tuple_windows() {
        let is_variable = variables.contains(word)
            && word.starts_with(char::is_lowercase)
            && !["(", "!", "::"].contains(&after);
        match before {
            "::" => used.extend([Name::Free(word), Name::Member(word)]),
            "." => used.extend([Name::Member(word)]),
            _ if before == "fn" || is_variable || own_functions.contains(word) => {}
            _ => used.extend([Name::Free(word)]),
        }
    }
    used
}

fn names_after<'a>(keywords: &[&str], words: &[&'a str]) -> HashSet<&'a str> {
    let pairs = words.iter().filter(|&&word| word != "mut").tuple_windows();
    pairs.filter(|(word, _)| keywords.contains(word)).map(|(_, &name)| name).collect()
}
