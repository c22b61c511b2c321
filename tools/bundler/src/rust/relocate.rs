//! Making a crate work as the module `crate::HOME::NAME`.

use super::load::Loaded;
use super::names::Names;
use super::tokens::{listed, refilled, At};
use crate::crates::Crate;
use proc_macro2::{Ident, TokenStream, TokenTree};
use quote::{format_ident, quote};

pub fn as_module(
    home: &str,
    name: &str,
    entry: &Crate,
    loaded: &Loaded,
    items: TokenStream,
) -> TokenStream {
    let mover =
        Mover { home: format_ident!("{home}"), name: format_ident!("{name}"), entry, loaded };
    let items = mover.rewrite(items);
    let kept = Names::of(items.clone());
    let exports =
        loaded.exported_macros.iter().map(|name| format_ident!("{name}")).filter_map(|public| {
            let hidden = mover.hidden(&public);
            kept.has_plain(&hidden).then(|| quote!(pub use crate::#hidden as #public;))
        });
    let name = &mover.name;
    quote!(pub mod #name { #items #(#exports)* })
}

struct Mover<'a> {
    home: Ident,
    name: Ident,
    entry: &'a Crate,
    loaded: &'a Loaded,
}

impl Mover<'_> {
    /// `#[macro_export]` puts a macro at the top of the file, among the solution's own names. So it
    /// goes there under a hidden name, and its crate's module offers it under the real one.
    fn hidden(&self, exported: &Ident) -> Ident {
        format_ident!("__{}_{exported}", self.name)
    }

    fn rewrite(&self, stream: TokenStream) -> TokenStream {
        let Self { home, name, entry, loaded } = self;
        let tokens = listed(stream);
        let is_dependency = |at: At| entry.dependencies.keys().any(|name| at.is(0, name));
        // A module's path cannot start with `::`.
        let global = At::each(&tokens).filter(|&at| is_dependency(at) && at.starts_global_path());
        let dropped: Vec<usize> = global.flat_map(|at| [at.index - 2, at.index - 1]).collect();
        let rewritten = At::each(&tokens).filter(|at| !dropped.contains(&at.index)).map(|at| {
            let ident = match at.token() {
                TokenTree::Ident(ident) => ident,
                // `local_inner_macros` is not needed once every call has its path.
                TokenTree::Group(_) if at.is(-1, "macro_export") => return quote!(),
                TokenTree::Group(group) => {
                    return refilled(group, self.rewrite(group.stream())).into()
                }
                other => return other.clone().into(),
            };
            let is_exported = loaded.exported_macros.contains(&ident.to_string());
            match ident.to_string().as_str() {
                "crate" if at.is_separator(1) => quote!(crate::#home::#name),
                _ if at.is(-1, "$") => quote!(#ident),
                "alloc" if at.starts_path() || at.starts_global_path() => quote!(std),
                // A keyword from edition 2024 on.
                "gen" => quote!(r#gen),
                _ if is_dependency(at) && at.is(-1, "use") && at.is(1, ";") => {
                    let key = format_ident!("{}", entry.dependencies[&ident.to_string()]);
                    quote!(crate::#home::#key as #ident)
                }
                _ if is_dependency(at)
                    && (at.starts_path() || at.starts_global_path() || at.is(-1, "use")) =>
                {
                    let key = format_ident!("{}", entry.dependencies[&ident.to_string()]);
                    quote!(crate::#home::#key)
                }
                _ if is_exported && at.is(-2, "macro_rules") => {
                    TokenTree::from(self.hidden(ident)).into()
                }
                _ if is_exported && at.calls_macro() && !at.is_separator(-2) => {
                    quote!(crate::#home::#name::#ident)
                }
                _ => quote!(#ident),
            }
        });
        rewritten.collect()
    }
}
