//! What a game's story ever asks for, so that the bot does not sell it, spend it or stop short of it.

use std::collections::BTreeMap;

use crate::content::data::{Condition, Deed, Effect, ItemId, Plain, Verb};
use crate::game::Campaign;

#[derive(Default)]
pub(super) struct Needs {
    /// Keys, goals and what conditions ask for, and the most of each.
    pub items: BTreeMap<ItemId, u32>,
    /// The most gold and the highest level that a condition asks for.
    pub gold: u32,
    pub level: u32,
    /// The most kills, and the most of any other deed, that a trigger waits for.
    pub kills: u32,
    pub repeats: u32,
    pub can_win: bool,
}

impl Needs {
    pub fn of(campaign: &Campaign) -> Self {
        let (mut needs, data) = (Self::default(), &campaign.data);
        for speech in data.speeches.values() {
            needs.add_condition(&speech.when);
            (speech.choices.iter()).for_each(|choice| needs.add_condition(&choice.when));
        }
        for quest in data.quests.values() {
            needs.add_condition(&quest.when);
            (quest.steps.iter()).for_each(|step| needs.add_deed(&step.goal, step.count));
        }
        for trigger in data.triggers.values() {
            needs.add_condition(&trigger.when);
            needs.add_deed(&trigger.on, trigger.count);
        }
        let markers = campaign.sites.values().flat_map(|it| &it.terrain.markers);
        for key in markers.filter_map(|it| it.properties.text("key")) {
            if let Some((key, _)) = data.items.get_key_value(key.trim()) {
                needs.add_item(key, 1);
            }
        }
        needs.can_win = data
            .effects(&campaign.manifest)
            .any(|it| matches!(it.verb, Verb::Win(_)));
        needs
    }

    fn add_item(&mut self, item: &ItemId, count: u32) {
        let most = self.items.entry(*item).or_default();
        *most = count.max(*most);
    }

    fn add_condition(&mut self, condition: &Condition) {
        let condition = Plain::of(condition);
        self.gold = self.gold.max(condition.gold);
        self.level = self.level.max(condition.level);
        (condition.has.iter()).for_each(|(item, count)| self.add_item(item, *count));
    }

    fn add_deed(&mut self, deed: &Deed, count: Option<u32>) {
        let count = count.unwrap_or(1);
        match deed {
            Deed::PickUp(item) => self.add_item(item, count),
            Deed::Kill(_) => self.kills = self.kills.max(count),
            _ => self.repeats = self.repeats.max(count),
        }
    }
}

/// Whether an action might cost something, or shut a way that the story needs.
pub(super) fn is_risky(action: &Effect) -> bool {
    match &action.verb {
        Verb::Gold(change) => change.constant().is_none_or(|it| it < 0),
        Verb::Give(_) | Verb::Experience(_) | Verb::Drop(_) | Verb::Open(_) => false,
        Verb::Say(_) | Verb::Show(_) | Verb::HealParty | Verb::Shop => false,
        _ => true,
    }
}

pub(super) fn opens_shop(action: &Effect) -> bool {
    matches!(action.verb, Verb::Shop)
}
