//! The rules that come from items, loot tables and recipes.

use std::collections::BTreeSet;

use super::fact::{Fact, Origin};
use super::graph::{ENDLESS, Runs};
use super::model::Model;
use crate::content::data::{Alteration, Deed, Drop, Rarity, Referent};

impl Model<'_> {
    pub fn add_items(&mut self) {
        let data = &self.campaign.data;
        for (id, item) in &data.items {
            self.link(Runs::EachTime, Fact::pick_up(id), Fact::Held(*id));
            if item.worn.is_some() && item.weight > 0 {
                self.link(Runs::EachTime, Fact::Gear(item.rarity), Fact::pick_up(id));
            }
            // What is sold can be bought back, and any item may be among rolled wares.
            for (shop, deed) in [
                (Fact::Trading, Deed::Sell(*id)),
                (Fact::Stocked, Deed::Buy(*id)),
            ] {
                let trade = self.rule_anywhere(Runs::Endlessly, [shop, Fact::Held(*id)]);
                self.graph.give(trade, Fact::Did(deed), 1);
            }
            if let Some(set) = item.set {
                self.link(Runs::Once, Fact::Held(*id), Fact::Collected(set));
            }
            let copied = self.rule_anywhere(Runs::Endlessly, [Fact::Copying, Fact::Held(*id)]);
            self.graph.give(copied, Fact::Held(*id), 1);
            if let Some(effect) = &item.on_use {
                let runs = if effect.lasting {
                    Runs::Endlessly
                } else {
                    Runs::EachTime
                };
                let used = self.rule_anywhere(runs, [Fact::Held(*id)]);
                self.act(
                    used,
                    &effect.actions,
                    &Origin::entry(Referent::Item, "items", id).at(".use.do"),
                );
                if effect.town {
                    self.graph.give(used, Fact::Town, 1);
                }
            }
        }
        let lines = data
            .loot
            .values()
            .chain(data.recipes.values().map(|it| &it.gives));
        let drawn: BTreeSet<_> = lines.flatten().filter_map(|it| it.one_of).collect();
        for (id, table) in &data.loot {
            let rolled = self.rule(Runs::EachTime, [Fact::Rolled(*id)]);
            // A line that is drawn gives its things whatever its `rolls`.
            let least = u32::from(drawn.contains(id));
            table
                .iter()
                .for_each(|line| self.roll(rolled, line, line.rolls.max(least)));
        }
        for (id, recipe) in &data.recipes {
            let origin = Origin::entry(Referent::Recipe, "recipes", id);
            let offer = if recipe.anywhere {
                Fact::Begun
            } else {
                Fact::Offered(*id)
            };
            let made = self.rule_anywhere(Runs::Endlessly, [offer]);
            self.require(made, &recipe.when, &origin.at(".when"));
            for (item, count) in &recipe.takes.0 {
                self.gate(
                    made,
                    Fact::Held(*item),
                    *count,
                    origin.at(format_args!(".takes.{item}")),
                );
            }
            recipe
                .gives
                .iter()
                .for_each(|line| self.roll(made, line, line.rolls));
            if let Some(work) = &recipe.alters {
                self.alter(made, work);
            }
            self.graph.give(made, Fact::Did(Deed::Craft(*id)), 1);
            self.act(made, &recipe.effects, &origin.at(".do"));
        }
    }

    /// Makes a rule give the items that some work can turn others into, or copy.
    pub fn alter(&mut self, rule: usize, work: &Alteration) {
        work.kind
            .into_iter()
            .for_each(|kind| self.graph.give(rule, Fact::Held(kind), ENDLESS));
        if work.duplicate {
            self.graph.give(rule, Fact::Copying, 1);
        }
    }

    fn roll(&mut self, rule: usize, line: &Drop, rolls: u32) {
        if line.chance <= 0.0 || rolls == 0 {
            return;
        }
        if let Some(item) = &line.item {
            let count = rolls.saturating_mul(line.count.map_or(1, |it| it.most));
            self.graph.give(rule, Fact::pick_up(item), count);
        }
        let mut finds = Vec::from_iter(line.one_of.map(Fact::Rolled));
        match (line.gear, &line.of) {
            (None, _) => {}
            (Some(_), Some(kind)) => finds.push(Fact::pick_up(kind)),
            (Some(least), None) => {
                let rarities = self.campaign.data.rarities.iter();
                let may_be = rarities
                    .filter(|(id, it)| [least, Rarity::Common].contains(id) || it.luck != Some(0));
                finds.extend(may_be.map(|(id, _)| Fact::Gear(*id)));
            }
        }
        finds
            .into_iter()
            .for_each(|find| self.graph.give(rule, find, rolls));
    }
}
