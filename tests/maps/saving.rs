//! A game's files as people really name and save them give the same game as clean ones.

use std::fs;

use flagstone::content::{Files, Phrases, Sheet};
use flagstone::game::{Campaign, Game, Source};
use serde_json::{Value, json};

use crate::new_game::{new_game, read};
use crate::support::*;

const MAP: &str = "maps/glade.tmj";
const WAV: &[u8] = b"RIFF\0\0\0\0WAVEfmt ";

/// A new game, with no sounds of its own.
struct Starter(Folder);

impl Starter {
    fn new() -> Self {
        let game = Self(Folder::new());
        new_game(&game.0, "");
        fs::remove_dir_all(game.0.path("assets/sounds")).unwrap();
        game
    }

    fn rename(&self, from: &str, to: &str) {
        fs::rename(self.0.path(from), self.0.path(to)).unwrap();
    }

    fn source(&self) -> Source {
        Source::at(self.0.path(""))
    }

    fn check(&self) -> Result<(), flagstone::content::Faults> {
        Campaign::check(self.source()).or_ok(())
    }

    /// Its data, and its state after a second.
    #[track_caller]
    fn outcome(&self) -> String {
        self.check().unwrap_or_else(|faults| panic!("{faults}"));
        let campaign = Campaign::load(self.source()).unwrap();
        let data = format!(
            "{:?}{:?}{:?}",
            campaign.manifest,
            campaign.data,
            campaign.sites.keys()
        );
        let mut game = Game::new(campaign, 1, None).unwrap();
        (0..60).for_each(|_| drop(game.tick(&[])));
        format!("{data} {}", game.state_hash())
    }

    /// Adds objects beside the first monster.
    fn place(&self, objects: Vec<Value>) {
        let mut map = read(&self.0, MAP);
        let layers = map["layers"].as_array_mut().unwrap();
        let layer = layers
            .iter_mut()
            .find(|it| it["name"] == "markers")
            .unwrap();
        let placed = layer["objects"].as_array_mut().unwrap();
        let beside = placed
            .iter()
            .find(|it| it["type"] == "monster")
            .unwrap()
            .clone();
        for (mut object, id) in objects.into_iter().zip(9000..) {
            (object["id"], object["x"], object["y"]) =
                (id.into(), beside["x"].clone(), beside["y"].clone());
            placed.push(object);
        }
        self.0.write(MAP, format!("{map:#}"));
    }
}

/// JSON with a comment and a comma after every value, and a point in every number.
fn by_hand(value: &Value) -> String {
    let list = |items: Vec<String>| {
        items
            .iter()
            .map(|it| format!("{it}, // \"é\n"))
            .collect::<String>()
    };
    match value {
        Value::Object(members) => {
            let members = members
                .iter()
                .map(|(key, it)| format!("{}: {}", json!(key), by_hand(it)));
            format!("{{ /* }} */ {} }}", list(members.collect()))
        }
        Value::Array(items) => format!("[{}]", list(items.iter().map(by_hand).collect())),
        Value::Number(number) if !number.is_f64() => format!("{number}.0"),
        other => other.to_string(),
    }
}

#[test]
fn comments_trailing_commas_and_points_change_nothing_in_any_file() {
    let game = Starter::new();
    let (clean, wolf) = (game.outcome(), "assets/sprites/wolf.json");
    let (files, sheet) = (game.0.files(), Sheet::load(&game.0.files(), wolf).unwrap());
    for path in [files.list("assets"), files.list("maps")].concat() {
        if let Ok(value) = serde_json::from_slice(&files.bytes(&path).unwrap()) {
            game.0.write(&path, format!("// Mine\n{}", by_hand(&value)));
        }
    }

    assert!(game.outcome() == clean);
    assert_eq!(Sheet::load(&game.0.files(), wolf), Ok(sheet));
}

#[test]
fn a_fault_after_comments_has_its_own_line_and_a_fraction_is_still_refused() {
    let game = Starter::new();
    let text = "/* one\n two é */ { \"items\": { // three\n \"sword2\": { \"art\": \"sword\", \"level\": 1e1,\n \"price\": 2.5, },\n} }";
    game.0.write("assets/data/more.json", text);

    assert_says(
        game.check(),
        &["more.json:4: items.sword2.price: must be a whole number"],
    );
}

