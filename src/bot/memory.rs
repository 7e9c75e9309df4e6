//! What the bot has tried, and whether it is getting anywhere.
//!
//! *News* is a record broken: a flag, a step, a needed item or count, a level or a blow that the game had
//! not seen. After news everything is worth another try. *Progress* is news, or a first try at
//! something, or a monster's health at a new low. Both are finite, so every run comes to an end.

use std::collections::{BTreeMap, BTreeSet};

use super::needs::Needs;
use super::{MINUTE, items};
use crate::content::data::{CounterId, Flag, ItemId, KindId, MapId, QuestId};
use crate::game::{CharacterView, EntityId, Game, Side, Spot};

/// How many kills beyond the monsters that it has found are progress, where more keep coming.
const SPARE_KILLS: u32 = 100;
/// The longest that it waits, in all, between two pieces of news.
const LONGEST_WAIT: u64 = 20 * MINUTE;
/// The side, in cells, of the squares by which it remembers where it has walked.
const PATCH: i32 = 16;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Record {
    Flag(Flag),
    Quest(QuestId),
    Item(ItemId),
    Counter(CounterId),
    Level,
    Damage,
    /// These two count only while the story asks for more.
    Experience,
    Gold,
}

/// Why a task was given up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Setback {
    /// The hero could not get to this, or past it.
    Blocked(String),
    Unhurt,
    /// It is an item, and the bag holds nothing that can be spared.
    NoRoom,
}

/// What has come of one spot since the last news.
#[derive(Clone, Default)]
pub(super) struct Tries {
    pub count: u32,
    pub is_explored: bool,
    pub setback: Option<Setback>,
    /// The exit that took the hero away, because there was no way round it.
    pub exit_across: Option<String>,
}

/// How a fight with one monster is going.
#[derive(Clone, Copy)]
pub(super) struct Wound {
    lowest: u32,
    /// The same since it last gave up the fight, after which it may have healed.
    lately: u32,
    /// The ticks spent on it since then.
    pub in_vain: u64,
}

#[derive(Default)]
pub(super) struct Memory {
    records: BTreeMap<Record, u64>,
    /// The changes of the story that the records know of.
    story_changes: Option<u64>,
    tries: BTreeMap<MapId, BTreeMap<EntityId, Tries>>,
    wounds: BTreeMap<EntityId, Wound>,
    /// The most monsters seen at once in each map, and the kills that may yet count as progress.
    crowds: BTreeMap<MapId, u32>,
    kills_left: u32,
    trodden: BTreeSet<(MapId, i32, i32)>,
    /// The items that it has tried out, and those that it has dropped though the story may ask for them.
    pub used: BTreeSet<ItemId>,
    pub dropped: BTreeSet<ItemId>,
    pub last_struck_by: Option<EntityId>,
    /// The kinds that have killed the hero since the last news, and the last of them.
    pub feared: BTreeSet<KindId>,
    pub killer: Option<KindId>,
    /// Deaths since the last news, and since the last progress.
    pub deaths: u32,
    pub deaths_in_vain: u32,
    /// The ticks of the last progress, and of the last that a quest made.
    pub progress_at: u64,
    pub quest_at: u64,
    /// The ticks that it has waited since the last news.
    waited: u64,
    /// The tick of the last step on to new ground, or of the last wait.
    pub walked_at: u64,
}

impl Memory {
    pub fn new(game: &Game) -> Self {
        Self {
            progress_at: game.ticks(),
            quest_at: game.ticks(),
            ..Self::default()
        }
    }

    /// Looks for news, and says whether there is any.
    pub fn take_stock(&mut self, game: &Game, needs: &Needs) -> bool {
        let hero = game.hero();
        let pair = |high: u32, low: u32| u64::from(high) << 32 | u64::from(low);
        let mut is_news = false;
        // Flags and finished quests pile up, so they are read only when one may be new.
        let changes = Some(game.story_changes());
        let has_changed = std::mem::replace(&mut self.story_changes, changes) != changes;
        let (quests, flags) = match has_changed {
            true => (game.quests(), Some(game.flags())),
            false => (game.active_quests(), None),
        };
        for quest in quests {
            let count = quest.progress.map_or(0, |(count, _)| count);
            let reached = pair(1 + quest.done as u32, count);
            if self.breaks(Record::Quest(*quest.id), reached) {
                (is_news, self.quest_at) = (true, game.ticks());
            }
        }
        let flags = flags
            .into_iter()
            .flatten()
            .map(|flag| (Record::Flag(*flag), 1));
        let held = |(item, most): (&ItemId, &u32)| {
            let count = game.carried(item).min(*most);
            (Record::Item(*item), u64::from(count))
        };
        let counted = |(id, most): (&CounterId, &u32)| {
            (
                Record::Counter(*id),
                game.counter(id).clamp(0, (*most).into()) as u64,
            )
        };
        let flags = flags.chain(needs.counters.iter().map(counted));
        let experience = pair(hero.level, hero.experience).min(pair(needs.level, 0));
        let gold = hero.gold.min(items::savings(game, needs, self));
        let own = [
            (Record::Level, hero.level.into()),
            (Record::Damage, hero.damage.most.into()),
            (Record::Experience, experience),
            (Record::Gold, gold.into()),
        ];
        for (record, value) in flags.chain(needs.items.iter().map(held)).chain(own) {
            is_news |= self.breaks(record, value);
        }
        if is_news {
            *self = Self {
                records: std::mem::take(&mut self.records),
                story_changes: changes,
                kills_left: SPARE_KILLS.saturating_add(needs.kills),
                last_struck_by: self.last_struck_by,
                quest_at: self.quest_at,
                ..Self::new(game)
            };
        }
        is_news
    }

