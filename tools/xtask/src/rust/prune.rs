//! Cutting a crate down to the items that some names can reach.

use super::load::Loaded;
use super::names::Names;
use super::tokens::{listed, At};
use proc_macro2::{Delimiter, Ident, TokenStream, TokenTree};
use quote::{quote, ToTokens};
use std::collections::{HashMap, HashSet};
use syn::{ImplItem, Item, ItemImpl, ItemMacro, ItemMod, ItemUse, TraitItem, UseTree, Visibility};

/// One round: keeps what `wanted` names, without following what that names in turn.
pub fn prune(loaded: &Loaded, wanted: &Names) -> TokenStream {
    let mut pruner = Pruner { wanted, definitions: HashMap::new(), functions: HashSet::new() };
    pruner.index(TOP, &loaded.items);
    let items = pruner.module(TOP, &loaded.items).0;
    quote!(#(#items)*)
}

const TOP: &str = "crate";

struct Pruner<'a> {
    wanted: &'a Names,
    /// The crate's items by name, whichever module they are in.
    definitions: HashMap<String, Vec<&'a Item>>,
    /// Each free function, as its module and its name.
    functions: HashSet<(String, String)>,
}

impl<'a> Pruner<'a> {
    fn index(&mut self, module: &str, items: &'a [Item]) {
        for item in items {
            if let Item::Mod(inner) = item {
                self.index(&inner.ident.to_string(), content(inner));
            } else if let Some(name) = name_of(item) {
                self.definitions.entry(name.to_string()).or_default().push(item);
                if let Item::Fn(_) = item {
                    self.functions.insert((module.to_owned(), name.to_string()));
                }
            }
        }
    }

    /// What is left of a module, and whether that is more than imports.
    fn module(&self, name: &str, items: &[Item]) -> (Vec<Item>, bool) {
        let mut has_code = name == TOP;
        let mut kept: Vec<Option<Item>> = Vec::new();
        for item in items {
            let (item, is_code) = match item {
                Item::Use(_) => (None, false),
                Item::Mod(module) => self.submodule(module),
                _ if self.is_live(item) || self.is_called_in(name, item) => {
                    self.trimmed(item).map_or((None, false), |item| (Some(item), true))
                }
                _ => (None, false),
            };
            has_code |= is_code;
            kept.push(item);
        }
        // What serves only the module's own code goes if none is left.
        for (item, kept) in items.iter().zip(&mut kept) {
            match item {
                Item::Use(import) if has_code || !matches!(import.vis, Visibility::Inherited) => {
                    let tree = self.import(import, &import.tree, None);
                    *kept = tree.map(|tree| Item::Use(ItemUse { tree, ..import.clone() }));
                }
                _ if has_code && self.lends_a_method(item) => *kept = self.trimmed(item),
                _ => {}
            }
        }
        (kept.into_iter().flatten().collect(), has_code)
    }

