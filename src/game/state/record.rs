//! What is kept only to be told: the figures of the run, and what has hurt the hero lately.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::content::data::{DamageTypeId, EliteId, KindId, SkillId, StatusId};
use crate::game::units::SECOND;

/// A source that has not hurt the hero for this long had no part in a death.
const WOUND_TICKS: u64 = 10 * SECOND;
const MOST_WOUNDS: usize = 24;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::game) struct Record {
    /// The health that the party has taken from others, and that the hero has lost.
    pub dealt: u64,
    pub taken: u64,
    /// The hero's hardest hit, and the health that it has taken with each skill.
    pub best_blow: u32,
    pub by_skill: BTreeMap<SkillId, u64>,
    /// The same with each of its statuses, and what each other kind in the party has taken.
    pub by_status: BTreeMap<StatusId, u64>,
    pub by_ally: BTreeMap<KindId, u64>,
    /// How often the hero has begun each skill.
    pub uses: BTreeMap<SkillId, u32>,
    pub elites: u32,
    pub bosses: u32,
    pub gold: u64,
    pub items: u32,
    pub potions: u32,
    /// The latest is last.
    pub wounds: Vec<Wound>,
}

/// All the harm from one source.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(in crate::game) struct Wound {
    pub source: Harm,
    pub amount: u32,
    pub hits: u32,
    pub tick: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::game) struct Harm {
    pub by: Option<(KindId, Option<EliteId>)>,
    pub skill: Option<SkillId>,
    pub status: Option<StatusId>,
    pub kind: DamageTypeId,
}

impl Record {
    pub fn note_wound(&mut self, source: Harm, amount: u32, tick: u64) {
        self.taken = self.taken.saturating_add(amount.into());
        let wounds = &mut self.wounds;
        wounds.retain(|it| tick.saturating_sub(it.tick) <= WOUND_TICKS);
        let earlier = wounds.extract_if(.., |it| it.source == source).next();
        wounds.push(Wound {
            source,
            amount: earlier.map_or(0, |it| it.amount).saturating_add(amount),
            hits: earlier.map_or(0, |it| it.hits).saturating_add(1),
            tick,
        });
        wounds.drain(..wounds.len().saturating_sub(MOST_WOUNDS));
    }

    /// Notes what one of the party has dealt. The hero's own is `by` nobody.
    pub fn note_blow(&mut self, source: Harm, amount: u32, lost: u32) {
        self.dealt = self.dealt.saturating_add(lost.into());
        let sum = match (source.by, source.skill, source.status) {
            (Some((kind, _)), ..) => self.by_ally.entry(kind).or_default(),
            (_, Some(skill), _) => {
                self.best_blow = self.best_blow.max(amount);
                self.by_skill.entry(skill).or_default()
            }
            (.., Some(status)) => self.by_status.entry(status).or_default(),
            _ => return,
        };
        *sum = sum.saturating_add(lost.into());
    }

    pub fn note_use(&mut self, skill: SkillId) {
        let uses = self.uses.entry(skill).or_default();
        *uses = uses.saturating_add(1);
    }
}
