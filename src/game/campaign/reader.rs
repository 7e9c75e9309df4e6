//! Reads a map object's class and properties.

use std::ops::RangeInclusive;

use super::site::map_id;
use super::{Pack, Placement, Role};
use crate::content::data::{
    Cast, DungeonId, Effects, Flag, Index, ItemCounts, LevelId, LootId, MapId, Name, Place,
    Referent, Spawn, Tag, Verb,
};
use crate::content::is_nearly_one;
use crate::content::{Faults, unknown};
use crate::game::units::{CELL, SECOND};
use crate::nav::Occupancy;
use crate::stage::Marker;

pub(super) const LEVELS: RangeInclusive<u32> = 1..=200;
const PACK_SIZES: RangeInclusive<u32> = 1..=1000;

/// The classes that mean something to the rules.
pub(super) const CLASSES: [&str; 9] = [
    "npc", "monster", "item", "door", "chest", "barrel", "prop", "exit", "zone",
];
/// The properties that the rules read.
pub(super) const PROPERTIES: [&str; 29] = [
    "kind",
    "wander",
    "count",
    "elite",
    "level",
    "when",
    "key",
    "loot",
    "label",
    "map",
    "start",
    "sets",
    "gives",
    "opens",
    "spawns",
    "says",
    "closes",
    "casts",
    "faction",
    "returns",
    "by",
    "ajar",
    "shuts",
    "waypoint",
    "stash",
    "crafts",
    "dungeon",
    "depth",
    "takes_key",
];

/// Reads one marker, and goes on past its faults.
pub(super) struct Reader<'a> {
    pub marker: &'a Marker,
    /// All of its map's markers.
    pub others: &'a [Marker],
    pub index: &'a Index,
    pub faults: &'a mut Faults,
}

