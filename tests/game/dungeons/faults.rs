//! What is said of a dungeon that cannot be made, or not as its maker meant.

use flagstone::game::Campaign;
use serde_json::{Value, json};

use super::kit::{Kit, PILLAR, add, layer, object, room};

/// Each fault that `check` finds, from the name of its file on, and with its line as `N`.
fn faults(kit: &Kit) -> Vec<String> {
    let faults = Campaign::check(kit.source());
    let faults = faults.iter().filter(|it| {
        !it.cause.contains("game.json")
            && !it.place.starts_with("characters.")
            && !it.place.starts_with("items.")
    });
    let line = |it: &flagstone::content::Fault| {
        let (file, line) = (
            it.file.rsplit('/').next().unwrap(),
            it.line.map_or("", |_| ":N"),
        );
        format!("{file}{line}: {}: {}", it.place, it.cause)
    };
    faults.map(line).collect()
}

#[track_caller]
fn says(kit: &Kit, words: &str) {
    let (clean, found) = (faults(&Kit::new(json!({ "depth": 2 }))), faults(kit));
    let new: Vec<_> = found.iter().filter(|it| !clean.contains(it)).collect();
    assert!(
        new.iter().any(|it| it.contains(words)) && new.len() <= 4,
        "{new:#?}"
    );
}

fn with(mut dungeon: Value) -> Kit {
    dungeon["depth"] = json!(2);
    Kit::new(dungeon)
}

#[test]
fn a_sound_dungeon_has_no_fault() {
    for kit in [with(json!({})), Kit::caves(json!({ "endless": true }))] {
        let found = faults(&kit);
        assert!(
            !found
                .iter()
                .any(|it| it.contains(".tmj") || it.contains("dungeons")),
            "{found:#?}"
        );
    }
}

#[test]
fn a_missing_picture_in_a_rooms_tileset_is_reported() {
    let kit = with(json!({}));
    let tiles = json!([{ "id": 0, "image": "gone.png" }]);
    let more = json!({ "firstgid": 500, "name": "more", "tilewidth": 16, "tileheight": 16, "tiles": tiles });
    kit.edit("hall", |it| {
        it["tilesets"].as_array_mut().unwrap().push(more)
    });

    says(&kit, "gone.png");
}

#[test]
fn a_rule_that_cannot_be_met_is_named_with_its_line() {
    let cases = [
        (
            json!({ "looks": [{ "rooms": ["roms"] }] }),
            "all.json:N: dungeons.pit.looks[0].rooms[0]: unknown map or folder \"roms\"; did you mean \"rooms\"?",
        ),
        (
            json!({ "looks": [{ "rooms": ["rooms"], "depths": { "to": 1 } }] }),
            "all.json:N: dungeons.pit.looks: no look is for depth 2",
        ),
        (
            json!({ "looks": [{ "rooms": ["rooms"], "wall": "rok" }] }),
            "all.json:N: dungeons.pit.looks[0].wall: unknown terrain \"rok\"; did you mean \"rock\"?",
        ),
        (
            json!({ "looks": [{ "rooms": ["rooms", { "map": "rooms/lair.tmj", "depths": { "to": 1 } }] }] }),
            "rooms: depth 2 needs a room whose map has the property \"role\" set to \"boss\"",
        ),
        (
            json!({ "looks": [{ "rooms": ["rooms"], "gap": 30 }] }),
            "no way from an entrance to an exit can be put together",
        ),
        (
            json!({ "looks": [{ "rooms": ["rooms"], "gap": 1_000_000 }] }),
            "gap: is 1000000, but must be at most 64",
        ),
        (
            json!({ "level_step": 4_000_000_000u32 }),
            "level_step: is 4000000000, but must be at most 200",
        ),
        (
            json!({ "looks": [{ "rooms": [{ "map": "rooms", "weight": 4_000_000_000u32 }] }] }),
            "weight: is 4000000000, but must be at most 1000",
        ),
        (
            json!({ "size": 100_000 }),
            "all.json:N: dungeons.pit.size: must be from 2 to 3000",
        ),
        (
            json!({ "packs": [{ "monsters": { "rta": 1 } }] }),
            "unknown character \"rta\"; did you mean \"rat\"?",
        ),
        (
            json!({ "bosses": [{ "kind": "warden", "depths": { "from": 5, "to": 2 } }] }),
            "bosses[0].depths: ends before it begins",
        ),
        (
            json!({ "locks": 1, "keys": null }),
            "all.json:N: dungeons.pit.locks: looks[0] cannot meet this: there are no \"keys\"",
        ),
        (
            json!({ "below": { "map": "pit:3" } }),
            "the dungeon \"pit\" has no depth 3; its last is 2",
        ),
    ];
    for (dungeon, words) in cases {
        says(&with(dungeon), words);
    }
}

