//! A game goes on, from a save or while running, after its maker has edited it.

use std::collections::BTreeSet;

use flagstone::content::data::Gear;
use flagstone::game::{Command, Loaded, Slot};
use flagstone::space::Cell;
use serde_json::{Value, json};

use crate::sketch::{Play, SECOND, Sketch, at, errand};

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
        "1 rat",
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

fn slay(name: &str, gold: u32) -> Value {
    json!({ "text": name, "goal": { "kill": name }, "do": [{ "gold": gold }] })
}

#[test]
fn a_step_added_anywhere_is_played_and_no_other_is_played_twice() {
    let greet = json!({ "text": "greet", "goal": { "talk": "sage" }, "do": [{ "gold": 100 }] });
    for place in 0..=2 {
        let mut steps = vec![slay("one", 1), slay("two", 10)];
        let sketch = Sketch::new("s.1@2")
            .object(
                '1',
                json!({ "class": "monster", "name": "one", "kind": "rat" }),
            )
            .object(
                '2',
                json!({ "class": "monster", "name": "two", "kind": "rat" }),
            )
            .data(errand(json!(steps)));
        let mut play = sketch.play();
        for rat in play.ids("rat") {
            play.interact(rat);
        }
        steps.insert(place, greet.clone());
        let (mut play, _) = carry_over(&play, &sketch.data(errand(json!(steps))));

        assert_eq!((play.tasks(), play.hero().gold), (vec!["greet"], 11));
        play.interact(play.the("sage").id);
        assert_eq!((play.tasks(), play.hero().gold), (vec![], 111));
    }
}

#[test]
fn what_was_killed_opened_or_flagged_counts_under_its_new_name() {
    let game = |suffix: &str| {
        let [pack, chest, flag] = ["pack", "box", "won"].map(|name| format!("{name}{suffix}"));
        let steps = json!([
            slay("dummy", 0),
            slay(&pack, 1),
            { "text": "open", "goal": { "use": chest } },
            { "text": "flag", "goal": { "flag": flag } },
        ]);
        Sketch::new("c.1@.....d")
            .object(
                '1',
                json!({ "class": "monster", "name": pack, "kind": "rat", "sets": flag }),
            )
            .object('c', json!({ "class": "chest", "name": chest }))
            .data(json!({ "characters": { "dummy": { "health": 1 } } }))
            .data(errand(steps))
    };
    let mut play = game("").play();
    play.interact(play.the("rat").id);
    play.interact(play.fixture('c'));
    let (mut play, _) = carry_over(&play, &game("_2"));
    play.interact(play.the("dummy").id);

    assert_eq!((play.tasks(), play.hero().gold), (vec![], 1));
}

#[test]
fn a_renamed_trigger_does_not_fire_again() {
    let game = |id: &str| {
        let gift = json!({ "on": { "talk": "sage" }, "do": [{ "gold": 1 }] });
        Sketch::new("@s").data(json!({ "triggers": { id: gift } }))
    };
    let mut play = game("gift").play();
    play.interact(play.the("sage").id);
    play.send(Command::EndTalk);
    let (mut play, _) = carry_over(&play, &game("present"));
    play.interact(play.the("sage").id);

    assert_eq!(play.hero().gold, 1);
}

#[test]
fn a_map_that_is_unlinked_for_a_moment_keeps_the_party_and_its_state() {
    let game = |home| Sketch::new(home).map("cave.tmj", "@r..");
    let mut play = game("@>").play();
    play.send(Command::Walk(at(1, 0)));
    play.until(|play| play.count("rat") == 1);
    play.interact(play.the("rat").id);
    let (play, notes) = carry_over(&play, &game("@."));

    assert_eq!(
        (&**play.map(), play.count("rat"), notes),
        ("cave.tmj", 0, vec![])
    );
}

#[test]
fn a_draft_or_a_spare_copy_of_a_map_stops_nothing() {
    let mut play = Sketch::new("@1")
        .map("copy.tmj", "@1")
        .map("draft.tmj", "@x")
        .map("leads_to_draft.tmj", "@y")
        .object(
            '1',
            json!({ "class": "monster", "name": "pack", "kind": "rat" }),
        )
        .object('x', json!({ "class": "monster", "kind": "nonsense" }))
        .object('y', json!({ "class": "exit", "map": "draft.tmj" }))
        .data(errand(json!([slay("pack", 1)])))
        .play();
    play.interact(play.the("rat").id);

    assert_eq!(play.hero().gold, 1);
}

