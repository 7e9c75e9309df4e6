//! What each word of a formula reads.

use super::{Fan, Scope, standing};
use crate::content::data::{Affects, Facts, Measure, ONE, Reading, Stat, Who};
use crate::game::state::Actor;
use crate::game::units::{CELL, cells, seconds};

/// How near those are whom `enemies` and `friends` count.
const COMPANY: i32 = 8 * CELL;

impl Scope<'_> {
    /// What the skill in question costs, as modifiers change it.
    fn cost(&self, reading: Reading) -> Option<i64> {
        let of_moment = || Some(&**self.sim.data().skills.get(&self.occasion?)?);
        let mut scope = self.nested()?;
        let skill = *scope.skill.insert(self.skill.or_else(of_moment)?);
        Some(scope.adjust(Stat::Cost, scope.value(skill.cost.get(&*reading.of)?)))
    }

    fn read_actor(&self, who: usize, Reading { measure, of, .. }: Reading) -> i64 {
        let (sim, actor) = (self.sim, &self.sim[who]);
        let company = |affects| {
            let near = sim.caught_in(
                Fan::circle(actor.position, COMPANY),
                &sim.cause_of(who),
                affects,
            );
            near.into_iter().filter(|other| *other != who).count() as u32
        };
        let member = actor.member.as_deref();
        let count = match measure {
            Measure::Stat => return self.as_seen_by(Some(who)).stat(of.cast()),
            Measure::HealthPercent => return health_percent(actor),
            Measure::Level => actor.stats.level,
            Measure::Health => actor.health,
            Measure::Resource => actor.pool(of.cast()).0,
            Measure::Full => actor.pool(of.cast()).1,
            Measure::StacksOf => standing(sim.data(), actor)
                .find(|it| *it.1.id == *of)
                .map_or(0, |it| it.2),
            Measure::AmountOf => {
                (actor.under(of.cast())).fold(0, |sum: u32, it| sum.saturating_add(it.amount))
            }
            Measure::SecondsOf => {
                let left = actor.under(of.cast()).filter_map(|it| it.left).max();
                return seconds(left.unwrap_or(0).into());
            }
            Measure::Statuses => standing(sim.data(), actor)
                .filter(|it| it.0.answers_to(it.1.id, of))
                .count() as u32,
            Measure::Cooldown => return seconds(sim.ticks_until(actor.ready.get(&*of)).into()),
            Measure::RankOf => member
                .and_then(|it| it.talents.get(&*of))
                .copied()
                .unwrap_or(0),
            Measure::Points => member
                .and_then(|it| it.spent.get(&*of))
                .copied()
                .unwrap_or(0),
            Measure::Weapon => member
                .and_then(|it| sim.data().items[&it.worn.get(&*of)?.kind].damage)
                .map_or(0, |it| {
                    it.least + self.below(it.most.saturating_sub(it.least) + 1)
                }),
            Measure::Is => actor.is(&of).into(),
            Measure::Summons => sim.servants(who).count() as u32,
            Measure::Enemies => company(Affects::Enemies),
            Measure::Friends => company(Affects::Friends),
            Measure::Moving => actor.moving.into(),
            // What is left is a blow.
            _ => {
                let plain = || {
                    let mut scope = self.as_seen_by(Some(who));
                    scope.skill = None;
                    scope.span(actor.stats.weapon)
                };
                let [least, most] = self
                    .blow
                    .filter(|_| Some(who) == self.subject)
                    .unwrap_or_else(plain);
                least + self.below(most.saturating_sub(least) + 1)
            }
        };
        i64::from(count) * ONE
    }
}

pub(super) fn health_percent(actor: &Actor) -> i64 {
    i64::from(actor.health) * 100 * ONE / i64::from(actor.full_health.max(1))
}

impl Facts for Scope<'_> {
    fn below(&self, bound: u32) -> u32 {
        (((self.roll() >> 32) * u64::from(bound)) >> 32) as u32
    }

    fn read(&self, reading: Reading) -> i64 {
        let (sim, story, of) = (self.sim, &self.sim.world.story, reading.of);
        let pair = self
            .subject
            .zip(self.target)
            .map(|(one, other)| (&sim[one], &sim[other]));
        let item = || self.shown.or_else(|| sim.item(self.item?));
        let count: i64 = match reading.measure {
            Measure::Distance => {
                return pair.map_or(0, |(one, other)| cells(one.gap_to(other).max(0)));
            }
            Measure::Timer => {
                return seconds(
                    sim.ticks_until(story.timers.get(&*of).map(|it| &it.until))
                        .into(),
                );
            }
            Measure::Time => return seconds(sim.now()),
            Measure::Behind => pair
                .map(|(one, other)| {
                    if reading.who == Who::Target {
                        (other, one)
                    } else {
                        (one, other)
                    }
                })
                .is_some_and(|(one, other)| {
                    let (way, ahead) = (one.position - other.position, other.facing.step());
                    way.x * ahead.x + way.y * ahead.y < 0
                })
                .into(),
            Measure::Amount => self.amount.into(),
            Measure::Stacks => self.stacks.into(),
            Measure::Rank => self.rank.into(),
            Measure::Charge => self.charge.into(),
            Measure::Held => return seconds(self.counts.held.into()),
            Measure::Age => return seconds(self.counts.age.into()),
            Measure::Index => self.counts.index.into(),
            Measure::Cost => return self.cost(reading).unwrap_or(0),
            Measure::Affixes => item().map_or(0, |it| it.affixes.len() as i64),
            Measure::Sockets => item().map_or(0, |it| it.sockets.len() as i64),
            Measure::Experience => sim.world.party.experience.into(),
            Measure::Tally => item()
                .and_then(|it| it.tallies.get(&*of))
                .map_or(0, |it| *it),
            Measure::Price => item().map_or(0, |it| it.price(sim.data())).into(),
            Measure::Counter => story.counters.get(&*of).copied().unwrap_or(0),
            Measure::Flag => story.flags.contains(&*of).into(),
            Measure::Items => sim.held(of.cast()).into(),
            Measure::Gold => sim.world.party.gold.into(),
            Measure::Depth => (sim.data().level(&sim.world.map)).map_or(0, |it| it.depth.into()),
            Measure::InCombat => sim.in_combat().into(),
            Measure::Alive => {
                let (name, area) = ((&*of).into(), &sim.world.area);
                let everyone = area.actors.iter().chain(&area.waiting);
                everyone
                    .filter(|it| it.is_alive() && it.is_called(name))
                    .count() as i64
            }
            Measure::Blow if let (None, Some([least, most])) = (self.subject, self.blow) => {
                (least + self.below(most.saturating_sub(least) + 1)).into()
            }
            _ => {
                let who = match reading.who {
                    Who::Source => self.subject,
                    Who::Target => self.target,
                    Who::Hero => Some(sim.hero),
                    Who::Master => self.subject.and_then(|it| sim.find(sim[it].summoner?)),
                };
                return who.map_or(0, |who| self.read_actor(who, reading));
            }
        };
        count * ONE
    }
}
