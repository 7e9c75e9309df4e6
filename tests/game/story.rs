//! Talk, quests and triggers.

use flagstone::game::{Command, Event, Refusal, Slot};
use serde_json::json;

use crate::sketch::{SECOND, Sketch, at, errand};

#[test]
fn talk_branches_on_what_was_said_and_what_is_held() {
    let mut play = Sketch::new("@.s")
        .manifest(json!({ "gold": 5 }))
        .data(json!({
            "characters": { "sage": { "talk": ["thanks", "beg"] } },
            "speeches": {
                "beg": { "text": "Alms?", "news": true, "choices": [
                    { "text": "Fifty.", "when": { "gold": 50 } },
                    { "text": "Five.", "do": [{ "gold": -5 }, { "set": "gave" }], "next": "thanks" },
                    { "text": "No." },
                ] },
                "thanks": { "text": "Bless you.", "when": { "flags": ["gave"] } },
            },
        }))
        .play();
    assert!(play.the("sage").has_news);
    play.interact(play.the("sage").id);
    assert_eq!(play.talk().unwrap().choices, ["Five.", "No."]);
    assert_eq!(play.send(Command::Choose(2)), Some(Refusal::Invalid));

    play.send(Command::Choose(0));
    assert_eq!(
        (play.talk().unwrap().text, play.hero().gold),
        ("Bless you.", 0)
    );
    assert!(!play.the("sage").has_news);
}

#[test]
fn a_quest_counts_a_named_pack_and_then_wants_a_fresh_talk() {
    let mut play = Sketch::new("s@..................r...")
        .object(
            'r',
            json!({ "class": "monster", "kind": "rat", "count": 2, "name": "Pests" }),
        )
        .data(errand(json!([
            { "text": "Kill", "goal": { "kill": "pests" } },
            { "text": "Report", "goal": { "talk": "sage" }, "do": [{ "win": "The end." }] },
        ])))
        .play();
    let sage = play.the("sage").id;
    play.interact(sage);
    assert_eq!(play.quests()[0].progress, Some((0, 2)));
    while let Some(goal) = play
        .goal_of(play.quests()[0].step.unwrap())
        .filter(|it| *it != at(0, 0))
    {
        let rat = play.characters().find(|it| it.position == goal).unwrap().id;
        play.interact(rat);
    }
    assert_eq!((play.tasks(), play.is_won()), (vec!["Report"], false));

    play.interact(sage);
    assert!(play.saw(Event::QuestDone("errand".into())) && play.saw(Event::Won("The end.".into())));
}

#[test]
fn what_cannot_be_done_twice_counts_even_if_done_early() {
    let mut play = Sketch::new("i..@.c ...z..")
        .object('i', json!({ "class": "item", "kind": "cap" }))
        .object('c', json!({ "class": "chest", "name": "box" }))
        .object('z', json!({ "class": "zone", "name": "porch" }))
        .data(errand(json!([
            { "text": "Enter", "goal": { "enter": "porch" } },
            { "text": "Open", "goal": { "use": "box" } },
            { "text": "Take", "goal": { "pick_up": "cap" } },
        ])))
        .play();
    play.interact(play.fixture('c'));
    play.pick_up();
    assert_eq!(play.tasks(), ["Enter"]);

    play.walk(at(3, 1));
    assert!(play.saw(Event::QuestDone("errand".into())));
}

#[test]
fn dropping_an_item_and_picking_it_up_again_counts_once() {
    let mut play = Sketch::new("@.i")
        .object('i', json!({ "class": "item", "kind": "cap" }))
        .data(errand(
            json!([{ "text": "Two", "goal": { "pick_up": "cap" }, "count": 2 }]),
        ))
        .play();
    for _ in 0..2 {
        play.pick_up();
        play.send(Command::DropItem(Slot::Bag(0)));
    }

    assert_eq!(play.quests()[0].progress, Some((1, 2)));
}

#[test]
fn the_marker_points_at_the_exit_towards_a_goal_in_another_map() {
    let play = Sketch::new("@...>")
        .map("cave.tmj", "<.@..d")
        .data(errand(
            json!([{ "text": "Kill", "goal": { "kill": "dummy" } }]),
        ))
        .play();

    assert_eq!(play.goal_of(play.quests()[0].step.unwrap()), Some(at(4, 0)));
}

