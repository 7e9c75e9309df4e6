//! Roughly what grants and gear are worth to one member of the party.
//!
//! Nothing that the member wears changes the worth of anything, so no change of gear can make the
//! last one look wrong.

use std::collections::{BTreeMap, BTreeSet};

use super::repertoire::Repertoire;
use crate::content::data::{
    Amount, Conversion, Facts, Grants, ItemId, Measure, Modifier, ONE, Reading, SetId, Span, Stat,
};
use crate::game::{EntityId, Game, ItemView, Slot};

/// The worth of a proc, a skill or an aura, against 1 for a point of `might` to one who only strikes.
const POWER: f64 = 25.0;
/// The worth of a socket, and of a formula that depends on the situation.
const PROMISE: f64 = 5.0;
/// The share of its worth that something keeps when the member has no use for it yet.
const IDLE: f64 = 0.1;

/// Judges things for one member, by its class and its talents.
pub struct Appraiser<'a> {
    game: &'a Game,
    /// Whom it judges for.
    pub member: EntityId,
    /// The blow that a weapon takes the place of.
    own: Span,
    level: u32,
    repertoire: Repertoire<'a>,
    worn: Vec<(Slot, ItemView<'a>)>,
}

/// What a formula may read and still be worth the same in any situation.
struct Steady {
    stacks: u32,
    level: u32,
}

impl Facts for Steady {
    fn read(&self, reading: Reading) -> i64 {
        let is_level = reading.measure == Measure::Level;
        i64::from(if is_level { self.level } else { self.stacks }) * ONE
    }

    fn below(&self, bound: u32) -> u32 {
        bound / 2
    }
}

impl Game {
    /// The judge of what things are worth to a member who is in the area.
    pub fn appraiser(&self, member: EntityId) -> Option<Appraiser<'_>> {
        let actor = &self.sim[self.sim.find(member)?];
        let slots = self.slots(member).into_iter();
        let slots = slots.map(|it| Slot::WornBy(member, it));
        Some(Appraiser {
            game: self,
            member,
            own: actor.stats.kind.damage,
            level: actor.level,
            repertoire: Repertoire::of(self.sim.data(), actor),
            worn: slots.filter_map(|it| Some((it, self.item(it)?))).collect(),
        })
    }
}

