//! Effects and conditions in Rust, through the example `bestiary`.

use std::sync::Arc;

use flagstone::game::{
    Campaign, Command, Event, Game, Loaded, Recorder, Replay, ReplayStep, Setup,
};
use serde_json::json;

use crate::sketch::{Play, Sketch};

#[expect(dead_code, reason = "its `main` is the example's")]
#[path = "../../examples/bestiary/main.rs"]
mod bestiary;

fn rats() -> Sketch {
    Sketch::new("@.r.r.r.r.r.d")
        .data(json!({ "characters": { "rat": { "damage": [0, 0], "speed": 0 } } }))
}

fn campaign(sketch: &Sketch) -> Arc<Campaign> {
    Campaign::load_with(sketch.source(), bestiary::setup()).unwrap_or_else(|it| panic!("{it}"))
}

/// Kills the next rat, and gives the damage of the first blow.
fn kill(play: &mut Play, mut recorder: Option<&mut Recorder>) -> u32 {
    let is_next = |id: &_| play.character(*id).unwrap().health > 0;
    let rat = play.ids("rat").into_iter().find(is_next).unwrap();
    while play.character(rat).unwrap().health > 0 {
        assert!(play.ticks() < 5000);
        let command = Command::Interact(rat);
        play.send(command.clone());
        if let Some(recorder) = &mut recorder {
            recorder.record(&[command], play).unwrap();
        }
    }
    play.hits_on(rat)[0]
}

#[test]
fn kept_state_is_saved_loaded_and_replayed() {
    let sketch = rats();
    let (campaign, path) = (campaign(&sketch), sketch.folder.path().join("play.rec"));
    let mut play = Play::from(Game::new(campaign.clone(), 1, None).unwrap());
    let mut recorder = Recorder::create(&path, &play).unwrap();
    let plain = kill(&mut play, Some(&mut recorder));
    assert_eq!(kill(&mut play, Some(&mut recorder)), plain);

    // The state also outlasts a spell in a program that has never heard of it.
    let mut save = play.snapshot().to_text();
    for campaign in [sketch.campaign(), campaign.clone()] {
        let loaded = Loaded::from_bytes(&campaign, save.as_bytes()).unwrap();
        save = loaded.game.snapshot().to_text();
    }
    let mut play = Play::from(Loaded::from_bytes(&campaign, save.as_bytes()).unwrap().game);
    recorder.resume(&play).unwrap();
    assert_eq!(kill(&mut play, Some(&mut recorder)), plain);
    assert!(play.saw(Event::Message("rat: you know where to strike.".into())));
    assert!(play.saw(Event::Experience(25)));
    assert!(kill(&mut play, Some(&mut recorder)) >= plain * 3 / 2);

    let mut replay = Replay::open_with(&path, None, bestiary::setup()).unwrap();
    while replay.step().unwrap() != ReplayStep::End {}
    assert_eq!(replay.game().state_hash(), play.state_hash());
}

#[test]
fn parameters_are_checked_with_file_and_line() {
    for (effect, cause) in [
        (
            r#"{"study": {"mastery": 1, "do": [], "mastry": 2}}"#,
            "mastery",
        ),
        (r#"{"study": {"mastery": "1 +", "do": []}}"#, "mastery"),
        (r#"{"study": {"do": []}}"#, "mastery"),
        (
            r#"{"study": {"mastery": 1, "do": [{"give": {"potoin": 1}}]}}"#,
            "potion",
        ),
        (
            r#"{"say": "So", "when": {"studied": {"times": "many"}}}"#,
            "times",
        ),
        (
            r#"{"say": "So", "when": {"studed": {"times": 1}}}"#,
            "studied",
        ),
        (r#"{"stdy": {}}"#, "study"),
    ] {
        let sketch = rats();
        let file = format!("{{\"skills\": {{\"read\": {{\n\"do\": [\n{effect}\n]}}}}}}");
        sketch.put("assets/data/more.json", file);
        let said = Campaign::load_with(sketch.source(), bestiary::setup())
            .unwrap_err()
            .to_string();
        assert!(
            said.contains("more.json:3") && said.contains(cause),
            "{effect}: {said}"
        );
    }
}

#[test]
fn the_schemas_offer_the_new_words() {
    let has = |setup: Setup| {
        let schema = setup.data_schema().to_value().to_string();
        ["\"study\"", "\"studied\"", "At least this often."].map(|it| schema.contains(it))
    };
    assert_eq!(has(bestiary::setup()), [true; 3]);
    assert_eq!(has(Setup::default()), [false; 3]);
}

#[test]
#[should_panic(expected = "built-in test")]
fn a_built_in_test_cannot_be_replaced() {
    drop(Setup::default().condition("gold", |_: &u32, _| true));
}
