//! Reading a crate into one tree of items, less what its features leave out.

use super::cfg;
use super::tokens::listed;
use crate::crates::{Crate, Crates};
use anyhow::{anyhow, Context, Result};
use proc_macro2::TokenStream;
use quote::ToTokens;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use syn::visit_mut::{self, VisitMut};
use syn::{
    Attribute, Expr, ExprMatch, ImplItem, Item, ItemUse, Meta, Pat, TraitItem, UseTree, Visibility,
};

pub struct Loaded {
    pub items: Vec<Item>,
    pub exported_macros: BTreeSet<String>,
}

pub fn load(crates: &Crates, name: &str) -> Result<Loaded> {
    let entry = &crates.all[name];
    let mut loader = Loader { features: &entry.features, exported_macros: BTreeSet::new() };
    let mut items = loader.file(&entry.root, entry.root.parent().unwrap_or(Path::new("")))?;
    // A crate may offer procedural macros that the solution does not use, as proconio does.
    items.retain(|item| match item {
        Item::Use(ItemUse { tree: UseTree::Path(path), vis: Visibility::Public(_), .. }) => {
            let from = entry.dependencies.get(&path.ident.to_string());
            !from.is_some_and(|key| crates.all[key].is_proc_macro)
        }
        _ => true,
    });
    if name == "itertools" {
        items.iter_mut().for_each(|item| MoveRefIntoArm.visit_item_mut(item));
    }
    Ok(Loaded { items, exported_macros: loader.exported_macros })
}

pub fn tokenize(text: &str) -> Result<TokenStream> {
    text.parse().map_err(|error: proc_macro2::LexError| {
        anyhow!("line {} has an unmatched bracket or quote", error.span().start().line)
    })
}

pub fn read(path: &Path) -> Result<String> {
    let text =
        fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n"))
}

/// The file of `mod name;`, where the parent's submodules are in `folder`.
pub fn module_file(folder: &Path, name: &str) -> PathBuf {
    let single = folder.join(format!("{name}.rs"));
    if single.exists() {
        single
    } else {
        folder.join(name).join("mod.rs")
    }
}

/// The names of the macros that a procedural macro crate defines.
pub fn proc_macros(entry: &Crate) -> Result<Vec<String>> {
    let mut names: Vec<String> = Vec::new();
    for item in syn::parse_file(&read(&entry.root)?)?.items {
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

struct Loader<'a> {
    features: &'a [String],
    exported_macros: BTreeSet<String>,
}

impl Loader<'_> {
    fn file(&mut self, path: &Path, folder: &Path) -> Result<Vec<Item>> {
        let parse = |text: &str| -> Result<syn::File> {
            Ok(syn::parse2(cfg::settle(tokenize(text)?, self.features))?)
        };
        let file =
            parse(&read(path)?).with_context(|| format!("cannot parse {}", path.display()))?;
        self.items(file.items, folder)
    }

    fn items(&mut self, mut items: Vec<Item>, folder: &Path) -> Result<Vec<Item>> {
        items.retain_mut(|item| attributes(item).is_some_and(is_enabled));
        for item in &mut items {
            match item {
                Item::Mod(module) => {
                    let name = module.ident.to_string();
                    let inner = match module.content.take() {
                        Some((_, inner)) => self.items(inner, &folder.join(name))?,
                        None => self.file(&module_file(folder, &name), &folder.join(name))?,
                    };
                    (module.content, module.semi) = (Some((Default::default(), inner)), None);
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
        Ok(items)
    }
}

/// `None` for items that a module has no use for, such as `extern crate alloc`.
fn attributes(item: &mut Item) -> Option<&mut Vec<Attribute>> {
    macro_rules! of {
        ($($kind:ident)*) => {
            match item {
                $(Item::$kind(item) => Some(&mut item.attrs),)*
                _ => None,
            }
        };
    }
    of!(Const Enum Fn ForeignMod Impl Macro Mod Static Struct Trait Type Union Use)
}

/// Whether no `cfg` rules the item out. Drops the attributes that this settles.
fn is_enabled(attributes: &mut Vec<Attribute>) -> bool {
    let mut enabled = true;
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
                    let (name, body) = (&binding.ident, &arm.body);
                    *arm.body = syn::parse_quote!({ let #name = &*#name; #body });
                }
            }
        }
    }
}
