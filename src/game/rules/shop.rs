//! Buying and selling.

use crate::content::data::KindId;
use crate::game::state::{Find, HERO, Piece, Topic};
use crate::game::{Game, Slot};

/// How many of the things that the hero has sold can be bought back.
const BUY_BACK_SLOTS: usize = 12;

/// Something for sale.
pub(in crate::game) struct Offer {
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

impl Game {
    /// The kind of the merchant whose shop is open.
    fn merchant(&self) -> Option<&KindId> {
        let talk = self
            .world
            .talk
            .as_ref()
            .filter(|it| it.topic == Topic::Shop)?;
        Some(&self.actor(self.find(talk.with)?).kind)
    }

    /// What the open shop has.
    pub(in crate::game) fn offers(&self) -> Option<impl Iterator<Item = Offer>> {
        let merchant = self.merchant()?;
        let shop = self.world.shops.get(merchant)?;
        let sells = self.data().characters[merchant].sells.iter();
        let endless = sells.map(|kind| (Shelf::Endless, Piece::plain(kind)));
        let stock = (0..).map(Shelf::Stock).zip(shop.stock.iter().cloned());
        let bought = (0..).map(Shelf::Bought).zip(shop.bought.iter().cloned());
        let wares = endless.chain(stock).chain(bought);
        let wares = wares.filter(|(_, piece)| self.data().items.contains_key(&piece.kind));
        Some(wares.map(|(shelf, piece)| {
            let price = match shelf {
                Shelf::Bought(_) => self.describe(&piece).value,
                _ => self.describe(&piece).price,
            };
            Offer {
                piece,
                price,
                shelf,
            }
        }))
    }

    /// Turns the open conversation into a shop.
    pub(super) fn open_shop(&mut self) {
        if let Some(talk) = &mut self.world.talk {
            talk.topic = Topic::Shop;
        }
        let Some(merchant) = self.merchant().cloned() else {
            return;
        };
        let level = self.actor(HERO).level;
        let mut shop = self.world.shops.remove(&merchant).unwrap_or_default();
        if let Some(table) = self.data().characters[&merchant].stock.clone()
            && shop.level != level
        {
            let finds = self.roll_table(&table, level).into_iter();
            let pieces = finds.filter_map(|find| match find {
                Find::Item(piece) => Some(piece),
                Find::Gold(_) => None,
            });
            (shop.level, shop.stock) = (level, pieces.collect());
        }
        self.world.shops.insert(merchant, shop);
    }

    pub(in crate::game) fn buy(&mut self, index: usize) {
        let offer = self.offers().and_then(|mut offers| offers.nth(index));
        let (Some(offer), Some(merchant)) = (offer, self.merchant().cloned()) else {
            return;
        };
        self.add_gold(-i64::from(offer.price));
        let shop = self.world.shops.entry(merchant).or_default();
        match offer.shelf {
            Shelf::Endless => self.give(offer.piece),
            Shelf::Stock(index) => {
                let piece = shop.stock.remove(index);
                self.give(piece);
            }
            Shelf::Bought(index) => {
                let piece = shop.bought.remove(index);
                self.stow(piece);
            }
        }
    }

    pub(in crate::game) fn sell(&mut self, slot: Slot) {
        let (Some(merchant), Some(piece)) = (self.merchant().cloned(), self.take_from(slot)) else {
            return;
        };
        self.add_gold(self.describe(&piece).value.into());
        let bought = &mut self.world.shops.entry(merchant).or_default().bought;
        bought.push(piece);
        bought.drain(..bought.len().saturating_sub(BUY_BACK_SLOTS));
    }
}
