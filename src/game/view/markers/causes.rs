//! What brings a deed, an item or an action about.

use super::spots::is_same;
use super::{Impasse, Search, Spot, SpotKind, Way};
use crate::content::data::{Condition, Deed, Effects, ItemId, LootId, Name, Plain, Verb};
use crate::game::campaign::Role;

/// The most flags, items and the like that one search follows back.
const MOST_LEADS: usize = 256;

pub(super) type Test<'a> = &'a dyn Fn(&Verb) -> bool;

impl<'a> Search<'a, '_> {
    pub(super) fn deed(&mut self, deed: &Deed) -> Way<'a> {
        let game = self.game;
        let is_place = |it: &Spot| matches!(it.kind, SpotKind::Zone | SpotKind::Exit);
        let (way, lack) = match deed {
            Deed::PickUp(item) => return self.item(item, true),
            Deed::Flag(flag) => {
                let sets = |it: &Verb| matches!(it, Verb::Set(own) if own == flag);
                return self.cause(&format!("sets the flag \"{flag}\""), &sets);
            }
            Deed::Kill(name) => {
                let spawns = |it: &Verb| matches!(it, Verb::Spawn(spawn) if is_same(&spawn.kind, name) || spawn.name == Some(*name));
                let way =
                    self.any(&|it| it.kind == SpotKind::Monster && it.counts && it.is_called(name));
                let way = self.or(way, |it| it.causes(&format!("spawns \"{name}\""), &spawns));
                (way, format!("no monster \"{name}\" is left to kill"))
            }
            Deed::Leave(_)
            | Deed::Counter(_)
            | Deed::Timer(_)
            | Deed::Craft(_)
            | Deed::Arrive(_) => (None, String::new()),
            Deed::Talk(name) => (
                self.any(&|it| it.kind == SpotKind::Person && it.is_called(name)),
                format!("there is no npc \"{name}\" to talk to"),
            ),
            Deed::Use(name) => {
                let way =
                    self.any(&|it| matches!(it.kind, SpotKind::Fixture(_)) && it.is_called(name));
                (way, format!("nothing called \"{name}\" is left to use"))
            }
            Deed::Enter(name) => {
                let leads_in = |it: &Spot| {
                    let role = game.placement_of(it).map(|it| &it.role);
                    matches!(role, Some(Role::Exit(place)) if is_same(&place.map, name))
                };
                let mut maps = game.landmarks(name);
                maps.retain(|it| it.kind == SpotKind::Map);
                let way = (self.any(&|it| is_place(it) && it.is_called(name)))
                    .or_else(|| self.reach(maps))
                    .or_else(|| self.any(&leads_in));
                (way, format!("there is no zone \"{name}\" to enter"))
            }
        };
        way.unwrap_or(Err(Impasse::new(lack)))
    }

    /// The first way if it leads anywhere, or else the better of the two.
    fn or(
        &mut self,
        first: Option<Way<'a>>,
        second: impl FnOnce(&mut Self) -> Option<Way<'a>>,
    ) -> Option<Way<'a>> {
        if let Some(Ok(_)) = first {
            return first;
        }
        let second = second(self);
        self.best(first.into_iter().chain(second))
    }

    /// The way to one more of an item. For a deed it must be one that the hero has not had before.
    pub(super) fn item(&mut self, item: &ItemId, is_deed: bool) -> Way<'a> {
        let (game, data) = (self.game, self.game.sim.data());
        let is_common = data.items.get(item).is_some_and(|it| {
            it.worn.is_some() && it.rarity == Default::default() && it.level <= game.hero().level
        });
        let holds = |table: Option<&LootId>| {
            let mut lines = table.and_then(|it| data.loot.get(it)).into_iter().flatten();
            lines.any(|it| {
                let has_it = it.item.as_ref() == Some(item) || is_common && it.gear.is_some();
                has_it && it.chance > 0.0 && it.rolls > 0
            })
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
            Verb::Spawn(spawn) => holds(data.characters[&spawn.kind].loot.as_ref()),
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
            search.best(ways)
        });
        let lack = || format!("nothing is left that places, gives, drops or sells \"{item}\"");
        way.unwrap_or_else(|| Err(Impasse::new(lack())))
    }

    /// The way to whatever opens the doors of a name from afar.
    pub(super) fn opener(&mut self, name: &Name) -> Option<Way<'a>> {
        let opens = |it: &Verb| matches!(it, Verb::Open(own) if own == name);
        self.causes(&format!("opens \"{name}\""), &opens)
    }

    /// The way to the first part of a condition that does not hold.
    pub(super) fn meet(&mut self, condition: &Condition) -> Option<Way<'a>> {
        let (game, hero) = (self.game, self.game.hero());
        let condition = Plain::of(condition);
        let mut items = condition.has.iter();
        let lack = |cause| Some(Err(Impasse::new(cause)));
        if let Some(flag) = condition.not.iter().find(|it| game.is_set(it)) {
            let clears = |it: &Verb| matches!(it, Verb::Clear(own) if own == flag);
            Some(self.cause(&format!("clears the flag \"{flag}\""), &clears))
        } else if let Some(flag) = condition.flags.iter().find(|it| !game.is_set(it)) {
            Some(self.deed(&Deed::Flag(*flag)))
        } else if let Some((item, _)) = items.find(|(item, count)| game.carried(item) < **count) {
            Some(self.item(item, false))
        } else if hero.gold < condition.gold {
            let (asked, held) = (condition.gold, hero.gold);
            lack(format!("it takes {asked} gold, and the hero has {held}"))
        } else if hero.level < condition.level {
            let (asked, held) = (condition.level, hero.level);
            lack(format!(
                "it takes level {asked}, and the hero is of level {held}"
            ))
        } else {
            None
        }
    }

    /// As [`Self::causes`], where something must do it.
    pub(super) fn cause(&mut self, what: &str, test: Test) -> Way<'a> {
        let nothing = match self.followed.contains(what) {
            true => "that goes round in a circle, and nothing else",
            false => "nothing is left that",
        };
        let lack = || Err(Impasse::new(format!("{nothing} {what}")));
        self.causes(what, test).unwrap_or_else(lack)
    }

    /// The way to anything that would run an action which passes a test. `what` says what it does.
    pub(super) fn causes(&mut self, what: &str, test: Test) -> Option<Way<'a>> {
        if self.followed.len() >= MOST_LEADS || !self.followed.insert(what.to_owned()) {
            return None;
        }
        let (game, data, story) = (self.game, self.game.sim.data(), &self.game.sim.world.story);
        let does = |actions: &Effects| actions.all().iter().any(|it| test(&it.verb));
        let is_unfired = |it: &Spot| {
            game.placement_of(it).is_some_and(|own| {
                does(&own.actions)
                    && (game.area_of(it.map)).is_none_or(|area| !area.fired.contains(&own.object))
            })
        };
        let mut ways = Vec::from_iter(self.any(&is_unfired));
        let mut add = |way: Way<'a>, noun: &str, id: &str| {
            ways.push(way.map_err(|it| it.after(format!("the {noun} \"{id}\" {what}"))));
        };
        for (id, trigger) in &data.triggers {
            if does(&trigger.actions) && (trigger.repeat || !story.fired.contains(id)) {
                let way = self.meet(&trigger.when);
                add(way.unwrap_or_else(|| self.deed(&trigger.on)), "trigger", id);
            }
        }
        for (id, quest) in &data.quests {
            let reached = story.quests.get(id).map_or(0, |progress| progress.step);
            let rest = quest.steps.get(reached..).unwrap_or_default();
            if rest.iter().any(|step| does(&step.actions)) {
                let is_waiting = !story.quests.contains_key(id);
                let way = is_waiting.then(|| self.meet(&quest.when)).flatten();
                add(way.unwrap_or_else(|| self.deed(&rest[0].goal)), "quest", id);
            }
        }
        for (id, kind) in &data.characters {
            if kind.phases.iter().any(|phase| does(&phase.actions)) {
                add(self.deed(&Deed::Kill((**id).into())), "monster", id);
            }
            if let Some(way) = self.conversation(id, test) {
                add(way, "npc", id);
            }
        }
        for (id, item) in &data.items {
            if item.on_use.as_ref().is_some_and(|it| does(&it.actions)) {
                let way = match game.carried(id) {
                    0 => self.item(id, false),
                    _ => Err(Impasse::new("the hero has it".to_owned())),
                };
                add(way, "item", id);
            }
        }
        self.best(ways)
    }
}
