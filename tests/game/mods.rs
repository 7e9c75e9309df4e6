//! Mods: what they lay over a game, whom faults blame, and what saves and recordings know of them.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Output;
use std::sync::Arc;

use flagstone::content::{Faults, Files, Phrases, Sheet};
use flagstone::game::{Campaign, Game, Loaded, Setup, Source};
use serde_json::{Value, json};

use crate::sketch::{Play, Sketch};

/// A mod in a folder that lasts as long as the sketch.
fn a_mod(sketch: &Sketch, name: &str, files: &[(&str, Value)]) -> PathBuf {
    for (path, value) in files {
        sketch.put(&format!("mods/{name}/{path}"), format!("{value:#}"));
    }
    sketch.folder.path().join("mods").join(name)
}

fn load(source: Source, mods: &[&Path]) -> Result<Arc<Campaign>, Faults> {
    Campaign::load_with(source, mods.iter().fold(Setup::default(), Setup::with_mod))
}

fn flagstone(arguments: &[&dyn AsRef<std::ffi::OsStr>]) -> Output {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_flagstone"));
    command.args(arguments).output().unwrap()
}

const DATA: &str = "assets/data/all.json";
const TEXT: &str = "assets/ui/text.json";

#[test]
fn data_the_manifest_and_phrases_are_merged_key_by_key_in_order() {
    let sketch = Sketch::new("@.r");
    sketch.put(
        TEXT,
        r#"{"menu_quit": "Go", "menu_back": "Return", "saved": "Kept"}"#,
    );
    let one = a_mod(
        &sketch,
        "one",
        &[
            (
                DATA,
                json!({ "characters": { "rat": { "health": 50, "name": "Big" } }, "items": { "club": null } }),
            ),
            (TEXT, json!({ "menu_quit": "Flee", "saved": "Safe" })),
            (
                "assets/game.json",
                json!({ "title": "Modded", "rules": { "bag_slots": 7 } }),
            ),
        ],
    );
    let two = a_mod(
        &sketch,
        "two",
        &[
            (DATA, json!({ "characters": { "rat": { "health": 70 } } })),
            (TEXT, json!({ "saved": "Stored" })),
        ],
    );
    let campaign = load(sketch.source(), &[&one, &two]).unwrap();
    let play = Play::from(Game::new(campaign.clone(), 1, None).unwrap());
    assert_eq!(
        (&*play.the("rat").name, play.the("rat").health),
        ("Big", 70)
    );
    assert!(!campaign.data.items.contains_key("club"));
    let manifest = &campaign.manifest;
    assert_eq!(
        (
            &*manifest.title,
            manifest.rules.bag_slots,
            manifest.rules.rest_percent
        ),
        ("Modded", 7, 0)
    );
    let phrases = Phrases::load(&campaign.files).unwrap();
    assert_eq!(
        ["menu_back", "menu_quit", "saved"].map(|it| phrases.get(it)),
        ["Return", "Flee", "Stored"]
    );
}

#[test]
fn a_fault_names_the_file_that_wrote_it() {
    let sketch = Sketch::new("@").manifest(json!({ "belt": ["cap"] }));
    let bad = a_mod(
        &sketch,
        "bad",
        &[
            (
                DATA,
                json!({ "characters": { "rat": { "attack": "jabb" } } }),
            ),
            ("assets/game.json", json!({ "title": "Modded" })),
        ],
    );
    let faults = load(sketch.source(), &[&bad]).unwrap_err();
    let file = |cause: &str| {
        Path::new(
            &faults
                .iter()
                .find(|it| it.cause.contains(cause))
                .unwrap()
                .file,
        )
    };
    assert_eq!(file("jabb"), bad.join(DATA));
    assert_eq!(
        file("no \"use\""),
        sketch.folder.path().join("assets/game.json")
    );
    assert!(faults.iter().all(|it| it.line.is_some()), "{faults}");
}

