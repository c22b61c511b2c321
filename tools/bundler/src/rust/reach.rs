//! Follows names from the solution into its crates, and from crate to crate.

use super::load::{load, Loaded};
use super::names::{Name, Names};
use super::print::minified;
use super::prune::{prune, TOP};
use crate::crates::Crates;
use anyhow::{ensure, Context, Result};
use proc_macro2::TokenStream;
use std::collections::{BTreeMap, BTreeSet};

/// The crates that have been read so far.
#[derive(Default)]
pub struct Sources {
    pub loaded: BTreeMap<String, Loaded>,
}

/// The code that remains of each used crate after pruning.
pub struct Kept {
    pub crates: BTreeMap<String, TokenStream>,
    /// False if the search stopped before it had read every needed crate, because the code was over
    /// the limit already.
    pub is_complete: bool,
}

impl Sources {
    /// Finds the code that the solution needs. The search starts from `named`, which are the crates
    /// that the solution names. The code that is kept mentions new names, so this function repeats
    /// the pruning until no name is added.
    pub fn reach(
        &mut self,
        crates: &Crates,
        named: &[String],
        solution: &Names,
        limit: usize,
    ) -> Result<Kept> {
        let mut wanted: BTreeMap<String, Names> =
            named.iter().map(|key| (key.clone(), as_seen_by(key, solution.clone()))).collect();
        let mut waiting: BTreeSet<String> = named.iter().cloned().collect();
        let mut kept: BTreeMap<String, TokenStream> = BTreeMap::new();
        // Reading a crate such as libc takes minutes. So the crates that are loaded already come
        // first, and a new one is read only while the bundle is under the limit.
        while let Some(key) =
            waiting.iter().max_by_key(|&key| self.loaded.contains_key(key)).cloned()
        {
            let bytes = || kept.values().map(|items| minified(items.clone()).len()).sum::<usize>();
            if !self.loaded.contains_key(&key) && bytes() > limit {
                return Ok(Kept { crates: kept, is_complete: false });
            }
            waiting.remove(&key);
            let items = self.pruned(crates, &key, &wanted[&key])?;
            let own = Names::of(items.clone());
            let mut asked: Vec<(&String, Names)> = vec![(&key, own.clone())];
            for (name, dependency) in &crates.all[&key].dependencies {
                let is_named = if key == crates.library {
                    own.has_crate_and_no_such_module(name)
                } else {
                    own.has_crate(name)
                };
                if is_named {
                    // A caller may use the methods of a type that this crate only re-exports. After
                    // `pub use other::*`, it may use any item of the dependency.
                    let used = &wanted[&key];
                    let mut onward =
                        if own.has_glob_import(name) { used.clone() } else { used.methods() };
                    onward.merge(&own);
                    asked.push((dependency, as_seen_by(name, onward)));
                }
            }
            for (needed_crate, names) in asked {
                if wanted.entry(needed_crate.clone()).or_default().merge(&names) {
                    waiting.insert(needed_crate.clone());
                }
            }
            kept.insert(key, items);
        }
        Ok(Kept { crates: kept, is_complete: true })
    }

    fn pruned(&mut self, crates: &Crates, key: &str, wanted: &Names) -> Result<TokenStream> {
        self.read(crates, key)?;
        let mut others: Vec<(&String, &String)> = crates.all[key].dependencies.iter().collect();
        // A dependency that cannot be read is skipped here. It causes an error only if kept code
        // needs it.
        others.retain(|(name, other)| {
            self.loaded[key].imported.has_crate(name) && self.read(crates, other).is_ok()
        });
        let others: Vec<(&String, &Loaded)> =
            others.into_iter().map(|(name, other)| (name, &self.loaded[other])).collect();
        Ok(prune(&self.loaded[key], &others, wanted))
    }

    fn read(&mut self, crates: &Crates, key: &str) -> Result<()> {
        ensure!(
            !crates.all[key].is_proc_macro,
            "cannot bundle {key}: it is a procedural macro, which runs inside the compiler. Write \
             the code that it generates in place of its calls"
        );
        if !self.loaded.contains_key(key) {
            let loaded = load(crates, key).with_context(|| format!("cannot bundle {key}"))?;
            self.loaded.insert(key.to_owned(), loaded);
        }
        Ok(())
    }
}

/// Adapts `names`, which come from code that uses the crate `name`, for the pruning of that crate.
/// Seen from inside the crate, a glob import from `name` is a glob import from its top module.
fn as_seen_by(name: &str, mut names: Names) -> Names {
    if names.has_glob_import(name) {
        names.insert(Name::GlobImported(TOP.to_owned()));
    }
    names
}
