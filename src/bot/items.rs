//! All that the bot knows of items and stats.

use super::memory::Memory;
use super::needs::Needs;
use crate::content::data::{Gear, Item, ItemId, Rarity, Stat, Use};
use crate::game::{Command, Game, ItemView, ShopView, Slot};

const POTIONS_WANTED: u32 = 6;
/// The percentages of health and of mana below which it drinks.
const LOW_HEALTH: u64 = 40;
const LOW_MANA: u64 = 20;

fn bag(game: &Game) -> impl Iterator<Item = (Slot, ItemView<'_>)> {
    let slots = (0..game.bag_slots()).map(Slot::Bag);
    slots.filter_map(|slot| Some((slot, game.item(slot)?)))
}

/// The kinds of all that is in the bag or worn, sorted.
pub(super) fn gear(game: &Game) -> Vec<ItemId> {
    let worn = Gear::ALL
        .into_iter()
        .filter_map(|it| game.item(Slot::Worn(it)));
    let all = bag(game).map(|(_, item)| item).chain(worn);
    let mut kinds: Vec<_> = all.map(|it| *it.id).collect();
    kinds.sort();
    kinds
}

pub(super) fn is_potion(item: &Item) -> bool {
    (item.on_use.as_ref()).is_some_and(|it| it.health > 0 || it.mana > 0)
}

pub(super) fn is_below(part: u32, whole: u32, percent: u64) -> bool {
    u64::from(part) * 100 < u64::from(whole) * percent
}

pub(super) fn changes_bag(command: &Command) -> bool {
    matches!(
        command,
        Command::UseItem(_) | Command::UseBelt(_) | Command::DropItem(_)
    )
}

/// The first item in the belt or the bag that passes a test and can be used now, and how to.
fn usable(game: &Game, test: impl Fn(&ItemId, &Use) -> bool) -> Option<(&ItemId, Command)> {
    let belt = (game.belt().enumerate()).map(|(at, it)| (it.id, it.item, Command::UseBelt(at)));
    let bag = bag(game).map(|(slot, it)| (it.id, it.item, Command::UseItem(slot)));
    belt.chain(bag).find_map(|(id, item, command)| {
        let is_fit = item.worn.is_none() && test(id, item.on_use.as_ref()?);
        (is_fit && game.check(&command).is_ok()).then_some((id, command))
    })
}

pub(super) fn drink(game: &Game, wants_mana: bool) -> Option<Command> {
    let hero = game.hero();
    let is_hurt = is_below(hero.health, hero.full_health, LOW_HEALTH);
    let is_spent = wants_mana && is_below(hero.mana, hero.full_mana, LOW_MANA);
    let helps = |_: &_, it: &Use| is_hurt && it.health > 0 || is_spent && it.mana > 0;
    let potion = (is_hurt || is_spent).then(|| usable(game, helps))?;
    potion.map(|(_, command)| command)
}

/// Reads a scroll to town, but only once between two pieces of news.
pub(super) fn go_to_town(game: &Game, memory: &mut Memory) -> Option<Command> {
    use_once(game, memory, |it| it.town)
}

/// Uses an item that runs actions.
pub(super) fn experiment(game: &Game, memory: &mut Memory) -> Option<Command> {
    use_once(game, memory, |it| !it.actions.is_empty())
}

fn use_once(game: &Game, memory: &mut Memory, test: fn(&Use) -> bool) -> Option<Command> {
    let (id, command) = usable(game, |id, it| test(it) && !memory.used.contains(id))?;
    memory.used.insert(*id);
    Some(command)
}

pub(super) fn dress(game: &Game) -> Option<Command> {
    let (slot, _) = bag(game).find(|(_, item)| is_upgrade(game, item))?;
    Some(Command::UseItem(slot))
}

fn worth(item: &ItemView) -> i64 {
    let weight = |stat: &Stat| if *stat == Stat::Damage { 10 } else { 1 };
    let bonuses = item.bonus.iter();
    let bonus: i64 = bonuses
        .map(|(stat, it)| weight(stat) * i64::from(*it))
        .sum();
    let blow = item.item.damage.unwrap_or_default();
    bonus + 5 * (i64::from(blow.least) + i64::from(blow.most))
}

fn is_upgrade(game: &Game, item: &ItemView) -> bool {
    let is_better = |gear| match game.item(Slot::Worn(gear)) {
        Some(worn) => worth(item) > worth(&worn),
        // A weapon takes the place of the hero's own blow, which may be the better.
        None => {
            let own = game.character(game.hero().id).map(|it| it.kind.damage.most);
            worth(item) > 0 && item.item.damage.is_none_or(|it| Some(it.most) >= own)
        }
    };
    item.item.worn.is_some_and(is_better)
}

fn is_spare(game: &Game, needs: &Needs, item: &ItemView) -> bool {
    game.carried(item.id) > needs.items.get(item.id).copied().unwrap_or(0)
}

/// How an item on the ground can be taken.
pub(super) enum Room {
    Free,
    After(Command),
    None,
}

pub(super) fn is_bag_full(game: &Game) -> bool {
    (0..game.bag_slots()).all(|it| game.item(Slot::Bag(it)).is_some())
}

pub(super) fn room_for(game: &Game, needs: &Needs, item: &ItemView) -> Room {
    let is_counted = item.rarity == Rarity::Quest || game.belt().any(|it| it.id == item.id);
    if is_counted || !is_bag_full(game) {
        return Room::Free;
    }
    let is_wanted = needs.items.contains_key(item.id) || is_upgrade(game, item);
    let junk = bag(game).filter(|(_, it)| is_wanted && it.id != item.id);
    let junk = junk.filter(|(_, it)| is_spare(game, needs, it) && !is_upgrade(game, it));
    (junk.min_by_key(|(_, it)| it.value))
        .map_or(Room::None, |(slot, _)| Room::After(Command::DropItem(slot)))
}

/// The gold to keep for the story: its dearest toll, and the goods that it has yet to be shown.
pub(super) fn savings(game: &Game, needs: &Needs, memory: &Memory) -> u32 {
    let data = &game.campaign().data;
    let costs = needs.items.iter().map(|(item, count)| {
        let missing = count.saturating_sub(memory.most_had(item));
        data.items[item].price.saturating_mul(missing)
    });
    costs.fold(needs.gold, u32::saturating_add)
}

pub(super) fn sale(game: &Game, needs: &Needs) -> Option<Command> {
    let is_full = is_bag_full(game);
    let is_junk = |it: &ItemView| {
        (is_full || it.item.on_use.is_none()) && is_spare(game, needs, it) && !is_upgrade(game, it)
    };
    let (slot, _) = bag(game).find(|(_, item)| is_junk(item))?;
    Some(Command::Sell(slot))
}

/// Something to buy with so much gold: better gear, or health potions.
pub(super) fn purchase(game: &Game, shop: &ShopView, gold: u32) -> Option<Command> {
    let is_wanted = |it: &ItemView| {
        let heals = it.item.on_use.as_ref().is_some_and(|it| it.health > 0);
        is_upgrade(game, it) || heals && game.carried(it.id) < POTIONS_WANTED
    };
    let wares = shop.wares.iter().enumerate();
    let wanted = wares.filter(|(_, it)| !it.buy_back && it.price <= gold && is_wanted(&it.item));
    let mut commands = wanted.map(|(index, _)| Command::Buy(index));
    commands.find(|it| game.check(it).is_ok())
}
