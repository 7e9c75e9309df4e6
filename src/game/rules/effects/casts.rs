//! The verbs that let skills fly, and take away what those have left.

use super::Context;
use crate::content::data::{Cast, Erase, Recast, Shape};
use crate::game::entity::EntityId;
use crate::game::rules::combat::{casting, delivery};
use crate::game::state::Cause;
use crate::game::units::percent;
use crate::space::GroundPoint;

impl Context<'_> {
    pub(super) fn cast(&mut self, cast: &Cast) {
        let power = cast.power.as_ref().map_or(100, |it| self.whole(it));
        let (sim, cause) = (&*self.sim, self.cause);
        let user = cause.source.and_then(|id| sim.find(id));
        let own = user
            .filter(|_| !cast.from_here)
            .map(|who| sim[who].position);
        let named = cast.from.and_then(|name| sim.site.point_named(&name));
        let from = named.or(own).unwrap_or(cause.at);
        let Some(known) = casting::known(sim, user, cast.skill) else {
            return;
        };
        for (target, at) in self.aims(cast) {
            // A skill whose own effects cast it is a loop, as procs that set each other off are.
            let depth = self.sim.deepen(cause.depth, &cast.skill);
            let Some(depth) = depth.filter(|_| cast.aim.is_none() || self.take_step()) else {
                return;
            };
            let mut armed = delivery::arm(
                self.sim,
                &known,
                Cause {
                    at,
                    from,
                    target,
                    depth,
                    ..cause
                },
            );
            armed.skill = (armed.skill).map(|(id, blow)| (id, blow.map(|end| percent(end, power))));
            let flying = self.sim.world.area.missiles.len();
            delivery::deliver(self.sim, &known.skill, armed);
            // What is sent on from a victim to others does not hit that victim again.
            let spared = cause
                .target
                .filter(|id| cast.from_here && Some(*id) != target);
            for missile in &mut self.sim.world.area.missiles[flying..] {
                missile.passed.extend(spared);
            }
        }
    }

    /// Whom and where a skill is cast at.
    fn aims(&mut self, cast: &Cast) -> Vec<(Option<EntityId>, GroundPoint)> {
        if let Some(whom) = &cast.aim {
            let victims = self.recipients(whom).into_iter().map(|who| &self.sim[who]);
            return victims.map(|it| (Some(it.id), it.position)).collect();
        }
        let (sim, cause) = (&*self.sim, self.cause);
        let target = (cause.target)
            .filter(|id| Some(*id) != cause.source && (cast.from_here || !cause.is_placed));
        let victim = target
            .and_then(|id| sim.find(id))
            .filter(|_| !cast.from_here);
        vec![(target, victim.map_or(cause.at, |who| sim[who].position))]
    }

    pub(super) fn recast(&mut self, recast: &Recast) {
        if let Some(skill) = self.cause.skill.map(|(id, _)| id).or(self.cause.occasion) {
            self.cast(&Cast {
                skill,
                from_here: recast.from_here,
                from: None,
                aim: recast.aim.clone(),
                power: Some(recast.power.clone()),
            });
        }
    }

    pub(super) fn erase(&mut self, erase: &Erase) {
        let (outer, sim) = (self.cause, &mut *self.sim);
        let (skills, enemies) = (&sim.campaign.data.skills, sim.enemies_of(outer.team));
        let suits = |cause: &Cause, at: GroundPoint| {
            let is_theirs = match erase.own {
                true => cause.source == outer.source,
                false => cause.source.is_none() || enemies >> (cause.team % 64) & 1 != 0,
            };
            let skill = cause.skill.and_then(|(id, _)| skills.get(&id));
            is_theirs
                && at.distance(outer.at) <= erase.radius.steps()
                && skill.is_some_and(|it| {
                    !matches!(it.shape, Shape::Dash { .. })
                        && erase.tag.is_none_or(|tag| it.tags.contains(&tag))
                })
        };
        let area = &mut sim.world.area;
        let missiles = area
            .missiles
            .extract_if(.., |it| suits(&it.cause, it.position));
        let patches = area
            .patches
            .extract_if(.., |it| suits(&it.cause, it.cause.at));
        let gone: Vec<_> = (missiles.map(|it| (it.position, it.velocity)))
            .chain(patches.map(|it| (it.cause.at, it.cause.heading)))
            .collect();
        for &(at, heading) in &gone {
            self.cause = Cause {
                at,
                from: at,
                heading,
                is_placed: true,
                ..outer
            };
            self.run(&erase.effects);
        }
        self.cause = Cause {
            amount: gone.len() as u32,
            ..outer
        };
    }
}
