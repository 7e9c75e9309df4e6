//! The gear that is of use to nobody.

use crate::content::data::Rarity;
use crate::game::rules::items::gear;
use crate::game::{Appraiser, Game, ItemView, Scope, Slot};

impl Game {
    /// The places in the bag that hold junk: everyday gear, with or without affixes, that the story
    /// does not speak of and that is worth no more to any member than what that one wears.
    pub fn junk(&self) -> Vec<Slot> {
        let members: Vec<_> = self.members().filter_map(|id| self.appraiser(id)).collect();
        let is_junk = |item: ItemView| {
            self.is_everyday(&item) && !members.iter().any(|it| self.could_want(it, &item))
        };
        let slots = (0..self.bag_slots()).map(Slot::Bag);
        slots
            .filter(|it| self.item(*it).is_some_and(is_junk))
            .collect()
    }

    fn is_everyday(&self, view: &ItemView) -> bool {
        let item = view.item;
        let is_special = item.rarity != Rarity::Common
            || view.rarity == Rarity::Unique
            || item.set.is_some()
            || item.carried
            || item.on_use.is_some()
            || view.is_unidentified
            || view.sockets.iter().any(Option::is_some)
            || self.sim.campaign.story_items.contains(view.id);
        item.worn.is_some() && !is_special
    }

    fn could_want(&self, appraiser: &Appraiser, view: &ItemView) -> bool {
        let (member, item) = (appraiser.member, view.item);
        let is_better = |gear| {
            let slot = Slot::WornBy(member, gear);
            gear::is_for(&self.sim, item, gear)
                && (self.item(slot).is_none() || appraiser.prefers(view, &[slot]))
        };
        let who = self.sim.find(member);
        who.is_some_and(|who| !Scope::new(&self.sim, who).can_never_use(item))
            && self.slots(member).into_iter().any(is_better)
    }
}
