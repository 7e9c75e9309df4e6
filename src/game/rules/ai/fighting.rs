//! How anyone fights, once they have an enemy.

use super::{FLIGHT, GLANCE_TICKS, run_from};
use crate::content::data::{Affects, Shape};
use crate::game::rules::combat::casting::{self, begin, range, wait_for};
use crate::game::rules::combat::landing::EARSHOT;
use crate::game::sim::{Fan, Sim};
use crate::game::state::{Known, Mind};
use crate::game::units::{CELL, SECOND};
use crate::nav::{Order, Target};

/// A fighter turns to another enemy only if it is this much nearer.
const FICKLENESS: i32 = 4 * CELL;
/// An enemy that was seen this lately is not looked for.
const FRESH_TICKS: u64 = SECOND * 3 / 4;
/// With more than this in a map, those at the back of a fight think less often.
const BATTLE: usize = 500;
/// How long one that keeps its distance backs away for.
const RETREAT_TICKS: u64 = SECOND * 3 / 4;

/// The nearest enemy in an actor's sight that passes a test, with at most `gap` between the two.
pub fn spot_enemy(sim: &Sim, who: usize, gap: i32, test: impl Fn(usize) -> bool) -> Option<usize> {
    let actor = &sim[who];
    let reach = actor.stats.sight.min(gap.saturating_add(actor.radius()));
    let teams = sim.enemies_of(actor.stats.team);
    let is_seen = |other: usize| {
        sim.is_quarry(who, other)
            && test(other)
            && sim.in_sight(actor.position, sim[other].position)
    };
    (teams != 0 && reach >= 0)
        .then(|| sim.nearest(teams, actor.position, reach, is_seen))
        .flatten()
}

/// Whether an actor has its enemy in sight. One that has no way to get nearer follows it only as far
/// as it sees, hears or strikes.
pub fn has_in_sight(sim: &Sim, who: usize, enemy: usize) -> bool {
    let (actor, other) = (&sim[who], &sim[enemy]);
    let (here, there) = (actor.position, other.position);
    let is_near = |reach: i32| actor.gap_to(other) <= reach;
    let router = sim.bodies.of(actor).router();
    sim.in_sight(here, there)
        && (is_near(actor.stats.sight.max(EARSHOT))
            || actor.stats.speed > 0 && router.connected(here.cell(), there.cell())
            || actor.stats.moves().any(|it| is_near(range(sim, who, it))))
}

/// One tick of a fight with `enemy`.
pub fn fight(sim: &mut Sim, who: usize, mut enemy: usize, has_struck: bool) {
    let ordered = match sim[who].mind {
        Mind::Veer { until, .. } if sim.now() < until => return,
        Mind::Veer { ordered, .. } => {
            sim.engage(who, enemy, ordered);
            ordered
        }
        mind => matches!(mind, Mind::Fight { ordered: true, .. }),
    };
    // One that strikes without a pause would otherwise miss every turn to look.
    if has_struck || sim.is_turn_of(who, GLANCE_TICKS) {
        let nearer = sim[who].gap_to(&sim[enemy]) - FICKLENESS - 1;
        let other = (!ordered && nearer >= 0)
            .then(|| spot_enemy(sim, who, nearer, |_| true))
            .flatten();
        enemy = other.unwrap_or(enemy);
        let is_fresh =
            matches!(sim[who].mind, Mind::Fight { seen, .. } if sim.now() < seen + FRESH_TICKS);
        if other.is_some() || !is_fresh && has_in_sight(sim, who, enemy) {
            sim.engage(who, enemy, ordered);
        }
    }
    let is_far =
        (sim[who].stats.longest_range).is_some_and(|it| sim.is_well_beyond(who, enemy, it));
    if is_far && !sim[who].moving && sim.actors().len() > BATTLE {
        sim[who].is_held_up = true;
    }
    // On its way to an enemy that is too far off, it has nothing to decide.
    let (actor, other) = (&sim[who], &sim[enemy]);
    if is_far
        && actor.pursues.is_some()
        && (actor.pursues, actor.is_airborne) == (other.body, other.is_airborne)
    {
        return;
    }
    let choice = sim
        .unbidden_moves(who)
        .find_map(|known| Some((aim_of(sim, who, known, enemy)?, known.clone())));
    if let Some((aim, known)) = choice {
        return begin(sim, who, &known, sim[aim].position, Some(sim[aim].id));
    }
    let (reach, target) = (reach_of(sim, who), sim.as_target(who, enemy));
    if sim[who].is_holding() {
        sim.direct(who, Order::Hold);
    } else if sim.bodies.air.is_some() && sim.can_strike(who, enemy, reach) {
        sim.direct(who, Order::Stand);
    } else {
        sim.direct(who, Order::Approach { target, reach });
        sim[who].pursues = sim[enemy].body.filter(|it| target == Target::Unit(*it));
    }
    if !sim[who].moving
        && sim.is_turn_of(who, GLANCE_TICKS / 2)
        && sim.can_strike(who, enemy, reach)
    {
        sim.face(who, sim[enemy].position);
    }
}

