//! What goes on in a tick once the commands are in, one subject to a file.

mod bag;
mod companions;
mod damage;
mod fan;
mod fighting;
mod fixtures;
mod growth;
mod hero;
mod loot;
mod missiles;
mod monsters;
mod motion;
mod places;
mod quests;
mod shop;
mod skills;
mod spawning;
mod story;
mod talk;
mod travel;
mod villagers;

pub(super) use hero::{STRETCH, Subject};
pub(super) use travel::Journey;

use super::{Game, SECOND, Side};

/// A story that sends the party on as it arrives is stopped after this many journeys.
const MOST_HOPS: u32 = 32;

impl Game {
    pub(super) fn advance(&mut self) {
        self.world.tick += 1;
        self.party = self.those(|actor| actor.side.is_party());
        // Whoever is summoned during this loop first acts in the next tick.
        for who in 0..self.world.area.actors.len() {
            if !self.actor(who).is_alive() {
                self.lie_dead(who);
                continue;
            }
            self.recover(who);
            self.carry_on(who);
            match self.actor(who).side {
                Side::Hero => self.guide_hero(),
                _ if self.actor(who).action.is_some() => {}
                Side::Companion => self.guide_companion(who),
                Side::Villager => self.guide_villager(who),
                Side::Monster => self.guide_monster(who),
            }
        }
        self.move_bodies();
        self.fly_missiles();
        self.land_blasts();
        self.gather_underfoot();
        self.cross_borders();
        self.watch_for_peace();
        if self.world.tick.is_multiple_of(SECOND / 2) {
            self.admit_waiting();
        }
        self.finish_tick();
    }

    /// Does what had to wait because it reorders the actors or sets off more of the same.
    pub(super) fn finish_tick(&mut self) {
        self.tell_story();
        self.clear_remains();
        if self.journey.is_none() {
            self.world.hops = 0;
        }
        while let Some(journey) = self.journey.take() {
            self.world.hops += 1;
            if self.world.hops > MOST_HOPS {
                return self.report_loop(&journey.map);
            }
            self.travel(journey);
            self.tell_story();
        }
    }
}
