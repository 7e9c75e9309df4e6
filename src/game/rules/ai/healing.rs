//! Healers look after the wounded, whether or not they have an enemy.

use super::fighting::aim_of;
use crate::content::data::Shape;
use crate::game::rules::combat::casting::{begin, range};
use crate::game::sim::Sim;
use crate::game::state::Actor;
use crate::nav::Order;

/// Whether an actor can help its friends, and do nothing to its enemies.
pub fn is_unarmed(actor: &Actor) -> bool {
    let mut moves = actor.stats.moves().peekable();
    moves.peek().is_some() && moves.all(|it| it.skill.is_for_friends())
}

fn is_wounded(actor: &Actor) -> bool {
    actor.is_alive() && actor.health < actor.full_health
}

/// Uses a skill on a wounded friend in range. Says whether it has.
pub fn tend(sim: &mut Sim, who: usize) -> bool {
    let choice = sim
        .unbidden_moves(who)
        .filter(|it| it.skill.is_for_friends())
        .find_map(|known| {
            // A skill that heals all round is aimed at the enemy, for whom its user stands in.
            let aim = aim_of(sim, who, known, who)?;
            let is_all_round = matches!(known.skill.shape, Shape::Heal { .. });
            (is_all_round || is_wounded(&sim[aim])).then(|| (aim, known.clone()))
        });
    let Some((aim, known)) = choice else {
        return false;
    };
    begin(sim, who, &known, sim[aim].position, Some(sim[aim].id));
    true
}

/// The order that brings a healer in range of the nearest wounded friend that passes a test.
pub fn patient(sim: &Sim, who: usize, test: impl Fn(usize) -> bool) -> Option<Order> {
    let actor = &sim[who];
    let (team, sight) = (1 << actor.stats.team, actor.stats.sight);
    let needs_it = |other: usize| {
        other != who
            && is_wounded(&sim[other])
            && test(other)
            && sim.in_sight(actor.position, sim[other].position)
    };
    let patient = sim.nearest(team, actor.position, sight, needs_it)?;
    let known = actor.stats.moves().next()?;
    let reach = match known.skill.shape {
        Shape::Heal { radius } | Shape::Nova { radius } => radius.steps(),
        _ => range(sim, who, known),
    };
    Some(Order::Approach {
        target: sim.as_target(who, patient),
        // The crowd measures between whole cells, and a skill from its user's middle.
        reach: reach * 2 / 3,
    })
}