#[test]
fn a_locked_door_opens_for_its_key() {
    let mut play = Sketch::new("k.....@.D..")
        .object('k', json!({ "class": "item", "kind": "key" }))
        .object('D', json!({ "class": "door", "key": "key" }))
        .play();
    play.interact(play.fixture('D'));
    assert!(play.saw(Event::Refused(Refusal::Locked)));

    play.walk(at(0, 0));
    assert_eq!(play.quest_items().count(), 1);
    play.interact(play.fixture('D'));
    play.walk(at(10, 0));
}

#[test]
fn properties_set_in_tiled_set_spawn_give_and_open_once() {
    let trap = json!({
        "class": "zone", "says": "Click.", "sets": "sprung", "gives": "cap", "opens": "gate",
        "spawns": "dummy", "count": 2,
    });
    let mut play = Sketch::new("@.z....D..w ...........")
        .object('z', trap)
        .object(
            'D',
            json!({ "class": "door", "name": "gate", "key": "key" }),
        )
        .object(
            'w',
            json!({ "class": "npc", "kind": "sage", "when": "sprung" }),
        )
        .play();
    assert_eq!(play.count("sage"), 0);
    play.walk(at(2, 0));
    play.send(Command::Walk(at(0, 0)));
    play.wait(SECOND);
    play.walk(at(2, 0));

    assert_eq!((play.count("sage"), play.count("dummy")), (1, 2));
    assert!(play.is_set("sprung") && play.fixtures().all(|door| door.used));
    assert!(play.saw(Event::Message("Click.".into())) && play.saw(gained_a_cap()));
}

fn gained_a_cap() -> Event {
    Event::Gained {
        item: "cap".into(),
        name: "cap".into(),
    }
}

#[test]
fn a_signpost_can_be_read_again_but_gives_only_once() {
    let sign = json!({ "class": "prop", "says": "Mind the rats.", "gives": "cap" });
    let mut play = Sketch::new("@.P").object('P', sign).play();
    play.interact(play.fixture('P'));
    play.interact(play.fixture('P'));

    let times = |event| play.events.iter().filter(|it| **it == event).count();
    assert_eq!(times(Event::Message("Mind the rats.".into())), 2);
    assert_eq!(times(gained_a_cap()), 1);
}

#[test]
fn triggers_that_set_each_other_off_do_not_hang_the_game() {
    let again =
        json!([{ "clear": "loop" }, { "set": "loop" }, { "travel": { "map": "home.tmj" } }]);
    let mut play = Sketch::new("@..")
        .data(json!({ "triggers": {
            "begin": { "on": { "enter": "home.tmj" }, "repeat": true, "do": again },
            "again": { "on": { "flag": "loop" }, "repeat": true, "do": again },
        } }))
        .play();

    play.walk(at(2, 0));
}

#[test]
fn a_hint_is_remembered() {
    let mut play = Sketch::new("@").play();
    play.send(Command::NoteHint("walk".into()));

    assert!(play.was_hinted("walk") && !play.was_hinted("run"));
}

#[test]
fn a_quest_ends_before_the_one_that_follows_it_begins() {
    let mut play = Sketch::new("@.s")
        .data(json!({
            "quests": {
                "a_sequel": { "name": "A", "when": { "flags": ["met"] }, "steps": [{ "text": "Go.", "goal": { "talk": "sage" } }] },
                "opening": { "name": "B", "steps": [{ "text": "Go.", "goal": { "flag": "met" } }] },
            },
            "triggers": { "meeting": { "on": { "talk": "sage" }, "do": [{ "set": "met" }] } },
        }))
        .play();
    play.interact(play.the("sage").id);

    let story = [
        Event::QuestDone("opening".into()),
        Event::QuestBegun("a_sequel".into()),
    ];
    assert!(play.events.ends_with(&story), "{:?}", play.events);
}

