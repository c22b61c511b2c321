//! Removes the items of a crate that a given set of names cannot reach.
//!
//! One rule decides. A thing is *live*, and stays, if the kept code may refer to it. The pruner knows
//! only the names that this code mentions, so in doubt a thing is live. Each function `is_live_...`
//! applies the rule to one kind of thing.

use super::load::{macro_use, Loaded};
use super::macros::{without_methods, Expansion};
use super::names::{Name, Names};
use super::tokens::{flattened, Cursor};
use proc_macro2::{Ident, TokenStream, TokenTree};
use quote::{quote, ToTokens};
use std::collections::{BTreeSet, HashMap, HashSet};
use std::fmt::Display;
use syn::{
    ImplItem, Item, ItemExternCrate, ItemImpl, ItemMacro, ItemMod, ItemUse, TraitItem, TraitItemFn,
    UseTree, Visibility,
};

/// Does one round of pruning. It keeps the items that `wanted` names, but does not follow the names
/// inside those items. `others` are the crates that this crate imports from, each with the name
/// that this crate uses for it.
pub fn prune(loaded: &Loaded, others: &[(&String, &Loaded)], wanted: &Names) -> TokenStream {
    let mut pruner = Pruner::new(loaded, wanted);
    pruner.others =
        others.iter().map(|&(name, other)| (name, Pruner::new(other, wanted))).collect();
    let items = pruner.module(TOP, &loaded.items).0;
    quote!(#(#items)*)
}

/// The name of a crate's top module.
pub const TOP: &str = "crate";

struct Pruner<'a> {
    wanted: &'a Names,
    /// The crate's items by name, whichever module they are in.
    definitions: HashMap<String, Vec<&'a Item>>,
    /// Each free function, as its module and its name.
    functions: HashSet<(String, String)>,
    /// Maps a macro's name to the arguments of each call of it that stands in the place of an item.
    arguments: HashMap<String, Vec<TokenStream>>,
    imported: &'a Names,
    exported_macros: &'a BTreeSet<String>,
    others: Vec<(&'a String, Pruner<'a>)>,
}

impl<'a> Pruner<'a> {
    fn new(loaded: &'a Loaded, wanted: &'a Names) -> Self {
        let Loaded { items, imported, exported_macros } = loaded;
        let mut pruner = Self {
            wanted,
            definitions: HashMap::new(),
            functions: HashSet::new(),
            arguments: HashMap::new(),
            imported,
            exported_macros,
            others: Vec::new(),
        };
        pruner.index(TOP, items);
        pruner
    }

    fn index(&mut self, module: &str, items: &'a [Item]) {
        for item in items {
            if let Item::Mod(inner) = item {
                self.index(&inner.ident.to_string(), content(inner));
            } else if let Some(name) = name_of(item) {
                self.definitions.entry(name.to_string()).or_default().push(item);
                if let Item::Fn(_) = item {
                    self.functions.insert((module.to_owned(), name.to_string()));
                }
            } else if let Item::Macro(ItemMacro { mac, .. }) = item {
                let arguments = self.arguments.entry(mac.path.to_token_stream().to_string());
                arguments.or_default().push(mac.tokens.clone());
            }
        }
    }

    fn defined(&self, name: impl ToString) -> &[&'a Item] {
        self.definitions.get(&name.to_string()).map_or(&[], Vec::as_slice)
    }

