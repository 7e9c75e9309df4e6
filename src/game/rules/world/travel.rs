//! Arriving in a map: at the start, by an exit, by scroll, portal and waypoint, and after death.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::spawning;
use crate::content::data::{Cue, Deed, Errand, FactionId, KindId, MapId, Moment, Place};
use crate::game::campaign::Placement;
use crate::game::event::Event;
use crate::game::rules::items::{bag, gear, piece};
use crate::game::rules::party::{members, places};
use crate::game::sim::{Job, Journey, Sim};
use crate::game::state::{Actor, Member, Portal, Side, World};
use crate::game::units::{CELL, percent};
use crate::nav::CrowdState;
use crate::space::GroundPoint;

/// Where the portal would best stand, in cells from the place where the party arrives in town: past
/// the companions, who appear on either side.
const PORTAL_OFFSETS: [[i32; 2]; 4] = [[7, 0], [-7, 0], [4, -3], [-4, -3]];

pub fn journey_to(sim: &mut Sim, place: &Place) -> Journey {
    Journey {
        map: place.map,
        at: sim.site_of(place.map).point_of(place.start),
        cue: None,
    }
}

pub fn journey_to_town(sim: &mut Sim) -> Journey {
    journey_to(sim, &sim.campaign.town().clone())
}

/// Whether an actor goes where the hero goes.
fn comes_along(actor: &Actor) -> bool {
    actor.is_member()
        || actor.is_alive() && (actor.side.is_party() || actor.errand == Some(Errand::Follow))
}

/// Stops time in the party's area, and puts the party, with no bodies yet, in another.
pub fn move_party(world: &mut World, map: MapId) {
    let mut area = std::mem::take(&mut world.area);
    (area.missiles, area.patches) = (Vec::new(), Vec::new());
    area.actors
        .retain(|actor| !actor.is_gone && (actor.summoner.is_none() || comes_along(actor)));
    area.inside.clear();
    for actor in area.actors.iter_mut() {
        let duties = std::mem::take(&mut actor.duties);
        actor.calm();
        actor.body = None;
        if actor.side == Side::Soldier {
            actor.duties = duties;
        }
        // Nobody waits in ambush at the door through which the party left.
        if actor.side == Side::Monster && actor.is_alive() && !comes_along(actor) {
            actor.position = actor.home;
        }
    }
    let mut party: Vec<_> = area.actors.extract_if(.., |it| comes_along(it)).collect();
    // An object's id means something only in its own map.
    party
        .iter_mut()
        .filter(|_| map != world.map)
        .for_each(|actor| actor.object = None);
    let absent: Vec<_> = area.waiting.extract_if(.., |it| it.is_member()).collect();
    // What was to happen at a place is called off, and the story's own delays run on.
    world
        .pending
        .retain(|it| it.cause.source.is_none() && it.cause.skill.is_none());
    let left = std::mem::replace(&mut world.map, map);
    world.elsewhere.insert(left, area);
    world.area = world.take_area(&map);
    world.pack_levels();
    world.area.actors.splice(..0, party);
    world.area.waiting.extend(absent);
}

/// Puts the hero of a new game into the world.
pub fn begin(sim: &mut Sim, class: KindId, at: GroundPoint) {
    let campaign = Arc::clone(&sim.campaign);
    let manifest = &campaign.manifest;
    let mut hero = Actor::new(sim.world.new_id(), class, Side::Hero, FactionId::Party, at);
    hero.member = Some(Box::new(Member {
        is_leader: true,
        ..Member::default()
    }));
    let who = sim.push(hero);
    sim.world.party.gold = manifest.gold;
    sim.world.party.bag = vec![None; manifest.rules.bag_slots as usize];
    arrive(sim, at);
    // The party gathers even if the game is started somewhere else than where they wait.
    spawning::gather_companions(sim);
    members::outfit(sim, who);
    for kind in manifest.items.each() {
        gear::outfit(sim, who, piece::plain(&campaign.data, kind));
    }
    sim.refit(who);
    sim.restore_party();
    // Setting the game up is no news to the player.
    sim.events.clear();
}

pub fn flee_to_town(sim: &mut Sim, back_to: GroundPoint) {
    let journey = Journey {
        cue: Some(Cue::Portal),
        ..journey_to_town(sim)
    };
    let town = sim.site_of(journey.map);
    let town = &town.terrain.walls;
    let wanted = PORTAL_OFFSETS.map(|[x, y]| journey.at + GroundPoint::new(x, y) * CELL);
    let is_open = |at: &GroundPoint| !town.is_solid(at.cell()) && town.in_sight(journey.at, *at);
    sim.world.portal = Some(Portal {
        position: wanted.into_iter().find(is_open).unwrap_or(journey.at),
        id: sim.world.new_id(),
        to_map: sim.world.map,
        to: back_to,
    });
    sim.journey = Some(journey);
}

