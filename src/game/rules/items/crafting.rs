//! Recipes: crafting, gambling, and work on gear.

use std::sync::Arc;

use super::rolling::roll;
use super::{altering, bag, gear};
use crate::content::data::{Cue, Deed, ItemId, Picks, Recipe, RecipeId};
use crate::game::command::Slot;
use crate::game::event::Refusal;
use crate::game::rules::{Verdict, require, valid};
use crate::game::sim::{Scope, Sim};
use crate::game::state::{Find, ItemAt, Topic};
use crate::game::units::natural;

/// The recipes that can be made here: those on offer or, with none, those that need no place.
pub fn on_offer(sim: &Sim) -> Vec<RecipeId> {
    let recipes = &sim.data().recipes;
    let mut ids = match sim.world.talk.as_ref().map(|talk| &talk.topic) {
        Some(Topic::Craft(ids)) => ids.clone(),
        _ => recipes
            .iter()
            .filter(|(_, it)| it.anywhere)
            .map(|(id, _)| *id)
            .collect(),
    };
    ids.retain(|id| {
        recipes
            .get(id)
            .is_some_and(|it| Scope::hero(sim).seeded(0).holds(&it.when))
    });
    ids
}

/// What a recipe costs, which may depend on the gear that it alters.
pub fn price(sim: &Sim, recipe: &Recipe, on: Option<Slot>) -> u32 {
    natural(scope_of(sim, on).value(&recipe.gold))
}

/// The hero, with an item in question.
fn scope_of(sim: &Sim, slot: Option<Slot>) -> Scope<'_> {
    Scope::hero(sim).seeded(0).with_item(slot)
}

/// Whether the item in a slot is one that can be picked.
pub fn can_pick(sim: &Sim, picks: &Picks, slot: Slot) -> bool {
    let piece = bag::piece(sim, slot).filter(|_| matches!(slot, Slot::Bag(_)));
    piece.is_some_and(|it| {
        (picks.kinds.is_empty() || picks.kinds.contains(&it.kind))
            && altering::is_among(sim.data(), it, &picks.worn, &picks.of)
    }) && scope_of(sim, Some(slot)).holds(&picks.when)
}

/// What is taken from each picked slot, and how many, if those are just what a recipe asks for.
fn picked(sim: &Sim, recipe: &Recipe, slots: &[Slot]) -> Option<Vec<(Slot, ItemId, u32)>> {
    let (mut left, mut taken) = (
        recipe.picks.as_ref().map_or(0, |it| it.count),
        Vec::<(_, _, _)>::new(),
    );
    for &slot in slots {
        let (picks, piece) = (recipe.picks.as_ref()?, bag::piece(sim, slot)?);
        let clashes = |it: &(Slot, ItemId, u32)| it.0 == slot || picks.alike && it.1 != piece.kind;
        if left == 0 || !can_pick(sim, picks, slot) || taken.iter().any(clashes) {
            return None;
        }
        taken.push((slot, piece.kind, piece.count.min(left)));
        left -= piece.count.min(left);
    }
    (left == 0).then_some(taken)
}

/// The first items in the bag that a recipe could use, if there are enough.
pub fn first_picks(sim: &Sim, recipe: &Recipe, on: Option<Slot>) -> Option<Vec<Slot>> {
    let Some(picks) = &recipe.picks else {
        return Some(Vec::new());
    };
    let slots = (0..sim.world.party.bag.len()).map(Slot::Bag);
    let open: Vec<_> = slots
        .filter(|it| Some(*it) != on && can_pick(sim, picks, *it))
        .collect();
    let kind = |slot| {
        bag::piece(sim, slot)
            .map(|it| it.kind)
            .filter(|_| picks.alike)
    };
    open.iter().find_map(|first| {
        let like = open.iter().copied().filter(|it| kind(*it) == kind(*first));
        let mut choices =
            (1..=picks.count as usize).map(|count| like.clone().take(count).collect::<Vec<_>>());
        choices.find(|it| picked(sim, recipe, it).is_some())
    })
}

pub fn check(sim: &Sim, id: RecipeId, on: Option<Slot>, with: &[Slot]) -> Verdict {
    valid(on_offer(sim).contains(&id))?;
    let recipe = &sim.data().recipes[&id];
    require(
        price(sim, recipe, on) <= sim.world.party.gold,
        Refusal::NoGold,
    )?;
    require(bag::has_all(sim, &recipe.takes), Refusal::NoItems)?;
    require(first_picks(sim, recipe, None).is_some(), Refusal::NoItems)?;
    let mut used = picked(sim, recipe, with).ok_or(Refusal::DoesNotFit)?;
    valid(recipe.alters.is_some() || on.is_none())?;
    if let Some(work) = &recipe.alters {
        let slot = on
            .filter(|it| !with.contains(it))
            .ok_or(Refusal::DoesNotFit)?;
        let piece = gear::reach(sim, slot)?;
        let item = &sim.data().items[&piece.kind];
        let is_gear = (item.worn.is_some() || item.carried) && piece.count == 1;
        let has_use = !recipe.effects.is_empty() || altering::would_change(sim, work, piece);
        let suits = is_gear && has_use && altering::accepts(&scope_of(sim, on), work);
        require(suits, Refusal::DoesNotFit)?;
        used.push((slot, piece.kind, 1));
    }
    // What is picked or worked on is not also one of the items that it takes.
    let is_spare = |(kind, count): (&ItemId, &u32)| {
        let own = used.iter().filter(|it| it.1 == *kind);
        sim.held(*kind) >= count + own.map(|it| it.2).sum::<u32>()
    };
    require(recipe.takes.0.iter().all(is_spare), Refusal::NoItems)
}

pub fn craft(sim: &mut Sim, id: RecipeId, on: Option<Slot>, with: &[Slot]) {
    let campaign = Arc::clone(&sim.campaign);
    let recipe = &campaign.data.recipes[&id];
    let used = picked(sim, recipe, with).unwrap_or_default();
    bag::add_gold(sim, -i64::from(price(sim, recipe, on)));
    (used.into_iter()).for_each(|(slot, _, count)| drop(bag::take_from(sim, slot, count)));
    let subject = on.and_then(|slot| Some((slot, bag::replace(sim, slot, None)?)));
    recipe.takes.each().for_each(|kind| bag::take(sim, kind));
    let item = recipe
        .alters
        .as_ref()
        .zip(subject)
        .and_then(|(work, (slot, piece))| {
            bag::replace(sim, slot, Some(piece));
            bag::refresh(sim);
            let tallies = altering::tallies(&scope_of(sim, on), work);
            altering::alter(sim, work, &tallies, ItemAt::Slot(slot))
        });
    let level = sim.hero().level;
    for find in roll(sim, |roller| roller.lines(&recipe.gives, level)) {
        match find {
            Find::Gold(gold) => bag::add_gold(sim, gold.into()),
            Find::Item(piece) => bag::give(sim, piece),
        }
    }
    sim.cue_at_hero(Cue::Craft);
    sim.enqueue_for(item, &recipe.effects, sim.hero_cause());
    sim.note_deed(Deed::Craft(id), sim.hero().position);
}
