//! Everything that gives a character grants.

use std::collections::{BTreeMap, BTreeSet};

use super::Sim;
use crate::content::data::{Data, Grants, ItemId, SetId, Stacking, Status};
use crate::game::command::Slot;
use crate::game::state::{Actor, Applied, Held, Member, Piece};

/// Calls `give` with each of an actor's grants and how it is held, from the most lasting
/// to the most fleeting.
pub(in crate::game) fn each_grant<'a>(
    sim: &'a Sim,
    actor: &'a Actor,
    mut give: impl FnMut(&'a Grants, Held),
) {
    let (data, kind) = (sim.data(), &sim.data().characters[&actor.kind]);
    give(&kind.grants, 1.into());
    if let Some(difficulty) = sim
        .world
        .difficulty
        .and_then(|id| data.difficulties.get(&id))
    {
        give(
            if actor.side.is_ours() {
                &difficulty.party
            } else {
                &difficulty.monsters
            },
            1.into(),
        );
    }
    for elite in actor.traits().filter_map(|id| data.elites.get(&id)) {
        give(&elite.grants, 1.into());
    }
    kind.phases
        .iter()
        .take(actor.phase)
        .for_each(|phase| give(&phase.grants, 1.into()));
    if let Some(member) = &actor.member {
        for attribute in &sim.campaign.manifest.attributes {
            let points = member
                .spent
                .get(&attribute.id)
                .filter(|points| **points > 0);
            points
                .into_iter()
                .for_each(|points| give(&attribute.grants, (*points).into()));
        }
        for id in &kind.talents {
            let (talent, rank) = (&data.talents[id], member.talents.get(id));
            rank.into_iter()
                .for_each(|rank| give(&talent.grants, talent.ranks.min(*rank).into()));
        }
        let mut worn: Vec<_> = member.wielded(data).collect();
        worn.sort_by_key(|(slot, _)| data.slots.get(*slot).map(|it| it.order));
        let worn = (worn.into_iter()).map(|(gear, piece)| (Slot::WornBy(actor.id, *gear), piece));
        let bag = sim.world.party.bag.iter().enumerate();
        let charms = (bag.filter_map(|(index, it)| Some((Slot::Bag(index), it.as_ref()?))))
            .filter(|(_, it)| member.is_leader && data.items[&it.kind].carried);
        for (slot, piece) in worn.chain(charms) {
            let item = Some(slot);
            piece_grants(data, piece)
                .for_each(|(grants, count)| give(grants, Held { count, item }));
        }
        for (set, pieces) in set_pieces(data, member) {
            let earned = data.sets[&set]
                .bonuses
                .iter()
                .filter(|it| it.pieces as usize <= pieces.len());
            earned.for_each(|bonus| give(&bonus.grants, 1.into()));
        }
    }
    // One whose kind an edit has taken away gives nothing until that is undone.
    let consumed = (actor.consumed.iter()).filter(|it| data.items.contains_key(&it.kind));
    (consumed.flat_map(|it| piece_grants(data, it)))
        .for_each(|(grants, count)| give(grants, count.into()));
    standing(data, actor).for_each(|(status, _, stacks)| give(&status.grants, stacks.into()));
}

/// What an item gives: its own grants, its affixes' and its gems'.
pub(in crate::game) fn piece_grants<'a>(
    data: &'a Data,
    piece: &Piece,
) -> impl Iterator<Item = (&'a Grants, u32)> {
    let item = &data.items[&piece.kind];
    let affixes = (piece.affixes.iter())
        .filter_map(|(id, roll)| Some((&data.affixes.get(id)?.grants, *roll)));
    let gems = piece.sockets.iter().flatten();
    let gems = gems.filter_map(move |gem| Some((data.items.get(gem)?.inset_in(item)?, 1)));
    let word = piece
        .runeword(data)
        .map(|it| (&it.grants, it.amount.map_or(1, |it| it.most)));
    // Each charm of a stack counts, but a worn stack, such as a quiver, is one piece of gear.
    [(&item.grants, if item.carried { piece.count } else { 1 })]
        .into_iter()
        .chain(affixes)
        .chain(gems)
        .chain(word)
        .filter(|_| !piece.is_unidentified)
}

/// The different pieces of each set that a member wears, gems included.
pub(in crate::game) fn set_pieces(
    data: &Data,
    member: &Member,
) -> BTreeMap<SetId, BTreeSet<ItemId>> {
    let mut sets = BTreeMap::<_, BTreeSet<_>>::new();
    for (_, piece) in member.wielded(data) {
        for kind in piece.sockets.iter().flatten().chain([&piece.kind]) {
            if let Some(set) = data.items.get(kind).and_then(|item| item.set) {
                sets.entry(set).or_default().insert(*kind);
            }
        }
    }
    sets
}

/// Each status that an actor is under, with the application that leads and the stacks that count.
pub(in crate::game) fn standing<'a>(
    data: &'a Data,
    actor: &'a Actor,
) -> impl Iterator<Item = (&'a Status, &'a Applied, u32)> {
    actor
        .statuses
        .chunk_by(|one, other| one.id == other.id)
        .filter_map(|all| {
            let status = &**data.statuses.get(&all[0].id)?;
            Some(match status.stacking {
                Stacking::Strongest => {
                    let strongest = all.iter().max_by_key(|it| (it.stacks, it.amount))?;
                    (status, strongest, strongest.stacks)
                }
                _ => (status, all.last()?, all.iter().map(|it| it.stacks).sum()),
            })
        })
}
