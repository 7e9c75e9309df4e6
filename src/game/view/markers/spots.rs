//! Everything in every map that the hero could go to.

use std::fmt;

use crate::content::data::{EliteId, Errand, FactionId, ItemId, KindId, MapId, Name};
use crate::game::campaign::{PARTY, Placement, Role};
use crate::game::state::{Actor, Area, Find, Loot};
use crate::game::{EntityId, FixtureKind, Game, Side};
use crate::space::GroundPoint;

/// What a spot is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpotKind {
    /// A living monster, or a pack that has yet to appear.
    Monster,
    /// A villager or a companion.
    Person,
    /// An item or gold on the ground.
    Loot,
    /// A prop, or a door, chest or barrel that is still shut.
    Fixture(FixtureKind),
    /// A zone.
    Zone,
    /// An exit.
    Exit,
    /// The portal.
    Portal,
    /// A waypoint, as a way to another.
    Waypoint,
    /// Somewhere to wait: beside an escort, where a pack will come back, or anywhere.
    Vigil,
    /// An object that has a name, and means nothing to the rules.
    Landmark,
    /// Anywhere in a map.
    Map,
}

/// Something that the hero could go to.
#[derive(Clone, Copy, Debug)]
pub struct Spot<'a> {
    /// The map that it is in.
    pub map: &'a MapId,
    /// Its id there.
    pub id: EntityId,
    /// What it is.
    pub kind: SpotKind,
    /// Where it is.
    pub position: GroundPoint,
    /// The Tiled id of the object that it is, or came from.
    pub object: Option<u32>,
    /// Its kind, if it is a character.
    pub character: Option<&'a KindId>,
    /// Its kind, if it is an item.
    pub item: Option<&'a ItemId>,
    pub(super) name: Option<&'a Name>,
    pub(super) elite: Option<&'a EliteId>,
    /// Where it has been ordered to go.
    pub(super) bound_for: Option<Name>,
    /// Whether it has left its object, whose locks then no longer matter.
    pub(super) is_out: bool,
    /// It is neither summoned nor thrown away, so dealing with it is a deed.
    pub(super) counts: bool,
}

impl<'a> Spot<'a> {
    pub(super) fn new(map: &'a MapId, id: EntityId, kind: SpotKind, at: GroundPoint) -> Self {
        Self {
            map,
            id,
            kind,
            position: at,
            object: None,
            character: None,
            item: None,
            name: None,
            elite: None,
            bound_for: None,
            is_out: true,
            counts: true,
        }
    }

    pub(super) fn of_object(map: &'a MapId, placement: &'a Placement) -> Self {
        let (kind, character, item) = match (&placement.role, placement.fixture()) {
            (_, Some(fixture)) => (SpotKind::Fixture(fixture), None, None),
            (Role::Npc { kind, .. }, _) => (SpotKind::Person, Some(kind), None),
            (Role::Pack(pack), _) => (SpotKind::Monster, Some(&pack.kind), None),
            (Role::Item(item), _) => (SpotKind::Loot, None, Some(item)),
            (Role::Exit(_), _) => (SpotKind::Exit, None, None),
            _ => (SpotKind::Zone, None, None),
        };
        let id = EntityId::of_object(placement.object);
        Self {
            object: Some(placement.object),
            character,
            item,
            name: placement.name.as_ref(),
            is_out: false,
            ..Self::new(map, id, kind, placement.at)
        }
    }

    fn of_actor(map: &'a MapId, actor: &'a Actor, is_hostile: bool) -> Self {
        let kind = match is_hostile {
            true => SpotKind::Monster,
            false => SpotKind::Person,
        };
        Self {
            object: actor.object,
            character: Some(&actor.kind),
            name: actor.name.as_ref(),
            elite: actor.elite.as_ref(),
            bound_for: match actor.errand {
                Some(Errand::Go(to)) => Some(to),
                _ => None,
            },
            counts: actor.summoner.is_none() && !actor.is_risen,
            ..Self::new(map, actor.id, kind, actor.position)
        }
    }

    fn of_loot(map: &'a MapId, loot: &'a Loot) -> Self {
        Self {
            object: loot.object,
            item: match &loot.find {
                Find::Item(piece) => Some(&piece.kind),
                Find::Gold(_) => None,
            },
            counts: !loot.discarded,
            ..Self::new(map, loot.id, SpotKind::Loot, loot.position)
        }
    }

    /// Whether the story knows it by a name.
    pub fn is_called(&self, name: &Name) -> bool {
        self.name == Some(name) || self.character.is_some_and(|kind| is_same(kind, name))
    }
}

/// Whether an id, in any letter case, is a name.
pub(super) fn is_same(id: &str, name: &Name) -> bool {
    match id.is_ascii() {
        true => id.eq_ignore_ascii_case(name),
        false => Name::from(id) == *name,
    }
}

