//! One look of a dungeon, loaded: its kit and its rooms.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::brush::Brush;
use super::corridors::Corridors;
use super::doorway::State;
use super::drawing::Drawing;
use super::layout::Role;
use super::palette::Palette;
use super::piece::Piece;
use super::placeholder::{Placeholder, boss_word};
use super::scatter_rules::Rule;
use super::{Loader, story_words};
use crate::content::data::{self, Depths};
use crate::content::map::{self, Content, Gid, Layer, Properties};
use crate::content::{Faults, Map, unknown};
use crate::stage;

/// What the looks of a game have read so far, for the next to use.
#[derive(Default)]
pub struct Cache {
    maps: RefCell<BTreeMap<String, Map>>,
    drawings: RefCell<BTreeMap<String, Arc<Drawing>>>,
}

#[derive(Debug)]
pub struct Look {
    pub data: data::DungeonLook,
    /// Its key path in the data.
    pub keys: String,
    pub kit: Option<Map>,
    pub palette: Palette,
    pub brush: Option<Brush>,
    pub gap: i32,
    pub pieces: Vec<Piece>,
    pub corridors: Corridors,
    pub rules: Vec<Rule>,
    /// The layers for what the generator itself adds.
    pub collision: usize,
    pub markers: usize,
}

impl Look {
    pub fn load(
        data: &data::DungeonLook,
        keys: String,
        loader: &Loader,
        faults: &mut Faults,
    ) -> Option<Self> {
        let mut own = Faults::default();
        let look = Self::read(data, keys, loader, &mut own);
        faults.keep(own.or_ok(look))?
    }

    fn read(
        data: &data::DungeonLook,
        keys: String,
        loader: &Loader,
        faults: &mut Faults,
    ) -> Option<Self> {
        let mut load = |path: &str| {
            let known = loader.cache.maps.borrow().get(path).cloned();
            known.or_else(|| {
                let map = faults.keep(Map::load_sharing(loader.files, path, loader.tilesets))?;
                (loader.cache.maps.borrow_mut()).insert(path.to_owned(), map.clone());
                Some(map)
            })
        };
        let (listed, kit_path, missing) = list(data, &keys, loader);
        let kit = kit_path.as_deref().and_then(&mut load);
        let maps: Vec<_> = listed
            .iter()
            .filter_map(|(path, weights)| Some((load(path)?, weights)))
            .collect();
        faults.append(missing);
        let is_entrance = |it: &&Map| {
            it.properties
                .text("role")
                .is_some_and(|it| it.eq_ignore_ascii_case("entrance"))
        };
        let rooms = || maps.iter().map(|it| &it.0);
        let model = kit
            .as_ref()
            .or(rooms().find(is_entrance))
            .or(rooms().next());
        let mut palette = faults.keep(Palette::new(model.filter(|_| faults.is_empty())?))?;
        let kit = kit.and_then(|it| faults.keep(palette.adopt(it)));
        let maps: Vec<_> = (maps.into_iter())
            .filter_map(|(map, weights)| Some((faults.keep(palette.adopt(map))?, weights)))
            .collect();
        let brush = faults.keep(
            brush_of(data, &palette)
                .map_err(|(key, cause)| loader.fault(&format!("{keys}{key}"), cause)),
        )?;
        if data.cave.is_some() {
            let own = kit
                .iter()
                .flat_map(|it| &it.layers)
                .find(|it| !it.chunks().is_empty());
            let mut ground = own
                .cloned()
                .unwrap_or_else(|| Layer::new("ground", Content::Tiles(Vec::new())));
            ground.properties = ground.properties.with("layer", "ground");
            palette.slot_on_top(&ground);
        }
        let gap = data.gap as i32;
        let mut pieces = Vec::new();
        for (map, weights) in maps {
            let numbers = Vec::from_iter(map.tilesets.iter().map(|it| (&it.path, it.first_gid)));
            let set = brush.as_ref().map(|it| (&it.set.name, it.wall));
            let key = format!("{} {numbers:?} {set:?} {gap}", map.path);
            let known = loader.cache.drawings.borrow().get(&key).cloned();
            let drawing = known.or_else(|| {
                let mut drawing = Drawing::new(map, &palette, (data, brush.as_ref()), faults)?;
                drawing.local_words.retain(|it| !loader.is_told_of(it));
                let drawing = Arc::new(drawing);
                (loader.cache.drawings.borrow_mut()).insert(key, Arc::clone(&drawing));
                Some(drawing)
            });
            if let Some(drawing) = drawing {
                let piece = Piece::new(drawing, weights.clone(), &mut palette, data.cave.is_some());
                check_piece(&piece, data.cave.is_some(), faults);
                pieces.push(piece);
            }
        }
        if gap > 0
            && data.cave.is_none()
            && faults.is_empty()
            && !pieces.iter().any(|it| it.role == Role::Passage)
        {
            faults.push(loader.fault(
                &format!("{keys}.gap"),
                "rooms can be kept apart only if some maps have the role passage",
            ));
        }
        let mut rules = Vec::new();
        for (kit, layer) in kit
            .iter()
            .flat_map(|kit| kit.layers.iter().map(move |it| (kit, it)))
        {
            let rule = Rule::read(kit, layer, &mut palette, brush.as_ref());
            rules.extend(
                faults
                    .keep(rule.map_err(|cause| kit.layer_fault(layer, cause)))
                    .flatten(),
            );
        }
        let collision = Layer {
            visible: false,
            properties: Properties::default(),
            ..Palette::object_layer("collision", "sky")
        };
        Some(Self {
            data: data.clone(),
            collision: palette.slot_on_top(&collision),
            markers: palette.slot_on_top(&Palette::object_layer("markers", "sky")),
            corridors: faults.is_empty().then(|| Corridors::of(&pieces))?,
            keys,
            kit,
            palette,
            brush,
            gap,
            pieces,
            rules,
        })
    }

