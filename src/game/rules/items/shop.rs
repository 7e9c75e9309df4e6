//! Buying and selling.

use std::sync::Arc;

use super::bag;
use super::piece::{plain, price_of, value_of};
use super::rolling::roll;
use crate::content::data::{Deed, KindId};
use crate::game::command::Slot;
use crate::game::sim::Sim;
use crate::game::state::{Find, Piece, Topic};

/// At least this many of the things that the hero has sold can be bought back, or else a bagful.
const BUY_BACK_SLOTS: usize = 12;

/// Something for sale.
pub struct Offer {
    pub piece: Piece,
    pub price: u32,
    shelf: Shelf,
}

#[derive(Clone, Copy)]
enum Shelf {
    Endless,
    Stock(usize),
    Bought(usize),
}

impl Offer {
    pub fn is_buy_back(&self) -> bool {
        matches!(self.shelf, Shelf::Bought(_))
    }
}

/// The kind of the merchant whose shop is open.
fn merchant(sim: &Sim) -> Option<KindId> {
    let talk = sim
        .world
        .talk
        .as_ref()
        .filter(|it| it.topic == Topic::Shop)?;
    Some(sim[sim.find(talk.with)?].kind)
}

/// What the open shop has.
pub fn offers(sim: &Sim) -> Option<impl Iterator<Item = Offer>> {
    let (merchant, data) = (merchant(sim)?, sim.data());
    let shop = sim.world.shops.get(&merchant)?;
    let sells = data.characters[&merchant].sells.iter();
    let endless = sells.map(|kind| (Shelf::Endless, plain(data, *kind)));
    let stock = (0..).map(Shelf::Stock).zip(shop.stock.iter().cloned());
    let bought = (0..).map(Shelf::Bought).zip(shop.bought.iter().cloned());
    let wares = endless
        .chain(stock)
        .chain(bought)
        .filter(|(_, piece)| data.items.contains_key(&piece.kind));
    Some(wares.map(|(shelf, piece)| {
        let price = match shelf {
            Shelf::Bought(_) => piece.sold_for.unwrap_or_else(|| value_of(sim, &piece)),
            _ => price_of(sim, &piece),
        };
        Offer {
            piece,
            price,
            shelf,
        }
    }))
}

/// Turns the open conversation into a shop.
pub fn open(sim: &mut Sim) {
    if let Some(talk) = &mut sim.world.talk {
        talk.topic = Topic::Shop;
    }
    let Some(merchant) = merchant(sim) else {
        return sim.world.talk = None;
    };
    let (campaign, level) = (Arc::clone(&sim.campaign), sim.hero().level);
    let mut shop = sim.world.shops.remove(&merchant).unwrap_or_default();
    if let Some(table) = campaign.data.characters[&merchant]
        .stock
        .filter(|_| shop.level != level)
    {
        let finds = roll(sim, |roller| {
            roller.lines(&campaign.data.loot[&table], level)
        });
        let pieces = finds.into_iter().filter_map(|find| match find {
            Find::Item(piece) => Some(piece),
            Find::Gold(_) => None,
        });
        (shop.level, shop.stock) = (level, pieces.collect());
    }
    sim.world.shops.insert(merchant, shop);
}

fn note(sim: &mut Sim, deed: Deed, times: u32) {
    (0..times).for_each(|_| sim.note_deed(deed, sim.hero().position));
}

pub fn buy(sim: &mut Sim, index: usize) {
    let offer = offers(sim).and_then(|mut offers| offers.nth(index));
    let (Some(offer), Some(merchant)) = (offer, merchant(sim)) else {
        return;
    };
    bag::add_gold(sim, -i64::from(offer.price));
    let shop = sim.world.shops.entry(merchant).or_default();
    match offer.shelf {
        Shelf::Endless => {}
        Shelf::Stock(index) => drop(shop.stock.remove(index)),
        Shelf::Bought(index) => drop(shop.bought.remove(index)),
    }
    match offer.is_buy_back() {
        true => bag::stow(
            sim,
            Piece {
                sold_for: None,
                ..offer.piece
            },
        ),
        false => {
            note(sim, Deed::Buy(offer.piece.kind), offer.piece.count);
            bag::give(sim, offer.piece);
        }
    }
}

pub fn sell(sim: &mut Sim, slot: Slot) {
    // The item itself may raise what merchants pay.
    let value = bag::piece(sim, slot).map_or(0, |it| value_of(sim, it));
    let Some((merchant, piece)) =
        merchant(sim).and_then(|it| Some((it, bag::take_from(sim, slot, u32::MAX)?)))
    else {
        return;
    };
    bag::add_gold(sim, value.into());
    note(sim, Deed::Sell(piece.kind), piece.count);
    let kept = BUY_BACK_SLOTS.max(sim.world.party.bag.len());
    let bought = &mut sim.world.shops.entry(merchant).or_default().bought;
    bought.push(Piece {
        sold_for: Some(value),
        ..piece
    });
    bought.drain(..bought.len().saturating_sub(kept));
}
