//! Giving orders, selecting, and numbering groups.

use super::formation::{Recruit, form_up, middle_of};
use crate::game::command::Order;
use crate::game::entity::EntityId;
use crate::game::sim::Sim;
use crate::game::state::{Actor, Duty, Mind};
use crate::game::units::CELL;

/// How many numbered groups there are.
pub const GROUPS: u8 = 10;
/// The most orders that one character has waiting.
const MOST_QUEUED: usize = 32;
/// Those who set out this near to the middle of their group, beyond its own width, keep in step.
const TOGETHER: i32 = 12 * CELL;

/// Those of some characters who take orders, each once and in the order of the area.
pub fn commanded(sim: &Sim, units: &[EntityId]) -> Vec<usize> {
    let found = units.iter().filter_map(|id| sim.find(*id));
    let mut group: Vec<_> = found.filter(|who| sim.takes_orders(&sim[*who])).collect();
    group.sort_unstable();
    group.dedup();
    group
}

/// The same, by their ids.
pub fn roll_call(sim: &Sim, units: &[EntityId]) -> Vec<EntityId> {
    let group = commanded(sim, units).into_iter();
    group.map(|who| sim[who].id).collect()
}

/// Whether an order that is queued comes after a duty. It replaces one that would never end, but a
/// patrol's point joins its round.
fn comes_after(order: Order, duty: &Duty) -> bool {
    !duty.order.is_endless() || matches!((order, duty.order), (Order::Patrol(_), Order::Patrol(_)))
}

/// Those who would carry out an order, and where each would set out from.
pub fn recruits(sim: &Sim, units: &[EntityId], order: Order, is_queued: bool) -> Vec<Recruit> {
    let is_able = |who: &usize| {
        let leader = match order {
            Order::Follow => Some(sim.hero().id),
            Order::Escort(id) => Some(id),
            _ => None,
        };
        sim[*who].is_alive() && leader != Some(sim[*who].id)
    };
    let recruit = |who: usize| {
        let mut duties = sim[who].duties.iter();
        let last = duties.rfind(|it| is_queued && !it.order.is_endless());
        let from = last.map_or(sim[who].position, |it| it.place);
        Recruit { who, from }
    };
    let group = commanded(sim, units).into_iter();
    group.filter(is_able).map(recruit).collect()
}

/// An order whose points cannot overflow a sum.
pub fn near_map(sim: &Sim, order: Order) -> Order {
    match order {
        Order::Move(point) => Order::Move(sim.near_map(point)),
        Order::AttackMove(point) => Order::AttackMove(sim.near_map(point)),
        Order::Patrol(point) => Order::Patrol(sim.near_map(point)),
        Order::Line { from, to, attack } => {
            let [from, to] = [from, to].map(|it| sim.near_map(it));
            Order::Line { from, to, attack }
        }
        order => order,
    }
}

pub fn give(sim: &mut Sim, units: &[EntityId], order: Order, is_queued: bool) {
    let order = near_map(sim, order);
    let group = recruits(sim, units, order, is_queued);
    let formation = form_up(sim, &group, order);
    let middle = middle_of(group.iter().map(|it| it.from));
    let reach = TOGETHER + 2 * group.len().isqrt() as i32 * CELL;
    let keeps_step = |it: &Recruit| order.is_attack_move() && it.from.distance(middle) <= reach;
    let speeds = group.iter().filter(|it| keeps_step(it));
    let speeds = speeds.map(|it| sim[it.who].stats.kind.speed.steps_per_tick());
    let pace = speeds.filter(|it| *it > 0).min();
    let target = match order {
        Order::Attack(id) | Order::Escort(id) => sim.find(id).map(|it| sim[it].position),
        _ => None,
    };
    for (nth, recruit) in group.iter().enumerate() {
        let place = formation.as_ref().map(|it| it.places[nth]);
        let duty = Duty {
            order,
            place: place.or(target).unwrap_or(recruit.from),
            facing: formation.as_ref().and_then(|it| it.facing),
            pace: pace.filter(|_| keeps_step(recruit) && group.len() > 1),
            is_way_back: false,
        };
        let way_back = Duty {
            order: Order::Patrol(middle),
            place: recruit.from,
            is_way_back: true,
            ..duty
        };
        let actor = &mut sim[recruit.who];
        actor
            .duties
            .retain(|it| is_queued && comes_after(order, it));
        assign(actor, duty, way_back);
        if recruit.who == sim.hero {
            (sim.world.party.intent, sim.world.party.cast) = (None, None);
        }
    }
}

fn assign(actor: &mut Actor, duty: Duty, way_back: Duty) {
    if actor.duties.is_empty() {
        // One that is told again to fight does not turn its back to do so.
        let fights_on = duty.order.is_attack_move() || duty.order == Order::Hold;
        actor.mind = match actor.mind {
            Mind::Fight { target, seen, .. } if fights_on => Mind::Fight {
                target,
                seen,
                ordered: false,
            },
            _ => Mind::Idle,
        };
        let attack = actor.stats.attack.as_ref().map(|it| it.skill.id);
        let is_leaving = !fights_on && !matches!(duty.order, Order::Attack(_));
        (actor.action)
            .take_if(|it| is_leaving && it.doing.skill() == attack && it.elapsed < it.wind_up);
        (actor.waits_by, actor.errand, actor.bound_for) = (None, None, None);
        actor.is_held_up = false;
    }
    let duties = &mut actor.duties;
    match (duty.order, duties.iter().position(|it| it.is_way_back)) {
        _ if duties.len() >= MOST_QUEUED => {}
        // However far round it has got, the new point comes last in the round.
        (Order::Patrol(_), Some(0)) => duties.push(duty),
        (Order::Patrol(_), Some(last)) => duties.insert(last, duty),
        (Order::Patrol(_), _) => duties.extend([duty, way_back]),
        _ => duties.push(duty),
    }
}