/// The range at which a fighter belongs: that of its last move, which is its ordinary attack.
pub fn reach_of(sim: &Sim, who: usize) -> i32 {
    let last = sim[who].stats.moves().next_back();
    last.map_or(CELL, |known| range(sim, who, known))
}

/// Whom to use a skill on, if it is ready, in range and of some use.
pub fn aim_of(sim: &Sim, who: usize, known: &Known, enemy: usize) -> Option<usize> {
    let (actor, skill) = (&sim[who], &*known.skill);
    let min_range = skill.min_range.steps();
    if wait_for(sim, who, known) > 0 || min_range > 0 && actor.gap_to(&sim[enemy]) < min_range {
        return None;
    }
    let reach = range(sim, who, known);
    let within = |reach| {
        sim.caught_in(
            Fan::circle(actor.position, reach),
            &sim.cause_of(who),
            skill.affects,
        )
        .into_iter()
    };
    let is_allowed = |aim: &usize| casting::check(sim, who, known, Some(*aim)).is_ok();
    let aim = match (&skill.shape, skill.affects) {
        _ if casting::is_on(sim, who, skill) => None,
        (Shape::Heal { radius }, _) => within(radius.steps())
            .any(|it| sim[it].health <= sim[it].full_health / 2)
            .then_some(enemy),
        (
            Shape::Summon {
                kind, count, most, ..
            },
            _,
        ) => {
            // One that calls all its servants at once waits until they are all dead.
            let scope = casting::scope_of(sim, who, known);
            let most = Some(scope.count(most, 0)).filter(|it| *it > scope.count(count, 1));
            let most = most.unwrap_or(1);
            let has_room = sim
                .servants(who)
                .filter(|it| most == 1 || sim[*it].kind == *kind)
                .count()
                < most as usize;
            (has_room && sim.can_strike(who, enemy, reach)).then_some(enemy)
        }
        (Shape::User, _) => Some(enemy),
        (Shape::Nova { radius }, Affects::Friends | Affects::Summons | Affects::Corpses) => {
            within(radius.steps()).find(is_allowed)
        }
        (_, Affects::Friends | Affects::Summons | Affects::Corpses) => {
            let share = |it: &usize| {
                u64::from(sim[*it].health) * 100 / u64::from(sim[*it].full_health.max(1))
            };
            within(reach + actor.radius())
                .filter(is_allowed)
                .min_by_key(share)
        }
        _ => sim.can_strike(who, enemy, reach).then_some(enemy),
    };
    aim.filter(is_allowed)
}

/// After an attack, an archer backs off and a flier swoops away.
pub fn follow_through(sim: &mut Sim, who: usize) {
    let tactics = &sim[who].stats.kind.tactics;
    let (keep_away, veer) = (tactics.keep_away.steps(), tactics.hit_and_run.ticks());
    let (
        true,
        Mind::Fight {
            target, ordered, ..
        },
    ) = (keep_away > 0 || veer > 0, sim[who].mind)
    else {
        return;
    };
    let Some(enemy) = sim.enemy_of(who).filter(|_| !sim[who].is_holding()) else {
        return;
    };
    let (ticks, wobble) = match veer {
        0 if sim[who].gap_to(&sim[enemy]) < keep_away => (RETREAT_TICKS, FLIGHT / 3),
        0 => return,
        ticks => (u64::from(ticks), FLIGHT),
    };
    run_from(sim, who, enemy, wobble);
    sim[who].mind = Mind::Veer {
        target,
        until: sim.now() + ticks,
        ordered,
    };
}
