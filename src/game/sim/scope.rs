//! Works out formulas, conditions and stats, for whoever acts on whom with what.

use std::cell::Cell;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::readings::health_percent;
use super::{Sim, piece, piece_grants};
use crate::content::data::{
    Amount, Condition, Custom, DamageTypeId, Facts, Item, ONE, Skill, SkillId, Span, Stat, Status,
    StatusId, Tag, Test, times,
};
use crate::game::command::Slot;
use crate::game::entity::EntityId;
use crate::game::state::{Cause, Counts, Held, ItemAt, Piece};
use crate::game::units::{cells, natural, percent, steps};
use crate::space::GroundPoint;

/// A modifier may read a stat whose modifiers read stats, to this depth.
const MOST_NESTED: u8 = 3;

/// A test written in Rust, as a campaign keeps it.
pub(in crate::game) type TestHandler = Arc<dyn Fn(&Custom, &Scope) -> bool + Send + Sync>;

/// The situation in which a formula or a condition is worked out. It can change nothing.
#[derive(Clone)]
pub struct Scope<'a> {
    pub(in crate::game) sim: &'a Sim,
    /// Whose stats count. For the story, nobody's do.
    pub(in crate::game) source: Option<usize>,
    /// Whom formulas and conditions are of: the source or, for the story, the hero.
    pub(in crate::game) subject: Option<usize>,
    pub(in crate::game) target: Option<usize>,
    /// What is in question, whose tags decide which modifiers count.
    pub(in crate::game) skill: Option<&'a Skill>,
    pub(in crate::game) status: Option<(StatusId, &'a Status)>,
    pub(in crate::game) damage_type: Option<DamageTypeId>,
    pub(in crate::game) item: Option<ItemAt>,
    /// The item in question, where it is only looked at and may be nowhere.
    pub(in crate::game) shown: Option<&'a Piece>,
    /// The skill that set off the proc whose effects these are.
    pub(super) occasion: Option<SkillId>,
    pub(in crate::game) counts: Counts,
    pub(in crate::game) blow: Option<[u32; 2]>,
    pub(in crate::game) amount: u32,
    pub(in crate::game) stacks: u32,
    pub(in crate::game) rank: u32,
    pub(in crate::game) charge: u8,
    /// Each roll is a hash of this, so a view can look without moving the game's generator on.
    seed: Cell<u64>,
    nesting: u8,
}

impl<'a> Scope<'a> {
    /// An actor by itself. Its rolls depend only on who it is and on the tick.
    pub(in crate::game) fn new(sim: &'a Sim, who: usize) -> Self {
        Self {
            sim,
            source: Some(who),
            subject: Some(who),
            target: None,
            skill: None,
            status: None,
            damage_type: None,
            item: None,
            shown: None,
            occasion: None,
            counts: Counts::default(),
            blow: None,
            amount: 0,
            stacks: 1,
            rank: 1,
            charge: 0,
            seed: Cell::new(sim.now() << 32 | u64::from(sim[who].id.0)),
            nesting: 0,
        }
    }

    pub(in crate::game) fn hero(sim: &'a Sim) -> Self {
        Self::new(sim, sim.hero)
    }

    /// The situation of a cause, with a seed from the game's generator.
    pub(in crate::game) fn of(sim: &'a Sim, cause: &Cause, seed: u64) -> Self {
        let source = cause.source.and_then(|id| sim.find(id));
        Self {
            source,
            subject: if cause.source.is_some() {
                source
            } else {
                Some(sim.hero)
            },
            target: cause.target.and_then(|id| sim.find(id)),
            skill: cause
                .skill
                .and_then(|(id, _)| Some(&**sim.data().skills.get(&id)?)),
            status: cause
                .status
                .and_then(|id| Some((id, &**sim.data().statuses.get(&id)?))),
            blow: cause.skill.map(|(_, blow)| blow),
            amount: cause.amount,
            stacks: cause.stacks,
            rank: cause.rank,
            charge: cause.charge,
            occasion: cause.occasion,
            counts: cause.count,
            ..Self::hero(sim).seeded(seed)
        }
    }

    /// The same situation, with what is in a slot as the item in question.
    pub(in crate::game) fn with_item(mut self, slot: Option<Slot>) -> Self {
        self.item = slot.map(ItemAt::Slot);
        self
    }

    pub(in crate::game) fn seeded(self, seed: u64) -> Self {
        self.seed.set(seed);
        self
    }

    /// The same situation for a skill of the source's, granted so many times.
    pub(in crate::game) fn with_skill(mut self, skill: &'a Skill, rank: u32) -> Self {
        self.skill = Some(skill);
        self.rank = natural(self.adjust(Stat::Rank, i64::from(rank) * ONE));
        self
    }

