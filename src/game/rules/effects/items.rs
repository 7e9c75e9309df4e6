//! The verbs that work on the item in question.

use super::Context;
use crate::content::data::{Alteration, Destination, EachItem, Store};
use crate::game::command::Slot;
use crate::game::rules::items::piece::is_counted;
use crate::game::rules::items::{altering, bag, ground};
use crate::game::state::{Find, ItemAt, Loot, Piece};

/// A character has the grants of no more consumed items than this. The oldest give way.
const MOST_CONSUMED: usize = 100;

impl Context<'_> {
    pub(super) fn each_item(&mut self, each: &EachItem) {
        let (outer, mut left) = (self.item, each.most.unwrap_or(u32::MAX));
        for at in self.places(each.within) {
            self.item = Some(at);
            let suits = self.sim.item(at).is_some_and(|piece| {
                (each.kinds.is_empty() || each.kinds.contains(&piece.kind))
                    && altering::is_among(self.sim.data(), piece, &each.worn, &each.of)
            });
            if left > 0 && suits && self.scope().holds(&each.when) {
                left -= 1;
                self.run(&each.effects);
            }
        }
        self.item = outer;
    }

    fn places(&self, store: Store) -> Vec<ItemAt> {
        let (sim, party, at) = (&*self.sim, &self.sim.world.party, self.cause.at);
        let slots: Vec<_> = match store {
            Store::Bag => (0..party.bag.len()).map(Slot::Bag).collect(),
            Store::Stash => (0..party.stash.len()).map(Slot::Stash).collect(),
            Store::Worn => {
                let wearer = self.victim().map(|who| &sim[who]);
                let gear = wearer.and_then(|it| Some((it.id, it.member.as_ref()?.worn.keys())));
                let slots = gear.map(|(id, gear)| gear.map(move |it| Slot::WornBy(id, *it)));
                slots.into_iter().flatten().collect()
            }
            Store::Ground(radius) => {
                // Quest items cannot be lost.
                let is_near = |loot: &&Loot| {
                    matches!(&loot.find, Find::Item(it) if !is_counted(&sim.campaign, it.kind))
                        && loot.position.distance(at) <= radius.steps()
                        && sim.in_sight(at, loot.position)
                };
                let mut near: Vec<_> = sim.world.area.loot.iter().filter(is_near).collect();
                near.sort_by_key(|it| it.position.distance(at));
                return near.iter().map(|it| ItemAt::Ground(it.id)).collect();
            }
        };
        let places = slots.into_iter().map(ItemAt::Slot);
        places.filter(|at| sim.item(*at).is_some()).collect()
    }

    pub(super) fn alter(&mut self, work: &Alteration) {
        let (item, scope) = (self.item, self.scope());
        if let Some(at) = item.filter(|_| altering::accepts(&scope, work)) {
            let tallies = altering::tallies(&scope, work);
            self.item = altering::alter(self.sim, work, &tallies, at);
        }
    }

    pub(super) fn consume(&mut self, who: usize) {
        let piece = self.item.and_then(|at| bag::take_at(self.sim, at, 1));
        self.item.take_if(|at| self.sim.item(*at).is_none());
        self.endow(who, piece);
    }

    pub(super) fn lend(&mut self, who: usize) {
        let piece = self.item.and_then(|at| self.sim.item(at)).cloned();
        self.endow(who, piece.map(|it| Piece { count: 1, ..it }));
    }

    fn endow(&mut self, who: usize, piece: Option<Piece>) {
        if let Some(piece) = piece {
            let consumed = &mut self.sim[who].consumed;
            consumed.drain(..consumed.len().saturating_sub(MOST_CONSUMED - 1));
            consumed.push(piece);
            self.sim.refresh(who);
        }
    }

    pub(super) fn put(&mut self, place: Destination) {
        self.item
            .take_if(|at| ground::put(self.sim, *at, place, self.cause.at));
    }
}
