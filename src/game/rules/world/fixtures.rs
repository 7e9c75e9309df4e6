//! Doors, chests, barrels and props.

use std::sync::Arc;

use super::spawning::{self, Band};
use crate::content::data::{Cue, Deed, Effects, MapId, Name, Verb};
use crate::game::campaign::{Placement, Role};
use crate::game::event::{Event, Refusal};
use crate::game::rules::items::{bag, ground::drop_table};
use crate::game::sim::{Fan, Sim};
use crate::game::units::{CELL, natural};
use crate::space::Cell;

/// A waypoint is found from this far.
const WAKING: i32 = 10 * CELL;

/// Whether an object still waits for its flag, or for the hero to have its key.
pub fn is_locked(sim: &Sim, placement: &Placement) -> bool {
    let lacks_flag = placement
        .when
        .is_some_and(|flag| !sim.world.story.flags.contains(&flag));
    let lacks_key = placement.key.is_some_and(|key| sim.held(key) == 0);
    let is_barred = sim.world.area.barred.contains(&placement.object);
    (lacks_flag || lacks_key || is_barred) && !sim.world.area.is_open(placement)
}

pub fn use_fixture(sim: &mut Sim, index: usize) {
    let site = Arc::clone(&sim.site);
    let placement = &site.placements[index];
    if is_locked(sim, placement) {
        sim.cue(Cue::Locked, placement.at);
        sim.refuse(Refusal::Locked);
    } else if !sim.world.area.is_open(placement) {
        if let Some(key) = placement.key.filter(|_| placement.takes_key) {
            bag::take(sim, key);
        }
        operate(sim, placement);
    } else if placement.can_be_shut {
        shut(sim, sim.world.map, placement);
    }
}

fn operate(sim: &mut Sim, placement: &Placement) {
    let opening = match placement.role {
        Role::Door => Some((Cue::Door, None)),
        Role::Chest(loot) => Some((Cue::Chest, loot)),
        Role::Barrel(loot) => Some((Cue::Barrel, loot)),
        _ => None,
    };
    if let Some((cue, loot)) = opening {
        sim.world.area.opened.insert(placement.object);
        if placement.gives_way() {
            sim.unblock(placement.blocks());
        }
        sim.events.push(Event::Opened(placement.object));
        sim.cue(cue, placement.at);
        if let Some(table) = loot {
            drop_table(
                sim,
                table,
                sim.site.level + sim.extra_levels(),
                placement.at,
            );
        }
    }
    if placement.is_waypoint {
        wake(sim, placement);
    }
    sim.fire(
        sim.world.map,
        placement,
        sim.story_cause(sim.hero().id, placement.at),
    );
    if let Some(name) = placement.name {
        sim.note_deed(Deed::Use(name), placement.at);
    }
}

/// Adds the waypoints that the hero has come near to those that have been found.
pub fn find_waypoints(sim: &mut Sim) {
    let site = Arc::clone(&sim.site);
    for stone in site.waypoints.iter().map(|it| &site.placements[*it]) {
        if stone.at.distance(sim.hero().position) <= WAKING && !is_locked(sim, stone) {
            wake(sim, stone);
        }
    }
}

fn wake(sim: &mut Sim, stone: &Placement) {
    if (sim.world.story.waypoints).insert((sim.world.map, stone.object)) {
        sim.cue(Cue::Waypoint, stone.at);
    }
}

/// Puts a fixture of any map back as it was before it was opened.
fn shut(sim: &mut Sim, map: MapId, placement: &Placement) {
    let area = sim.world.area_of(&map);
    let was_open = area.is_open(placement);
    area.opened.remove(&placement.object);
    area.closed
        .extend(placement.starts_open.then_some(placement.object));
    if was_open && map == sim.world.map {
        if placement.gives_way() {
            sim.block(placement.blocks());
        }
        sim.events.push(Event::Closed(placement.object));
        if placement.role == Role::Door {
            sim.cue(Cue::Door, placement.at);
        }
    }
}