/// As a maker would look for it: `the door "gate" (object 12 of cave.tmj)`.
impl fmt::Display for Spot<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let class = match self.kind {
            SpotKind::Map => return write!(out, "the map {}", self.map),
            SpotKind::Monster => "monster",
            SpotKind::Person => "npc",
            SpotKind::Loot => "item",
            SpotKind::Fixture(FixtureKind::Door) => "door",
            SpotKind::Fixture(FixtureKind::Chest) => "chest",
            SpotKind::Fixture(FixtureKind::Barrel) => "barrel",
            SpotKind::Fixture(FixtureKind::Prop) => "prop",
            SpotKind::Zone => "zone",
            SpotKind::Exit => "exit",
            SpotKind::Portal => "portal",
            SpotKind::Waypoint => "waypoint",
            SpotKind::Landmark | SpotKind::Vigil => "place",
        };
        write!(out, "the {class}")?;
        let names = [
            self.character.map(|it| &**it),
            self.item.map(|it| &**it),
            self.name.map(|it| &**it),
        ];
        if let Some(name) = names.into_iter().flatten().next() {
            write!(out, " \"{name}\"")?;
        }
        match self.object {
            Some(object) => write!(out, " (object {object} of {})", self.map),
            None => write!(out, " (in {})", self.map),
        }
    }
}

impl Game {
    /// What has become of a map, if the party has been there.
    pub(super) fn area_of(&self, map: &MapId) -> Option<&Area> {
        match *map == self.sim.world.map {
            true => Some(&self.sim.world.area),
            false => (self.sim.world.elsewhere.get(map))
                .filter(|_| !self.sim.world.levels.contains_key(map)),
        }
    }

    pub(super) fn placement_of(&self, spot: &Spot) -> Option<&Placement> {
        self.sim.sites[spot.map].placement(spot.object?)
    }

    fn is_enemy(&self, faction: FactionId) -> bool {
        self.sim.enemies_of(PARTY) >> self.sim.campaign.team_of(faction) & 1 != 0
    }

    /// An object that has yet to be dealt with. Those that it will place may be of either side.
    fn prospect<'a>(&self, map: &'a MapId, placement: &'a Placement) -> Spot<'a> {
        let spot = Spot::of_object(map, placement);
        let Some(kind) = spot.character.map(|it| &self.sim.data().characters[it]) else {
            return spot;
        };
        let usual = match spot.kind {
            SpotKind::Monster => FactionId::Monsters,
            _ => FactionId::Villagers,
        };
        let kind = match self.is_enemy(placement.faction.or(kind.faction).unwrap_or(usual)) {
            true => SpotKind::Monster,
            false => SpotKind::Person,
        };
        Spot { kind, ..spot }
    }

    /// Whether a door or a chest of any map is open, or a barrel broken.
    pub(super) fn is_open(&self, map: &MapId, fixture: &Placement) -> bool {
        self.area_of(map)
            .map_or(fixture.starts_open, |area| area.is_open(fixture))
    }

    pub(super) fn spots(&self) -> impl Iterator<Item = Spot<'_>> {
        self.sim.sites.keys().flat_map(|map| self.spots_in(map))
    }

    pub(super) fn spots_in<'a>(&'a self, map: &'a MapId) -> impl Iterator<Item = Spot<'a>> {
        let (site, area) = (&self.sim.sites[map], self.area_of(map));
        // Those whom the story has sent to another map appear when the party comes.
        let sent = area
            .filter(|_| map != self.map())
            .into_iter()
            .flat_map(|area| &area.waiting);
        let actors = area
            .into_iter()
            .flat_map(|area| area.actors.iter())
            .chain(sent);
        let others = actors.filter(|it| it.is_alive() && it.side != Side::Hero);
        let loot = area.into_iter().flat_map(|area| &area.loot);
        let objects = site.placements.iter().filter(move |it| {
            area.is_none_or(|area| !area.placed.contains_key(&it.object)) && !self.is_open(map, it)
        });
        (others.map(move |it| Spot::of_actor(map, it, self.is_enemy(it.faction))))
            .chain(loot.map(move |it| Spot::of_loot(map, it)))
            .chain(objects.map(move |it| self.prospect(map, it)))
    }

    /// The slain packs that will come back.
    pub(super) fn returning(&self) -> impl Iterator<Item = Spot<'_>> {
        self.sim.sites.iter().flat_map(move |(map, site)| {
            let objects = self
                .area_of(map)
                .into_iter()
                .flat_map(|it| it.returning.keys());
            objects.filter_map(move |object| Some(Spot::of_object(map, site.placement(*object)?)))
        })
    }

    /// The levels in which the party has left someone of a name whom the story brought in. Their
    /// outlines have no object for such.
    pub(super) fn left_behind(&self, name: &Name) -> Vec<Spot<'_>> {
        let levels = self.sim.world.levels.iter();
        let levels = levels.filter(|(map, level)| *map != self.map() && level.left.contains(name));
        let found = levels.filter_map(|(map, _)| {
            let site = self.sim.sites.get(map)?;
            let is_placed = site.placements.iter().any(|it| it.is_called(name));
            (!is_placed).then(|| Spot::new(map, EntityId(0), SpotKind::Map, site.start))
        });
        found.collect()
    }

    /// The other map of a name, and the objects of that name that mean nothing to the rules.
    pub(super) fn landmarks(&self, name: &Name) -> Vec<Spot<'_>> {
        let found = self.sim.sites.iter().filter_map(|(map, site)| {
            if is_same(map, name) && *map != self.sim.world.map {
                return Some(Spot::new(map, EntityId(0), SpotKind::Map, site.start));
            }
            let marker = site.terrain.markers.iter().find(|it| it.is_named(name))?;
            let (id, at) = (EntityId::of_object(marker.id), site.point_named(name)?);
            let is_plain = !site.placements.iter().any(|it| it.is_called(name));
            is_plain.then(|| Spot {
                object: Some(marker.id),
                ..Spot::new(map, id, SpotKind::Landmark, at)
            })
        });
        found.collect()
    }
}
