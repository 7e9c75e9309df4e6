//! The one queue in which everything that a rule sets off waits its turn.

use std::sync::Arc;

use super::Sim;
use crate::content::data::{DamageTypeId, Deed, Effects, MapId};
use crate::game::campaign::Placement;
use crate::game::entity::EntityId;
use crate::game::event::Event;
use crate::game::state::{Cause, ItemAt};
use crate::space::GroundPoint;

/// Procs and repeating triggers set each other off to this depth at most.
const MOST_DEPTH: u8 = 100;
/// A chain this long is most likely a loop.
const DEEP: u8 = 8;
/// The work in a tick, counted in jobs and events, of what is set off by a proc or a repeating
/// trigger: for anything, beside so much for each actor; and for deep chains.
const MOST_WORK: [usize; 2] = [20_000, 200];
const WORK_PER_ACTOR: usize = 16;

pub(in crate::game) enum Job {
    /// With the item in question, if there is one.
    Effects(Effects, Cause, Option<ItemAt>),
    /// The story hears of a deed.
    Deed(Deed, Cause),
    /// The cause's target dies, unless what came before has healed it.
    Fall(Cause, Option<DamageTypeId>),
    /// A fight may be won, unless what came before has brought in more enemies.
    Lull(Cause),
}

impl Sim {
    pub fn enqueue(&mut self, effects: &Effects, cause: Cause) {
        self.enqueue_for(None, effects, cause);
    }

    pub fn enqueue_for(&mut self, item: Option<ItemAt>, effects: &Effects, cause: Cause) {
        if !effects.is_empty() {
            self.queue
                .push_back(Job::Effects(effects.clone(), cause, item));
        }
    }

    /// The story's cause for something that befalls a character at a place.
    pub fn story_cause(&self, target: EntityId, at: GroundPoint) -> Cause {
        Cause {
            depth: self.depth,
            ..Cause::story(target, at)
        }
    }

    /// The same, for the hero where the hero stands.
    pub fn hero_cause(&self) -> Cause {
        self.story_cause(self.hero().id, self.hero().position)
    }

    /// The cause of something that an actor does to itself where it stands.
    pub fn cause_of(&self, who: usize) -> Cause {
        let actor = &self[who];
        Cause {
            source: Some(actor.id),
            team: actor.stats.team,
            ..self.story_cause(actor.id, actor.position)
        }
    }

    /// Tells the story of a deed that the hero did at a place.
    pub fn note_deed(&mut self, deed: Deed, at: GroundPoint) {
        let cause = self.story_cause(self.hero().id, at);
        self.queue.push_back(Job::Deed(deed, cause));
    }

    /// Sets off the properties of the object of this map that placed something.
    pub fn fire_object(&mut self, object: Option<u32>, cause: Cause) {
        let site = Arc::clone(&self.site);
        if let Some(placement) = object.and_then(|object| site.placement(object)) {
            self.fire(self.world.map, placement, cause);
        }
    }

    /// Sets off the properties of an object of any map.
    pub fn fire(&mut self, map: MapId, placement: &Placement, cause: Cause) {
        let is_first = self.world.area_of(&map).fired.insert(placement.object);
        self.enqueue(
            if is_first {
                &placement.actions
            } else {
                &placement.repeated
            },
            cause,
        );
    }

    /// The depth of one more link in a chain, if this tick can afford it. If not, `id` is reported.
    pub fn deepen(&mut self, depth: u8, id: &str) -> Option<u8> {
        let is_affordable = match depth {
            0 => true,
            1..DEEP => self.spent[0] < MOST_WORK[0] + WORK_PER_ACTOR * self.actors().len(),
            _ => depth < MOST_DEPTH && self.spent[1] < MOST_WORK[1],
        };
        if !is_affordable {
            self.report_loop(id);
        }
        is_affordable.then(|| depth + 1)
    }

    /// Counts work that was done at a depth.
    pub fn spend(&mut self, depth: u8, work: usize) {
        if depth > 1 {
            self.spent[usize::from(depth > DEEP)] += work;
        }
    }

    /// Whether even work that has been queued must be dropped, because this tick has had too much.
    pub fn is_overspent(&self, depth: u8) -> bool {
        let allowed = 2 * (MOST_WORK[0] + WORK_PER_ACTOR * self.actors().len());
        depth > 1 && self.spent[0] + self.spent[1] > allowed
    }

    /// Says, once in a tick, that something was cut short.
    pub fn report_loop(&mut self, id: &str) {
        let is_it = |event: &Event| matches!(event, Event::Loop(known) if known == id);
        if !self.events.iter().rev().take(64).any(is_it) {
            self.events.push(Event::Loop(id.to_owned()));
        }
    }
}
