//! Loot falling to the ground, and being picked up.

use std::sync::Arc;

use super::bag;
use super::piece::{is_counted, rarity_of};
use super::rolling::roll;
use crate::content::data::{Cue, Deed, Destination, LootId, Moment, Stat};
use crate::game::command::Slot;
use crate::game::event::Refusal;
use crate::game::sim::{Occasion, Scope, Sim};
use crate::game::state::{Cause, Find, ItemAt, Loot};
use crate::game::units::{CELL, SECOND};
use crate::space::{Facing, GroundPoint};

/// Gold, potions and quest items this near to the hero are picked up unasked.
const UNDERFOOT: i32 = CELL * 5 / 2;
/// They first lie for long enough to be seen.
const SETTLE_TICKS: u32 = SECOND as u32 * 2 / 3;

/// The stat `drops` counts up to this.
const MOST_PLENTY: u32 = 1000;

pub fn drop_table(sim: &mut Sim, table: LootId, level: u32, from: GroundPoint) {
    let campaign = Arc::clone(&sim.campaign);
    let lines = campaign
        .data
        .loot
        .get(&table)
        .map_or(&[][..], Vec::as_slice);
    let plenty = Scope::hero(sim).whole(Stat::Drops).min(MOST_PLENTY);
    let finds = roll(sim, |roller| {
        roller.plenty = plenty;
        roller.lines(lines, level)
    });
    if finds.iter().any(|find| matches!(find, Find::Item(_))) {
        sim.cue(Cue::Drop, from);
    }
    for mut find in finds {
        let mut flourish = None;
        if let Find::Item(piece) = &mut find {
            let data = &campaign.data;
            let item = &data.items[&piece.kind];
            let rarity = &data.rarities[&rarity_of(data, piece)];
            piece.is_unidentified = (item.worn.is_some() || item.carried) && rarity.unidentified;
            flourish = Some(&rarity.drop);
        }
        let at = bag::throw(sim, find, from).position;
        if let Some(flourish) = flourish {
            sim.show(flourish, at, Facing::East);
        }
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
    let amount = match loot.find {
        Find::Gold(gold) => gold,
        Find::Item(_) => 0,
    };
    let cause = Cause {
        amount,
        ..sim.cause_of(sim.hero)
    };
    if !loot.discarded {
        let (record, is_item) = (
            &mut sim.world.party.record,
            matches!(loot.find, Find::Item(_)),
        );
        record.gold = record.gold.saturating_add(amount.into());
        record.items = record.items.saturating_add(is_item.into());
        sim.set_off(sim.hero, Moment::PickUp, Some(Occasion::of(&cause, None)));
    }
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

/// Moves an item, if it is elsewhere and all of it fits. Says whether it has.
pub fn put(sim: &mut Sim, at: ItemAt, place: Destination, near: GroundPoint) -> bool {
    let Some(piece) = sim.item(at).cloned() else {
        return false;
    };
    let lying = |id| sim.world.area.loot.iter().position(|it| it.id == id);
    match (place, at) {
        (Destination::Bag, ItemAt::Slot(Slot::Bag(_)))
        | (Destination::Stash, ItemAt::Slot(Slot::Stash(_))) => return false,
        (Destination::Bag, _) if !bag::has_room_for(sim, &piece) => return false,
        (Destination::Bag, ItemAt::Ground(id)) if let Some(index) = lying(id) => {
            pick_up(sim, index)
        }
        (Destination::Bag, _) => {
            bag::take_at(sim, at, u32::MAX);
            bag::stow(sim, piece);
        }
        (Destination::Stash, _) => {
            let (mut stash, size) = (
                sim.world.party.stash.clone(),
                sim.rules().stash_slots as usize,
            );
            stash.resize(stash.len().max(size), None);
            if bag::shelve(sim.data(), &mut stash[..size], piece).is_some() {
                return false;
            }
            bag::take_at(sim, at, u32::MAX);
            sim.world.party.stash = stash;
        }
        (Destination::Ground, ItemAt::Ground(id)) if let Some(index) = lying(id) => {
            sim.world.area.loot[index].position = sim.open_point_near(near, CELL);
        }
        (Destination::Ground, _) => {
            bag::take_at(sim, at, u32::MAX);
            bag::throw(sim, Find::Item(piece), near).discarded = true;
        }
    }
    true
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
