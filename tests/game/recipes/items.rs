use std::collections::BTreeSet;

use flagstone::content::data::Stat;
use flagstone::game::{Command, ItemView, Offering, Refusal, Slot};
use serde_json::{Value, json};

use super::{FIELD, Rig, Trial, recipe};
use crate::sketch::{SECOND, Sketch, at};

fn worn(slot: &str) -> Slot {
    Slot::Worn(slot.into())
}

fn craft(recipe: &str, on: Option<Slot>) -> Command {
    let recipe = recipe.into();
    Command::Craft {
        recipe,
        on,
        with: Vec::new(),
    }
}

fn on_the_ground(play: &Trial) -> Vec<ItemView<'_>> {
    play.loot().filter_map(|it| it.item).collect()
}

/// An affix for each of some stats.
fn affixes(stats: &[&str]) -> Value {
    let affix = |stat| json!({ "name": "Fine {}", "stat": stat, "amount": [1, 1] });
    json!({ "affixes": stats.iter().map(|it| (*it, affix(it))).collect::<Value>() })
}

#[test]
fn a_game_has_its_own_slots_and_two_rings() {
    let sketch = recipe("Slots of your own, and two rings", FIELD);
    let mut play = sketch.owning(json!({ "gloves": 1, "band": 3 })).trial();
    let slots = play.slots(play.hero().id);
    assert!(!slots.contains(&"feet".into()) && slots.len() == 8);
    let all = ["hands", "ring", "other_ring"].map(|slot| play.worn(slot));
    assert_eq!(all, [Some("gloves"), Some("band"), Some("band")]);
    assert_eq!((play.hero().full_health, play.stat(Stat::Armour)), (120, 5));
    let (from, to) = (play.in_bag("band"), worn("hands"));
    let refusal = play.send(Command::MoveItem { from, to });
    assert_eq!(refusal, Some(Refusal::DoesNotFit));
}

#[test]
fn gear_of_a_new_rarity_has_its_affixes_and_its_name() {
    let play = recipe("A rarity of your own", FIELD)
        .data(affixes(&["might", "health", "mana", "dodge", "block"]))
        .data(json!({ "items": { "cap": null }, "characters": { "pedlar": null } }))
        .opening(json!([{ "drop": "hoard" }]))
        .trial();
    let found = &on_the_ground(&play)[0];
    assert_eq!((&*found.rarity, &*found.name), ("epic", "Fabled club"));
    assert_eq!(found.bonus.len(), 4);
}

#[test]
fn a_two_handed_weapon_and_a_shield_put_each_other_away() {
    let mut play = recipe("A two-handed weapon", FIELD)
        .data(json!({ "items": { "buckler": { "worn": "shield" } } }))
        .owning(json!({ "buckler": 1, "maul": 1 }))
        .trial();
    for (item, hands) in [
        ("maul", [Some("maul"), None]),
        ("buckler", [None, Some("buckler")]),
    ] {
        play.obey(Command::UseItem(play.in_bag(item)));
        assert_eq!([play.worn("weapon"), play.worn("shield")], hands);
    }
    assert_eq!(play.carried(&"maul".into()), 1);
}

#[test]
fn gear_waits_for_its_requirements() {
    let mut play = recipe("Requirements", FIELD)
        .opening(json!([{ "give": { "plate": 1 } }, { "experience": 100 }]))
        .trial();
    let wear = Command::UseItem(play.in_bag("plate"));
    for _ in 0..2 {
        assert_eq!(play.send(wear.clone()), Some(Refusal::NotAllowed));
        play.obey(Command::Spend(0));
    }
    play.obey(wear);
    assert_eq!(play.stat(Stat::Armour), 40);
}

#[test]
fn affix_tiers_go_by_level() {
    let rolls_at = |experience: u32| {
        let play = recipe("Affix tiers", FIELD)
            .data(json!({ "loot": { "heap": [{ "gear": "rare", "rolls": 32 }] } }))
            .opening(json!([{ "experience": experience }, { "drop": "heap", "times": 4 }]))
            .trial();
        let found = on_the_ground(&play);
        let rolls = found.iter().map(|it| it.bonus[&Stat::Health]);
        rolls.collect::<BTreeSet<_>>()
    };
    assert_eq!(rolls_at(100), (5..=10).collect());
    assert_eq!(rolls_at(400), (20..=30).collect());
}

