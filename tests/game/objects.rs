//! What a map's objects say holds wherever, and however, they are dealt with.

use flagstone::game::{Command, Event, Side};
use serde_json::json;

use crate::sketch::{Play, SECOND, Sketch, at};

fn go_to_cave(play: &mut Play, exit: i32) {
    play.send(Command::Walk(at(exit, 0)));
    play.until(|play| &**play.map() == "cave.tmj");
}

#[test]
fn a_pack_with_no_room_comes_in_as_room_is_made_and_none_spills_through_the_wall() {
    let mut play = Sketch::new("@1.#....")
        .object('1', json!({ "class": "monster", "name": "pack", "kind": "dummy", "count": 7, "sets": "clear" }))
        .data(json!({ "characters": { "dummy": { "health": 1 } } }))
        .play();
    for killed in 0..7 {
        play.until(|play| play.count("dummy") > 0);
        assert!(!play.is_set("clear"), "after {killed}");
        let living = play
            .characters()
            .filter(|it| it.side == Side::Monster && it.health > 0);
        play.interact(living.min_by_key(|it| it.position.x).unwrap().id);
    }

    assert_eq!((play.hero().kills, play.is_set("clear")), (7, true));
}

#[test]
fn monsters_spawned_at_an_object_of_another_map_are_met_there() {
    let spawn = json!({ "spawn": { "kind": "dummy", "count": 2, "at": "den" } });
    let mut play = Sketch::new("@>")
        .map("cave.tmj", "@.........z.")
        .object('z', json!({ "class": "zone", "name": "den" }))
        .data(json!({ "triggers": { "t": { "on": { "enter": "home.tmj" }, "do": [spawn] } } }))
        .play();
    assert_eq!(play.count("dummy"), 0);
    go_to_cave(&mut play, 1);

    assert_eq!(
        (play.count("dummy"), play.the("dummy").position),
        (2, at(10, 0))
    );
}

#[test]
fn a_companion_has_its_objects_properties_in_any_map() {
    let mut play = Sketch::new("q@.>")
        .map("cave.tmj", "@...")
        .object('q', json!({ "class": "npc", "kind": "squire", "says": "Hail", "sets": "met", "gives": "key" }))
        .play();
    go_to_cave(&mut play, 3);
    play.interact(play.the("squire").id);
    play.interact(play.the("squire").id);

    assert!(play.saw(Event::Message("Hail".into())) && play.is_set("met"));
    assert_eq!(play.quest_items().map(|(_, count)| count).sum::<u32>(), 1);
}

#[test]
fn a_door_opened_from_another_map_is_used_and_has_its_properties() {
    let mut play = Sketch::new("l@.>")
        .map("cave.tmj", "@.........g.")
        .object('l', json!({ "class": "prop", "opens": "gate" }))
        .object(
            'g',
            json!({ "class": "door", "name": "gate", "sets": "creak", "spawns": "dummy" }),
        )
        .data(json!({ "triggers": { "t": { "on": { "use": "gate" }, "do": [{ "gold": 3 }] } } }))
        .play();
    play.interact(play.fixture('l'));
    assert_eq!(
        (play.hero().gold, play.is_set("creak"), play.count("dummy")),
        (3, true, 0)
    );
    go_to_cave(&mut play, 3);

    assert_eq!(play.the("dummy").position, at(10, 0));
}

#[test]
fn unique_gear_is_one_of_the_uniques() {
    let mut play = Sketch::new("c@......")
        .object('c', json!({ "class": "chest" }))
        .data(json!({
            "items": { "crown": { "worn": "head", "rarity": "unique", "level": 5 } },
            "loot": { "chest": [{ "gear": "unique", "rolls": 3 }] },
        }))
        .play();
    play.interact(play.fixture('c'));

    let names: Vec<_> = play.loot().map(|it| it.item.unwrap().name).collect();
    assert_eq!(names, ["crown"; 3]);
}

#[test]
fn a_monster_that_cannot_walk_stays_where_it_is_thrown_and_does_not_heal() {
    let mut play = Sketch::new("@d..........")
        .data(json!({
            "characters": { "dummy": { "steady": false, "tactics": { "leash": 1 } } },
            "skills": { "jab": { "knock_back": 5 } },
        }))
        .play();
    play.send(Command::AttackAt(at(1, 0)));
    play.wait(10 * SECOND);

    let dummy = play.the("dummy");
    assert_eq!((dummy.position, dummy.health), (at(6, 0), 990));
}

#[test]
fn an_attack_of_any_shape_breaks_a_barrel() {
    let shapes = [
        json!({ "missile": { "speed": 20 } }),
        json!({ "dash": { "speed": 20 } }),
        json!({ "blast": { "radius": 1 } }),
        json!({ "heal": { "radius": 1 } }),
    ];
    for shape in shapes {
        let sketch = Sketch::new("@.....b.")
            .object('b', json!({ "class": "barrel" }))
            .data(json!({ "skills": { "jab": { "range": 9, "shape": shape } } }));
        let mut play = sketch.play();
        play.interact(play.fixture('b'));
        assert!(play.fixtures().all(|it| it.used), "{shape}");

        if shape["missile"].is_object() {
            let mut play = sketch.play();
            play.send(Command::AttackAt(at(7, 0)));
            play.until(|play| play.fixtures().all(|it| it.used));
        }
    }
}

#[test]
fn a_quest_item_can_be_used() {
    let mut play = Sketch::new("@.")
        .manifest(json!({ "items": { "key": 1 } }))
        .data(json!({ "items": { "key": { "use": { "do": [{ "win": "Toot." }] } } } }))
        .play();

    assert_eq!(play.send(Command::UseQuestItem(0)), None);
    assert!(play.is_won() && play.quest_items().count() == 0);
}
