//! The bag, the pouch, the stash and the purse.

use std::cmp::Reverse;

use super::piece::{is_counted, name_of, plain, rarity_of, room_on};
use crate::content::data::{Cue, Data, Deed, ItemCounts, ItemId};
use crate::game::command::Slot;
use crate::game::event::Event;
use crate::game::sim::Sim;
pub(in crate::game) use crate::game::sim::{piece, wearer};
use crate::game::state::{Find, ItemAt, Loot, Piece};
use crate::game::units::CELL;
use crate::space::GroundPoint;

/// Things fall at least this far apart where there is room.
const SPACING: i32 = CELL * 3 / 2;
/// The most cells that anything is thrown to find that room.
const FARTHEST_THROW: i32 = 7;
/// Only this many of the things that fell last are kept clear of.
const MOST_AVOIDED: usize = 128;

/// Fills or empties a slot that exists, and gives back what was there. Call [`refresh`] after.
pub fn replace(sim: &mut Sim, slot: Slot, piece: Option<Piece>) -> Option<Piece> {
    match slot {
        Slot::Bag(index) => std::mem::replace(&mut sim.world.party.bag[index], piece),
        Slot::Stash(index) => {
            let stash = &mut sim.world.party.stash;
            stash.resize(stash.len().max(index + 1), None);
            std::mem::replace(&mut stash[index], piece)
        }
        Slot::Worn(gear) | Slot::WornBy(_, gear) => {
            let who = wearer(sim, slot)?;
            let worn = &mut sim[who].member.get_or_insert_default().worn;
            match piece {
                Some(piece) => worn.insert(gear, piece),
                None => worn.remove(&gear),
            }
        }
    }
}

/// Gives the party the grants of what it now wears and carries.
pub fn refresh(sim: &mut Sim) {
    for who in sim.those(|actor| actor.is_member()) {
        sim.refresh(who);
    }
}

/// The items that are counted because of their rarity, and how many of each.
pub fn quest_items(sim: &Sim) -> impl Iterator<Item = (ItemId, u32)> {
    let (data, pouch) = (sim.data(), sim.world.party.pouch.iter());
    let items = pouch.map(|(id, count)| (*id, *count));
    items.filter(|(id, _)| data.rarities[&data.items[id].rarity].counted)
}

pub fn free_slots(sim: &Sim) -> impl Iterator<Item = Slot> {
    let bag = sim.world.party.bag.iter().enumerate();
    bag.filter(|(_, it)| it.is_none())
        .map(|(index, _)| Slot::Bag(index))
}

pub fn has_room_for(sim: &Sim, piece: &Piece) -> bool {
    let stacks = sim.world.party.bag.iter().flatten();
    is_counted(&sim.campaign, piece.kind)
        || free_slots(sim).next().is_some()
        || stacks
            .map(|stack| room_on(sim.data(), stack, piece))
            .sum::<u32>()
            >= piece.count
}

/// Adds as much of an item as fits to the like stacks of a shelf, and then to its empty places.
/// Gives back what is left.
pub fn shelve(data: &Data, shelf: &mut [Option<Piece>], mut piece: Piece) -> Option<Piece> {
    for stack in shelf.iter_mut().flatten() {
        let moved = room_on(data, stack, &piece).min(piece.count);
        (stack.count, piece.count) = (stack.count + moved, piece.count - moved);
    }
    for place in shelf.iter_mut().filter(|place| place.is_none()) {
        let count = piece.count.min(data.items[&piece.kind].stack);
        *place = (count > 0).then(|| Piece {
            count,
            ..piece.clone()
        });
        piece.count -= count;
    }
    (piece.count > 0).then_some(piece)
}

pub fn sort(sim: &mut Sim) {
    let (data, bag) = (&sim.campaign.data, &mut sim.world.party.bag);
    let mut pieces: Vec<Piece> = Vec::new();
    for mut piece in bag.iter_mut().filter_map(Option::take) {
        for stack in &mut pieces {
            let moved = room_on(data, stack, &piece).min(piece.count);
            (stack.count, piece.count) = (stack.count + moved, piece.count - moved);
        }
        pieces.extend((piece.count > 0).then_some(piece));
    }
    let slots = data.slots_in_order();
    pieces.sort_by_cached_key(|piece| {
        let item = &data.items[&piece.kind];
        let slot = slots
            .iter()
            .take_while(|it| Some(**it) != item.worn)
            .count();
        let rarity = data.rarities[&rarity_of(data, piece)].order;
        (
            slot,
            item.gem.is_empty(),
            Reverse((rarity, item.level)),
            &item.name,
        )
    });
    (bag.iter_mut().zip(pieces)).for_each(|(place, piece)| *place = Some(piece));
}

pub fn add_gold(sim: &mut Sim, change: i64) {
    let before = i64::from(sim.world.party.gold);
    let after = (before + change).clamp(0, u32::MAX.into());
    if after != before {
        sim.world.party.gold = after as u32;
        sim.events.push(Event::Gold(after - before));
        sim.cue_at_hero(Cue::Gold);
    }
}