#[test]
fn a_unique_drops_at_random_and_changes_skills() {
    let mut play = recipe("A unique that changes a skill", FIELD)
        .data(json!({ "loot": { "heap": [{ "gear": "rare", "rolls": 20 }] } }))
        .opening(json!([{ "give": { "trident": 1 } }, { "drop": "heap", "times": 10 }]))
        .knowing(&["bolt"])
        .trial();
    let found = on_the_ground(&play);
    let uniques = found.iter().filter(|it| it.name == "trident").count();
    assert!((30..70).contains(&uniques), "{uniques}");

    let moves = |play: &Trial| {
        let (bolt, attack) = (play.skills().next(), play.attack_of(play.hero().id));
        let (bolt, attack) = (bolt.unwrap(), attack.unwrap().skill.id);
        (bolt.count, bolt.pierce, attack)
    };
    assert_eq!(moves(&play), (1, 0, "jab".into()));
    play.obey(Command::UseItem(play.in_bag("trident")));
    assert_eq!(moves(&play), (3, 1, "reap".into()));
    play.use_at("bolt", at(30, 3));
    assert_eq!(play.missiles().count(), 3);
}

#[test]
fn a_set_gives_more_for_each_piece() {
    let pieces = json!({ "wolf_hood": 1, "wolf_pelt": 1, "wolf_paws": 1 });
    let mut play = recipe("A set", FIELD).owning(pieces).trial();
    for (slot, bonuses) in [("head", [10, 20]), ("body", [10, 0]), ("feet", [0, 0])] {
        let stats = [Stat::MoveSpeed, Stat::LifeSteal];
        assert_eq!(stats.map(|it| play.stat(it)), bonuses);
        play.obey(Command::UseItem(worn(slot)));
    }
}

#[test]
fn gems_give_by_where_they_are_set_and_come_out_again() {
    let mut play = recipe("Sockets and gems", "@d")
        .data(json!({ "items": { "cap": { "sockets": [1, 1] } } }))
        .owning(json!({ "sabre": 1, "cap": 1, "ruby": 4 }))
        .trial();
    let (gem, dummy) = (play.in_bag("ruby"), play.id("dummy"));
    let refusals = ["weapon", "weapon", "weapon", "head"].map(|slot| {
        let into = worn(slot);
        play.send(Command::Socket { gem, into })
    });
    assert_eq!(refusals, [None, None, Some(Refusal::NoSocket), None]);
    assert_eq!(play.hero().full_health, 120);
    play.swing_at(dummy);
    play.obey(craft("prise", Some(worn("weapon"))));
    play.swing_at(dummy);
    assert_eq!(play.hits_on(dummy), [16, 10]);
    assert_eq!(play.item(gem).unwrap().count, 3);
}

#[test]
fn like_items_share_a_place() {
    let sketch = recipe("Stacks", FIELD).opening(json!([{ "drop": "vein", "times": 3 }]));
    let mut play = sketch.trial();
    (0..3).for_each(|_| play.pick_up());
    let counts = (0..3).map(|index| play.item(Slot::Bag(index)).map(|it| it.count));
    assert_eq!(counts.collect::<Vec<_>>(), [Some(10), Some(2), None]);
}

#[test]
fn every_stash_is_the_same_and_is_reached_only_while_open() {
    let mut play = recipe("A stash", "1.@...>")
        .map("cave.tmj", "@..1")
        .owning(json!({ "club": 1 }))
        .trial();
    let (from, to) = (worn("weapon"), Slot::Stash(5));
    let store = Command::MoveItem { from, to };
    assert_eq!(play.send(store.clone()), Some(Refusal::Invalid));
    play.work('1');
    assert_eq!(play.offering(), Some(Offering::Stash));
    play.obey(store);
    play.obey(Command::Walk(at(6, 0)));
    play.wait(2 * SECOND);
    assert_eq!((&**play.map(), play.worn("weapon")), ("cave.tmj", None));
    play.work('1');
    play.obey(Command::MoveItem { from: to, to: from });
    assert_eq!(play.worn("weapon"), Some("club"));
}