    fn breaks(&mut self, record: Record, value: u64) -> bool {
        let best = self.records.entry(record).or_default();
        std::mem::replace(best, value.max(*best)) < value
    }

    /// The most that the hero has had of an item that the story needs.
    pub fn most_had(&self, item: &ItemId) -> u32 {
        (self.records.get(&Record::Item(*item))).map_or(0, |count| *count as u32)
    }

    pub fn note_progress(&mut self, game: &Game) {
        if self.kills_left > 0 {
            (self.progress_at, self.deaths_in_vain) = (game.ticks(), 0);
        }
    }

    /// Walking is progress where the hero has not been since the last news.
    pub fn note_step(&mut self, game: &Game) {
        let cell = game.hero().position.cell();
        let patch = (*game.map(), cell.x / PATCH, cell.y / PATCH);
        if self.trodden.insert(patch) {
            self.walked_at = game.ticks();
        }
    }

    pub fn note_wait(&mut self, game: &Game, ticks: u64) {
        self.waited += ticks;
        if self.waited < LONGEST_WAIT {
            self.walked_at = game.ticks();
        }
    }

    pub fn note_death(&mut self, game: &Game) {
        let killer = self.last_struck_by.and_then(|id| game.character(id));
        self.killer = killer.map(|it| *it.kind_id).or(self.killer.take());
        self.feared.extend(self.killer);
        self.wounds.values_mut().for_each(|it| it.lately = u32::MAX);
        self.deaths += 1;
        self.deaths_in_vain += 1;
    }

    pub fn note_kill(&mut self, game: &Game, id: EntityId) {
        if game
            .character(id)
            .is_some_and(|it| it.side == Side::Monster)
        {
            self.note_progress(game);
            self.kills_left = self.kills_left.saturating_sub(1);
        }
        self.forget(game.map(), id);
    }

    /// What was out of reach may no longer be.
    pub fn note_opening(&mut self) {
        for tries in self.tries.values_mut().flat_map(BTreeMap::values_mut) {
            (tries.setback).take_if(|it| matches!(it, Setback::Blocked(_)));
        }
    }

    pub fn note_crowd(&mut self, map: &MapId, living: u32) {
        let most = self.crowds.entry(*map).or_default();
        self.kills_left = self.kills_left.saturating_add(living.saturating_sub(*most));
        *most = living.max(*most);
    }

    pub fn note_health(&mut self, game: &Game, monster: &CharacterView) {
        let wound = self.wound(monster);
        if monster.health < wound.lately {
            (wound.lately, wound.in_vain) = (monster.health, 0);
        }
        if monster.health < wound.lowest {
            let tenths = |health| u64::from(monster.full_health.saturating_sub(health)) * 10;
            let [now, before] = [monster.health, wound.lowest]
                .map(|health| tenths(health) / u64::from(monster.full_health));
            wound.lowest = monster.health;
            let deaths = self.deaths_in_vain;
            self.note_progress(game);
            // A scratch is not worth a life.
            if now == before {
                self.deaths_in_vain = deaths;
            }
        }
    }

    /// Of a monster that is whole and at peace: wounding it again will not be in vain.
    pub fn note_recovery(&mut self, monster: &CharacterView) {
        (self.wounds.get_mut(&monster.id).into_iter()).for_each(|it| it.lately = monster.health);
    }

    pub fn wound(&mut self, monster: &CharacterView) -> &mut Wound {
        self.wounds.entry(monster.id).or_insert(Wound {
            lowest: monster.full_health,
            lately: monster.full_health,
            in_vain: 0,
        })
    }

    pub fn tries(&self, map: &MapId, id: EntityId) -> &Tries {
        static NONE: Tries = Tries {
            count: 0,
            is_explored: false,
            setback: None,
            exit_across: None,
        };
        let tries = self.tries.get(map).and_then(|it| it.get(&id));
        tries.unwrap_or(&NONE)
    }

    pub fn tries_at(&self, spot: &Spot) -> &Tries {
        self.tries(spot.map, spot.id)
    }

    pub fn tries_mut(&mut self, map: &MapId, id: EntityId) -> &mut Tries {
        let tries = self.tries.entry(*map).or_default();
        tries.entry(id).or_default()
    }

    pub fn forget(&mut self, map: &MapId, id: EntityId) {
        self.wounds.remove(&id);
        self.tries.get_mut(map).map(|tries| tries.remove(&id));
    }
}