impl Appraiser<'_> {
    /// Whether the member would be better off with an item than with what is in some slots.
    pub fn prefers(&self, item: &ItemView, to: &[Slot]) -> bool {
        let (old, kept): (Vec<_>, Vec<_>) = self.worn.iter().partition(|it| to.contains(&it.0));
        let kept = || kept.iter().map(|it| &it.1);
        let old = || old.iter().map(|it| &it.1);
        let before = old().map(|it| self.item(it)).sum::<f64>() + self.sets(kept().chain(old()));
        self.item(item) + self.sets(kept().chain([item])) > before + 0.001
    }

    /// The worth of grants that are held so many times.
    pub fn grants(&self, it: &Grants, times: u32) -> f64 {
        let bonus = (it.bonus.iter()).map(|(stat, it)| self.weight(*stat) * f64::from(*it));
        let modifiers = it.modifiers.iter().map(|it| self.modifier(it, times));
        let converts = it.converts.iter().map(|it| self.conversion(it, times));
        let procs = it.procs.iter().map(|it| match (it.tag, it.skill) {
            (None, None) => POWER / 2.0,
            (tag, skill) => POWER * 2.0 * self.repertoire.reliance(tag, skill).max(IDLE),
        });
        let powers = it.skills.len() + it.replace.len() + it.auras.len();
        let perks = it.immune.len() + it.states.len() + it.pays.len();
        bonus.sum::<f64>() * f64::from(times)
            + modifiers.chain(converts).chain(procs).sum::<f64>()
            + POWER * (powers as f64 + perks as f64 / 2.0)
    }

    fn item(&self, view: &ItemView) -> f64 {
        let blow = |it: Span| (f64::from(it.least) + f64::from(it.most)) / 2.0;
        // A weapon that is as good as bare hands is worn.
        let weapon = (view.item.damage).map_or(0.0, |it| blow(it) - blow(self.own) + 0.1);
        let grants = (view.grants.iter()).map(|(it, times)| self.grants(it, *times));
        weapon * self.weight(Stat::Damage)
            + grants.sum::<f64>()
            + PROMISE * view.sockets.len() as f64
    }

    /// The bonuses that some gear earns, and half of each that one more piece would.
    fn sets<'v>(&self, gear: impl Iterator<Item = &'v ItemView<'v>>) -> f64 {
        let mut sets = BTreeMap::<SetId, BTreeSet<ItemId>>::new();
        for (set, id) in gear.filter_map(|it| Some((it.item.set?, *it.id))) {
            sets.entry(set).or_default().insert(id);
        }
        let bonuses = sets.iter().flat_map(|(set, pieces)| {
            let bonuses = self.game.sim.data().sets[set].bonuses.iter();
            bonuses.map(
                |it| match (it.pieces as usize).saturating_sub(pieces.len()) {
                    0 => self.grants(&it.grants, 1).max(POWER),
                    1 => POWER / 2.0,
                    _ => 0.0,
                },
            )
        });
        bonuses.sum()
    }

    /// The worth of one more of a stat.
    fn weight(&self, stat: Stat) -> f64 {
        let (spells, is_read) = (self.repertoire.spells, self.repertoire.reads(stat));
        let share = |share: f64| share.max(if is_read { 0.7 } else { IDLE });
        match stat {
            Stat::Might => share(1.0 - spells),
            Stat::SpellPower => share(spells),
            Stat::AttackSpeed => 1.5 * share(1.0 - spells),
            Stat::CastSpeed => 1.5 * share(spells),
            Stat::Rank | Stat::Count => 2.0 * POWER,
            Stat::Chain | Stat::Pierce | Stat::Radius | Stat::Charges => POWER,
            Stat::Damage => 10.0,
            Stat::LifeSteal => 3.0,
            Stat::Critical | Stat::Dodge | Stat::Block | Stat::Range | Stat::Seek => 2.0,
            Stat::ActionSpeed | Stat::DamageDealt => 1.5,
            Stat::DamageTaken => -1.5,
            Stat::StatusTime | Stat::Cooldown | Stat::Cost | Stat::BuyPrice => -0.7,
            Stat::Armour | Stat::MoveSpeed | Stat::HealthRegen | Stat::ManaRegen => 0.7,
            Stat::Health => 0.2,
            _ if is_read => 0.7,
            _ => 0.3,
        }
    }

    /// An amount that is held so many times, unless it depends on the situation.
    fn steady(&self, amount: &Amount, stacks: u32) -> Option<(f64, f64)> {
        let varies =
            amount.reads(&mut |it| !matches!(it.measure, Measure::Stacks | Measure::Level));
        let is_own = amount.reads(&mut |it| it.measure == Measure::Stacks);
        let level = self.level;
        let value = amount.value(&Steady { stacks, level }) as f64 / ONE as f64;
        (!varies).then_some((value, if is_own { 1.0 } else { stacks.into() }))
    }

    fn modifier(&self, it: &Modifier, times: u32) -> f64 {
        let weight = self.weight(it.stat);
        let part = |amount: &Option<Amount>, neutral: f64, each: f64| {
            amount.as_ref().map_or(0.0, |amount| {
                let steady = self.steady(amount, times);
                steady.map_or(PROMISE, |(value, times)| (value - neutral) * each * times)
            })
        };
        let percent = weight.clamp(-1.5, 1.5);
        let all = part(&it.add, 0.0, weight)
            + part(&it.percent, 0.0, percent)
            + part(&it.multiply, 1.0, 100.0 * percent);
        let reliance = self.repertoire.reliance(it.tag, it.skill).max(IDLE);
        all * reliance * if it.when.0.is_empty() { 1.0 } else { 0.5 }
    }

    fn conversion(&self, it: &Conversion, times: u32) -> f64 {
        let added = it.add.as_ref().map_or(0.0, |add| {
            let steady = self.steady(add, times);
            steady.map_or(PROMISE, |(value, times)| value * times * 5.0)
        });
        let share = match it.extra && !it.taken {
            true => f64::from(it.percent) * f64::from(times) * self.weight(Stat::DamageDealt),
            false => PROMISE,
        };
        (added + share) * self.repertoire.reliance(it.tag, None).max(IDLE)
    }
}
