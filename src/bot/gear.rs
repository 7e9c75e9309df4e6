//! What gear is worth, who should wear it, and where gems go.

use super::items::bag;
use super::needs::Needs;
use crate::content::data::ItemId;
use crate::game::{Command, EntityId, Game, ItemView, Slot};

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

/// The first member for whom an item is better than all that it would take the place of.
fn wearer(game: &Game, item: &ItemView) -> Option<EntityId> {
    item.item.worn?;
    members(game).find(|id| {
        let own = game
            .character(*id)
            .map(|it| it.kind.damage)
            .unwrap_or_default();
        game.worn_instead(*id, item.item).is_some_and(|slots| {
            let old = slots.into_iter().filter_map(|it| game.item(it));
            item.worth(own) > old.map(|it| it.worth(own)).fold(0, i64::saturating_add)
        }) && game.may_use(*id, item)
    })
}

pub(super) fn is_upgrade(game: &Game, item: &ItemView) -> bool {
    wearer(game, item).is_some()
}

/// Puts on a better piece of gear, or else sets a gem.
pub(super) fn dress(game: &Game, needs: &Needs) -> Option<Command> {
    bag(game).find_map(|(slot, item)| {
        // The story does not count what a companion wears, or a gem that is set.
        let is_free = !needs.items.contains_key(item.id);
        let member = wearer(game, &item).filter(|it| is_free || *it == game.hero().id);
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
