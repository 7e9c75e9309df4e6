//! The journal, the waypoints, and where pages lie.

use serde_json::json;

use super::Table;
use super::items::workshop_table;
use crate::app::input::Button;
use crate::app::keys::{Action, Page};
use crate::app::widget::Widget;
use crate::game::{Command, Side};

impl Table {
    fn open_page(&mut self, page: Page) {
        self.click_on(Widget::Button(Action::Page(page)), Button::Left);
        self.draw([1280, 720], 1.0);
        self.assert_all_in_reach();
    }

    /// The journal's rows, by their quests' ids.
    fn entries(&mut self) -> Vec<String> {
        self.draw([1280, 720], 1.0);
        self.assert_all_in_reach();
        let id = |(_, widget)| match widget {
            Widget::Entry(id) => Some(id.map_or("notes".to_owned(), |id| id.to_string())),
            _ => None,
        };
        self.canvas.widgets().filter_map(id).collect()
    }

    fn wait(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| drop(self.tick()));
        self.draw([1280, 720], 1.0);
        self.assert_all_in_reach();
    }
}

#[test]
fn the_journal_lists_quests_under_way_then_done_then_failed_and_then_the_notes() {
    let (mut table, _folder) = workshop_table(|files| {
        let quest = |goal| json!({ "name": "Quest", "steps": [{ "text": "Go", "goal": goal }] });
        let (soon, never) = (json!({ "enter": "home.tmj" }), json!({ "talk": "dog" }));
        files["data"]["quests"] =
            json!({ "a_lost": quest(&never), "b_won": quest(&soon), "c_open": quest(&never) });
        files["data"]["triggers"]["news"] = json!({ "on": soon, "do": [
            { "note": "Dry." }, { "fail": "a_lost", "after": 0.1 }] });
    });
    table.open_page(Page::Journal);
    assert_eq!(table.entries(), ["c_open", "b_won", "a_lost", "notes"]);

    assert_eq!(table.click_on(Widget::Entry(None), Button::Left), []);
    assert_eq!(table.controls.reading.entry, Some(None));
}

#[test]
fn a_click_on_another_waypoint_takes_the_hero_there() {
    let (mut table, _folder) = workshop_table(|files| {
        let objects = files["map"]["layers"][0]["objects"].as_array_mut().unwrap();
        objects.extend([(10, 128), (11, 544)].map(|(id, x)| {
            json!({ "id": id, "type": "prop", "x": x, "y": 200, "width": 32, "height": 16,
                "properties": [{ "name": "waypoint", "type": "bool", "value": true }] })
        }));
    });
    let stones: Vec<_> = table.game.fixtures().map(|it| it.id).collect();
    let [first, second] = [0, 1].map(|at| {
        table.controls.send(Command::Interact(stones[at]));
        table.wait(400);
        table.game.hero().position
    });
    let rows: Vec<_> = (table.canvas.widgets().map(|(_, it)| it))
        .filter(|it| matches!(it, Widget::Destination(_)))
        .collect();
    assert_eq!(rows, [Widget::Destination(0)]);

    table.click_on(rows[0], Button::Left);
    table.wait(2);
    let now = table.game.hero().position;
    assert!(now.distance(first) < now.distance(second));
    assert_eq!(table.game.offering(), None);
}

#[test]
fn a_right_click_uses_a_quest_item_that_has_a_use() {
    let (mut table, _folder) = workshop_table(|files| {
        let data = &mut files["data"];
        data["items"]["horn"] =
            json!({ "art": "ring", "rarity": "quest", "use": { "do": [{ "gold": 7 }] } });
        data["items"]["seal"] = json!({ "art": "ring", "rarity": "quest" });
        data["triggers"]["gifts"]["do"] = json!([{ "give": { "horn": 1, "seal": 1 } }]);
    });
    assert_eq!(table.click_on(Widget::QuestItem(1), Button::Right), []);
    assert_eq!(table.click_on(Widget::QuestItem(0), Button::Left), []);

    table.click_on(Widget::QuestItem(0), Button::Right);
    assert_eq!(table.game.hero().gold, 107);
}

#[test]
fn the_skill_book_leaves_the_heros_statuses_in_reach() {
    let (mut table, _folder) = workshop_table(|files| {
        files["manifest"]["rules"] = json!({ "free_bar": true });
        files["data"]["statuses"]["glad"] = json!({ "seconds": 60 });
        files["data"]["triggers"]["gifts"]["do"] = json!([{ "apply": "glad" }]);
    });
    table.open_page(Page::Skills);

    let all: Vec<_> = table.canvas.widgets().collect();
    let icon = all
        .iter()
        .position(|(_, it)| matches!(it, Widget::Status(..)));
    let (icon, over) = all[icon.unwrap()..].split_first().unwrap();
    assert!(over.iter().any(|(_, it)| *it == Widget::Panel));
    assert!(over.iter().all(|(area, _)| !area.overlaps(icon.0)));
}

#[test]
fn a_secret_status_brings_no_icons_and_a_monsters_icon_takes_no_click() {
    for is_secret in [true, false] {
        let (mut table, _folder) = workshop_table(|files| {
            let data = &mut files["data"];
            let own = data["statuses"].as_object_mut().unwrap().values_mut();
            own.for_each(|status| status["secret"] = is_secret.into());
            data["characters"]["troll"] =
                json!({ "look": { "sheet": "ogre" }, "boss": true, "health": 999 });
            data["triggers"]["gifts"]["do"] = json!([{ "spawn": { "kind": "troll",
                "do": [{ "apply": { "status": "slow", "seconds": 60 } }] } }]);
        });
        let troll = table.game.characters().find(|it| it.side == Side::Monster);
        let icon = Widget::Status(troll.unwrap().id, "slow".into());
        table.wait(1);

        assert_eq!(table.canvas.widgets().any(|it| it.1 == icon), !is_secret);
        if !is_secret {
            let commands = table.click_on(icon, Button::Left);
            assert!(matches!(commands[..], [Command::Walk(_)]), "{commands:?}");
        }
    }
}
