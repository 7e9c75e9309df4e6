//! Experience, levels and attributes. The whole party has one level.

use crate::content::data::{Cue, Moment};
use crate::game::event::Event;
use crate::game::sim::Sim;

/// The experience that the party's level needs, unless it is the top one.
pub fn experience_needed(sim: &Sim) -> Option<u32> {
    let index = sim.hero().level.checked_sub(1)?;
    sim.rules().levels.get(index as usize).copied()
}

/// No level is ever lost.
pub fn change_experience(sim: &mut Sim, change: i64) {
    let (experience, size) = (
        &mut sim.world.party.experience,
        change.unsigned_abs() as u32,
    );
    match change < 0 {
        true => *experience = experience.saturating_sub(size),
        false => gain_experience(sim, size),
    }
}

pub fn gain_experience(sim: &mut Sim, amount: u32) {
    if amount > 0 {
        sim.events.push(Event::Experience(amount));
    }
    sim.world.party.experience = sim.world.party.experience.saturating_add(amount);
    while let Some(needed) = experience_needed(sim)
        && needed <= sim.world.party.experience
    {
        sim.world.party.experience -= needed;
        let level = sim.hero().level + 1;
        for who in sim.those(|actor| actor.side.is_party()) {
            sim[who].level = level;
            add_points(sim, who, sim.rules().points_per_level);
            sim.refresh(who);
        }
        sim.restore_party();
        sim.events.push(Event::LevelUp(level));
        sim.cue_at_hero(Cue::LevelUp);
        sim.set_off_party(Moment::LevelUp);
    }
}

/// Only those who can be played have attributes.
pub fn add_points(sim: &mut Sim, who: usize, points: u32) {
    if sim[who].is_heroic() {
        let member = sim[who].member.get_or_insert_default();
        member.points = member.points.saturating_add(points);
    }
}

/// Spends one of the hero's points on an attribute.
pub fn spend(sim: &mut Sim, index: usize) {
    let (attribute, who) = (sim.campaign.manifest.attributes[index].id, sim.hero);
    let member = sim[who].member.get_or_insert_default();
    *member.spent.entry(attribute).or_default() += 1;
    member.points -= 1;
    sim.refit(who);
}
