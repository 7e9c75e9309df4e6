//! The rules that come from a game's maps.

use std::collections::{BTreeMap, BTreeSet};

use super::fact::{Fact, Object, Origin};
use super::graph::Runs;
use super::ground::Spot;
use super::model::Model;
use crate::content::data::{Deed, KindId, Name};
use crate::game::campaign::{Placement, Role};
use crate::game::units::{CELL, STRETCH};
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
            if let Some(level) = self
                .campaign
                .data
                .level(self.sites[map].0)
                .filter(|it| it.depth > 1)
            {
                let entered = Fact::Did(Deed::Enter(Name::from(&*level.dungeon)));
                self.link(Runs::Endlessly, Fact::In(map), entered);
            }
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
        let wanted: BTreeSet<_> = self
            .ambushes
            .iter()
            .filter_map(|(_, it, _)| it.at.as_ref())
            .collect();
        for name in wanted {
            for map in self.homes.get(name).cloned().unwrap_or_default() {
                self.link(Runs::Once, Fact::In(map), Fact::Visited(*name));
            }
        }
    }

    fn add_ground(&mut self, map: usize) {
        for (spot, view) in self.grounds[map].within_those_of(self.sky(map)) {
            self.link(Runs::Once, Fact::Stands(map, spot), Fact::Sees(map, view));
        }
        let mut steps = Vec::new();
        for (ground, is_sight) in [(self.sky(map), true), (&self.grounds[map], false)] {
            let way = if is_sight { Fact::Sees } else { Fact::Stands };
            let borders = ground.borders().into_iter();
            for ([one, other], _) in borders.filter(|(_, is_side)| is_sight || *is_side) {
                for (from, to) in [(one, other), (other, one)] {
                    let covers = ground.covers[to].iter().map(|&index| Object { map, index });
                    let gone = covers
                        .filter(|it| !self.placement(*it).starts_open)
                        .map(Fact::Done);
                    steps.push((
                        Vec::from_iter([way(map, from)].into_iter().chain(gone)),
                        way(map, to),
                    ));
                }
            }
        }
        for (needs, there) in steps {
            let step = self.rule(Runs::Once, needs);
            self.graph.give(step, there, 1);
        }
    }

    fn is_companion(&self, placement: &Placement) -> bool {
        let characters = &self.campaign.data.characters;
        matches!(&placement.role, Role::Npc { kind, .. } if characters.get(kind).is_some_and(|it| it.companion))
    }

    /// Adds the ways to get at an object, whose room has bodies that cover `crowd` cells.
    fn add_approach(&mut self, object: Object, crowd: u32) {
        let (map, placement) = (object.map, self.placement(object));
        let (ground, sky, at) = (&self.grounds[map], self.sky(map), placement.at);
        let width = bodies(placement).map(|(kind, _)| self.width_of(kind));
        let drift = width.map_or(0, |width| ground.drift(at, width, crowd));
        let stands = |spot| Fact::Stands(map, spot);
        let sees = |spot| Fact::Sees(map, spot);
        let mut ways = BTreeSet::new();
        // A companion joins from wherever it is, and can fight what it finds there. So may anyone in
        // a game whose characters change sides.
        let may_join = self.is_companion(placement) || width.is_some() && self.bounds.has_turmoil;
        let mut gains = Vec::new();
        match placement.role {
            _ if may_join => {
                ways.insert(Fact::In(map));
                gains.extend(sky.around(at, drift).into_iter().map(sees));
                if bodies(placement)
                    .is_some_and(|(kind, _)| self.campaign.data.characters[kind].playable)
                {
                    gains.extend(ground.around(at, drift).into_iter().map(stands));
                }
            }
            // Others go where the hero cannot.
            Role::Zone if placement.by.is_some() => _ = ways.insert(Fact::In(map)),
            Role::Npc { wander, .. } => {
                let girth = (width.unwrap_or(1) as i32 - 1) * CELL;
                let spots = ground.around(at, drift + wander + girth + STRETCH);
                ways.extend(spots.into_iter().map(stands));
            }
            Role::Pack(_) => ways.extend(sky.around(at, drift).into_iter().map(sees)),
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
                        ways.extend(sky.within(min - side, max + side).map(sees));
                    }
                }
            }
        }
        for gain in gains {
            self.link(Runs::Once, Fact::Ready(object), gain);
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
            self.locks
                .extend((!placement.starts_open).then_some((object, need)));
        }
        let done = self.rule(Runs::Once, [Fact::Ready(object)]);
        self.graph.give(done, Fact::Done(object), 1);
        let first = self.rule(Runs::Once, [Fact::Done(object)]);
        self.act(
            first,
            &placement.actions,
            &Origin::Property(object, "spawns"),
        );

        if placement.is_waypoint {
            self.stand_at(first, object.map, placement.at);
        }
        let is_renewed = match &placement.role {
            Role::Door => {
                placement.can_be_shut
                    || placement
                        .name
                        .is_some_and(|it| self.bounds.shut.contains(&it))
            }
            Role::Pack(pack) if pack.returns.is_some() => true,
            Role::Chest(_)
                if placement
                    .name
                    .is_some_and(|it| self.bounds.shut.contains(&it)) =>
            {
                true
            }
            Role::Pack(_) | Role::Chest(_) | Role::Barrel(_) => {
                self.bounds.restocked.contains(self.sites[object.map].0)
            }
            Role::Item(_) => false,
            Role::Npc { .. } | Role::Prop | Role::Exit(_) | Role::Zone => true,
        };
        let each = self.rule(
            if is_renewed {
                Runs::Endlessly
            } else {
                Runs::Once
            },
            [Fact::Done(object)],
        );
        if let Some(name) = placement.name.filter(|_| placement.has_lock()) {
            self.link(Runs::Once, Fact::Opened(name), Fact::Done(object));
        }
        let deeds: &[fn(Name) -> Deed] = match &placement.role {
            Role::Npc { kind, .. } => {
                if self.is_companion(placement) {
                    self.graph.rules[done].prompts = None;
                    self.graph.give(done, Fact::Friend(*kind), 1);
                }
                if self.bounds.has_turmoil {
                    self.fight(first, first, *kind, placement.name, 1, false);
                }
                self.graph.give(first, Fact::Met(*kind), 1);
                &[Deed::Talk]
            }
            Role::Pack(pack) => {
                self.gate(done, Fact::Armed, 1, Origin::Hero);
                let met = self.rule(Runs::Once, [Fact::Ready(object)]);
                return self.fight(met, each, pack.kind, placement.name, pack.count, pack.elite);
            }
            Role::Item(item) => return self.graph.give(first, Fact::pick_up(item), 1),
            Role::Door => &[Deed::Use],
            Role::Chest(loot) | Role::Barrel(loot) => {
                loot.iter()
                    .for_each(|table| self.graph.give(each, Fact::Rolled(*table), 1));
                &[Deed::Use]
            }
            Role::Prop => &[Deed::Use],
            Role::Exit(place) => {
                self.arrive(first, place);
                &[Deed::Enter, Deed::Leave]
            }
            Role::Zone => &[Deed::Enter, Deed::Leave],
        };
        for deed in deeds.iter().filter_map(|deed| placement.name.map(deed)) {
            self.graph.give(each, Fact::Did(deed), 1);
        }
    }
}
