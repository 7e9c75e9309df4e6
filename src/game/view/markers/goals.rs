//! The way to a deed, to an item, to a recipe, or to making a condition hold.

use std::collections::BTreeSet;

use super::spots::is_same;
use super::{Impasse, Search, Spot, SpotKind, Way, Waypoint};
use crate::content::data::{
    Condition, Data, Deed, Demand, Drop, Errand, ItemId, LootId, Name, ONE, QuestId, QuestState,
    Rarity, RecipeId, Verb,
};
use crate::game::campaign::{Placement, Role};
use crate::game::rules::items::crafting::price;
use crate::game::{Command, Slot};

impl<'a> Search<'a, '_> {
    pub(super) fn deed(&mut self, deed: &Deed) -> Way<'a> {
        let story = &self.game.sim.world.story;
        let changes_sides = |it: &Verb| matches!(it, Verb::Join(_) | Verb::War(_) | Verb::Peace(_));
        let (way, lack) = match deed {
            Deed::PickUp(item) => return self.item(item, true),
            Deed::Craft(recipe) => return self.recipe(*recipe),
            Deed::Flag(flag) => {
                let sets = |it: &Verb| matches!(it, Verb::Set(own) if own == flag);
                return self.cause(&format!("sets the flag \"{flag}\""), &sets);
            }
            Deed::Counter(id) => {
                let now = self.game.counter(id) * ONE;
                let raises = |it: &Verb| match it {
                    Verb::Add(all) => all
                        .get(id)
                        .is_some_and(|it| it.constant().is_none_or(|by| by > 0)),
                    Verb::Assign(all) => all
                        .get(id)
                        .is_some_and(|it| it.constant().is_none_or(|to| to > now)),
                    _ => false,
                };
                return self.cause(&format!("raises the counter \"{id}\""), &raises);
            }
            Deed::Timer(id) if story.timers.contains_key(id) => return Ok(self.here(None)),
            Deed::Timer(id) => {
                let starts = |it: &Verb| matches!(it, Verb::Timer(timer) if timer.name == *id);
                return self.cause(&format!("starts the timer \"{id}\""), &starts);
            }
            Deed::Arrive(name) => {
                let way = self.escort(&|spot, _| spot.is_called(name));
                let sends = |it: &Verb| matches!(it, Verb::Order(Errand::Go(_)));
                let way = self.or(way, |it| {
                    it.causes(&format!("sends \"{name}\" off"), &sends)
                });
                (
                    way,
                    format!("nothing is left that sends \"{name}\" anywhere"),
                )
            }
            Deed::Kill(name) => {
                let way = self.quarry(name);
                let is_at_peace = || {
                    (self.game.spots()).any(|it| it.kind == SpotKind::Person && it.is_called(name))
                };
                let way = match way {
                    None if is_at_peace() => {
                        self.causes(&format!("makes an enemy of \"{name}\""), &changes_sides)
                    }
                    way => way,
                };
                (way, format!("no monster \"{name}\" is left to kill"))
            }
            Deed::Talk(name) => {
                let way = self.any(&|it| it.kind == SpotKind::Person && it.is_called(name));
                let brings = |it: &Verb| spawns(it, name) || changes_sides(it);
                let way =
                    way.or_else(|| self.causes(&format!("brings \"{name}\" to talk"), &brings));
                (way, format!("there is no npc \"{name}\" to talk to"))
            }
            Deed::Use(name) => {
                let way =
                    self.any(&|it| matches!(it.kind, SpotKind::Fixture(_)) && it.is_called(name));
                (way, format!("nothing called \"{name}\" is left to use"))
            }
            Deed::Enter(name) | Deed::Leave(name) => (
                self.place(name),
                format!("there is no zone \"{name}\" to enter"),
            ),
        };
        way.unwrap_or(Err(Impasse::new(lack)))
    }

    /// The way to a zone or a map or, for a plate that the hero cannot work, to whoever can.
    fn place(&mut self, name: &Name) -> Option<Way<'a>> {
        let game = self.game;
        let is_it =
            |it: &Spot| matches!(it.kind, SpotKind::Zone | SpotKind::Exit) && it.is_called(name);
        let is_for_others = |it: &Spot| {
            let by = game.placement_of(it).and_then(|it| it.by);
            by.is_some_and(|tag| &*tag != "anyone" && !game.sim.hero().is(&tag))
        };
        let leads_in = |it: &Spot| {
            let role = game.placement_of(it).map(|it| &it.role);
            matches!(role, Some(Role::Exit(place)) if is_same(&place.map, name))
        };
        let mut maps = game.landmarks(name);
        maps.retain(|it| it.kind == SpotKind::Map);
        if game.spots().any(|it| is_it(&it) && is_for_others(&it)) {
            let is_led = game
                .sim
                .actors()
                .iter()
                .any(|it| it.is_alive() && it.errand == Some(Errand::Follow));
            let sends = |it: &Verb| match it {
                Verb::Order(Errand::Follow) => !is_led,
                Verb::Order(Errand::Go(to)) => to == name,
                _ => false,
            };
            let way = self.escort(&|_, to| to == *name);
            if let way @ Some(Ok(_)) = self.or(way, |it| {
                it.causes(&format!("sends anyone to \"{name}\""), &sends)
            }) {
                return way;
            }
        }
        (self.any(&is_it))
            .or_else(|| self.reach(maps))
            .or_else(|| self.any(&leads_in))
    }

    /// The way to a monster, to what brings it in, or to where it will come back.
    fn quarry(&mut self, name: &Name) -> Option<Way<'a>> {
        let sites = &self.game.sim.campaign.sites;
        let is_its = |it: &Placement| matches!(it.role, Role::Pack(_)) && it.is_called(name);
        let brings = |it: &Verb| match it {
            Verb::Restock(map) => sites
                .get(map)
                .is_some_and(|it| it.placements.iter().any(is_its)),
            _ => spawns(it, name),
        };
        let way = self.any(&|it| it.kind == SpotKind::Monster && it.counts && it.is_called(name));
        let way = self.or(way, |it| it.causes(&format!("spawns \"{name}\""), &brings));
        self.or(way, |it| it.vigil(&|spot| spot.is_called(name)))
    }

    /// The way to where a slain pack that passes a test will come back.
    fn vigil(&mut self, test: &dyn Fn(&Spot) -> bool) -> Option<Way<'a>> {
        let packs = self.game.returning().filter(test);
        self.reach(
            packs
                .map(|it| Spot {
                    kind: SpotKind::Vigil,
                    ..it
                })
                .collect(),
        )
    }

    /// The way to someone who is walking to a place, if the two pass a test.
    fn escort(&mut self, test: &dyn Fn(&Spot, Name) -> bool) -> Option<Way<'a>> {
        let walkers = self
            .game
            .spots()
            .filter(|it| it.bound_for.is_some_and(|to| test(it, to)));
        self.reach(
            walkers
                .map(|it| Spot {
                    kind: SpotKind::Vigil,
                    ..it
                })
                .collect(),
        )
    }

    /// The first way if it leads anywhere, or else the better of the two.
    pub(super) fn or(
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

    /// What needs no walk: a command, or with none, only time.
    pub(super) fn here(&self, reply: Option<Command>) -> Waypoint<'a> {
        let hero = self.game.sim.hero();
        let spot = Spot::new(self.game.map(), hero.id, SpotKind::Vigil, hero.position);
        Waypoint {
            spot,
            next: spot,
            barrier: None,
            maps_away: 0,
            reply,
        }
    }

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
    pub(super) fn recipe(&mut self, id: RecipeId) -> Way<'a> {
        let (game, data) = (self.game, self.game.sim.data());
        let (recipe, what) = (&data.recipes[&id], format!("offers the recipe \"{id}\""));
        if !self.followed.insert(format!("makes \"{id}\"")) {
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
        demands.push(Demand::Gold(price(&game.sim, recipe)));
        if let Some(way) = self.satisfy(&demands) {
            return way.map_err(|it| it.after(format!("the recipe \"{id}\" cannot be made yet")));
        }
        let worn = game.slots(game.sim.hero().id).into_iter().map(Slot::Worn);
        let subjects = (0..game.bag_slots()).map(Slot::Bag).chain(worn).map(Some);
        let mut commands = [None]
            .into_iter()
            .chain(subjects)
            .map(|on| Command::Craft { recipe: id, on });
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

    /// The way to the first part of a condition that does not hold.
    pub(super) fn meet(&mut self, condition: &Condition) -> Option<Way<'a>> {
        self.satisfy(&condition.demands())
    }

    fn satisfy(&mut self, demands: &[Demand]) -> Option<Way<'a>> {
        // What has been ruled out is told before what is still to do.
        let (bans, wants): (Vec<_>, Vec<_>) =
            (demands.iter()).partition(|it| matches!(it, Demand::NoFlag(_) | Demand::Class(_)));
        bans.into_iter().chain(wants).find_map(|it| self.supply(it))
    }

    /// The way to meet a demand, unless it is met or there is no telling.
    fn supply(&mut self, demand: &Demand) -> Option<Way<'a>> {
        let (game, sim) = (self.game, &self.game.sim);
        let (hero, gold) = (sim.hero(), sim.world.party.gold);
        let lack = |cause| Err(Impasse::new(cause));
        Some(match demand {
            Demand::NoFlag(flag) if game.is_set(flag) => {
                let clears = |it: &Verb| matches!(it, Verb::Clear(own) if own == flag);
                self.cause(&format!("clears the flag \"{flag}\""), &clears)
            }
            Demand::Flag(flag) if !game.is_set(flag) => self.deed(&Deed::Flag(*flag)),
            Demand::Has(item, count) if game.carried(item) < *count => self.item(item, false),
            Demand::Counter(id, count) if game.counter(id) < i64::from(*count) => {
                self.deed(&Deed::Counter(*id))
            }
            Demand::NoneAlive(name) => {
                return self.any(&|it| {
                    it.kind == SpotKind::Monster
                        && it.is_out
                        && it.map == game.map()
                        && it.is_called(name)
                });
            }
            Demand::Gold(asked) if gold < *asked => {
                lack(format!("it takes {asked} gold, and the hero has {gold}"))
            }
            Demand::Level(asked) if hero.level < *asked => lack(format!(
                "it takes level {asked}, and the hero is of level {}",
                hero.level
            )),
            Demand::Class(kind) if hero.kind != *kind => lack(format!(
                "it takes the class \"{kind}\", and the hero is a \"{}\"",
                hero.kind
            )),
            Demand::Quest(id, state) if sim.world.story.state_of(*id) != *state => {
                self.quest(*id, *state)
            }
            Demand::Any(lists) => {
                let ways: Option<Vec<_>> = lists.iter().map(|it| self.satisfy(it)).collect();
                return self.best(ways?);
            }
            _ => return None,
        })
    }

    /// The way to move a quest on towards a state.
    pub(super) fn quest(&mut self, id: QuestId, wanted: QuestState) -> Way<'a> {
        let (story, quest) = (
            &self.game.sim.world.story,
            &self.game.sim.data().quests[&id],
        );
        let is_new = self
            .followed
            .insert(format!("moves \"{id}\" to {wanted:?}"));
        let way = match (story.state_of(id), wanted) {
            _ if !is_new => None,
            (QuestState::Waiting, _) => self.meet(&quest.when),
            (QuestState::Active, QuestState::Done) => {
                let ways: Vec<_> = (quest.steps[story.quests[&id].step].ways())
                    .map(|(goal, ..)| self.deed(goal))
                    .collect();
                self.best(ways)
            }
            (QuestState::Active, QuestState::Failed) => {
                let mut ways: Vec<_> = quest.fails_on.iter().map(|it| self.deed(it)).collect();
                ways.extend(self.causes(
                    &format!("fails \"{id}\""),
                    &|it| matches!(it, Verb::Fail(own) if *own == id),
                ));
                self.best(ways)
            }
            _ => None,
        };
        way.unwrap_or_else(|| {
            Err(Impasse::new(format!(
                "the quest \"{id}\" cannot come to stand as is asked"
            )))
        })
    }
}

fn spawns(verb: &Verb, name: &Name) -> bool {
    matches!(verb, Verb::Spawn(it) if is_same(&it.kind, name) || it.name == Some(*name))
}

/// Whether some lines of loot, or the tables that they draw from, can give an item to a hero of a level.
fn may_give(data: &Data, lines: &[Drop], id: ItemId, level: u32) -> bool {
    let Some(item) = data.items.get(&id) else {
        return false;
    };
    let is_rolled = |line: &Drop, rarity: Rarity| match line.of {
        Some(kind) => kind == id,
        None => {
            let suits = item.rarity == Rarity::Common && item.level <= level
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
