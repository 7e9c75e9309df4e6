//! Generated levels, put together from rooms drawn in Tiled or carved with a terrain set.
//!
//! A level is an ordinary [`Map`], and one seed gives one level on every machine.
//!
//! | Part | Job |
//! | --- | --- |
//! | `look`, `palette`, `scatter_rules`, `drawing`, `piece`, `placeholder`, `doorway`, `variants`, `corridors` | read a maker's maps |
//! | `layout`, `draft` | the shape of a level, as a graph |
//! | `assembly`, `caves` | find space for that graph: by doorways, or as chambers and tunnels |
//! | `canvas`, `stamping`, `carving`, `brush`, `scatter`, `populating` | paint, dress and people it |
//! | `building`, `reachability` | run those steps, and walk the result |
//! | `outline`, `audit` | what a level may hold, and what is wrong with a dungeon |

mod assembly;
mod audit;
mod brush;
mod building;
mod canvas;
mod carving;
mod caves;
mod corridors;
mod doorway;
mod draft;
mod drawing;
mod layout;
mod look;
mod noise;
mod outline;
mod palette;
mod piece;
mod placeholder;
mod populating;
mod reachability;
mod region;
mod scatter;
mod scatter_rules;
mod stamping;
mod variants;

use std::collections::BTreeSet;
use std::fmt::Display;
use std::sync::Arc;

pub use layout::{Gate, Layout, Link, Role, Room};
pub(crate) use look::Cache;

use crate::content::data::{
    self, Count, Data, Depths, DungeonId, Index, LevelId, Origin, Referent,
};
use crate::content::map::{self, Properties, Tilesets};
use crate::content::{Fault, Faults, Files, Map};
use crate::dice::Dice;
use crate::stage::Terrain;
use building::Plan;
use doorway::State;
use draft::Brief;
use look::Look;
use noise::{key_of, mix};

/// The tries at a level, and then at the smallest that its rooms allow.
const TRIES: u64 = 6;
const LAST_TRIES: u64 = 12;

/// One generated level.
#[derive(Clone, Debug)]
pub struct Level {
    /// It as a Tiled map in JSON, which [`Dungeon::read`] reads back.
    pub text: String,
    /// The same, loaded.
    pub map: Map,
    /// Its walls and markers.
    pub terrain: Terrain,
    /// Its shape.
    pub layout: Layout,
}

/// A dungeon's data, with its rooms loaded, and with proof that each of its depths can be made.
#[derive(Clone, Debug)]
pub struct Dungeon {
    /// Its key in the data.
    pub id: DungeonId,
    /// What the data says of it.
    pub data: data::Dungeon,
    looks: Arc<[Look]>,
    files: Files,
    tilesets: Arc<Tilesets>,
    origin: Origin,
    /// A fault of the whole dungeon, with no cause yet.
    blame: Fault,
}

/// What a dungeon is loaded from.
struct Loader<'a> {
    id: DungeonId,
    files: &'a Files,
    index: &'a Index,
    origin: &'a Origin,
    tilesets: &'a Tilesets,
    cache: &'a Cache,
}

impl Loader<'_> {
    fn fault(&self, keys: &str, cause: impl Display) -> Fault {
        (self.origin).fault(&format!("dungeons.{}{keys}", self.id), cause)
    }
}

/// The flags and names that the data speaks of, which no room may keep to itself.
fn story_words(index: &Index) -> impl Iterator<Item = &str> {
    let referents = [Referent::Flag, Referent::Name].into_iter();
    (referents.flat_map(|it| index.mentions(it))).map(|it| it.name.as_str())
}

/// The paths of the rooms and kits that a dungeon's data lists.
pub(crate) fn paths_of_maps(data: &data::Dungeon, files: &Files) -> Vec<String> {
    let names = data.looks.iter().flat_map(|look| {
        let rooms = look.rooms.iter().map(|it| it.in_full().map);
        rooms.chain(look.kit.clone())
    });
    let names = BTreeSet::from_iter(names);
    names.iter().flat_map(|it| map::find(files, it)).collect()
}

