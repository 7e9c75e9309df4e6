//! Work on one item, whether a recipe or an effect does it.

use super::bag;
use super::piece::{plain, rarity_of};
use super::rolling::{open_affixes, roll};
use crate::content::data::{Alteration, Data, Gear, Rarity, TallyId, whole};
use crate::game::sim::{Scope, Sim};
use crate::game::state::{ItemAt, Piece};

/// No tally goes further from zero than this.
const MOST_TALLIED: i64 = 1_000_000_000;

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

fn is_rolled(data: &Data, piece: &Piece) -> bool {
    let item = &data.items[&piece.kind];
    item.rarity == Rarity::Common && item.worn.is_some()
}

pub fn would_change(sim: &Sim, work: &Alteration, piece: &Piece) -> bool {
    let (data, has_room) = (sim.data(), piece.affixes.len() < work.add_affix as usize);
    work.destroy
        || !work.tally.is_empty()
        || is_rolled(data, piece)
            && (work.rarity.is_some() || work.reroll && !piece.affixes.is_empty())
        || has_room && open_affixes(data, piece, sim.hero().level).next().is_some()
        || work
            .affix
            .is_some_and(|id| piece.affixes.iter().all(|it| it.0 != id))
        || piece.sockets.len() < work.add_socket as usize
        || work.unsocket && piece.sockets.iter().any(Option::is_some)
}

/// What an alteration adds to each tally.
pub fn tallies(scope: &Scope, work: &Alteration) -> Vec<(TallyId, i64)> {
    let amounts = work.tally.iter();
    amounts
        .map(|(id, it)| (*id, whole(scope.value(it))))
        .collect()
}

pub fn alter(sim: &mut Sim, work: &Alteration, tallies: Vec<(TallyId, i64)>, at: ItemAt) {
    let Some(mut piece) = sim.item(at).cloned() else {
        return;
    };
    let data = sim.data();
    let rarity = (work.rarity.or(work.reroll.then(|| rarity_of(data, &piece))))
        .filter(|id| is_rolled(data, &piece) && data.rarities.contains_key(id));
    let is_gear = data.items[&piece.kind].worn.is_some();
    roll(sim, |roller| {
        rarity
            .into_iter()
            .for_each(|it| roller.reroll(&mut piece, it));
        if is_gear && piece.affixes.len() < work.add_affix as usize {
            roller.add_affix(&mut piece);
        }
        work.affix
            .into_iter()
            .for_each(|id| roller.give_affix(&mut piece, id));
    });
    for (id, change) in tallies {
        let tally = piece.tallies.entry(id).or_default();
        *tally = tally
            .saturating_add(change)
            .clamp(-MOST_TALLIED, MOST_TALLIED);
    }
    let sockets = &mut piece.sockets;
    sockets.extend((is_gear && sockets.len() < work.add_socket as usize).then_some(None));
    let is_freed = |gem: &mut _| work.unsocket && sim.data().items.contains_key(gem);
    let gems: Vec<_> = (sockets.iter_mut().filter_map(|it| it.take_if(is_freed))).collect();
    match work.destroy {
        true => drop(bag::take_at(sim, at, u32::MAX)),
        false => drop(bag::piece_mut(sim, at).map(|it| *it = piece)),
    }
    (gems.into_iter()).for_each(|gem| bag::stow(sim, plain(sim.data(), gem)));
    bag::refresh(sim);
}
