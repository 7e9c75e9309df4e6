//! The battle that `docs/orders.md` prints, and what that page says of soldiers.

use flagstone::game::{Command, Event, Side};
use serde_json::json;

use super::{Rig, blocks, objects};
use crate::check::story::assert_faults;
use crate::sketch::{SECOND, Sketch};

/// The digits are the spearmen, the healer, the bell and the road.
fn battle(row: &str) -> Sketch {
    let page = include_str!("../../../docs/orders.md").replace('\r', "");
    let mut sections = page.split("\n## ");
    let text = (sections.find(|it| it.starts_with("A whole battle"))).unwrap();
    let margin = format!("{} ", ".".repeat(row.len())).repeat(4);
    let sketch = Sketch::new("@")
        .map("glade.tmj", &format!("{margin}{row} {margin}"))
        .manifest(json!({ "start": { "map": "glade.tmj" }, "rules": { "army": true } }));
    let sketch = blocks(text, "```json\n").fold(sketch, Sketch::data);
    (('1'..).zip(objects(text))).fold(sketch, |all, (digit, it)| all.object(digit, it))
}

fn ending_of(sketch: &Sketch) -> Event {
    let mut play = sketch.play();
    let is_ending = |it: &Event| matches!(it, Event::Won(_) | Event::Defeated(_));
    play.wait(15 * SECOND);
    play.until(|play| play.events.iter().any(is_ending));
    play.events.into_iter().find(is_ending).unwrap()
}

#[test]
fn the_battle_is_won_by_soldiers_who_stand_in_the_way() {
    let sketch = battle("..3..@.2...1........................4...");
    assert_faults(&sketch, &[]);
    assert_eq!(
        ending_of(&sketch),
        Event::Won("The bell still rings.".into())
    );
}

#[test]
fn the_battle_is_lost_with_the_bell_or_the_hero() {
    let far = ".".repeat(60);
    for (row, text) in [
        (
            format!("..1.2.@{far}3.....................4..."),
            "The bell is broken.",
        ),
        (
            format!("..1.2.3{far}@.....................4..."),
            "The captain has fallen.",
        ),
    ] {
        let sketch = battle(&row).character("hero", json!({ "health": 10 }));
        assert_eq!(ending_of(&sketch), Event::Defeated(text.into()));
    }
}

#[test]
fn a_soldier_of_another_faction_serves_once_it_joins() {
    let mut play = Sketch::new("@..s")
        .character("sage", json!({ "soldier": true, "faction": "villagers" }))
        .belt(&[json!([{ "join": "party", "to": { "named": "sage" } }])])
        .trial();
    assert_eq!(play.the("sage").side, Side::Villager);
    play.obey(Command::UseBelt(0));
    assert_eq!(play.the("sage").side, Side::Soldier);
}

#[test]
fn damage_may_be_written_most_first() {
    let sketch = Sketch::new("@").character("rat", json!({ "damage": [9, 2] }));
    let damage = sketch.campaign().data.characters["rat"].damage;
    assert_eq!((damage.least, damage.most), (2, 9));
}