#[test]
fn a_room_that_cannot_be_used_is_named_with_its_line() {
    let cases = [
        (
            "rom",
            "#+# +.+ #+#",
            "odd.tmj: map properties: property role: unknown value \"rom\"; did you mean \"room\"?",
        ),
        (
            "room",
            "### #.# ###",
            "odd.tmj: map properties: it has no doorway",
        ),
        (
            "room",
            "#+# #.# ###",
            "the way leads through a room, so it needs two doorways",
        ),
        (
            "passage",
            "#+# +.+ ###",
            "a passage has two doorways, but this has 3",
        ),
        (
            "room",
            "#+##### #.....# #.....# #..+..# #.....# #.....# #+#####",
            "odd.tmj:N: layer \"things\", object 25: a doorway must lie at the edge",
        ),
        (
            "room",
            "#+### #.... #+###",
            "it is open to the outside at column 5, row 1",
        ),
        (
            "room",
            "##+## #.o.# #...# #...# ##+##",
            "object 3: there is no way through to this doorway",
        ),
        (
            "exit",
            "#+# #.# ###",
            "an exit needs an object of class exit",
        ),
        (
            "room",
            "#+# +>+ ###",
            "odd.tmj:N: layer \"things\", object 5: these stairs belong in a map whose property \"role\" is \"exit\"",
        ),
        (
            "room",
            "#+# #.# #.# #o# #.# #.# #+#",
            "there is no way through to this doorway",
        ),
        (
            "room",
            "#+##### #.###m# #.##### #+#####",
            "odd.tmj:N: layer \"things\", object 13: it cannot be reached",
        ),
    ];
    for (role, picture, words) in cases {
        let kit = with(json!({}));
        kit.draw("odd", &room(role, picture));
        says(&kit, words);
    }
}

#[test]
fn a_rooms_objects_are_checked_where_they_are_drawn() {
    let cases = [
        (
            object(900, [2, 2], "monster", None, json!({ "kind": "rta" })),
            "hall.tmj:N: layer \"things\", object 900: property kind: unknown character \"rta\"",
        ),
        (
            object(900, [0, 0], "monster", None, json!({})),
            "hall.tmj:N: layer \"things\", object 900: it stands in a wall",
        ),
        (
            object(900, [2, 2], "", Some(PILLAR), json!({ "chance": "often" })),
            "object 900: property chance: \"often\" is not a whole number from 0 to 100",
        ),
        (
            object(900, [2, 2], "dorway", None, json!({})),
            "unknown class \"dorway\"; did you mean \"doorway\"?",
        ),
        (
            object(900, [2, 2], "", Some(PILLAR), json!({ "chanse": 5 })),
            "unknown property \"chanse\"; did you mean \"chance\"?",
        ),
        (
            object(900, [0, 1], "doorway", None, json!({})),
            "object 900: the doorway has a wall in it",
        ),
        (
            object(900, [2, 2], "exit", None, json!({ "map": "../hom.tmj" })),
            "hall.tmj:N: layer \"things\", object 900: unknown map \"hom.tmj\"",
        ),
    ];
    for (thing, words) in cases {
        let kit = with(json!({}));
        kit.edit("hall", |map| add(map, 1, thing));
        says(&kit, words);
    }
}

#[test]
fn a_doorway_that_fits_no_other_says_why() {
    let kit = with(json!({}));
    let mut wide = room("treasure", "#+.# #..# ####");
    wide["layers"][1]["objects"][0]["width"] = json!(32);
    kit.draw("wide", &wide);

    says(
        &kit,
        "wide.tmj:N: layer \"things\", object 2: this doorway faces north, and fits no other: it is 2 cells wide, and those that face south are 1",
    );
}

#[test]
fn a_kits_rule_is_checked() {
    let kit = Kit::caves(json!({ "depth": 2 }));
    let mut rules = room("", ".");
    rules["layers"][1] = layer("reeds", json!({ "density": 5, "on": "watter" }), Vec::new());
    kit.put("maps/pieces/kit.tmj", rules.to_string());

    says(
        &kit,
        "kit.tmj:N: layer \"reeds\": property on: unknown terrain \"watter\"; did you mean \"water\"?",
    );
}

#[test]
fn a_room_that_is_sometimes_blocked_never_spoils_a_level() {
    let kit = with(json!({}));
    kit.draw("odd", &room("room", "#+# #.# #o# #.# #+#"));

    for level in kit.levels(1, 30) {
        let router = flagstone::nav::Router::new(level.terrain.walls.clone());
        let [top, bottom] = [None, Some("below")].map(|it| level.terrain.start(it).unwrap().cell());
        assert!(router.connected(top, bottom));
    }
}

#[test]
fn a_room_may_be_listed_in_any_case_or_left_out_and_one_that_is_forgotten_says_so() {
    let kit = with(
        json!({ "looks": [{ "rooms": ["Rooms", { "map": "rooms/nook.tmj", "weight": 0 }] }] }),
    );
    assert_eq!(faults(&kit), faults(&with(json!({}))));

    kit.put(
        "maps/spare.tmj",
        room("room", "#+# #m# #+#")
            .to_string()
            .replace("../tiles", "tiles"),
    );
    says(
        &kit,
        "spare.tmj: : it is drawn as a room, but no dungeon lists it",
    );
}
