//! The verbs that change the target.

use super::Context;
use crate::content::data::{Amount, Apply, Errand, ResourceId, Spread, Stat, Verb, times, whole};
use crate::game::rules::combat::statuses::{self, Dose};
use crate::game::rules::combat::{damage, death, delivery};
use crate::game::rules::items::gear;
use crate::game::rules::party::{growth, members, talents};
use crate::game::rules::world::{spawning, summoning};
use crate::game::state::Mind;
use crate::game::units::{CELL, seconds, steps, ticks};
use crate::nav::Order;

impl Context<'_> {
    pub(super) fn change_target(&mut self, verb: &Verb, who: usize) {
        let cause = self.cause;
        let source = cause
            .source
            .map_or(Some(self.sim.hero), |id| self.sim.find_living(id));
        let is_alive = self.sim[who].is_alive();
        match verb {
            Verb::Heal(amount) => {
                let raw = self.value(amount);
                self.cause.amount = damage::heal(self.sim, &cause, who, raw);
            }
            Verb::Gain(resources) => {
                for (id, amount) in resources {
                    let change = whole(self.value(amount));
                    self.sim.gain(who, *id, change);
                    if *id == ResourceId::Health {
                        damage::change_phase(self.sim, who);
                    }
                }
            }
            Verb::Apply(apply) => self.apply(apply, who),
            Verb::Spread(spread) => self.spread(spread, who),
            Verb::Loot => death::drop_loot(self.sim, who, cause.at),
            Verb::Dispel(dispel) => {
                let most = dispel.stacks.as_ref().map_or(u32::MAX, |it| self.whole(it));
                self.cause.amount = statuses::dispel(self.sim, who, dispel.tag, most);
            }
            Verb::Push(cells) => {
                let length = steps(self.value(cells));
                let stopped = damage::push(self.sim, &cause, who, length);
                self.cause.amount = (stopped as u32).div_ceil(CELL as u32);
            }
            Verb::Teleport if is_alive => {
                let place = delivery::landing_place(self.sim, who, cause.at);
                self.sim.teleport(who, place);
            }
            Verb::Swap if let Some(other) = source.filter(|it| is_alive && *it != who) => {
                let (here, there) = (self.sim[other].position, self.sim[who].position);
                let place = delivery::landing_place(self.sim, other, there);
                if place == there {
                    self.sim.disembody(who);
                    self.sim.teleport(other, there);
                    self.sim.teleport(who, here);
                }
            }
            Verb::Revive(revive) => {
                let (health, life) = (self.whole(&revive.health), self.lifetime(&revive.seconds));
                summoning::revive(
                    self.sim,
                    who,
                    health,
                    source.filter(|_| revive.serves).map(|it| (it, life)),
                );
            }
            Verb::Kill if is_alive => {
                self.sim[who].health = 0;
                damage::change_phase(self.sim, who);
                death::kill(self.sim, who, &cause, None);
            }
            Verb::Kill if !self.sim[who].is_member() => spawning::remove(self.sim, who),
            Verb::Remove => death::vanish(self.sim, who),
            Verb::Recharge(recharge) => {
                let by = recharge
                    .seconds
                    .as_ref()
                    .map_or(u64::MAX, |it| ticks(self.value(it)).into());
                let (skills, actor) = (
                    &self.sim.campaign.data.skills,
                    &mut self.sim.world.area.actors[who],
                );
                for (id, full) in &mut actor.ready {
                    if recharge
                        .tag
                        .is_none_or(|tag| skills.get(id).is_some_and(|it| it.tags.contains(&tag)))
                    {
                        *full = full.saturating_sub(by);
                    }
                }
            }
            Verb::Join(faction) if is_alive => members::join(self.sim, who, *faction),
            Verb::Order(errand) if !self.sim[who].side.is_party() => {
                let actor = &mut self.sim[who];
                (actor.errand, actor.home) = (
                    Some(*errand).filter(|it| *it != Errand::Stay),
                    actor.position,
                );
                (actor.mind, actor.duties) = (Mind::Idle, Vec::new());
                self.sim.direct(who, Order::Stand);
            }
            Verb::Points(amount) => {
                let points = self.whole(amount);
                growth::add_points(self.sim, who, points);
            }
            Verb::TalentPoints(amount) => {
                let points = self.whole(amount);
                if let Some(member) = &mut self.sim[who].member {
                    member.extra_talents = member.extra_talents.saturating_add(points);
                }
            }
            Verb::Consume if is_alive => self.consume(who),
            Verb::Lend if is_alive => self.lend(who),
            Verb::Exchange(pairs) => gear::exchange(self.sim, who, pairs),
            Verb::Respec => talents::respec(self.sim, who),
            _ => {}
        }
    }

    /// A time in ticks that may be left out, as the source's modifiers lengthen it.
    pub(super) fn lifetime(&mut self, time: &Option<Amount>) -> Option<u32> {
        let scope = self.scope();
        time.as_ref()
            .map(|time| ticks(scope.adjust(Stat::Duration, scope.value(time))))
    }

    fn apply(&mut self, apply: &Apply, who: usize) {
        let (cause, mut scope) = (self.cause, self.scope());
        let Some(status) = scope.sim.data().statuses.get(&apply.status) else {
            return;
        };
        let (stacks, amount) = (
            scope.count(&apply.stacks, 1),
            scope.count(&apply.amount, cause.amount),
        );
        let own = (status.seconds.ticks() > 0).then(|| seconds(status.seconds.ticks().into()));
        let time = apply.seconds.as_ref().map(|it| scope.value(it)).or(own);
        scope.status = Some((apply.status, status));
        let time = time.map(|time| {
            times(
                scope.adjust(Stat::Duration, time),
                scope.turned().stat(Stat::StatusTime) / 100,
            )
        });
        let dose = Dose {
            id: apply.status,
            stacks,
            ticks: time.map(ticks),
            amount,
        };
        statuses::apply(self.sim, &cause, who, dose);
    }

    fn spread(&mut self, spread: &Spread, from: usize) {
        let (time, mut copies) = (
            self.lifetime(&spread.seconds),
            self.sim[from].statuses.clone(),
        );
        let known = &self.sim.data().statuses;
        copies.retain(|it| {
            known
                .get(&it.id)
                .is_some_and(|own| own.answers_to(it.id, spread.tag))
        });
        for who in self.recipients(&spread.onto) {
            for copy in &copies {
                let dose = Dose {
                    id: copy.id,
                    stacks: copy.stacks,
                    ticks: time.or(copy.left),
                    amount: copy.amount,
                };
                if who != from && self.take_step() {
                    statuses::apply(self.sim, &self.cause, who, dose);
                }
            }
        }
    }
}
