//! The cheapest path from room to room, through doors, exits, waypoints and the portal.

use std::cell::OnceCell;
use std::collections::BTreeMap;

use pathfinding::prelude::dijkstra;

use super::{Spot, SpotKind, Waypoint};
use crate::content::data::{MapId, Place, State};
use crate::game::campaign::{Placement, Role, Room, Rooms};
use crate::game::rules::world::travel::waypoints;
use crate::game::units::{CELL, STRETCH};
use crate::game::{Command, EntityId, Game, Offering};
use crate::space::{Facing, GroundPoint};

/// What a way costs, beside the cells to its doors and exits in this map. Any number of maps is
/// better than a lock.
const MAP_COST: u64 = 1 << 24;
const LOCK_COST: u64 = 1 << 44;

/// A room of a map or, with none, the portal.
type Node<'a> = (&'a MapId, Option<Room>);

/// The nearest spot that can be dealt with from each room of a map or, with none, from anywhere in it.
type Reach<'a> = BTreeMap<Option<Room>, Spot<'a>>;

/// Where a path may end. A map's rooms are looked at only when a path comes to it.
pub(super) struct Ends<'a>(BTreeMap<&'a MapId, (Vec<Spot<'a>>, OnceCell<Reach<'a>>)>);

impl<'a> Ends<'a> {
    pub fn of(spots: &[Spot<'a>]) -> Self {
        let mut ends = Self(BTreeMap::new());
        for run in spots.chunk_by(|one, next| one.map == next.map) {
            ends.0.entry(run[0].map).or_default().0.extend(run);
        }
        ends
    }

    pub fn remove(&mut self, map: &MapId, id: EntityId) {
        if let Some((spots, reach)) = self.0.get_mut(map)
            && spots.extract_if(.., |it| it.id == id).count() > 0
        {
            reach.take();
        }
    }
}

impl Game {
    fn rooms_of(&self, map: &MapId) -> &Rooms {
        self.sim.sites[map].rooms(self.sim.hero().stats.is(State::Flying))
    }

    /// The rooms from which the hero could hit a monster across water.
    fn shores(&self, monster: &Spot) -> Vec<Room> {
        let Some(tall) = &self.sim.sites[monster.map].terrain.tall else {
            return Vec::new();
        };
        let skills = self.sim.hero().stats.moves().filter(|it| it.skill.hurts());
        let reach = skills.map(|it| it.skill.range.steps()).max().unwrap_or(0);
        let rays = Facing::ALL.into_iter().flat_map(|facing| {
            let cells = (1..).map(move |nth| monster.position.cell() + facing.step() * nth);
            cells.take_while(|it| {
                it.centre().distance(monster.position) <= reach && !tall.is_solid(*it)
            })
        });
        rays.filter_map(|cell| self.rooms_of(monster.map).at(cell))
            .collect()
    }

    pub(super) fn is_story_shut(&self, door: &Spot) -> bool {
        let barred = self.area_of(door.map).zip(door.object);
        barred.is_some_and(|(area, object)| area.barred.contains(&object))
    }

    pub(super) fn node_at<'a>(&'a self, map: &'a MapId, at: GroundPoint) -> Node<'a> {
        let site = &self.sim.sites[map];
        let at = if site.is_outline { site.start } else { at };
        let room = self.rooms_of(map).nearest(at.cell());
        (map, Some(room.unwrap_or(Room::Floor(u32::MAX))))
    }

    /// There is none in a level that is too far below the party to have an outline.
    pub(super) fn arrival(&self, place: &Place) -> Option<Node<'_>> {
        let (map, site) = self.sim.sites.get_key_value(&place.map)?;
        Some(self.node_at(map, site.point_of(place.start)))
    }

    /// Whether a spot waits for a flag, a key or the story.
    pub(super) fn is_shut_out(&self, spot: &Spot) -> bool {
        let waits = |it: &Placement| {
            let needs_key = spot.character.is_none() && spot.item.is_none();
            it.when.as_ref().is_some_and(|flag| !self.is_set(flag))
                || needs_key && it.key.as_ref().is_some_and(|key| self.carried(key) == 0)
        };
        !spot.is_out && (self.placement_of(spot).is_some_and(waits) || self.is_story_shut(spot))
    }

