//! Which corpse a skill takes, and where newcomers appear.

use flagstone::game::{Aim, Command, Refusal};
use serde_json::{Value, json};

use super::{FIELD, Rig};
use crate::sketch::{Sketch, at};

#[test]
fn a_corpse_skill_takes_the_nearest_that_it_may_or_costs_nothing() {
    for shape in [json!("strike"), json!({ "blast": { "radius": 0.5 } })] {
        let feast = json!({
            "affects": "corpses", "range": 10, "mana": 5, "shape": shape,
            "when": { "target": { "tag": "rat" } }, "do": ["kill"],
        });
        let slay = ["rat", "dummy"].map(|it| json!({ "kill": true, "to": { "named": it } }));
        let mut play = Sketch::new("@..r...r.d..........r")
            .data(json!({ "skills": { "feast": feast } }))
            .character("rat", json!({ "speed": 0, "attack": null }))
            .knowing(&["feast"])
            .belt(&[json!(slay)])
            .trial();
        let (rats, key) = (play.ids("rat"), play.key("feast", Aim::Point(at(9, 0))));
        assert_eq!(play.send(key.clone()), Some(Refusal::NoCorpse));
        play.obey(Command::UseBelt(0));
        for left in [&[rats[0], rats[2]][..], &[rats[2]]] {
            play.use_at("feast", at(9, 0));
            play.until(|play| play.ids("rat") == left);
        }
        assert_eq!(play.send(key), Some(Refusal::NotAllowed));
        assert_eq!((play.hero().mana, play.hero().position), (20, at(0, 0)));
    }
}

fn arena() -> Sketch {
    let rows = format!("{} ", ".".repeat(15)).repeat(7);
    Sketch::new(&format!("{rows} ......@r....... {rows}"))
        .character("rat", json!({ "speed": 0, "attack": null }))
}

#[test]
fn what_a_death_spawns_appears_at_the_corpse() {
    let spawn = json!([{ "spawn": "dummy" }]);
    let proc = |on| json!({ "procs": [{ "on": on, "do": spawn }] });
    for data in [
        json!({ "characters": { "rat": proc("death") } }),
        json!({ "characters": { "hero": proc("kill") } }),
        json!({ "triggers": { "rise": { "on": { "kill": "rat" }, "do": spawn } } }),
    ] {
        let mut play = arena().data(data).trial();
        play.slay(play.id("rat"));
        assert_eq!(play.the("dummy").position, at(7, 7));
    }
}

/// How far from the hero, in cells, the story's dummies appear.
fn distances(mut spawn: Value) -> Vec<i32> {
    spawn["kind"] = json!("dummy");
    let mut play = arena()
        .opening(json!([{ "spawn": spawn, "times": 4 }]))
        .trial();
    play.wait(1);
    let places = play.ids("dummy").into_iter().map(|id| play.place_of(id));
    places
        .map(|it| it.distance(at(6, 7)) / at(0, 0).distance(at(1, 0)))
        .collect()
}

#[test]
fn only_an_ambush_is_scattered_and_a_teleport_gathers_it() {
    assert!(distances(json!({})).iter().any(|it| *it >= 3));
    assert_eq!(distances(json!({ "faction": "villagers" })), [1; 4]);
    assert_eq!(distances(json!({ "do": ["teleport"] })), [1; 4]);
}

#[test]
fn what_a_skill_spawns_appears_where_it_is_aimed() {
    let plant = json!({ "shape": "self", "range": 20, "on_release": [{ "spawn": "dummy" }] });
    let sketch = Sketch::new(FIELD).data(json!({ "skills": { "plant": plant } }));
    let mut play = sketch.knowing(&["plant"]).trial();
    play.use_at("plant", at(12, 3));
    assert_eq!(play.the("dummy").position.cell(), at(12, 3).cell());
}

#[test]
fn a_missile_cast_in_answer_passes_a_bystander_by() {
    for (on, block) in [("hurt", 0), ("block", 100)] {
        let procs = json!([{ "on": on, "do": [{ "cast": "bolt" }] }]);
        let mut play = Sketch::new("@.......r ......... d........")
            .character(
                "hero",
                json!({ "procs": procs, "bonus": { "block": block } }),
            )
            .character("rat", json!({ "attack": "bolt", "speed": 0 }))
            .trial();
        play.until(|play| play.count("rat") == 0);
        assert_eq!(play.hits_on_each("dummy"), [[0; 0]]);
    }
}
