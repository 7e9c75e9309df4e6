//! Work on one item, whether a recipe or an effect does it.

use super::bag;
use super::piece::{is_counted, plain, rarity_of};
use super::rolling::{Roller, roll};
use crate::content::data::{Alteration, Data, Gear, ItemId, Rarity, TallyId, whole};
use crate::game::campaign::Campaign;
use crate::game::sim::{Scope, Sim};
use crate::game::state::{ItemAt, Piece};
use crate::game::units::counted;

/// Work that leaves an item as it is in this many trials is taken to do nothing.
const TRIALS: usize = 32;

/// Whether an item is for one of some slots and of one of some rarities, as far as any are given.
pub fn is_among(data: &Data, piece: &Piece, worn: &[Gear], of: &[Rarity]) -> bool {
    (worn.is_empty() || data.items[&piece.kind].is_among(worn))
        && (of.is_empty() || of.contains(&rarity_of(data, piece)))
}

/// Whether an alteration is for the item in question.
pub fn accepts(scope: &Scope, work: &Alteration) -> bool {
    let piece = scope.item.and_then(|at| scope.sim.item(at));
    piece.is_some_and(|it| is_among(scope.sim.data(), it, &work.worn, &work.of))
        && scope.holds(&work.when)
}

/// Whether work could change an item. It leaves the game's dice as they are.
pub fn would_change(sim: &Sim, work: &Alteration, piece: &Piece) -> bool {
    let mut roller = Roller::new(sim, 0);
    let differs = |_| worked(&sim.campaign, &mut roller, work, piece).0 != *piece;
    work.destroy || work.duplicate || !work.tally.is_empty() || (0..TRIALS).any(differs)
}

/// What an alteration adds to each tally.
pub fn tallies(scope: &Scope, work: &Alteration) -> Vec<(TallyId, i64)> {
    let amounts = work.tally.iter();
    amounts
        .map(|(id, it)| (*id, whole(scope.value(it))))
        .collect()
}

/// Whether an item can turn into another kind and stay where it is.
fn can_become(campaign: &Campaign, piece: &Piece, kind: ItemId) -> bool {
    let old = &campaign.data.items[&piece.kind];
    campaign.data.items.get(&kind).is_some_and(|new| {
        (new.worn, &new.covers) == (old.worn, &old.covers)
            && piece.count <= new.stack
            && !is_counted(campaign, kind)
    })
}

/// What some work makes of an item, its tallies aside, and the gems that it frees.
fn worked(
    campaign: &Campaign,
    roller: &mut Roller,
    work: &Alteration,
    old: &Piece,
) -> (Piece, Vec<ItemId>) {
    let (data, mut piece) = (&campaign.data, old.clone());
    piece.kind = work
        .kind
        .filter(|it| can_become(campaign, old, *it))
        .unwrap_or(old.kind);
    piece.is_unidentified &= !work.identify;
    let item = &data.items[&piece.kind];
    let is_gear = item.worn.is_some();
    let rarity = (work.rarity.or(work.reroll.then(|| rarity_of(data, &piece))))
        .filter(|id| is_gear && item.rarity == Rarity::Common && data.rarities.contains_key(id));
    match rarity {
        Some(_) if work.keep_affixes => piece.rarity = rarity,
        Some(rarity) => roller.reroll(&mut piece, rarity),
        None => {}
    }
    if work.remove_affix {
        roller.remove_affix(&mut piece);
    }
    if work.revalue {
        let affixes = std::mem::take(&mut piece.affixes);
        affixes
            .into_iter()
            .for_each(|(id, _)| roller.give_affix(&mut piece, id));
    }
    if is_gear && piece.affixes.len() < work.add_affix as usize {
        roller.add_affix(&mut piece);
    }
    work.affix
        .into_iter()
        .for_each(|id| roller.give_affix(&mut piece, id));
    let sockets = &mut piece.sockets;
    sockets.extend((is_gear && sockets.len() < work.add_socket as usize).then_some(None));
    let is_freed = |gem: &mut _| work.unsocket && data.items.contains_key(gem);
    let gems = (sockets.iter_mut().filter_map(|it| it.take_if(is_freed))).collect();
    (piece, gems)
}

/// Gives the item's place, unless it is no more. Something else may then have taken that place.
pub fn alter(
    sim: &mut Sim,
    work: &Alteration,
    tallies: &[(TallyId, i64)],
    at: ItemAt,
) -> Option<ItemAt> {
    let (old, campaign) = (sim.item(at)?.clone(), std::sync::Arc::clone(&sim.campaign));
    let (mut piece, gems) = roll(sim, |roller| worked(&campaign, roller, work, &old));
    // Formulas read tallies afresh, so those change no grant.
    let changes_grants = piece != old;
    for (id, change) in tallies {
        let tally = piece.tallies.entry(*id).or_default();
        *tally = counted(tally.saturating_add(*change));
    }
    let copy = work.duplicate.then(|| Piece {
        count: 1,
        sockets: vec![None; piece.sockets.len()],
        ..piece.clone()
    });
    match work.destroy {
        true => drop(bag::take_at(sim, at, u32::MAX)),
        false => bag::set(sim, at, Some(piece)),
    }
    let gems = gems.into_iter().map(|gem| plain(&campaign.data, gem));
    gems.chain(copy).for_each(|it| bag::stow(sim, it));
    if changes_grants {
        bag::refresh(sim);
    }
    (!work.destroy).then_some(at)
}