/// All that a player could notice, in no particular order.
fn outline(play: &Play) -> BTreeSet<String> {
    let slots = (0..play.bag_slots())
        .map(Slot::Bag)
        .chain(Gear::ALL.map(Slot::Worn));
    let items = slots.filter_map(|slot| Some(format!("{slot:?} {}", play.item(slot)?.name)));
    let people = (play.characters())
        .map(|it| format!("{:?} {} {} {:?}", it.id, it.name, it.health, it.position));
    let loot = play
        .loot()
        .map(|it| format!("{:?} {:?}", it.id, it.position));
    let fixtures = play
        .fixtures()
        .map(|it| format!("{} {}", it.object, it.used));
    let hero = play.hero();
    let rest = format!(
        "{:?} {} {:?} {:?} {} {} {:?}",
        play.flags().collect::<Vec<_>>(),
        play.map(),
        play.tasks(),
        play.quest_items()
            .map(|(_, count)| count)
            .collect::<Vec<_>>(),
        hero.gold,
        hero.points,
        play.attributes()
            .map(|(_, spent)| spent)
            .collect::<Vec<_>>(),
    );
    (items
        .chain(people)
        .chain(loot)
        .chain(fixtures)
        .chain([rest]))
    .collect()
}

#[test]
fn any_edit_that_is_undone_leaves_the_game_as_it_was() {
    const CAVE: &str = "d.c.@1.k.b";
    let steps = json!([slay("pack", 5), slay("dummy", 50)]);
    let base =
        |home: &str, cave: Option<&str>| {
            let sketch = Sketch::new(home)
            .object('1', json!({ "class": "monster", "name": "pack", "kind": "rat" }))
            .object('c', json!({ "class": "chest", "loot": "hoard" }))
            .object('k', json!({ "class": "item", "kind": "key" }))
            .object('b', json!({ "class": "barrel" }))
            .manifest(json!({
                "items": { "club": 2 },
                "attributes": [{ "id": "wit", "name": "Wit", "bonus": { "mana": 1 } }],
                "rules": { "levels": [10], "luck": 0 },
            }))
            .data(json!({
                "affixes": { "keen": { "name": "Keen {}", "stat": "critical", "amount": [1, 9] } },
                "loot": { "hoard": [{ "gear": "magic", "rolls": 2 }, { "item": "club" }] },
            }))
            .data(errand(steps.clone()));
            cave.into_iter()
                .fold(sketch, |it, cave| it.map("cave.tmj", cave))
        };
    let whole = || base("@>", Some(CAVE));
    let mut play = whole().play();
    play.send(Command::Walk(at(1, 0)));
    play.until(|play| play.count("rat") == 1);
    play.interact(play.the("rat").id);
    play.pick_up();
    play.interact(play.fixture('b'));
    play.interact(play.fixture('c'));
    play.pick_up();
    play.send(Command::Spend(0));
    play.wait(2 * SECOND);
    let before = outline(&play);

    let no_items = json!({
        "items": { "club": null, "cap": null, "key": null },
        "characters": { "pedlar": null },
        "loot": { "hoard": [] },
    });
    let edits = [
        ("no map", base("@.", None).data(json!({ "quests": null }))),
        (
            "no objects",
            base("@>", Some("....@.....")).data(json!({ "quests": null })),
        ),
        (
            "no items",
            base("@>", Some("d.c.@1...b"))
                .data(no_items)
                .manifest(json!({ "items": null })),
        ),
        ("a copied step", whole().data(errand(json!([slay("pack", 5), slay("pack", 5), slay("dummy", 50)])))),
        ("a renamed quest", whole().data(json!({ "quests": { "errand": null, "chore": { "name": "Chore", "steps": steps } } }))),
        ("a new flag", whole().object('b', json!({ "class": "barrel", "sets": "noise" }))),
        ("no affix", whole().data(json!({ "affixes": null }))),
        (
            "no attribute",
            whole().manifest(json!({ "attributes": [] })),
        ),
        (
            "no first step",
            whole().data(errand(json!([slay("dummy", 50)]))),
        ),
        (
            "no last step",
            whole().data(errand(json!([slay("pack", 5)]))),
        ),
        (
            "a chest as a prop",
            whole().object('c', json!({ "class": "prop" })),
        ),
        (
            "another kind",
            whole().object(
                '1',
                json!({ "class": "monster", "name": "pack", "kind": "dummy" }),
            ),
        ),
    ];
    for (name, edited) in edits {
        let (slipped, _) = carry_over(&play, &edited);
        let (slipped, notes) = carry_over(&slipped, &edited);
        let (undone, _) = carry_over(&slipped, &whole());

        assert_eq!(notes, [""; 0], "{name}: the player is told once");
        assert_eq!(outline(&undone), before, "{name}");
    }
}
