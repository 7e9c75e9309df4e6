//! The gear that is of use to nobody.

use crate::content::data::{Condition, Rarity, Test};
use crate::game::rules::items::gear;
use crate::game::{Appraiser, Game, ItemView, Slot};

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

    /// A level or a stat that is too low may rise, so only a class rules an item out.
    fn could_want(&self, appraiser: &Appraiser, view: &ItemView) -> bool {
        let (member, item) = (appraiser.member, view.item);
        let is_better = |gear| {
            let slot = Slot::WornBy(member, gear);
            gear::is_for(&self.sim, item, gear)
                && (self.item(slot).is_none() || appraiser.prefers(view, &[slot]))
        };
        fn bars(test: &Test, is_own: &dyn Fn(&Test) -> bool) -> bool {
            match test {
                Test::Class(_) | Test::Tag(_) => !is_own(test),
                Test::Any(ways) => (ways.iter()).all(|it| it.0.iter().any(|it| bars(it, is_own))),
                _ => false,
            }
        }
        let is_own = |test: &Test| self.holds(member, &Condition(vec![test.clone()]));
        !item.requires.0.iter().any(|it| bars(it, &is_own))
            && self.slots(member).into_iter().any(is_better)
    }
}
