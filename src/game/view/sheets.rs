//! The sprite sheets that an area may show.

use std::collections::BTreeSet;

use crate::content::data::{Data, Effects, Grants, KindId, SheetId, SkillId, StatusId, Verb};
use crate::game::Game;
use crate::game::campaign::Role;
use crate::game::sim::each_grant;

/// Follows what things name, and gathers their sheets.
struct Search<'a> {
    data: &'a Data,
    sheets: BTreeSet<SheetId>,
    /// By section and id.
    seen: BTreeSet<(&'static str, &'a str)>,
}

impl<'a> Search<'a> {
    fn kind(&mut self, id: KindId) {
        let found = self.data.characters.get_key_value(&id);
        if let Some((_, kind)) = found.filter(|(id, _)| self.seen.insert(("characters", id))) {
            self.sheets.extend(
                [kind.blood, kind.gore, Some(kind.look.sheet)]
                    .into_iter()
                    .flatten(),
            );
            kind.attack.into_iter().for_each(|id| self.skill(id));
            self.grants(&kind.grants);
            for phase in &kind.phases {
                self.grants(&phase.grants);
                self.effects(&phase.actions);
            }
        }
    }

    fn skill(&mut self, id: SkillId) {
        let found = self.data.skills.get_key_value(&id);
        if let Some((_, skill)) = found.filter(|(id, _)| self.seen.insert(("skills", id))) {
            let of_type = self
                .data
                .damage_types
                .get(&skill.damage_type)
                .and_then(|it| it.impact.effect);
            let look = skill.shape.look().map(|it| it.sheet);
            self.sheets.extend(
                [skill.release.effect, skill.impact.effect, of_type, look]
                    .into_iter()
                    .flatten(),
            );
            skill.lists().into_iter().for_each(|it| self.effects(it));
        }
    }

    fn status(&mut self, id: StatusId) {
        let found = self.data.statuses.get_key_value(&id);
        if let Some((_, status)) = found.filter(|(id, _)| self.seen.insert(("statuses", id))) {
            self.grants(&status.grants);
            [&status.effects, &status.on_apply, &status.on_end]
                .into_iter()
                .for_each(|it| self.effects(it));
        }
    }

    fn grants(&mut self, grants: &Grants) {
        self.sheets
            .extend([grants.form, grants.effect].into_iter().flatten());
        grants
            .skills
            .iter()
            .chain(grants.replace.values())
            .for_each(|id| self.skill(*id));
        grants
            .auras
            .iter()
            .for_each(|aura| self.status(aura.status));
        grants
            .procs
            .iter()
            .for_each(|proc| self.effects(&proc.effects));
    }

    fn effects(&mut self, effects: &Effects) {
        for effect in effects.all() {
            match &effect.verb {
                Verb::Spawn(spawn) => self.kind(spawn.kind),
                Verb::Summon(summon) => self.kind(summon.kind),
                Verb::Cast(cast) => self.skill(cast.skill),
                Verb::Apply(apply) => self.status(apply.status),
                Verb::Show(flourish) => self.sheets.extend(flourish.effect),
                _ => {}
            }
        }
    }
}

impl Game {
    /// The sheets that this area is likely to show: its characters, whatever they or its objects
    /// bring in, and the missiles and effects of them all. The story may still call for others.
    pub fn sheets(&self) -> Vec<SheetId> {
        let (sim, manifest) = (&self.sim, &self.sim.campaign.manifest);
        let cues = manifest.cues.values().filter_map(|cue| cue.effect);
        let sheets = cues
            .chain(manifest.portal.iter().map(|it| it.sheet))
            .collect();
        let mut search = Search {
            data: sim.data(),
            sheets,
            seen: BTreeSet::new(),
        };
        for actor in sim.actors() {
            search.kind(actor.kind);
            each_grant(sim, actor, |grants, _| search.grants(grants));
        }
        for placement in &sim.site.placements {
            match &placement.role {
                Role::Npc { kind, .. } => search.kind(*kind),
                Role::Pack(pack) => search.kind(pack.kind),
                _ => {}
            }
            search.effects(&placement.actions);
        }
        let is_here = |deed| sim.site.placements.iter().any(|it| it.serves(deed));
        let triggers = sim.data().triggers.values().filter(|it| is_here(&it.on));
        triggers.for_each(|trigger| search.effects(&trigger.actions));
        search.sheets.into_iter().collect()
    }
}
