//! Items as tooltips, the bag and the shop show them.

use crate::content::data::{Bonuses, Condition, Grants, Item, ItemId, Rarity, Recipe, RecipeId};
use crate::game::rules::items::{bag, crafting, gear, piece, shop};
use crate::game::sim::{Scope, piece_grants};
use crate::game::state::Piece;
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
    /// The sum of the `bonus` of all its grants.
    pub bonus: Bonuses,
    /// Its own grants, its affixes' and its gems', and how many times it gives each.
    pub grants: Vec<(&'a Grants, u32)>,
    /// Each socket, with its gem.
    pub sockets: Vec<Option<ItemId>>,
    /// How many are in the stack.
    pub count: u32,
    /// What a merchant asks for it.
    pub price: u32,
    /// What a merchant pays for it.
    pub value: u32,
    /// Until it is identified, it shows no grants and cannot be worn.
    pub is_unidentified: bool,
    piece: Piece,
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

/// A recipe that is on offer.
#[derive(Clone, Copy, Debug)]
pub struct RecipeView<'a> {
    /// Its id.
    pub id: RecipeId,
    /// What it takes and gives.
    pub recipe: &'a Recipe,
    /// The gold that it costs now, with no gear picked.
    pub price: u32,
}

impl Game {
    /// The number of slots in the bag.
    pub fn bag_slots(&self) -> usize {
        self.sim.world.party.bag.len()
    }

    /// The number of slots in the stash. Any past the rule's hold what was put there before it shrank.
    pub fn stash_slots(&self) -> usize {
        let used = self.sim.world.party.stash.iter().rposition(Option::is_some);
        used.map_or(0, |last| last + 1)
            .max(self.sim.rules().stash_slots as usize)
    }

    /// The item in a slot.
    pub fn item(&self, slot: Slot) -> Option<ItemView<'_>> {
        Some(self.describe(bag::piece(&self.sim, slot)?))
    }

    /// How many more of what is in one slot the stack in another has room for.
    pub fn room_on(&self, stack: Slot, of: Slot) -> u32 {
        let pieces = bag::piece(&self.sim, stack).zip(bag::piece(&self.sim, of));
        pieces.map_or(0, |(stack, of)| piece::room_on(self.sim.data(), stack, of))
    }

    /// An item as its kind defines it.
    pub fn plain_item(&self, kind: ItemId) -> Option<ItemView<'_>> {
        let data = self.sim.data();
        data.items
            .contains_key(&kind)
            .then(|| self.describe(&piece::plain(data, kind)))
    }

    /// The slots that a member would empty to wear an item, unless it has none for it.
    pub fn worn_instead(&self, member: EntityId, item: &Item) -> Option<Vec<Slot>> {
        let slot = gear::best_slot(&self.sim, self.sim.find(member)?, item)?;
        let slots = [slot]
            .into_iter()
            .chain(gear::in_the_way(&self.sim, item, slot));
        Some(
            slots
                .filter(|it| bag::piece(&self.sim, *it).is_some())
                .collect(),
        )
    }

    /// The counted items that are not on the belt, and how many of each. They take no room in the bag.
    pub fn quest_items(&self) -> impl Iterator<Item = (&Item, u32)> {
        self.pouch().map(|it| (it.item, it.count))
    }

    /// The same, each as a stack.
    pub fn pouch(&self) -> impl Iterator<Item = ItemView<'_>> {
        bag::quest_items(&self.sim).filter_map(|(id, count)| {
            Some(ItemView {
                count,
                ..self.plain_item(id)?
            })
        })
    }

    /// How many of a kind of item the party carries or the hero wears.
    pub fn carried(&self, item: &ItemId) -> u32 {
        self.sim.held(*item)
    }

    /// The shop, if one is open.
    pub fn shop(&self) -> Option<ShopView<'_>> {
        let wares = shop::offers(&self.sim)?.map(|offer| Ware {
            item: self.describe(&offer.piece),
            price: offer.price,
            buy_back: offer.is_buy_back(),
        });
        Some(ShopView {
            merchant: self.sim.world.talk.as_ref()?.with,
            wares: wares.collect(),
        })
    }

    /// The recipes that someone is offering or, if nobody is, those that can be made anywhere.
    pub fn recipes(&self) -> impl Iterator<Item = RecipeView<'_>> {
        crafting::on_offer(&self.sim).into_iter().map(|id| {
            let recipe = &self.sim.data().recipes[&id];
            RecipeView {
                id,
                recipe,
                price: crafting::price(&self.sim, recipe, None),
            }
        })
    }

    /// What a recipe costs for the gear in a slot.
    pub fn price_for(&self, recipe: &Recipe, on: Option<Slot>) -> u32 {
        crafting::price(&self.sim, recipe, on)
    }

    /// Whether the item in a slot is of the sort that a recipe has the player pick.
    pub fn can_pick(&self, recipe: &Recipe, slot: Slot) -> bool {
        (recipe.picks.as_ref()).is_some_and(|picks| crafting::can_pick(&self.sim, picks, slot))
    }

    /// Whether a condition holds of a character, with an item in question.
    pub fn holds_with(&self, id: EntityId, item: &ItemView, condition: &Condition) -> bool {
        self.sim.find(id).is_some_and(|who| {
            let mut scope = Scope::new(&self.sim, who);
            scope.shown = Some(&item.piece);
            scope.holds(condition)
        })
    }

    /// Whether an item is identified, and a character meets what it requires.
    pub fn may_use(&self, id: EntityId, item: &ItemView) -> bool {
        !item.is_unidentified && self.holds_with(id, item, &item.item.requires)
    }

    pub(super) fn describe(&self, piece: &Piece) -> ItemView<'_> {
        let (campaign, data) = (&self.sim.campaign, self.sim.data());
        let (id, item) = (data.items.get_key_value(&piece.kind))
            .expect("items that no longer exist go to limbo when a game is loaded");
        let grants: Vec<_> = piece_grants(
            data,
            &Piece {
                count: 1,
                ..piece.clone()
            },
        )
        .collect();
        let mut bonus = Bonuses::new();
        for (stat, amount, times) in grants.iter().flat_map(|(it, times)| {
            it.bonus
                .iter()
                .map(move |(stat, amount)| (stat, amount, times))
        }) {
            let sum = bonus.entry(*stat).or_default();
            *sum = sum.saturating_add(amount.saturating_mul(*times as i32));
        }
        ItemView {
            id,
            item,
            name: piece::name_of(campaign, piece),
            rarity: piece::rarity_of(data, piece),
            bonus,
            grants,
            sockets: piece.sockets.clone(),
            count: piece.count,
            price: piece::price_of(&self.sim, piece),
            value: piece::value_of(&self.sim, piece),
            is_unidentified: piece.is_unidentified,
            piece: piece.clone(),
        }
    }
}
