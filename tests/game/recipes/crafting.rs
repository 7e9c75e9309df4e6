//! Work on items, and moving them about.

use flagstone::content::data::Stat;
use flagstone::game::{Command, ItemView, Refusal, Slot};
use serde_json::json;

use super::{FIELD, Rig, Trial, recipe};
use crate::sketch::{Sketch, at};

fn craft(recipe: &str, on: Option<Slot>, with: &[usize]) -> Command {
    let (recipe, with) = (recipe.into(), with.iter().copied().map(Slot::Bag).collect());
    Command::Craft { recipe, on, with }
}

fn set_gems(play: &mut Trial, slot: &str, gems: &[&str]) {
    for gem in gems {
        let (gem, into) = (play.in_bag(gem), Slot::Worn(slot.into()));
        play.obey(Command::Socket { gem, into });
    }
}

#[test]
fn a_support_gem_helps_only_the_skills_of_its_own_gear() {
    let sketch = recipe("Support gems", "@d").owning(json!({ "staff": 1, "smite": 1, "might": 1 }));
    let mut play = sketch.trial();
    set_gems(&mut play, "weapon", &["smite", "might"]);
    play.use_on("smite", play.id("dummy"));
    play.swing_at(play.id("dummy"));
    assert_eq!(play.hits_on_each("dummy"), [[20, 10]]);
}

#[test]
fn runes_spell_a_word_only_in_order() {
    for (runes, name, speed) in [
        (["tal", "eth"], "Stealth mail", 25),
        (["eth", "tal"], "mail", 0),
    ] {
        let mut play = recipe("Runewords", FIELD)
            .owning(json!({ "mail": 1, "tal": 1, "eth": 1 }))
            .trial();
        set_gems(&mut play, "body", &runes);
        assert_eq!(play.item(Slot::Worn("body".into())).unwrap().name, name);
        assert_eq!(play.stat_of(play.hero().id, Stat::MoveSpeed), speed);
    }
}

#[test]
fn magic_gear_is_of_no_use_until_it_is_identified() {
    let mut play = recipe("Identifying", FIELD)
        .data(json!({ "loot": { "hat": [{ "gear": "magic", "of": "cap" }] }, "rarities": { "rare": { "luck": 0 } } }))
        .data(json!({ "affixes": { "hale": { "name": "Hale {}", "stat": "health", "amount": [5, 5] } } }))
        .owning(json!({ "lore": 2 }))
        .opening(json!([{ "drop": "hat" }]))
        .trial();
    play.wait(1);
    play.pick_up();
    let cap = play.in_bag("cap");
    assert_eq!(
        (
            play.item(cap).unwrap().name.as_str(),
            play.item(cap).unwrap().bonus.len()
        ),
        ("cap", 0)
    );
    assert_eq!(play.send(Command::UseItem(cap)), Some(Refusal::NotAllowed));
    play.obey(craft("identify", Some(cap), &[]));
    assert_eq!(
        play.send(craft("identify", Some(cap), &[])),
        Some(Refusal::DoesNotFit)
    );
    play.obey(Command::UseItem(cap));
    assert_eq!(play.hero().full_health, 105);
}

#[test]
fn each_currency_changes_one_thing() {
    let affix = |stat| json!({ "name": "Odd {}", "stat": stat, "amount": [1, 100_000] });
    let mut play = recipe("Currency", FIELD)
        .data(json!({ "affixes": { "a": affix("armour"), "b": affix("mana") } }))
        .owning(json!({ "hood": 1 }))
        .manifest(json!({ "gold": 100 }))
        .trial();
    let head = Slot::Worn("head".into());
    let mut after = |id| {
        play.obey(craft(id, Some(head), &[]));
        Vec::from_iter(play.item(head).unwrap().bonus)
    };
    let (one, two, revalued) = (after("regal"), after("regal"), after("divine"));
    assert!(one.len() == 1 && two.len() == 2 && two.contains(&one[0]));
    assert!(
        two.iter()
            .zip(&revalued)
            .all(|(old, new)| old.0 == new.0 && old.1 != new.1)
    );
    let left = after("annul");
    assert!(left.len() == 1 && revalued.contains(&left[0]));
    assert_eq!(
        [after("upgrade"), after("mirror")],
        [left.clone(), left.clone()]
    );
    assert_eq!(
        Vec::from_iter(play.item(play.in_bag("cowl")).unwrap().bonus),
        left
    );
    assert_eq!((play.worn("head"), play.hero().gold), (Some("cowl"), 80));
}

