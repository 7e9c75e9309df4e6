//! Sending missiles off, and finding who is in their way.

use super::delivery::Numbers;
use crate::content::data::{Affects, Shape, Skill};
use crate::game::sim::{Sim, turned};
use crate::game::state::{Cause, Missile};
use crate::game::units::CELL;
use crate::space::GroundPoint;

/// A missile flies on this far past its skill's range, after a target that is backing away.
pub const OVERSHOOT: i32 = 4 * CELL;
/// The degrees between neighbours in a fan of missiles.
const FAN_STEP: u32 = 14;
/// No more than this are in flight in an area.
const MOST_MISSILES: usize = 50_000;

/// Sends missiles along a cause's heading. A dash through enemies is one, which carries its user.
pub fn launch(sim: &mut Sim, skill: &Skill, cause: &Cause, numbers: &Numbers) {
    let (way, mut cause) = (cause.heading, *cause);
    cause.count.index = 0;
    let user = cause
        .source
        .and_then(|id| sim.find(id))
        .map(|who| sim[who].position);
    let (burst, graze, bounce, anchor) = match skill.shape {
        Shape::Missile {
            width,
            bounce,
            follows,
            ..
        } => (
            numbers.radius,
            width.steps() / 2,
            bounce,
            user.filter(|_| follows),
        ),
        _ => (0, numbers.radius / 2, 0, None),
    };
    let count = numbers.count as i32;
    let width = match skill.shape {
        Shape::Missile {
            degrees: Some(360), ..
        } => 360 * (count - 1) / count.max(1),
        Shape::Missile {
            degrees: Some(degrees),
            ..
        } => degrees as i32,
        _ => (FAN_STEP as i32 * (count - 1)).min(360 * (count - 1) / count.max(1)),
    };
    for nth in 0..count.min(MOST_MISSILES.saturating_sub(sim.world.area.missiles.len()) as i32) {
        let way = match count {
            1 => way,
            _ => turned(
                way.with_length(16 * CELL),
                width * nth / (count - 1) - width / 2,
            ),
        };
        // One that is sent from where a victim stands does not hit that victim again.
        let spared = cause.target.filter(|_| cause.at == cause.from);
        let missile = Missile {
            id: sim.world.new_id(),
            cause,
            position: cause.from,
            velocity: way.with_length(numbers.speed),
            range: numbers.range,
            pierce: numbers.pierce,
            chain: numbers.chain,
            burst: Some(burst),
            bounce,
            graze,
            curve: (numbers.speed, 0),
            anchor,
            seek: numbers.seek,
            is_returning: false,
            pulse: 0,
            is_reflected: false,
            passed: spared.into_iter().collect(),
        };
        sim.world.area.missiles.push(missile);
    }
}

/// Whether an actor is in a dash through enemies.
pub fn carries(sim: &Sim, who: usize) -> bool {
    let is_dash = |id| {
        sim.data()
            .skills
            .get(&id)
            .is_some_and(|it| matches!(it.shape, Shape::Dash { .. }))
    };
    let mut causes = sim.world.area.missiles.iter().map(|it| &it.cause);
    causes.any(|it| it.source == Some(sim[who].id) && it.skill.is_some_and(|(id, _)| is_dash(id)))
}

/// Those that a cause affects whose bodies are within `margin` of a line, in order along it. Its
/// source, and those behind the line's start, are left out.
pub fn along(
    sim: &Sim,
    cause: &Cause,
    affects: Affects,
    from: GroundPoint,
    to: GroundPoint,
    margin: i32,
) -> Vec<usize> {
    let (way, mut found) = (to - from, Vec::new());
    let length = i64::from(way.length().max(1));
    let mut consider = |who: usize, at: GroundPoint, radius: i32| {
        let (x, y) = (i64::from(at.x - from.x), i64::from(at.y - from.y));
        let (ahead, aside) = (
            x * i64::from(way.x) + y * i64::from(way.y),
            x * i64::from(way.y) - y * i64::from(way.x),
        );
        // Most are ruled out with no division, and with no look at the actor.
        if ahead <= -length || aside.abs() > i64::from(margin + radius + 4) * (length + 1) {
            return;
        }
        let (actor, ahead) = (&sim[who], ahead / length);
        let nearest = from + way.with_length(ahead.min(length) as i32);
        if nearest.distance(at) <= margin + radius
            && Some(actor.id) != cause.source
            && sim.is_affected(cause, affects, actor)
            && sim.in_sight(nearest, at)
        {
            found.push((ahead, who));
        }
    };
    let middle = from + GroundPoint::new(way.x / 2, way.y / 2);
    match affects {
        Affects::Corpses => (sim.actors().iter().enumerate())
            .for_each(|(who, it)| consider(who, it.position, it.radius())),
        _ => sim.each_near(
            sim.teams_for(cause.team, affects),
            middle,
            way.x.abs().max(way.y.abs()) / 2 + 1 + margin,
            |who, pin| consider(who, pin.at, pin.radius.into()),
        ),
    }
    found.sort_unstable();
    found.into_iter().map(|(_, who)| who).collect()
}
