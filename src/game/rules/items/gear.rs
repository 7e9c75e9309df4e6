//! Putting gear on, moving items between slots, and setting gems.

use std::collections::BTreeMap;

use super::bag::{self, piece, replace, wearer};
use super::piece::room_on;
use crate::content::data::{Cue, Gear, Item};
use crate::game::command::Slot;
use crate::game::event::Refusal;
use crate::game::rules::{Verdict, require, valid};
use crate::game::sim::{Scope, Sim};
use crate::game::state::{Piece, Topic};

/// The slots that a member of the party has, in order.
pub fn slots_of(sim: &Sim, who: usize) -> Vec<Gear> {
    let (actor, mut slots) = (&sim[who], sim.data().slots_in_order());
    let own = &actor.stats.kind.slots;
    slots.retain(|slot| {
        actor.is_member()
            && own
                .as_ref()
                .map_or(actor.is_heroic(), |own| own.contains(slot))
    });
    slots
}

/// Whether an item is of a sort that a slot holds. A two-handed weapon is not for the other hand.
pub fn is_for(sim: &Sim, item: &Item, slot: Gear) -> bool {
    let is_covered = item.covers.contains(&slot);
    let takes = |worn: Gear| {
        sim.data()
            .slots
            .get(&slot)
            .is_some_and(|it| worn == slot || it.takes.contains(&worn) && !is_covered)
    };
    item.worn.is_some_and(takes)
}

/// Has pairs of a member's slots trade their gear, unless something would then not fit.
pub fn exchange(sim: &mut Sim, who: usize, pairs: &BTreeMap<Gear, Gear>) {
    let (Some(member), slots) = (&sim[who].member, slots_of(sim, who)) else {
        return;
    };
    let mut worn = member.worn.clone();
    for (one, other) in pairs {
        let moved = [(*other, worn.remove(one)), (*one, worn.remove(other))];
        worn.extend(
            moved
                .into_iter()
                .filter_map(|(slot, piece)| Some((slot, piece?))),
        );
    }
    let fits = |(slot, piece): (&Gear, &Piece)| {
        let item = &sim.data().items[&piece.kind];
        let is_clear =
            sim.data().is_spare(*slot) || !item.covers.iter().any(|it| worn.contains_key(it));
        slots.contains(slot) && is_for(sim, item, *slot) && is_clear
    };
    if worn.iter().all(fits) {
        sim[who].member.get_or_insert_default().worn = worn;
        sim.refresh(who);
    }
}

/// Where a member would put an item: in an empty slot if there is one.
pub fn best_slot(sim: &Sim, who: usize, item: &Item) -> Option<Slot> {
    let slots = slots_of(sim, who)
        .into_iter()
        .filter(|slot| is_for(sim, item, *slot) && !sim.data().is_spare(*slot));
    let slots = slots.map(|gear| (Slot::WornBy(sim[who].id, gear), Some(gear) != item.worn));
    slots
        .min_by_key(|(slot, is_second)| (piece(sim, *slot).is_some(), *is_second))
        .map(|(slot, _)| slot)
}

/// The slots that must be emptied for an item to be worn in one.
pub fn in_the_way(sim: &Sim, item: &Item, slot: Slot) -> Vec<Slot> {
    let (Some(who), Slot::Worn(gear) | Slot::WornBy(_, gear)) = (wearer(sim, slot), slot) else {
        return Vec::new();
    };
    let worn = sim[who].member.iter().flat_map(|it| &it.worn);
    let clashes = worn.filter(|(other, piece)| {
        **other != gear
            && !sim.data().is_spare(gear)
            && !sim.data().is_spare(**other)
            && (item.covers.contains(other) || sim.data().items[&piece.kind].covers.contains(&gear))
    });
    clashes
        .map(|(other, _)| Slot::WornBy(sim[who].id, *other))
        .collect()
}

/// The item in a slot that the hero can reach now.
pub fn reach(sim: &Sim, slot: Slot) -> Result<&Piece, Refusal> {
    valid(!matches!(slot, Slot::Stash(_)) || is_stash_open(sim))?;
    piece(sim, slot).ok_or(Refusal::Invalid)
}

pub fn is_stash_open(sim: &Sim) -> bool {
    sim.world
        .talk
        .as_ref()
        .is_some_and(|talk| talk.topic == Topic::Stash)
}

