//! Sets procs off.

use std::sync::Arc;

use super::{Scope, Sim};
use crate::content::data::{DamageTypeId, Moment, ONE, Proc};
use crate::game::state::{Cause, ItemAt};

/// What a moment was about.
#[derive(Clone, Copy)]
pub(in crate::game) struct Occasion<'a> {
    /// Its skill, status, amount and depth are the moment's.
    pub cause: &'a Cause,
    /// The other party.
    pub other: Option<usize>,
    pub damage_type: Option<DamageTypeId>,
}

impl<'a> Occasion<'a> {
    pub fn of(cause: &'a Cause, other: Option<usize>) -> Self {
        Self {
            cause,
            other,
            damage_type: None,
        }
    }
}

impl Sim {
    /// Queues the effects of an actor's procs for a moment.
    #[inline]
    pub fn set_off(&mut self, who: usize, moment: Moment, occasion: Option<Occasion>) {
        if self[who].stats.awaits(moment) {
            self.set_off_if(who, moment, occasion, |_| true);
        }
    }

    /// The same for each of the party who is standing.
    pub fn set_off_party(&mut self, moment: Moment) {
        for who in self.those(|it| it.side.is_party() && it.is_alive() && it.stats.awaits(moment)) {
            self.set_off(who, moment, None);
        }
    }

    /// The same, for only those that pass a test.
    pub fn set_off_if(
        &mut self,
        who: usize,
        moment: Moment,
        occasion: Option<Occasion>,
        test: impl Fn(&Proc) -> bool,
    ) {
        let own = self.cause_of(who);
        let Occasion {
            cause,
            other,
            damage_type,
        } = occasion.unwrap_or(Occasion::of(&own, None));
        for index in 0..self[who].stats.procs.len() {
            let (proc, held) = &self[who].stats.procs[index];
            if proc.on != moment
                || !test(proc)
                || self.ticks_until(self[who].procs_ready.get(&proc.key)) > 0
            {
                continue;
            }
            let (proc, held, item) = (Arc::clone(proc), *held, held.item.map(ItemAt::Slot));
            // Where the other party is missing, as with a trap, the holder must not stand in for it.
            let seen = Cause {
                target: match moment.is_solitary() {
                    true => own.target,
                    false => other.map(|it| self[it].id),
                },
                at: if moment.is_outward() {
                    cause.at
                } else {
                    own.at
                },
                occasion: cause.skill.map(|(id, _)| id),
                amount: cause.amount,
                stacks: held.count,
                count: cause.count,
                rank: cause.rank,
                charge: cause.charge,
                ..own
            };
            let seed = self.world.dice.seed();
            let about = Cause {
                skill: cause.skill,
                status: cause.status,
                ..seen
            };
            let mut scope = Scope::of(self, &about, seed);
            (scope.damage_type, scope.item) = (damage_type, item);
            let chance = proc.chance.as_ref().map_or(100 * ONE, |it| scope.value(it));
            if !(scope.is_about(proc.tag, proc.skill)
                && (!proc.linked || scope.is_linked(held))
                && scope.chance(chance)
                && scope.holds(&proc.when))
            {
                continue;
            }
            // Each character dies once, so a chain of deaths ends by itself, however long it is.
            let is_final = matches!(moment, Moment::Kill | Moment::Death)
                && !other.is_some_and(|it| self[it].is_risen);
            let depth = if is_final {
                cause.depth.min(1)
            } else {
                cause.depth
            };
            let kind = self[who].kind;
            if let Some(depth) = self.deepen(depth, &kind) {
                if proc.cooldown.ticks() > 0 {
                    let ready = self.now() + u64::from(proc.cooldown.ticks());
                    self[who].procs_ready.insert(proc.key, ready);
                }
                self.enqueue_for(item, &proc.effects, Cause { depth, ..seen });
            }
        }
    }
}
