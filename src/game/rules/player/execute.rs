//! Carries out a command that has passed its check.

use super::check::destination;
use super::{hero, talk};
use crate::content::data::{Cue, ItemId, Moment};
use crate::game::command::{Aim, Command, Slot};
use crate::game::rules::items::{bag, crafting, gear, shop};
use crate::game::rules::party::{bar, growth, members, orders, talents};
use crate::game::rules::world::{travel, zones};
use crate::game::sim::Sim;
use crate::game::state::Intent;
use crate::game::state::ItemAt;
use crate::game::units::CELL;

pub fn execute(sim: &mut Sim, command: &Command) -> Option<()> {
    match *command {
        Command::Walk(point) => hero::intend(sim, Intent::Walk(sim.near_map(point))),
        Command::Steer(way) => hero::intend(sim, Intent::Steer(way.with_length(CELL))),
        Command::Interact(id) if let Some(exit) = zones::exit(sim, id) => {
            // One who has arrived on the stairs enters them afresh.
            let (entry, at) = ((exit.object, sim.hero().id), exit.at);
            sim.world.area.inside.remove(&entry);
            hero::intend(sim, Intent::Walk(at));
        }
        Command::Interact(id) => {
            // A button still held from the click must not start the talk again.
            if sim.world.talk.as_ref().is_none_or(|talk| talk.with != id) {
                hero::intend(sim, Intent::Interact(id));
            }
        }
        Command::AttackAt(point) => hero::intend(sim, Intent::AttackAt(sim.near_map(point))),
        Command::Cast {
            slot,
            aim: Aim::Point(point),
        } => hero::press(sim, slot, Aim::Point(sim.near_map(point))),
        Command::Cast { slot, aim } => hero::press(sim, slot, aim),
        Command::UseBelt(index) => {
            let kind = sim.campaign.manifest.belt[index];
            let ready = sim.now() + u64::from(sim.rules().belt_cooldown.ticks());
            sim.world.party.belt_ready.insert(kind, ready);
            consume(sim, kind, None);
        }
        Command::UseQuestItem(index) => {
            let (kind, _) = bag::quest_items(sim).nth(index)?;
            consume(sim, kind, None);
        }
        Command::Order { ref units, order } => orders::give(sim, units, order, false),
        Command::Queue { ref units, order } => orders::give(sim, units, order, true),
        Command::Select(ref units) => sim.world.party.selection = orders::roll_call(sim, units),
        Command::Group { number, ref units } => {
            let units = orders::roll_call(sim, units);
            sim.world.party.groups.insert(number, units);
        }
        Command::Choose(index) => talk::choose(sim, index),
        Command::EndTalk => sim.world.talk = None,
        Command::Buy(index) => shop::buy(sim, index),
        Command::Sell(slot) => shop::sell(sim, slot),
        Command::MoveItem { from, to } => gear::move_item(sim, from, to),
        Command::UseItem(slot) => match destination(sim, slot).ok()? {
            Some(to) => gear::move_item(sim, slot, to),
            None => consume(sim, bag::piece(sim, slot)?.kind, Some(slot)),
        },
        Command::Equip { item, member } => {
            let kind = &sim.data().items[&bag::piece(sim, item)?.kind];
            gear::move_item(sim, item, gear::best_slot(sim, sim.find(member)?, kind)?);
        }
        Command::SortBag => bag::sort(sim),
        Command::DropItem(slot) => bag::discard(sim, slot),
        Command::Socket { gem, into } => gear::socket(sim, gem, into),
        Command::Craft {
            recipe,
            on,
            ref with,
        } => crafting::craft(sim, recipe, on, with),
        Command::Spend(index) => growth::spend(sim, index),
        Command::Learn { member, talent } => talents::learn(sim, sim.find(member)?, talent),
        Command::Respec(member) => {
            bag::add_gold(sim, -i64::from(sim.rules().respec_price?));
            talents::respec(sim, sim.find(member)?);
        }
        Command::Bind { button, skill } => {
            bar::bind(&mut sim.world.area.actors[sim.hero], button, skill)
        }
        Command::Control(member) => members::control(sim, sim.find(member)?),
        Command::Travel(index) => travel::go_to_waypoint(sim, index),
        Command::Respawn => travel::respawn(sim),
        Command::NoteHint(ref hint) => _ = sim.world.story.hints.insert(hint.clone()),
    }
    Some(())
}

/// Uses an item from a slot, or else from the pouch.
fn consume(sim: &mut Sim, kind: ItemId, slot: Option<Slot>) {
    let Some(effect) = sim.data().items[&kind].on_use.clone() else {
        return;
    };
    let item = match slot {
        _ if effect.lasting => slot.map(ItemAt::Slot),
        Some(slot) => {
            sim.in_use = bag::take_from(sim, slot, 1);
            Some(ItemAt::InUse)
        }
        None => {
            bag::take(sim, kind);
            None
        }
    };
    let (record, is_potion) = (
        &mut sim.world.party.record,
        effect.health > 0 || effect.mana > 0,
    );
    record.potions = record.potions.saturating_add(is_potion.into());
    if !effect.town {
        sim.cue_at_hero(Cue::Potion);
    }
    sim.enqueue_for(item, &effect.effects(), sim.cause_of(sim.hero));
    sim.set_off(sim.hero, Moment::UseItem, None);
}