#[test]
fn a_slip_in_an_animation_s_name_or_a_map_s_size_has_a_place() {
    let game = Starter::new();
    let (hero, mut map) = ("assets/data/hero.json", read(&game.0, MAP));
    let text = game.0.files().text(hero).unwrap();
    game.0.write(
        hero,
        text.replace(r#""animation": "cleave""#, r#""animation": "cleve""#),
    );
    map["height"] = 0.into();
    game.0.write(MAP, map.to_string());

    assert_says(
        game.check(),
        &[
            "skills.cleave.animation: sheet hero",
            "glade.tmj: map properties",
        ],
    );
}

#[test]
fn whole_numbers_in_xml_may_have_a_point() {
    let folder = Folder::new();
    let text = fs::read_to_string(fixtures().join("flips.tmx")).unwrap();
    let pointed = text
        .replace("firstgid=\"1\"", "firstgid=\"1.0\"")
        .replace(",\n", ".0,\n");
    let [plain, pointed] = [text, pointed].map(|text| load(folder.write("a.tmx", text)).unwrap());

    assert_eq!(
        format!("{:?}", pointed.layers),
        format!("{:?}", plain.layers)
    );
}

#[test]
fn litter_is_passed_over_in_every_folder() {
    let game = Starter::new();
    let clean = game.outcome();
    for (folder, name) in [
        ("maps", "glade.tmj"),
        ("assets/data", "hero.json"),
        ("assets/ui", "panel.png"),
    ] {
        let (stem, ending) = name.split_once('.').unwrap();
        for litter in [
            format!("._{name}"),
            format!("__MACOSX/{name}"),
            format!(".history/{name}"),
            format!("{name}~"),
            format!("~{name}"),
            format!(".{name}.swp"),
            format!("#{name}#"),
            format!("{name}.bak"),
            format!("{name}.aBcDeF"),
            format!("{stem}.autosave.{ending}"),
            ".DS_Store".into(),
            "Thumbs.db".into(),
        ] {
            game.0
                .write(&format!("{folder}/{litter}"), b"\0\x05\x16\x07\xff");
        }
    }

    assert!(game.outcome() == clean);
}

#[test]
fn files_are_found_in_any_letter_case_and_by_their_other_endings() {
    let game = Starter::new();
    let clean = game.outcome();
    game.rename("assets/game.json", "assets/Game.jsonc");
    game.rename("assets/data/hero.json", "assets/data/hero.JSONC");
    game.rename("assets/data/items.json", "assets/data/items.json.txt");
    fs::copy(
        game.0.path("assets/data/glade.json"),
        game.0.path("assets/data/glade.jsonc"),
    )
    .unwrap();
    game.rename("assets/data", "assets/Data");
    game.rename("maps", "Maps");
    fs::remove_file(game.0.path("assets/ui/text.json")).unwrap();
    game.0
        .write("assets/ui/Text.jsonc", r#"{"menu_quit": "Go"}"#);
    game.0.write("assets/sounds/Swing.WAV", WAV);

    assert!(game.outcome() == clean);
    let (files, swing) = (game.0.files(), "assets/sounds/swing.ogg");
    assert_eq!(files.or_demo(swing).sound(swing).unwrap(), WAV);
    assert_eq!(Phrases::load(&files).unwrap().get("menu_quit"), "Go");
}

#[test]
fn a_file_that_was_meant_is_named_rather_than_passed_over_for_the_demo_s() {
    let opus = [b"OggS".as_slice(), &[0; 24], b"OpusHead"].concat();
    let game = Starter::new();
    for path in ["sprites/wolf.json", "ui/icons/sword.png", "ui/panel.png"] {
        fs::remove_file(game.0.path(&format!("assets/{path}"))).unwrap();
    }
    for (path, bytes, cause) in [
        (
            "assets/sprites/Wolf.json",
            b"mine".as_slice(),
            "Wolf.json:1",
        ),
        ("assets/sounds/swing.ogg", &opus, "Opus"),
        ("assets/sounds/swing.m4a", b"mine", "save it as Ogg Vorbis"),
        ("assets/ui/icons/sword.JPG", b"mine", "damaged"),
        ("assets/ui/panel.svg", b"<svg/>", "image"),
    ] {
        let file = game.0.write(path, bytes);
        assert_says(game.check(), &[path, cause]);
        fs::remove_file(file).unwrap();
    }
}

#[test]
fn an_image_alone_repaints_the_demo_s_sheet() {
    let (game, path) = (Starter::new(), "assets/sprites/wolf.json");
    let image = Sheet::load(&Files::demo(), path).unwrap().image;
    fs::remove_file(game.0.path(path)).unwrap();
    game.0
        .image(&image, Files::demo().image_size(&image).unwrap(), [9; 4]);

    let (sheet, files) = Sheet::of_game(&game.0.files(), path).unwrap();
    assert_eq!(files.image(&sheet.image).unwrap()[(0, 0)].0, [9; 4]);

    game.0.image(&image, [8, 8], [9; 4]);
    assert_says(game.check(), &[&image, "needs a sheet"]);
}

#[test]
fn a_map_s_name_is_an_id_and_must_be_spelt_exactly() {
    let game = Starter::new();
    game.rename(MAP, "maps/Glade.tmj");

    assert_says(game.check(), &["did you mean \"Glade.tmj\"?"]);
}

#[cfg(unix)]
#[test]
fn a_link_is_followed_within_the_game_and_named_if_it_leads_elsewhere() {
    let (game, outside) = (Starter::new(), Folder::new());
    let link =
        |to: &std::path::Path, path| std::os::unix::fs::symlink(to, game.0.path(path)).unwrap();
    let clean = game.outcome();
    fs::create_dir(game.0.path("common")).unwrap();
    game.rename("assets/data/items.json", "common/items.json");
    link("../../common".as_ref(), "assets/data/common");
    link(".".as_ref(), "assets/data/again");
    link("me@here.123".as_ref(), "assets/data/.#hero.json");
    assert!(game.outcome() == clean);

    for path in [
        "assets/data/more",
        "assets/data/more.json",
        "assets/sounds",
        "maps/more",
    ] {
        for (to, cause) in [
            ("parts", "outside the game's folder"),
            ("gone", "leads nowhere"),
        ] {
            link(&outside.path(to), path);
            assert_says(game.check(), &[path, cause]);
            assert_eq!(
                Campaign::load(game.source()).is_err(),
                path.contains("data")
            );
            fs::remove_file(game.0.path(path)).unwrap();
        }
    }
}

#[test]
fn every_default_of_the_tiled_project_means_what_leaving_it_out_does() {
    let game = Starter::new();
    let project = read(&game.0, "game.tiled-project");
    let defaults = |class: &Value| {
        let mut classes = project["propertyTypes"].as_array().unwrap().iter();
        let members = classes
            .find(|it| it["name"] == *class)
            .map(|it| &it["members"]);
        members
            .and_then(Value::as_array)
            .cloned()
            .unwrap_or_default()
    };
    let placed = |class: &str, name: &str, value: &str| json!({ "type": class, "width": if class == "exit" { 256 } else { 32 }, "height": 16, "properties": [{ "name": name, "value": value }] });
    let mut objects = vec![
        placed("item", "kind", "sword"),
        placed("exit", "map", "glade.tmj"),
    ];
    objects.extend(
        ["door", "chest", "barrel", "prop", "zone", "light"].map(|it| placed(it, "a", "b")),
    );
    game.place(objects);
    let mut map = read(&game.0, MAP);
    map["properties"] = json!([{ "name": "level", "value": 3 }]);
    game.0.write(MAP, map.to_string());
    let clean = game.outcome();

    let touch = |thing: &mut Value, class: Value| {
        let own = thing["properties"].as_array().cloned().unwrap_or_default();
        thing["properties"] = [defaults(&class), own].concat().into();
    };
    touch(&mut map, "area".into());
    for layer in map["layers"].as_array_mut().unwrap() {
        touch(layer, "stack".into());
        for object in layer
            .get_mut("objects")
            .and_then(Value::as_array_mut)
            .into_iter()
            .flatten()
        {
            touch(object, object["type"].clone());
        }
    }
    game.0.write(MAP, map.to_string());
    assert!(game.outcome() == clean);
}

#[test]
fn a_file_property_starts_from_the_template_or_tileset_that_sets_it() {
    let game = Starter::new();
    let exit = |kind, value| json!([{ "name": "map", "type": kind, "value": value }]);
    let template = |properties| json!({ "object": { "type": "exit", "width": 64, "height": 64, "properties": properties } });
    game.0.write(
        "maps/kit/file.tj",
        template(exit("file", "../glade.tmj")).to_string(),
    );
    game.0.write(
        "maps/kit/text.tj",
        template(exit("string", "glade.tmj")).to_string(),
    );
    game.0.write(
        "maps/kit/file.tx",
        r#"<template><object type="exit" width="64" height="64"><properties>
        <property name="map" type="file" value="../glade.tmj"/></properties></object></template>"#,
    );
    let tile = json!({ "id": 0, "type": "exit", "image": "../../parts/post.png", "properties": exit("file", "../glade.tmj") });
    game.0
        .write("maps/kit/set.tsj", json!({ "tiles": [tile] }).to_string());
    let mut map = read(&game.0, MAP);
    (map["tilesets"].as_array_mut().unwrap())
        .push(json!({ "firstgid": 90_000, "source": "kit/set.tsj" }));
    game.0.write(MAP, map.to_string());
    game.place(vec![
        json!({ "template": "kit/file.tj" }),
        json!({ "template": "kit/file.tx" }),
        json!({ "template": "kit/text.tj" }),
        json!({ "template": "kit/file.tj", "properties": exit("file", "glade.tmj") }),
        json!({ "gid": 90_000, "width": 64, "height": 64 }),
    ]);

    assert_eq!(game.check(), Ok(()));
}
