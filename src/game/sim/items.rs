//! Finds an item by where it is.

use super::Sim;
use crate::game::command::Slot;
use crate::game::state::{Find, ItemAt, Piece};

/// The member of the party who wears what is in a slot.
pub(in crate::game) fn wearer(sim: &Sim, slot: Slot) -> Option<usize> {
    match slot {
        Slot::Worn(_) => Some(sim.hero),
        Slot::WornBy(id, _) => sim.find(id).filter(|who| sim[*who].is_member()),
        Slot::Bag(_) | Slot::Stash(_) => None,
    }
}

pub(in crate::game) fn piece(sim: &Sim, slot: Slot) -> Option<&Piece> {
    match slot {
        Slot::Bag(index) => sim.world.party.bag.get(index)?.as_ref(),
        Slot::Stash(index) => sim.world.party.stash.get(index)?.as_ref(),
        Slot::Worn(gear) | Slot::WornBy(_, gear) => {
            sim[wearer(sim, slot)?].member.as_ref()?.worn.get(&gear)
        }
    }
}

impl Sim {
    pub fn item(&self, at: ItemAt) -> Option<&Piece> {
        match at {
            ItemAt::Slot(slot) => piece(self, slot),
            ItemAt::InUse => self.in_use.as_ref(),
            ItemAt::Ground(id) => match &self.world.area.loot.iter().find(|it| it.id == id)?.find {
                Find::Item(piece) => Some(piece),
                Find::Gold(_) => None,
            },
        }
    }
}
