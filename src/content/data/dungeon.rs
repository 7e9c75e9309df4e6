//! Dungeons, whose levels are generated.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::numbers::one;
use super::{Data, DungeonId, GivenName, ItemId, KindId, LootId, MapId, Place, Span, keyed};

/// The deepest level of an endless dungeon.
const DEEPEST: u32 = 9_999;
const MOST_ROOMS: u32 = 3_000;

/// Levels that are generated when the party first comes to them. The first is the map called as
/// the dungeon is, and the next are `ID:2`, `ID:3` and so on.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Dungeon {
    /// The title of its levels, in which `{}` is the depth. By default, the id.
    #[serde(default)]
    pub name: String,
    /// How many levels it has.
    #[serde(default = "one")]
    #[schemars(range(min = 1, max = 1000))]
    pub depth: u32,
    /// Whether there is always a level further down.
    #[serde(default)]
    pub endless: bool,
    /// Where the first level's stairs up lead.
    pub above: Option<Place>,
    /// Where the last level's stairs down lead. By default, to `above`.
    pub below: Option<Place>,
    /// The rooms or chambers in a level, not counting passages.
    #[serde(default = "usual_size")]
    pub size: Count,
    /// The level of its monsters and treasure at depth 1.
    #[serde(default = "one")]
    #[schemars(range(min = 1, max = 200))]
    pub level: u32,
    /// What each further depth adds to that.
    #[serde(default = "whole_step")]
    #[schemars(range(min = 0, max = 200))]
    pub level_step: f64,
    /// The loops in a level. By default, one for every six rooms.
    pub loops: Option<Count>,
    /// The locked doors on its main way, up to one for each key. By default, one for every eight rooms.
    pub locks: Option<Count>,
    /// Its secret rooms. By default, one for every ten rooms.
    pub secrets: Option<Count>,
    /// The items that open its locks. Each is used up by its door.
    #[serde(default)]
    pub keys: Vec<ItemId>,
    /// What its levels are made from. Each level has one look.
    #[schemars(length(min = 1, max = 100))]
    pub looks: Vec<DungeonLook>,
    /// What stands on each `monster` that has no `kind`.
    #[serde(default)]
    pub packs: Vec<DungeonPack>,
    /// The percentage of packs that have a leader. One that guards a key always has.
    #[serde(default = "usual_elites")]
    #[schemars(range(max = 100))]
    pub elites: u32,
    /// What is in the chests at the ends of side ways, unless they have a `loot` of their own.
    #[serde(default)]
    pub treasure: Vec<Treasure>,
    /// Who guards the way down. A depth that none is for has no boss room.
    #[serde(default)]
    pub bosses: Vec<Boss>,
}

/// A number, or the least and the most of a random one, such as `[3, 7]`.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Count {
    /// Always this.
    Exactly(u32),
    /// Any of these.
    Between(Span),
}

/// Some of a dungeon's depths. By default, all of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Depths {
    /// The first. By default, `every`.
    #[schemars(range(min = 1, max = 1000))]
    pub from: Option<u32>,
    /// The last.
    #[schemars(range(min = 1, max = 9999))]
    pub to: Option<u32>,
    /// Only one in so many.
    #[schemars(range(min = 1, max = 100))]
    pub every: Option<u32>,
}

/// One set of rooms that go together, or one kind of cave.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DungeonLook {
    /// Its rooms and passages, or the pieces that are set into its caves.
    #[schemars(length(min = 1))]
    pub rooms: Vec<Rooms>,
    /// A map in `maps` that gives a level its properties, and whose layers are rules of scatter.
    pub kit: Option<String>,
    /// The terrain, in a tileset's terrain set, of all that is not floor.
    pub wall: Option<String>,
    /// The least cells between the floors of two rooms or passages, except where they are joined.
    #[serde(default)]
    #[schemars(range(max = 64))]
    pub gap: u32,
    /// Makes caves or open country, in place of joining rooms.
    pub cave: Option<Cave>,
    /// The depths that it is for.
    #[serde(default)]
    pub depths: Depths,
    /// How likely it is, beside the others for a depth.
    #[serde(default = "one")]
    #[schemars(range(min = 1, max = 1000))]
    pub weight: u32,
}

/// A map in `maps`, or a folder of them.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(untagged)]
pub enum Rooms {
    /// Its name alone.
    Named(String),
    /// With a weight, or for some depths only.
    InFull(RoomEntry),
}

