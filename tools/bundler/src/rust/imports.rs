//! Lists what a `use` statement imports.

use std::ops::Range;
use syn::spanned::Spanned;
use syn::UseTree;

/// One imported item or glob, which is a leaf of the tree of a `use` statement.
#[derive(PartialEq)]
pub struct Leaf {
    /// The segments of the whole path, such as those of `num::integer::gcd`.
    pub path: Vec<String>,
    /// The name that the import gives to the item. A `*` and a `_` give no name.
    pub name: Option<String>,
    /// The byte range of this leaf in the source. Inside braces, the range starts after the nearest
    /// `{` or comma. In an import without braces, it covers the whole path.
    pub place: Range<usize>,
}

pub fn leaves(tree: &UseTree) -> Vec<Leaf> {
    leaves_under(&[], tree, tree.span().byte_range())
}

/// `parents` are the segments of the path before `tree`.
fn leaves_under(parents: &[String], tree: &UseTree, place: Range<usize>) -> Vec<Leaf> {
    let with = |segment: &dyn ToString| [parents, &[segment.to_string()]].concat();
    let branch = |tree: &UseTree| leaves_under(parents, tree, tree.span().byte_range());
    let (mut path, rename) = match tree {
        UseTree::Path(path) => return leaves_under(&with(&path.ident), &path.tree, place),
        UseTree::Group(group) => return group.items.iter().flat_map(branch).collect(),
        UseTree::Name(leaf) => (with(&leaf.ident), None),
        UseTree::Rename(leaf) => (with(&leaf.ident), Some(leaf.rename.to_string())),
        UseTree::Glob(_) => (with(&"*"), None),
    };
    path.pop_if(|last| last == "self");
    let name = rename.or(path.last().cloned()).filter(|name| name != "_" && name != "*");
    vec![Leaf { path, name, place }]
}
