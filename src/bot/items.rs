//! Using, keeping, buying and selling items.

use super::gear::Outfitter;
use super::kit;
use super::memory::Memory;
use super::needs::Needs;
use crate::content::data::{Item, ItemId, Use, Verb};
use crate::game::{Command, Game, ItemView, ShopView, Slot};

const POTIONS_WANTED: u32 = 6;
const AMMUNITION_WANTED: u32 = 60;
/// The percentages of health and of another resource below which it drinks.
const LOW_HEALTH: u64 = 40;
const LOW_MANA: u64 = 20;

pub(super) fn bag(game: &Game) -> impl Iterator<Item = (Slot, ItemView<'_>)> {
    let slots = (0..game.bag_slots()).map(Slot::Bag);
    slots.filter_map(|slot| Some((slot, game.item(slot)?)))
}

fn heals(it: &Use) -> bool {
    it.health > 0
        || it
            .actions
            .iter()
            .any(|it| matches!(it.verb, Verb::Heal(_) | Verb::HealParty))
}

fn refills(it: &Use) -> bool {
    it.mana > 0 || it.actions.iter().any(|it| matches!(it.verb, Verb::Gain(_)))
}

pub(super) fn is_potion(item: &Item) -> bool {
    (item.on_use.as_ref()).is_some_and(|it| heals(it) || refills(it))
}

pub(super) fn is_below(part: u32, whole: u32, percent: u64) -> bool {
    u64::from(part) * 100 < u64::from(whole) * percent
}

pub(super) fn changes_bag(command: &Command) -> bool {
    matches!(
        command,
        Command::UseItem(_)
            | Command::UseBelt(_)
            | Command::UseQuestItem(_)
            | Command::DropItem(_)
            | Command::Craft { .. }
    )
}

/// The first item in the belt, the bag or the pouch that passes a test and can be used now, and how to.
fn usable(game: &Game, test: impl Fn(&ItemId, &Use) -> bool) -> Option<(&ItemId, Command)> {
    let belt = (game.belt().enumerate()).map(|(at, it)| (it.id, it.item, Command::UseBelt(at)));
    let bag = bag(game).map(|(slot, it)| (it.id, it.item, Command::UseItem(slot)));
    let pouch = game.pouch().enumerate();
    let pouch = pouch.map(|(at, it)| (it.id, it.item, Command::UseQuestItem(at)));
    belt.chain(bag)
        .chain(pouch)
        .find_map(|(id, item, command)| {
            let is_fit = item.worn.is_none() && test(id, item.on_use.as_ref()?);
            (is_fit && game.check(&command).is_ok()).then_some((id, command))
        })
}

pub(super) fn drink(game: &Game, wants_mana: bool) -> Option<Command> {
    let hero = game.hero();
    let is_hurt = is_below(hero.health, hero.full_health, LOW_HEALTH);
    let is_spent = wants_mana && kit::is_spent(game, LOW_MANA);
    let helps = |_: &_, it: &Use| is_hurt && heals(it) || is_spent && refills(it);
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

/// Whether a skill of the hero's uses an item up.
fn is_ammunition(game: &Game, id: &ItemId) -> bool {
    let mut skills = game
        .attack_of(game.hero().id)
        .into_iter()
        .chain(game.skills());
    skills.any(|it| it.skill.takes.0.contains_key(id))
}

fn is_spare(game: &Game, needs: &Needs, item: &ItemView) -> bool {
    game.carried(item.id) >= needs.items.get(item.id).copied().unwrap_or(0) + item.count
        && !is_ammunition(game, item.id)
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
    let is_counted = game.campaign().data.rarities[&item.rarity].counted
        || game.belt().any(|it| it.id == item.id);
    let stacks =
        || bag(game).any(|(_, it)| it.id == item.id && it.count + item.count <= it.item.stack);
    if is_counted || !is_bag_full(game) || stacks() {
        return Room::Free;
    }
    let outfitter = Outfitter::of(game);
    let is_wanted = needs.items.contains_key(item.id) || outfitter.is_upgrade(item);
    if !is_wanted {
        return Room::None;
    }
    let junk = bag(game).filter(|(_, it)| it.id != item.id);
    let junk = junk.filter(|(_, it)| is_spare(game, needs, it) && !outfitter.is_upgrade(it));
    (junk.min_by_key(|(_, it)| it.value))
        .map_or(Room::None, |(slot, _)| Room::After(Command::DropItem(slot)))
}

/// Drops the cheapest thing in the bag for an item that a goal asks for, even one that the story may
/// ask for too: a marker will lead back to it. Each kind goes only once between two pieces of news.
pub(super) fn force_room(game: &Game, memory: &mut Memory, item: &ItemView) -> Option<Command> {
    let others = bag(game).filter(|(_, it)| it.id != item.id && !memory.dropped.contains(it.id));
    let (slot, cheapest) = others.min_by_key(|(_, it)| it.value)?;
    memory.dropped.insert(*cheapest.id);
    Some(Command::DropItem(slot))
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
    let (is_full, outfitter) = (is_bag_full(game), Outfitter::of(game));
    let is_junk = |it: &ItemView| {
        (is_full || it.item.on_use.is_none() && !it.item.carried && it.item.gem.is_empty())
            && is_spare(game, needs, it)
            && !outfitter.is_upgrade(it)
    };
    let (slot, _) = bag(game).find(|(_, item)| is_junk(item))?;
    Some(Command::Sell(slot))
}

/// Something to buy with so much gold: better gear, health potions or ammunition.
pub(super) fn purchase(game: &Game, shop: &ShopView, gold: u32) -> Option<Command> {
    let outfitter = Outfitter::of(game);
    let is_wanted = |it: &ItemView| {
        let is_cure = it.item.on_use.as_ref().is_some_and(heals);
        outfitter.is_upgrade(it)
            || is_cure && game.carried(it.id) < POTIONS_WANTED
            || is_ammunition(game, it.id) && game.carried(it.id) < AMMUNITION_WANTED
    };
    let wares = shop.wares.iter().enumerate();
    let wanted = wares.filter(|(_, it)| !it.buy_back && it.price <= gold && is_wanted(&it.item));
    let mut commands = wanted.map(|(index, _)| Command::Buy(index));
    commands.find(|it| game.check(it).is_ok())
}