/// Rooms with a weight, or for some depths only.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RoomEntry {
    /// A map in `maps`, or a folder of them. What is said of a map replaces what is said of its folder.
    pub map: String,
    /// The depths that it is for.
    #[serde(default)]
    pub depths: Depths,
    /// How likely it is, beside the others of its role. 0 leaves it out.
    #[serde(default = "one")]
    #[schemars(range(max = 1000))]
    pub weight: u32,
}

/// Chambers joined by winding tunnels, painted with a terrain set.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Cave {
    /// The terrain of the open ground.
    pub floor: String,
    /// The radius of a chamber, in cells.
    #[serde(default = "usual_chamber")]
    pub chamber: Count,
    /// The least width of a tunnel, in cells.
    #[serde(default = "usual_tunnel")]
    #[schemars(range(min = 1, max = 100))]
    pub tunnel: u32,
    /// Other terrains, each with the percentage of the floor that it may cover.
    #[serde(default)]
    pub patches: BTreeMap<String, u32>,
    /// A terrain that is painted along the ways, where they are wide enough.
    pub path: Option<String>,
}

/// Monsters that stand together.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DungeonPack {
    /// How many there are of each kind.
    #[schemars(schema_with = "keyed::<KindId, Count>")]
    pub monsters: BTreeMap<KindId, Count>,
    /// The depths that it is for.
    #[serde(default)]
    pub depths: Depths,
    /// How likely it is, beside the others for a depth.
    #[serde(default = "one")]
    #[schemars(range(min = 1, max = 1000))]
    pub weight: u32,
}

/// What a chest at the end of a side way may hold.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Treasure {
    /// Its table.
    pub loot: LootId,
    /// The depths that it is for.
    #[serde(default)]
    pub depths: Depths,
    /// How likely it is, beside the others for a depth.
    #[serde(default = "one")]
    #[schemars(range(min = 1, max = 1000))]
    pub weight: u32,
}

/// A monster whose death opens the way down.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Boss {
    /// What it is.
    pub kind: KindId,
    /// A name for the story to know it by.
    pub name: Option<GivenName>,
    /// The depths that it is for.
    #[serde(default)]
    pub depths: Depths,
    /// How likely it is, beside the others for a depth.
    #[serde(default = "one")]
    #[schemars(range(min = 1, max = 1000))]
    pub weight: u32,
}

/// One level of a dungeon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelId {
    /// Its dungeon.
    pub dungeon: DungeonId,
    /// From 1.
    pub depth: u32,
}

fn whole_step() -> f64 {
    1.0
}

fn usual_size() -> Count {
    Count::Between([8, 12].into())
}

fn usual_elites() -> u32 {
    10
}

fn usual_chamber() -> Count {
    Count::Between([8, 14].into())
}

fn usual_tunnel() -> u32 {
    4
}

impl From<Count> for Span {
    fn from(count: Count) -> Self {
        match count {
            Count::Exactly(count) => [count; 2].into(),
            Count::Between(span) => span,
        }
    }
}

impl Depths {
    /// The first of them.
    pub fn first(self) -> u32 {
        self.from.or(self.every).unwrap_or(1)
    }

    /// Whether a depth is one of them.
    pub fn contains(self, depth: u32) -> bool {
        (self.first()..=self.to.unwrap_or(u32::MAX)).contains(&depth)
            && (depth - self.first()).is_multiple_of(self.every.unwrap_or(1))
    }
}

impl Rooms {
    /// The same, with its defaults.
    pub fn in_full(&self) -> RoomEntry {
        match self {
            Self::InFull(entry) => entry.clone(),
            Self::Named(map) => RoomEntry {
                map: map.clone(),
                depths: Depths::default(),
                weight: 1,
            },
        }
    }
}

impl Dungeon {
    /// The depth of its last level.
    pub fn last_depth(&self) -> u32 {
        if self.endless { DEEPEST } else { self.depth }
    }

    /// The title of one of its levels.
    pub fn title(&self, depth: u32) -> String {
        match self.name.contains("{}") || self.last_depth() == 1 {
            true => self.name.replace("{}", &depth.to_string()),
            false => format!("{} {depth}", self.name),
        }
    }

    /// The level of the monsters and treasure at a depth.
    pub fn level_at(&self, depth: u32) -> u32 {
        (self.level + (f64::from(depth - 1) * self.level_step) as u32).min(200)
    }

