//! Scenarios: what they take from their game, and what keeps them apart from it. And losing.

use std::process::Command;
use std::sync::Arc;

use flagstone::content::Faults;
use flagstone::game::{
    Campaign, Event, Game, Loaded, Recorder, Replay, ReplayStep, SaveSlot, Saves, Setup, Source,
    Wanted,
};
use serde_json::{Value, json};

use crate::sketch::{Play, SECOND, Sketch};

const MANIFEST: &str = "scenarios/duel/assets/game.json";
const DATA: &str = "scenarios/duel/assets/data/duel.json";

/// A game with a story, and a scenario on a map of its own.
fn game(duel: Value) -> Sketch {
    let sketch = Sketch::new("@.s.r")
        .manifest(json!({ "scenarios": ["duel"], "prologue": "Long ago.", "town": { "map": "home.tmj" } }))
        .data(json!({
            "characters": {
                "sage": { "talk": ["thanks"] },
                "rat": { "phases": [{ "below": 50, "do": [{ "say": "Squeak.", "when": { "flags": ["home"] } }] }] },
            },
            "speeches": { "thanks": { "text": "Thanks.", "when": { "quests": { "rats": "done" } } } },
            "quests": { "rats": { "name": "Rats", "steps": [{ "text": "Kill", "goal": { "kill": "rat" } }] } },
            "triggers": { "home": { "on": { "enter": "home.tmj" }, "do": [{ "set": "home" }] } },
        }));
    let ring = Sketch::new("@...d");
    ring.source();
    let map = std::fs::read(ring.folder.path().join("maps/home.tmj")).unwrap();
    sketch.put("scenarios/duel/maps/ring.tmj", map);
    let manifest = json!({ "title": "The Duel", "start": { "map": "ring.tmj" } });
    sketch.put(MANIFEST, manifest.to_string());
    sketch.put(DATA, duel.to_string());
    sketch
}

fn load(sketch: &Sketch, id: &str) -> Result<Arc<Campaign>, Faults> {
    Campaign::load_with(sketch.source(), Setup::default().with_scenario(id))
}

fn begin(sketch: &Sketch) -> Game {
    Game::new(load(sketch, "duel").unwrap(), 1, None).unwrap()
}

fn after_a_second(effects: Value) -> Value {
    json!({ "triggers": {
        "begin": { "on": { "enter": "ring.tmj" }, "do": [{ "timer": { "name": "end", "seconds": 1 } }] },
        "end": { "on": { "timer": "end" }, "do": effects } } })
}

#[test]
fn a_scenario_has_its_games_things_but_not_its_story_or_its_maps() {
    let sketch = game(json!({ "characters": { "dummy": { "health": 77 } } }));
    let (own, duel) = (sketch.campaign(), Play::from(begin(&sketch)));
    let listed: Vec<_> = (own.scenarios().into_iter().map(|it| (it.id, it.title))).collect();
    assert_eq!(listed, [("duel".to_owned(), "The Duel".to_owned())]);
    assert!(own.sites.keys().eq(["home.tmj"].map(Into::into).iter()));
    assert_ne!(own.data.characters["dummy"].health, 77);

    let campaign = duel.game.campaign();
    assert_eq!(duel.the("dummy").health, 77);
    assert!(
        campaign
            .sites
            .keys()
            .eq(["ring.tmj"].map(Into::into).iter())
    );
    assert!(campaign.data.quests.is_empty() && campaign.data.triggers.is_empty());
    assert!(campaign.manifest.prologue.is_empty() && campaign.manifest.town.is_none());
    assert!(campaign.mods.is_empty());
}

#[test]
fn a_thing_of_the_game_may_name_a_story_that_its_scenario_lacks() {
    let duel = json!({ "quests": { "duel": { "name": "Duel", "steps": [
        { "text": "Win", "goal": { "kill": "dummy" } }] } } });
    let sketch = game(duel)
        .data(json!({ "items": { "letter": { "use": { "do": [
            { "speech": "thanks" },
            { "fail": "rats" },
            { "gold": 100, "when": { "quests": { "rats": "done" } } },
            { "gold": 7, "when": { "quests": { "rats": "waiting" } } }] } } } }))
        .manifest(json!({ "items": { "letter": 1 }, "belt": ["letter"] }));
    let faults = Campaign::check_with(sketch.source(), Setup::default().with_scenario("duel"));
    assert!(
        faults
            .iter()
            .all(|it| it.cause.starts_with("there is no assets/")),
        "{faults}"
    );

    let mut play = Play::from(begin(&sketch));
    let before = play.hero().gold;
    assert_eq!(play.send(flagstone::game::Command::UseBelt(0)), None);
    play.wait(SECOND);
    assert!(play.game.talk().is_none());
    assert_eq!(play.hero().gold, before + 7);

    let own = game(json!({ "items": { "note": { "use": { "do": [{ "speech": "thanks" }] } } } }));
    let faults = load(&own, "duel").unwrap_err().to_string();
    assert!(faults.contains("unknown speech \"thanks\""), "{faults}");
}

#[test]
fn a_mod_of_the_story_leaves_a_scenario_alone_and_can_change_it_too() {
    let sketch = game(json!({ "characters": { "dummy": { "health": 77, "name": "Foe" } } }));
    sketch.put(
        "mod/assets/data/a.json",
        r#"{ "quests": { "rats": { "name": "Mice" } }, "characters": { "hero": { "health": 5 } } }"#,
    );
    sketch.put(
        format!("mod/{DATA}").as_str(),
        r#"{ "characters": { "dummy": { "health": 9 } } }"#,
    );
    let setup = Setup::default().with_mod(sketch.folder.path().join("mod"));
    let campaign = Campaign::load_with(sketch.source(), setup.with_scenario("duel")).unwrap();
    let play = Play::from(Game::new(campaign.clone(), 1, None).unwrap());
    let dummy = play.the("dummy");
    assert_eq!((&*dummy.name, dummy.health), ("Foe", 9));
    assert_eq!(play.game.hero().health, 5);
    assert!(campaign.data.quests.is_empty());
    assert_eq!(campaign.mods, ["mod"]);
}

