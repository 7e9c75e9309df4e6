//! The figures of the run, and what has hurt the hero lately.

use std::collections::BTreeMap;

use crate::content::data::{DamageType, KindId, Skill, SkillId, StatusId};
use crate::game::Game;

/// The figures of a playthrough, beyond those of [`Game::hero`].
#[derive(Clone, Copy, Debug)]
pub struct RecordView<'a> {
    /// The health that the party has taken from others.
    pub dealt: u64,
    /// The health that the hero has lost.
    pub taken: u64,
    /// The hero's hardest hit.
    pub best_blow: u32,
    /// The skill with which the hero has done most harm.
    pub best_skill: Option<&'a Skill>,
    /// The health that the hero has taken with each skill.
    pub by_skill: &'a BTreeMap<SkillId, u64>,
    /// The same with each status.
    pub by_status: &'a BTreeMap<StatusId, u64>,
    /// The health that each other kind in the party has taken.
    pub by_ally: &'a BTreeMap<KindId, u64>,
    /// How often the hero has begun each skill.
    pub uses: &'a BTreeMap<SkillId, u32>,
    /// Elites killed.
    pub elites: u32,
    /// Bosses killed.
    pub bosses: u32,
    /// Gold picked up.
    pub gold: u64,
    /// Items picked up.
    pub items: u32,
    /// Items used that restore health or mana.
    pub potions: u32,
}

/// All the harm that one source has done the hero lately.
#[derive(Clone, Debug)]
pub struct WoundView<'a> {
    /// The name of who did it. A trap and the story have none.
    pub by: Option<String>,
    /// The name of the status or the skill, unless it was an ordinary attack.
    pub with: Option<&'a str>,
    /// The type of the damage.
    pub damage_type: Option<&'a DamageType>,
    /// The health lost.
    pub amount: u32,
    /// In how many hits.
    pub hits: u32,
}

impl Game {
    /// The figures of the playthrough.
    pub fn record(&self) -> RecordView<'_> {
        let (it, skills) = (&self.sim.world.party.record, &self.sim.data().skills);
        let used = (it.by_skill.iter()).filter_map(|(id, sum)| Some((&**skills.get(id)?, sum)));
        RecordView {
            dealt: it.dealt,
            taken: it.taken,
            best_blow: it.best_blow,
            best_skill: used.max_by_key(|it| it.1).map(|it| it.0),
            by_skill: &it.by_skill,
            by_status: &it.by_status,
            by_ally: &it.by_ally,
            uses: &it.uses,
            elites: it.elites,
            bosses: it.bosses,
            gold: it.gold,
            items: it.items,
            potions: it.potions,
        }
    }

    /// Each source that hurt the hero within ten seconds of the last wound, the latest first. If the
    /// hero is dead, that one killed.
    pub fn wounds(&self) -> impl Iterator<Item = WoundView<'_>> {
        let (wounds, data) = (&self.sim.world.party.record.wounds, self.sim.data());
        wounds.iter().rev().map(move |wound| {
            let source = wound.source;
            let kind = source.by.and_then(|(id, _)| data.characters.get(&id));
            let elite = source.by.and_then(|(_, id)| data.elites.get(&id?));
            let status = source.status.and_then(|id| data.statuses.get(&id));
            let skill = (source.skill)
                .filter(|id| kind.is_none_or(|it| it.attack != Some(*id)))
                .and_then(|id| data.skills.get(&id));
            WoundView {
                by: kind.map(|kind| {
                    elite.map_or(kind.name.clone(), |it| it.name.replace("{}", &kind.name))
                }),
                with: (status.map(|it| &*it.name)).or(skill.map(|it| &*it.name)),
                damage_type: data.damage_types.get(&source.kind),
                amount: wound.amount,
                hits: wound.hits,
            }
        })
    }
}