    fn reach_of<'a>(&self, spots: &[Spot<'a>]) -> Reach<'a> {
        let hero = self.hero().position;
        let rank = |it: &Spot| (self.is_shut_out(it), it.position.distance(hero));
        let mut ends = Reach::new();
        for &spot in spots {
            let mut add = |room| {
                let best = ends.entry(room).or_insert(spot);
                if best.id != spot.id && rank(&spot) < rank(best) {
                    *best = spot;
                }
            };
            let (rooms, cell) = (self.rooms_of(spot.map), spot.position.cell());
            match (spot.kind, self.placement_of(&spot)) {
                (SpotKind::Map, _) => add(None),
                (SpotKind::Monster, _) => {
                    rooms
                        .nearest(cell)
                        .into_iter()
                        .chain(self.shores(&spot))
                        .map(Some)
                        .for_each(add);
                }
                (SpotKind::Landmark | SpotKind::Vigil, _) => {
                    rooms.nearest(cell).into_iter().map(Some).for_each(add)
                }
                (SpotKind::Zone | SpotKind::Exit, Some(area)) => {
                    rooms.under(area).map(Some).for_each(add);
                }
                (_, placement) => {
                    let blocked = placement.map_or(&[][..], Placement::blocks).iter();
                    let beside = blocked.flat_map(|cell| rooms.round(*cell, 1));
                    let near = rooms.round(cell, STRETCH / CELL - 1);
                    near.chain(beside).map(Some).for_each(add);
                }
            }
        }
        ends
    }

    /// What must be opened or entered to pass a node.
    fn obstacle<'a>(&'a self, (map, room): Node<'a>) -> Option<Spot<'a>> {
        match room {
            Some(Room::Floor(_)) => None,
            Some(Room::Gate(index) | Room::Exit(index)) => {
                let placement = &self.sim.sites[map].placements[index];
                (!self.is_open(map, placement)).then(|| Spot::of_object(map, placement))
            }
            Some(room @ (Room::Waypoint(index) | Room::Landing(index))) => {
                let spot = Spot::of_object(map, &self.sim.sites[map].placements[index]);
                Some(match room {
                    Room::Waypoint(_) => Spot {
                        kind: SpotKind::Waypoint,
                        ..spot
                    },
                    _ => Spot {
                        kind: SpotKind::Landmark,
                        is_out: true,
                        ..spot
                    },
                })
            }
            None => (self.sim.world.portal.as_ref())
                .map(|portal| Spot::new(map, portal.id, SpotKind::Portal, portal.position)),
        }
    }

    fn onward<'a>(&'a self, (map, room): Node<'a>) -> Vec<Node<'a>> {
        let site = &self.sim.sites[map];
        let portal = self.sim.world.portal.as_ref();
        let portal = portal.filter(|it| self.sim.sites.contains_key(&it.to_map));
        match room {
            None => Vec::from_iter(portal.map(|it| self.node_at(&it.to_map, it.to))),
            Some(Room::Exit(index)) => match &site.placements[index].role {
                Role::Exit(place) => Vec::from_iter(self.arrival(place)),
                _ => Vec::new(),
            },
            Some(Room::Waypoint(_)) => {
                let landing = |(map, it): (MapId, &Placement)| {
                    let (map, site) = self.sim.sites.get_key_value(&map)?;
                    Some((map, Some(Room::Landing(site.index_of(it.object)?))))
                };
                waypoints(&self.sim).filter_map(landing).collect()
            }
            Some(here) => {
                let has_portal = *map == self.sim.campaign.town().map
                    && portal.is_some_and(|it| self.node_at(map, it.position).1 == room);
                let rooms = self.rooms_of(map).beside(here).map(Some);
                let rooms = rooms.chain(has_portal.then_some(None));
                rooms.map(|room| (map, room)).collect()
            }
        }
    }

    /// The obstacles on the cheapest way to one of the ends, and then that end.
    pub(super) fn path<'a>(
        &'a self,
        start: Node<'a>,
        ends: &Ends<'a>,
        is_barred: &dyn Fn(&Spot<'a>) -> bool,
    ) -> Option<Vec<Spot<'a>>> {
        let hero = self.hero().position;
        let end_at = |(map, room): Node<'a>| match room? {
            Room::Exit(_) | Room::Waypoint(_) | Room::Landing(_) => None,
            _ => {
                let (spots, reach) = ends.0.get(map)?;
                let reach = reach.get_or_init(|| self.reach_of(spots));
                reach.get(&room).or(reach.get(&None))
            }
        };
        let cost = |spot: &Spot| {
            let is_afoot = spot.map == self.map() && spot.kind != SpotKind::Portal;
            u64::from(is_afoot) * (1 + spot.position.distance(hero) / CELL) as u64
                + u64::from(is_way_out(spot)) * MAP_COST
                + u64::from(self.is_shut_out(spot)) * LOCK_COST
        };
        // The flag marks the last step, from a room to its end, which may have a lock of its own.
        let successors = |&(node, _): &(Node<'a>, bool)| {
            let steps = self.onward(node).into_iter();
            let steps = steps.filter_map(|next| match self.obstacle(next) {
                Some(spot) if is_barred(&spot) => None,
                spot => Some(((next, false), spot.as_ref().map_or(0, cost))),
            });
            steps.chain(end_at(node).map(|end| ((node, true), cost(end) / LOCK_COST * LOCK_COST)))
        };
        let (nodes, _) = dijkstra(&(start, false), successors, |(_, is_end)| *is_end)?;
        let spots = nodes.into_iter().filter_map(|(node, is_end)| match is_end {
            true => end_at(node).copied(),
            false => self.obstacle(node),
        });
        Some(spots.collect())
    }

    pub(super) fn waypoint<'a>(&self, path: &[Spot<'a>]) -> Waypoint<'a> {
        let (spot, before) = path.split_last().expect("a path has its end");
        let journey = match before {
            [first, to, ..]
                if first.kind == SpotKind::Waypoint
                    && self.offering() == Some(Offering::Waypoints) =>
            {
                waypoints(&self.sim)
                    .position(|(map, it)| (&map, Some(it.object)) == (to.map, to.object))
            }
            _ => None,
        };
        Waypoint {
            spot: *spot,
            next: *before.iter().find(|it| is_way_out(it)).unwrap_or(spot),
            barrier: before.first().filter(|it| !is_way_out(it)).copied(),
            maps_away: before.iter().filter(|it| is_way_out(it)).count(),
            reply: journey.map(Command::Travel),
        }
    }
}

fn is_way_out(spot: &Spot) -> bool {
    matches!(
        spot.kind,
        SpotKind::Exit | SpotKind::Portal | SpotKind::Waypoint
    )
}
