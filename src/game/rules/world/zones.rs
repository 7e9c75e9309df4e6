//! The zones and exits that characters walk into and out of.

use std::sync::Arc;

use super::fixtures::is_locked;
use super::travel::journey_to;
use crate::content::data::{Deed, State};
use crate::game::campaign::{Placement, Role};
use crate::game::entity::EntityId;
use crate::game::sim::{Job, Sim};

/// The open exit that has an id.
pub fn exit(sim: &Sim, id: EntityId) -> Option<&Placement> {
    let placement = sim.site.placement(id.object()?)?;
    (matches!(placement.role, Role::Exit(_)) && !is_locked(sim, placement)).then_some(placement)
}

/// Who counts as standing in a zone: the hero or, if it has a `by`, any of those on their feet.
fn occupants(sim: &Sim, zone: &Placement) -> Vec<EntityId> {
    let is_inside = |who: usize| sim[who].is_alive() && zone.covers(sim[who].position.cell());
    let mut found = Vec::new();
    match zone.by {
        None => found.extend(is_inside(sim.hero).then_some(sim.hero().id)),
        Some(tag) => sim.each_near(u64::MAX, zone.at, zone.reach, |who, _| {
            let counts =
                (&*tag == "anyone" || sim[who].is(&tag)) && !sim[who].stats.is(State::Flying);
            found.extend((counts && is_inside(who)).then_some(sim[who].id));
        }),
    }
    found.retain(|_| !is_locked(sim, zone));
    found.sort_unstable();
    found
}

/// Notices who has just stepped into a zone or an exit, and the zones that have just been left.
pub fn cross_borders(sim: &mut Sim) {
    let site = Arc::clone(&sim.site);
    for zone in site.areas.iter().map(|it| &site.placements[*it]) {
        let now = occupants(sim, zone);
        let within = (zone.object, EntityId(0))..=(zone.object, EntityId(u32::MAX));
        let left = sim
            .world
            .area
            .inside
            .extract_if(within, |(_, id)| now.binary_search(id).is_err())
            .last();
        if let (Some((_, id)), Some(name), true) = (left, zone.name, now.is_empty()) {
            sim.queue
                .push_back(Job::Deed(Deed::Leave(name), sim.story_cause(id, zone.at)));
        }
        for id in now {
            if !sim.world.area.inside.insert((zone.object, id)) {
                continue;
            }
            let cause = sim.story_cause(id, zone.at);
            sim.fire(sim.world.map, zone, cause);
            sim.queue
                .extend(zone.name.map(|name| Job::Deed(Deed::Enter(name), cause)));
            if let Role::Exit(place) = &zone.role {
                sim.journey = Some(journey_to(sim, place));
            }
        }
    }
}
