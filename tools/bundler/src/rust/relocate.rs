//! Makes a crate work as the module `crate::HOME::NAME`. `HOME` is the module that holds all the
//! crates of a bundle, and `NAME` is the crate's name.
//!
//! In a crate, a path can start with the name of a dependency, or with a name that an `extern
//! crate` at the top of the crate gives. rustc calls these names the *extern prelude*. A module has
//! no extern prelude of its own, so such paths are written out in full here.

use super::imports::{leaves, Leaf};
use super::load::{macro_use, Loaded};
use super::names::{Name, Names};
use super::reach::Sources;
use super::tokens::{
    extern_crates_in, flattened, listed, modules_in, top_modules_in, with_contents, Cursor,
};
use crate::crates::Crate;
use proc_macro2::{Ident, TokenStream, TokenTree};
use quote::{format_ident, quote};
use std::collections::BTreeMap;
use syn::{Item, ItemUse};

/// Wraps `items`, which are what pruning has left of the crate `name`, in a module.
pub fn as_module(
    home: &str,
    name: &str,
    entry: &Crate,
    sources: &Sources,
    items: TokenStream,
) -> TokenStream {
    let loaded = &sources.loaded[name];
    let home = format_ident!("{home}");
    let name = format_ident!("{name}");
    let own = quote!(crate::#home::#name);
    let module_of = |key: &String| {
        let key = format_ident!("{key}");
        quote!(crate::#home::#key)
    };
    let dependencies = entry.dependencies.iter().map(|(name, key)| (name.clone(), module_of(key)));
    let dependencies: Paths = dependencies.collect();
    let mut prelude = dependencies.clone();
    let mut macros: Paths =
        loaded.exported_macros.iter().map(|it| (it.clone(), own.clone())).collect();
    // `extern crate alloc` stays an item of this module, so paths can go through that item. The
    // search covers every depth, because the statement may be inside a macro call.
    if extern_crates_in(&flattened(items.clone())).any(|at| at.is(0, "alloc")) {
        prelude.insert("alloc".to_owned(), quote!(#own::alloc));
    }
    for item in &loaded.items {
        let Item::ExternCrate(import) = item else { continue };
        // The renamed crate stays an item of this module, so paths can go through that item.
        prelude.extend(import.rename.iter().map(|(_, new)| (new.to_string(), quote!(#own::#new))));
        let key = entry
            .dependencies
            .get(&import.ident.to_string())
            .filter(|_| macro_use(import).is_some());
        if let Some((key, other)) = key.and_then(|key| sources.loaded.get_key_value(key)) {
            let imported = other.exported_macros.iter().filter(|it| !defines_macro(&items, it));
            macros.extend(imported.map(|it| (it.clone(), module_of(key))));
        }
    }

    let names = Names::of(items.clone());
    let relocator = Relocator { name: &name, own, loaded, names, dependencies, prelude, macros };
    let items = relocator.rewrite(items.clone(), &top_modules_in(&listed(items)));
    let kept = Names::of(items.clone());
    let exports =
        loaded.exported_macros.iter().map(|name| format_ident!("{name}")).filter_map(|public| {
            let hidden = relocator.hidden(&public);
            kept.has_plain(&hidden).then(|| quote!(pub use crate::#hidden as #public;))
        });
    quote!(pub mod #name { #items #(#exports)* })
}

/// A path in the bundle for each name.
type Paths = BTreeMap<String, TokenStream>;

struct Relocator<'a> {
    name: &'a Ident,
    /// The path of this crate's module.
    own: TokenStream,
    loaded: &'a Loaded,
    /// The names in the crate's remaining code.
    names: Names,
    dependencies: Paths,
    /// The extern prelude, without `std` and `core`, which work in the bundle as they are.
    prelude: Paths,
    /// The module of each macro that the crate exports or imports with `#[macro_use]`.
    macros: Paths,
}

impl Relocator<'_> {
    /// `#[macro_export]` puts a macro at the top of the file, among the solution's own names. So
    /// the macro goes there under a hidden name, and its crate's module re-exports it under the
    /// real one.
    fn hidden(&self, exported: &Ident) -> Ident {
        format_ident!("__{}_{exported}", self.name)
    }

    /// `modules` are the modules that `stream` declares, and those that the blocks around it
    /// declare or import. Such a module hides the crate of the same name.
    fn rewrite(&self, stream: TokenStream, modules: &[String]) -> TokenStream {
        let tokens = listed(stream);
        let local = [modules, &self.imported_modules(&tokens)].concat();
        let mut rewritten: Vec<TokenTree> = Vec::new();
        for at in Cursor::each(&tokens) {
            match at.token() {
                TokenTree::Ident(ident) => {
                    let replacement = self.ident(ident, at, &local, &mut rewritten);
                    rewritten.extend(replacement);
                }
                // Drop the argument of `#[macro_export(local_inner_macros)]`. It is not needed,
                // because every call of an exported macro gets a full path.
                TokenTree::Group(_) if at.is(-1, "macro_export") => {}
                // rustc allows `#[macro_use] extern crate` only at the top of a crate. So the
                // attribute is dropped, together with its `#`.
                TokenTree::Group(group) if is_macro_use_of_a_crate(at, group.stream()) => {
                    rewritten.pop();
                }
                // The paths in the braces of `use a::{...}` are relative to `a`, so none of them
                // starts with a crate's name.
                TokenTree::Group(group) if at.is_separator(-2) && at.is_block(0) => {
                    let all: Vec<String> = self.prelude.keys().cloned().collect();
                    rewritten.push(with_contents(group, self.rewrite(group.stream(), &all)));
                }
                TokenTree::Group(group) => {
                    let outer = if at.is(-2, "mod") { &[][..] } else { &local };
                    let modules = [outer, &modules_in(&listed(group.stream()))].concat();
                    rewritten.push(with_contents(group, self.rewrite(group.stream(), &modules)));
                }
                other => rewritten.push(other.clone()),
            }
        }
        rewritten.into_iter().collect()
    }

    /// Returns the tokens that replace one identifier. If they also replace the `extern crate` or
    /// the `::` in front of it, those two tokens are removed from the end of `before`.
    fn ident(
        &self,
        ident: &Ident,
        at: Cursor,
        local: &[String],
        before: &mut Vec<TokenTree>,
    ) -> TokenStream {
        let name = ident.to_string();
        let own = &self.own;
        // An import of a whole crate must keep its name, which may differ from its module's name.
        let rename = (at.is(1, ";") && ident != "self").then(|| quote!(as #ident));
        if at.is(-2, "extern") && at.is(-1, "crate") {
            // `extern crate` becomes a `use`, except for a crate that comes with the compiler. For
            // such a crate, `extern crate` works in any module.
            let path = if ident == "self" { Some(own) } else { self.dependencies.get(&name) };
            let Some(path) = path else { return quote!(#ident) };
            before.truncate(before.len() - 2);
            return quote!(use #path #rename);
        }
        if ident == "crate" && at.is_separator(1) {
            return own.clone();
        }
        if at.is(-1, "$") {
            return quote!(#ident);
        }
        // `gen` is a keyword from edition 2024 on.
        if ident == "gen" {
            return quote!(r#gen);
        }
        if let Some(path) = self.prelude.get(&name) {
            if at.starts_global_path() && (at.is_separator(1) || at.is(-3, "use")) {
                before.truncate(before.len() - 2);
                return quote!(#path #rename);
            }
            if (at.starts_path() || at.is(-1, "use")) && !local.contains(&name) {
                return quote!(#path #rename);
            }
        }
        if at.is(-2, "macro_rules") && self.loaded.exported_macros.contains(&name) {
            return TokenTree::from(self.hidden(ident)).into();
        }
        match self.macros.get(&name) {
            Some(module) if at.calls_macro() && !at.is_separator(-2) => quote!(#module::#ident),
            _ => quote!(#ident),
        }
    }

    /// Returns the names of the modules that the `use` statements among `tokens` import. Such a
    /// module hides the same name in the extern prelude, as `use core::alloc;` hides the crate
    /// `alloc`.
    fn imported_modules(&self, tokens: &[TokenTree]) -> Vec<String> {
        let imports = Cursor::each(tokens).filter(|at| at.is(0, "use")).flat_map(|start| {
            let statement =
                start.onward().take_while(|at| !at.is(-1, ";") || at.index == start.index);
            syn::parse2::<ItemUse>(statement.map(|at| at.token().clone()).collect())
        });
        imports.flat_map(|it| leaves(&it.tree)).filter_map(|leaf| self.module_of(leaf)).collect()
    }

    /// An imported function or macro hides no crate. So this returns the name that `leaf` gives
    /// only if that is the name of a module, either of std or of this crate.
    fn module_of(&self, Leaf { path, name, .. }: Leaf) -> Option<String> {
        let is_module = match &path[..] {
            [root, _] if root == "std" || root == "core" => true,
            [root, .., last] if ["crate", "self", "super"].contains(&root.as_str()) => {
                self.names.has(&Name::Declared(last.clone()))
            }
            _ => false,
        };
        name.filter(|name| is_module && path.last() == Some(name))
    }
}

/// Whether `attribute`, which is the group at `at`, is the `macro_use` of an `extern crate`.
fn is_macro_use_of_a_crate(at: Cursor, attribute: TokenStream) -> bool {
    let mut item = at.onward().take_while(|at| !at.is(0, ";") && !at.is_block(0));
    at.is(-1, "#")
        && attribute.into_iter().next().is_some_and(|name| name.to_string() == "macro_use")
        && item.any(|at| at.is(0, "extern"))
}

fn defines_macro(items: &TokenStream, name: &str) -> bool {
    Cursor::each(&flattened(items.clone())).any(|at| at.is(-2, "macro_rules") && at.is(0, name))
}
