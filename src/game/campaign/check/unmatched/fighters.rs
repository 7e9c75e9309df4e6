//! Soldiers who can never serve, and skills with no distance to be used at.

use std::collections::BTreeSet;

use super::Audit;
use crate::content::data::{Affects, FactionId, Referent, Shape, Stat, Verb};
use crate::game::campaign::{Pack, Role};

impl Audit<'_> {
    /// A soldier of another faction takes no orders until it is of the party.
    pub(super) fn soldiers(&mut self) {
        const PARTY: Option<FactionId> = Some(FactionId::Party);
        let campaign = self.campaign;
        let mut enlisted: BTreeSet<_> = campaign.manifest.hero.iter().copied().collect();
        for effect in campaign.effects() {
            match &effect.verb {
                Verb::Join(faction) if Some(*faction) == PARTY => return,
                Verb::Revive(it) if it.serves => return,
                Verb::Spawn(it) if it.faction == PARTY => _ = enlisted.insert(it.kind),
                Verb::Summon(it) => _ = enlisted.insert(it.kind),
                _ => {}
            }
        }
        for skill in campaign.data.skills.values() {
            if let Shape::Summon { kind, .. } = &skill.shape {
                enlisted.insert(*kind);
            }
        }
        for placement in campaign.placements().filter(|it| it.faction == PARTY) {
            if let Role::Npc { kind, .. } | Role::Pack(Pack { kind, .. }) = &placement.role {
                enlisted.insert(*kind);
            }
        }
        for (id, kind) in &campaign.data.characters {
            if let Some(faction) = kind.faction.filter(|it| *it != FactionId::Party)
                && kind.soldier
                && !kind.companion
                && !enlisted.contains(id)
            {
                let cause = format!(
                    "this soldier is of \"{faction}\" and takes no orders until it joins the party, but nothing has {{\"join\": \"party\"}}; take out \"faction\" or \"soldier\""
                );
                let keys = format!("characters.{id}.faction");
                self.report(Referent::Character, id, keys, cause);
            }
        }
    }

    /// `min_range` is measured to the enemy, so it bars only a skill that must reach that enemy.
    pub(super) fn ranges(&mut self) {
        let campaign = self.campaign;
        let can_grow = campaign.holders().iter().any(|it| {
            it.grants.bonus.contains_key(&Stat::Range)
                || it.grants.modifiers.iter().any(|it| it.stat == Stat::Range)
        });
        if can_grow || (campaign.manifest.rules.level_bonus).contains_key(&Stat::Range) {
            return;
        }
        for (id, skill) in &campaign.data.skills {
            let must_reach = match (&skill.shape, skill.affects) {
                (Shape::Summon { .. }, _) => true,
                (Shape::Heal { .. } | Shape::User, _)
                | (_, Affects::Friends | Affects::Summons | Affects::Corpses) => false,
                _ => true,
            };
            if must_reach && skill.min_range.steps() > skill.range.steps() {
                let cause = "this is more than the skill's \"range\", so no monster, companion or soldier ever uses it";
                self.report(Referent::Skill, id, format!("skills.{id}.min_range"), cause);
            }
        }
    }
}