#[test]
fn what_is_no_mod_is_refused() {
    let sketch = Sketch::new("@");
    let (good, game) = (
        a_mod(&sketch, "good", &[(DATA, json!({}))]),
        sketch.folder.path(),
    );
    for (mods, cause) in [
        (vec![game.join("absent")], "no such file"),
        (vec![good.join(DATA)], "is not a folder"),
        (vec![good.join("assets")], "is no mod"),
        (vec![game.to_owned()], "is the game itself"),
        (vec![good.clone(), good.join(".")], "twice"),
    ] {
        let mods: Vec<_> = mods.iter().map(|it| &**it).collect();
        let said = load(sketch.source(), &mods).unwrap_err().to_string();
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn a_mods_map_uses_the_games_tilesets_by_either_path() {
    for tileset in [
        "tilesets/ground.tsj",
        "../../somewhere/maps/game/maps/tilesets/ground.tsj",
    ] {
        let sketch = Sketch::new("@");
        let map = json!({
            "type": "map", "orientation": "orthogonal", "width": 1, "height": 1,
            "tilewidth": 256, "tileheight": 128,
            "tilesets": [{ "firstgid": 1, "source": tileset }],
            "layers": [{ "type": "tilelayer", "name": "ground", "width": 1, "height": 1, "data": [1] }],
        });
        let isle = a_mod(&sketch, "isle", &[("maps/isle.tmj", map)]);
        let files = Files::demo().with_mods(&[isle]).unwrap();
        let map = flagstone::content::Map::load(&files, "maps/isle.tmj").unwrap();
        let faults = flagstone::stage::check(&map, flagstone::stage::Setting::Game);
        assert!(faults.is_empty(), "{faults}");
        flagstone::stage::Scenery::new(&map, flagstone::stage::Setting::Game).unwrap();
    }
}

#[test]
fn a_mod_brings_a_sheet_or_repaints_one() {
    let sketch = Sketch::new("@");
    let sheet = json!({ "image": "imp.png", "grid": { "width": 4, "height": 4 }, "animations": { "idle": {} } });
    let imps = a_mod(&sketch, "imps", &[("assets/sprites/imp.json", sheet)]);
    let paint = a_mod(&sketch, "paint", &[("assets/sprites/notes.txt", json!(0))]);
    for (folder, red) in [(&imps, 10), (&paint, 200)] {
        let image = image::RgbaImage::from_pixel(4, 4, image::Rgba([red, 0, 0, 255]));
        image.save(folder.join("assets/sprites/imp.png")).unwrap();
    }
    for (mods, red) in [(&[&*imps][..], 10), (&[&imps, &paint], 200)] {
        let files = &load(sketch.source(), mods).unwrap().files;
        let (sheet, holder) = Sheet::of_game(files, "assets/sprites/imp.json").unwrap();
        assert_eq!(holder.image(&sheet.image).unwrap()[(0, 0)][0], red);
    }
}

#[test]
fn a_save_knows_its_mods_and_loses_nothing_without_them() {
    let sketch = Sketch::new("@.r");
    let relics = a_mod(
        &sketch,
        "relics",
        &[
            (
                DATA,
                json!({ "items": { "relic": { "worn": "ring" }, "shard": {} } }),
            ),
            (
                "assets/game.json",
                json!({ "items": { "relic": 1, "shard": 1 } }),
            ),
        ],
    );
    let other = a_mod(&sketch, "other", &[(DATA, json!({}))]);
    let with_relics = load(sketch.source(), &[&relics]).unwrap();
    let first = Game::new(with_relics.clone(), 1, None).unwrap();
    let reload = |game: &Game, campaign| {
        Loaded::from_bytes(&campaign, game.snapshot().to_text().as_bytes()).unwrap()
    };
    assert_eq!(reload(&first, with_relics.clone()).notes, [""; 0]);

    let without = reload(&first, load(sketch.source(), &[&other]).unwrap());
    assert!(without.notes[0].contains("\"relics\" is missing"));
    assert!(without.notes[1].contains("\"other\" is new"));
    assert_eq!(
        reload(&without.game, with_relics).game.state_hash(),
        first.state_hash()
    );
}

#[test]
fn a_recording_replays_with_its_mods_even_if_they_have_moved() {
    let sketch = Sketch::new("@.r");
    let tough = a_mod(
        &sketch,
        "tough",
        &[(
            DATA,
            json!({ "characters": { "rat": { "damage": [9, 9] } } }),
        )],
    );
    let (game, recording) = (sketch.folder.path(), sketch.folder.path().join("bot.rec"));
    sketch.source();
    let played = flagstone(&[
        &"bot",
        &game,
        &"--mod",
        &tough,
        &"--style=idle",
        &"--minutes=0.05",
        &"--record",
        &recording,
    ]);
    assert!(played.status.success(), "{played:?}");
    assert!(flagstone(&[&"replay", &recording]).status.success());

    let moved = game.join("moved");
    fs::rename(&tough, &moved).unwrap();
    let lost = flagstone(&[&"replay", &recording]);
    assert!(String::from_utf8_lossy(&lost.stderr).contains("tough"));
    assert!(
        flagstone(&[&"replay", &recording, &"--mod", &moved])
            .status
            .success()
    );
    let empty = a_mod(&sketch, "empty", &[(DATA, json!({}))]);
    assert_eq!(
        flagstone(&[&"replay", &recording, &"--mod", &empty])
            .status
            .code(),
        Some(1)
    );
}

#[test]
fn a_party_in_a_mods_map_waits_in_town_and_finds_all_as_it_was() {
    let sketch = Sketch::new("@...").map("isle.tmj", "@.i...m");
    let sketch = sketch
        .object('i', json!({ "class": "npc", "kind": "imp" }))
        .object('m', json!({ "class": "monster", "kind": "dummy" }));
    let imp = json!({ "characters": { "imp": { "companion": true, "health": 9 } } });
    let (isle, source) = (a_mod(&sketch, "isle", &[(DATA, imp)]), sketch.source());
    fs::create_dir(isle.join("maps")).unwrap();
    let map = "maps/isle.tmj";
    fs::rename(sketch.folder.path().join(map), isle.join(map)).unwrap();
    let [modded, plain] = [&[&*isle][..], &[]].map(|mods| load(source.clone(), mods).unwrap());
    let mut play = Play::from(Game::new(modded.clone(), 1, Some("isle.tmj")).unwrap());
    play.wait(5);

    let mut without = Play::from(play.snapshot().restore(plain).game);
    without.wait(5);
    assert_eq!((&**without.map(), without.count("imp")), ("home.tmj", 0));
    let mut back = Play::from(without.snapshot().restore(modded).game);
    back.wait(5);
    assert_eq!(
        (&**back.map(), back.ids("imp"), back.ids("dummy")),
        ("isle.tmj", play.ids("imp"), play.ids("dummy"))
    );
    assert_eq!(back.members().count(), 2);
}
