//! The way to a deed.

use super::spots::is_same;
use super::{Impasse, Search, Spot, SpotKind, Way};
use crate::content::data::{Deed, Errand, Name, ONE, Verb};
use crate::game::campaign::{Placement, Role};

impl<'a> Search<'a, '_> {
    pub(super) fn deed(&mut self, deed: &Deed) -> Way<'a> {
        let story = &self.game.sim.world.story;
        let changes_sides = |it: &Verb| matches!(it, Verb::Join(_) | Verb::War(_) | Verb::Peace(_));
        let (way, lack) = match deed {
            Deed::PickUp(item) => return self.item(item, true),
            Deed::Buy(item) => (
                self.bought(item),
                format!("nobody is left who sells \"{item}\""),
            ),
            Deed::Sell(item) if self.game.carried(item) == 0 => return self.item(item, false),
            Deed::Sell(item) => (self.sold(item), format!("nobody is left to buy \"{item}\"")),
            Deed::Clear(map) => (
                self.any(&|it| {
                    let is_scenery = |kind: &_| self.game.sim.data().is_scenery(*kind);
                    it.kind == SpotKind::Monster
                        && it.map == map
                        && !it.character.is_some_and(is_scenery)
                }),
                format!("no monster is left to kill in {map}"),
            ),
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
                let way = way.or_else(|| self.reach(self.game.left_behind(name)));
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
        let sites = &self.game.sim.sites;
        let is_its = |it: &Placement| matches!(it.role, Role::Pack(_)) && it.is_called(name);
        let brings = |it: &Verb| match it {
            Verb::Restock(map) => sites
                .get(map)
                .is_some_and(|it| it.placements.iter().any(is_its)),
            _ => spawns(it, name),
        };
        let way = self.any(&|it| it.kind == SpotKind::Monster && it.counts && it.is_called(name));
        let way = self.or(way, |it| it.reach(it.game.left_behind(name)));
        let way = self.or(way, |it| it.causes(&format!("spawns \"{name}\""), &brings));
        self.or(way, |it| it.vigil(&|spot| spot.is_called(name)))
    }

    /// The way to where a slain pack that passes a test will come back.
    pub(super) fn vigil(&mut self, test: &dyn Fn(&Spot) -> bool) -> Option<Way<'a>> {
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
}

fn spawns(verb: &Verb, name: &Name) -> bool {
    matches!(verb, Verb::Spawn(it) if is_same(&it.kind, name) || it.name == Some(*name))
}
