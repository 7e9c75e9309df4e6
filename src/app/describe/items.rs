//! Items, and how they compare with what is worn.

use std::collections::BTreeMap;

use super::{ASIDE, BODY, Describer, Person, TITLE, capital, lines, rarity_colour};
use crate::app::ui::{Line, palette};
use crate::content::data::{Gear, Inset, Item, ItemId, SetId, Stat};
use crate::game::{ItemView, Slot};

/// The stats of which less is better.
const BURDENS: [Stat; 5] = [
    Stat::BuyPrice,
    Stat::Cooldown,
    Stat::Cost,
    Stat::DamageTaken,
    Stat::StatusTime,
];

impl Describer<'_> {
    /// An item: what it is, what it gives and does, and what it asks of the character.
    pub fn item(&self, view: &ItemView) -> Vec<Line> {
        let item = view.item;
        self.explained(|this| {
            let name = this.counted(&view.count.to_string(), self.text(&view.name));
            let mut all = vec![(name, TITLE.colour(rarity_colour(this.data(), view.rarity)))];
            if let Some(gear) = item.worn {
                let sort = [this.slot_name(gear), this.rarity_name(view.rarity)];
                all.push((this.join("list_dots", sort), ASIDE));
            }
            all.extend(
                view.is_unidentified
                    .then(|| this.line("item_unidentified", &[], BODY.colour(palette::BAD))),
            );
            if !item.covers.is_empty() {
                let is_held = item.worn == Some(Gear::Weapon) && item.covers == [Gear::Shield];
                let key = if is_held {
                    "item_two_handed"
                } else {
                    "item_covers"
                };
                all.push(this.line(key, &[("slots", &this.slot_list(&item.covers))], ASIDE));
            }
            all.extend(
                item.damage
                    .map(|it| (this.blow([it.least, it.most].map(f64::from), ""), BODY)),
            );
            let powers = view
                .grants
                .iter()
                .flat_map(|(grants, times)| this.powers(grants, *times));
            all.extend(lines(
                this.bonuses(&view.bonus, 1).into_iter().chain(powers),
                BODY,
            ));
            all.extend(item.carried.then(|| this.line("item_carried", &[], ASIDE)));
            if let Some(on_use) = &item.on_use {
                all.extend(lines(
                    this.with(|it| it.target = Person::You)
                        .effects(&on_use.effects()),
                    BODY,
                ));
                all.extend(
                    on_use
                        .lasting
                        .then(|| this.line("item_lasting", &[], ASIDE)),
                );
            }
            all.extend(this.sockets(view));
            all.extend(this.insets(item));
            all.extend(item.set.into_iter().flat_map(|set| this.set(set)));
            all.extend(this.requirements(&item.requires, Some(view)));
            all.push((self.text(&item.description), ASIDE));
            all
        })
    }

    pub(super) fn slot_list(&self, slots: &[Gear]) -> String {
        self.join("list_comma", slots.iter().map(|it| self.slot_name(*it)))
    }

    fn sockets(&self, view: &ItemView) -> Vec<Line> {
        let set = view.sockets.iter().flatten();
        let mut all: Vec<_> = set
            .map(|gem| self.line("item_gem", &[("name", &self.item_name(*gem))], ASIDE))
            .collect();
        let empty = view.sockets.len() - all.len();
        all.extend((empty > 0).then(|| self.line("item_sockets", &[("count", &empty)], ASIDE)));
        all
    }

    /// What a gem gives in each sort of gear.
    fn insets(&self, item: &Item) -> Vec<Line> {
        let inset = |(index, inset): (usize, &Inset)| {
            let key = match (inset.worn.is_empty(), index) {
                (false, _) => "item_inset",
                (true, 0) => "item_inset_any",
                (true, _) => "item_inset_other",
            };
            self.line(
                key,
                &[
                    ("slots", &self.slot_list(&inset.worn)),
                    ("words", &self.summary(&inset.grants)),
                ],
                BODY,
            )
        };
        item.gem.iter().enumerate().map(inset).collect()
    }

    /// A set's pieces and bonuses, lit as far as the character wears them.
    fn set(&self, id: SetId) -> Vec<Line> {
        let Some(set) = self.data().sets.get(&id) else {
            return Vec::new();
        };
        let slots = self.game.slots(self.who).into_iter();
        let gear = slots.filter_map(|slot| self.game.item(Slot::WornBy(self.who, slot)));
        let worn: Vec<ItemId> = gear
            .flat_map(|it| it.sockets.into_iter().flatten().chain([*it.id]))
            .collect();
        let pen = |is_lit| {
            ASIDE.colour(if is_lit {
                palette::GOOD
            } else {
                palette::UNLIT
            })
        };
        let pieces: Vec<_> = (self.data().items.iter())
            .filter(|(_, it)| it.set == Some(id))
            .map(|(id, it)| {
                (
                    format!("   {}", self.text(&it.name)),
                    pen(worn.contains(id)),
                )
            })
            .collect();
        let count = self.game.pieces_worn(self.who, id);
        let heading = self.line(
            "item_set",
            &[
                ("name", &self.text(&set.name)),
                ("worn", &count),
                ("pieces", &pieces.len()),
            ],
            BODY.colour(palette::GOLD).apart(),
        );
        let bonuses = set.bonuses.iter().map(|it| {
            let words = match it.description.is_empty() {
                true => capital(&self.summary(&it.grants)),
                false => self.text(&it.description),
            };
            self.line(
                "item_set_bonus",
                &[("pieces", &it.pieces), ("words", &words)],
                pen(it.pieces as usize <= count),
            )
        });
        [heading].into_iter().chain(pieces).chain(bonuses).collect()
    }

    /// What would be gained and lost by wearing an item in place of others.
    pub fn changes(&self, new: &ItemView, old: &[ItemView]) -> Vec<Line> {
        let mut sums = BTreeMap::new();
        for (view, sign) in [(new, 1.0)]
            .into_iter()
            .chain(old.iter().map(|it| (it, -1.0)))
        {
            for (stat, is_percent, amount) in self.plain_numbers(view) {
                let order = self.data().stats.get(&stat).map(|it| it.order);
                *sums.entry((order, stat, is_percent)).or_insert(0.0) += sign * amount;
            }
        }
        let changes = sums
            .into_iter()
            .filter(|(_, change): &(_, f64)| change.abs() >= 0.005);
        let line = |((_, stat, is_percent), change): ((_, Stat, bool), f64)| {
            let words = if is_percent {
                self.increased(stat, [change; 2])
            } else {
                self.bonus(stat, change)
            };
            let is_better = (change > 0.0) != BURDENS.contains(&stat);
            (
                words,
                BODY.colour(if is_better {
                    palette::GOOD
                } else {
                    palette::BAD
                }),
            )
        };
        changes.map(line).collect()
    }

    /// What an item always adds to stats, and whether each is a percentage.
    fn plain_numbers(&self, view: &ItemView) -> Vec<(Stat, bool, f64)> {
        let mut all: Vec<_> = view
            .bonus
            .iter()
            .map(|(stat, it)| (*stat, false, f64::from(*it)))
            .collect();
        all.extend(
            view.item
                .damage
                .map(|it| (Stat::Damage, false, f64::from(it.least + it.most) / 2.0)),
        );
        for (grants, times) in &view.grants {
            let held = self.with(|it| it.stacks = *times);
            let modifiers = grants.modifiers.iter();
            for it in modifiers.filter(|it| {
                it.tag.is_none() && it.skill.is_none() && !it.linked && it.when.0.is_empty()
            }) {
                for (amount, is_percent) in [(&it.add, false), (&it.percent, true)] {
                    all.extend(amount.as_ref().and_then(|amount| {
                        let [least, most] = held.known(amount)?;
                        Some((
                            it.stat,
                            is_percent,
                            (least + most) / 2.0 * f64::from(held.held(amount)),
                        ))
                    }));
                }
            }
        }
        all
    }
}