/// Puts an item in the pouch or the bag or, if that is full, at the hero's feet.
pub fn stow(sim: &mut Sim, piece: Piece) {
    let (kind, count, name) = (piece.kind, piece.count, name_of(&sim.campaign, &piece));
    if is_counted(&sim.campaign, kind) {
        let held = sim.world.party.pouch.entry(kind).or_default();
        *held = held.saturating_add(count);
    } else if let Some(rest) = shelve(&sim.campaign.data, &mut sim.world.party.bag, piece) {
        let stack = sim.data().items[&kind].stack;
        for start in (0..rest.count).step_by(stack as usize) {
            let heap = Piece {
                count: stack.min(rest.count - start),
                ..rest.clone()
            };
            throw(sim, Find::Item(heap), sim.hero().position).discarded = true;
        }
        if rest.count == count {
            return;
        }
    }
    if sim.data().items[&kind].carried {
        refresh(sim);
    }
    sim.events.push(Event::Gained { item: kind, name });
}

/// Hands the party an item that is new to it.
pub fn give(sim: &mut Sim, piece: Piece) {
    for _ in 0..piece.count {
        sim.note_deed(Deed::PickUp(piece.kind), sim.hero().position);
    }
    stow(sim, piece);
}

pub fn give_all(sim: &mut Sim, items: &ItemCounts) {
    for kind in items.each() {
        if sim.data().items.contains_key(&kind) {
            give(sim, plain(sim.data(), kind));
        }
    }
}

pub fn has_all(sim: &Sim, items: &ItemCounts) -> bool {
    items
        .0
        .iter()
        .all(|(kind, count)| sim.held(*kind) >= *count)
}

/// Takes one item of a kind, if there is one: from the bag before the hero's body, and the plainest.
pub fn take(sim: &mut Sim, kind: ItemId) {
    let pouch = &mut sim.world.party.pouch;
    if let Some(count) = pouch.remove(&kind) {
        pouch.extend((count > 1).then_some((kind, count - 1)));
        return sim.events.push(Event::Lost(kind));
    }
    let worn = sim
        .hero()
        .member
        .iter()
        .flat_map(|it| it.worn.keys().copied().map(Slot::Worn));
    let slots = (0..sim.world.party.bag.len()).map(Slot::Bag).chain(worn);
    let found =
        slots.filter_map(|slot| Some((slot, piece(sim, slot).filter(|it| it.kind == kind)?)));
    let worth = |(slot, piece): &(Slot, &Piece)| {
        (
            matches!(slot, Slot::Worn(_)),
            piece.affixes.len() + piece.sockets.iter().flatten().count(),
        )
    };
    if let Some((slot, _)) = found.min_by_key(worth) {
        take_from(sim, slot, 1);
    }
}

/// Takes at most so many out of a slot.
pub fn take_from(sim: &mut Sim, slot: Slot, most: u32) -> Option<Piece> {
    let mut taken = replace(sim, slot, None)?;
    if taken.count > most {
        replace(
            sim,
            slot,
            Some(Piece {
                count: taken.count - most,
                ..taken.clone()
            }),
        );
        taken.count = most;
    }
    sim.events.push(Event::Lost(taken.kind));
    if wearer(sim, slot).is_some() || sim.data().items[&taken.kind].carried {
        refresh(sim);
    }
    Some(taken)
}

/// Takes at most so many out of a slot, or off the ground.
pub fn take_at(sim: &mut Sim, at: ItemAt, most: u32) -> Option<Piece> {
    if let ItemAt::Slot(slot) = at {
        return take_from(sim, slot, most);
    }
    let mut heap = sim.item(at)?.clone();
    let taken = Piece {
        count: heap.count.min(most),
        ..heap.clone()
    };
    heap.count -= taken.count;
    set(sim, at, (heap.count > 0).then_some(heap));
    Some(taken)
}

/// Changes or removes an item that exists. Call [`refresh`] after.
pub fn set(sim: &mut Sim, at: ItemAt, piece: Option<Piece>) {
    let loot = &mut sim.world.area.loot;
    match (at, piece) {
        (ItemAt::Slot(slot), piece) => drop(replace(sim, slot, piece)),
        (ItemAt::InUse, piece) => sim.in_use = piece,
        (ItemAt::Ground(id), None) => loot.retain(|it| it.id != id),
        (ItemAt::Ground(id), Some(piece)) => {
            if let Some(heap) = loot.iter_mut().find(|it| it.id == id) {
                heap.find = Find::Item(piece);
            }
        }
    }
}

pub fn discard(sim: &mut Sim, slot: Slot) {
    if let Some(piece) = take_from(sim, slot, u32::MAX) {
        throw(sim, Find::Item(piece), sim.hero().position).discarded = true;
        sim.cue_at_hero(Cue::Drop);
    }
}

/// Lays something on clear ground near `from`.
pub fn throw(sim: &mut Sim, find: Find, from: GroundPoint) -> &mut Loot {
    // What comes out of a chest, or falls over water, must land where the hero can get it.
    let centre = match sim.bodies.ground.walls().is_solid(from.cell()) {
        true => sim.hero().position,
        false => from,
    };
    let latest = sim.world.area.loot.iter().rev().take(MOST_AVOIDED);
    let taken: Vec<_> = latest.map(|it| it.position).collect();
    let radii = (2..=FARTHEST_THROW).map(|cells| cells * CELL);
    let position = sim.spaced_point_near(centre, radii, &taken, SPACING);
    lay(sim, find, from, position)
}

pub fn lay(sim: &mut Sim, find: Find, origin: GroundPoint, position: GroundPoint) -> &mut Loot {
    let id = sim.world.new_id();
    sim.events.push(Event::Dropped(id));
    sim.world.area.loot.push_mut(Loot {
        id,
        find,
        position,
        origin,
        dropped: sim.world.tick,
        object: None,
        discarded: false,
    })
}
