//! Deeds set off triggers, and triggers run actions.

use std::sync::Arc;

use super::Journey;
use crate::content::data::{Action, Condition, Cue, Deed, Flag, ItemCounts, ItemId};
use crate::game::campaign::Role;
use crate::game::state::{HERO, Piece};
use crate::game::{Event, Game};
use crate::space::GroundPoint;

/// Triggers that set each other off for ever are cut short after this many deeds in one tick.
const MOST_DEEDS: usize = 10_000;

pub(super) fn each(items: &ItemCounts) -> impl Iterator<Item = &ItemId> {
    let counts = items.0.iter();
    counts.flat_map(|(kind, count)| std::iter::repeat_n(kind, *count as usize))
}

impl Game {
    pub(in crate::game) fn holds(&self, condition: &Condition) -> bool {
        let is_set = |flag: &Flag| self.is_set(flag);
        condition.flags.iter().all(is_set)
            && !condition.not.iter().any(is_set)
            && (condition.has.0.iter()).all(|(kind, count)| self.held(kind) >= *count)
            && self.world.hero.gold >= condition.gold
            && self.actor(HERO).level >= condition.level
    }

    pub(super) fn times_done(&self, deed: &Deed) -> u32 {
        self.world
            .story
            .deeds
            .get(&deed.key())
            .copied()
            .unwrap_or(0)
    }

    pub(super) fn tell_story(&mut self) {
        for _ in 0..MOST_DEEDS {
            if let Some((deed, at)) = self.deeds.pop_front() {
                self.hear_of(&deed, at);
            } else if !self.advance_quests() {
                break;
            }
        }
        self.deeds.clear();
    }

    fn hear_of(&mut self, deed: &Deed, at: GroundPoint) {
        let times = self.times_done(deed).saturating_add(1);
        self.world.story.deeds.insert(deed.key(), times);
        let campaign = Arc::clone(&self.campaign);
        for (id, trigger) in &campaign.data.triggers {
            if trigger.on == *deed
                && times >= campaign.times_needed(deed, trigger.count)
                && self.holds(&trigger.when)
                && (trigger.repeat || self.world.story.fired.insert(id.clone()))
            {
                self.act(&trigger.actions, at);
            }
        }
    }

    /// Runs the actions set on a map object in Tiled. After the first time, a prop or a person
    /// only says its words again.
    pub(super) fn fire_object(&mut self, object: Option<u32>, at: GroundPoint) {
        let site = Arc::clone(&self.site);
        let placement = object.and_then(|object| site.placement(object));
        let Some(placement) = placement.filter(|it| !it.actions.is_empty()) else {
            return;
        };
        if self.world.area.fired.insert(placement.object) {
            self.act(&placement.actions, at);
        } else if let (Role::Prop | Role::Npc { .. }, words @ Action::Say(_)) =
            (&placement.role, &placement.actions[0])
        {
            self.act(std::slice::from_ref(words), at);
        }
    }

    /// Runs actions that were set off at a point of the current map.
    pub(super) fn act(&mut self, actions: &[Action], at: GroundPoint) {
        for action in actions {
            match action {
                Action::Set(flag) => {
                    if self.world.story.flags.insert(flag.clone()) {
                        self.deeds.push_back((Deed::Flag(flag.clone()), at));
                        self.populate();
                    }
                }
                Action::Clear(flag) => drop(self.world.story.flags.remove(flag)),
                Action::Give(items) => each(items).for_each(|kind| self.give(Piece::plain(kind))),
                Action::Take(items) => each(items).for_each(|kind| self.take(kind)),
                Action::Gold(change) => self.add_gold((*change).into()),
                Action::Experience(amount) => self.gain_experience(*amount),
                Action::Drop(table) => self.drop_table(table, self.site.level, at),
                Action::Spawn {
                    kind,
                    count,
                    at: name,
                } => {
                    let named = name.as_ref().and_then(|name| self.site.point_named(name));
                    self.ambush(kind, *count, named.unwrap_or(at));
                }
                Action::Open(name) => self.open_doors(name),
                Action::Say(text) => self.events.push(Event::Message(text.clone())),
                Action::Show(flourish) => self.show(flourish, at, Default::default()),
                Action::Heal => {
                    self.restore_party();
                    self.cue_at_hero(Cue::Heal);
                }
                Action::Shop => self.open_shop(),
                Action::Travel(place) => self.journey = Some(Journey::to(&self.campaign, place)),
                Action::Win(words) => {
                    self.world.story.won = true;
                    self.events.push(Event::Won(words.clone()));
                    self.cue_at_hero(Cue::Victory);
                }
            }
        }
    }
}
