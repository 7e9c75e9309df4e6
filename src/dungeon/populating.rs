//! Puts what a dungeon's data says into the places that its rooms leave for it: packs, the boss,
//! keys, treasure and stairs.

use super::Dungeon;
use super::assembly::Placed;
use super::canvas::Canvas;
use super::layout::{Gate, Layout, Role, Room};
use super::piece::Piece;
use super::placeholder::{Placeholder, boss_word};
use super::stamping::Copy;
use crate::content::data::{Boss, ItemId, KindId, LevelId, Place};
use crate::content::map::{Object, Properties, Shape};
use crate::dice::Dice;
use crate::space::{Cell, WorldPoint};
use crate::stage::Footing;

/// The start beside the stairs down, at which one arrives from the level below.
pub const BELOW: &str = "below";

pub fn point(class: &str, name: &str, at: WorldPoint, properties: Properties) -> Object {
    Object::new(Shape::Point, at, WorldPoint::default()).worded(name, class, properties)
}

impl Dungeon {
    /// The properties of the exit on a level's stairs, if they lead anywhere.
    pub(super) fn stairs(&self, depth: u32, is_down: bool, own: &Properties) -> Option<Properties> {
        let own = own.without(&["stairs", "map", "start", "dungeon", "depth"]);
        let to_depth = |depth: u32| own.with("dungeon", self.id).with("depth", depth);
        let to_place = |place: &Place| {
            let exit = own.with("map", place.map).rooted("map", "maps/");
            exit.with("start", place.start.unwrap_or_default())
        };
        let data = &self.data;
        match is_down {
            true if depth < data.last_depth() => Some(to_depth(depth + 1)),
            true => data.below.as_ref().or(data.above.as_ref()).map(to_place),
            false if depth > 1 => Some(to_depth(depth - 1).with("start", BELOW)),
            false => data.above.as_ref().map(to_place),
        }
    }
}

pub struct Populator<'a> {
    dungeon: &'a Dungeon,
    level: LevelId,
    dice: Dice,
    boss: Option<&'a Boss>,
    /// The flag that the boss's death sets, and whether a door waits for it.
    boss_flag: String,
    has_boss_door: bool,
    keys: Vec<ItemId>,
}

impl<'a> Populator<'a> {
    pub fn new(dungeon: &'a Dungeon, level: LevelId, layout: &Layout, seed: u64) -> Self {
        let (mut dice, mut keys) = (Dice::new(seed), dungeon.data.keys.clone());
        let bosses = dungeon
            .data
            .bosses
            .iter()
            .filter(|it| it.depths.contains(level.depth));
        let first = dice.below(keys.len() as u32) as usize;
        keys.rotate_left(first);
        Self {
            boss: dice.weighted(bosses.map(|it| (it, it.weight))),
            boss_flag: level.local_word("boss", 0),
            has_boss_door: layout.gates(|it| it == Gate::Boss) > 0,
            dungeon,
            level,
            dice,
            keys,
        }
    }

    /// Adds the objects of one use of a piece, the `nth` in the level.
    pub fn stock(
        &mut self,
        canvas: &mut Canvas,
        (nth, placed): (usize, &Placed),
        room: Option<Room>,
        copies: Vec<Copy>,
    ) {
        let look = canvas.look;
        let (piece, role) = (&look.pieces[placed.piece], room.map(|it| it.role));
        let is_reward = room.is_some_and(|it| it.is_reward);
        let (mut key, mut boss) = (
            room.and_then(|it| it.key),
            self.boss.filter(|_| role == Some(Role::Boss)),
        );
        let mut needs_leader = key.is_some() || is_reward && role != Some(Role::Treasure);
        let mut start = match role {
            Some(Role::Entrance) => Some("start"),
            Some(Role::Exit) => Some(BELOW),
            _ => None,
        };
        let clearing = || {
            look.palette
                .frame
                .to_world((piece.clearing() + placed.origin).centre())
        };
        let mut stairs_at = None;
        for Copy {
            mut object,
            slot,
            source,
            gate,
        } in copies
        {
            self.localise(&mut object, piece, nth);
            let mut add = |object| canvas.add(slot, object, Some((placed.piece, Some(source))));
            let own = object.properties().clone();
            let properties = match Placeholder::of(&piece.map, &object) {
                Placeholder::Pack => {
                    match boss.take() {
                        Some(boss) => add(self.boss_from(boss, object)),
                        None => self
                            .pack(&object, std::mem::take(&mut needs_leader))
                            .for_each(add),
                    }
                    continue;
                }
                Placeholder::Key => key.take().map(|it| own.with("kind", self.key(it))),
                Placeholder::Start => start.take().map(|name| {
                    object = object.clone().worded(name, "start", own.clone());
                    own
                }),
                Placeholder::Stairs { is_down } => {
                    stairs_at = Some(Footing::of(&piece.map, &object).foot);
                    let exit = self.dungeon.stairs(self.level.depth, is_down, &own);
                    let waits = is_down && self.boss.is_some() && !self.has_boss_door;
                    if exit.is_none() && matches!(object.shape, Shape::Tile(_)) {
                        add(object.clone().worded("", "stairs", Properties::default()));
                    }
                    exit.map(|it| {
                        if waits {
                            it.with("when", &self.boss_flag)
                        } else {
                            it
                        }
                    })
                }
                Placeholder::Chest if is_reward => Some(own.with("loot", self.treasure())),
                Placeholder::Door => Some(match gate {
                    Some(Gate::Locked(key)) => {
                        own.with("key", self.key(key)).with("takes_key", true)
                    }
                    Some(Gate::Secret) => own.with("secret", true),
                    Some(Gate::Boss) => own.with("when", &self.boss_flag),
                    _ => own,
                }),
                Placeholder::Chest | Placeholder::Itself => Some(own),
            };
            if let Some(properties) = properties {
                object.set_properties(properties);
                add(object);
            }
        }
        // What the room has left no place for goes where it is most open.
        let spot = |class| point(class, "", clearing(), Properties::default());
        let mut rest = Vec::from_iter(boss.map(|it| self.boss_from(it, spot("monster"))));
        if needs_leader && role != Some(Role::Entrance) {
            rest.extend(self.pack(&spot("monster"), true));
        }
        rest.extend(key.map(|it| {
            point(
                "item",
                "",
                clearing(),
                Properties::default().with("kind", self.key(it)),
            )
        }));
        rest.extend(start.map(|it| {
            point(
                "start",
                it,
                stairs_at.unwrap_or_else(clearing),
                Properties::default(),
            )
        }));
        (rest.into_iter()).for_each(|it| canvas.add(look.markers, it, Some((placed.piece, None))));
    }

