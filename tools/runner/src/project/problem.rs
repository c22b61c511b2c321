//! What a problem's folder under `cases` holds. A command reads that folder once.

use super::cases::Cases;
use super::rules_files::FOLDER;
use super::settings::Settings;
use super::{require_no_dangling, Workspace};
use anyhow::Result;

pub struct Problem {
    pub workspace: Workspace,
    /// The name of the solution.
    pub name: String,
    /// The name of its folder under `cases`. A second solution shares that of the first.
    pub folder: String,
    pub settings: Settings,
    pub cases: Cases,
}

impl Problem {
    pub fn load(workspace: &Workspace, name: &str) -> Result<Self> {
        let folder = workspace.cases_of(name);
        for own in [name, &folder] {
            require_no_dangling(&workspace.root.join(format!("cases/{own}")))?;
            require_no_dangling(&workspace.root.join(format!("{FOLDER}/{own}.rs")))?;
        }
        let settings = Settings::of(workspace, &folder)?;
        let cases = Cases::of(workspace, &folder, &settings)?;
        Ok(Self { workspace: workspace.clone(), name: name.to_owned(), folder, settings, cases })
    }
}