#[test]
fn check_finds_a_scenarios_own_faults_and_no_others() {
    let in_scenario = |sketch: &Sketch| -> Vec<String> {
        let own = Campaign::check(game(json!({})).source());
        let is_new = |it: &&flagstone::content::Fault| own.iter().all(|own| own.cause != it.cause);
        let all = Campaign::check(sketch.source());
        all.iter().filter(is_new).map(ToString::to_string).collect()
    };
    let sound = game(json!({}));
    let faults = Campaign::check_with(sound.source(), Setup::default().with_scenario("duel"));
    let is_art = |cause: &str| cause.starts_with("there is no assets/");
    assert!(faults.iter().all(|it| is_art(&it.cause)), "{faults}");

    let broken = game(json!({ "characters": { "dummy": { "attack": "jabb" } } }));
    let [fault] = &in_scenario(&broken)[..] else {
        panic!("{:?}", in_scenario(&broken));
    };
    assert!(
        fault.contains("duel.json") && fault.contains("jabb"),
        "{fault}"
    );
    // The game's own story can still be played.
    broken.campaign();
}

#[test]
fn a_scenario_that_is_not_there_is_named() {
    let sketch = game(json!({}));
    let faults = load(&sketch, "dual").unwrap_err().to_string();
    assert!(faults.contains("did you mean \"duel\""), "{faults}");
    for (list, cause) in [
        (json!(["duel", "joust"]), "scenarios/joust: no such folder"),
        (json!(["duel", "duel"]), "listed twice"),
        (json!(["duel", "a/b"]), "letters, digits"),
    ] {
        let sketch = game(json!({})).manifest(json!({ "scenarios": list }));
        let faults = Campaign::load(sketch.source()).unwrap_err().to_string();
        assert!(
            faults.contains("scenarios[1]") && faults.contains(cause),
            "{faults}"
        );
    }
}

#[test]
fn a_scenarios_map_is_played_as_part_of_it() {
    let sketch = game(json!({ "characters": { "dummy": { "health": 77 } } }));
    sketch.source();
    let map = sketch.folder.path().join("scenarios/duel/maps/ring.tmj");
    let campaign = Campaign::load(Source::at(map)).unwrap();
    let play = Play::from(Game::new(campaign, 1, None).unwrap());
    assert_eq!(play.the("dummy").health, 77);
}

#[test]
fn saves_and_recordings_know_their_scenario() {
    let sketch = game(json!({}));
    let (own, mut duel) = (sketch.play().game, begin(&sketch));
    let folder = sketch.folder.path().join("saves");
    for game in [&own, &duel] {
        let saves = Saves::of(game.campaign(), &folder);
        saves.write(SaveSlot::Auto, &game.snapshot()).unwrap();
    }
    for game in [&own, &duel] {
        let saves = Saves::of(game.campaign(), &folder);
        let loaded = saves.load(game.campaign(), Wanted::Newest).unwrap();
        assert_eq!((saves.history().len(), loaded.notes.len()), (1, 0));
        assert_eq!(loaded.game.state_hash(), game.state_hash());
    }
    let crossed = Loaded::from_bytes(own.campaign(), duel.snapshot().to_text().as_bytes());
    assert!(crossed.is_err_and(|why| why.contains("the scenario \"duel\"")));

    let path = folder.join("duel.replay");
    let mut recorder = Recorder::create(&path, &duel).unwrap();
    for _ in 0..SECOND {
        duel.tick(&[]);
        recorder.record(&[], &duel).unwrap();
    }
    drop(recorder);
    let mut replay = Replay::open(&path, None).unwrap();
    while replay.step().unwrap() != ReplayStep::End {}
    assert_eq!(replay.game().state_hash(), duel.state_hash());
}

#[test]
fn the_first_of_a_win_and_a_loss_stands() {
    let (win, lose) = (json!({ "win": "Won." }), json!({ "lose": "Lost." }));
    for (effects, is_lost) in [
        (json!([lose, win, lose]), true),
        (json!([win, lose]), false),
    ] {
        let mut game = begin(&game(after_a_second(effects)));
        let events = (0..2 * SECOND).flat_map(|_| game.tick(&[]));
        let endings = events.filter(|it| matches!(it, Event::Won(_) | Event::Defeated(_)));
        let expected = match is_lost {
            true => Event::Defeated("Lost.".into()),
            false => Event::Won("Won.".into()),
        };
        assert_eq!(endings.collect::<Vec<_>>(), [expected]);
        assert_eq!((game.is_lost(), game.is_won()), (is_lost, !is_lost));
    }
}

#[test]
fn the_bot_plays_a_scenario_and_stops_when_it_is_lost() {
    let sketch = game(after_a_second(json!([{ "lose": "Too slow." }])));
    sketch.source();
    let mut bot = Command::new(env!("CARGO_BIN_EXE_flagstone"));
    bot.args(["bot", "--scenario", "duel", "--style", "idle", "--json"]);
    let output = bot.arg(sketch.folder.path()).output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(
        (&report["lost"], &report["map"]),
        (&json!(true), &json!("ring.tmj"))
    );
    assert!(report["minutes"].as_f64().unwrap() < 0.1, "{report}");
}