    /// Whether a tile stops walkers anywhere.
    pub fn blocks(&self, gid: Gid) -> bool {
        self.palette.blank.tile(gid).is_some_and(stage::is_blocker)
    }

    /// Whether it has a room for a role at a depth.
    pub fn has_role(&self, role: Role, depth: u32) -> bool {
        (self.pieces.iter()).any(|it| it.role == role && it.weight_at(depth) > 0)
    }

    /// Whether any of its doorways at a depth has some dressing.
    pub fn has_dressing(&self, state: State, depth: u32) -> bool {
        let mut pieces = self.pieces.iter().filter(|it| it.weight_at(depth) > 0);
        self.data.cave.is_none()
            && pieces.any(|it| (0..it.doorways.len()).any(|doorway| it.is_dressed(doorway, state)))
    }
}

type Listed = BTreeMap<String, Vec<(Depths, u32)>>;

/// The paths of a look's rooms, each with its weights, and that of its kit.
fn list(data: &data::DungeonLook, keys: &str, loader: &Loader) -> (Listed, Option<String>, Faults) {
    let (files, mut faults) = (loader.files, Faults::default());
    let mut find = |name: &str, key: String, may_be_folder: bool| {
        let found = map::find(files, name);
        let is_wrong = found.is_empty() || !may_be_folder && !files.exists(&format!("maps/{name}"));
        faults.extend(is_wrong.then(|| {
            let all = map::find(files, "");
            let names = all.iter().map(|it| &it["maps/".len()..]);
            let folders = names
                .clone()
                .filter_map(|it| Some(it.rsplit_once('/')?.0))
                .filter(|_| may_be_folder);
            let noun = if may_be_folder {
                "map or folder"
            } else {
                "map"
            };
            loader.fault(
                &format!("{keys}{key}"),
                unknown(noun, name, folders.chain(names).collect::<BTreeSet<_>>()),
            )
        }));
        found
    };
    let kit = data
        .kit
        .as_ref()
        .and_then(|it| find(it, ".kit".into(), false).pop());
    let mut listed = Listed::new();
    let mut levels = BTreeMap::new();
    for (index, entry) in data.rooms.iter().map(data::Rooms::in_full).enumerate() {
        let paths = find(&entry.map, format!(".rooms[{index}]"), true);
        // A map that is named outright is no longer used as its folder is.
        let level = entry.map.trim_matches('/').len();
        for path in paths.into_iter().filter(|it| Some(it) != kit.as_ref()) {
            let (weights, best) = (
                listed.entry(path.clone()).or_default(),
                levels.entry(path).or_insert(0),
            );
            if level > *best {
                (*best, *weights) = (level, Vec::new());
            }
            weights.extend((level == *best).then_some((entry.depths, entry.weight)));
        }
    }
    listed.retain(|_, weights| weights.iter().any(|it| it.1 > 0));
    (listed, kit, faults)
}

