//! Conversations.

use std::sync::Arc;

use crate::content::data::{Character, Choice, Deed, KindId, Speech, SpeechId};
use crate::game::campaign::Role;
use crate::game::state::{HERO, Talk, Topic};
use crate::game::{Game, Side};
use crate::space::GroundPoint;

impl Game {
    /// What a kind of character would open a conversation with now.
    pub(in crate::game) fn opening_speech<'a>(
        &'a self,
        kind: &'a Character,
    ) -> Option<(&'a SpeechId, &'a Speech)> {
        let mut speeches = kind.talk.iter().map(|id| (id, &self.data().speeches[id]));
        speeches.find(|(_, speech)| self.holds(&speech.when))
    }

    /// The answers on offer.
    pub(in crate::game) fn choices(&self) -> impl Iterator<Item = &Choice> {
        let all = match self.world.talk.as_ref().map(|talk| &talk.topic) {
            Some(Topic::Speech(id)) => &self.data().speeches[id].choices[..],
            _ => &[],
        };
        all.iter().filter(|choice| self.holds(&choice.when))
    }

    pub(super) fn start_talk(&mut self, who: usize) {
        let actor = self.actor(who).clone();
        let kind = &actor.stats.kind;
        // Counting the talks with the whole kind gives each of a crowd of villagers a new line.
        let talks = self.times_done(&Deed::Talk((*actor.kind).into())) as usize;
        let topic = match self.opening_speech(kind) {
            Some((id, _)) => Topic::Speech(id.clone()),
            None if kind.lines.is_empty() => Topic::Shop,
            None => Topic::Line(talks % kind.lines.len()),
        };
        let is_merchant = !kind.sells.is_empty() || kind.stock.is_some();
        self.face(who, self.actor(HERO).position);
        self.world.talk = Some(Talk {
            with: actor.id,
            topic: topic.clone(),
        });
        match topic {
            Topic::Speech(id) => self.speak(id),
            // A merchant with no speeches needs no more than wares to keep a shop.
            _ if is_merchant => self.open_shop(),
            Topic::Shop => self.world.talk = None,
            Topic::Line(_) => {}
        }
        for name in actor.names() {
            (self.deeds).push_back((Deed::Talk(name), actor.position));
        }
        self.fire_object(actor.object, actor.position);
        if actor.side == Side::Companion && actor.summoner.is_none() {
            self.fire_companion(&actor.kind, actor.position);
        }
    }

    /// A companion has left the objects that placed it, which may be in any map.
    fn fire_companion(&mut self, companion: &KindId, at: GroundPoint) {
        let campaign = Arc::clone(&self.campaign);
        for (map, site) in &campaign.sites {
            for placement in &site.placements {
                let has_appeared = || {
                    let area = self.world.areas().find(|(id, _)| *id == map);
                    area.is_some_and(|(_, area)| area.placed.contains_key(&placement.object))
                        || *map == campaign.manifest.start.map && placement.when.is_none()
                };
                if matches!(&placement.role, Role::Npc { kind, .. } if kind == companion)
                    && has_appeared()
                {
                    self.fire(map, placement, at);
                }
            }
        }
    }

    fn speak(&mut self, id: SpeechId) {
        let campaign = Arc::clone(&self.campaign);
        let speech = &campaign.data.speeches[&id];
        if let Some(talk) = &mut self.world.talk {
            talk.topic = Topic::Speech(id);
        }
        self.act(&speech.actions, self.actor(HERO).position);
    }

    pub(in crate::game) fn choose(&mut self, index: usize) {
        let Some(choice) = self.choices().nth(index).cloned() else {
            return;
        };
        self.act(&choice.actions, self.actor(HERO).position);
        let is_shopping = self.offers().is_some();
        match choice.next {
            _ if is_shopping => {}
            Some(next) => self.speak(next),
            None => self.world.talk = None,
        }
    }
}
