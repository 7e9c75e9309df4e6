//! Every grant, effect and form of name of a game, wherever it is written.

use super::{Data, Effect, Effects, Grants, Manifest};

impl Data {
    /// What names are built with, such as `Keen {}`, and where each is written.
    pub(crate) fn forms(&self) -> impl Iterator<Item = (String, &str)> {
        let affixes =
            (self.affixes.iter()).map(|(id, it)| (format!("affixes-{id}-name"), &*it.name));
        let elites = (self.elites.iter()).map(|(id, it)| (format!("elites-{id}-name"), &*it.name));
        let rarities = self.rarities.iter().flat_map(|(id, it)| {
            (it.names.iter()).map(move |name| (format!("rarities-{id}-names"), &**name))
        });
        affixes.chain(elites).chain(rarities)
    }

    /// All that gives grants, in the data and in the manifest.
    pub fn grants<'a>(&'a self, manifest: &'a Manifest) -> impl Iterator<Item = &'a Grants> {
        let phases = self.characters.values().flat_map(|it| &it.phases);
        let gems = self.items.values().flat_map(|it| &it.gem);
        let bonuses = self.sets.values().flat_map(|it| &it.bonuses);
        (self.characters.values().map(|it| &it.grants))
            .chain(phases.map(|it| &it.grants))
            .chain(self.elites.values().map(|it| &it.grants))
            .chain(self.statuses.values().map(|it| &it.grants))
            .chain(self.talents.values().map(|it| &it.grants))
            .chain(self.items.values().map(|it| &it.grants))
            .chain(gems.map(|it| &it.grants))
            .chain(self.affixes.values().map(|it| &it.grants))
            .chain(bonuses.map(|it| &it.grants))
            .chain(
                self.difficulties
                    .values()
                    .flat_map(|it| [&it.party, &it.monsters]),
            )
            .chain(manifest.attributes.iter().map(|it| &it.grants))
    }

    /// Every effect in the data and in the manifest, those within others too.
    pub fn effects<'a>(&'a self, manifest: &'a Manifest) -> impl Iterator<Item = &'a Effect> {
        let choices = self.speeches.values().flat_map(|it| &it.choices);
        let ways = self
            .quests
            .values()
            .flat_map(|it| &it.steps)
            .flat_map(|it| it.ways());
        let phases = self.characters.values().flat_map(|it| &it.phases);
        let uses = self.items.values().flat_map(|it| &it.on_use);
        (self.speeches.values().map(|it| &it.actions))
            .chain(choices.map(|it| &it.actions))
            .chain(ways.map(|(.., actions)| actions))
            .chain(self.quests.values().map(|it| &it.on_fail))
            .chain(self.triggers.values().map(|it| &it.actions))
            .chain(phases.map(|it| &it.actions))
            .chain(uses.map(|it| &it.actions))
            .chain(self.recipes.values().map(|it| &it.effects))
            .chain(
                self.skills
                    .values()
                    .flat_map(|it| [&it.effects, &it.on_release, &it.on_impact, &it.on_flight]),
            )
            .chain(
                self.statuses
                    .values()
                    .flat_map(|it| [&it.effects, &it.on_apply, &it.on_end]),
            )
            .chain(
                self.grants(manifest)
                    .flat_map(|it| &it.procs)
                    .map(|it| &it.effects),
            )
            .flat_map(Effects::all)
    }
}
