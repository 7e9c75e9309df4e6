//! Recipes: crafting, gambling, and work on gear.

use std::sync::Arc;

use super::piece::{plain, rarity_of};
use super::rolling::{open_affixes, roll};
use super::{bag, gear};
use crate::content::data::{Alteration, Cue, Deed, Rarity, Recipe, RecipeId};
use crate::game::command::Slot;
use crate::game::event::{Event, Refusal};
use crate::game::rules::{Verdict, require, valid};
use crate::game::sim::{Scope, Sim};
use crate::game::state::{Find, Piece, Topic};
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

/// Whether an alteration is for a piece of gear, and would change it.
fn alters(sim: &Sim, work: &Alteration, piece: &Piece) -> bool {
    let (data, item) = (sim.data(), &sim.data().items[&piece.kind]);
    let is_rolled = item.rarity == Rarity::Common;
    let has_room = piece.affixes.len() < work.add_affix as usize;
    (item.worn.is_some() && piece.count == 1 && item.is_among(&work.worn))
        && (work.of.is_empty() || work.of.contains(&rarity_of(data, piece)))
        && (work.destroy
            || is_rolled && (work.rarity.is_some() || work.reroll && !piece.affixes.is_empty())
            || has_room && open_affixes(data, piece, sim.hero().level).next().is_some()
            || piece.sockets.len() < work.add_socket as usize
            || work.unsocket && piece.sockets.iter().any(Option::is_some))
}

pub fn check(sim: &Sim, id: RecipeId, on: Option<Slot>) -> Verdict {
    valid(on_offer(sim).contains(&id))?;
    let recipe = &sim.data().recipes[&id];
    require(price(sim, recipe) <= sim.world.party.gold, Refusal::NoGold)?;
    require(bag::has_all(sim, &recipe.takes), Refusal::NoItems)?;
    let Some(work) = &recipe.alters else {
        return valid(on.is_none());
    };
    let piece = gear::reach(sim, on.ok_or(Refusal::DoesNotFit)?)?;
    // What is worked on is not also an ingredient.
    let is_spare = recipe
        .takes
        .0
        .get(&piece.kind)
        .is_none_or(|count| sim.held(piece.kind) > *count);
    require(is_spare, Refusal::NoItems)?;
    require(alters(sim, work, piece), Refusal::DoesNotFit)
}

pub fn craft(sim: &mut Sim, id: RecipeId, on: Option<Slot>) {
    let campaign = Arc::clone(&sim.campaign);
    let recipe = &campaign.data.recipes[&id];
    let subject = on.and_then(|slot| Some((slot, bag::replace(sim, slot, None)?)));
    bag::add_gold(sim, -i64::from(price(sim, recipe)));
    recipe.takes.each().for_each(|kind| bag::take(sim, kind));
    if let (Some(work), Some((slot, piece))) = (&recipe.alters, subject) {
        alter(sim, work, slot, piece);
    }
    let level = sim.hero().level;
    for find in roll(sim, |roller| roller.lines(&recipe.gives, level)) {
        match find {
            Find::Gold(gold) => bag::add_gold(sim, gold.into()),
            Find::Item(piece) => bag::give(sim, piece),
        }
    }
    sim.cue_at_hero(Cue::Craft);
    sim.enqueue(&recipe.effects, sim.hero_cause());
    sim.note_deed(Deed::Craft(id), sim.hero().position);
}

fn alter(sim: &mut Sim, work: &Alteration, slot: Slot, mut piece: Piece) {
    let is_rolled = sim.data().items[&piece.kind].rarity == Rarity::Common;
    let rarity = work
        .rarity
        .or(work.reroll.then(|| rarity_of(sim.data(), &piece)));
    roll(sim, |roller| {
        rarity
            .filter(|_| is_rolled)
            .into_iter()
            .for_each(|rarity| roller.reroll(&mut piece, rarity));
        if piece.affixes.len() < work.add_affix as usize {
            roller.add_affix(&mut piece);
        }
    });
    piece
        .sockets
        .extend((piece.sockets.len() < work.add_socket as usize).then_some(None));
    let is_freed = |gem: &mut _| work.unsocket && sim.data().items.contains_key(gem);
    let gems: Vec<_> = piece
        .sockets
        .iter_mut()
        .filter_map(|it| it.take_if(is_freed))
        .collect();
    match work.destroy {
        true => sim.events.push(Event::Lost(piece.kind)),
        false => drop(bag::replace(sim, slot, Some(piece))),
    }
    gems.into_iter()
        .for_each(|gem| bag::stow(sim, plain(sim.data(), gem)));
    bag::refresh(sim);
}
