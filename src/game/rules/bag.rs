//! The hero's belongings. Nothing here destroys an item, except by using it up.

use std::sync::Arc;

use crate::content::data::{Cue, Deed, Item, ItemId, Rarity};
use crate::game::state::{Find, HERO, Piece};
use crate::game::stats::percent;
use crate::game::{Event, Game, Slot};

impl Game {
    pub(in crate::game) fn kind_of(&self, piece: &Piece) -> &Item {
        &self.data().items[&piece.kind]
    }

    /// Whether items of a kind are only counted, and take no slot.
    pub(in crate::game) fn is_counted(&self, kind: &ItemId) -> bool {
        self.campaign.manifest.belt.contains(kind)
            || self.data().items[kind].rarity == Rarity::Quest
    }

    pub(in crate::game) fn has_room_for(&self, piece: &Piece) -> bool {
        self.is_counted(&piece.kind) || self.world.hero.free_slot().is_some()
    }

    /// The slots that hold a kind of item, the bag's first.
    fn slots_with(&self, kind: &ItemId) -> impl Iterator<Item = Slot> {
        let hero = &self.world.hero;
        let worn = hero.worn.keys().map(|gear| Slot::Worn(*gear));
        let slots = (0..hero.bag.len()).map(Slot::Bag).chain(worn);
        slots.filter(move |slot| hero.piece(*slot).is_some_and(|piece| piece.kind == *kind))
    }

    /// How many of a kind the hero has.
    pub(in crate::game) fn held(&self, kind: &ItemId) -> u32 {
        let counted = self.world.hero.pouch.get(kind).copied();
        counted.unwrap_or_else(|| self.slots_with(kind).count() as u32)
    }

    pub(super) fn add_gold(&mut self, change: i64) {
        let before = i64::from(self.world.hero.gold);
        let after = (before + change).clamp(0, u32::MAX.into());
        if after != before {
            self.world.hero.gold = after as u32;
            self.events.push(Event::Gold(after - before));
            self.cue_at_hero(Cue::Gold);
        }
    }

    /// Puts an item in the pouch or the bag or, if that is full, at the hero's feet.
    pub(in crate::game) fn stow(&mut self, piece: Piece) {
        let (kind, name) = (piece.kind.clone(), self.describe(&piece).name);
        if self.is_counted(&kind) {
            let count = self.world.hero.pouch.entry(kind.clone()).or_default();
            *count = count.saturating_add(1);
        } else if let Some(slot) = self.world.hero.free_slot() {
            self.world.hero.replace(slot, Some(piece));
        } else {
            self.throw(Find::Item(piece), self.actor(HERO).position)
                .discarded = true;
            return;
        }
        self.events.push(Event::Gained { item: kind, name });
    }

    /// Hands the hero an item that is new to the world.
    pub(super) fn give(&mut self, piece: Piece) {
        let deed = Deed::PickUp(piece.kind.clone());
        self.deeds.push_back((deed, self.actor(HERO).position));
        self.stow(piece);
    }

    /// Takes one item of a kind from the hero, if there is one.
    pub(super) fn take(&mut self, kind: &ItemId) {
        let slot = self.slots_with(kind).next();
        let pouch = &mut self.world.hero.pouch;
        if let Some(count) = pouch.remove(kind) {
            pouch.extend((count > 1).then(|| (kind.clone(), count - 1)));
            self.events.push(Event::Lost(kind.clone()));
        } else if let Some(slot) = slot {
            self.take_from(slot);
        }
    }

    pub(super) fn take_from(&mut self, slot: Slot) -> Option<Piece> {
        let piece = self.world.hero.replace(slot, None)?;
        self.events.push(Event::Lost(piece.kind.clone()));
        self.refresh(HERO);
        Some(piece)
    }

    pub(in crate::game) fn swap(&mut self, from: Slot, to: Slot) {
        let hero = &mut self.world.hero;
        let moved = hero.replace(from, None);
        if let Some(other) = hero.replace(to, moved) {
            hero.replace(from, Some(other));
        }
        if matches!(from, Slot::Worn(_)) != matches!(to, Slot::Worn(_)) {
            self.refresh(HERO);
            self.cue_at_hero(Cue::Equip);
        }
    }

    pub(in crate::game) fn use_item(&mut self, slot: Slot) {
        let hero = &self.world.hero;
        let destination = match slot {
            Slot::Worn(_) => hero.free_slot(),
            Slot::Bag(_) => (hero.piece(slot).and_then(|it| self.kind_of(it).worn)).map(Slot::Worn),
        };
        if let Some(destination) = destination {
            self.swap(slot, destination);
        } else if let Some(piece) = self.take_from(slot) {
            self.consume(&piece.kind);
        }
    }

    pub(in crate::game) fn discard(&mut self, slot: Slot) {
        if let Some(piece) = self.take_from(slot) {
            self.throw(Find::Item(piece), self.actor(HERO).position)
                .discarded = true;
            self.cue_at_hero(Cue::Drop);
        }
    }

    pub(in crate::game) fn use_belt(&mut self, index: usize) {
        let kind = self.campaign.manifest.belt[index].clone();
        let ready = self.world.tick + u64::from(self.rules().belt_cooldown.ticks());
        self.world.hero.belt_ready.insert(kind.clone(), ready);
        self.take(&kind);
        self.consume(&kind);
    }

    fn consume(&mut self, kind: &ItemId) {
        let campaign = Arc::clone(&self.campaign);
        let Some(effect) = &campaign.data.items[kind].on_use else {
            return;
        };
        let hero = self.hero();
        self.heal(HERO, percent(hero.full_health, effect.health));
        self.world.hero.mana =
            (hero.mana + percent(hero.full_mana, effect.mana)).min(hero.full_mana);
        if effect.town {
            self.flee_to_town(hero.position);
        } else {
            self.cue_at_hero(Cue::Potion);
        }
        self.act(&effect.actions, hero.position);
    }
}