    /// The same situation for another, with rolls of its own.
    pub(super) fn as_seen_by(&self, who: Option<usize>) -> Self {
        let target = if who == self.target {
            self.subject
        } else {
            self.target
        };
        Self {
            source: who,
            subject: who,
            target,
            ..self.clone()
        }
        .seeded(self.roll())
    }

    /// The same situation for a formula that another reads, unless too many have led to it.
    pub(super) fn nested(&self) -> Option<Self> {
        (self.nesting < MOST_NESTED).then(|| Self {
            nesting: self.nesting + 1,
            ..self.clone()
        })
    }

    /// The same situation as the target sees it.
    pub(in crate::game) fn turned(&self) -> Self {
        Self {
            target: self.source,
            ..self.as_seen_by(self.target)
        }
    }

    pub(super) fn roll(&self) -> u64 {
        xxh3_64_with_seed(
            &self
                .seed
                .replace(self.seed.get().wrapping_add(1))
                .to_le_bytes(),
            0,
        )
    }

    /// Whether a roll with a percent chance, in thousandths, succeeds.
    pub(in crate::game) fn chance(&self, percent: i64) -> bool {
        percent > 0 && i64::from(self.below(100 * ONE as u32)) < percent
    }

    /// Whether what is in question has a tag and is a skill, as far as those are given.
    pub(in crate::game) fn is_about(&self, tag: Option<Tag>, skill: Option<SkillId>) -> bool {
        let has = |tag: Tag| {
            let own_type = self.skill.filter(|it| it.hurts()).map(|it| it.damage_type);
            self.damage_type.or(own_type).is_some_and(|it| *it == *tag)
                || self.skill.is_some_and(|it| it.tags.contains(&tag))
                || self
                    .status
                    .is_some_and(|(id, status)| status.answers_to(id, tag))
        };
        tag.is_none_or(has) && skill.is_none_or(|id| self.skill.is_some_and(|it| it.id == id))
    }

    /// Whether the skill in question is given by the item through which a grant is held.
    pub(in crate::game) fn is_linked(&self, held: Held) -> bool {
        let item = held.item.and_then(|slot| piece(self.sim, slot));
        item.zip(self.skill).is_some_and(|(item, skill)| {
            piece_grants(self.sim.data(), item).any(|(grants, _)| grants.skills.contains(&skill.id))
        })
    }

    /// A number of the source's, in thousandths, as a stat's modifiers change it.
    pub(in crate::game) fn adjust(&self, stat: Stat, base: i64) -> i64 {
        let Some(stats) = self.source.map(|who| &self.sim[who].stats) else {
            return base;
        };
        let mut sum = stats
            .sums
            .iter()
            .find(|(id, _)| *id == stat)
            .map(|(_, sum)| *sum);
        for (modifier, held) in &stats.situational {
            if modifier.stat == stat
                && self.nesting < MOST_NESTED
                && self.is_about(modifier.tag, modifier.skill)
                && (!modifier.linked || self.is_linked(*held))
            {
                let inner = Self {
                    stacks: held.count,
                    item: held.item.map(ItemAt::Slot),
                    shown: None,
                    nesting: self.nesting + 1,
                    ..self.clone()
                }
                .seeded(self.roll());
                if inner.holds(&modifier.when) {
                    sum.get_or_insert_default().include(modifier, &inner);
                }
            }
        }
        let (Some(sum), Some(kind)) = (sum, sum.and_then(|_| self.sim.data().stats.get(&stat)))
        else {
            return base;
        };
        let bound = |bound: Option<i32>, or: i64| bound.map_or(or, |it| i64::from(it) * ONE);
        let value = (base + sum.add).max(bound(kind.least, i64::MIN));
        let value = times(times(value, (ONE + sum.percent / 100).max(0)), sum.factor);
        value.min(bound(kind.most, i64::MAX))
    }

    /// The same for a length, in ground steps.
    pub(in crate::game) fn length(&self, stat: Stat, base: i32) -> i32 {
        match self.adjust(stat, cells(base)) {
            same if same == cells(base) => base,
            changed => steps(changed),
        }
    }

    /// The value of one of the source's stats, in thousandths.
    pub(in crate::game) fn stat(&self, stat: Stat) -> i64 {
        let base = self.sim.data().stats.get(&stat).map_or(0, |it| it.base);
        self.adjust(stat, i64::from(base) * ONE)
    }