pub fn enter_portal(sim: &mut Sim) {
    sim.journey = sim.world.portal.take().map(|portal| Journey {
        map: portal.to_map,
        at: portal.to,
        cue: Some(Cue::Portal),
    });
}

/// The waypoints that have been found, and that still exist.
pub fn waypoints(sim: &Sim) -> impl Iterator<Item = (MapId, &Placement)> {
    let mut last = None;
    sim.world
        .story
        .waypoints
        .iter()
        .filter_map(move |(map, object)| {
            let site = sim.sites.get(map)?;
            // A level has one, which may not be the object that it was.
            let placement = match sim.data().level(map) {
                Some(_) if last.replace(*map) == Some(*map) => return None,
                Some(_) => site.placements.iter().find(|it| it.is_waypoint)?,
                None => site.placement(*object)?,
            };
            placement.is_waypoint.then_some((*map, placement))
        })
}

pub fn go_to_waypoint(sim: &mut Sim, index: usize) {
    let Some((map, object)) = waypoints(sim).nth(index).map(|(map, it)| (map, it.object)) else {
        return;
    };
    let site = sim.site_of(map);
    let stone =
        (site.placement(object)).or_else(|| site.placements.iter().find(|it| it.is_waypoint));
    sim.journey = Some(Journey {
        map,
        at: stone.map_or(site.start, |it| it.at),
        cue: Some(Cue::Portal),
    });
}

/// The hero wakes in town, beside a portal to the entrance of the map where they fell. Travelling
/// at once leaves no tick in which the risen hero lies among the monsters.
pub fn respawn(sim: &mut Sim) {
    if sim.world.map == sim.campaign.town().map {
        sim.journey = Some(journey_to_town(sim));
    } else {
        flee_to_town(sim, sim.world.arrival);
    }
    bag::add_gold(
        sim,
        -i64::from(percent(sim.world.party.gold, sim.rules().death_toll)),
    );
    if let Some(journey) = sim.journey.take() {
        travel(sim, journey);
    }
    sim.restore_party();
}

pub fn travel(sim: &mut Sim, journey: Journey) {
    sim.later.clear();
    sim.world.limbo.place = None;
    leave_zones(sim, journey.at);
    let site = sim.site_of(journey.map);
    sim.take_leave();
    move_party(&mut sim.world, journey.map);
    (sim.site, sim.next_site) = (site, None);
    sim.chart();
    sim.events.push(Event::Entered(journey.map));
    arrive(sim, journey.at);
    if let Some(cue) = journey.cue {
        sim.cue_at_hero(cue);
    }
}

/// Leaving a map is leaving its zones. The story hears of it at the journey's end.
fn leave_zones(sim: &mut Sim, end: GroundPoint) {
    let last: BTreeMap<_, _> = sim.world.area.inside.iter().copied().collect();
    for (zone, id) in last {
        let name = sim.site.placement(zone).and_then(|it| it.name);
        let left = name.map(|name| Job::Deed(Deed::Leave(name), sim.story_cause(id, end)));
        sim.queue.extend(left);
    }
}

fn arrive(sim: &mut Sim, at: GroundPoint) {
    let world = &mut sim.world;
    (world.party.intent, world.party.cast, world.talk) = (None, None, None);
    (world.arrival, world.peace_at) = (at, 0);
    world
        .pending
        .iter_mut()
        .for_each(|it| (it.cause.at, it.cause.from) = (at, at));
    sim.reindex();
    sim.build_bodies(CrowdState::default(), CrowdState::default());
    let (hero, count) = (sim.hero, sim.actors().len());
    for who in sim.those(|actor| !actor.is_alive()) {
        sim[who].statuses.clear();
    }
    sim.refit_all();
    for who in [hero]
        .into_iter()
        .chain((0..count).filter(|who| *who != hero))
    {
        let is_arriving = comes_along(&sim[who]);
        if is_arriving {
            let place = if who == hero {
                at
            } else {
                places::place_beside_hero(sim)
            };
            let actor = &mut sim[who];
            (actor.position, actor.home) = (place, place);
            let stays_down = actor.stats.kind.stays_down && actor.side != Side::Hero;
            if actor.died.take_if(|_| !stays_down).is_some() {
                actor.health = actor.full_health.div_ceil(2);
            }
        }
        if sim[who].is_alive() {
            sim.embody(who);
        }
        if is_arriving {
            sim.set_off(who, Moment::Arrive, None);
        }
    }
    spawning::admit_waiting(sim);
    spawning::populate(sim);
    sim.stand_in_exits();
    sim.note_deed(Deed::Enter((*sim.world.map).into()), at);
    if let Some(level) = sim.data().level(&sim.world.map).filter(|it| it.depth > 1) {
        sim.note_deed(Deed::Enter((*level.dungeon).into()), at);
    }
}