/// The terrain set that has the look's terrains, or the key that names one that none has.
fn brush_of(
    data: &data::DungeonLook,
    palette: &Palette,
) -> Result<Option<Brush>, (String, String)> {
    let Some(wall) = &data.wall else {
        let cause = "a cave needs a \"wall\", the terrain that lies round it";
        return data
            .cave
            .as_ref()
            .map_or(Ok(None), |_| Err((String::new(), cause.into())));
    };
    let mut wanted = vec![(".wall".to_owned(), &**wall)];
    if let Some(cave) = &data.cave {
        wanted.push((".cave.floor".into(), &cave.floor));
        wanted.extend(cave.path.iter().map(|it| (".cave.path".into(), &**it)));
        wanted.extend(
            cave.patches
                .keys()
                .map(|it| (format!(".cave.patches.{it}"), &**it)),
        );
    }
    let (tilesets, names) = (
        &palette.blank.tilesets,
        Vec::from_iter(wanted.iter().map(|it| it.1)),
    );
    let Some(lacking) = (0..names.len()).find(|it| Brush::with(&names[..=*it], tilesets).is_none())
    else {
        let brush = Brush::with(&names, tilesets);
        let blocks = |name| {
            let gid = brush
                .as_ref()
                .and_then(|it| Some(it.paint([it.set.terrain(name)?; 8], 0)));
            gid.and_then(|it| palette.blank.tile(it))
                .is_some_and(stage::is_blocker)
        };
        let mut ways = wanted
            .into_iter()
            .filter(|(key, _)| key.ends_with(".floor") || key.ends_with(".path"));
        return match ways.find(|(_, name)| blocks(name)) {
            Some((key, name)) => Err((key, format!("nobody can walk on \"{name}\""))),
            None => Ok(brush),
        };
    };
    let sets = tilesets.iter().flat_map(|it| it.terrain_sets.iter());
    let known: Vec<_> = sets
        .filter(|it| lacking == 0 || it.terrain(wall).is_some())
        .flat_map(|it| &it.terrains)
        .collect();
    let cause = match known.is_empty() {
        true => "no tileset of this look has a terrain set".to_owned(),
        false => unknown("terrain", names[lacking], known),
    };
    Err((wanted.swap_remove(lacking).0, cause))
}

/// What a piece must have for its role.
fn check_piece(piece: &Piece, is_in_cave: bool, faults: &mut Faults) {
    let (map, role, doorways) = (&piece.map, piece.role, piece.doorways.len());
    let has_stairs = |is_down| {
        map.objects()
            .any(|(_, it)| Placeholder::of(map, it) == Placeholder::Stairs { is_down })
    };
    let cause = match role {
        Role::Exit if !has_stairs(true) => Some(
            "an exit needs an object of class exit whose property \"stairs\" is \"down\"".into(),
        ),
        Role::Passage if is_in_cave => {
            Some("a cave digs its own tunnels, and has no use for a passage".into())
        }
        _ if is_in_cave => None,
        Role::Passage if doorways != 2 => Some(format!(
            "a passage has two doorways, but this has {doorways}; one with more is a room"
        )),
        _ if doorways == 0 => {
            Some("it has no doorway: draw a rectangle of class doorway over each opening".into())
        }
        Role::Room | Role::SetPiece | Role::Boss if doorways == 1 => Some(format!(
            "the way leads through a {}, so it needs two doorways; a dead end has the role treasure",
            role.name()
        )),
        _ => None,
    };
    faults.extend(cause.map(|it: String| map.property_fault(it)));
    if let Some(flag) = boss_word(piece).filter(|it| !piece.local_words.contains(it)) {
        faults.push(map.fault(format!("its boss can only set a flag that the room alone waits for; set \"{flag}\" by a trigger on the kill")));
    }
    for (source, object) in map.objects() {
        let wanted = match Placeholder::of(map, object) {
            Placeholder::Stairs { is_down } => {
                if is_down {
                    Role::Exit
                } else {
                    Role::Entrance
                }
            }
            _ if map.class_of(object).eq_ignore_ascii_case("exit")
                && let Some(way) = object.properties().text("stairs") =>
            {
                faults.push(piece.fault(
                    source,
                    format!("property stairs: {}", unknown("value", way, ["up", "down"])),
                ));
                continue;
            }
            _ => continue,
        };
        let cause = format!(
            "these stairs belong in a map whose property \"role\" is \"{}\"",
            wanted.name()
        );
        faults.extend((role != wanted).then(|| piece.fault(source, cause)));
    }
    for (index, doorway) in piece.doorways.iter().enumerate() {
        let may_be_unused = !is_in_cave && role != Role::Passage && doorways > 1;
        if may_be_unused && doorway.opening.is_none() && !piece.is_dressed(index, State::Shut) {
            let cause = "nothing walls it up when it is unused; put a wall across it on a layer named \"shut\"";
            faults.push(piece.fault(doorway.source, cause));
        }
    }
}

impl Loader<'_> {
    /// Whether the game's data speaks of a flag or a name, which then is the same in every room.
    fn is_told_of(&self, word: &str) -> bool {
        story_words(self.index).any(|it| it.eq_ignore_ascii_case(word))
    }
}
