//! Removes the code of a solution that no judge compiles: its tests, and what it keeps for local
//! runs.

use super::load::{attributes, is_enabled};
use super::tokens::{deletion, edited, tokenize, Edit};
use anyhow::Result;
use quote::ToTokens;
use syn::parse::{ParseStream, Parser};
use syn::spanned::Spanned;
use syn::visit_mut::{self, VisitMut};
use syn::{Attribute, ImplItem, Item, Stmt};

/// Returns `text` without the items and statements that their attributes turn off. The code inside
/// macros stays, because a macro may give an attribute another meaning.
pub fn without_dead_code(text: &str) -> Result<String> {
    let mut finder = Finder { text, edits: Vec::new() };
    // If syn cannot parse the solution, rustc reports the error later.
    if let Ok(mut file) = syn::parse2(tokenize(text)?) {
        finder.visit_file_mut(&mut file);
    }
    Ok(edited(text.to_owned(), finder.edits))
}

struct Finder<'a> {
    text: &'a str,
    edits: Vec<Edit>,
}

impl Finder<'_> {
    /// Returns whether `attributes` leave `code` on. If they do not, the code is deleted.
    fn keeps(&mut self, code: &impl ToTokens, mut attributes: Vec<Attribute>) -> bool {
        let is_kept = is_enabled(&mut attributes);
        if !is_kept {
            self.edits.push(deletion(self.text, code.span().byte_range()));
        }
        is_kept
    }
}

impl VisitMut for Finder<'_> {
    fn visit_item_mut(&mut self, item: &mut Item) {
        let attributes = attributes(item).cloned().unwrap_or_default();
        if self.keeps(item, attributes) {
            visit_mut::visit_item_mut(self, item);
        }
    }

    fn visit_impl_item_mut(&mut self, member: &mut ImplItem) {
        if self.keeps(member, leading_attributes(member)) {
            visit_mut::visit_impl_item_mut(self, member);
        }
    }

    fn visit_stmt_mut(&mut self, statement: &mut Stmt) {
        if self.keeps(statement, leading_attributes(statement)) {
            visit_mut::visit_stmt_mut(self, statement);
        }
    }
}

fn leading_attributes(code: &impl ToTokens) -> Vec<Attribute> {
    let parser = |input: ParseStream| {
        let attributes = Attribute::parse_outer(input);
        input.parse::<proc_macro2::TokenStream>().and(attributes)
    };
    parser.parse2(code.to_token_stream()).unwrap_or_default()
}
