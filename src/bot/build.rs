//! How the hero was built, and what each part of that came to.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

use super::report::{clock, list};
use super::{MINUTE, SECOND, gear, growth};
use crate::content::data::{ItemId, KindId, Rarity, SkillId, StatusId, TalentId};
use crate::game::{Game, ItemView, Slot};

/// What the hero wears is looked at this often.
const GLANCE: u64 = 5 * SECOND;

/// The hero's build. The damage is the health taken in the whole playthrough.
#[derive(Clone, Debug, Serialize)]
pub struct BuildReport {
    /// The talent tree that it follows.
    pub tree: Option<String>,
    /// Its rank in each talent that it has learned.
    pub talents: BTreeMap<TalentId, u32>,
    /// The points that it has spent on each attribute.
    pub attributes: BTreeMap<String, u32>,
    /// Each skill that it has, has used or has cast by an effect.
    pub skills: BTreeMap<SkillId, SkillReport>,
    /// The damage of each status that it has applied.
    pub statuses: BTreeMap<StatusId, u64>,
    /// The damage of each kind of companion and servant.
    pub allies: BTreeMap<KindId, u64>,
    /// The party's damage, that of procs included.
    pub damage: u64,
    /// The minutes of this run for which it wore each unique and set piece that it has had.
    pub uniques: BTreeMap<ItemId, f64>,
}

/// What came of one skill.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct SkillReport {
    /// How often the hero began it. Casts by effects do not count.
    pub uses: u32,
    /// The health that it took.
    pub damage: u64,
}

/// The ticks for which the hero has worn each unique and set piece that it has had.
#[derive(Default)]
pub(super) struct Wardrobe(BTreeMap<ItemId, u64>);

impl Wardrobe {
    pub fn note(&mut self, item: Option<ItemView>, ticks: u64) {
        let is_special = |it: &ItemView| {
            it.item.worn.is_some() && (it.item.rarity != Rarity::Common || it.item.set.is_some())
        };
        if let Some(item) = item.filter(is_special) {
            *self.0.entry(*item.id).or_default() += ticks;
        }
    }

    pub fn glance(&mut self, game: &Game) {
        if game.ticks().is_multiple_of(GLANCE) {
            let slots = game.slots(game.hero().id).into_iter();
            slots.for_each(|it| self.note(game.item(Slot::Worn(it)), GLANCE));
        }
    }
}

impl BuildReport {
    pub(super) fn of(game: &Game, seed: u64, mut wardrobe: Wardrobe) -> Self {
        let (hero, record) = (game.hero().id, game.record());
        (gear::kinds(game).into_iter()).for_each(|it| wardrobe.note(game.plain_item(it), 0));
        let known = game.skills().filter(|it| it.learned).map(|it| it.skill.id);
        let ids = known.chain(record.uses.keys().chain(record.by_skill.keys()).copied());
        let skills = ids.map(|id| {
            let uses = record.uses.get(&id).copied().unwrap_or(0);
            let damage = record.by_skill.get(&id).copied().unwrap_or(0);
            (id, SkillReport { uses, damage })
        });
        let talents = game.talents(hero).filter(|it| it.rank > 0);
        let worn = wardrobe.0.into_iter();
        Self {
            tree: growth::tree(game, hero, seed).map(str::to_owned),
            talents: talents.map(|it| (it.id, it.rank)).collect(),
            attributes: (game
                .attributes()
                .map(|(it, spent)| (it.id.to_string(), spent)))
            .collect(),
            skills: skills.collect(),
            statuses: record.by_status.clone(),
            allies: record.by_ally.clone(),
            damage: record.dealt,
            uniques: (worn.map(|(id, ticks)| (id, ticks as f64 / MINUTE as f64))).collect(),
        }
    }
}

impl fmt::Display for BuildReport {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let skills =
            (self.skills.iter()).map(|(id, it)| (it.damage, Some(it.uses), id.to_string()));
        let statuses = (self.statuses.iter()).map(|(id, it)| (*it, None, format!("{id} (status)")));
        let allies = (self.allies.iter()).map(|(id, it)| (*it, None, format!("{id} (ally)")));
        let mut rows: Vec<_> = skills.chain(statuses).chain(allies).collect();
        let rest = (rows.iter()).fold(self.damage, |rest, it| rest.saturating_sub(it.0));
        rows.extend((rest > 0).then(|| (rest, None, "all else".to_owned())));
        rows.sort_by_key(|it| std::cmp::Reverse(it.0));
        if self.damage > 0 {
            writeln!(out, "   Damage  Share   Uses  Source")?;
            for (damage, uses, name) in rows {
                let share = 100.0 * damage as f64 / self.damage as f64;
                let uses = uses.map_or(String::new(), |it| it.to_string());
                writeln!(out, "{damage:9}{share:6.0}%{uses:>7}  {name}")?;
            }
            writeln!(out)?;
        }
        let mut line = |title: &str, words: Vec<String>| match words.is_empty() {
            true => Ok(()),
            false => writeln!(out, "{title}: {}.", list(&words)),
        };
        let tree = self.tree.iter().filter(|it| !it.is_empty());
        line("Tree", tree.cloned().collect())?;
        let talents = self.talents.iter().map(|(id, it)| format!("{id} {it}"));
        line("Talents", talents.collect())?;
        let attributes = self.attributes.iter().map(|(id, it)| format!("{id} {it}"));
        line("Attributes", attributes.collect())?;
        let uniques = (self.uniques.iter()).map(|(id, it)| format!("{id} {}", clock(*it)));
        line("Uniques worn", uniques.collect())
    }
}