    /// Prunes a module. Returns the items that remain, and whether any of them is not an import.
    fn module(&self, name: &str, items: &[Item]) -> (Vec<Item>, bool) {
        let mut has_code = false;
        let mut kept: Vec<Option<Item>> = Vec::new();
        let mut code = TokenStream::new();
        let hidden: Vec<&Item> = items.iter().filter(|item| self.is_hidden(name, item)).collect();
        for item in items {
            kept.push(match item {
                Item::Use(_) | Item::ExternCrate(_) => None,
                Item::Mod(module) => {
                    let (module, is_code) = self.submodule(module);
                    has_code |= is_code;
                    module
                }
                _ if self.is_hidden(name, item) || is_impl_for(&hidden, item) => None,
                _ if self.is_live_item(item) || self.is_live_by_path(name, item) => {
                    self.trimmed(item).inspect(|item| item.to_tokens(&mut code))
                }
                _ => None,
            });
        }
        has_code |= !code.is_empty();

        // Code can call a trait's methods without naming the trait, wherever the trait is in scope.
        // If a glob import may import from this module, a method call in any code counts as a use
        // of the module's traits. Otherwise only the calls in the module's own code count.
        let is_open = self.wanted.has_glob_import(name) || self.wanted.has_glob_import("super");
        let own_calls = Names::of(self.with_macros(code));
        let calls = if is_open { self.wanted } else { &own_calls };
        let is_reached = name == TOP || self.wanted.has_module(name);
        for (item, kept) in items.iter().zip(&mut kept) {
            match item {
                // A private import serves only the module's own code.
                Item::Use(import)
                    if has_code || (is_reached && !matches!(import.vis, Visibility::Inherited)) =>
                {
                    let tree = self.import(import, &import.tree, None, calls);
                    *kept = tree.map(|tree| Item::Use(ItemUse { tree, ..import.clone() }));
                }
                Item::ExternCrate(import) if self.is_live_crate(import) => {
                    *kept = Some(item.clone())
                }
                _ if has_called_method(item, calls) => *kept = self.trimmed(item),
                _ => {}
            }
        }
        (kept.into_iter().flatten().collect(), has_code)
    }

    /// Whether no kept code can refer to this item of `module`, so that a use of its name must mean
    /// another item. Code inside the module can refer to any of its items. Other code must name the
    /// module, and can refer only to its public items.
    fn is_hidden(&self, module: &str, item: &Item) -> bool {
        let Some((visibility, name)) = declaration(item) else { return false };
        let is_public = !matches!(visibility, Visibility::Inherited);
        let is_seen = module == TOP
            || self.wanted.has(&Name::Filled(module.to_owned()))
            || (is_public && self.wanted.has_module(module));
        !is_seen && name != "_"
    }

    /// Whether any code may use the name that an `extern crate` gives, or a macro that it imports.
    fn is_live_crate(&self, import: &ItemExternCrate) -> bool {
        let name = import.rename.as_ref().map_or(&import.ident, |(_, new)| new);
        let has_wanted_macro = |(from, other): &(&String, Pruner)| {
            import.ident == from && other.exported_macros.iter().any(|it| self.wanted.has_macro(it))
        };
        self.wanted.has_module(name)
            || (macro_use(import).is_some() && self.others.iter().any(has_wanted_macro))
    }