impl Reader<'_> {
    /// `path` and `level` are those of the marker's map.
    pub fn read(mut self, path: &str, level: u32, walls: &Occupancy) -> Option<Placement> {
        let marker = self.marker;
        let role = self.role(path, level)?;
        // A zone may hang over the edge, or have its middle in a pond, but must be walked into.
        let open = marker.cells.iter().filter(|cell| !walls.is_solid(**cell));
        let at = match (&role, open.min_by_key(|it| it.centre().distance(marker.at))) {
            (Role::Exit(_) | Role::Zone, Some(cell)) => cell.centre(),
            _ => marker.at,
        };
        if !walls.contains(at.cell()) && marker.cells.is_empty() || marker.id >= 1 << 31 {
            self.faults.push(marker.fault("lies outside the map"));
        }
        let name = Some(marker.name.trim()).filter(|name| !name.is_empty());
        let (actions, repeated) = self.actions(&role);
        let is = |wanted: Role, property| role == wanted && marker.properties.flag(property);
        let (starts_open, can_be_shut) = (is(Role::Door, "ajar"), is(Role::Door, "shuts"));
        let reach = marker.cells.iter().map(|it| it.centre().distance(at)).max();
        Some(Placement {
            faction: self.optional_id("faction", Referent::Faction),
            by: (role == Role::Zone).then(|| self.stepper()).flatten(),
            reach: reach.unwrap_or(0) + CELL,
            starts_open,
            can_be_shut,
            is_secret: marker.properties.flag("secret"),
            takes_key: marker.properties.flag("takes_key"),
            is_waypoint: is(Role::Prop, "waypoint"),
            repeated,
            object: marker.id,
            name: name.map(Name::from),
            label: self.text("label").unwrap_or_default().to_owned(),
            role,
            at,
            cells: marker.cells.clone(),
            when: self.text("when").map(Flag::from),
            key: self.id("key", Referent::Item),
            actions,
            source: marker.fault(""),
        })
    }

    fn role(&mut self, path: &str, level: u32) -> Option<Role> {
        Some(match self.marker.class.as_str() {
            "npc" => Role::Npc {
                wander: self.whole("wander", 0..=200).unwrap_or(0) as i32 * CELL,
                kind: self.kind(Referent::Character),
            },
            "monster" => Role::Pack(Pack {
                count: self.whole("count", PACK_SIZES).unwrap_or(1),
                level: self.level().unwrap_or(level),
                returns: self.returns(),
                elite: self.marker.properties.flag("elite"),
                kind: self.kind(Referent::Character),
            }),
            "item" => Role::Item(self.kind(Referent::Item)),
            "door" => Role::Door,
            "chest" => Role::Chest(self.loot()),
            "barrel" => Role::Barrel(self.loot()),
            "prop" => Role::Prop,
            "zone" => Role::Zone,
            "exit" => Role::Exit(Place {
                map: self.destination(path)?,
                start: self.text("start").map(Into::into),
            }),
            _ => return None,
        })
    }

    fn destination(&mut self, path: &str) -> Option<MapId> {
        if self.text("map").is_some() || self.text("dungeon").is_none() {
            self.require("map");
            return Some(map_id(&self.marker.properties.path("map", path)?));
        }
        // The Tiled project's default is 0.
        let depth = self.whole("depth", 0..=u32::MAX).unwrap_or(1).max(1);
        let dungeon: DungeonId = self.id("dungeon", Referent::Dungeon)?;
        self.index.origin_of(Referent::Dungeon, &dungeon)?;
        Some(LevelId { dungeon, depth }.map())
    }

    /// What happens the first time, and what every later time.
    fn actions(&mut self, role: &Role) -> (Effects, Effects) {
        let count = self
            .whole("count", PACK_SIZES)
            .filter(|_| self.marker.class != "monster");
        let give = |item| Verb::Give(ItemCounts([(item, 1)].into()));
        let spawn = |kind| {
            Verb::Spawn(Spawn {
                kind,
                count: count.map(Into::into),
                ..Spawn::default()
            })
        };
        let cast = |skill| {
            Verb::Cast(Cast {
                skill,
                from_here: true,
                from: None,
                aim: None,
                power: None,
            })
        };
        let says = self.text("says").map(|text| Verb::Say(text.to_owned()));
        let once = [
            self.text("sets").map(|flag| Verb::Set(flag.into())),
            self.id("gives", Referent::Item).map(give),
            self.text("opens").map(|door| Verb::Open(door.into())),
            self.text("closes").map(|door| Verb::Close(door.into())),
            self.id("spawns", Referent::Character).map(spawn),
        ];
        let offers = |property| *role == Role::Prop && self.marker.properties.flag(property);
        let (stash, waypoint) = (offers("stash"), offers("waypoint"));
        let has_recipes = self.index.ids(Referent::Recipe).next().is_some();
        let recipes = if has_recipes {
            self.ids("crafts", Referent::Recipe)
        } else {
            Vec::new()
        };
        let always = [
            self.optional_id("casts", Referent::Skill).map(cast),
            stash.then_some(Verb::Stash),
            waypoint.then_some(Verb::Waypoints),
            (!recipes.is_empty()).then_some(Verb::Craft(recipes)),
        ];
        let again = says
            .clone()
            .filter(|_| matches!(role, Role::Prop | Role::Npc { .. }));
        let first = [says].into_iter().chain(once).chain(always.clone());
        (
            first.flatten().collect(),
            [again].into_iter().chain(always).flatten().collect(),
        )
    }

    fn text(&self, property: &str) -> Option<&str> {
        let text = self.marker.properties.text(property).map(str::trim);
        text.filter(|text| !text.is_empty())
    }

    fn require(&mut self, property: &str) {
        if self.text(property).is_none() {
            let cause = format!("it needs the property \"{property}\"");
            self.faults.push(self.marker.fault(cause));
        }
    }

    fn whole(&mut self, property: &str, range: RangeInclusive<u32>) -> Option<u32> {
        let number = self.marker.properties.whole(property, range);
        (self
            .faults
            .keep(number.map_err(|cause| self.marker.fault(cause))))
        .flatten()
    }

    /// A pack's own level. The Tiled project's default is 0, which stands for the map's.
    fn level(&mut self) -> Option<u32> {
        let level = self.whole("level", 0..=*LEVELS.end());
        level.filter(|level| *level > 0)
    }

    fn id<T: for<'a> From<&'a str>>(&mut self, property: &str, referent: Referent) -> Option<T> {
        let id = self.text(property)?.to_owned();
        Some(self.checked(property, referent, &id))
    }

    /// The id in a property that maps have long been free to use for their own ends. A value that
    /// is no id, and not nearly one, is taken to be such a use.
    fn optional_id<T: for<'a> From<&'a str>>(
        &mut self,
        property: &str,
        referent: Referent,
    ) -> Option<T> {
        let value = self.text(property)?;
        let is_ours = self.index.origin_of(referent, value).is_some()
            || is_nearly_one(value, self.index.ids(referent));
        is_ours.then(|| self.id(property, referent))?
    }

    /// Who sets off a zone, if `by` is something that a character can answer to.
    fn stepper(&mut self) -> Option<Tag> {
        let (by, index) = (self.text("by")?, self.index);
        let ids = index
            .ids(Referent::Character)
            .chain(index.ids(Referent::Faction));
        let words: Vec<_> = ids
            .chain(["anyone", "hero", "boss", "elite", "summoned"])
            .collect();
        let named = [Referent::Tag, Referent::Name, Referent::Given]
            .into_iter()
            .flat_map(|it| index.mentions(it));
        let mut names = named
            .map(|it| &it.name)
            .chain(self.others.iter().map(|it| &it.name));
        if words.contains(&by) || names.any(|it| it.trim().eq_ignore_ascii_case(by)) {
            return Some(by.into());
        }
        if is_nearly_one(by, words.iter().copied()) {
            let cause = format!("property by: {}", unknown("kind or faction", by, words));
            self.faults.push(self.marker.fault(cause));
        }
        None
    }

    /// The ticks after which a pack comes back. What is no number is the maker's own.
    fn returns(&self) -> Option<u32> {
        self.text("returns")?
            .parse::<f64>()
            .ok()
            .filter(|it| *it > 0.0)
            .map(|seconds| {
                (seconds * f64::from(SECOND as u32))
                    .ceil()
                    .min(f64::from(i32::MAX)) as u32
            })
    }

    /// Ids with commas between them.
    fn ids<T: for<'a> From<&'a str>>(&mut self, property: &str, referent: Referent) -> Vec<T> {
        let text = self.text(property).unwrap_or_default().to_owned();
        let ids = text.split(',').map(str::trim).filter(|id| !id.is_empty());
        ids.map(|id| self.checked(property, referent, id)).collect()
    }

    fn checked<T: for<'a> From<&'a str>>(
        &mut self,
        property: &str,
        referent: Referent,
        id: &str,
    ) -> T {
        if let Some(cause) = self.index.objection(referent, id) {
            let fault = || self.marker.fault(format!("property {property}: {cause}"));
            self.faults.push_with(fault);
        }
        T::from(id)
    }

    fn kind<T: Default + for<'a> From<&'a str>>(&mut self, referent: Referent) -> T {
        self.require("kind");
        self.id("kind", referent).unwrap_or_default()
    }

    /// With no `loot` property, the table named after the class, if there is one.
    fn loot(&mut self) -> Option<LootId> {
        let class = self.marker.class.as_str();
        let usual = self
            .index
            .origin_of(Referent::Loot, class)
            .map(|_| class.into());
        self.id("loot", Referent::Loot).or(usual)
    }
}
