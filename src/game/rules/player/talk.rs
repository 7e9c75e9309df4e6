//! Conversations.

use std::sync::Arc;

use crate::content::data::{Character, Choice, Deed, Effects, KindId, Speech, SpeechId};
use crate::game::campaign::Role;
use crate::game::rules::effects;
use crate::game::rules::items::shop;
use crate::game::sim::{Scope, Sim};
use crate::game::state::{Talk, Topic};

/// The hero before a speaker. Its rolls stay the same until the next talk with that kind is over.
fn scope(sim: &Sim, speaker: usize) -> Scope<'_> {
    let is_open = sim
        .world
        .talk
        .as_ref()
        .is_some_and(|talk| talk.with == sim[speaker].id);
    let talks = talks_with(sim, speaker).saturating_sub(is_open.into());
    let talks = talks.wrapping_add(sim.world.story.speeches << 16);
    let mut scope =
        Scope::hero(sim).seeded(u64::from(talks) << 32 | u64::from(sim[speaker].id.0) << 8);
    scope.target = Some(speaker);
    scope
}

/// Counting the talks with the whole kind gives each of a crowd of villagers a new line.
fn talks_with(sim: &Sim, speaker: usize) -> u32 {
    sim.world
        .story
        .times_done(&Deed::Talk((*sim[speaker].kind).into()))
}

/// What a character would open a conversation with now.
pub fn opening_speech(sim: &Sim, speaker: usize) -> Option<(SpeechId, &Speech)> {
    let kind: &Character = &sim[speaker].stats.kind;
    let scope = (!kind.talk.is_empty()).then(|| scope(sim, speaker))?;
    let mut speeches = kind.talk.iter().map(|id| (*id, &sim.data().speeches[id]));
    speeches.find(|(_, speech)| scope.holds(&speech.when))
}

/// The answers on offer.
pub fn choices(sim: &Sim) -> impl Iterator<Item = &Choice> {
    let open = sim.world.talk.as_ref().and_then(|talk| match talk.topic {
        Topic::Speech(id) => Some((
            &sim.data().speeches[&id].choices,
            scope(sim, sim.find(talk.with)?),
        )),
        _ => None,
    });
    open.into_iter()
        .flat_map(|(all, scope)| all.iter().filter(move |choice| scope.holds(&choice.when)))
}

pub fn start(sim: &mut Sim, who: usize) {
    let (kind, at) = (Arc::clone(&sim[who].stats.kind), sim[who].position);
    let is_merchant = !kind.sells.is_empty() || kind.stock.is_some();
    let topic = match opening_speech(sim, who) {
        Some((id, _)) => Some(Topic::Speech(id)),
        // One with no speeches needs no more than wares or recipes to be of use.
        None if is_merchant => Some(Topic::Shop),
        None if !kind.recipes.is_empty() => Some(Topic::Craft(kind.recipes.clone())),
        None => (talks_with(sim, who) as usize)
            .checked_rem(kind.lines.len())
            .map(Topic::Line),
    };
    sim.face(who, sim.hero().position);
    sim.world.talk = topic.clone().map(|topic| Talk {
        with: sim[who].id,
        topic,
    });
    match topic {
        Some(Topic::Speech(id)) => speak(sim, id),
        Some(Topic::Shop) => shop::open(sim),
        _ => {}
    }
    sim.fire_object(sim[who].object, sim.story_cause(sim.hero().id, at));
    if sim[who].is_member() {
        fire_companion(sim, sim[who].kind);
    }
    sim[who]
        .names()
        .for_each(|name| sim.note_deed(Deed::Talk(name), at));
}

/// A companion has left the objects that placed it, which may be in any map.
fn fire_companion(sim: &mut Sim, companion: KindId) {
    let campaign = Arc::clone(&sim.campaign);
    for (ref map, site) in sim.whole_sites() {
        for placement in &site.placements {
            let has_appeared = || {
                let area = sim.world.areas().find(|(id, _)| *id == map);
                area.is_some_and(|(_, area)| area.placed.contains_key(&placement.object))
                    || *map == campaign.manifest.start.map && placement.when.is_none()
            };
            if matches!(placement.role, Role::Npc { kind, .. } if kind == companion)
                && has_appeared()
            {
                sim.fire(*map, placement, sim.hero_cause());
            }
        }
    }
}

fn act(sim: &mut Sim, actions: &Effects) {
    effects::run(sim, actions, sim.hero_cause());
}

fn speak(sim: &mut Sim, id: SpeechId) {
    if let Some(talk) = &mut sim.world.talk {
        talk.topic = Topic::Speech(id);
    }
    act(sim, &sim.data().speeches[&id].actions.clone());
}

pub fn choose(sim: &mut Sim, index: usize) {
    let Some((actions, next)) = choices(sim)
        .nth(index)
        .map(|it| (it.actions.clone(), it.next))
    else {
        return;
    };
    let topic = |sim: &Sim| sim.world.talk.as_ref().map(|it| it.topic.clone());
    let before = topic(sim);
    act(sim, &actions);
    // An answer may have opened a shop, or another speech.
    let is_still_talk = topic(sim) == before;
    match next {
        _ if !is_still_talk => {}
        Some(next) => speak(sim, next),
        None => sim.world.talk = None,
    }
}
