//! Loot falling to the ground, and being picked up.

use std::sync::Arc;

use super::bag;
use super::piece::is_counted;
use super::rolling::roll;
use crate::content::data::{Cue, Deed, LootId};
use crate::game::event::Refusal;
use crate::game::sim::Sim;
use crate::game::state::{Find, Loot};
use crate::game::units::{CELL, SECOND};
use crate::space::GroundPoint;

/// Gold, potions and quest items this near to the hero are picked up unasked.
const UNDERFOOT: i32 = CELL * 5 / 2;
/// They first lie for long enough to be seen.
const SETTLE_TICKS: u32 = SECOND as u32 * 2 / 3;

pub fn drop_table(sim: &mut Sim, table: LootId, level: u32, from: GroundPoint) {
    let campaign = Arc::clone(&sim.campaign);
    let lines = campaign
        .data
        .loot
        .get(&table)
        .map_or(&[][..], Vec::as_slice);
    let finds = roll(sim, |roller| roller.lines(lines, level));
    if finds.iter().any(|find| matches!(find, Find::Item(_))) {
        sim.cue(Cue::Drop, from);
    }
    for find in finds {
        bag::throw(sim, find, from);
    }
}

pub fn pick_up(sim: &mut Sim, index: usize) {
    if let Find::Item(piece) = &sim.world.area.loot[index].find
        && !bag::has_room_for(sim, piece)
    {
        return sim.refuse(Refusal::BagFull);
    }
    let loot = sim.world.area.loot.remove(index);
    sim.fire_object(loot.object, sim.story_cause(sim.hero().id, loot.position));
    match loot.find {
        Find::Gold(gold) => bag::add_gold(sim, gold.into()),
        Find::Item(piece) => {
            for _ in (0..piece.count).filter(|_| !loot.discarded) {
                sim.note_deed(Deed::PickUp(piece.kind), loot.position);
            }
            bag::stow(sim, piece);
            sim.cue(Cue::PickUp, loot.position);
        }
    }
}

pub fn gather_underfoot(sim: &mut Sim) {
    let hero = sim.hero();
    let is_underfoot = |loot: &Loot| {
        let apart = loot.position - hero.position;
        apart.x.abs().max(apart.y.abs()) <= UNDERFOOT
            && apart.length() <= UNDERFOOT
            && sim.ticks_since(loot.dropped) >= SETTLE_TICKS
            && sim.in_sight(hero.position, loot.position)
            && match &loot.find {
                Find::Gold(_) => true,
                Find::Item(piece) => is_counted(&sim.campaign, piece.kind),
            }
    };
    if hero.is_alive()
        && let Some(index) = sim.world.area.loot.iter().position(is_underfoot)
    {
        pick_up(sim, index);
    }
}
