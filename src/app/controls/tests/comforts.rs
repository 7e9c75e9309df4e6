//! Loot labels, junk, the map over the view, and presses that come early.

use serde_json::{Value, json};
use tempfile::TempDir;

use super::items::workshop_table;
use super::*;
use crate::app::loot_filter::LootFilter;
use crate::app::widget::ItemWidget;
use crate::app::workshop::{in_bag, squire};

fn labels(table: &Table) -> usize {
    table.count(|it| matches!(it, Widget::Label(_)))
}

/// A unique ring, a cap and a potion lie round the hero.
fn littered(edit: impl FnOnce(&mut Value)) -> (Table, TempDir) {
    let (mut table, folder) = workshop_table(|files| {
        files["data"]["items"]["ring"]["rarity"] = json!("unique");
        edit(files);
    });
    table.controls.open.bag = false;
    let drops = ["ring", "cap", "potion"].map(|it| Command::DropItem(in_bag(&table.game, it)));
    table.game.tick(&drops);
    table.run(40);
    (table, folder)
}

#[test]
fn the_filter_hides_lesser_gear_and_the_key_shows_all() {
    let (mut table, _folder) = littered(|_| {});
    let mut counts = Vec::new();
    for _ in 0..5 {
        counts.push(labels(&table));
        table.settings.loot_filter = (table.settings.loot_filter).next(&table.game.campaign().data);
        table.run(1);
    }
    assert_eq!(
        (counts, table.settings.loot_filter),
        (vec![3, 2, 2, 2, 0], LootFilter::All)
    );

    table.settings.loot_filter = LootFilter::Nothing;
    table.input(&[Input::KeyDown(KeyCode::AltLeft)]);
    table.run(1);
    assert_eq!(labels(&table), 3);
}

#[test]
fn no_label_lies_across_a_fight_unless_the_key_is_down() {
    let (mut table, _folder) = littered(|files| {
        files["data"]["characters"]["rat"] =
            json!({ "health": 9000, "attack": "jab", "look": { "sheet": "wolf" } });
        let kind = json!([{ "name": "kind", "value": "rat" }]);
        let rat = json!({ "id": 9, "type": "monster", "x": 200, "y": 120, "properties": kind });
        files["map"]["layers"][0]["objects"]
            .as_array_mut()
            .unwrap()
            .push(rat);
    });
    assert_eq!((table.view.fight.foes, labels(&table)), (1, 0));

    table.input(&[Input::KeyDown(KeyCode::AltLeft)]);
    table.run(1);
    assert_eq!(labels(&table), 3);
}

#[test]
fn a_click_that_misses_loot_does_not_select_the_companion_beside_it() {
    let (mut table, _folder) = littered(|files| {
        files["data"]["characters"]["squire"]["look"] = json!({ "sheet": "warden" });
    });
    table.settings.loot_filter = LootFilter::Nothing;
    table.run(1);

    table.input(&[
        Input::Move(table.in_front(squire(&table.game))),
        PRESS,
        RELEASE,
    ]);

    assert!(matches!(table.run(1)[..], [Command::Walk(_)]));
}

#[test]
fn fighters_in_a_press_are_drawn_further_apart_than_they_stand() {
    let mut table = Table::brawl(1, "knight", "melee.tmj");
    table.run(240);
    let crowded = |place: &dyn Fn(&crate::game::Glimpse) -> f32| {
        let all = &table.view.in_view;
        let pairs = all.iter().flat_map(|a| all.iter().map(move |b| (a, b)));
        let level = pairs.filter(|(a, b)| {
            a.id < b.id && (a.position.y - b.position.y).abs() < 2 * GroundPoint::PER_CELL
        });
        level
            .map(|(a, b)| (64.0 - (place(a) - place(b)).abs()).max(0.0))
            .sum::<f32>()
    };

    let standing = crowded(&|it| table.view.frame.to_world(it.position).x);
    let drawn = crowded(&|it| table.view.body_of(it.id).unwrap().centre().x);
    assert!(drawn < 0.8 * standing, "{drawn} of {standing}");
}

