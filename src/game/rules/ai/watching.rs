//! Everyone outside the party: they keep watch, chase, give up, stroll about and run errands.

use super::companions::FOLLOW_GAP;
use super::fighting::{fight, has_in_sight, spot_enemy};
use super::{GLANCE_TICKS, is_addressed};
use crate::content::data::{Deed, Errand};
use crate::game::campaign::{PARTY, Role};
use crate::game::rules::combat::landing::{has_strayed, rouse};
use crate::game::rules::world::spawning::find_object;
use crate::game::sim::{Job, Sim};
use crate::game::state::{Mind, Side};
use crate::game::units::{CELL, SECOND};
use crate::nav::Order;

/// It gives up on an enemy that it has not seen for this long.
const PATIENCE: u64 = 6 * SECOND;
/// One who is at peace with the hero turns to a hero who is this near.
const NOTICE: i32 = 4 * CELL;
/// One who is standing sets off once in this many ticks, on average.
const DAWDLE_TICKS: u32 = 4 * SECOND as u32;
/// One that has been sent somewhere has arrived when it is this near.
const ARRIVED: i32 = 3 * CELL;
/// It sees how its errand is going once in this many ticks.
const ERRAND_TICKS: u64 = SECOND / 6;

pub fn guide(sim: &mut Sim, who: usize, has_struck: bool) {
    match sim[who].mind {
        Mind::Idle => idle(sim, who),
        Mind::Return => go_home(sim, who),
        mind => chase(sim, who, mind, has_struck),
    }
}

fn chase(sim: &mut Sim, who: usize, mind: Mind, has_struck: bool) {
    let enemy = sim.enemy_of(who);
    let is_lost = matches!(mind, Mind::Fight { seen, .. } if sim.now() > seen + PATIENCE)
        && enemy.is_some_and(|it| !has_in_sight(sim, who, it));
    let last = || enemy.or_else(|| sim.find(mind.target()?));
    let is_after_party = || last().is_none_or(|it| sim[it].stats.team == PARTY);
    // With the hero dead the fight is lost, whatever the companions might yet do.
    if is_lost || has_strayed(sim, who) || !sim.hero().is_alive() && is_after_party() {
        sim[who].mind = Mind::Return;
    } else if let Some(enemy) = enemy {
        fight(sim, who, enemy, has_struck);
    } else {
        // One that has fought a soldier, or has somewhere to be, does not go looking for the hero.
        let hunts = sim[who].errand.is_none() && last().is_none_or(|it| sim[it].side.is_party());
        let hero = Some(sim.hero).filter(|hero| hunts && sim.is_quarry(who, *hero));
        match spot_enemy(sim, who, i32::MAX, |_| true).or(hero) {
            Some(enemy) => sim.engage(who, enemy, false),
            None => sim[who].mind = Mind::Return,
        }
    }
}

fn go_home(sim: &mut Sim, who: usize) {
    // A charmed member of the party has no post to go back to.
    let is_leashed =
        sim[who].errand.is_none() && sim[who].summoner.is_none() && !sim[who].side.is_ours();
    // One that is on its way back from a fight with others still turns on whoever it meets.
    let is_wary = !has_strayed(sim, who) && sim.hero().is_alive() && !sim.is_hostile(&sim[who]);
    if (is_leashed && !sim.walk_to(who, sim[who].home)) && !(is_wary && glance(sim, who)) {
        return;
    }
    if sim[who].mind != Mind::Return {
        return;
    }
    sim.direct(who, Order::Stand);
    // With no way home it would give up, and heal, at the start of every fight.
    if has_strayed(sim, who) {
        sim[who].home = sim[who].position;
    }
    sim[who].mind = Mind::Idle;
    if is_leashed && sim.is_hostile(&sim[who]) {
        sim[who].phase = 0;
        sim.refresh(who);
        sim[who].health = sim[who].full_health;
    }
}

/// Keeps watch, if it is this actor's turn to.
fn glance(sim: &mut Sim, who: usize) -> bool {
    sim.is_turn_of(who, GLANCE_TICKS) && keep_watch(sim, who)
}

/// Looks round, and says whether it has found someone to fight.
pub fn keep_watch(sim: &mut Sim, who: usize) -> bool {
    let is_watching = sim[who].will_fight();
    let is_fair = |other: usize| sim.hero().is_alive() || sim[other].stats.team != PARTY;
    let enemy = is_watching
        .then(|| spot_enemy(sim, who, i32::MAX, is_fair))
        .flatten();
    enemy.into_iter().for_each(|enemy| rouse(sim, who, enemy));
    enemy.is_some()
}

fn idle(sim: &mut Sim, who: usize) {
    if glance(sim, who) {
        return;
    }
    let (actor, hero) = (&sim[who], sim.hero());
    if actor.errand.is_none() && actor.side == Side::Monster {
        return;
    }
    let (home, hero_at, is_friendly) = (actor.home, hero.position, !sim.is_hostile(actor));
    let is_standing = sim.unit(who).is_none_or(|unit| unit.is_settled());
    let is_met =
        actor.errand.is_none() && actor.gap_to(hero) <= NOTICE && (is_standing || !hero.moving);
    let placement = actor.object.and_then(|object| sim.site.placement(object));
    if is_friendly && (is_met || is_addressed(sim, who)) {
        sim.direct(who, Order::Stand);
        if !sim[who].moving {
            sim.face(who, hero_at);
        }
    } else if let Some(errand) = actor.errand {
        run_errand(sim, who, errand);
    } else if let Some(&Role::Npc { wander, .. }) = placement.map(|it| &it.role)
        && wander > 0
        && is_standing
        && sim.world.dice.below(DAWDLE_TICKS) == 0
    {
        let goal = sim.open_point_near(home, wander);
        sim.direct(who, Order::Walk(goal));
    }
}

fn run_errand(sim: &mut Sim, who: usize, errand: Errand) {
    sim[who].home = sim[who].position;
    let Errand::Go(name) = errand else {
        let target = sim.as_target(who, sim.hero);
        return sim.direct(
            who,
            Order::Approach {
                target,
                reach: FOLLOW_GAP,
            },
        );
    };
    // Finding an object by its name is too slow for an army to do on every tick.
    if sim[who].bound_for.is_some() && !sim.is_turn_of(who, ERRAND_TICKS) {
        return;
    }
    let Some((_, goal)) = find_object(sim, name).filter(|(map, _)| *map == sim.world.map) else {
        return;
    };
    if sim[who].position.distance(goal) <= ARRIVED {
        sim[who].errand = None;
        let cause = sim.story_cause(sim[who].id, sim[who].position);
        sim.queue.extend(
            sim[who]
                .names()
                .map(|name| Job::Deed(Deed::Arrive(name), cause)),
        );
    } else if sim.walk_to(who, goal) && sim.is_turn_of(who, SECOND) {
        // A door may have opened since.
        sim.direct(who, Order::Stand);
    }
}
