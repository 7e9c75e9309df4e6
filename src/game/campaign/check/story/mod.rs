//! Follows a game's story from the start, and reports what no player could ever finish.
//!
//! The maps and the data become a [`graph`] of rules, each of which turns facts that a player has
//! gained into more. Nothing is ever lost, and whatever is in doubt is allowed, so the graph can
//! do all that the real rules can. What it cannot do is therefore surely impossible.

mod blame;
mod bounds;
mod data;
mod effects;
mod fact;
mod graph;
mod ground;
mod items;
mod maps;
mod model;
mod powers;
mod rings;
mod spawns;
mod speeches;
mod words;

use crate::content::Faults;
use crate::content::data::Index;
use crate::game::campaign::Campaign;
use model::Model;

/// The campaign must have loaded with no fault.
pub(super) fn check(campaign: &Campaign, index: &Index, faults: &mut Faults) {
    let model = Model::of(campaign, index);
    blame::check(&model, faults);
    speeches::check(&model, faults);
    spawns::check(&model, faults);
}
