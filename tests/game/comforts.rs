//! Sorting, junk, what killed the hero, the figures of a run, and the looks of blows and drops.

use flagstone::game::{Aim, Command, Event, Slot};
use serde_json::{Value, json};

use crate::sketch::{Play, SECOND, Sketch};

fn bag(play: &Play) -> Vec<String> {
    let items = (0..play.bag_slots()).map_while(|it| play.item(Slot::Bag(it)));
    items.map(|it| format!("{} {}", it.count, it.id)).collect()
}

/// A hero who wears a cap and a club, and is handed these in order.
fn handed(picture: &str, items: Value, gifts: &[&str]) -> Sketch {
    let gifts: Vec<_> = gifts
        .iter()
        .map(|it| json!({ "give": { *it: 1 } }))
        .collect();
    Sketch::new(picture)
        .manifest(json!({ "items": { "cap": 1, "club": 1 } }))
        .data(json!({ "items": items }))
        .data(json!({ "recipes": { "all": { "anywhere": true, "do": gifts } } }))
}

fn unpack(sketch: &Sketch) -> Play {
    let mut play = sketch.play();
    let craft = Command::Craft {
        recipe: "all".into(),
        on: None,
        with: Vec::new(),
    };
    assert_eq!(play.send(craft), None);
    play
}

fn sounds(play: &Play) -> Vec<String> {
    let sound = |event: &Event| match event {
        Event::Flourish { flourish, .. } => flourish.sound.map(|it| it.to_string()),
        _ => None,
    };
    play.events.iter().filter_map(sound).collect()
}

#[test]
fn sorting_closes_gaps_joins_stacks_and_puts_the_best_gear_first() {
    let items = json!({ "ore": { "stack": 3 }, "relic": { "worn": "weapon", "rarity": "unique" } });
    let gifts = ["ore", "ore", "ore", "cap", "ore", "club", "relic"];
    let mut play = unpack(&handed("@", items, &gifts));
    let (from, to) = (Slot::Bag(0), Slot::Bag(9));
    play.send(Command::MoveItem { from, to });

    assert_eq!(play.send(Command::SortBag), None);

    assert_eq!(bag(&play), ["1 relic", "1 club", "1 cap", "3 ore", "1 ore"]);
    assert!(play.item(to).is_none());
}

#[test]
fn junk_is_only_everyday_gear_that_is_no_better_than_what_is_worn() {
    let twig = |more: Value| {
        let mut item = json!({ "worn": "weapon", "damage": [1, 1], "price": 8 });
        item.as_object_mut()
            .unwrap()
            .extend(more.as_object().unwrap().clone());
        item
    };
    let items = json!({
        "twig": twig(json!({})),
        "relic": twig(json!({ "rarity": "unique" })),
        "token": twig(json!({})),
        "piece": twig(json!({ "set": "pair" })),
        "maul": twig(json!({ "damage": [40, 40], "requires": { "level": 9 } })),
        "bow": twig(json!({ "damage": [40, 40], "requires": { "class": "squire" } })),
        "band": { "worn": "ring" },
        "ore": {},
    });
    let gifts = [
        "twig", "relic", "token", "piece", "maul", "bow", "band", "ore", "club",
    ];
    let steps = json!([{ "text": "Find it", "goal": { "pick_up": "token" } }]);
    let sketch = handed("@", items, &gifts).data(
        json!({ "sets": { "pair": {} }, "quests": { "find": { "name": "Find", "steps": steps } } }),
    );
    let play = unpack(&sketch);

    let junk = play
        .junk()
        .into_iter()
        .map(|it| play.item(it).unwrap().id.to_string());
    assert_eq!(junk.collect::<Vec<_>>(), ["twig", "bow", "club"]);
}

#[test]
fn a_whole_bag_of_junk_can_be_bought_back() {
    let mut play = unpack(&handed("@.p", json!({}), &["cap"; 24]));
    play.interact(play.the("pedlar").id);
    for slot in play.junk() {
        play.send(Command::Sell(slot));
    }
    assert_eq!((play.hero().gold, bag(&play).len()), (240, 0));

    (0..24).for_each(|_| assert_eq!(play.send(Command::Buy(2)), None));
    assert_eq!((play.hero().gold, bag(&play).len()), (0, 24));
}

#[test]
fn the_last_wounds_say_what_killed_and_outlast_a_save() {
    let mut play = Sketch::new("@r")
        .data(json!({
            "characters": { "rat": { "name": "Rat", "damage": [20, 20], "health": 900 } },
            "skills": { "jab": { "do": [{ "when": { "target": { "health_below": 30 } }, "apply": "rot" }] } },
            "statuses": { "rot": { "name": "Rot", "seconds": 5, "every": 0.1, "do": [{ "damage": 50 }] } },
        }))
        .play()
        .with_twin();
    play.until(|it| it.hero().health == 0);

    let wounds: Vec<_> = play
        .wounds()
        .map(|it| (it.by.unwrap(), it.with, it.amount, it.hits))
        .collect();
    assert_eq!(
        wounds,
        [
            ("Rat".into(), Some("Rot"), 20, 1),
            ("Rat".into(), None, 80, 4)
        ]
    );
    assert_eq!(play.record().taken, 100);
}

#[test]
fn a_kill_and_its_drop_are_counted_and_heard_by_type_and_rarity() {
    let mut play = Sketch::new("@...r")
        .data(json!({
            "characters": { "rat": { "health": 15, "speed": 0, "boss": true, "loot": "prize" } },
            "skills": { "bolt": { "name": "Bolt", "type": "fire" } },
            "damage_types": { "fire": { "impact": { "sound": "fireball" }, "death": { "sound": "explosion" } } },
            "rarities": { "unique": { "drop": { "sound": "bell" } } },
            "items": { "relic": { "worn": "ring", "rarity": "unique" } },
            "loot": { "prize": [{ "item": "relic" }, { "item": "cap" }] },
        }))
        .play();
    play.send(Command::Cast {
        slot: 1,
        aim: Aim::Target(play.the("rat").id),
    });
    play.wait(2 * SECOND);
    play.pick_up();
    play.send(Command::DropItem(Slot::Bag(0)));
    play.interact(play.loot().last().unwrap().id);

    assert_eq!(sounds(&play), ["fireball", "explosion", "bell"]);
    let record = play.record();
    assert_eq!(
        (record.dealt, record.best_blow, record.bosses, record.items),
        (15, 20, 1, 1)
    );
    assert_eq!(record.best_skill.unwrap().name, "Bolt");
}
