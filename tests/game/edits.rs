//! A game goes on, from a save or while running, after its maker has edited it.

use flagstone::game::{Command, Loaded, Slot};
use flagstone::space::Cell;
use serde_json::json;

use crate::sketch::{Play, SECOND, Sketch, at};

/// Saves a game, loads it on other content, and plays on a little.
fn carry_over(play: &Play, edited: &Sketch) -> (Play, Vec<String>) {
    let text = play.snapshot().to_text();
    let Loaded { game, notes } = Loaded::from_bytes(&edited.campaign(), text.as_bytes()).unwrap();
    let mut play = Play::from(game);
    play.wait(SECOND / 2);
    (play, notes)
}

#[test]
fn new_and_moved_monsters_appear_and_the_dead_stay_dead() {
    let mut play = Sketch::new("r.@.....d...").play();
    play.interact(play.the("rat").id);
    play.walk(at(5, 0));
    play.wait(SECOND);
    let (play, notes) = carry_over(&play, &Sketch::new("r.@.......dd"));

    let living = play.characters().filter(|it| it.dead_for.is_none());
    let places: Vec<_> = living.map(|it| it.position).collect();
    assert_eq!(
        (places, notes.len()),
        (vec![at(5, 0), at(10, 0), at(11, 0)], 0)
    );
}

#[test]
fn edited_numbers_take_effect() {
    let sketch = Sketch::new("..... @...d ..... .....");
    let play = sketch.play();
    let sketch = sketch.data(json!({ "characters": { "dummy": { "health": 5000, "size": 3 } } }));
    let (play, _) = carry_over(&play, &sketch);

    assert_eq!(play.the("dummy").health, 5000);
    assert!(
        play.crowd()
            .units()
            .iter()
            .any(|unit| unit.body().width == 3)
    );
}

#[test]
fn a_wall_built_on_the_hero_and_the_loot_moves_them_aside() {
    let mut play = Sketch::new("@.........")
        .manifest(json!({ "items": { "cap": 2 } }))
        .play();
    play.walk(at(8, 0));
    play.send(Command::DropItem(Slot::Bag(0)));
    let (play, _) = carry_over(&play, &Sketch::new("@....#####"));

    assert_eq!(play.hero().position.cell(), Cell::new(4, 0));
    assert_eq!(play.loot().next().unwrap().position, at(4, 0));
}

#[test]
fn what_no_longer_exists_is_named() {
    let errand =
        json!({ "name": "Errand", "steps": [{ "text": "Kill", "goal": { "kill": "rat" } }] });
    let mut play = Sketch::new("@....>#rs")
        .map("cave.tmj", "@..")
        .manifest(json!({ "items": { "club": 1 } }))
        .data(json!({ "quests": { "errand": errand } }))
        .play();
    play.send(Command::Walk(at(5, 0)));
    play.until(|play| &**play.map() == "cave.tmj");
    let edited = Sketch::new(".@....#..")
        .data(json!({ "items": { "club": null }, "characters": { "rat": null } }));
    let (play, notes) = carry_over(&play, &edited);

    for name in [
        "\"club\"",
        "\"rat\"",
        "\"errand\"",
        "\"cave.tmj\"",
        "npc sage",
    ] {
        assert!(
            notes.iter().any(|note| note.contains(name)),
            "{name} is not in {notes:?}"
        );
    }
    assert_eq!(
        (&**play.map(), play.hero().position),
        ("home.tmj", at(1, 0))
    );
    assert_eq!(play.characters().count(), 1);
}

#[test]
fn a_smaller_bag_or_belt_loses_nothing() {
    let sketch = Sketch::new("..@..").manifest(json!({ "items": { "cap": 4, "potion": 2 } }));
    let play = sketch.play();
    let (play, _) = carry_over(
        &play,
        &sketch.manifest(json!({ "belt": [], "rules": { "bag_slots": 2 } })),
    );

    let in_bag = (0..2).filter_map(|slot| play.item(Slot::Bag(slot))).count();
    assert_eq!((in_bag, play.loot().count()), (2, 3));
}

#[test]
fn a_quest_keeps_its_place_when_a_step_is_put_before_it() {
    let step = |kind: &str| json!({ "text": kind, "goal": { "kill": kind } });
    let quest = |steps| json!({ "quests": { "errand": { "name": "Errand", "steps": steps } } });
    let sketch = Sketch::new("@#d").data(quest(json!([step("dummy")])));
    let play = sketch.play();
    let (play, _) = carry_over(
        &play,
        &sketch.data(quest(json!([step("rat"), step("dummy")]))),
    );

    assert_eq!(play.tasks(), ["dummy"]);
}
