//! The further ways to begin that a game's manifest lists.

use super::{Campaign, Setup};
use crate::content::data::MANIFEST;
use crate::content::{Faults, unknown};

/// A way to begin other than the game's own story. [`Setup::with_scenario`] loads it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scenario {
    /// The name of its folder.
    pub id: String,
    /// What the title menu calls it.
    pub title: String,
}

impl Setup {
    /// Plays one of the manifest's `scenarios` in place of the game's own story.
    #[must_use]
    pub fn with_scenario(mut self, id: impl Into<String>) -> Self {
        self.scenario = Some(id.into());
        self
    }
}

impl Campaign {
    /// The id of the scenario that this is, if it is one.
    pub fn scenario(&self) -> Option<&str> {
        self.files.scenario()
    }

    /// The scenarios that the game offers. One whose title cannot be read goes by its id.
    pub fn scenarios(&self) -> Vec<Scenario> {
        let title = |id: &str| {
            let files = self.files.with_scenario(id).ok()?;
            files.story_layers().iter().rev().find_map(|layer| {
                let manifest: serde_json::Value = layer.json(MANIFEST).ok()?;
                Some(manifest.get("title")?.as_str()?.to_owned())
            })
        };
        let scenario = |id: &String| Scenario {
            title: title(id).unwrap_or_else(|| id.clone()),
            id: id.clone(),
        };
        self.manifest.scenarios.iter().map(scenario).collect()
    }

    pub(super) fn check_scenarios(&self, faults: &mut Faults) {
        let ids = &self.manifest.scenarios;
        for (at, id) in ids.iter().enumerate() {
            let cause = match self.files.with_scenario(id) {
                _ if !super::references::is_plain(id) => super::references::NOT_PLAIN.to_owned(),
                _ if ids[..at].contains(id) => "this scenario is listed twice".to_owned(),
                Err(fault) => format!("scenarios/{id}: {}", fault.cause),
                Ok(_) => continue,
            };
            let keys = format!("scenarios[{at}]");
            faults.push(self.files.fault_at(MANIFEST, &keys, cause));
        }
    }
}

/// Why a game that lists these scenarios cannot begin the one wanted.
pub(super) fn objection(listed: &[String], wanted: &str) -> Option<String> {
    (!listed.iter().any(|it| it == wanted)).then(|| unknown("scenario", wanted, listed))
}
