//! What a game's story ever asks for, so that the bot does not sell it, spend it or stop short of it.

use std::collections::BTreeMap;

use crate::content::data::{CounterId, Data, Deed, Demand, Effect, ItemId, QuestId, Verb, whole};
use crate::game::{Campaign, Game, Spot, SpotKind};

#[derive(Default)]
pub(super) struct Needs {
    /// Keys, goals, what conditions ask for and what moves the story when it is used, and the most of each.
    pub items: BTreeMap<ItemId, u32>,

    /// The highest that each counter is asked to be.
    pub counters: BTreeMap<CounterId, u32>,
    /// The most gold and the highest level that a condition asks for.
    pub gold: u32,
    pub level: u32,
    /// The most kills, and the most of any other deed, that a trigger waits for.
    pub kills: u32,
    pub repeats: u32,
    /// The deeds that fail each quest.
    pub perils: Vec<(QuestId, Deed)>,
    pub can_win: bool,
}

impl Needs {
    pub fn of(campaign: &Campaign) -> Self {
        let (mut needs, data) = (Self::default(), &campaign.data);
        let steps = || data.quests.values().flat_map(|it| &it.steps);
        let choices = data.speeches.values().flat_map(|it| &it.choices);
        let conditions = (data.speeches.values().map(|it| &it.when))
            .chain(choices.map(|it| &it.when))
            .chain(data.quests.values().map(|it| &it.when))
            .chain(steps().map(|it| &it.only))
            .chain(data.triggers.values().map(|it| &it.when))
            .chain(data.effects(&campaign.manifest).map(|it| &it.manner.when));
        conditions.for_each(|it| needs.add_demands(&it.demands()));
        let goals = steps()
            .flat_map(|it| it.ways())
            .map(|(goal, count, _)| (goal, count));
        let deeds: Vec<_> = goals
            .chain(data.triggers.values().map(|it| (&it.on, it.count)))
            .collect();
        deeds
            .iter()
            .for_each(|(deed, count)| needs.add_deed(deed, *count));
        let markers = campaign.sites.values().flat_map(|it| &it.terrain.markers);
        for key in markers.filter_map(|it| it.properties.text("key")) {
            if let Some((key, _)) = data.items.get_key_value(key.trim()) {
                needs.add_item(key, 1);
            }
        }
        for (id, item) in &data.items {
            let mut effects = item.on_use.iter().flat_map(|it| it.actions.all());
            if effects.any(moves_story) {
                needs.add_item(id, 1);
            }
        }
        needs.add_recipes(data, &deeds);
        for (id, quest) in &data.quests {
            needs
                .perils
                .extend(quest.fails_on.iter().map(|deed| (*id, *deed)));
        }
        needs.can_win = data
            .effects(&campaign.manifest)
            .any(|it| matches!(it.verb, Verb::Win(_)));
        needs
    }

    /// Whether a deed that passes a test would fail a quest that is under way.
    pub fn fears(&self, game: &Game, test: impl Fn(&Deed) -> bool) -> bool {
        let is_active = |id| game.active_quests().iter().any(|it| it.id == id);
        self.perils
            .iter()
            .any(|(id, deed)| test(deed) && is_active(id))
    }

    /// Whether dealing with a spot would.
    pub fn is_spoilt_by(&self, game: &Game, spot: &Spot) -> bool {
        self.fears(game, |deed| match (deed, spot.kind) {
            (Deed::Kill(name), SpotKind::Monster)
            | (Deed::Talk(name), SpotKind::Person)
            | (Deed::Use(name), SpotKind::Fixture(_))
            | (Deed::Enter(name), SpotKind::Zone | SpotKind::Exit) => spot.is_called(name),
            (Deed::PickUp(item), _) => spot.item == Some(item),
            _ => false,
        })
    }

    fn add_item(&mut self, item: &ItemId, count: u32) {
        let most = self.items.entry(*item).or_default();
        *most = count.max(*most);
    }

    fn add_counter(&mut self, id: CounterId, count: u32) {
        let most = self.counters.entry(id).or_default();
        *most = count.max(*most);
    }

    fn add_demands(&mut self, demands: &[Demand]) {
        for demand in demands {
            match demand {
                Demand::Has(item, count) => self.add_item(item, *count),
                Demand::Counter(id, count) => self.add_counter(*id, *count),
                Demand::Gold(gold) => self.gold = self.gold.max(*gold),
                Demand::Level(level) => self.level = self.level.max(*level),
                Demand::Any(lists) => lists.iter().for_each(|it| self.add_demands(it)),
                _ => {}
            }
        }
    }

    /// Adds what goes into the recipes that the story may need, and into those that make that.
    fn add_recipes(&mut self, data: &Data, deeds: &[(&Deed, Option<u32>)]) {
        let mut rest: Vec<_> = data.recipes.iter().collect();
        while let Some(place) = rest.iter().position(|(id, recipe)| {
            let mut made = recipe.gives.iter().filter_map(|it| it.item.or(it.of));
            !recipe.effects.is_empty()
                || deeds.iter().any(|(deed, _)| **deed == Deed::Craft(**id))
                || made.any(|it| self.items.contains_key(&it))
        }) {
            let (_, recipe) = rest.swap_remove(place);
            self.add_demands(&recipe.when.demands());
            (recipe.takes.0.iter()).for_each(|(item, count)| self.add_item(item, *count));
            for picks in recipe.picks.iter() {
                (picks.kinds.iter()).for_each(|item| self.add_item(item, picks.count));
            }
            self.gold = self
                .gold
                .max(whole(recipe.gold.constant().unwrap_or(0).max(0)) as u32);
        }
    }

    fn add_deed(&mut self, deed: &Deed, count: Option<u32>) {
        let count = count.unwrap_or(1);
        match deed {
            Deed::PickUp(item) | Deed::Sell(item) => self.add_item(item, count),
            Deed::Counter(id) => self.add_counter(*id, count),
            Deed::Kill(_) => self.kills = self.kills.max(count),
            _ => self.repeats = self.repeats.max(count),
        }
    }
}

fn moves_story(effect: &Effect) -> bool {
    matches!(
        effect.verb,
        Verb::Set(_) | Verb::Open(_) | Verb::Travel(_) | Verb::Win(_)
    )
}

/// Whether an action might cost something, or shut a way that the story needs.
pub(super) fn is_risky(action: &Effect) -> bool {
    action.manner.otherwise.iter().any(is_risky)
        || match &action.verb {
            Verb::Gold(change) => change.constant().is_none_or(|it| it < 0),
            Verb::Give(_) | Verb::Experience(_) | Verb::Drop(_) | Verb::Open(_) => false,
            Verb::Say(_) | Verb::Show(_) | Verb::HealParty | Verb::Shop => false,
            Verb::Heal(_) | Verb::Note(_) | Verb::Points(_) | Verb::TalentPoints(_) => false,
            Verb::Craft(_) | Verb::Stash | Verb::Waypoints => false,
            Verb::Do(effects) | Verb::Pick(effects) => effects.iter().any(is_risky),
            _ => true,
        }
}

pub(super) fn opens_shop(action: &Effect) -> bool {
    matches!(action.verb, Verb::Shop)
}
