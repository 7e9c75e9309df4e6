//! Whether a command can be obeyed. Nothing here changes the game.

use super::hero::{Subject, subject};
use super::talk::choices;
use crate::content::data::{Item, ItemId, ResourceId, State};
use crate::game::command::{Aim, Button, Command, Order, Slot};
use crate::game::entity::EntityId;
use crate::game::event::Refusal;
use crate::game::rules::combat::casting;
use crate::game::rules::items::{bag, crafting, gear, shop};
use crate::game::rules::party::{members, orders, talents};
use crate::game::rules::world::travel;
use crate::game::rules::world::zones::exit;
use crate::game::rules::{Verdict, require, valid};
use crate::game::sim::{Scope, Sim};
use crate::game::state::Topic;
use crate::game::units::{CELL, SECOND};

/// A skill that will be ready this soon is kept rather than refused.
const EARLY_CAST: u32 = SECOND as u32 / 5;
/// A town scroll is not needed this near to where it leads.
const TOWN_RADIUS: i32 = 25 * CELL;
/// The most hints remembered, and the most bytes in the id of one.
const HINT_LIMIT: usize = 256;

pub fn check(sim: &Sim, command: &Command) -> Verdict {
    let (party, hero) = (&sim.world.party, sim.hero());
    let member = |id: &EntityId| {
        sim.find(*id)
            .filter(|who| sim[*who].is_member())
            .ok_or(Refusal::Invalid)
    };
    match command {
        Command::EndTalk | Command::Select(_) => Ok(()),
        Command::Group { number, .. } => valid(*number < orders::GROUPS),
        Command::Respawn => valid(!hero.is_alive()),
        Command::NoteHint(hint) => valid(hint.len().max(sim.world.story.hints.len()) <= HINT_LIMIT),
        _ if !hero.is_alive() => Err(Refusal::Dead),
        Command::Walk(_) | Command::Steer(_) | Command::SortBag => Ok(()),
        Command::Interact(id) => valid(subject(sim, *id).is_some() || exit(sim, *id).is_some()),
        Command::AttackAt(_) => casting::check(
            sim,
            sim.hero,
            hero.stats.attack.as_ref().ok_or(Refusal::Invalid)?,
            None,
        ),
        Command::Cast { slot, aim } => check_cast(sim, *slot, *aim),
        Command::UseBelt(index) => check_belt(
            sim,
            *sim.campaign
                .manifest
                .belt
                .get(*index)
                .ok_or(Refusal::Invalid)?,
        ),
        Command::UseQuestItem(index) => {
            let (kind, _) = bag::quest_items(sim).nth(*index).ok_or(Refusal::Invalid)?;
            check_use(sim, &sim.data().items[&kind], None)
        }
        Command::Order { units, order } | Command::Queue { units, order } => {
            check_order(sim, units, *order)
        }
        Command::Choose(index) => valid(choices(sim).nth(*index).is_some()),
        Command::Buy(index) => {
            let offer = shop::offers(sim).and_then(|mut offers| offers.nth(*index));
            let offer = offer.ok_or(Refusal::Invalid)?;
            require(offer.price <= party.gold, Refusal::NoGold)?;
            require(bag::has_room_for(sim, &offer.piece), Refusal::BagFull)
        }
        Command::Sell(slot) => {
            valid(shop::offers(sim).is_some()).and(gear::reach(sim, *slot).map(drop))
        }
        Command::MoveItem { from, to } => gear::check_move(sim, *from, *to),
        Command::UseItem(slot) => match destination(sim, *slot)? {
            Some(to) => gear::check_move(sim, *slot, to),
            None => check_use(
                sim,
                &sim.data().items[&gear::reach(sim, *slot)?.kind],
                Some(*slot),
            ),
        },
        Command::Equip { item, member: id } => {
            let kind = &sim.data().items[&gear::reach(sim, *item)?.kind];
            gear::check_move(
                sim,
                *item,
                gear::best_slot(sim, member(id)?, kind).ok_or(Refusal::DoesNotFit)?,
            )
        }
        Command::DropItem(slot) => gear::reach(sim, *slot).map(drop),
        Command::Socket { gem, into } => gear::check_socket(sim, *gem, *into),
        Command::Craft { recipe, on, with } => crafting::check(sim, *recipe, *on, with),
        Command::Spend(index) => {
            valid(*index < sim.campaign.manifest.attributes.len())?;
            require(
                hero.member.as_ref().is_some_and(|it| it.points > 0),
                Refusal::NoPoints,
            )
        }
        Command::Learn { member: id, talent } => talents::check_learn(sim, member(id)?, *talent),
        Command::Respec(id) => talents::check_respec(sim, member(id)?),
        Command::Bind { button, skill } => {
            valid(!matches!(button, Button::Key(Button::KEYS..)))?;
            valid(skill.is_none_or(|id| hero.stats.skills.iter().any(|it| it.skill.id == id)))
        }
        Command::Control(id) => valid(members::is_playable(sim, member(id)?)),
        Command::Travel(index) => {
            let is_offered = sim
                .world
                .talk
                .as_ref()
                .is_some_and(|it| it.topic == Topic::Waypoints);
            valid(is_offered && travel::waypoints(sim).nth(*index).is_some())
        }
    }
}

