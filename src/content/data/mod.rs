//! A game's rules and text, as a maker writes them: `assets/game.json` and `assets/data/*.json`.
//!
//! Any data file may hold any of the sections of [`Data`]. The types here are the format, and the
//! JSON Schemas generated from them both guide editors and drive the checks made on loading.
//!
//! The rules are made of a few parts that combine: a skill's [`Shape`] says whom it reaches, an
//! [`Effect`] is one thing that happens, [`Grants`] are what something gives while it is held, a
//! [`Status`] is grants with a time, a [`Proc`] is effects at a moment, a [`Condition`] is a test,
//! and an [`Amount`] is a number that may depend on the game.

mod character;
mod condition;
mod demand;
mod dungeon;
mod effect;
mod formula;
mod grants;
mod ids;
mod index;
mod item;
mod layers;
mod load;
mod look;
mod loot;
mod manifest;
mod misplaced;
mod numbers;
mod proc;
mod recipe;
mod schema;
mod shape;
mod skill;
mod status;
mod story;
mod talent;
mod terms;
mod validator;
mod walk;

use std::collections::BTreeMap;
use std::sync::Arc;

use schemars::JsonSchema;
use serde::Deserialize;

pub use character::{Character, Elite, Phase, Sounds, Tactics};
pub use condition::{Condition, QuestState, Test};
pub(crate) use demand::Demand;
pub use dungeon::{
    Boss, Cave, Count, Depths, Dungeon, DungeonLook, DungeonPack, LevelId, RoomEntry, Rooms,
    Treasure,
};
pub use effect::{
    Affects, Alteration, Apply, Cast, Custom, Damage, Destination, Dispel, EachItem, Effect,
    Effects, Erase, Errand, Manner, Point, Recast, Recharge, Revive, Spawn, Spread, Store, Summon,
    Timer, Verb, Whom,
};
pub use formula::{Amount, Curve, Facts, Measure, ONE, Operator, Reading, Who, times, whole};
pub(crate) use formula::{fill_in, formulas_in};
pub use grants::{Aura, Bonuses, Conversion, Grants, Modifier, State};
pub use ids::*;
pub(crate) use index::{Index, Mention, Usage};
pub use item::{Affix, Inset, Item, ItemCounts, Set, SetBonus, Use};
pub(crate) use layers::Origin;
pub(crate) use load::Definitions;
pub use look::{Flourish, Light, Look};
pub use loot::Drop;
pub use manifest::{Attribute, Classes, Cue, Manifest, Place, Rules};
pub use numbers::{Cells, Seconds, Span};
pub use proc::{Moment, Proc};
pub use recipe::{Picks, Recipe};
pub use schema::data_schema;
pub(crate) use schema::{Vocabulary, Word};
use schema::{keyed, worded};
pub use shape::Shape;
pub use skill::{Skill, Slow};
pub use status::{Stacking, Status};
pub use story::{Choice, Deed, Outcome, Quest, Speech, Step, Trigger};
pub use talent::Talent;
pub use terms::{DamageType, Difficulty, Faction, RarityKind, Resource, SlotKind, StatKind};

pub use super::files::MANIFEST;

macro_rules! sections {
    ($($section:ident $referent:ident $id:ty => $entry:ty, $doc:literal;)*) => {
        /// One data file, or all of a game's data files merged. Each section maps ids to definitions.
        #[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
        #[serde(default, deny_unknown_fields)]
        pub struct Data {
            $(#[doc = $doc] pub $section: BTreeMap<$id, $entry>,)*
        }

        impl Data {
            /// Each section's key, and what it defines.
            const SECTIONS: &[(&str, Referent)] = &[$((stringify!($section), Referent::$referent),)*];

            fn merge(&mut self, more: Self) {
                $(self.$section.extend(more.$section);)*
            }
        }
    };
}

sections! {
    characters Character KindId => Arc<Character>, "Kinds of hero, companion, villager and monster.";
    elites Elite EliteId => Elite, "What can make a monster the leader of its pack. One is drawn for each elite.";
    skills Skill SkillId => Arc<Skill>, "Attacks and spells, of the hero and of everyone else.";
    statuses Status StatusId => Arc<Status>, "What a character can be under for a time.";
    talents Talent TalentId => Talent, "What talent points are spent on.";
    items Item ItemId => Item, "Kinds of item.";
    affixes Affix AffixId => Affix, "Random bonuses of magic and rare gear.";
    sets Set SetId => Set, "Items that give more together.";
    loot Loot LootId => Vec<Drop>, "What monsters, chests and barrels drop. Every line of a table is rolled.";
    recipes Recipe RecipeId => Recipe, "Crafting and gambling.";
    speeches Speech SpeechId => Speech, "What characters say, and the answers on offer.";
    quests Quest QuestId => Quest, "Quests.";
    triggers Trigger TriggerId => Trigger, "Things that happen after a deed.";
    dungeons Dungeon DungeonId => Dungeon, "Places whose levels are generated.";
    stats Stat Stat => StatKind, "Numbers that grants can change, beside the usual ones.";
    resources Resource ResourceId => Resource, "What is spent and regained, beside `health` and `mana`.";
    damage_types DamageType DamageTypeId => DamageType, "Types of damage, beside `physical`.";
    slots Slot Gear => SlotKind, "Where gear is worn. A null takes away one of the usual seven.";
    rarities Rarity Rarity => RarityKind, "How special items are. A null takes away one of the usual five.";
    factions Faction FactionId => Faction, "Sides, beside `party`, `monsters` and `villagers`.";
    difficulties Difficulty DifficultyId => Difficulty, "How hard the game can be.";
}

impl Data {
    /// Whether what is in a slot gives nothing.
    pub fn is_spare(&self, slot: Gear) -> bool {
        self.slots.get(&slot).is_some_and(|it| it.spare)
    }

    /// The slots, in order.
    pub fn slots_in_order(&self) -> Vec<Gear> {
        in_order(&self.slots, |it| it.order)
    }

    /// The rarities, from the plainest.
    pub fn rarities_in_order(&self) -> Vec<Rarity> {
        in_order(&self.rarities, |it| it.order)
    }

    /// The stats, in order.
    pub fn stats_in_order(&self) -> Vec<Stat> {
        in_order(&self.stats, |it| it.order)
    }

    /// The difficulties, in order.
    pub fn difficulties_in_order(&self) -> Vec<DifficultyId> {
        in_order(&self.difficulties, |it| it.order)
    }

    /// The difficulty of a new game for which none is chosen.
    pub fn usual_difficulty(&self) -> Option<DifficultyId> {
        let open = self.difficulties.iter().filter(|(_, it)| !it.secret);
        let usual = open.min_by_key(|(_, it)| (it.order < 0, it.order.unsigned_abs()));
        usual.map(|(id, _)| *id)
    }
}

fn in_order<Id: Copy, T>(table: &BTreeMap<Id, T>, order: impl Fn(&T) -> i32) -> Vec<Id> {
    let mut entries: Vec<_> = table.iter().collect();
    entries.sort_by_key(|(_, entry)| order(entry));
    entries.into_iter().map(|(id, _)| *id).collect()
}
