//! Recipes: crafting, gambling, and work on gear.

use std::sync::Arc;

use super::rolling::roll;
use super::{altering, bag, gear};
use crate::content::data::{Cue, Deed, Recipe, RecipeId};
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

pub fn price(sim: &Sim, recipe: &Recipe) -> u32 {
    natural(Scope::hero(sim).seeded(0).value(&recipe.gold))
}

/// The hero, with an item in question.
fn scope_of(sim: &Sim, slot: Slot) -> Scope<'_> {
    Scope::hero(sim).seeded(0).with_item(Some(slot))
}

pub fn check(sim: &Sim, id: RecipeId, on: Option<Slot>) -> Verdict {
    valid(on_offer(sim).contains(&id))?;
    let recipe = &sim.data().recipes[&id];
    require(price(sim, recipe) <= sim.world.party.gold, Refusal::NoGold)?;
    require(bag::has_all(sim, &recipe.takes), Refusal::NoItems)?;
    let Some(work) = &recipe.alters else {
        return valid(on.is_none());
    };
    let slot = on.ok_or(Refusal::DoesNotFit)?;
    let piece = gear::reach(sim, slot)?;
    // What is worked on is not also an ingredient.
    let is_spare = recipe
        .takes
        .0
        .get(&piece.kind)
        .is_none_or(|count| sim.held(piece.kind) > *count);
    require(is_spare, Refusal::NoItems)?;
    let is_gear = sim.data().items[&piece.kind].worn.is_some() && piece.count == 1;
    let has_use = !recipe.effects.is_empty() || altering::would_change(sim, work, piece);
    let suits = is_gear && has_use && altering::accepts(&scope_of(sim, slot), work);
    require(suits, Refusal::DoesNotFit)
}

pub fn craft(sim: &mut Sim, id: RecipeId, on: Option<Slot>) {
    let campaign = Arc::clone(&sim.campaign);
    let recipe = &campaign.data.recipes[&id];
    let subject = on.and_then(|slot| Some((slot, bag::replace(sim, slot, None)?)));
    bag::add_gold(sim, -i64::from(price(sim, recipe)));
    recipe.takes.each().for_each(|kind| bag::take(sim, kind));
    if let (Some(work), Some((slot, piece))) = (&recipe.alters, subject) {
        bag::replace(sim, slot, Some(piece));
        let tallies = altering::tallies(&scope_of(sim, slot), work);
        altering::alter(sim, work, tallies, ItemAt::Slot(slot));
    }
    // What is made may take the place of what was destroyed.
    let item = on.map(ItemAt::Slot).filter(|at| sim.item(*at).is_some());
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
