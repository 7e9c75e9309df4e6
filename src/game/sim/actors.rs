//! Finding the actors of the area, and adding them to it.

use super::{Chores, Sim};
use crate::game::entity::EntityId;
use crate::game::state::{Actor, Side};

impl Sim {
    /// The index of an actor of this area.
    pub fn find(&self, id: EntityId) -> Option<usize> {
        self.indices.get(&id).map(|who| *who as usize)
    }

    pub fn find_living(&self, id: EntityId) -> Option<usize> {
        self.find(id).filter(|who| self[*who].is_alive())
    }

    /// The indices of the actors that pass a test.
    pub fn those(&self, test: impl Fn(&Actor) -> bool) -> Vec<usize> {
        (0..self.actors().len())
            .filter(|who| test(&self[*who]))
            .collect()
    }

    /// The living creatures that an actor has summoned, oldest first.
    pub fn servants(&self, who: usize) -> impl Iterator<Item = usize> {
        self[who]
            .servants
            .iter()
            .filter_map(|id| self.find_living(*id))
    }

    /// Adds an actor to the area, and gives its index.
    pub fn push(&mut self, actor: Actor) -> usize {
        let who = self.actors().len();
        self.indices.insert(actor.id, who as u32);
        if let Some(object) = actor.object {
            self.packs.entry(object).or_default().push(who);
        }
        self.world.area.actors.push(actor);
        who
    }

    /// Takes back the actor that was pushed last.
    pub fn pop(&mut self) -> Option<Actor> {
        let who = self.actors().len().checked_sub(1)?;
        self.note_change(who, false);
        let actor = self.world.area.actors.swap_remove(who);
        self.indices.remove(&actor.id);
        (actor.object).and_then(|object| self.packs.get_mut(&object)?.pop());
        Some(actor)
    }

    /// The living that a map object has placed.
    pub fn pack(&self, object: Option<u32>) -> impl Iterator<Item = usize> {
        let placed = object
            .and_then(|it| self.packs.get(&it))
            .into_iter()
            .flatten();
        (placed.copied()).filter(move |who| self[*who].object == object && self[*who].is_alive())
    }

    /// Finds everyone again, after actors have been removed or reordered.
    pub fn reindex(&mut self) {
        let actors = &mut *self.world.area.actors;
        self.indices.clear();
        self.indices
            .extend((0..).zip(&*actors).map(|(who, actor)| (actor.id, who)));
        self.hero = actors
            .iter()
            .position(|it| it.side == Side::Hero)
            .unwrap_or(0);
        actors.iter_mut().for_each(|actor| actor.servants.clear());
        self.packs.clear();
        self.bodies.owners.clear();
        for who in 0..actors.len() {
            if let Some(object) = actors[who].object {
                self.packs.entry(object).or_default().push(who);
            }
            let body = actors[who]
                .body
                .map(|id| ((actors[who].is_airborne, id), who as u32));
            self.bodies.owners.extend(body);
            if let Some(master) = actors[who].summoner.and_then(|id| self.indices.get(&id)) {
                let id = actors[who].id;
                actors[*master as usize].servants.push(id);
            }
        }
        self.chores = Chores {
            gone: self.chores.gone,
            ..Chores::ALL
        };
        self.note_everyone();
    }
}