impl Dungeon {
    pub(crate) fn load(
        (id, data): (DungeonId, &data::Dungeon),
        (files, tilesets, cache): (&Files, &Arc<Tilesets>, &Cache),
        index: &Index,
        faults: &mut Faults,
    ) -> Option<Self> {
        let origin = index.origin_of(Referent::Dungeon, &id)?;
        let loader = Loader {
            id,
            files,
            index,
            origin,
            tilesets,
            cache,
        };
        let mut own = Faults::default();
        own.extend(
            data.objections(id)
                .map(|(keys, cause)| loader.fault(&keys, cause)),
        );
        let load = |(nth, look)| Look::load(look, format!(".looks[{nth}]"), &loader, &mut own);
        let dungeon = Self {
            looks: data.looks.iter().enumerate().filter_map(load).collect(),
            id,
            data: data.clone(),
            files: files.clone(),
            tilesets: Arc::clone(tilesets),
            origin: origin.clone(),
            blame: loader.fault("", ""),
        };
        if own.is_empty() {
            dungeon.prove(&mut own);
        }
        faults.keep(own.or_ok(dungeon))
    }

    /// Whether it would load differently, now that the files whose paths pass a test have been saved.
    pub(crate) fn is_outdated(&self, is_saved: &dyn Fn(&str) -> bool) -> bool {
        (paths_of_maps(&self.data, &self.files).iter()).any(|it| is_saved(it))
            || self.maps().any(|it| it.is_outdated(is_saved))
    }

    /// Itself among data that has been read again, unless it would now load differently.
    pub(crate) fn carried_over(&self, data: &Data, earlier: &Index, index: &Index) -> Option<Self> {
        let words = |index| BTreeSet::from_iter(story_words(index));
        let is_same =
            data.dungeons.get(&self.id) == Some(&self.data) && words(earlier) == words(index);
        let origin = index
            .origin_of(Referent::Dungeon, &self.id)
            .filter(|_| is_same)?;
        let mut kept = Self {
            origin: origin.clone(),
            ..self.clone()
        };
        kept.blame = kept.fault("", "");
        Some(kept)
    }

    /// The level at a depth, in a game begun with a seed.
    pub fn generate(&self, depth: u32, seed: u64) -> Level {
        let depth = depth.clamp(1, self.data.last_depth());
        let seed = mix(mix(seed, key_of(&self.id)), depth.into());
        let look = Dice::new(seed).weighted(self.looks_at(depth).map(|it| (it, it.data.weight)));
        let look = look.expect("each depth was proved to have a look");
        let attempt = |nth| {
            let dice = &mut Dice::new(mix(seed, nth));
            let plan = Plan::new(look, depth, self.brief(look, depth, dice), dice)?;
            self.build(look, self.level(depth), plan, dice).ok()
        };
        ((1..=TRIES).find_map(attempt))
            .or_else(|| self.smallest(look, depth).ok())
            .expect("the smallest level of each kind was made on loading")
    }

    /// The first level that may have a room, by the room's path.
    pub fn first_level_with(&self, path: &str) -> Option<LevelId> {
        let has = |look: &Look, depth| {
            let mut pieces = look.pieces.iter();
            look.kit.iter().any(|it| it.path == path)
                || pieces.any(|it| it.map.path == path && it.weight_at(depth) > 0)
        };
        let mut depths =
            (1..=self.data.last_depth()).take_while(|_| self.maps().any(|it| it.path == path));
        (depths.find(|depth| self.looks_at(*depth).any(|it| has(it, *depth))))
            .map(|it| self.level(it))
    }

    /// The name of one of its levels.
    pub fn level(&self, depth: u32) -> LevelId {
        let dungeon = self.id;
        LevelId { dungeon, depth }
    }

    fn looks_at(&self, depth: u32) -> impl Iterator<Item = &Look> + Clone {
        self.looks
            .iter()
            .filter(move |it| it.data.depths.contains(depth))
    }

    fn has_boss(&self, depth: u32) -> bool {
        self.data.bosses.iter().any(|it| it.depths.contains(depth))
    }

    fn properties(&self, depth: u32, own: &Properties) -> Properties {
        (own.with("title", self.data.title(depth))).with("level", self.data.level_at(depth))
    }