#[test]
fn the_player_picks_just_enough_that_are_alike() {
    let mut play = recipe("Transmuting", FIELD)
        .owning(json!({ "jet": 4, "opal": 4, "pearl": 1 }))
        .trial();
    for wrong in [
        &[][..],
        &[1, 2],
        &[1, 1, 2],
        &[1, 2, 0],
        &[1, 2, 5],
        &[1, 2, 3, 4],
        &[99],
    ] {
        assert_eq!(
            play.send(craft("transmute", None, wrong)),
            Some(Refusal::DoesNotFit)
        );
    }
    play.obey(craft("transmute", None, &[4, 2, 3]));
    play.obey(craft("transmute", None, &[0]));
    assert_eq!(
        ["jet", "opal", "pearl"].map(|it| play.carried(&it.into())),
        [1, 1, 3]
    );
    assert_eq!(play.in_bag("opal"), Slot::Bag(1));
    assert_eq!(
        play.send(craft("transmute", None, &[0, 1])),
        Some(Refusal::NoItems)
    );
}

#[test]
fn prices_follow_the_stats_and_sales_are_counted() {
    let mut play = recipe("Haggling, and what is sold", "@.p")
        .data(json!({ "triggers": { "thanks": { "on": { "buy": "cap" }, "do": [{ "set": "bought" }] } } }))
        .owning(json!({ "seal": 2 }))
        .trial();
    play.talk_to("pedlar");
    play.obey(Command::Sell(play.in_bag("seal")));
    assert_eq!((play.hero().gold, play.is_set("omen")), (75, false));
    assert_eq!(play.shop().unwrap().wares[2].price, 75);
    play.obey(Command::Buy(1));
    assert_eq!((play.hero().gold, play.is_set("bought")), (55, true));
    play.obey(Command::Sell(play.in_bag("seal")));
    assert!(play.is_set("omen"));
}

#[test]
fn gear_is_dropped_fetched_and_stashed() {
    let stash = json!([{ "each_item": { "in": "bag", "do": [{ "put": "stash" }] } }]);
    let sketch = recipe("Moving items", FIELD)
        .knowing(&["fetch"])
        .owning(json!({ "cap": 1 }));
    let mut play = sketch
        .belt(&[json!([{ "experience": 50 }, "kill"]), stash])
        .trial();
    play.obey(Command::UseBelt(0));
    assert_eq!((play.worn("head"), play.hero().experience), (None, 45));
    play.obey(Command::Respawn);
    let place = play.loot().next().unwrap().position;
    play.use_at("fetch", place);
    play.obey(Command::UseBelt(1));
    assert_eq!(
        (
            play.loot().count(),
            &**play.item(Slot::Stash(0)).unwrap().id
        ),
        (0, "cap")
    );
}

#[test]
fn a_double_has_the_heros_gear_and_so_has_the_hero() {
    let sketch = recipe("A double with your gear", FIELD).owning(json!({ "cap": 1, "club": 1 }));
    let mut play = sketch.knowing(&["double"]).trial();
    play.use_at("double", at(5, 3));
    for id in [play.id("shade"), play.hero().id] {
        assert_eq!(
            (play.stat_of(id, Stat::Armour), play.damage_of(id).most),
            (100, 25)
        );
    }
}

