//! The registered rules, each behind one type whatever its positions are.

use super::{check, explain, stress, table, Rules, Stress};
use anyhow::{Context, Result};
use itertools::Itertools;
use std::io::Write;
use std::path::Path;

/// All that can be done with one problem's rules. Each needs `with_deep_stack`.
pub struct Game {
    module: &'static str,
    pub(crate) check_small: fn(&Path) -> Result<()>,
    pub(crate) check_random: fn(&Path) -> Result<()>,
    pub(crate) table: fn(Option<u64>, &mut dyn Write) -> Result<()>,
    pub(crate) explain: fn(&str, &mut dyn Write) -> Result<()>,
    pub(crate) stress: fn(&Stress) -> Result<()>,
}

inventory::collect!(Game);

impl Game {
    /// For `register!`.
    pub const fn new<R: Rules>(module: &'static str) -> Self {
        Self {
            module,
            check_small: check::small::<R>,
            check_random: check::random::<R>,
            table: table::table::<R>,
            explain: explain::explain::<R>,
            stress: stress::stress::<R>,
        }
    }

    pub(crate) fn name(&self) -> &'static str {
        self.module.rsplit("::").next().unwrap_or_default()
    }

    pub(crate) fn names() -> Vec<String> {
        inventory::iter::<Self>().map(|game| game.name().to_owned()).sorted().collect()
    }

    pub(crate) fn named(name: &str) -> Result<&'static Self> {
        inventory::iter::<Self>().find(|game| game.name() == name).with_context(|| {
            format!(
                "{name} has no rules: it needs tests/rules/{name}.rs, with `register!`, \
                 and `mod {name};` in tests/rules/main.rs"
            )
        })
    }
}
