//! The way to an item, and to making a recipe.

use std::collections::BTreeSet;

use super::{Impasse, Search, Spot, SpotKind, Way};
use crate::content::data::{Data, Demand, Drop, ItemId, LootId, Rarity, RecipeId, Verb};
use crate::game::campaign::Role;
use crate::game::rules::items::crafting::{first_picks, price};
use crate::game::{Command, Slot};

impl<'a> Search<'a, '_> {
    /// The way to one more of an item. For a deed it must be one that the hero has not had before.
    pub(super) fn item(&mut self, item: &ItemId, is_deed: bool) -> Way<'a> {
        let (game, data) = (self.game, self.game.sim.data());
        let gives_it = |lines: &[Drop]| may_give(data, lines, *item, game.sim.hero().level);
        let holds = |table: Option<&LootId>| {
            table
                .and_then(|it| data.loot.get(it))
                .is_some_and(|it| gives_it(it))
        };
        let carries = |it: &Spot| match game.placement_of(it).map(|it| &it.role) {
            Some(Role::Chest(table) | Role::Barrel(table)) => holds(table.as_ref()),
            _ if it.kind == SpotKind::Monster && it.counts => {
                let kind = it.character.and_then(|kind| data.characters.get(kind));
                let elite = it.elite.and_then(|elite| data.elites.get(elite));
                holds(kind.and_then(|it| it.loot.as_ref()))
                    || holds(elite.and_then(|it| it.loot.as_ref()))
            }
            _ => false,
        };
        let gives = |it: &Verb| match it {
            Verb::Give(items) => items.0.contains_key(item),
            Verb::Drop(table) => holds(Some(table)),
            Verb::Spawn(spawn) => holds(
                data.characters
                    .get(&spawn.kind)
                    .and_then(|it| it.loot.as_ref()),
            ),
            _ => false,
        };
        let lying = self.any(&|it| it.item == Some(item) && (it.counts || !is_deed));
        let way = self.or(lying, |search| {
            let mut ways = Vec::from_iter(search.any(&carries));
            ways.extend(search.causes(&format!("gives \"{item}\""), &gives));
            for (kind, merchant) in &data.characters {
                if merchant.sells.contains(item) || holds(merchant.stock.as_ref()) {
                    ways.extend(search.purchase(kind, item));
                }
            }
            let recipes = data.recipes.iter().filter(|(_, it)| gives_it(&it.gives));
            ways.extend(recipes.map(|(id, _)| search.recipe(*id)));
            search.best(ways)
        });
        let way = self.or(way, |it| it.vigil(&carries));
        let lack = || format!("nothing is left that places, gives, drops or sells \"{item}\"");
        way.unwrap_or_else(|| Err(Impasse::new(lack())))
    }

    /// The way to what a recipe takes, and then to whoever offers it.
    /// The way to buying an item.
    pub(super) fn bought(&mut self, item: &ItemId) -> Option<Way<'a>> {
        let (data, level) = (self.game.sim.data(), self.game.sim.hero().level);
        let stocks = |table: LootId| may_give(data, &data.loot[&table], *item, level);
        let merchants = (data.characters.iter())
            .filter(|(_, it)| it.sells.contains(item) || it.stock.is_some_and(stocks));
        let ways: Vec<_> = merchants
            .filter_map(|(kind, _)| self.purchase(kind, item))
            .collect();
        self.best(ways)
    }

    /// The way to selling an item that the party has.
    pub(super) fn sold(&mut self, item: &ItemId) -> Option<Way<'a>> {
        let (game, data) = (self.game, self.game.sim.data());
        let worn = game.slots(game.sim.hero().id).into_iter().map(Slot::Worn);
        let slots = (0..game.bag_slots()).map(Slot::Bag).chain(worn);
        let mut sales = slots
            .filter(|it| game.item(*it).is_some_and(|it| it.id == item))
            .map(Command::Sell);
        if let Some(reply) = sales.find(|it| game.check(it).is_ok()) {
            return Some(Ok(self.here(Some(reply))));
        }
        self.any(&|it| {
            let kind = it.character.and_then(|kind| data.characters.get(kind));
            it.kind == SpotKind::Person
                && kind.is_some_and(|it| !it.sells.is_empty() || it.stock.is_some())
        })
    }

    pub(super) fn recipe(&mut self, id: RecipeId) -> Way<'a> {
        let (game, data) = (self.game, self.game.sim.data());
        let (recipe, what) = (&data.recipes[&id], format!("offers the recipe \"{id}\""));
        if !self.follow(format!("makes \"{id}\"")) {
            return Err(Impasse::new(format!(
                "the recipe \"{id}\" goes round in a circle"
            )));
        }
        let mut demands = recipe.when.demands();
        demands.extend(
            recipe
                .takes
                .0
                .iter()
                .map(|(item, count)| Demand::Has(*item, *count)),
        );
        if let Some(picks) = recipe
            .picks
            .as_ref()
            .filter(|_| first_picks(&game.sim, recipe, None).is_none())
        {
            let any = picks
                .kinds
                .iter()
                .map(|item| vec![Demand::Has(*item, picks.count)]);
            demands.extend((!picks.kinds.is_empty()).then(|| Demand::Any(any.collect())));
        }
        demands.push(Demand::Gold(price(&game.sim, recipe, None)));
        if let Some(way) = self.satisfy(&demands) {
            return way.map_err(|it| it.after(format!("the recipe \"{id}\" cannot be made yet")));
        }
        let worn = game.slots(game.sim.hero().id).into_iter().map(Slot::Worn);
        let subjects = (0..game.bag_slots()).map(Slot::Bag).chain(worn).map(Some);
        let mut commands = [None].into_iter().chain(subjects).filter_map(|on| {
            Some(Command::Craft {
                recipe: id,
                on,
                with: first_picks(&game.sim, recipe, on)?,
            })
        });
        if let Some(reply) = commands.find(|it| game.check(it).is_ok()) {
            return Ok(self.here(Some(reply)));
        }
        let offers = |it: &Spot| {
            let kind = it.character.and_then(|kind| data.characters.get(kind));
            it.kind == SpotKind::Person && kind.is_some_and(|it| it.recipes.contains(&id))
        };
        let way = self.causes(
            &what,
            &|it| matches!(it, Verb::Craft(ids) if ids.contains(&id)),
        );
        (self.or(way, |it| it.any(&offers)))
            .unwrap_or_else(|| Err(Impasse::new(format!("nothing is left that {what}"))))
    }
}

/// Whether some lines of loot, or the tables that they draw from, can give an item to a hero of a level.
fn may_give(data: &Data, lines: &[Drop], id: ItemId, level: u32) -> bool {
    let Some(item) = data.items.get(&id) else {
        return false;
    };
    let is_rolled = |line: &Drop, rarity: Rarity| match line.of {
        Some(kind) => kind == id,
        None => {
            let suits = item.rarity == Rarity::Common
                && (item.level <= level || line.level.is_some())
                || item.rarity == rarity && rarity != Rarity::Common;
            suits && item.worn.is_some() && item.weight > 0 && item.is_among(&line.worn)
        }
    };
    let (mut open, mut seen) = (
        Vec::from_iter(lines.iter().filter(|it| it.rolls > 0)),
        BTreeSet::new(),
    );
    while let Some(line) = open.pop() {
        if line.chance <= 0.0 {
            continue;
        }
        if line.item == Some(id) || line.gear.is_some_and(|rarity| is_rolled(line, rarity)) {
            return true;
        }
        let table = line.one_of.filter(|it| seen.insert(*it));
        open.extend(
            table
                .and_then(|it| data.loot.get(&it))
                .into_iter()
                .flatten(),
        );
    }
    false
}
