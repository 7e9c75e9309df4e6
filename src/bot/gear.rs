//! Who should wear what, and where gems go.

use super::items::bag;
use super::needs::Needs;
use crate::content::data::ItemId;
use crate::game::{Appraiser, Command, EntityId, Game, ItemView, Slot};

/// Every place where a member of the party can wear something, the hero's first.
fn worn_slots(game: &Game) -> impl Iterator<Item = Slot> {
    members(game).flat_map(|id| {
        game.slots(id)
            .into_iter()
            .map(move |it| Slot::WornBy(id, it))
    })
}

fn members(game: &Game) -> impl Iterator<Item = EntityId> {
    let hero = game.hero().id;
    [hero]
        .into_iter()
        .chain(game.members().filter(move |it| *it != hero))
}

/// The kinds of all that is in the bag or worn by any member, sorted.
pub(super) fn kinds(game: &Game) -> Vec<ItemId> {
    let worn = worn_slots(game).filter_map(|it| game.item(it));
    let mut kinds: Vec<_> = bag(game)
        .map(|(_, item)| item)
        .chain(worn)
        .map(|it| *it.id)
        .collect();
    kinds.sort();
    kinds
}

/// The party's judges of gear, the hero's first.
pub(super) struct Outfitter<'a>(&'a Game, Vec<Appraiser<'a>>);

impl<'a> Outfitter<'a> {
    pub fn of(game: &'a Game) -> Self {
        Self(
            game,
            members(game).filter_map(|it| game.appraiser(it)).collect(),
        )
    }

    /// The first member for whom an item is better than all that it would take the place of.
    fn wearer(&self, item: &ItemView) -> Option<EntityId> {
        item.item.worn?;
        let wearer = self.1.iter().find(|it| {
            let old = self.0.worn_instead(it.member, item.item);
            old.is_some_and(|old| self.0.may_use(it.member, item) && it.prefers(item, &old))
        });
        wearer.map(|it| it.member)
    }

    pub fn is_upgrade(&self, item: &ItemView) -> bool {
        self.wearer(item).is_some()
    }
}

/// Puts on a better piece of gear, or else sets a gem.
pub(super) fn dress(game: &Game, needs: &Needs) -> Option<Command> {
    let outfitter = Outfitter::of(game);
    bag(game).find_map(|(slot, item)| {
        // The story does not count what a companion wears, or a gem that is set.
        let is_free = !needs.items.contains_key(item.id);
        let member = outfitter
            .wearer(&item)
            .filter(|it| is_free || *it == game.hero().id);
        let gear = (is_free && !item.item.gem.is_empty()).then(|| worn_slots(game));
        let settings = gear
            .into_iter()
            .flatten()
            .map(|into| Command::Socket { gem: slot, into });
        let equip = member.map(|member| Command::Equip { item: slot, member });
        equip
            .into_iter()
            .chain(settings)
            .find(|it| game.check(it).is_ok())
    })
}
