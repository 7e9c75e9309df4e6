//! The rules that come from a game's maps.

use std::collections::{BTreeMap, BTreeSet};

use super::fact::{Fact, Object, Origin};
use super::graph::Runs;
use super::ground::Spot;
use super::model::Model;
use crate::content::data::{Deed, KindId, Name, Shape};
use crate::game::campaign::{Pack, Placement, Role};
use crate::game::units::CELL;
use crate::game::units::STRETCH;
use crate::nav::Target;
use crate::space::Cell;

/// No hand reaches further than this from the cells of a fixture.
const ARM: Cell = Cell::new(3, 3);

/// The kind of the characters that an object places, and how many.
fn bodies(placement: &Placement) -> Option<(&KindId, u32)> {
    match &placement.role {
        Role::Npc { kind, .. } => Some((kind, 1)),
        Role::Pack(pack) => Some((&pack.kind, pack.count)),
        _ => None,
    }
}

impl Model<'_> {
    pub fn add_maps(&mut self) {
        for map in 0..self.sites.len() {
            let entered = Fact::Did(Deed::Enter(Name::from(&**self.sites[map].0)));
            self.link(Runs::Endlessly, Fact::In(map), entered);
            self.add_ground(map);
            let room = |model: &Self, it: &Placement| model.grounds[map].spot(it.at.cell());
            let mut crowds: BTreeMap<Option<Spot>, u32> = BTreeMap::new();
            for placement in &self.sites[map].1.placements {
                if let Some((kind, count)) = bodies(placement) {
                    let crowd = crowds.entry(room(self, placement)).or_default();
                    *crowd += count * self.width_of(kind).pow(2);
                }
            }
            for object in self.objects(map) {
                let crowd = crowds.get(&room(self, self.placement(object)));
                self.add_approach(object, crowd.copied().unwrap_or(1));
                self.add_object(object);
            }
        }
        let wanted: BTreeSet<_> = self.ambushes.iter().map(|(_, name, _)| *name).collect();
        for name in wanted {
            for map in self.homes.get(name).cloned().unwrap_or_default() {
                self.link(Runs::Once, Fact::In(map), Fact::Visited(*name));
            }
        }
    }

    fn add_ground(&mut self, map: usize) {
        for spot in 0..self.grounds[map].covers.len() {
            self.link(Runs::Once, Fact::Stands(map, spot), Fact::Sees(map, spot));
        }
        for ([one, other], is_side) in self.grounds[map].borders() {
            let ways: &[fn(usize, Spot) -> Fact] = match is_side {
                true => &[Fact::Sees, Fact::Stands],
                false => &[Fact::Sees],
            };
            for (from, to) in [(one, other), (other, one)] {
                for way in ways {
                    let covers = self.grounds[map].covers[to].clone().into_iter();
                    let gone = covers.map(|index| Fact::Done(Object { map, index }));
                    let step = self.rule(Runs::Once, [way(map, from)].into_iter().chain(gone));
                    self.graph.give(step, way(map, to), 1);
                }
            }
        }
    }

    fn is_companion(&self, placement: &Placement) -> bool {
        let characters = &self.campaign.data.characters;
        matches!(&placement.role, Role::Npc { kind, .. } if characters.get(kind).is_some_and(|it| it.companion))
    }

    /// Adds the ways to get at an object, whose room has bodies that cover `crowd` cells.
    fn add_approach(&mut self, object: Object, crowd: u32) {
        let (map, placement) = (object.map, self.placement(object));
        let (ground, at) = (&self.grounds[map], placement.at);
        let width = bodies(placement).map(|(kind, _)| self.width_of(kind));
        let drift = width.map_or(0, |width| ground.drift(at, width, crowd));
        let stands = |spot| Fact::Stands(map, spot);
        let sees = |spot| Fact::Sees(map, spot);
        let mut ways = BTreeSet::new();
        match placement.role {
            // A companion joins from wherever it is, and can fight what it finds there.
            Role::Npc { .. } if self.is_companion(placement) => {
                ways.insert(Fact::In(map));
                let views = ground.around(at, drift);
                let joined = self.rule(Runs::Once, [Fact::Ready(object)]);
                (views.into_iter()).for_each(|spot| self.graph.give(joined, sees(spot), 1));
            }
            Role::Npc { wander, .. } => {
                let girth = (width.unwrap_or(1) as i32 - 1) * CELL;
                let spots = ground.around(at, drift + wander + girth + STRETCH);
                ways.extend(spots.into_iter().map(stands));
            }
            Role::Pack(_) => ways.extend(ground.around(at, drift).into_iter().map(sees)),
            Role::Exit(_) | Role::Zone => {
                let cells = placement.cells.iter().copied().chain([at.cell()]);
                ways.extend(cells.filter_map(|cell| ground.spot(cell)).map(stands));
            }
            Role::Item(_) => ways.extend(ground.around(at, STRETCH).into_iter().map(stands)),
            Role::Door | Role::Chest(_) | Role::Barrel(_) | Role::Prop => {
                ways.extend(ground.around(at, STRETCH).into_iter().map(stands));
                if let Target::Cells { min, max } = placement.target() {
                    ways.extend(ground.within(min - ARM, max + ARM).map(stands));
                    if matches!(placement.role, Role::Barrel(_)) {
                        let side = Cell::new(1, 1);
                        ways.extend(ground.within(min - side, max + side).map(sees));
                    }
                }
            }
        }
        for way in ways {
            self.link(Runs::Once, way, Fact::Near(object));
        }
    }

    fn add_object(&mut self, object: Object) {
        let placement = self.placement(object);
        let ready = self.rule(Runs::Once, [Fact::Near(object)]);
        self.graph.give(ready, Fact::Ready(object), 1);
        if let Some(flag) = &placement.when {
            self.gate(ready, Fact::flag(flag), 1, Origin::Property(object, "when"));
        }
        if let (Some(key), None) = (&placement.key, placement.as_placed()) {
            let origin = Origin::Property(object, "key");
            let need = self.gate(ready, Fact::Held(*key), 1, origin);
            self.locks.push((object, need));
        }
        let done = self.rule(Runs::Once, [Fact::Ready(object)]);
        self.graph.give(done, Fact::Done(object), 1);
        let first = self.rule(Runs::Once, [Fact::Done(object)]);
        self.act(
            first,
            &placement.actions,
            &Origin::Property(object, "spawns"),
        );

        let (deed, runs): (fn(Name) -> Deed, _) = match &placement.role {
            Role::Npc { kind, .. } if self.is_companion(placement) => {
                self.graph.rules[done].prompts = None;
                self.graph.give(done, Fact::Friend(*kind), 1);
                (Deed::Talk, Runs::Endlessly)
            }
            Role::Npc { kind, .. } => {
                self.graph.give(first, Fact::Met(*kind), 1);
                (Deed::Talk, Runs::Endlessly)
            }
            Role::Pack(pack) => {
                self.gate(done, Fact::Armed, 1, Origin::Hero);
                return self.add_pack(object, pack, first);
            }
            Role::Item(item) => return self.graph.give(first, Fact::pick_up(item), 1),
            Role::Door => {
                if let Some(name) = &placement.name {
                    self.link(Runs::Once, Fact::Opened(*name), Fact::Done(object));
                }
                (Deed::Use, Runs::Once)
            }
            Role::Chest(loot) | Role::Barrel(loot) => {
                if let Some(table) = loot {
                    self.graph.give(first, Fact::Rolled(*table), 1);
                }
                (Deed::Use, Runs::Once)
            }
            Role::Prop => (Deed::Use, Runs::Endlessly),
            Role::Exit(place) => {
                self.arrive(first, place);
                (Deed::Enter, Runs::Endlessly)
            }
            Role::Zone => (Deed::Enter, Runs::Endlessly),
        };
        if let Some(name) = &placement.name {
            self.link(runs, Fact::Done(object), Fact::Did(deed(*name)));
        }
    }

    /// `killed` is the rule that runs when all of it is dead.
    fn add_pack(&mut self, object: Object, pack: &Pack, killed: usize) {
        let met = self.rule(Runs::Once, [Fact::Ready(object)]);
        self.graph.give(met, Fact::Fought(pack.kind), 1);
        self.graph.give(met, Fact::Town, 1);
        self.graph.give(killed, Fact::Slain(pack.kind), pack.count);
        let name = self.placement(object).name;
        if let Some(name) = name.filter(|name| *name != Name::from(&*pack.kind)) {
            self.graph
                .give(killed, Fact::Did(Deed::Kill(name)), pack.count);
        }
        for elite in (self.campaign.data.elites.values()).filter(|_| pack.elite) {
            if let Some(table) = &elite.loot {
                self.graph.give(killed, Fact::Rolled(*table), 1);
            }
            for skill in self.skills(elite.grants.skills.iter()).collect::<Vec<_>>() {
                if let Shape::Summon { kind, .. } = &skill.shape {
                    self.graph.give(met, Fact::Fought(*kind), 1);
                }
            }
        }
    }
}
