//! Joining and leaving the party, and taking control of a member.

use std::sync::Arc;

use super::growth::add_points;
use crate::content::data::FactionId;
use crate::game::command::Order;
use crate::game::event::Event;
use crate::game::rules::items::{gear, piece};
use crate::game::sim::Sim;
use crate::game::state::{Actor, Duty, Side};

/// Makes an actor whose side is the party's a member, with its points and what it brings.
pub fn enrol(sim: &mut Sim, who: usize) {
    if sim[who].member.is_none() {
        sim[who].member = Some(Box::default());
        let levels = sim[who].level.saturating_sub(1);
        add_points(sim, who, levels * sim.rules().points_per_level);
        outfit(sim, who);
    }
}

/// Gives a member its kind's own items.
pub fn outfit(sim: &mut Sim, who: usize) {
    let kind = Arc::clone(&sim[who].stats.kind);
    for item in kind.items.each() {
        gear::outfit(sim, who, piece::plain(sim.data(), item));
    }
    sim.refit(who);
}

/// The side of one whose faction is the party's. What a soldier summons is a soldier too.
pub fn side_in_party(sim: &Sim, actor: &Actor) -> Side {
    let master = actor.summoner.and_then(|id| sim.find(id));
    let is_soldier = sim.data().characters[&actor.kind].soldier
        || master.is_some_and(|it| sim[it].side == Side::Soldier);
    match is_soldier && actor.member.is_none() {
        true => Side::Soldier,
        false => Side::Companion,
    }
}

/// Puts an actor on its [side in the party](side_in_party). A summoned soldier stays by its master.
pub fn enlist(actor: &mut Actor, side: Side) {
    actor.side = side;
    let master = actor.summoner.filter(|_| side == Side::Soldier);
    actor.duties = Vec::from_iter(master.map(|id| Duty::plain(Order::Escort(id), actor.position)));
}

/// Changes an actor's faction. The one who began the game never leaves the party.
pub fn join(sim: &mut Sim, who: usize, faction: FactionId) {
    let is_fixed = who == sim.hero || sim[who].member.as_ref().is_some_and(|it| it.is_leader);
    if is_fixed || sim[who].faction == faction || !sim.data().factions.contains_key(&faction) {
        return;
    }
    let level = sim.hero().level;
    let side = side_in_party(sim, &sim[who]);
    let actor = &mut sim[who];
    actor.calm();
    (actor.faction, actor.home, actor.errand) = (faction, actor.position, None);
    if faction == FactionId::Party {
        enlist(actor, side);
        if side == Side::Companion {
            (actor.level, actor.object) = (level, None);
        }
    } else if actor.side.is_ours() {
        actor.side = Side::Villager;
    }
    sim.refit(who);
    if sim[who].is_member() {
        enrol(sim, who);
    }
    for servant in sim.servants(who).collect::<Vec<_>>() {
        join(sim, servant, faction);
    }
}

/// Whether the player could take an actor over.
pub fn is_playable(sim: &Sim, who: usize) -> bool {
    who != sim.hero && sim[who].is_heroic() && sim[who].is_alive()
}

pub fn control(sim: &mut Sim, who: usize) {
    let old = std::mem::replace(&mut sim.hero, who);
    (sim.world.party.intent, sim.world.party.cast, sim.world.talk) = (None, None, None);
    for (who, side) in [(old, Side::Companion), (who, Side::Hero)] {
        let action = sim[who].action;
        sim[who].calm();
        (sim[who].side, sim[who].action) = (side, action);
        sim.refresh(who);
    }
    // An exit underfoot leads nowhere until the new hero has stepped off it.
    sim.stand_in_exits();
    sim.events.push(Event::Played(sim[who].id));
}
