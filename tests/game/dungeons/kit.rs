//! A dungeon `pit`, whose rooms are drawn in ASCII on tiles of 16 pixels.

use std::ops::Deref;

use flagstone::dungeon::Level;
use serde_json::{Value, json};

use crate::sketch::Sketch;

pub const FLOOR: u32 = 1;
pub const WALL: u32 = 2;
const DOOR: u32 = 3;
const CHEST: u32 = 4;
pub const PILLAR: u32 = 5;
pub const PEBBLE: u32 = 6;
/// Sixteen tiles from here have rock at the corners of their bits, and sixteen more have water.
pub const CAVE: u32 = 9;

/// `#` is wall, `+` a doorway, `m` a pack's place, `k` a key's, `c` a chest, `o` a pillar that is
/// there half the time, `w` a waypoint, `@` a start, and `<` and `>` stairs.
#[rustfmt::skip]
const ROOMS: [(&str, &str, &str); 14] = [
    ("entrance", "entrance", "###+### #<...w# +..@..+ #.....# ###+###"),
    ("exit", "exit", "###+### #.....# +..@..+ #....># ###+###"),
    ("hall", "room", "###+### #o...o# #.....# +..m..+ #.....# #o...o# ###+###"),
    ("gallery", "room", "#####+##### #.........# +..o.m.o..+ #.........# #####+#####"),
    ("nook", "room", "#+###__ #...#__ #...### +.m...+ #.....# ###+###"),
    ("shrine", "set_piece", "####+#### #.......# #.o...o.# +...m...+ #.o...o.# #.......# ####+####"),
    ("lair", "boss", "####+#### #.......# #.......# +...m...+ #.......# #.......# ####+####"),
    ("vault", "treasure", "##+## #c..# +.k.+ #...# ##+##"),
    ("across", "passage", "## ++ ##"),
    ("down", "passage", "#+# #+#"),
    ("north_east", "passage", "#+# #.+ ###"),
    ("north_west", "passage", "#+# +.# ###"),
    ("south_east", "passage", "### #.+ #+#"),
    ("south_west", "passage", "### +.# #+#"),
];

pub struct Kit(pub Sketch);

impl Deref for Kit {
    type Target = Sketch;
    fn deref(&self) -> &Sketch {
        &self.0
    }
}

pub fn properties(values: Value) -> Value {
    let property = |(name, value)| json!({ "name": name, "value": value });
    values.as_object().unwrap().iter().map(property).collect()
}

/// An object in the middle of a square, or with a tile, one that fills the square.
pub fn object(
    id: usize,
    [x, y]: [usize; 2],
    class: &str,
    gid: Option<u32>,
    values: Value,
) -> Value {
    let mut object = match gid {
        Some(gid) => json!({ "gid": gid, "x": x * 16, "y": y * 16 + 16 }),
        None => json!({ "x": x * 16, "y": y * 16, "width": 16, "height": 16 }),
    };
    (object["id"], object["type"], object["properties"]) =
        (json!(id), json!(class), properties(values));
    object
}

pub fn layer(name: &str, values: Value, objects: Vec<Value>) -> Value {
    json!({ "type": "objectgroup", "name": name, "properties": properties(values), "objects": objects })
}

/// A room as a Tiled map. Its layers are `ground`, `things`, `locked` and `secret`.
pub fn room(role: &str, picture: &str) -> Value {
    let rows: Vec<_> = picture.split_whitespace().collect();
    let (mut tiles, mut things, mut doors) = (Vec::new(), Vec::new(), [Vec::new(), Vec::new()]);
    for (y, row) in rows.iter().enumerate() {
        for (x, letter) in row.chars().enumerate() {
            tiles.push(match letter {
                '#' => WALL,
                '_' => 0,
                _ => FLOOR,
            });
            let id = tiles.len();
            let (class, gid, values) = match letter {
                '+' => ("doorway", None, json!({})),
                'm' => ("monster", None, json!({})),
                'k' => ("item", None, json!({})),
                'c' => ("", Some(CHEST), json!({})),
                'o' => ("", Some(PILLAR), json!({ "chance": 50 })),
                'w' => ("prop", Some(PILLAR), json!({ "waypoint": true })),
                '@' => ("start", None, json!({})),
                '<' => ("exit", None, json!({ "stairs": "up" })),
                '>' => ("exit", None, json!({ "stairs": "down" })),
                _ => continue,
            };
            things.push(object(id, [x, y], class, gid, values));
            for (nth, doors) in doors
                .iter_mut()
                .enumerate()
                .filter(|_| letter == '+' && role != "passage")
            {
                doors.push(object(
                    id + 1000 * (nth + 1),
                    [x, y],
                    "",
                    Some(DOOR),
                    json!({ "label": nth }),
                ));
            }
        }
    }
    let (width, height, [locked, secret]) = (rows[0].len(), rows.len(), doors);
    json!({
        "type": "map", "orientation": "orthogonal", "tilewidth": 16, "tileheight": 16,
        "width": width, "height": height, "properties": properties(json!({ "role": role })),
        "tilesets": [{ "firstgid": 1, "source": "../tiles.tsj" }],
        "layers": [
            { "type": "tilelayer", "name": "ground", "width": width, "height": height, "data": tiles },
            layer("things", json!({}), things),
            layer("locked", json!({}), locked),
            layer("secret", json!({}), secret),
        ],
    })
}