    /// Adds a pack to a chamber that has no piece.
    pub fn stock_bare(&mut self, canvas: &mut Canvas, middle: Cell, is_reward: bool) {
        let at = canvas.look.palette.frame.to_world(middle.centre());
        for object in self.pack(&point("monster", "", at, Properties::default()), is_reward) {
            canvas.add(canvas.look.markers, object, None);
        }
    }

    /// Keeps one use's levers and ambushes from setting off another's.
    fn localise(&self, object: &mut Object, piece: &Piece, nth: usize) {
        let local = |word: &str| {
            let word = word.trim().to_lowercase();
            let own = || match boss_word(piece) == Some(word.clone()) {
                true => self.boss_flag.clone(),
                false => self.level.local_word(&word, nth),
            };
            piece.local_words.contains(&word).then(own)
        };
        if piece.local_words.is_empty() {
            return;
        }
        let mut properties = object.properties().clone();
        for name in ["sets", "when", "opens", "closes"] {
            if let Some(word) = properties.text(name).and_then(local) {
                properties = properties.with(name, word);
            }
        }
        let name = local(object.name()).unwrap_or_else(|| object.name().to_owned());
        *object = object.clone().worded(&name, object.class(), properties);
    }

    fn key(&self, number: usize) -> ItemId {
        self.keys[number % self.keys.len()]
    }

    /// With no table, it is empty, and the chest has the usual one.
    fn treasure(&mut self) -> String {
        let tables = self
            .dungeon
            .data
            .treasure
            .iter()
            .filter(|it| it.depths.contains(self.level.depth));
        let table = self.dice.weighted(tables.map(|it| (it.loot, it.weight)));
        table.unwrap_or_default().to_string()
    }

    fn boss_from(&self, boss: &Boss, spot: Object) -> Object {
        let properties = spot.properties().without(&["count", "elite"]);
        let properties = properties
            .with("kind", boss.kind)
            .with("sets", &self.boss_flag);
        let name = boss
            .name
            .map_or(spot.name().to_owned(), |it| it.to_string());
        spot.worded(&name, "monster", properties)
    }

    /// An object for each kind in a pack. Only the first does what the spot does on its death.
    fn pack(&mut self, spot: &Object, needs_leader: bool) -> impl Iterator<Item = Object> + use<> {
        let data = &self.dungeon.data;
        let packs = data
            .packs
            .iter()
            .filter(|it| it.depths.contains(self.level.depth));
        let pack = self.dice.weighted(packs.map(|it| (it, it.weight)));
        let kinds = pack.into_iter().flat_map(|it| &it.monsters);
        let mut counts: Vec<(KindId, u32)> = kinds
            .map(|(kind, count)| (*kind, self.dice.roll(*count)))
            .collect();
        counts.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
        let has_leader = self.dice.chance(data.elites) || needs_leader;
        let mut objects = Vec::new();
        for (kind, count) in counts.into_iter() {
            let own = match objects.is_empty() {
                true if has_leader => spot.properties().with("elite", true),
                true => spot.properties().clone(),
                false if count == 0 => break,
                false => spot
                    .properties()
                    .only(&["when", "level", "faction", "returns"]),
            };
            let own = own.with("kind", kind).with("count", count.max(1));
            objects.push(spot.clone().worded(spot.name(), "monster", own));
        }
        objects.into_iter()
    }
}
