//! The rules that come from items, loot tables and recipes.

use std::collections::BTreeSet;

use super::fact::{Fact, Origin};
use super::graph::Runs;
use super::model::Model;
use crate::content::data::{Deed, Drop, Rarity, Referent};

impl Model<'_> {
    pub fn add_items(&mut self) {
        let data = &self.campaign.data;
        for (id, item) in &data.items {
            self.link(Runs::EachTime, Fact::pick_up(id), Fact::Held(*id));
            if item.worn.is_some() && item.weight > 0 {
                self.link(Runs::EachTime, Fact::Gear(item.rarity), Fact::pick_up(id));
            }
            if let Some(set) = item.set {
                self.link(Runs::Once, Fact::Held(*id), Fact::Collected(set));
            }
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
            self.graph.give(made, Fact::Did(Deed::Craft(*id)), 1);
            self.act(made, &recipe.effects, &origin.at(".do"));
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