    /// A fault at a key path within its data, such as `.size`.
    pub fn fault(&self, keys: &str, cause: impl Display) -> Fault {
        (self.origin).fault(&format!("dungeons.{}{keys}", self.id), cause)
    }

    fn brief(&self, look: &Look, depth: u32, dice: &mut Dice) -> Brief {
        let (data, size) = (&self.data, dice.roll(self.data.size) as usize);
        let mut count = |given: Option<Count>, rooms_each: usize, is_possible: bool| {
            let count = given.map_or(size / rooms_each, |it| dice.roll(it) as usize);
            count * usize::from(is_possible)
        };
        Brief {
            size,
            loops: count(data.loops, 6, true),
            locks: count(data.locks, 8, look.has_dressing(State::Locked, depth))
                .min(data.keys.len()),
            secrets: count(data.secrets, 10, look.has_dressing(State::Secret, depth)),
            has_boss: self.has_boss(depth),
        }
    }

    /// A short way from the entrance to the exit, which is the same for all levels of a kind.
    fn smallest(&self, look: &Look, depth: u32) -> Result<Level, Option<Fault>> {
        let mut fault = None;
        for seed in 0..LAST_TRIES {
            let (dice, has_boss) = (&mut Dice::new(seed), self.has_boss(depth));
            let brief = Brief {
                size: 2 + seed as usize / 2,
                has_boss,
                ..Brief::default()
            };
            match Plan::new(look, depth, brief, dice)
                .map(|it| self.build(look, self.level(depth), it, dice))
            {
                Some(Ok(level)) => return Ok(level),
                failed => fault = fault.or(failed.and_then(Result::err)),
            }
        }
        Err(fault)
    }

    /// Each look, with the first of each set of depths at which it has the same rooms to choose from.
    fn kinds_of_level(&self) -> Vec<(&Look, u32)> {
        let (mut kinds, data) = (Vec::new(), &self.data);
        for look in &*self.looks {
            let ranges = look.pieces.iter().flat_map(|it| &it.weights).map(|it| it.0);
            let ranges: BTreeSet<Depths> = ranges.collect();
            let mut seen = BTreeSet::new();
            for depth in (1..=data.last_depth()).filter(|it| look.data.depths.contains(*it)) {
                let has_packs = data.packs.iter().any(|it| it.depths.contains(depth));
                let stairs = [depth > 1 || data.above.is_some(), depth < data.last_depth()];
                let kind = ranges.iter().map(|it| it.contains(depth));
                let kind = kind
                    .chain([has_packs, self.has_boss(depth)])
                    .chain(stairs.into_iter().filter(|_| data.above.is_none()));
                kinds.extend(seen.insert(Vec::from_iter(kind)).then_some((look, depth)));
            }
        }
        kinds
    }

    /// Makes the smallest level of each kind, which is what a player gets if all else fails.
    fn prove(&self, faults: &mut Faults) {
        if let Some(depth) =
            (1..=self.data.last_depth()).find(|it| self.looks_at(*it).next().is_none())
        {
            faults.push(self.fault(".looks", format!("no look is for depth {depth}")));
        }
        let mut blamed = BTreeSet::new();
        for (look, depth) in self.kinds_of_level() {
            let needed = [Role::Entrance, Role::Exit]
                .into_iter()
                .chain(self.has_boss(depth).then_some(Role::Boss));
            let lacking: Vec<_> = needed.filter(|it| !look.has_role(*it, depth)).collect();
            for role in lacking
                .iter()
                .map(|it| it.name())
                .filter(|it| blamed.insert((&look.keys, *it)))
            {
                let cause = format!(
                    "depth {depth} needs a room whose map has the property \"role\" set to \"{role}\""
                );
                faults.push(self.fault(&format!("{}.rooms", look.keys), cause));
            }
            if lacking.is_empty()
                && let Err(fault) = self.smallest(look, depth)
                && blamed.insert((&look.keys, ""))
            {
                let cause = format!(
                    "at depth {depth}, no way from an entrance to an exit can be put together from these"
                );
                faults.push(self.fault(&format!("{}.rooms", look.keys), cause));
                faults.extend(fault);
                look.check_doorways(faults);
            }
        }
    }
}