/// Where using an item moves it to. With nowhere, it is used up.
pub fn destination(sim: &Sim, slot: Slot) -> Result<Option<Slot>, Refusal> {
    let item = &sim.data().items[&gear::reach(sim, slot)?.kind];
    match slot {
        Slot::Bag(_) if item.worn.is_some() => gear::best_slot(sim, sim.hero, item)
            .ok_or(Refusal::DoesNotFit)
            .map(Some),
        Slot::Bag(_) => Ok(None),
        _ => bag::free_slots(sim)
            .next()
            .ok_or(Refusal::BagFull)
            .map(Some),
    }
}

fn check_cast(sim: &Sim, slot: usize, aim: Aim) -> Verdict {
    let hero = sim.hero();
    let known = hero.stats.skills.get(slot).ok_or(Refusal::Invalid)?;
    let target = match aim {
        Aim::Target(id) => Some(sim.find(id).ok_or(Refusal::Invalid)?),
        Aim::Point(_) => None,
    };
    if super::hero::is_holding(sim, &known.skill) {
        return Ok(());
    }
    require(hero.level >= known.skill.level, Refusal::NotLearned)?;
    let is_ready = casting::wait_for(sim, sim.hero, known) <= EARLY_CAST
        || casting::is_on(sim, sim.hero, &known.skill);
    require(is_ready, Refusal::NotReady)?;
    require(
        ![State::Afraid, State::Charmed]
            .iter()
            .any(|it| hero.stats.is(*it)),
        Refusal::Disabled,
    )?;
    casting::check(sim, sim.hero, known, target)
}

fn check_belt(sim: &Sim, id: ItemId) -> Verdict {
    require(sim.held(id) > 0, Refusal::NoneLeft)?;
    require(
        sim.ticks_until(sim.world.party.belt_ready.get(&id)) == 0,
        Refusal::NotReady,
    )?;
    check_use(sim, &sim.data().items[&id], None)
}

/// Nothing is used up for no gain.
fn check_use(sim: &Sim, item: &Item, slot: Option<Slot>) -> Verdict {
    let effect = item.on_use.as_ref().ok_or(Refusal::Invalid)?;
    require(
        Scope::hero(sim).with_item(slot).holds(&item.requires),
        Refusal::NotAllowed,
    )?;
    let (hero, town) = (sim.hero(), sim.campaign.town());
    let is_in_town = town.map == sim.world.map
        && sim.site.point_of(town.start).distance(hero.position) < TOWN_RADIUS;
    let lacks = |id| matches!(hero.pool(id), (now, full) if now < full);
    let helps = (effect.health > 0 && lacks(ResourceId::Health))
        || (effect.mana > 0 && lacks(ResourceId::Mana))
        || (effect.town && !is_in_town)
        || !effect.actions.is_empty();
    require(helps, Refusal::NotNeeded)
}

fn check_order(sim: &Sim, units: &[EntityId], order: Order) -> Verdict {
    let mut found = units.iter().filter_map(|id| sim.find(*id));
    valid(found.any(|who| sim.takes_orders(&sim[who])))?;
    match order {
        Order::Attack(id) => valid(matches!(subject(sim, id), Some(Subject::Monster(_)))),
        Order::Escort(id) => valid(
            sim.find_living(id)
                .is_some_and(|it| !sim.is_hostile(&sim[it])),
        ),
        _ => Ok(()),
    }
}
