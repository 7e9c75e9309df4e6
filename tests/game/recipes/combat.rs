use flagstone::game::{Command, Event, Order, Slot};
use serde_json::json;

use super::{FIELD, Rig, recipe};
use crate::sketch::{SECOND, at};

#[test]
fn a_stat_of_the_makers_own_feeds_another() {
    let sketch = recipe("A stat of your own", FIELD);
    let mut play = sketch.owning(json!({ "circlet": 1 })).trial();
    assert_eq!(play.hero().full_mana, 45);
    play.obey(Command::UseItem(Slot::Worn("head".into())));
    assert_eq!(play.hero().full_mana, 30);
}

#[test]
fn resistance_is_capped_and_armour_stops_only_physical_damage() {
    let sturdy = json!({ "health": 1000, "speed": 0 });
    let mut play = recipe("Damage types and resistances", "i@t")
        .monster('i', "imp")
        .monster('t', "treant")
        .character("imp", sturdy.clone())
        .character("treant", sturdy)
        .knowing(&["scorch"])
        .trial();
    let (imp, treant) = (play.id("imp"), play.id("treant"));
    play.use_here("scorch");
    play.swing_at(treant);
    assert_eq!(play.hits_on(imp), [5]);
    assert_eq!(play.hits_on(treant), [30, 5]);
}

#[test]
fn blows_are_dodged_and_blocked_as_often_as_the_gear_says() {
    let mut play = recipe("Block and dodge", "@r")
        .data(json!({ "skills": { "jab": { "wind_up": 0.02, "recovery": 0.02 } } }))
        .character("hero", json!({ "health": 10_000 }))
        .owning(json!({ "targe": 1, "cloak": 1 }))
        .trial();
    let hero = play.hero().id;
    play.until(|play| play.hits_on(hero).len() == 300);
    let blocked = play.times(Event::Blocked(hero));
    let of = |amount| {
        play.hits_on(hero)
            .iter()
            .filter(|it| **it == amount)
            .count()
    };
    assert_eq!((of(2), of(5)), (blocked, 300 - blocked));
    assert!((120..180).contains(&blocked), "{blocked}");
    let dodged = play.times(Event::Dodged(hero));
    assert!((70..130).contains(&dodged), "{dodged}");
}

#[test]
fn an_aura_reaches_friends_while_they_are_near() {
    let sketch = recipe("An aura", "d.@.q....................");
    let mut play = sketch.owning(json!({ "banner": 1 })).trial();
    let all = ["hero", "squire", "dummy"].map(|kind| play.id(kind));
    play.wait(SECOND);
    assert_eq!(all.map(|id| play.stat_of(id, "might".into())), [50, 50, 0]);
    let (units, order) = (vec![all[1]], Order::Move(at(22, 0)));
    play.obey(Command::Order { units, order });
    play.wait(3 * SECOND);
    assert_eq!(all.map(|id| play.stat_of(id, "might".into())), [50, 0, 0]);
}

#[test]
fn thorns_hurt_whoever_strikes() {
    let sketch = recipe("Thorns", "@r");
    let mut play = sketch.owning(json!({ "brambles": 1 })).trial();
    play.until(|play| play.count("rat") == 0);
    assert_eq!(play.hits_on_each("rat"), [[10, 10]]);
    assert_eq!((play.hero().health, play.hero().experience), (90, 10));
}

#[test]
fn thorns_do_not_hurt_their_wearer_when_a_trap_strikes() {
    let mut play = recipe("Thorns", "@.t.")
        .object('t', json!({ "class": "zone", "casts": "jab" }))
        .owning(json!({ "brambles": 1 }))
        .trial();
    play.walk(at(3, 0));
    assert_eq!(play.hits_on_each("hero"), [[10]]);
}

#[test]
fn a_corpse_bursts_after_a_warning() {
    let sketch = recipe("A blast on death", "@b").monster('b', "bloater");
    let mut play = sketch.trial();
    play.slay(play.id("bloater"));
    assert_eq!((play.telegraphs().count(), play.hero().health), (1, 100));
    play.wait(SECOND);
    assert_eq!(play.hits_on_each("hero"), [[15]]);
}

#[test]
fn some_attacks_cast_a_spell() {
    let mut play = recipe("A chance to cast", "@d")
        .data(json!({ "skills": { "jab": { "wind_up": 0.02, "recovery": 0.02 } } }))
        .character("dummy", json!({ "health": 10_000 }))
        .owning(json!({ "storm_ring": 1 }))
        .trial();
    let dummy = play.id("dummy");
    (0..200).for_each(|_| play.swing_at(dummy));
    play.wait(SECOND);
    let hits = play.hits_on(dummy);
    let sparks = hits.iter().filter(|it| **it == 7).count();
    assert_eq!(hits.len() - sparks, 200);
    assert!((30..70).contains(&sparks), "{sparks}");
}

#[test]
fn death_is_cheated_once() {
    let mut play = recipe("Cheating death", "@r")
        .character("rat", json!({ "damage": [500, 500] }))
        .owning(json!({ "ankh": 1 }))
        .trial();
    let hero = play.hero().id;
    play.until(|play| play.hits_on(hero).len() == 1);
    assert_eq!((play.hero().health, play.hero().deaths), (33, 0));
    play.until(|play| play.hits_on(hero).len() == 2);
    assert_eq!((play.hero().health, play.hero().deaths), (0, 1));
}

#[test]
fn a_missile_is_turned_on_its_shooter_and_only_once() {
    let archer =
        json!({ "health": 500, "damage": [7, 7], "attack": "dart", "bonus": { "reflect": 100 } });
    let mut play = recipe("Turning missiles back", "@......a")
        .data(json!({ "skills": { "dart": { "range": 10, "shape": { "missile": { "speed": 20 } } } } }))
        .character("archer", archer)
        .monster('a', "archer")
        .owning(json!({ "mirror": 1 }))
        .trial();
    let (hero, archer) = (play.hero().id, play.id("archer"));
    play.until(|play| play.hits_on(archer).len() == 2);

    assert_eq!(
        (play.hits_on(hero), play.hits_on(archer)),
        (vec![], vec![7, 7])
    );
}

#[test]
fn only_one_who_is_thrown_against_a_wall_is_slammed() {
    let hits = |picture| {
        let mut play = recipe("Slamming into walls", picture)
            .character("hero", json!({ "damage": [1, 1] }))
            .character("post", json!({ "health": 500, "speed": 0 }))
            .monster('p', "post")
            .knowing(&["wave"])
            .trial();
        let first = play.ids("post")[0];
        play.use_on("wave", first);
        play.wait(20);
        play.hits_on(first)
    };

    assert_eq!(hits("@p.#"), [1, 15]);
    assert_eq!(hits("@p......#"), [1]);
    assert_eq!(hits("@p.p#"), [1]);
}
