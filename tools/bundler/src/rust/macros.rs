//! Inspects and prunes the items that macros generate, without expanding the macros.

use super::tokens::{listed, with_contents, Cursor};
use proc_macro2::{TokenStream, TokenTree};

/// `TYPES` has the keywords that declare a type or a trait. `VALUES` has the keywords that declare
/// a value.
const TYPES: [&str; 5] = ["enum", "struct", "trait", "type", "union"];
const VALUES: [&str; 3] = ["const", "fn", "static"];

/// Removes methods from the trait `impl`s in `stream`. A method is removed if `is_unused` returns
/// true for the trait's name and the method's name.
pub fn without_methods(
    stream: TokenStream,
    is_unused: &impl Fn(Cursor, &TokenTree) -> bool,
) -> TokenStream {
    let tokens = listed(stream);
    let mut start: Option<usize> = None;
    let trimmed = Cursor::each(&tokens).map(|at| {
        start = start.or(at.is(0, "impl").then_some(at.index)).filter(|_| !at.is(0, ";"));
        let TokenTree::Group(group) = at.token() else { return at.token().clone() };
        let Some(start) = start.take_if(|_| at.is_block(0)) else {
            return with_contents(group, without_methods(group.stream(), is_unused));
        };
        let Some(owner) = trait_in(&tokens[start..at.index]) else { return at.token().clone() };
        let body = listed(group.stream());
        let body: Vec<Cursor> = Cursor::each(&body).collect();
        let members = body.split_inclusive(|at| at.is_block(0) || at.is(0, ";")).filter(|member| {
            // A method that follows a `$` stays, because we cannot tell where it starts.
            let name = member.iter().take_while(|at| !at.is(0, "$")).find(|at| at.is(-1, "fn"));
            !name.is_some_and(|name| is_unused(owner, name.token()))
        });
        with_contents(group, members.flatten().map(|at| at.token().clone()).collect())
    });
    trimmed.collect()
}

/// Finds the name of the implemented trait in an `impl`'s header. Traits in its bounds do not
/// count.
fn trait_in(header: &[TokenTree]) -> Option<Cursor<'_>> {
    let mut depth = 0;
    let mut name = None;
    for at in Cursor::each(header) {
        depth += i32::from(at.is(0, "<")) - i32::from(at.is(0, ">") && !at.is(-1, "-"));
        match at.token() {
            TokenTree::Ident(word) if depth == 0 && word == "for" => return name,
            TokenTree::Ident(_) if depth == 0 => name = Some(at),
            _ => {}
        }
    }
    None
}

#[derive(Default)]
pub struct Expansion {
    /// The header of each `impl`: its tokens up to the `where` or the body.
    pub impls: Vec<TokenStream>,
    /// The names of the other items.
    pub names: Vec<String>,
    pub has_a_type: bool,
    /// Whether a function, constant, static or macro takes its name from an argument of the call.
    pub takes_a_name: bool,
    /// Whether the macro generates an import. Without that import, a name could mean something
    /// else.
    pub imports: bool,
}

impl Expansion {
    /// `code` has the tokens of a macro call, followed by the rules of the macro.
    pub fn of(code: TokenStream) -> Self {
        let mut expansion = Self::default();
        expansion.scan(code);
        expansion
    }

    fn scan(&mut self, stream: TokenStream) {
        let tokens = listed(stream);
        let mut rest = Cursor::each(&tokens);
        while let Some(at) = rest.next() {
            let is_keyword = |word: &str| at.is(0, word) && !at.is(-1, "'");
            let is_type = TYPES.into_iter().any(is_keyword);
            let declares = is_type || (VALUES.into_iter().any(is_keyword) && !at.is(1, "fn"));
            self.imports |= at.is(0, "use");
            if let TokenTree::Group(group) = at.token() {
                // The pattern of a macro's rule, which comes before `=>`, generates no code.
                if !(at.is(1, "=") && at.is(2, ">")) {
                    self.scan(group.stream());
                }
            } else if at.is(0, "impl") {
                let header = at.onward().take_while(|at| !at.is_block(0) && !at.is(0, "where"));
                self.impls.push(header.map(|at| at.token().clone()).collect());
            } else if declares || at.is(0, "macro_rules") {
                let name = if ["mut", "ref", "!"].iter().any(|it| at.is(1, it)) { 2 } else { 1 };
                self.has_a_type |= is_type;
                self.takes_a_name |= !is_type && at.is(name, "$");
                self.names.extend(at.get(name).map(ToString::to_string));
            }
            // Skip the body of this item, since the items inside it do not belong to the module.
            if declares || at.is(0, "impl") {
                rest.find(|at| at.is_block(0) || at.is(0, ";"));
            }
        }
    }
}
