//! Recipes: what they need, and what comes of them.

use super::{ASIDE, BODY, Describer, Person, TITLE, lines, number, rarity_colour};
use crate::app::ui::{Line, palette};
use crate::content::data::{Alteration, Drop, Gear, Picks, Rarity, Span};
use crate::game::RecipeView;

impl Describer<'_> {
    /// A recipe: what it makes or does, and its needs, which are red where they are lacking.
    pub fn recipe(&self, view: &RecipeView) -> Vec<Line> {
        let recipe = view.recipe;
        self.explained(|this| {
            let mut all = vec![
                (self.text(&recipe.name), TITLE.colour(palette::GOLD)),
                (self.text(&recipe.description), ASIDE),
            ];
            all.extend(recipe.gives.iter().filter_map(|it| this.product(it)));
            all.extend(lines(
                recipe.alters.iter().flat_map(|it| this.alteration(it)),
                BODY,
            ));
            let needs = recipe.alters.iter().filter(|it| !it.when.0.is_empty());
            all.extend(lines(
                needs.map(|it| this.provided("recipe_when", String::new(), &it.when)),
                BODY,
            ));
            all.extend(lines(
                this.with(|it| it.target = Person::You)
                    .effects(&recipe.effects),
                BODY,
            ));
            all.extend(lines(recipe.picks.iter().map(|it| this.picks(it)), BODY));
            let items = recipe.takes.0.iter().map(|(id, needed)| {
                let (name, had) = (
                    this.counted(&needed.to_string(), this.item_name(*id)),
                    this.game.carried(id),
                );
                (name, had, *needed)
            });
            let gold = (view.price > 0).then(|| {
                (
                    this.say("gold", &[("gold", &view.price)]),
                    this.game.hero().gold,
                    view.price,
                )
            });
            all.extend(items.chain(gold).map(|(name, had, needed)| {
                let colour = if had >= needed {
                    palette::GOOD
                } else {
                    palette::BAD
                };
                this.line(
                    "recipe_needs",
                    &[("name", &name), ("had", &had)],
                    BODY.colour(colour),
                )
            }));
            all
        })
    }

    fn picks(&self, picks: &Picks) -> String {
        let kinds = self.join("list_or", picks.kinds.iter().map(|it| self.item_name(*it)));
        let alike = picks.alike.then(|| self.say("recipe_alike", &[]));
        let sorts = [kinds, self.suiting(&picks.worn, &picks.of)]
            .into_iter()
            .chain(alike);
        let words = match self.join("list_dots", sorts) {
            any if any.is_empty() => self.say("recipe_picks", &[("count", &picks.count)]),
            name => self.say(
                "recipe_picks_of",
                &[("count", &picks.count), ("name", &name)],
            ),
        };
        self.provided("effect_if", words, &picks.when)
    }

    fn product(&self, drop: &Drop) -> Option<Line> {
        let data = self.data();
        let span = |it: Span| self.range([it.least, it.most].map(f64::from));
        let item = drop
            .item
            .map(|id| self.counted(&drop.count.map_or("1".to_owned(), span), self.item_name(id)));
        let gear = drop.gear.map(|rarity| {
            let name = match drop.of {
                Some(kind) => self.item_name(kind),
                None if drop.worn.is_empty() => self.say("recipe_any_gear", &[]),
                None => self.join("list_or", drop.worn.iter().map(|it| self.slot_name(*it))),
            };
            self.say(
                "recipe_gear",
                &[("name", &name), ("rarity", &self.rarity_name(rarity))],
            )
        });
        let gold = drop.gold.map(|_| self.say("recipe_gold", &[]));
        let other = drop.one_of.map(|_| self.say("recipe_surprise", &[]));
        let name = self.join("list_and", [item, gear, gold, other].into_iter().flatten());
        if name.is_empty() || drop.rolls == 0 || !self.game.holds(self.who, &drop.when) {
            return None;
        }
        let mut words = self.say(
            "recipe_makes",
            &[("name", &self.counted(&drop.rolls.to_string(), name))],
        );
        if drop.chance < 100.0 {
            words = self.by_chance(words, &number(drop.chance));
        }
        let rarity = drop
            .gear
            .or(drop.item.and_then(|id| Some(data.items.get(&id)?.rarity)));
        Some((
            words,
            BODY.colour(rarity.map_or(palette::TEXT, |it| rarity_colour(data, it))),
        ))
    }

    /// The slots and the rarities that something is for.
    pub(super) fn suiting(&self, worn: &[Gear], of: &[Rarity]) -> String {
        let rarities = self.join("list_or", of.iter().map(|it| self.rarity_name(*it)));
        self.join("list_dots", [self.slot_list(worn), rarities])
    }

    pub(super) fn alteration(&self, work: &Alteration) -> Vec<String> {
        let suits = self.suiting(&work.worn, &work.of);
        let affix = work.affix.and_then(|id| self.data().affixes.get(&id));
        let tallies = work.tally.iter().map(|(id, amount)| {
            let (amount, name) = (self.whole(amount), self.or_id(None, id));
            self.say("recipe_tally", &[("amount", &amount), ("name", &name)])
        });
        let facts = [
            work.identify.then(|| self.say("recipe_identify", &[])),
            work.kind
                .map(|it| self.say("recipe_kind", &[("name", &self.item_name(it))])),
            work.rarity.map(|it| {
                let key = if work.keep_affixes {
                    "recipe_promote"
                } else {
                    "recipe_rarity"
                };
                self.say(key, &[("rarity", &self.rarity_name(it))])
            }),
            work.remove_affix
                .then(|| self.say("recipe_remove_affix", &[])),
            work.revalue.then(|| self.say("recipe_revalue", &[])),
            work.reroll.then(|| self.say("recipe_reroll", &[])),
            (work.add_affix > 0)
                .then(|| self.say("recipe_add_affix", &[("most", &work.add_affix)])),
            affix.map(|it| {
                self.say(
                    "recipe_affix",
                    &[("name", &self.text(&it.name).replace("{}", "").trim())],
                )
            }),
            (work.add_socket > 0)
                .then(|| self.say("recipe_add_socket", &[("most", &work.add_socket)])),
            work.unsocket.then(|| self.say("recipe_unsocket", &[])),
            work.duplicate.then(|| self.say("recipe_duplicate", &[])),
            work.destroy.then(|| self.say("recipe_destroy", &[])),
            (!suits.is_empty()).then(|| self.say("recipe_suits", &[("name", &suits)])),
        ];
        tallies.chain(facts.into_iter().flatten()).collect()
    }
}
