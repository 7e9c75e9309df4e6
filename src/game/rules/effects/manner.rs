//! The keys beside a verb: how often and when it happens, who acts, where, and on whom.

use std::sync::Arc;

use super::Context;
use crate::content::data::{Amount, Effect, Point, Whom, whole};
use crate::game::sim::{Fan, Scope, turned};
use crate::game::state::{Cause, Pending};
use crate::game::units::{CELL, steps};
use crate::space::{Facing, GroundPoint};

/// An effect happens this many times at most, and this many wait for their time.
const MOST_TIMES: u32 = 1000;
const MOST_PENDING: usize = 50_000;

impl Context<'_> {
    /// Makes effects happen, in order.
    pub fn run(&mut self, effects: &[Effect]) {
        for effect in effects {
            let (manner, outer) = (&effect.manner, self.cause.count.index);
            let times = manner
                .times
                .as_ref()
                .map(|it| self.whole(it).min(MOST_TIMES));
            let index = |nth: u32| times.map_or(outer, |_| nth as u16);
            let (times, delay) = (times.unwrap_or(1), manner.after.ticks());
            if delay == 0 {
                for nth in 0..times {
                    self.cause.count.index = index(nth);
                    self.happen(effect);
                }
            } else if times > 0 && self.sim.world.pending.len() < MOST_PENDING {
                self.cause.count.index = index(0);
                self.sim.world.pending.push(Pending {
                    due: self.sim.world.tick + u64::from(delay),
                    times,
                    effect: Arc::new(effect.clone()),
                    cause: self.cause,
                });
            }
            self.cause.count.index = outer;
        }
    }

    /// Counts one thing done, and says whether the list could afford it.
    pub(super) fn take_step(&mut self) -> bool {
        let left = self.steps.checked_sub(1);
        match left {
            Some(left) => *self.steps = left,
            None => self.sim.report_loop("effects"),
        }
        left.is_some()
    }

    /// Makes one effect happen once, by each who acts.
    pub(super) fn happen(&mut self, effect: &Effect) {
        let Some(actors) = &effect.manner.actor else {
            return self.place_and_address(effect);
        };
        let outer = self.cause;
        for who in self.recipients(actors) {
            let own = self.sim.cause_of(who);
            let old = outer.source.or(Some(self.sim.hero().id));
            self.cause = Cause {
                source: own.source,
                team: own.team,
                from: own.from,
                heading: own.heading,
                target: if outer.target == own.source {
                    old
                } else {
                    outer.target
                },
                ..outer
            };
            if self.take_step() {
                self.place_and_address(effect);
            }
        }
        self.cause = outer;
    }

    fn place_and_address(&mut self, effect: &Effect) {
        let Some(point) = &effect.manner.at else {
            return self.address(effect);
        };
        let outer = self.cause;
        if let Some(placed) = self.placed(point) {
            self.cause = placed;
            self.address(effect);
        }
        self.cause = outer;
    }

    /// The cause at a point, unless what that is measured by is not there.
    fn placed(&mut self, point: &Point) -> Option<Cause> {
        let cause = self.cause;
        let own = self.locate(&Whom::Source);
        let (start, facing) = match &point.from {
            Some(whom) => self.locate(whom)?,
            None => (cause.at, None),
        };
        let facing = facing
            .or(own.and_then(|it| it.1))
            .unwrap_or_default()
            .step();
        let ways = match &point.towards {
            Some(whom) => vec![self.locate(whom)?.0 - start],
            None if point.facing => Vec::new(),
            None => vec![cause.heading, cause.at - own.map_or(cause.at, |it| it.0)],
        };
        let way = (ways.into_iter().find(|it| *it != GroundPoint::default()))
            .unwrap_or(GroundPoint::new(facing.x, facing.y) * CELL);
        let degrees = (whole(self.value(&point.turn)) + 180).rem_euclid(360) - 180;
        let heading = turned(way.with_length(16 * CELL), degrees as i32);
        let right = GroundPoint::new(-heading.y, heading.x);
        let [ahead, aside] = [&point.ahead, &point.aside].map(|it| steps(self.value(it)));
        let end = start + heading.with_length(ahead) + right.with_length(aside);
        Some(Cause {
            at: self.sim.short_of_walls(start, self.sim.near_map(end)),
            heading,
            is_placed: true,
            ..cause
        })
    }

    /// Where the first of some stands and faces or, for a name that nobody has, where its object is.
    fn locate(&mut self, whom: &Whom) -> Option<(GroundPoint, Option<Facing>)> {
        match (self.recipients(whom).first(), whom) {
            (Some(who), _) => Some((self.sim[*who].position, Some(self.sim[*who].facing))),
            (None, Whom::Named(name)) => Some((self.sim.site.point_named(name)?, None)),
            (None, _) => None,
        }
    }

    /// Makes it happen to each that it is for.
    fn address(&mut self, effect: &Effect) {
        if effect.manner.to == Whom::Target {
            return self.befall(effect);
        }
        let outer = self.cause;
        for who in self.recipients(&effect.manner.to) {
            self.cause = Cause {
                target: Some(self.sim[who].id),
                blocked: 0,
                ..outer
            };
            let cause = &mut self.cause;
            if !effect.verb.needs_place() {
                (cause.at, cause.is_placed) = (self.sim[who].position, false);
            }
            // What is round a place comes from there.
            if matches!(effect.manner.to, Whom::Around { .. }) {
                (cause.from, cause.heading) = (outer.at, cause.at - outer.at);
            }
            self.befall(effect);
        }
        self.cause = outer;
    }

    fn befall(&mut self, effect: &Effect) {
        if !self.take_step() {
            return;
        }
        match effect.manner.when.0.is_empty() || self.scope().holds(&effect.manner.when) {
            true => self.perform(&effect.verb),
            false => self.run(&effect.manner.otherwise),
        }
    }

    pub(super) fn recipients(&mut self, whom: &Whom) -> Vec<usize> {
        let (sim, cause) = (&*self.sim, self.cause);
        let Scope {
            subject, target, ..
        } = Scope::of(sim, &cause, 0);
        let one = match whom {
            Whom::Target => target,
            Whom::Source => subject,
            Whom::Hero => Some(sim.hero),
            Whom::Speaker => sim.world.talk.as_ref().and_then(|talk| sim.find(talk.with)),
            Whom::Master => subject.and_then(|who| sim.find(sim[who].summoner?)),
            Whom::Applier(status) => ([subject, target].into_iter().flatten())
                .find_map(|who| sim[who].under(*status).last())
                .and_then(|applied| sim.find(applied.source?)),
            Whom::Party => return sim.those(|it| it.is_member()),
            Whom::Summons => {
                return subject
                    .into_iter()
                    .flat_map(|who| sim.servants(who))
                    .collect();
            }
            Whom::Named(name) => return sim.those(|it| it.is_called(*name) && !it.is_gone),
            Whom::Around {
                radius,
                affects,
                most,
                others,
                only,
                by,
            } => {
                let mut near =
                    sim.caught_in(Fan::circle(cause.at, radius.steps()), &cause, *affects);
                near.retain(|who| !others || Some(*who) != target);
                near.sort_by_key(|who| sim[*who].position.distance(cause.at));
                if let Some(only) = only {
                    near.retain(|who| self.value_for(*who, only) != 0);
                }
                if let Some(by) = by {
                    near.sort_by_cached_key(|who| self.value_for(*who, by));
                }
                near.truncate(most.map_or(usize::MAX, |most| most as usize));
                return near;
            }
        };
        one.into_iter().collect()
    }

    /// The value of a formula with someone as its target.
    fn value_for(&mut self, who: usize, amount: &Amount) -> i64 {
        let mut scope = self.scope();
        scope.target = Some(who);
        scope.value(amount)
    }
}
