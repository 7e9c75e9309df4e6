//! Holds `check` and the bot against the rules themselves. In these random games nothing is ever
//! lost, so a player who tries everything over and over finishes all that can be finished.

use flagstone::bot::Style;
use flagstone::game::{Command, EntityId, Event};
use serde_json::{Value, json};

use crate::check::story::faults_of;
use crate::dice::Dice;
use crate::sketch::{Play, SECOND, Sketch, at};

const FLAGS: [&str; 5] = ["f0", "f1", "told", "slain", "finished"];
const KEYS: [&str; 3] = ["key", "gift", "bone"];
/// Nothing in one room is within reach from the next.
const ROOM: usize = 17;
/// What is scattered over the rooms.
const THINGS: &str = "01ksrro";

impl Dice {
    /// An object that may wait for a flag.
    fn object(&mut self, mut object: Value) -> Value {
        if self.below(6) == 0 {
            object["when"] = self.pick(&FLAGS).into();
        }
        object
    }

    fn door(&mut self, name: &str) -> Value {
        let mut door = self.object(json!({ "class": "door", "name": name }));
        if self.below(2) == 0 {
            door["key"] = self.pick(&KEYS).into();
        }
        door
    }

    fn condition(&mut self) -> Value {
        match self.below(12) {
            0 => json!({ "flags": [self.pick(&FLAGS)] }),
            1 => json!({ "has": { self.pick(&KEYS): 1 } }),
            2 => {
                json!({ "any": [{ "flags": [self.pick(&FLAGS)] }, { "has": { self.pick(&KEYS): 1 } }] })
            }
            3 => json!(format!("counter(tally) >= {}", 1 + self.below(3))),
            _ => json!({}),
        }
    }

    fn deed(&mut self) -> (Value, usize) {
        match self.below(9) {
            0 => (json!({ "kill": "rat" }), 1 + self.below(4)),
            1 => (json!({ "pick_up": self.pick(&KEYS) }), 1 + self.below(2)),
            2 => (json!({ "flag": self.pick(&FLAGS) }), 1),
            3 => (json!({ "use": self.pick(&["near", "far", "lever"]) }), 1),
            4 => (json!({ "enter": "cave.tmj" }), 1),
            5 => (json!({ "counter": "tally" }), 1 + self.below(4)),
            6 => (json!({ "craft": "forge" }), 1),
            _ => (json!({ "talk": "sage" }), 1),
        }
    }

    fn action(&mut self) -> Value {
        match self.below(8) {
            0 => json!({ "set": self.pick(&FLAGS) }),
            1 => json!({ "give": { self.pick(&KEYS): 1 } }),
            2 => json!({ "open": self.pick(&["near", "far"]) }),
            3 => json!({ "add": { "tally": 1 }, "times": 1 + self.below(2) }),
            4 => json!({ "do": [self.action(), self.action()] }),
            5 => json!({ "do": [self.action()], "after": 1 }),
            _ => json!({ "spawn": { "kind": "rat" } }),
        }
    }

    fn step(&mut self) -> Value {
        let (goal, count) = self.deed();
        let mut step =
            json!({ "text": "Do it", "goal": goal, "count": count, "do": [self.action()] });
        // Both ways set one flag, so that neither choice loses anything and both give no more.
        if self.below(4) == 0 {
            let (goal, count) = self.deed();
            step["do"] = json!([{ "set": self.pick(&FLAGS) }]);
            step["or"] = json!([{ "goal": goal, "count": count, "do": step["do"] }]);
        }
        step
    }