    fn submodule(&self, module: &ItemMod) -> (Option<Item>, bool) {
        let ItemMod { attrs, vis, ident, .. } = module;
        let (inner, has_code) = self.module(&ident.to_string(), content(module));
        let is_needed = !inner.is_empty() || self.wanted.has_module(ident);
        let module = Item::Verbatim(quote!(#(#attrs)* #vis mod #ident { #(#inner)* }));
        (is_needed.then_some(module), has_code)
    }

    /// `tee::new` means the `new` of that module if it has one, and otherwise may mean any.
    fn is_called_in(&self, module: &str, item: &Item) -> bool {
        let Item::Fn(function) = item else { return false };
        let name = function.sig.ident.to_string();
        let has_its_own = |scope: &str| self.functions.contains(&(scope.to_owned(), name.clone()));
        self.wanted.scopes_of(&name).into_iter().any(|scope| scope == module || !has_its_own(scope))
    }

    /// A trait's methods can be called without naming it, as after `use itertools::*`.
    fn lends_a_method(&self, item: &Item) -> bool {
        let Item::Trait(block) = item else { return false };
        block.items.iter().any(|member| match member {
            TraitItem::Fn(method) => self.wanted.has_method(&method.sig.ident),
            _ => false,
        })
    }

    /// An item less the methods that nobody calls.
    fn trimmed(&self, item: &Item) -> Option<Item> {
        let mut item = item.clone();
        match &mut item {
            Item::Trait(block) => block.items.retain(|member| match member {
                TraitItem::Fn(method) => {
                    method.default.is_none() || self.wanted.has_method(&method.sig.ident)
                }
                _ => true,
            }),
            Item::Impl(block) if block.trait_.is_none() => {
                block.items.retain(|member| match member {
                    ImplItem::Fn(method) => self.wanted.has_method(&method.sig.ident),
                    _ => true,
                });
                block.items.first()?;
            }
            _ => {}
        }
        Some(item)
    }

    fn is_live(&self, item: &Item) -> bool {
        match (item, name_of(item)) {
            (Item::Macro(_), Some(name)) => self.wanted.has_macro(name),
            (Item::Macro(call), None) => self.is_call_live(call),
            (Item::Impl(ItemImpl { trait_, self_ty, .. }), _) => {
                let trait_path = trait_.as_ref().map(|(path, _)| path);
                self.own_types(quote!(#trait_path #self_ty))
                    .into_iter()
                    .all(|own| self.is_live(own))
            }
            (_, Some(name)) => self.wanted.has_plain(name) || name == "_",
            (_, None) => true,
        }
    }

    /// A macro call among items is live if an `impl` that the macro writes would be, or if what its
    /// arguments declare is wanted, as with `thread_local!`. When neither can be told, it is live.
    fn is_call_live(&self, call: &ItemMacro) -> bool {
        let name = call.mac.path.segments.last().map(|last| last.ident.to_string());
        let mut headers: Vec<Vec<&Item>> = Vec::new();
        for definition in name.and_then(|name| self.definitions.get(&name)).into_iter().flatten() {
            let found = impl_headers(definition.to_token_stream()).into_iter();
            headers
                .extend(found.map(|header| self.own_types(header)).filter(|own| !own.is_empty()));
        }
        let arguments = listed(call.mac.tokens.clone());
        let declared: Vec<At> = At::each(&arguments).filter(|at| at.is(-1, "static")).collect();
        (headers.is_empty() && declared.is_empty())
            || headers.iter().any(|header| header.iter().all(|own| self.is_live(own)))
            || declared.iter().any(|at| self.wanted.has_plain(at.token()))
    }

    /// The crate's own types and traits among these tokens, looking through aliases.
    fn own_types(&self, stream: TokenStream) -> Vec<&'a Item> {
        let mut found: Vec<&Item> = Vec::new();
        for token in stream {
            if let TokenTree::Group(group) = &token {
                found.extend(self.own_types(group.stream()));
                continue;
            }
            for &item in self.definitions.get(&token.to_string()).into_iter().flatten() {
                match item {
                    Item::Struct(_) | Item::Enum(_) | Item::Union(_) | Item::Trait(_) => {
                        found.push(item)
                    }
                    Item::Type(alias) => {
                        let meaning = alias.ty.to_token_stream().into_iter();
                        let others = meaning.filter(|part| alias.ident != part.to_string());
                        found.extend(self.own_types(others.collect()));
                    }
                    _ => {}
                }
            }
        }
        found
    }

    fn is_named(&self, name: &Ident) -> bool {
        let is_module =
            self.wanted.has_module(name) && !self.definitions.contains_key(&name.to_string());
        is_module || self.wanted.has_plain(name) || !self.wanted.scopes_of(name).is_empty()
    }

    /// What is left of an import. `parent` is the path segment before `tree`.
    fn import(&self, import: &ItemUse, tree: &UseTree, parent: Option<&Ident>) -> Option<UseTree> {
        let is_live = |name: &Ident| {
            let own = self.definitions.get(&name.to_string());
            own.map(|items| {
                items.iter().any(|item| self.is_live(item) || self.lends_a_method(item))
            })
        };
        // Variants are imported from an enum; a parent in lower case is a module.
        let owner = parent.filter(|name| name.to_string().starts_with(char::is_uppercase));
        let keep = match tree {
            UseTree::Path(path) => {
                let rest = Box::new(self.import(import, &path.tree, Some(&path.ident))?);
                return Some(UseTree::Path(syn::UsePath { tree: rest, ..path.clone() }));
            }
            UseTree::Group(group) => {
                let items = group.items.iter().filter_map(|tree| self.import(import, tree, parent));
                let group = syn::UseGroup { items: items.collect(), ..group.clone() };
                return (!group.items.is_empty()).then_some(UseTree::Group(group));
            }
            UseTree::Rename(rename) => rename.rename == "_" || self.is_named(&rename.rename),
            UseTree::Glob(_) => owner.and_then(is_live) != Some(false),
            UseTree::Name(leaf) => {
                let name = if leaf.ident == "self" { parent? } else { &leaf.ident };
                // A private import from elsewhere may be a trait that is there for its methods.
                let may_be_trait = is_live(name).is_none()
                    && owner.and_then(is_live).is_none()
                    && matches!(import.vis, Visibility::Inherited)
                    && name.to_string().starts_with(char::is_uppercase);
                may_be_trait || self.is_named(name) || is_live(name) == Some(true)
            }
        };
        keep.then(|| tree.clone())
    }
}

fn content(module: &ItemMod) -> &[Item] {
    module.content.as_ref().map_or(&[], |(_, items)| items)
}

fn name_of(item: &Item) -> Option<&Ident> {
    match item {
        Item::Const(item) => Some(&item.ident),
        Item::Enum(item) => Some(&item.ident),
        Item::Fn(item) => Some(&item.sig.ident),
        Item::Macro(item) => item.ident.as_ref(),
        Item::Static(item) => Some(&item.ident),
        Item::Struct(item) => Some(&item.ident),
        Item::Trait(item) => Some(&item.ident),
        Item::Type(item) => Some(&item.ident),
        Item::Union(item) => Some(&item.ident),
        _ => None,
    }
}

/// The tokens from each `impl` up to its `where` or its body.
fn impl_headers(stream: TokenStream) -> Vec<TokenStream> {
    let mut headers: Vec<TokenStream> = Vec::new();
    for at in At::each(&listed(stream)) {
        if let TokenTree::Group(group) = at.token() {
            headers.extend(impl_headers(group.stream()));
        } else if at.is(0, "impl") {
            let header = at.tokens[at.index..].iter().take_while(|token| match token {
                TokenTree::Group(group) => group.delimiter() != Delimiter::Brace,
                other => other.to_string() != "where",
            });
            headers.push(header.cloned().collect());
        }
    }
    headers
}
