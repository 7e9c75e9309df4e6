//! Items as tooltips, the bag and the shop show them.

use crate::content::data::{Bonuses, Item, ItemId, Rarity};
use crate::game::state::Piece;
use crate::game::stats::percent;
use crate::game::{EntityId, Game, Slot};

/// One item.
#[derive(Clone, Debug)]
pub struct ItemView<'a> {
    /// The id of its kind.
    pub id: &'a ItemId,
    /// Its kind: art, description, weapon damage, and where it is worn.
    pub item: &'a Item,
    /// Its name, with those of its affixes or, if it is rare, one of its own.
    pub name: String,
    /// How special it is.
    pub rarity: Rarity,
    /// What it adds when worn, affixes included, in the order to list.
    pub bonus: Bonuses,
    /// What a merchant asks for it.
    pub price: u32,
    /// What a merchant pays for it.
    pub value: u32,
}

/// The open shop.
#[derive(Clone, Debug)]
pub struct ShopView<'a> {
    /// Whose it is.
    pub merchant: EntityId,
    /// What can be bought.
    pub wares: Vec<Ware<'a>>,
}

/// Something for sale.
#[derive(Clone, Debug)]
pub struct Ware<'a> {
    /// The item.
    pub item: ItemView<'a>,
    /// What it costs here.
    pub price: u32,
    /// The hero sold it, and can have it back for what was paid.
    pub buy_back: bool,
}

impl Game {
    /// The number of slots in the bag.
    pub fn bag_slots(&self) -> usize {
        self.world.hero.bag.len()
    }

    /// The item in a slot.
    pub fn item(&self, slot: Slot) -> Option<ItemView<'_>> {
        Some(self.describe(self.world.hero.piece(slot)?))
    }

    /// The quest items carried, and how many of each. They take no room in the bag.
    pub fn quest_items(&self) -> impl Iterator<Item = (&Item, u32)> {
        let pouch = self.world.hero.pouch.iter();
        let items = pouch.map(|(id, count)| (&self.data().items[id], *count));
        items.filter(|(item, _)| item.rarity == Rarity::Quest)
    }

    /// How many of a kind of item the hero has, wherever they are kept.
    pub fn carried(&self, item: &ItemId) -> u32 {
        self.held(item)
    }

    /// The shop, if one is open.
    pub fn shop(&self) -> Option<ShopView<'_>> {
        let wares = self.offers()?.map(|offer| Ware {
            item: self.describe(&offer.piece),
            price: offer.price,
            buy_back: offer.is_buy_back(),
        });
        Some(ShopView {
            merchant: self.world.talk.as_ref()?.with,
            wares: wares.collect(),
        })
    }

    /// The piece's own rolls choose its name, so that a save need not hold it.
    fn rare_name(&self, piece: &Piece) -> &str {
        let names = &self.campaign.manifest.rare_names;
        let rolls: u64 = piece.affixes.iter().map(|(_, it)| u64::from(*it)).sum();
        let index = rolls.checked_rem(names.len() as u64);
        index.map_or("Rare {}", |index| &names[index as usize])
    }

    pub(in crate::game) fn describe(&self, piece: &Piece) -> ItemView<'_> {
        let (id, item) = (self.data().items.get_key_value(&piece.kind))
            .expect("items that no longer exist go to limbo when a game is loaded");
        let mut bonus = item.bonus.clone();
        let mut name = item.name.clone();
        // A name takes one affix before it and one after, however many the item has.
        let mut is_named = [false; 2];
        for (affix, amount) in &piece.affixes {
            let Some(affix) = self.data().affixes.get(affix) else {
                continue;
            };
            let sum = bonus.entry(affix.stat).or_default();
            *sum = sum.saturating_add_unsigned(*amount);
            let end = usize::from(affix.name.starts_with("{}"));
            if !std::mem::replace(&mut is_named[end], true) {
                name = affix.name.replace("{}", &name);
            }
        }
        let rarity = match piece.affixes.len() {
            0 => item.rarity,
            1 | 2 => Rarity::Magic,
            _ => {
                name = self.rare_name(piece).replace("{}", &item.name);
                Rarity::Rare
            }
        };
        let price = percent(item.price, 100 + 100 * piece.affixes.len() as u32);
        ItemView {
            id,
            item,
            name,
            rarity,
            bonus,
            price,
            value: percent(price, self.rules().sell_percent),
        }
    }
}