pub fn tileset() -> Value {
    let solid = |gid: u32, class: &str| json!({ "id": gid - 1, "type": class, "properties": properties(json!({ "solid": true })) });
    let mut tiles = vec![
        solid(WALL, ""),
        solid(DOOR, "door"),
        solid(CHEST, "chest"),
        solid(PILLAR, ""),
    ];
    tiles.extend((1..16).map(|bits| solid(CAVE + bits, "")));
    tiles
        .push(json!({ "id": CAVE + 30, "properties": properties(json!({ "blocks_feet": true })) }));
    let member = |nth: u32| {
        let corners =
            (0..4).flat_map(|bit| [0, if nth >> bit & 1 == 0 { 1 } else { 2 + nth / 16 }]);
        json!({ "tileid": CAVE - 1 + nth, "wangid": Vec::from_iter(corners) })
    };
    let terrains = ["earth", "rock", "water"].map(|name| json!({ "name": name }));
    json!({
        "type": "tileset", "name": "tiles", "tilewidth": 16, "tileheight": 16, "image": "tiles.png", "tiles": tiles,
        "wangsets": [{ "name": "cave", "type": "corner", "colors": terrains, "wangtiles": Vec::from_iter((0..32).map(member)) }],
    })
}

impl Kit {
    /// A game whose home has a way into the dungeon at `v`, and no quest.
    pub fn new(dungeon: Value) -> Self {
        let sketch = Sketch::new("@....v")
            .object('v', json!({ "class": "exit", "dungeon": "pit" }))
            .data(json!({
                "items": { "red_key": { "rarity": "quest" }, "blue_key": { "rarity": "quest" } },
                "characters": { "warden": { "health": 30, "boss": true } },
                "loot": { "hoard": [{ "gold": [7, 7] }] },
                "dungeons": { "pit": {
                    "name": "Pit {}",
                    "above": { "map": "home.tmj" },
                    "size": [10, 16],
                    "keys": ["red_key", "blue_key"],
                    "looks": [{ "rooms": ["rooms"] }],
                    "packs": [{ "monsters": { "dummy": [1, 2] } }],
                    "treasure": [{ "loot": "hoard" }],
                    "bosses": [{ "kind": "warden", "depths": { "every": 2 } }],
                } },
            }))
            .data(json!({ "characters": { "dummy": { "health": 5 } }, "dungeons": { "pit": dungeon } }));
        let mut png = std::io::Cursor::new(Vec::new());
        (image::RgbaImage::new(128, 80).write_to(&mut png, image::ImageFormat::Png)).unwrap();
        sketch.put("maps/tiles.png", png.into_inner());
        sketch.put("maps/tiles.tsj", tileset().to_string());
        let kit = Self(sketch);
        for (name, role, picture) in ROOMS {
            kit.draw(name, &room(role, picture));
        }
        kit
    }

    /// The same with caves, into which an entrance, an exit and a lair are set.
    pub fn caves(mut dungeon: Value) -> Self {
        let cave = json!({ "floor": "earth", "chamber": [5, 9], "patches": { "water": 20 } });
        dungeon["looks"] =
            json!([{ "rooms": ["pieces"], "kit": "pieces/kit.tmj", "wall": "rock", "cave": cave }]);
        let kit = Self::new(dungeon);
        for (name, picture) in [
            ("entrance", "<.. ... .@."),
            ("exit", "@.. ... ..>"),
            ("boss", "o.o .m. o.o"),
        ] {
            kit.put(
                &format!("maps/pieces/{name}.tmj"),
                room(name, picture).to_string(),
            );
        }
        let mut rules = room("", ".");
        let thing = |id, gid| vec![object(id, [0, 0], "", Some(gid), json!({}))];
        rules["layers"][1] = layer(
            "stones",
            json!({ "density": 150, "apart": 3 }),
            thing(1, PILLAR),
        );
        rules["layers"][2] = layer(
            "grit",
            json!({ "density": 200, "edge": 1, "layer": "ground" }),
            thing(2, PEBBLE),
        );
        kit.put("maps/pieces/kit.tmj", rules.to_string());
        // The rooms would be maps of their own.
        std::fs::remove_dir_all(kit.folder.path().join("maps/rooms")).unwrap();
        kit
    }

    pub fn data(self, more: Value) -> Self {
        Self(self.0.data(more))
    }

    pub fn draw(&self, name: &str, room: &Value) {
        self.put(&format!("maps/rooms/{name}.tmj"), format!("{room:#}"));
    }

    pub fn erase(&self, names: &[&str]) {
        for name in names {
            std::fs::remove_file(self.folder.path().join(format!("maps/rooms/{name}.tmj")))
                .unwrap();
        }
    }

    /// Changes one of the usual rooms.
    pub fn edit(&self, name: &str, change: impl FnOnce(&mut Value)) {
        let (_, role, picture) = ROOMS.into_iter().find(|it| it.0 == name).unwrap();
        let mut map = room(role, picture);
        change(&mut map);
        self.draw(name, &map);
    }

    /// The levels at a depth for so many seeds.
    pub fn levels(&self, depth: u32, seeds: u64) -> Vec<Level> {
        let campaign = self.campaign();
        (0..seeds)
            .map(|seed| campaign.dungeons["pit"].generate(depth, seed))
            .collect()
    }
}

/// Adds an object to one of a room's layers.
pub fn add(map: &mut Value, layer: usize, object: Value) {
    map["layers"][layer]["objects"]
        .as_array_mut()
        .unwrap()
        .push(object);
}
