//! Deeds set off triggers, and triggers run actions.

use std::collections::VecDeque;
use std::sync::Arc;

use super::Journey;
use crate::content::data::{
    Action, Condition, Cue, Deed, Flag, ItemCounts, ItemId, MapId, TriggerId,
};
use crate::game::campaign::{Placement, Role};
use crate::game::state::{HERO, Piece};
use crate::game::{Event, Game};
use crate::space::GroundPoint;

/// In one tick, repeating triggers may bring about this many things by setting off each other, and
/// this many by setting off themselves.
const MOST_CHAINED: usize = 20_000;
const MOST_LOOPED: usize = 200;

/// A deed, where it was done, and the repeating triggers that led to it.
type News = ((Deed, GroundPoint), Arc<[TriggerId]>);

/// What is left of those two allowances.
struct Budget {
    chained: usize,
    looped: usize,
}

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

    pub(in crate::game) fn times_done(&self, deed: &Deed) -> u32 {
        self.world
            .story
            .deeds
            .get(&deed.key())
            .copied()
            .unwrap_or(0)
    }

    /// Whether the story has yet to hear of a deed.
    pub(in crate::game) fn has_news(&self) -> bool {
        !self.deeds.is_empty()
    }

    pub(super) fn tell_story(&mut self) {
        let mut budget = Budget {
            chained: MOST_CHAINED,
            looped: MOST_LOOPED,
        };
        let mut queue = VecDeque::new();
        loop {
            queue.extend(
                self.deeds
                    .drain(..)
                    .map(|deed| (deed, Arc::<[TriggerId]>::default())),
            );
            if let Some(((deed, at), causes)) = queue.pop_front() {
                self.hear_of(&deed, at, &causes, &mut budget, &mut queue);
            } else if !self.advance_quests() {
                break;
            }
        }
    }

    fn hear_of(
        &mut self,
        deed: &Deed,
        at: GroundPoint,
        causes: &Arc<[TriggerId]>,
        budget: &mut Budget,
        queue: &mut VecDeque<News>,
    ) {
        let times = self.times_done(deed).saturating_add(1);
        self.world.story.deeds.insert(deed.key(), times);
        let campaign = Arc::clone(&self.campaign);
        for (id, trigger) in &campaign.data.triggers {
            let is_due = trigger.on == *deed
                && times >= campaign.times_needed(deed, trigger.count)
                && self.holds(&trigger.when)
                && (self.world.story.fired.insert(id.clone()) || trigger.repeat);
            if !is_due {
                continue;
            }
            let allowance = match (trigger.repeat && !causes.is_empty(), causes.contains(id)) {
                (false, _) => &mut { usize::MAX },
                (true, false) => &mut budget.chained,
                (true, true) => &mut budget.looped,
            };
            if *allowance == 0 {
                self.report_loop(id);
                continue;
            }
            let before = self.events.len();
            self.act(&trigger.actions, at);
            *allowance = allowance.saturating_sub((self.events.len() - before).max(1));
            let own = (trigger.repeat && !causes.contains(id)).then_some(id);
            let causes: Arc<[_]> = causes.iter().chain(own).cloned().collect();
            queue.extend(self.deeds.drain(..).map(|deed| (deed, Arc::clone(&causes))));
        }
    }

    /// Says, once in a tick, that something was cut short.
    pub(super) fn report_loop(&mut self, id: &str) {
        let event = Event::Loop(id.to_owned());
        if !self.events.iter().rev().take(64).any(|it| *it == event) {
            self.events.push(event);
        }
    }

    /// Runs the actions of the object of this map that placed something.
    pub(super) fn fire_object(&mut self, object: Option<u32>, at: GroundPoint) {
        let site = Arc::clone(&self.site);
        if let Some(placement) = object.and_then(|object| site.placement(object)) {
            self.fire(&self.world.map.clone(), placement, at);
        }
    }

    /// Runs the actions set in Tiled on an object, which is now at a point of `map`. After the
    /// first time, a prop or a person only says its words again.
    pub(super) fn fire(&mut self, map: &MapId, placement: &Placement, at: GroundPoint) {
        let is_first = self.world.area_of(map).fired.insert(placement.object);
        let repeats = matches!(placement.role, Role::Prop | Role::Npc { .. });
        for action in &placement.actions {
            match action {
                Action::Say(_) if repeats => {}
                _ if !is_first => continue,
                Action::Spawn { kind, count, .. } if placement.role == Role::Door => {
                    self.ambush(map, kind, *count, at);
                    continue;
                }
                _ => {}
            }
            self.act(std::slice::from_ref(action), at);
        }
    }

    /// Runs actions that were set off at a point of the current map.
    pub(in crate::game) fn act(&mut self, actions: &[Action], at: GroundPoint) {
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
                    let named = name.as_ref().and_then(|name| self.find_object(name));
                    let (map, at) = named.unwrap_or((self.world.map.clone(), at));
                    self.ambush(&map, kind, *count, at);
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