fn is_whole_barrel(sim: &Sim, placement: &Placement) -> bool {
    matches!(placement.role, Role::Barrel(_))
        && !sim.world.area.is_open(placement)
        && !is_locked(sim, placement)
}

/// Breaks the barrels that a fan touches, and that nothing else shields.
pub fn break_barrels(sim: &mut Sim, fan: Fan) {
    let site = Arc::clone(&sim.site);
    for barrel in &site.placements {
        let is_exposed = || {
            sim.bodies
                .tall_walls()
                .sweep(fan.centre, barrel.at, 0)
                .hit
                .is_none_or(|cell| barrel.blocks().contains(&cell))
        };
        if is_whole_barrel(sim, barrel) && fan.touches(barrel.at, CELL / 2) && is_exposed() {
            operate(sim, barrel);
        }
    }
}

/// Breaks the barrel, if any, that blocks a cell.
pub fn break_barrel_on(sim: &mut Sim, cell: Cell) {
    let site = Arc::clone(&sim.site);
    let hit = site
        .placements
        .iter()
        .find(|it| is_whole_barrel(sim, it) && it.blocks().contains(&cell));
    hit.into_iter().for_each(|barrel| operate(sim, barrel));
}

/// Opens or shuts the doors and chests of a name, in every map. One that the story shuts is barred until the
/// story opens it.
pub fn work(sim: &mut Sim, name: Name, open: bool) {
    for (ref map, site) in sim.whole_sites() {
        for door in site
            .placements
            .iter()
            .filter(|it| it.has_lock() && it.name == Some(name))
        {
            if !open {
                shut(sim, *map, door);
                sim.world.area_of(map).barred.insert(door.object);
                continue;
            }
            let area = sim.world.area_of(map);
            let is_shut = !area.is_open(door);
            area.barred.remove(&door.object);
            match (is_shut, *map == sim.world.map) {
                (false, _) => {}
                (true, true) => operate(sim, door),
                (true, false) => open_from_afar(sim, *map, door, name),
            }
        }
    }
}

/// What it spawns waits beside it. What it holds, and the rest of its properties, come to the hero.
fn open_from_afar(sim: &mut Sim, map: MapId, door: &Placement, name: Name) {
    let area = sim.world.area_of(&map);
    area.opened.insert(door.object);
    if area.fired.insert(door.object) {
        let mut rest = Vec::new();
        for effect in door.actions.iter() {
            let Verb::Spawn(spawn) = &effect.verb else {
                rest.push(effect.clone());
                continue;
            };
            let count = spawn
                .count
                .as_ref()
                .and_then(|it| it.constant())
                .map_or(1, natural);
            let band = Band {
                kind: spawn.kind,
                count,
                name: None,
                level: None,
                elite: false,
                faction: None,
                is_ambush: true,
            };
            spawning::spawn(sim, &band, map, door.at);
        }
        sim.enqueue(&rest.into_iter().collect::<Effects>(), sim.hero_cause());
    }
    if let Role::Chest(Some(table)) = door.role {
        let level = sim.sites[&map].level + sim.extra_levels();
        drop_table(sim, table, level, sim.hero().position);
    }
    sim.note_deed(Deed::Use(name), sim.hero().position);
}

/// Brings back a map's monsters, chests and barrels. A dungeon gets new levels from there down.
pub fn restock(sim: &mut Sim, map: MapId) {
    sim.deal_anew(map);
    let Some(site) = sim.sites.get(&map).filter(|it| !it.is_outline).cloned() else {
        return;
    };
    for placement in &site.placements {
        match placement.role {
            Role::Pack(_) => spawning::withdraw(sim, map, placement.object),
            Role::Chest(_) | Role::Barrel(_) => shut(sim, map, placement),
            _ => {}
        }
    }
    spawning::populate(sim);
}