    /// Every rule's depths, with its key path.
    pub fn depths(&self) -> Vec<(String, Depths)> {
        fn keyed(key: &str, all: impl Iterator<Item = Depths>) -> Vec<(String, Depths)> {
            (all.enumerate()
                .map(|(nth, it)| (format!("{key}[{nth}].depths"), it)))
            .collect()
        }
        let rooms = self.looks.iter().enumerate().flat_map(|(nth, look)| {
            let depths = look.rooms.iter().map(|it| it.in_full().depths);
            keyed(&format!(".looks[{nth}].rooms"), depths)
        });
        (keyed(".looks", self.looks.iter().map(|it| it.depths)).into_iter())
            .chain(keyed(".packs", self.packs.iter().map(|it| it.depths)))
            .chain(keyed(".treasure", self.treasure.iter().map(|it| it.depths)))
            .chain(keyed(".bosses", self.bosses.iter().map(|it| it.depths)))
            .chain(rooms)
            .collect()
    }

    /// What is wrong with it that its schema cannot say, by key path.
    pub(crate) fn objections(&self, id: DungeonId) -> impl Iterator<Item = (String, String)> {
        let mut found = Vec::new();
        let mut bound = |keys: String, count: Count, least: u32, most: u32| {
            let span = Span::from(count);
            let is_out = span.least < least || span.most > most;
            found.extend(is_out.then(|| (keys, format!("must be from {least} to {most}"))));
        };
        bound(".size".into(), self.size, 2, MOST_ROOMS);
        for (nth, cave) in self
            .looks
            .iter()
            .enumerate()
            .filter_map(|(nth, it)| Some((nth, it.cave.as_ref()?)))
        {
            bound(format!(".looks[{nth}].cave.chamber"), cave.chamber, 1, 100);
            for (terrain, percent) in &cave.patches {
                bound(
                    format!(".looks[{nth}].cave.patches.{terrain}"),
                    Count::Exactly(*percent),
                    0,
                    100,
                );
            }
        }
        for (nth, pack) in self.packs.iter().enumerate() {
            (pack.monsters.iter()).for_each(|(kind, count)| {
                bound(format!(".packs[{nth}].monsters.{kind}"), *count, 0, 1000)
            });
        }
        let empty = self.packs.iter().position(|it| it.monsters.is_empty());
        found.extend(
            empty.map(|nth| (format!(".packs[{nth}].monsters"), "names no monster".into())),
        );
        for (keys, depths) in self.depths() {
            if depths.first() > depths.to.unwrap_or(u32::MAX) {
                found.push((keys, "ends before it begins".into()));
            }
        }
        if id.is_empty()
            || !id
                .chars()
                .all(|it| it.is_alphanumeric() || "-_".contains(it))
        {
            found.push((
                String::new(),
                "a dungeon's id must be letters, digits, hyphens and underscores".into(),
            ));
        }
        found.into_iter()
    }
}

impl LevelId {
    /// The level that a map's id would name, were there such a dungeon and so deep.
    pub fn parse(map: &str) -> Option<Self> {
        let (dungeon, depth) = match map.split_once(':') {
            Some((dungeon, depth)) => (dungeon, depth.parse().ok().filter(|it| *it > 1)?),
            None => (map, 1),
        };
        let dungeon = Some(dungeon).filter(|it| !it.contains('.'))?.into();
        Some(Self { dungeon, depth }).filter(|it| *it.map() == *map)
    }

    /// Its id as a map.
    pub fn map(self) -> MapId {
        match self.depth {
            1 => (*self.dungeon).into(),
            depth => format!("{}:{depth}", self.dungeon).into(),
        }
    }

    /// A flag or a name that is the `nth` room's own.
    pub(crate) fn local_word(self, word: &str, nth: usize) -> String {
        format!("{word}@{}#{nth}", self.map())
    }

    pub(crate) fn is_own_word(self, word: &str) -> bool {
        word.contains(&format!("@{}#", self.map()))
    }
}

impl Data {
    /// The level that a map's id names, if any.
    pub fn level(&self, map: &str) -> Option<LevelId> {
        let is_there = |it: &LevelId| {
            self.dungeons
                .get(&it.dungeon)
                .is_some_and(|own| it.depth <= own.last_depth())
        };
        LevelId::parse(map).filter(is_there)
    }
}