    /// The same as a whole number, if less than nothing means nothing.
    pub(in crate::game) fn whole(&self, stat: Stat) -> u32 {
        natural(self.stat(stat))
    }

    /// The range of the damage of the skill in question or, with none, of an ordinary blow.
    pub(in crate::game) fn span(&self, weapon: Span) -> [u32; 2] {
        self.span_at(weapon, self.power())
    }

    /// The `power` of the skill in question, in which a blow counts for nothing.
    pub(in crate::game) fn power(&self) -> u32 {
        self.skill.map_or(100, |skill| {
            let inner = || Self {
                blow: Some([0; 2]),
                ..self.clone()
            };
            natural((skill.power.constant()).unwrap_or_else(|| skill.power.value(&inner())))
        })
    }

    /// The [range](Self::span) at some other power.
    pub(in crate::game) fn span_at(&self, weapon: Span, power: u32) -> [u32; 2] {
        let is_spell = self.skill.is_some_and(|it| it.spell);
        let boost = self.whole(if is_spell {
            Stat::SpellPower
        } else {
            Stat::Might
        });
        let inner = Self {
            blow: Some([0; 2]),
            ..self.clone()
        };
        let base = |end: u32| natural(inner.adjust(Stat::Damage, i64::from(end) * ONE));
        Span::from([weapon.least, weapon.most].map(|end| percent(base(end), percent(power, boost))))
            .into()
    }

    /// The value of a formula, in thousandths.
    pub fn value(&self, amount: &Amount) -> i64 {
        amount.value(self)
    }

    /// The value of a formula that may be left out, as a whole number.
    pub(in crate::game) fn count(&self, amount: &Option<Amount>, or: u32) -> u32 {
        amount
            .as_ref()
            .map_or(or, |amount| natural(self.value(amount)))
    }

    /// Whether a condition holds.
    pub fn holds(&self, condition: &Condition) -> bool {
        condition.0.iter().all(|test| self.passes(test))
    }

    /// Whether an item's `requires` rules the one who acts out for good.
    pub(in crate::game) fn can_never_use(&self, item: &Item) -> bool {
        item.requires.rules_out(&|test| self.passes(test))
    }

    fn passes(&self, test: &Test) -> bool {
        let (world, subject) = (&self.sim.world, self.subject.map(|who| &self.sim[who]));
        match test {
            Test::Flag(flag) => world.story.flags.contains(flag),
            Test::Has(item, count) => self.sim.held(*item) >= *count,
            Test::Gold(gold) => world.party.gold >= *gold,
            Test::Level(level) => subject.is_some_and(|it| it.stats.level >= *level),
            Test::Class(kind) => subject.is_some_and(|it| it.kind == *kind),
            Test::Status(id) => subject.is_some_and(|it| it.under(*id).next().is_some()),
            Test::Tag(tag) => subject.is_some_and(|it| it.is(tag)),
            Test::HealthBelow(share) => {
                subject.is_some_and(|it| health_percent(it) < i64::from(*share) * ONE)
            }
            Test::Chance(chance) => self.chance(self.value(chance)),
            Test::Quest(id, state) => world.story.state_of(*id) == *state,
            Test::Difficulty(id) => world.difficulty == Some(*id),
            Test::Formula(formula) => self.value(formula) != 0,
            Test::Not(condition) => !self.holds(condition),
            Test::Any(conditions) => conditions.iter().any(|it| self.holds(it)),
            Test::Target(condition) => self.target.is_some() && self.turned().holds(condition),
            Test::Custom(custom) => {
                let word = self.sim.campaign.setup.words.tests.get(&*custom.name);
                let handler = word.and_then(|it| it.handler.downcast_ref::<TestHandler>());
                handler.is_some_and(|handler| handler(custom, self))
            }
        }
    }

    /// The one who acts. For the story, that is the hero.
    pub fn source(&self) -> Option<EntityId> {
        self.subject.map(|who| self.sim[who].id)
    }

    /// Whom it is about.
    pub fn target(&self) -> Option<EntityId> {
        self.target.map(|who| self.sim[who].id)
    }

    /// Where a character of this area stands.
    pub fn position(&self, id: EntityId) -> Option<GroundPoint> {
        self.sim.find(id).map(|who| self.sim[who].position)
    }

    /// The ticks played so far.
    pub fn ticks(&self) -> u64 {
        self.sim.now()
    }

    /// What a game's own Rust has kept under a key, or else the default.
    pub fn state<T: DeserializeOwned + Default>(&self, key: &str) -> T {
        let text = self.sim.world.custom.get(key);
        text.and_then(|it| serde_json::from_str(it).ok())
            .unwrap_or_default()
    }
}