fn check_fit(sim: &Sim, piece: &Piece, from: Slot, slot: Slot) -> Verdict {
    let item = &sim.data().items[&piece.kind];
    match slot {
        Slot::Bag(index) => valid(index < sim.world.party.bag.len()),
        Slot::Stash(index) => valid(is_stash_open(sim) && index < sim.rules().stash_slots as usize),
        Slot::Worn(gear) | Slot::WornBy(_, gear) => {
            let who = wearer(sim, slot).ok_or(Refusal::Invalid)?;
            require(
                slots_of(sim, who).contains(&gear) && is_for(sim, item, gear),
                Refusal::DoesNotFit,
            )?;
            require(
                !piece.is_unidentified
                    && Scope::new(sim, who)
                        .with_item(Some(from))
                        .holds(&item.requires),
                Refusal::NotAllowed,
            )
        }
    }
}

pub fn check_move(sim: &Sim, from: Slot, to: Slot) -> Verdict {
    let moved = reach(sim, from)?;
    check_fit(sim, moved, from, to)?;
    let other = piece(sim, to);
    other.map_or(Ok(()), |other| check_fit(sim, other, to, from))?;
    let freed = usize::from(other.is_none() && matches!(from, Slot::Bag(_)));
    let displaced = in_the_way(sim, &sim.data().items[&moved.kind], to).len();
    require(
        displaced <= freed + bag::free_slots(sim).count(),
        Refusal::BagFull,
    )
}

/// Swaps what two slots hold or, if those are alike, stacks them.
pub fn move_item(sim: &mut Sim, from: Slot, to: Slot) {
    let Some(mut moved) = replace(sim, from, None) else {
        return;
    };
    let mut other = replace(sim, to, None);
    let room = other
        .as_ref()
        .filter(|_| wearer(sim, to).is_none())
        .map_or(0, |it| room_on(sim.data(), it, &moved));
    if let Some(stack) = other.as_mut().filter(|_| room > 0) {
        let count = room.min(moved.count);
        (stack.count, moved.count) = (stack.count + count, moved.count - count);
        replace(sim, to, other);
        replace(sim, from, (moved.count > 0).then_some(moved));
    } else {
        if other.is_some() {
            replace(sim, from, other);
        }
        replace(sim, to, Some(moved));
    }
    for slot in [to, from] {
        let item = piece(sim, slot).map(|it| &sim.data().items[&it.kind]);
        for clash in item.map_or(Vec::new(), |item| in_the_way(sim, item, slot)) {
            replace(sim, clash, None)
                .into_iter()
                .for_each(|piece| bag::stow(sim, piece));
        }
    }
    bag::refresh(sim);
    if wearer(sim, from) != wearer(sim, to) {
        sim.cue_at_hero(Cue::Equip);
    }
}

/// Gives a member an item of its own: to wear if it has a free slot for it, and else for the bag.
pub fn outfit(sim: &mut Sim, who: usize, new: Piece) {
    let item = &sim.data().items[&new.kind];
    let is_free =
        |slot: &Slot| piece(sim, *slot).is_none() && in_the_way(sim, item, *slot).is_empty();
    match best_slot(sim, who, item).filter(is_free) {
        Some(slot) => drop(replace(sim, slot, Some(new))),
        None => bag::stow(sim, new),
    }
}

pub fn check_socket(sim: &Sim, gem: Slot, into: Slot) -> Verdict {
    let (stone, gear, items) = (reach(sim, gem)?, reach(sim, into)?, &sim.data().items);
    valid(wearer(sim, gem).is_none() && gem != into)?;
    require(
        items[&stone.kind].inset_in(&items[&gear.kind]).is_some(),
        Refusal::DoesNotFit,
    )?;
    require(
        gear.count == 1 && gear.sockets.contains(&None),
        Refusal::NoSocket,
    )
}

pub fn socket(sim: &mut Sim, gem: Slot, into: Slot) {
    let stone = bag::take_from(sim, gem, 1).map(|it| it.kind);
    let mut gear = replace(sim, into, None);
    if let Some(socket) = gear
        .iter_mut()
        .flat_map(|it| &mut it.sockets)
        .find(|it| it.is_none())
    {
        *socket = stone;
    }
    replace(sim, into, gear);
    bag::refresh(sim);
    sim.cue_at_hero(Cue::Craft);
}