#[test]
fn a_smith_forges_and_enchants() {
    let mut play = recipe("Crafting", "@.m")
        .object('m', json!({ "class": "npc", "kind": "smith" }))
        .data(affixes(&["might"]))
        .manifest(json!({ "gold": 70, "rules": { "luck": 0 } }))
        .owning(json!({ "ore": 5 }))
        .trial();
    assert_eq!(play.send(craft("forge", None)), Some(Refusal::Invalid));
    play.talk_to("smith");
    play.obey(craft("forge", None));
    assert_eq!(play.send(craft("forge", None)), Some(Refusal::NoItems));
    let blade = play.in_bag("blade");
    play.obey(craft("enchant", Some(blade)));
    assert_eq!(play.item(blade).unwrap().name, "Fine blade");
    let again = play.send(craft("enchant", Some(blade)));
    assert_eq!(again, Some(Refusal::DoesNotFit));
    assert_eq!((play.hero().gold, play.carried(&"ore".into())), (35, 2));
}

#[test]
fn a_gambler_sells_gear_unseen() {
    let mut play = recipe("Gambling", "@.m")
        .object('m', json!({ "class": "npc", "kind": "gambler" }))
        .data(affixes(&["might", "health", "mana"]))
        .manifest(json!({ "gold": 410 }))
        .trial();
    play.talk_to("gambler");
    let wager = craft("mystery_helmet", None);
    (0..20).for_each(|_| play.obey(wager.clone()));
    assert_eq!(play.send(wager), Some(Refusal::NoGold));
    let won = (0..20).map(|index| play.item(Slot::Bag(index)).unwrap());
    let won: BTreeSet<_> = won.map(|it| format!("{} {}", it.rarity, it.id)).collect();
    assert_eq!(Vec::from_iter(won), ["magic cap", "rare cap"]);
}

#[test]
fn a_weapon_is_painted_over_armour() {
    let sketch = recipe("Gear that shows", FIELD);
    let mut play = sketch.owning(json!({ "helm": 1, "axe": 1 })).trial();
    let layers = |play: &Trial| play.appearance(play.hero().id).unwrap().layers;
    assert_eq!(layers(&play), ["hero_helm".into(), "hero_axe".into()]);
    play.obey(Command::UseItem(worn("weapon")));
    assert_eq!(layers(&play), ["hero_helm".into()]);
}

#[test]
fn each_weapon_counts_its_own_kills() {
    let mut play = recipe("A weapon that learns", "@.rr.w ..rr..")
        .character("wolf", json!({}))
        .monster('r', "rat")
        .monster('w', "wolf")
        .owning(json!({ "blade": 2 }))
        .trial();
    let (rats, wolf, hero) = (play.ids("rat"), play.id("wolf"), play.hero().id);
    let names = |play: &Trial| {
        [Slot::Worn("weapon".into()), play.in_bag("blade")].map(|it| play.item(it).unwrap().name)
    };
    for id in [rats[0], rats[1], wolf] {
        play.slay(id);
    }
    assert_eq!(names(&play), ["blade", "blade"]);
    play.slay(rats[2]);
    assert_eq!(names(&play), ["Woken blade", "blade"]);
    play.slay(rats[3]);
    assert_eq!(play.stat_of(hero, "might".into()), 20);
}

#[test]
fn a_modifier_reads_the_tally_of_the_item_that_gives_it() {
    let grow = json!({ "each_item": { "in": "worn", "worn": ["head"], "do": [{ "alter": { "tally": { "dents": 4 } } }] } });
    let modifiers = json!([{ "stat": "armour", "add": "tally(dents) + 1" }]);
    let items = json!({ "pot": { "worn": "head", "modifiers": modifiers }, "vest": { "worn": "body", "modifiers": modifiers } });
    let mut play = (Sketch::new("@").data(json!({ "items": items })))
        .owning(json!({ "pot": 1, "vest": 1 }))
        .belt(&[json!([grow])])
        .trial();
    play.obey(Command::UseBelt(0));

    assert_eq!(play.stat_of(play.hero().id, "armour".into()), 5 + 1);
}