    /// Two maps of two rooms each, with a door between the rooms.
    fn game(&mut self) -> Sketch {
        let mut shelves = [['.'; ROOM]; 4];
        for (nth, thing) in THINGS.chars().enumerate() {
            shelves[self.pick(&[0, 0, 0, 1, 2, 3])][5 + nth] = thing;
        }
        let [a, b, c, d] = shelves.map(String::from_iter);
        let floor = ".".repeat(ROOM - 1);
        let home = format!("{a}#{b} @{floor}N{floor}. .{floor}#{floor}>");
        let cave = format!("{c}#{d} @{floor}F{floor}. <{floor}#{floor}.");
        let mut last = self.step();
        last["do"] = json!([{ "set": "finished" }]);
        last["or"] = json!([]);
        let (on, count) = self.deed();
        let data = json!({
            "characters": {
                "hero": { "speed": 30, "damage": [99, 99] },
                "rat": { "attack": null, "speed": 0, "loot": "rat" },
                "sage": { "talk": ["tale"] },
            },
            "items": { "gift": { "rarity": "quest" }, "bone": { "rarity": "quest" } },
            "loot": { "rat": [{ "item": "bone" }] },
            "speeches": { "tale": {
                "text": "Listen.", "when": self.condition(), "do": [{ "set": "told" }, { "give": { "gift": 1 } }],
            } },
            "quests": {
                "a": { "name": "A", "when": self.condition(), "steps": [self.step(), last] },
                "b": { "name": "B", "when": self.condition(), "steps": [self.step()] },
            },
            "recipes": { "forge": { "anywhere": true, "when": self.condition(), "do": [{ "set": "f1" }] } },
            "triggers": {
                "t": { "on": on, "count": count, "do": [self.action()] },
                "tally": { "on": { "kill": "rat" }, "repeat": true, "do": [{ "add": { "tally": 1 } }] },
            },
        });
        let opens = self.pick(&["near", "far"]);
        let mut sketch = Sketch::new(&home).map("cave.tmj", &cave).data(data);
        for (letter, object) in [
            (
                '0',
                json!({ "class": "prop", "name": "lever", "sets": "f0" }),
            ),
            ('1', json!({ "class": "chest", "sets": "f1" })),
            ('o', json!({ "class": "prop", "opens": opens })),
            ('k', json!({ "class": "item", "kind": "key" })),
            ('s', json!({ "class": "npc", "kind": "sage" })),
            (
                'r',
                json!({ "class": "monster", "kind": "rat", "sets": "slain" }),
            ),
            ('>', json!({ "class": "exit", "map": "cave.tmj" })),
        ] {
            sketch = sketch.object(letter, self.object(object));
        }
        (sketch.object('N', self.door("near"))).object('F', self.door("far"))
    }
}

/// Deals with everything in the map, and then makes for its exit.
fn try_everything(play: &mut Play, is_home: bool) {
    let people = play.characters().map(|it| it.id);
    let things = play
        .fixtures()
        .map(|it| it.id)
        .chain(play.loot().map(|it| it.id));
    let all: Vec<EntityId> = people.chain(things).collect();
    for id in all {
        play.send(Command::Interact(id));
        // A rat in a doorway keeps the hero waiting, until its own turn comes.
        for _ in 0..10 * SECOND {
            if play.hero().target.is_none() && play.the("hero").action.is_none() {
                break;
            }
            play.wait(1);
        }
        play.send(Command::EndTalk);
    }
    play.send(Command::Craft {
        recipe: "forge".into(),
        on: None,
        with: Vec::new(),
    });
    let exit = at(if is_home { 2 * ROOM as i32 } else { 0 }, 2);
    play.send(Command::Walk(exit));
    play.wait(2 * SECOND);
}

#[test]
fn check_and_the_bot_fail_a_random_game_if_and_only_if_it_cannot_be_finished() {
    let (mut sound, mut broken) = (0, 0);
    for seed in 0..120 {
        let sketch = Dice::new(seed).game();
        let mut play = sketch.play();
        let count = |play: &Play, test: fn(&Event) -> bool| {
            play.events.iter().filter(|it| test(it)).count()
        };
        let is_finished = |play: &Play| count(play, |it| matches!(it, Event::QuestDone(_))) == 2;
        for _ in 0..20 {
            let is_home = count(&play, |it| matches!(it, Event::Entered(_))) % 2 == 0;
            try_everything(&mut play, is_home);
        }
        let faults = faults_of(&sketch);
        let report = crate::bot::play(&sketch, Style::Careful, 20);

        let outcome = (report.won, report.stuck.is_none());
        assert_eq!(
            outcome,
            (is_finished(&play), is_finished(&play)),
            "seed {seed}: {report}"
        );

        if is_finished(&play) {
            // A door that no quest needs may still have a key that cannot be had.
            let is_shut = |door| !play.saw(Event::Opened(door as u32 * 1000));
            let has_lock = is_shut('N') || is_shut('F');
            assert!(faults.is_empty() || has_lock, "seed {seed}: {faults:#?}");
            sound += u32::from(faults.is_empty());
        } else {
            assert!(
                !faults.is_empty(),
                "seed {seed}: stuck at {:?}",
                play.tasks()
            );
            broken += 1;
        }
    }
    assert!(
        sound >= 25 && broken >= 25,
        "{sound} sound, {broken} broken"
    );
}