    /// Returns `code`, followed by the rules of each macro of this crate that it calls, directly or
    /// through other macros.
    fn with_macros(&self, mut code: TokenStream) -> TokenStream {
        let mut seen: HashSet<String> = HashSet::new();
        let mut waiting: Vec<TokenStream> = vec![code.clone()];
        while let Some(next) = waiting.pop() {
            for at in Cursor::each(&flattened(next)).filter(|at| at.is(1, "!") || at.is(-1, "!")) {
                if seen.insert(at.token().to_string()) {
                    for item in self.defined(at.token()) {
                        if let Item::Macro(definition) = item {
                            let rules = self.trimmed_rules(definition);
                            code.extend(quote!({ #rules }));
                            waiting.push(rules);
                        }
                    }
                }
            }
        }
        code
    }

    fn submodule(&self, module: &ItemMod) -> (Option<Item>, bool) {
        let ItemMod { attrs, vis, ident, .. } = module;
        let (inner, has_code) = self.module(&ident.to_string(), content(module));
        let stays = !inner.is_empty() || self.wanted.has_module(ident);
        let module = Item::Verbatim(quote!(#(#attrs)* #vis mod #ident { #(#inner)* }));
        (stays.then_some(module), has_code)
    }

    /// Whether a call with a path may mean this function of `module`. For example, `tee::new` means
    /// the `new` of the module `tee` if that module has one. Otherwise it may mean any `new`.
    fn is_live_by_path(&self, module: &str, item: &Item) -> bool {
        let Item::Fn(function) = item else { return false };
        let name = function.sig.ident.to_string();
        let has_its_own = |scope: &str| self.functions.contains(&(scope.to_owned(), name.clone()));
        self.wanted.scopes_of(&name).into_iter().any(|scope| scope == module || !has_its_own(scope))
    }

    /// If an `impl` cannot be pruned, it still defines its methods, so the trait must declare them.
    /// If a macro generates such a definition, the method's name appears only as a plain name, with
    /// no `fn` before it. So a plain name is enough to keep a required method.
    fn is_live_method(&self, method: &TraitItemFn) -> bool {
        let name = &method.sig.ident;
        self.wanted.has_method(name) || (method.default.is_none() && self.wanted.has_plain(name))
    }

    /// Removes from the `impl`s in `code` the methods that were pruned from this crate's traits. An
    /// `impl` inside a macro may get its trait from the arguments of the macro's `calls`. If the
    /// trait may belong to another crate, the method stays: that trait's default method would
    /// replace it without any error.
    fn without_pruned_methods(&self, code: TokenStream, calls: &[TokenStream]) -> TokenStream {
        without_methods(code, &|owner: Cursor, name: &TokenTree| {
            let name = name.to_string();
            let has_lost_it = |tokens: &TokenStream| {
                let words = flattened(tokens.clone());
                let own = Cursor::each(&words).filter(|at| !self.may_be_foreign(*at));
                let mut methods =
                    own.flat_map(|at| self.defined(at.token())).flat_map(|it| methods(it));
                methods.any(|method| method.sig.ident == name && !self.is_live_method(method))
            };
            let is_lost = match owner.is(-1, "$") {
                true => !calls.is_empty() && calls.iter().all(has_lost_it),
                false => !self.may_be_foreign(owner) && has_lost_it(&owner.token().clone().into()),
            };
            is_lost && !self.wanted.has_plain(&name)
        })
    }

    fn may_be_foreign(&self, name: Cursor) -> bool {
        (name.is_separator(-2) && !name.is(-3, "crate")) || self.imported.has_plain(name.token())
    }

    fn trimmed_rules(&self, ItemMacro { ident, mac, .. }: &ItemMacro) -> TokenStream {
        let calls = self.arguments.get(&ident.to_token_stream().to_string());
        self.without_pruned_methods(mac.tokens.clone(), calls.map_or(&[], Vec::as_slice))
    }

    /// Returns the item without the methods that nobody calls, or `None` if an inherent `impl`
    /// becomes empty.
    fn trimmed(&self, item: &Item) -> Option<Item> {
        let mut item = item.clone();
        match &mut item {
            Item::Trait(block) => block.items.retain(|member| match member {
                TraitItem::Fn(method) => self.is_live_method(method),
                _ => true,
            }),
            Item::Macro(definition) if definition.ident.is_some() => {
                definition.mac.tokens = self.trimmed_rules(definition)
            }
            Item::Impl(block) if block.trait_.is_some() => {
                item = Item::Verbatim(self.without_pruned_methods(block.to_token_stream(), &[]));
            }
            Item::Impl(block) => {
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

    fn is_live_item(&self, item: &Item) -> bool {
        match (item, name_of(item)) {
            (Item::Macro(_), Some(name)) => self.wanted.has_macro(name),
            (Item::Macro(call), None) => self.is_live_macro_call(call),
            (Item::Impl(ItemImpl { trait_, self_ty, .. }), _) => {
                let trait_path = trait_.as_ref().map(|(path, _)| path);
                self.own_types(quote!(#trait_path #self_ty)).iter().all(|it| self.is_live_item(it))
            }
            (Item::Fn(_), Some(name)) => self.wanted.has_plain(name),
            // A type or a constant in lower case looks like a module or a function in a path.
            (_, Some(name)) => {
                self.wanted.has_module(name)
                    || !self.wanted.scopes_of(name).is_empty()
                    || name == "_"
            }
            (_, None) => true,
        }
    }

    /// A macro call in the place of an item is live if any item that it generates would be.
    fn is_live_macro_call(&self, call: &ItemMacro) -> bool {
        let expansion = Expansion::of(self.with_macros(call.mac.to_token_stream()));
        let given = self.own_types(call.mac.tokens.clone());
        let has_live_types = |header: &TokenStream| match &self.own_types(header.clone())[..] {
            // Every `impl` must involve a type or trait of its own crate. This header names none,
            // so the macro declares that type or gets it as an argument.
            [] if given.is_empty() => !expansion.has_a_type,
            [] => given.iter().any(|own| self.is_live_item(own)),
            all => all.iter().all(|own| self.is_live_item(own)),
        };
        let arguments = flattened(call.mac.tokens.clone()).into_iter().map(|it| it.to_string());
        // A type in lower case is recognised only as the first argument, as in `modulo!(mint, 7)`.
        let first = arguments.clone().next().filter(|word| syn::parse_str::<Ident>(word).is_ok());
        let may_be_declared = |name: &String| {
            let may_be_type = name.starts_with(char::is_uppercase) || Some(name) == first.as_ref();
            expansion.takes_a_name || (expansion.has_a_type && may_be_type)
        };
        let declared: Vec<String> =
            arguments.filter(may_be_declared).chain(expansion.names.clone()).collect();
        expansion.imports
            || (expansion.impls.is_empty() && declared.is_empty())
            || expansion.impls.iter().any(has_live_types)
            || declared.iter().any(|name| self.is_live_name(name) || self.wanted.has_macro(name))
    }

    /// Finds this crate's types and traits that the tokens name. A type alias counts as the types
    /// that it stands for.
    fn own_types(&self, stream: TokenStream) -> Vec<&'a Item> {
        let mut found: Vec<&Item> = Vec::new();
        for at in Cursor::each(&flattened(stream)).filter(|at| !at.is(-1, "$")) {
            for &item in self.defined(at.token()) {
                match item {
                    _ if is_type_or_trait(item) => found.push(item),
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

    fn is_live_name(&self, name: &impl Display) -> bool {
        let is_module = self.wanted.has_module(name) && self.defined(name).is_empty();
        is_module || self.wanted.has_plain(name) || !self.wanted.scopes_of(name).is_empty()
    }

    /// Prunes one `tree` of an import. `parent` is the path segment before `tree`, and `calls` has
    /// the methods that are called where the import is in scope.
    fn import(
        &self,
        import: &ItemUse,
        tree: &UseTree,
        parent: Option<&Ident>,
        calls: &Names,
    ) -> Option<UseTree> {
        // The result is `None` if this crate has no item of that name.
        let own_item_stays = |name: &Ident| {
            let own = self.definitions.get(&name.to_string());
            own.map(|items| {
                items.iter().any(|it| self.is_live_item(it) || has_called_method(it, calls))
            })
        };
        // A parent that starts with a capital is an enum, whose variants are imported. Any other
        // parent is a module.
        let owner = parent.filter(|name| name.to_string().starts_with(char::is_uppercase));
        let keep = match tree {
            UseTree::Path(path) => {
                let rest = Box::new(self.import(import, &path.tree, Some(&path.ident), calls)?);
                return Some(UseTree::Path(syn::UsePath { tree: rest, ..path.clone() }));
            }
            UseTree::Group(group) => {
                let items =
                    group.items.iter().filter_map(|tree| self.import(import, tree, parent, calls));
                let group = syn::UseGroup { items: items.collect(), ..group.clone() };
                return (!group.items.is_empty()).then_some(UseTree::Group(group));
            }
            UseTree::Rename(rename) => rename.rename == "_" || self.is_live_name(&rename.rename),
            UseTree::Glob(_) => owner.and_then(own_item_stays) != Some(false),
            UseTree::Name(leaf) => {
                let name = if leaf.ident == "self" { parent? } else { &leaf.ident };
                let is_known = |(from, other): &(&String, Pruner)| {
                    matches!(&import.tree, UseTree::Path(path) if path.ident == from)
                        && !other.defined(name).is_empty()
                };
                // A private import of an unknown item may be a trait that is imported only for its
                // methods.
                let may_be_trait = own_item_stays(name).is_none()
                    && !self.others.iter().any(is_known)
                    && owner.and_then(own_item_stays).is_none()
                    && matches!(import.vis, Visibility::Inherited)
                    && name.to_string().starts_with(char::is_uppercase);
                let mut foreign = self.others.iter().flat_map(|(_, other)| other.defined(name));
                may_be_trait
                    || foreign.any(|item| has_called_method(item, calls))
                    || self.is_live_name(name)
                    || own_item_stays(name) == Some(true)
            }
        };
        keep.then(|| tree.clone())
    }
}

fn methods(item: &Item) -> impl Iterator<Item = &TraitItemFn> {
    let members = if let Item::Trait(block) = item { &block.items[..] } else { &[] };
    members.iter().filter_map(|member| match member {
        TraitItem::Fn(method) => Some(method),
        _ => None,
    })
}

fn has_called_method(item: &Item, calls: &Names) -> bool {
    let Item::Trait(block) = item else { return false };
    block.items.iter().any(|member| match member {
        TraitItem::Fn(method) => calls.has_call(&method.sig.ident),
        TraitItem::Const(constant) => calls.has_call(&constant.ident),
        _ => false,
    })
}

fn content(module: &ItemMod) -> &[Item] {
    module.content.as_ref().map_or(&[], |(_, items)| items)
}

/// Whether `item` is an `impl` that involves a type or a trait among its `neighbours`. An alias does
/// not count, because the type that it stands for may be in use under another name.
fn is_impl_for(neighbours: &[&Item], item: &Item) -> bool {
    let Item::Impl(ItemImpl { trait_, self_ty, .. }) = item else { return false };
    let trait_path = trait_.as_ref().map(|(path, _)| path);
    let header = flattened(quote!(#trait_path #self_ty));
    let is_in_header = |name: &Ident| {
        Cursor::each(&header).any(|at| at.is(0, &name.to_string()) && !at.is_separator(-2))
    };
    let types = neighbours.iter().filter(|it| is_type_or_trait(it));
    types.filter_map(|it| name_of(it)).any(is_in_header)
}

fn is_type_or_trait(item: &Item) -> bool {
    matches!(item, Item::Struct(_) | Item::Enum(_) | Item::Union(_) | Item::Trait(_))
}

fn name_of(item: &Item) -> Option<&Ident> {
    match item {
        Item::Macro(item) => item.ident.as_ref(),
        _ => declaration(item).map(|(_, name)| name),
    }
}

fn declaration(item: &Item) -> Option<(&Visibility, &Ident)> {
    match item {
        Item::Const(item) => Some((&item.vis, &item.ident)),
        Item::Enum(item) => Some((&item.vis, &item.ident)),
        Item::Fn(item) => Some((&item.vis, &item.sig.ident)),
        Item::Static(item) => Some((&item.vis, &item.ident)),
        Item::Struct(item) => Some((&item.vis, &item.ident)),
        Item::Trait(item) => Some((&item.vis, &item.ident)),
        Item::Type(item) => Some((&item.vis, &item.ident)),
        Item::Union(item) => Some((&item.vis, &item.ident)),
        _ => None,
    }
}
