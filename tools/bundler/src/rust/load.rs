//! Reads a crate into one tree of items, without the items that its features turn off.

use super::names::Names;
use super::tokens::{listed, tokenize};
use super::{cfg, modules};
use crate::crates::{Crate, Crates};
use anyhow::{Context, Result};
use quote::{quote, ToTokens};
use std::collections::BTreeSet;
use syn::visit_mut::{self, VisitMut};
use syn::{
    AttrStyle, Attribute, Expr, ExprMatch, ImplItem, Item, ItemExternCrate, ItemUse, Meta, Pat,
    TraitItem, UseTree, Visibility,
};

#[derive(Default)]
pub struct Loaded {
    pub items: Vec<Item>,
    pub exported_macros: BTreeSet<String>,
    /// The names in the crate's imports, except in those that start with `crate`, `self` or
    /// `super`. These names may come from other crates.
    pub imported: Names,
}

pub fn load(crates: &Crates, name: &str) -> Result<Loaded> {
    let entry = &crates.all[name];
    let tokens = tokenize(&modules::read(&entry.root, &entry.features)?)?;
    let file = syn::parse2::<syn::File>(cfg::evaluate(tokens, &entry.features));
    let mut items = file.with_context(|| format!("cannot parse {}", entry.root.display()))?.items;
    // A crate may re-export procedural macros, as proconio does. A bundle cannot hold them, so
    // their imports are dropped. A solution that uses one has been refused already.
    items.retain(|item| {
        let from = match item {
            Item::Use(ItemUse {
                tree: UseTree::Path(path), vis: Visibility::Public(_), ..
            }) => &path.ident,
            Item::ExternCrate(import) => &import.ident,
            _ => return true,
        };
        !entry.dependencies.get(&from.to_string()).is_some_and(|key| crates.all[key].is_proc_macro)
    });
    if name == "itertools" {
        items.iter_mut().for_each(|item| MoveRefIntoArm.visit_item_mut(item));
    }
    let mut loaded = Loaded::default();
    loaded.apply_cfg(&mut items);
    Ok(Loaded { items, ..loaded })
}

/// Returns the `#[macro_use]` of an `extern crate`, if it has one.
pub fn macro_use(import: &ItemExternCrate) -> Option<&Attribute> {
    import.attrs.iter().find(|attribute| attribute.path().is_ident("macro_use"))
}

/// The names of the macros that a procedural macro crate defines.
pub fn proc_macros(entry: &Crate) -> Result<Vec<String>> {
    let mut names: Vec<String> = Vec::new();
    for item in syn::parse_file(&modules::read(&entry.root, &entry.features)?)?.items {
        let Item::Fn(function) = item else { continue };
        for attribute in &function.attrs {
            match (&attribute.meta, attribute.path().to_token_stream().to_string().as_str()) {
                (Meta::List(list), "proc_macro_derive") => names
                    .extend(list.tokens.clone().into_iter().next().map(|name| name.to_string())),
                (_, "proc_macro" | "proc_macro_attribute") => {
                    names.push(function.sig.ident.to_string())
                }
                _ => {}
            }
        }
    }
    Ok(names)
}

impl Loaded {
    /// Drops the items whose `cfg` is false, and records the imports and the exported macros of the
    /// other items.
    fn apply_cfg(&mut self, items: &mut Vec<Item>) {
        items.retain_mut(|item| attributes(item).is_some_and(is_enabled));
        for item in items {
            match item {
                Item::Mod(module) => {
                    module.attrs.retain(|attribute| !attribute.path().is_ident("path"));
                    module.attrs.iter_mut().for_each(|it| it.style = AttrStyle::Outer);
                    module.content.iter_mut().for_each(|(_, inner)| self.apply_cfg(inner));
                }
                Item::Use(ItemUse { tree: UseTree::Path(path), .. })
                    if ["crate", "self", "super"].iter().any(|own| path.ident == own) => {}
                Item::Use(ItemUse { tree, .. }) => {
                    self.imported.merge(&Names::of(quote!(use #tree;)));
                }
                Item::ExternCrate(ItemExternCrate { ident, .. }) => {
                    self.imported.merge(&Names::of(quote!(use #ident;)));
                }
                Item::Impl(block) => block.items.retain_mut(|member| match member {
                    ImplItem::Fn(function) => is_enabled(&mut function.attrs),
                    _ => true,
                }),
                Item::Trait(block) => block.items.retain_mut(|member| match member {
                    TraitItem::Fn(function) => is_enabled(&mut function.attrs),
                    _ => true,
                }),
                Item::Macro(definition)
                    if definition.attrs.iter().any(|it| it.path().is_ident("macro_export")) =>
                {
                    self.exported_macros.extend(definition.ident.iter().map(ToString::to_string));
                }
                _ => {}
            }
        }
    }
}

/// Returns `None` for an item that syn cannot parse.
pub fn attributes(item: &mut Item) -> Option<&mut Vec<Attribute>> {
    macro_rules! of {
        ($($kind:ident)*) => {
            match item {
                $(Item::$kind(item) => Some(&mut item.attrs),)*
                _ => None,
            }
        };
    }
    of!(Const Enum ExternCrate Fn ForeignMod Impl Macro Mod Static Struct Trait Type Union Use)
}

/// Returns false if an item is a `#[test]`, or if one of its `cfg` attributes is false. It also
/// removes each `cfg` whose value is known, and each `cfg_attr` that is false.
pub fn is_enabled(attributes: &mut Vec<Attribute>) -> bool {
    let mut enabled = !attributes.iter().any(|attribute| attribute.path().is_ident("test"));
    attributes.retain(|attribute| {
        let Meta::List(list) = &attribute.meta else { return true };
        let holds = || cfg::holds(&listed(list.tokens.clone()));
        if list.path.is_ident("cfg") {
            enabled &= holds() != Some(false);
            return holds().is_none();
        }
        !list.path.is_ident("cfg_attr") || holds() != Some(false)
    });
    enabled
}

/// itertools' `permutations` matches a reference against `State { ref field }`, which edition 2024
/// rejects. This drops the `ref`, and starts the arm with `let field = &*field;` instead.
struct MoveRefIntoArm;

impl VisitMut for MoveRefIntoArm {
    fn visit_expr_match_mut(&mut self, matching: &mut ExprMatch) {
        visit_mut::visit_expr_match_mut(self, matching);
        let Expr::Path(_) = *matching.expr else { return };
        for arm in &mut matching.arms {
            let Pat::Struct(pattern) = &mut arm.pat else { continue };
            for field in &mut pattern.fields {
                let Pat::Ident(binding) = &mut *field.pat else { continue };
                if binding.mutability.is_none() && binding.by_ref.take().is_some() {
                    let name = &binding.ident;
                    let body = &arm.body;
                    *arm.body = syn::parse_quote!({ let #name = &*#name; #body });
                }
            }
        }
    }
}
