//! Ground that a skill strikes later: blasts, lasting areas and traps.

use std::sync::Arc;

use super::delivery::Numbers;
use super::landing::{impact, land_on_all};
use crate::content::data::{Shape, Skill, Stat};
use crate::game::sim::{Fan, Scope, Sim};
use crate::game::state::{Cause, Patch};
use crate::game::units::{SECOND, steps};
use crate::space::Facing;

/// Later circles of one skill lie within this many of their radii from the first, at the first of
/// so many random places that is clear of the others.
const SCATTER: i32 = 4;
const TRIES: usize = 16;
/// No more than this lie in an area.
const MOST_PATCHES: usize = 10_000;

/// Later blasts land a little later and keep apart, so that one misstep costs one hit.
pub fn lay(sim: &mut Sim, skill: &Skill, cause: Cause, numbers: &Numbers) {
    let (radius, mut centres) = (numbers.radius, vec![cause.at]);
    for _ in 1..numbers.count {
        let radii = std::iter::repeat_n(radius * SCATTER, TRIES);
        centres.push(sim.spaced_point_near(cause.at, radii, &centres, 2 * radius));
    }
    for (nth, at) in (0..)
        .zip(centres)
        .take(MOST_PATCHES.saturating_sub(sim.world.area.patches.len()))
    {
        let life = match skill.shape {
            Shape::Blast { delay, .. } => delay.ticks() + nth * delay.ticks() / 8 + 1,
            _ => numbers.duration,
        };
        let (id, cause) = (
            sim.world.new_id(),
            Cause {
                at,
                target: None,
                ..cause
            },
        );
        sim.world.area.patches.push(Patch {
            id,
            cause,
            radius,
            age: 0,
            life,
        });
    }
    if let Shape::Ground {
        most: Some(most), ..
    } = skill.shape
    {
        let is_own = |it: &Patch| {
            it.cause.source == cause.source && it.cause.skill.is_some_and(|(id, _)| id == skill.id)
        };
        let patches = &mut sim.world.area.patches;
        let extra = patches
            .iter()
            .filter(|it| is_own(it))
            .count()
            .saturating_sub(most as usize);
        patches
            .extract_if(.., |it| is_own(it))
            .take(extra)
            .for_each(drop);
    }
}

pub fn age_all(sim: &mut Sim) {
    let campaign = Arc::clone(&sim.campaign);
    let mut patches = std::mem::take(&mut sim.world.area.patches);
    patches.retain_mut(|patch| {
        let skill = patch
            .cause
            .skill
            .and_then(|(id, _)| campaign.data.skills.get(&id));
        skill.is_some_and(|skill| age(sim, skill, patch))
    });
    sim.world.area.patches = patches;
}

/// Says whether the patch lies on.
fn age(sim: &mut Sim, skill: &Skill, patch: &mut Patch) -> bool {
    patch.cause.count.age = u16::try_from(patch.age).unwrap_or(u16::MAX);
    patch.age += 1;
    if let Shape::Ground { follows: true, .. } = skill.shape
        && let Some(source) = patch.cause.source
    {
        let Some(who) = sim.find_living(source) else {
            return false;
        };
        patch.cause.at = sim[who].position;
    }
    let (mut cause, is_over) = (patch.cause, patch.age >= patch.life);
    let mut is_due = false;
    if let Shape::Ground {
        every, trap: false, ..
    } = skill.shape
    {
        let every = every.map_or(SECOND as u32 / 2, |it| it.ticks().max(1));
        cause.count.index = u16::try_from((patch.age - 1) / every).unwrap_or(u16::MAX);
        is_due = (patch.age - 1).is_multiple_of(every);
    }
    if let Some(radius) = skill.shape.changing_radius() {
        // Its rolls are the same in every tick, so that it does not flicker.
        let scope = Scope::of(sim, &cause, u64::from(patch.id.0) << 32);
        patch.radius = scope.length(Stat::Radius, steps(scope.value(radius).max(0)));
    }
    let fan = Fan::circle(cause.at, patch.radius);
    let bursts = match skill.shape {
        Shape::Ground { trap: true, .. } => !sim.caught_in(fan, &cause, skill.affects).is_empty(),
        Shape::Ground { .. } => {
            if is_due {
                land_on_all(sim, skill, &cause, fan);
                impact(sim, skill, &cause, cause.at);
            }
            false
        }
        _ => is_over,
    };
    if bursts {
        sim.show(&skill.impact, cause.at, Facing::East);
        land_on_all(sim, skill, &cause, fan);
        impact(sim, skill, &cause, cause.at);
    }
    !bursts && !is_over
}
