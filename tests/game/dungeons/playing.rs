//! Stairs, locks, portals, waypoints and markers in a dungeon.

use flagstone::game::{Command, FixtureKind, Game};
use serde_json::json;

use super::kit::Kit;
use crate::sketch::{Play, at};

pub fn begin(kit: &Kit, start: &str) -> Play {
    Play::from(Game::new(kit.campaign(), 1, Some(start)).unwrap())
}

/// A dungeon of two rooms to a level, with nothing in the way.
pub fn short(mut more: serde_json::Value) -> Kit {
    (more["size"], more["bosses"]) = (json!(2), json!(null));
    Kit::new(more)
}

/// Walks to the exit of this label.
#[track_caller]
pub fn leave_for(play: &mut Play, label: &str) {
    let (from, to) = (
        *play.map(),
        play.exits().find(|it| it.label == label).unwrap().position,
    );
    play.send(Command::Walk(to));
    play.until(|it| *it.map() != from);
}

#[test]
fn stairs_lead_down_and_up_and_out_at_both_ends() {
    let kit = short(json!({ "depth": 2 }));
    let mut play = kit.play().with_twin();

    leave_for(&mut play, "Pit 1");
    leave_for(&mut play, "Pit 2");
    assert_eq!(&**play.map(), "pit:2");
    leave_for(&mut play, "Pit 1");
    assert_eq!(
        play.hero().position,
        play.site().terrain.start(Some("below")).unwrap()
    );
    leave_for(&mut play, "Pit 2");
    leave_for(&mut play, "home");

    assert_eq!(play.hero().position, at(0, 0));
}

#[test]
fn a_portal_and_a_waypoint_lead_back_into_a_level() {
    let kit = Kit(short(json!({ "depth": 5 }))
        .0
        .manifest(json!({ "items": { "scroll": 1 } })));
    let mut play = begin(&kit, "pit:3").with_twin();
    let touch_waypoint = |play: &mut Play| {
        let stone = play
            .fixtures()
            .find(|it| it.kind == FixtureKind::Prop)
            .unwrap()
            .id;
        play.interact(stone);
    };
    touch_waypoint(&mut play);
    leave_for(&mut play, "Pit 4");
    let left_from = play.hero().position;

    play.send(Command::UseBelt(1));
    play.until(|it| &**it.map() == "home.tmj");
    play.interact(play.portal().unwrap().0);
    assert_eq!((&**play.map(), play.hero().position), ("pit:4", left_from));

    touch_waypoint(&mut play);
    assert_eq!(
        Vec::from_iter(play.destinations().map(|it| it.title)),
        ["Pit 3", "Pit 4"]
    );
    play.send(Command::Travel(0));
    assert_eq!(&**play.map(), "pit:3");
}

#[test]
fn a_marker_leads_down_to_a_boss_that_has_not_been_generated_and_back_to_one_that_was_left() {
    let quest =
        json!({ "name": "Hunt", "steps": [{ "text": "Slay it", "goal": { "kill": "warden" } }] });
    let bosses = json!([{ "kind": "warden", "depths": { "from": 2, "to": 2 } }]);
    let kit = Kit::new(json!({ "depth": 3, "size": 2, "bosses": bosses }))
        .data(json!({ "quests": { "hunt": quest } }));
    let mut play = kit.play();
    let marked = |play: &Play| {
        let goal = play.goal_of(play.quests()[0].step.unwrap()).unwrap();
        play.exits()
            .find(|it| it.position == goal)
            .map(|it| it.label.to_owned())
    };

    for label in ["Pit 1", "Pit 2"] {
        assert_eq!(marked(&play).as_deref(), Some(label));
        leave_for(&mut play, label);
    }
    assert_eq!(
        play.goal_of(play.quests()[0].step.unwrap()),
        Some(play.the("warden").position)
    );
    leave_for(&mut play, "Pit 1");
    assert_eq!(marked(&play).as_deref(), Some("Pit 2"));
}

#[test]
fn a_marker_leads_back_to_a_level_for_one_whom_the_story_brought_there() {
    let quest =
        json!({ "name": "Hunt", "steps": [{ "text": "Slay it", "goal": { "kill": "lurker" } }] });
    let lurker = json!({ "name": "Lurker", "health": 9, "speed": 0 });
    let ambush = json!({ "on": { "enter": "pit:2" }, "do": [{ "spawn": { "kind": "lurker" } }] });
    let kit = short(json!({ "depth": 2 })).data(json!({
        "quests": { "hunt": quest }, "characters": { "lurker": lurker }, "triggers": { "ambush": ambush },
    }));
    let mut play = kit.play();
    for label in ["Pit 1", "Pit 2", "Pit 1"] {
        leave_for(&mut play, label);
    }

    let stairs = play.exits().find(|it| it.label == "Pit 2").unwrap();
    assert_eq!(
        play.goal_of(play.quests()[0].step.unwrap()),
        Some(stairs.position)
    );
}

#[test]
fn a_door_uses_its_key_up() {
    let kit = Kit::new(
        json!({ "size": 6, "locks": 1, "secrets": 0, "keys": ["red_key"], "packs": null }),
    );
    let mut play = begin(&kit, "pit");
    let door = play.fixtures().find(|it| it.locked).unwrap().id;

    play.pick_up();
    assert_eq!(play.carried(&"red_key".into()), 1);
    play.interact(door);

    assert_eq!(play.carried(&"red_key".into()), 0);
    assert!(play.fixtures().any(|it| it.id == door && it.used));
}

#[test]
fn restocking_a_dungeon_deals_new_levels() {
    let trigger =
        json!({ "on": { "enter": "home.tmj" }, "repeat": true, "do": [{ "restock": "pit" }] });
    let kit = Kit::new(json!({ "packs": null })).data(json!({ "triggers": { "anew": trigger } }));
    let mut play = kit.play().with_twin();
    leave_for(&mut play, "Pit 1");
    let first = play.site().terrain.walls.clone();

    leave_for(&mut play, "home");
    leave_for(&mut play, "Pit 1");

    assert_ne!(play.site().terrain.walls, first);
}

#[test]
fn a_game_may_begin_in_a_dungeon() {
    let kit = Kit(Kit::new(json!({ "above": null }))
        .0
        .manifest(json!({ "start": { "map": "pit" } })));

    let play = kit.play().with_twin();

    assert_eq!(play.site().terrain.walls, kit.levels(1, 2)[1].terrain.walls);
    assert_eq!(play.exits().count(), 0);
}

#[test]
fn a_formula_reads_the_depth_of_the_level() {
    let depth = |play: &Play| play.work_out(play.hero().id, &"depth".parse().unwrap(), None, 1);
    let kit = short(json!({ "depth": 2 }));
    let mut play = kit.play();
    assert_eq!(depth(&play), 0.0);
    leave_for(&mut play, "Pit 1");
    assert_eq!(depth(&play), 1.0);
    leave_for(&mut play, "Pit 2");
    assert_eq!(depth(&play), 2.0);
}
