//! What one item is: its rarity, its name and its price.

use crate::content::data::{Data, ItemId, Rarity, Stat};
use crate::game::campaign::Campaign;
use crate::game::sim::{Scope, Sim};
use crate::game::state::Piece;
use crate::game::units::percent;

/// An item as its kind defines it.
pub fn plain(data: &Data, kind: ItemId) -> Piece {
    Piece {
        kind,
        affixes: Vec::new(),
        rarity: None,
        sockets: vec![
            None;
            data.items
                .get(&kind)
                .map_or(0, |it| it.sockets.most.min(MOST_SOCKETS)) as usize
        ],
        count: 1,
        tallies: Default::default(),
        is_unidentified: false,
        sold_for: None,
    }
}

pub const MOST_SOCKETS: u32 = 12;

/// Whether items of a kind are only counted, and take no slot.
pub fn is_counted(campaign: &Campaign, kind: ItemId) -> bool {
    let rarity = campaign.data.items[&kind].rarity;
    campaign.manifest.belt.contains(&kind)
        || campaign
            .data
            .rarities
            .get(&rarity)
            .is_some_and(|it| it.counted)
}

/// How many more of `piece` fit on a stack.
pub fn room_on(data: &Data, stack: &Piece, piece: &Piece) -> u32 {
    let is_alike = (stack.kind, &stack.affixes, &stack.sockets, &stack.tallies)
        == (piece.kind, &piece.affixes, &piece.sockets, &piece.tallies)
        && stack.is_unidentified == piece.is_unidentified;
    u32::from(is_alike) * data.items[&stack.kind].stack.saturating_sub(stack.count)
}

/// What it was rolled as or, failing that, the best rarity that has no more affixes than it.
pub fn rarity_of(data: &Data, piece: &Piece) -> Rarity {
    let by_affixes = || {
        let suits = |least| (1..=piece.affixes.len() as u32).contains(&least);
        let rarities = data
            .rarities
            .iter()
            .filter(|(_, it)| it.affixes.is_some_and(|it| suits(it.least)));
        rarities.max_by_key(|(_, it)| it.order).map(|(id, _)| *id)
    };
    let own = data.items[&piece.kind].rarity;
    let rolled = piece.rarity.filter(|id| data.rarities.contains_key(id));
    rolled
        .or_else(|| by_affixes().filter(|_| own == Rarity::Common))
        .unwrap_or(own)
}

/// Its name, with those of its affixes or with one of its rarity's.
pub fn name_of(campaign: &Campaign, piece: &Piece) -> String {
    let data = &campaign.data;
    let (item, rarity) = (&data.items[&piece.kind], rarity_of(data, piece));
    if piece.is_unidentified {
        return item.name.clone();
    }
    if let Some(word) = piece.runeword(data) {
        return word.name.replace("{}", &item.name);
    }
    let names = &data.rarities[&rarity].names;
    // The piece's own rolls choose its name, so that a save need not hold it.
    let rolls: usize = piece.affixes.iter().map(|(_, roll)| *roll as usize).sum();
    if let Some(index) = rolls
        .checked_rem(names.len())
        .filter(|_| !piece.affixes.is_empty())
    {
        return names[index].replace("{}", &item.name);
    }
    // A name takes one affix before it and one after, however many the item has.
    let (mut name, mut is_named) = (item.name.clone(), [false; 2]);
    for affix in piece
        .affixes
        .iter()
        .filter_map(|(id, _)| data.affixes.get(id))
    {
        let end = usize::from(affix.name.starts_with("{}"));
        if !std::mem::replace(&mut is_named[end], true) {
            name = affix.name.replace("{}", &name);
        }
    }
    name
}

/// What a merchant asks the hero for all of it.
pub fn price_of(sim: &Sim, piece: &Piece) -> u32 {
    percent(
        piece.price(sim.data()),
        Scope::hero(sim).seeded(0).whole(Stat::BuyPrice),
    )
}

/// What a merchant pays the hero for all of it.
pub fn value_of(sim: &Sim, piece: &Piece) -> u32 {
    let usual = percent(piece.price(sim.data()), sim.rules().sell_percent);
    percent(usual, Scope::hero(sim).seeded(0).whole(Stat::SellPrice))
}