#[test]
fn the_marker_points_at_the_portal_unless_walking_is_shorter() {
    // The maps lie in a row: home, cave, pit.
    for (portal_to, goal_in, is_portal) in [
        ("cave.tmj", "cave.tmj", true),
        ("cave.tmj", "pit.tmj", true),
        ("pit.tmj", "pit.tmj", true),
        ("pit.tmj", "cave.tmj", false),
    ] {
        let with_goal =
            |map, picture: &str| picture.replace('?', if map == goal_in { "d" } else { "." });
        let mut play = Sketch::new("@.........>")
            .map("cave.tmj", &with_goal("cave.tmj", "<.@.v.?"))
            .map("pit.tmj", &with_goal("pit.tmj", ">.@.?"))
            .object('v', json!({ "class": "exit", "map": "pit.tmj" }))
            .manifest(json!({
                "start": { "map": portal_to }, "town": { "map": "home.tmj" }, "items": { "scroll": 1 },
            }))
            .data(errand(json!([{ "text": "Hit it.", "goal": { "kill": "dummy" } }])))
            .play();
        play.send(Command::UseBelt(1));

        let goal = play.goal_of(play.quests()[0].step.unwrap());
        let expected = if is_portal {
            play.portal().unwrap().1
        } else {
            at(10, 0)
        };
        assert_eq!(goal, Some(expected), "{portal_to} {goal_in}");
    }
}

#[test]
fn a_prop_is_used_from_beside_it_and_a_flourish_can_come_later_and_elsewhere() {
    let show = json!({ "shake": 3, "delay": 1, "offset": [-2, 1] });
    let mut play = Sketch::new("@.....P .......")
        .object('P', json!({ "class": "prop", "name": "gong" }))
        .data(json!({ "triggers": { "struck": { "on": { "use": "gong" }, "do": [{ "show": show }] } } }))
        .play();
    let shown = |events: &[Event]| -> Vec<_> {
        let places = events.iter().filter_map(|event| match event {
            Event::Flourish { at, .. } => Some(at.cell()),
            _ => None,
        });
        places.collect()
    };
    play.interact(play.fixture('P'));
    assert_eq!(play.hero().position.cell().x, 5);

    play.wait(SECOND - 1);
    assert_eq!(shown(&play.events), []);
    play.wait(1);
    assert_eq!(shown(&play.events), [at(4, 1).cell()]);
    play.wait(SECOND);
    assert_eq!(shown(&play.events).len(), 1);
}

#[test]
fn a_quest_begins_on_the_tick_that_brings_the_last_thing_it_waits_for() {
    let quest = |when, text: &str| json!({ "name": text, "when": when, "steps": [{ "text": text, "goal": { "flag": "end" } }] });
    let zone = |name: &str| json!({ "class": "zone", "name": name });
    let on = |name: &str, effects| json!({ "on": { "enter": name }, "do": effects });
    let mut play = Sketch::new("@.x.y.z.w")
        .object('x', zone("x"))
        .object('y', zone("y"))
        .object('z', zone("z"))
        .object('w', zone("w"))
        .data(json!({
            "quests": {
                "both": quest(json!({ "flags": ["a", "b"] }), "Both"),
                "after": quest(json!({ "quests": { "both": "failed" } }), "After"),
                "rich": quest(json!({ "flags": ["b"], "gold": 900 }), "Rich"),
            },
            "triggers": {
                "x": on("x", json!([{ "set": "a" }])),
                "y": on("y", json!([{ "clear": "a" }, { "set": "b" }])),
                "z": on("z", json!([{ "set": "a" }])),
                "w": on("w", json!([{ "fail": "both" }, { "gold": 900 }])),
                "never": on("x", json!([{ "set": "end", "when": { "gold": 900 } }])),
            },
        }))
        .play()
        .with_twin();
    play.walk(at(4, 0));
    assert!(play.is_set("b") && play.quests().is_empty());
    play.send(Command::Walk(at(8, 0)));
    play.until(|it| it.is_set("a"));
    assert_eq!(play.tasks(), ["Both"]);

    play.until(|it| it.hero().gold >= 900);
    let active = Vec::from_iter(play.active_quests().iter().map(|it| it.id.to_string()));
    assert_eq!(active, ["after", "rich"]);
}
