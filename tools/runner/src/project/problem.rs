//! What a problem's folder under `cases` holds. A command reads that folder once.

use super::cases::Cases;
use super::settings::Settings;
use super::Workspace;
use anyhow::Result;

pub struct Problem {
    pub workspace: Workspace,
    pub name: String,
    pub settings: Settings,
    pub cases: Cases,
}

impl Problem {
    pub fn load(workspace: &Workspace, name: &str) -> Result<Self> {
        let settings = Settings::of(workspace, name)?;
        let cases = Cases::of(workspace, name, &settings)?;
        Ok(Self { workspace: workspace.clone(), name: name.to_owned(), settings, cases })
    }
}