#[test]
fn a_gem_that_takes_the_place_of_destroyed_gear_is_not_the_item_in_question() {
    let work = json!({ "unsocket": true, "destroy": true });
    let smash = json!([{ "each_item": { "in": "bag", "do": [{ "alter": work }, "consume"] } }]);
    for last in [
        craft("salvage", Some(Slot::Bag(0)), &[]),
        Command::UseBelt(0),
    ] {
        let mut play = Sketch::new(FIELD)
            .data(json!({
                "items": { "cap": { "sockets": [1, 1] }, "ruby": { "gem": [{}] } },
                "recipes": { "salvage": { "anywhere": true, "alters": work, "do": ["consume"] } },
            }))
            .owning(json!({ "cap": 1, "ruby": 1 }))
            .belt(std::slice::from_ref(&smash))
            .trial();
        set_gems(&mut play, "head", &["ruby"]);
        play.obey(Command::UseItem(Slot::Worn("head".into())));
        play.obey(last);
        assert_eq!(["cap", "ruby"].map(|it| play.carried(&it.into())), [0, 1]);
    }
}

#[test]
fn a_weapon_on_the_back_counts_only_once_it_is_drawn_and_fits() {
    for (covers, damage) in [(json!([]), [10, 25]), (json!(["head"]), [10, 10])] {
        let sketch = recipe("A second weapon", FIELD)
            .data(json!({ "items": { "club": { "covers": covers } } }));
        let mut play = sketch
            .owning(json!({ "club": 1 }))
            .knowing(&["switch"])
            .belt(&[json!([{ "give": { "cap": 1 } }])])
            .trial();
        play.use_here("switch");
        play.obey(Command::UseBelt(0));
        play.obey(Command::UseItem(play.in_bag("cap")));
        for most in damage {
            assert_eq!(
                (play.damage_of(play.hero().id).most, play.worn("head")),
                (most, Some("cap"))
            );
            play.use_here("switch");
        }
    }
}

#[test]
fn loot_suits_its_own_level_keeps_to_one_prefix_and_doubles() {
    let mut play = recipe("Item level, prefixes and quantity", FIELD)
        .owning(json!({ "idol": 1 }))
        .opening(json!([{ "drop": "hoard", "times": 5 }]))
        .trial();
    play.wait(1);
    let is_as_asked = |it: ItemView| it.grants.len() == 3 && it.bonus.contains_key(&Stat::Health);
    assert_eq!(
        Vec::from_iter(play.loot().filter_map(|it| it.item).map(is_as_asked)),
        [true; 10]
    );
}

#[test]
fn named_affixes_stop_at_twelve() {
    let ids = || (0..13).map(|it| format!("affix{it}"));
    let affix = json!({ "name": "Odd {}", "stat": "mana", "weight": 0 });
    let each: Vec<_> = ids()
        .map(|id| json!({ "alter": { "affix": id } }))
        .collect();
    let mut play = Sketch::new(FIELD)
        .data(json!({ "affixes": serde_json::Map::from_iter(ids().map(|id| (id, affix.clone()))) }))
        .owning(json!({ "cap": 1 }))
        .opening(json!([{ "each_item": { "in": "worn", "do": each } }]))
        .trial();
    play.wait(1);
    assert_eq!(play.stat_of(play.hero().id, Stat::Mana), 12);
}

#[test]
fn an_item_that_is_used_up_is_in_question_for_its_own_effects() {
    for verb in ["lend", "consume"] {
        let tonic =
            json!({ "name": "Tonic", "bonus": { "mana": 7 }, "stack": 5, "use": { "do": [verb] } });
        let mut play = Sketch::new(FIELD)
            .data(json!({ "items": { "tonic": tonic } }))
            .owning(json!({ "tonic": 2 }))
            .trial();
        let before = play.stat_of(play.hero().id, Stat::Mana);

        for drunk in 1..=2 {
            play.obey(Command::UseItem(play.in_bag("tonic")));
            assert_eq!(play.stat_of(play.hero().id, Stat::Mana), before + 7 * drunk);
        }
        assert_eq!(play.carried(&"tonic".into()), 0);
    }
}
