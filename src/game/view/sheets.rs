//! The sprite sheets to have ready for an area.

use std::collections::BTreeSet;

use crate::content::data::{Action, KindId, Shape, SheetId};
use crate::game::Game;
use crate::game::campaign::Role;

impl Game {
    /// The sheets that this area is likely to show: its characters, whatever they or its objects
    /// bring in, and the missiles and effects of them all. The story may still call for others.
    pub fn sheets(&self) -> Vec<SheetId> {
        let (manifest, data) = (&self.campaign.manifest, self.data());
        let cues = manifest.cues.values().filter_map(|cue| cue.effect.as_ref());
        let mut sheets: BTreeSet<_> = cues
            .chain(manifest.portal.iter().map(|it| &it.sheet))
            .collect();
        let actors = &self.world.area.actors;
        let placed = self.site.placements.iter().filter_map(|it| match &it.role {
            Role::Npc { kind, .. } => Some(kind),
            Role::Pack(pack) => Some(&pack.kind),
            _ => None,
        });
        let mut kinds: Vec<&KindId> = actors.iter().map(|it| &it.kind).chain(placed).collect();
        let objects = &self.site.placements;
        let triggers =
            (data.triggers.values()).filter(|it| objects.iter().any(|at| at.serves(&it.on)));
        let actions =
            (triggers.flat_map(|it| &it.actions)).chain(objects.iter().flat_map(|it| &it.actions));
        kinds.extend(actions.filter_map(|action| match action {
            Action::Spawn { kind, .. } => Some(kind),
            _ => None,
        }));
        let mut skills: Vec<_> = actors.iter().flat_map(|it| &it.stats.skills).collect();
        let mut seen = BTreeSet::new();
        while let Some(id) = kinds.pop() {
            if seen.insert(id) {
                let kind = &data.characters[id];
                sheets.extend([&kind.look.sheet].into_iter().chain(&kind.blood));
                skills.extend(kind.skills.iter().chain(&kind.attack));
                skills.extend(kind.phases.iter().flat_map(|phase| &phase.skills));
            }
            for skill in skills.drain(..).map(|id| &data.skills[id]) {
                sheets.extend(skill.release.effect.iter().chain(&skill.impact.effect));
                match &skill.shape {
                    Shape::Missile { look, .. } => sheets.extend([&look.sheet]),
                    Shape::Summon { kind, .. } if !seen.contains(kind) => kinds.push(kind),
                    _ => {}
                }
            }
        }
        sheets.into_iter().cloned().collect()
    }
}