#[test]
fn an_item_is_corrupted_once_with_any_of_three_ends() {
    let mut play = recipe("A gamble on one item", "@")
        .data(affixes(&["might", "health", "mana"]))
        .owning(json!({ "cap": 21 }))
        .trial();
    let mut ends = BTreeSet::new();
    for slot in (0..20).map(Slot::Bag) {
        play.obey(craft("corrupt", Some(slot)));
        let again = play.send(craft("corrupt", Some(slot)));
        assert_eq!(again, Some(Refusal::DoesNotFit));
        ends.insert(play.item(slot).unwrap().name);
    }
    assert_eq!(Vec::from_iter(ends), ["Cursed cap", "Rare cap", "cap"]);
}

#[test]
fn junk_is_taken_at_once_and_paid_for_later() {
    let junk = json!({ "bone": { "price": 8, "stack": 5 }, "pot": { "price": 40 }, "relic": { "price": 900, "rarity": "unique" } });
    let mut play = recipe("Selling junk from afar", "@")
        .data(json!({ "items": junk }))
        .owning(json!({ "bone": 3, "pot": 2, "relic": 1, "whistle": 1 }))
        .trial();
    play.obey(Command::UseItem(play.in_bag("whistle")));
    let held = ["bone", "pot", "relic", "whistle"].map(|it| play.carried(&it.into()));
    assert_eq!((held, play.hero().gold), ([0, 0, 1, 1], 0));
    play.wait(30 * SECOND + 1);
    assert_eq!(play.hero().gold, 26);
}

#[test]
fn a_golem_has_the_grants_of_the_item_that_it_was_made_of() {
    let items = json!({ "plate": { "bonus": { "armour": 30 } }, "seal": { "rarity": "quest" } });
    let mut play = recipe("A golem made of an item", "@.......sp.....p")
        .data(json!({ "items": items }))
        .object('p', json!({ "class": "item", "kind": "plate" }))
        .object('s', json!({ "class": "item", "kind": "seal" }))
        .knowing(&["animate"])
        .trial();
    play.use_here("animate");
    assert!(play.ids("golem").is_empty());
    let seal = play
        .loot()
        .find(|it| **it.item.as_ref().unwrap().id == *"seal");
    play.use_at("animate", seal.unwrap().position);
    play.wait(20);

    assert_eq!(play.stat_of(play.id("golem"), "armour".into()), 30);
    assert_eq!(play.loot().count(), 2);
}

#[test]
fn each_flask_counts_its_own_uses() {
    let sip = json!({ "lasting": true, "do": [{ "alter": { "tally": { "sips": 1 } } }] });
    let flask = json!({ "use": sip, "requires": "tally(sips) < 2" });
    let mut play = (Sketch::new("@").data(json!({ "items": { "flask": flask } })))
        .owning(json!({ "flask": 2 }))
        .trial();
    let refusals = [0, 0, 0, 1].map(|index| play.send(Command::UseItem(Slot::Bag(index))));

    assert_eq!(refusals, [None, None, Some(Refusal::NotAllowed), None]);
}

#[test]
fn a_formula_reads_the_damage_of_what_is_in_a_slot() {
    let items = json!({ "axe": { "worn": "weapon", "damage": [9, 9] }, "dirk": { "worn": "shield", "damage": [4, 4] } });
    let mut play = (Sketch::new("@").data(json!({ "items": items })))
        .owning(json!({ "axe": 1, "dirk": 1 }))
        .belt(&[json!([{ "gold": "10 * weapon(weapon) + weapon(shield) + weapon(head)" }])])
        .trial();
    play.obey(Command::UseBelt(0));

    assert_eq!(play.hero().gold, 94);
}

#[test]
fn behind_is_read_from_either_side() {
    let tell = json!([{ "assign": { "mine": "behind", "theirs": "target.behind" } }]);
    let mut play = Sketch::new("@.p")
        .data(json!({ "skills": { "peek": { "power": 0, "range": 5, "do": tell } } }))
        .character("post", json!({ "speed": 0, "states": ["stunned"] }))
        .monster('p', "post")
        .knowing(&["peek"])
        .trial();
    let post = play.id("post");
    let faces_away = play.character(post).unwrap().facing.step().x > 0;
    play.use_on("peek", post);

    assert_eq!(
        (play.counter("mine"), play.counter("theirs")),
        (faces_away.into(), 0)
    );
}
