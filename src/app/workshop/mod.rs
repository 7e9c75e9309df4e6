//! A small game with a little of everything, for the tests of tooltips and panels.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::content::data::ItemId;
use crate::game::{Campaign, EntityId, Game, Slot, Source};

/// The game, after `edit` has changed its `manifest`, its `data` or its `text`, and its folder.
pub fn workshop(edit: impl FnOnce(&mut Value)) -> (Game, TempDir) {
    let object = |id: u32, class, kind| {
        let properties = json!([{ "name": "kind", "value": kind }]);
        json!({ "id": id, "type": class, "x": id * 64, "y": 64, "properties": properties })
    };
    let objects = [
        json!({ "id": 1, "type": "start", "x": 64, "y": 64 }),
        object(2, "npc", "squire"),
        object(3, "npc", "dog"),
    ];
    let mut files = json!({
        "manifest": {
            "id": "workshop", "title": "Workshop", "hero": "hero", "start": { "map": "home.tmj" }, "gold": 100,
            "items": { "club": 1, "buckler": 1 },
            "attributes": [{ "id": "wit", "name": "Wit", "bonus": { "wisdom": 2 } }],
        },
        "data": serde_json::from_str::<Value>(include_str!("data.json")).unwrap(),
        "text": {},
        "map": {
            "type": "map", "orientation": "orthogonal", "tilesets": [],
            "width": 20, "height": 20, "tilewidth": 32, "tileheight": 16,
            "layers": [{ "type": "objectgroup", "name": "things", "objects": objects }],
        },
    });
    let gifts = json!({ "cap": 1, "maul": 1, "ring": 1, "ruby": 7, "potion": 1, "whistle": 1 });
    files["data"]["triggers"] =
        json!({ "gifts": { "on": { "enter": "home.tmj" }, "do": [{ "give": gifts }] } });
    edit(&mut files);
    let folder = TempDir::new().unwrap();
    for (key, path) in [
        ("manifest", "assets/game.json"),
        ("data", "assets/data/all.json"),
        ("text", "assets/ui/text.json"),
        ("map", "maps/home.tmj"),
    ] {
        let path = folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, files[key].to_string()).unwrap();
    }
    let campaign =
        Campaign::load(Source::at(folder.path())).unwrap_or_else(|faults| panic!("{faults}"));
    let mut game = Game::new(campaign, 1, None).unwrap();
    (0..30).for_each(|_| drop(game.tick(&[])));
    (game, folder)
}

/// The first place in the bag that holds a kind of item.
pub fn in_bag(game: &Game, kind: &str) -> Slot {
    let mut slots = (0..game.bag_slots()).map(Slot::Bag);
    slots
        .find(|it| {
            game.item(*it)
                .is_some_and(|it| *it.id == ItemId::from(kind))
        })
        .unwrap()
}

pub fn squire(game: &Game) -> EntityId {
    game.characters().find(|it| it.name == "Tom").unwrap().id
}