#[test]
fn the_map_over_the_view_takes_no_click_and_outlasts_escape() {
    let (mut table, _folder) = littered(|_| {});
    let (quads, widgets) = (table.canvas.quads().len(), table.count(|_| true));

    table.tap(KeyCode::KeyO);

    assert!(table.canvas.quads().len() > quads + 8);
    assert_eq!(table.count(|_| true), widgets);
    assert!(!table.controls.back_out(&table.game) && table.controls.open.overlay);
}

#[test]
fn one_click_sorts_the_bag_and_one_sells_all_junk() {
    let (mut table, _folder) = workshop_table(|files| {
        files["manifest"]["items"]["buckler"] = json!(3);
        files["data"]["items"]["buckler"] = json!({ "worn": "shield", "price": 40 });
        files["data"]["characters"]["dog"] = json!({ "sells": ["potion"] });
    });
    let sort = table.click_on(Widget::Item(ItemWidget::Sort), Button::Left);
    assert_eq!(sort, [Command::SortBag]);
    table.controls.send(Command::Interact(table.kind("dog")));
    table.run(120);

    let sales = table.click_on(Widget::Item(ItemWidget::SellJunk), Button::Left);

    assert_eq!(sales, [1, 2].map(|it| Command::Sell(Slot::Bag(it))));
    assert_eq!(table.game.hero().gold, 120);
}

/// A hero with a slow skill and a quick one, each of which counts its uses.
fn caster(cooldown: f32) -> (Table, TempDir) {
    let (mut table, folder) = workshop_table(|files| {
        let skill = |name: &str, recovery: f32, cooldown: f32| {
            let count = json!([{ "add": { name: 1 } }]);
            json!({ "wind_up": 0.1, "recovery": recovery, "cooldown": cooldown, "on_release": count })
        };
        files["data"]["skills"]["slow_one"] = skill("slow", 1.0, 0.0);
        files["data"]["skills"]["quick_one"] = skill("quick", 0.1, cooldown);
        files["data"]["characters"]["hero"]["skills"] = json!(["slow_one", "quick_one"]);
    });
    table.controls.open.bag = false;
    table.bind(crate::game::Button::Key(0), 0);
    table.bind(crate::game::Button::Key(1), 1);
    table.input(&[Input::Move(ScreenPoint::new(600.0, 400.0))]);
    table.run(1);
    (table, folder)
}

#[test]
fn a_key_tapped_during_a_held_cast_is_not_swallowed() {
    let (mut table, _folder) = caster(0.0);
    table.bind(crate::game::Button::Right, 0);
    table.input(&[Input::Press(Button::Right)]);
    table.run(30);

    table.tap(KeyCode::Digit2);
    table.run(90);

    assert_eq!(["slow", "quick"].map(|it| table.game.counter(it)), [2, 1]);
}

#[test]
fn a_skill_pressed_during_an_animation_is_used_if_it_is_ready_by_the_end() {
    for (cooldown, uses) in [(1.2, 2), (3.0, 1)] {
        let (mut table, _folder) = caster(cooldown);
        table.tap(KeyCode::Digit2);
        table.run(15);
        table.tap(KeyCode::Digit1);
        table.run(5);

        table.tap(KeyCode::Digit2);
        table.run(240);

        assert_eq!(table.game.counter("quick"), uses);
    }
}

#[test]
fn signs_tell_rarity_only_to_a_player_who_asks() {
    let (mut table, _folder) = littered(|_| {});
    let signs = |table: &mut Table| {
        table.hud(|hud| {
            let items = hud.game.loot().filter_map(|it| it.item);
            Vec::from_iter(items.map(|it| hud.rarity_sign(&it)))
        })
    };
    assert_eq!(signs(&mut table), ["", "", ""]);

    table.settings.cues = true;

    assert_eq!(signs(&mut table), ["◆◆◆", "", ""]);
}
