//! Loot, the bag and the shop.

use flagstone::content::data::{Gear, Rarity};
use flagstone::game::{Command, Event, Refusal, Slot};
use serde_json::json;

use crate::sketch::{Play, SECOND, Sketch, at};

const HEAD: Slot = Slot::Worn(Gear::Head);
const HAND: Slot = Slot::Worn(Gear::Weapon);

fn held(play: &Play, slot: Slot) -> Option<&str> {
    play.item(slot).map(|item| &**item.id)
}

/// A hero who wears a cap and a club, and whose two slots hold one more of each.
fn laden(picture: &str) -> Sketch {
    Sketch::new(picture).manifest(
        json!({ "items": { "cap": 2, "club": 2 }, "gold": 50, "rules": { "bag_slots": 2 } }),
    )
}

#[test]
fn gold_and_potions_are_picked_up_underfoot_and_gear_by_a_click() {
    let hoard = json!([{ "gold": [7, 7] }, { "item": "potion" }, { "item": "cap" }]);
    let mut play = Sketch::new("@.....c")
        .object('c', json!({ "class": "chest" }))
        .data(json!({ "loot": { "chest": hoard } }))
        .play();
    play.interact(play.fixture('c'));
    assert_eq!(play.loot().count(), 3);
    play.wait(SECOND);
    play.walk(at(0, 0));

    assert_eq!(
        (play.hero().gold, play.belt().next().unwrap().count),
        (7, 1)
    );
    play.pick_up();
    assert_eq!(
        (held(&play, Slot::Bag(0)), play.loot().count()),
        (Some("cap"), 0)
    );
    assert_eq!(
        play.send(Command::Interact(play.fixture('c'))),
        Some(Refusal::Invalid)
    );
}

#[test]
fn worn_gear_changes_damage_dealt_and_taken() {
    let mut play = laden("@r")
        .data(json!({ "characters": { "rat": { "health": 200, "damage": [8, 8] } } }))
        .play();
    let (hero, rat) = (play.hero().id, play.the("rat").id);
    play.send(Command::Interact(rat));
    play.until(|play| !play.hits_on(hero).is_empty() && !play.hits_on(rat).is_empty());

    assert_eq!((play.hits_on(rat)[0], play.hits_on(hero)[0]), (25, 4));
}

#[test]
fn a_full_bag_refuses_and_nothing_is_lost() {
    let mut play = laden("@.i.p")
        .object('i', json!({ "class": "item", "kind": "cap" }))
        .play();
    assert_eq!(play.send(Command::UseItem(HEAD)), Some(Refusal::BagFull));

    play.pick_up();
    assert!(play.saw(Event::Refused(Refusal::BagFull)));
    assert_eq!(play.loot().count(), 1);

    play.interact(play.the("pedlar").id);
    assert_eq!(play.send(Command::Buy(1)), Some(Refusal::BagFull));
    assert_eq!(play.send(Command::Buy(0)), None);
    assert_eq!(play.hero().gold, 40);
}

#[test]
fn a_gift_that_does_not_fit_falls_at_the_heros_feet() {
    let mut play = laden("@.s")
        .object(
            's',
            json!({ "class": "npc", "kind": "sage", "gives": "club" }),
        )
        .play();
    play.interact(play.the("sage").id);

    let lying: Vec<_> = play.loot().map(|loot| loot.item.unwrap().name).collect();
    assert_eq!(lying, ["club"]);
}

#[test]
fn items_swap_only_where_both_fit() {
    let mut play = laden("@..").play();
    let (cap, club) = (Slot::Bag(0), Slot::Bag(1));
    assert_eq!(
        [HEAD, HAND, cap, club].map(|it| held(&play, it).unwrap()),
        ["cap", "club", "cap", "club"]
    );
    let mut moving = |from, to| play.send(Command::MoveItem { from, to });

    assert_eq!(moving(club, HEAD), Some(Refusal::DoesNotFit));
    assert_eq!(moving(HEAD, club), Some(Refusal::DoesNotFit));
    assert_eq!(moving(cap, Slot::Bag(2)), Some(Refusal::Invalid));
    assert_eq!(
        [moving(cap, cap), moving(HEAD, cap), moving(cap, club)],
        [None; 3]
    );
    assert_eq!(
        [cap, club].map(|it| held(&play, it).unwrap()),
        ["club", "cap"]
    );
}

#[test]
fn what_is_sold_can_be_bought_back_for_the_same_price() {
    let mut play = laden("@.p").play();
    assert_eq!(play.send(Command::Sell(HEAD)), Some(Refusal::Invalid));
    play.interact(play.the("pedlar").id);
    play.send(Command::Sell(Slot::Bag(0)));
    assert_eq!(play.hero().gold, 60);

    let prices: Vec<_> = play
        .shop()
        .unwrap()
        .wares
        .iter()
        .map(|it| (it.price, it.buy_back))
        .collect();
    assert_eq!(prices, [(10, false), (40, false), (10, true)]);
    play.send(Command::Buy(2));
    assert_eq!(
        (play.hero().gold, held(&play, Slot::Bag(0))),
        (50, Some("cap"))
    );
    assert_eq!(play.send(Command::Buy(2)), Some(Refusal::Invalid));
}

#[test]
fn a_potion_is_not_wasted_at_full_health() {
    let mut play = Sketch::new("@.r")
        .manifest(json!({ "items": { "potion": 2 } }))
        .play();
    assert_eq!(play.send(Command::UseBelt(0)), Some(Refusal::NotNeeded));
    play.until(|play| play.hero().health == 40);

    play.send(Command::UseBelt(0));
    assert_eq!(play.hero().health, 90);
    assert_eq!(play.send(Command::UseBelt(0)), Some(Refusal::NotReady));
}

#[test]
fn rare_gear_has_three_different_affixes_that_fit_it() {
    let affix = |name: &str, stat: &str| json!({ "name": name, "stat": stat, "amount": [3, 3] });
    let mut play = Sketch::new("@c")
        .object('c', json!({ "class": "chest" }))
        .data(json!({
            "items": { "club": null },
            "loot": { "chest": [{ "gear": "rare", "rolls": 8 }] },
            "affixes": {
                "hard": affix("Hard {}", "armour"),
                "hale": affix("{} of Health", "health"),
                "wise": affix("{} of Wisdom", "mana"),
                "keen": { "name": "Keen {}", "stat": "damage", "amount": [1, 1], "worn": ["weapon"] },
            },
        }))
        .play();
    play.interact(play.fixture('c'));

    assert_eq!(play.loot().count(), 8);
    for item in play.loot().filter_map(|loot| loot.item) {
        assert_eq!((item.rarity, item.price), (Rarity::Rare, 160));
        assert_eq!(item.bonus.into_values().collect::<Vec<_>>(), [103, 3, 3]);
        assert_eq!(item.name, "Rare cap");
    }
    play.pick_up();
    assert!(play.saw(Event::Gained {
        item: "cap".into(),
        name: "Rare cap".into()
    }));
}

#[test]
fn a_broken_barrel_opens_the_way_at_once() {
    let mut play = Sketch::new("@.b..")
        .object('b', json!({ "class": "barrel" }))
        .play();
    play.send(Command::Walk(at(4, 0)));
    play.wait(SECOND);
    assert_eq!(play.hero().position.cell().x, 1);

    play.interact(play.fixture('b'));
    play.walk(at(4, 0));
}
