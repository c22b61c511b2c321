//! What a solution's folders under `cases` hold. A command reads them once.

use super::cases::Cases;
use super::rules_files::FOLDER;
use super::settings::{Settings, FILE};
use super::{require_no_dangling, Workspace};
use anyhow::Result;

pub struct Problem {
    pub workspace: Workspace,
    /// The name of the solution.
    pub name: String,
    /// The name of the problem that it solves. Only that of a second solution differs from `name`.
    pub owner: String,
    /// The folder under `cases` that has its `judge.toml`, and the programs that are named there.
    pub folder: String,
    pub settings: Settings,
    pub cases: Cases,
}

impl Problem {
    pub fn load(workspace: &Workspace, name: &str) -> Result<Self> {
        let owner = workspace.problem_of(name);
        for own in [name, &owner] {
            require_no_dangling(&workspace.root.join(format!("cases/{own}")))?;
            require_no_dangling(&workspace.root.join(format!("{FOLDER}/{own}.rs")))?;
        }
        let folders = workspace.folders_of(name);
        let has_settings =
            |it: &&String| workspace.root.join(format!("cases/{it}/{FILE}")).exists();
        let folder = folders.iter().find(has_settings).unwrap_or(&owner).clone();
        let settings = Settings::of(workspace, &folder)?;
        let mut cases = Cases { folder: format!("cases/{owner}"), ..Cases::default() };
        for folder in folders.iter().rev() {
            let prefix = if *folder == owner { String::new() } else { format!("{folder}/") };
            cases.add(workspace, name, folder, &prefix)?;
        }
        let name = name.to_owned();
        Ok(Self { workspace: workspace.clone(), name, owner, folder, settings, cases })
    }
}
